// Four months of the 1799 campaign, whose file is larger than any other request may be.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { LIMITS } from "../../src/server/limits.js";
import { finishedGame } from "../support/any-game.js";
import { runCli, temporaryFolder, useServer } from "../support/server.js";

const api = useServer();
const folder = temporaryFolder();
let game;

beforeAll(async () => {
  const scenarioText = bundledScenarioText("campaign/1799").replace(/^days: 30$/m, "days: 120");
  game = await finishedGame(api, { scenarioText }, "random");
}, 180_000);

test("its file is imported, verified and drawn", { timeout: 300_000 }, async () => {
  const { exportFile: file, result } = await api.read(game.id, "exportFile result { ending }", game.token);
  expect(result.ending).toBe("TIME_LIMIT");
  expect(Buffer.byteLength(file)).toBeGreaterThan(LIMITS.bodyBytes);
  const path = join(folder, "game.json");
  writeFileSync(path, file);
  const [copy, verified, drawn] = await Promise.all([
    api.ask("mutation ($file: String!) { importGame(file: $file) { game { exportFile } } }", { file }),
    runCli("verify", path),
    runCli("render", path),
  ]);
  expect(copy.game.exportFile === file).toBe(true);
  expect(verified).toMatchObject({ code: 0, stdout: expect.stringContaining("TIME_LIMIT") });
  expect(drawn.stdout).toContain("The truth on");
});

test("a full page of events is given, and 178 of them are refused", async () => {
  const { events } = await api.read(game.id, "events { sequence description }", game.token);
  expect(events.map(({ sequence }) => sequence)).toEqual(Array.from({ length: 10_000 }, (_, n) => n + 1));
  const pages = Array.from({ length: 178 }, (_, n) => `a${n}: events { description }`).join(" ");
  expect(await api.refusal(`{ game(id: "${game.id}") { ${pages} } }`, {}, game.token)).toMatchObject({
    code: "LIMIT_EXCEEDED",
    limit: "queryCost",
  });
});

test("a plain read is answered in the middle of a heavy one", async () => {
  const states = Array.from({ length: 60 }, (_, n) => `a${n}: at(version: ${500 * n}) { toAct }`).join(" ");
  let [reads, isDone] = [0, false];
  const heavy = api.read(game.id, states, game.token).finally(() => {
    isDone = true;
  });
  for (; !isDone; reads++) await api.ask("{ rulesets { id } }");
  await heavy;
  // Without slices, at most the read that was under way and the one after it could finish.
  expect(reads).toBeGreaterThan(5);
});
