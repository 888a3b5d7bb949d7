import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import {
  bundledScenario,
  bundledScenarioText,
  resolveScenario,
  sourceOfIdOrFile,
} from "../../src/catalogue/scenarios.js";
import { refusalOf } from "../support/tables.js";

const folder = mkdtempSync(join(tmpdir(), "sandtable-scenarios-"));
afterAll(() => rmSync(folder, { recursive: true }));

const NAME = "Manœuvre aérienne";
const TEXT = bundledScenarioText("dogfight/duel").replace("Duel", NAME);

async function read(bytes) {
  const path = join(folder, "scenario.yaml");
  writeFileSync(path, bytes);
  return resolveScenario(await sourceOfIdOrFile(path)).scenario;
}

test.each([
  ["UTF-8", TEXT],
  ["UTF-8 with a mark", `\uFEFF${TEXT}`],
  ["Windows line ends", TEXT.replaceAll("\n", "\r\n")],
  ["old Macintosh line ends", TEXT.replaceAll("\n", "\r")],
  ["UTF-16LE with a mark", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["UTF-16LE", Buffer.from(TEXT, "utf16le")],
  ["UTF-16BE with a mark", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["UTF-16BE", Buffer.from(TEXT, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(TEXT.replace("œ", "\x9c"), "latin1")],
])("a file in %s gives the same scenario", async (_, bytes) => {
  expect(await read(bytes)).toEqual({ ...bundledScenario("dogfight/duel").scenario, name: NAME });
});

test("a file that is too large, binary, missing or a folder is refused", async () => {
  await expect(read(TEXT.padEnd(1_000_001))).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  await expect(read(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1]))).rejects.toMatchObject({
    code: "BAD_INPUT",
  });
  for (const path of [join(folder, "missing.yaml"), folder])
    await expect(sourceOfIdOrFile(path)).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test.each(["dogfight/dual", "dogfight/../dogfight/duel", "../package.json"])(
  "%s is no bundled id",
  (scenario) => {
    expect(refusalOf(() => resolveScenario({ scenario }))).toMatchObject({
      code: "NOT_FOUND",
      message: expect.stringContaining("dogfight/duel, dogfight/escort"),
    });
  },
);

test.each([{}, { scenario: "dogfight/duel", scenarioText: TEXT }])(
  "exactly one source is needed (%#)",
  (source) => {
    expect(refusalOf(() => resolveScenario(source)).code).toBe("BAD_INPUT");
  },
);

test("UTF-8 with much prose and one accent, far from its start, is still UTF-8", async () => {
  const prose = "# The fighters are to meet the bombers over the river in the morning.\n".repeat(4000);
  expect((await read(prose + TEXT.replace(NAME, "Été").replace("É", "E"))).name).toBe("Eté");
});
