import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { bundledScenarioText, openTable, Pool, replayGame, simulate } from "../../src/index.js";
import { csvCell } from "../../src/simulation/datasets/text.js";
import { CLI, runCli, temporaryFolder } from "../support/server.js";
import { recordedGame } from "../support/tables.js";
import { parseLines } from "./support.js";

// python/tests/test_datasets.py reads the Parquet files back, with pyarrow.
const pool = new Pool(1);
afterAll(() => pool.close());
const folder = temporaryFolder();
const run = { scenario: "dogfight/duel", seed: "tests", bots: ["greedy", "random"], games: 40, pool };

async function written(name, options = {}) {
  const out = join(folder, name);
  const summary = await simulate({ ...run, out, ...options });
  return { summary, bytes: readFileSync(out) };
}

test("a row for each game adds up to the summary, and names its run", async () => {
  const { summary, bytes } = await written("games.ndjson");
  const rows = parseLines(bytes);
  expect(summary.checksum).toBe((await simulate(run)).checksum);
  expect(rows.map(({ game }) => game)).toEqual([...Array(40).keys()]);
  expect(rows.filter(({ winner }) => winner === "blue")).toHaveLength(summary.sides[0].wins);
  expect(rows.reduce((sum, { decisions }) => sum + decisions, 0)).toBe(summary.decisions);
  expect(rows[39]).toMatchObject({
    scenario: "dogfight/duel",
    rules_version: summary.rulesVersion,
    seed: "tests",
    first_bot: "greedy",
    second_bot: "random",
  });
  for (const { game, winner, ending, decisions } of rows.slice(0, 10)) {
    const { result, steps } = await replayGame({ ...run, game });
    expect([result.winner, result.ending, steps.length]).toEqual([winner, ending, decisions]);
  }
});

test.each(["dogfight/duel", "fleet/ambush"])(
  "a row for each decision of %s holds what a live seat would have seen and done",
  async (scenario) => {
    const { bytes } = await written("decisions.ndjson", { scenario, rows: "decisions", games: 2 });
    const table = await openTable({ scenario });
    const moves = recordedGame(table, 1, run.bots);
    const { winner } = table.result(moves.at(-1).position);
    const rows = parseLines(bytes).filter(({ game }) => game === 1);
    expect(
      rows.map(({ step, seat, observation, mask, action, outcome }) => ({
        step,
        seat,
        observation: Float32Array.from(observation).join(),
        legal: [...mask.keys()].filter((index) => mask[index]),
        action,
        outcome,
      })),
    ).toEqual(
      moves.map(({ before, seat, action }, step) => ({
        step,
        seat: table.seats[seat].id,
        observation: table.observe(before, seat).join(),
        legal: table.legalActions(before, seat),
        action,
        outcome: winner === null ? 0 : winner === table.seats[seat].side ? 1 : -1,
      })),
    );
  },
);

test("CSV holds the same values, with a column for each item of a list", async () => {
  const options = { rows: "decisions", games: 3 };
  const rows = parseLines((await written("same.ndjson", options)).bytes);
  const [header, ...lines] = String((await written("same.csv", options)).bytes)
    .trimEnd()
    .split("\n");
  expect(lines).toEqual(rows.map((row) => Object.values(row).flat().join()));
  expect(header.split(",")).toHaveLength(lines[0].split(",").length);
  expect(header).toMatch(/^game,step,round,seat,side,observation_0,observation_1,/);
});

test("a file is the same on any number of threads", async () => {
  const options = { rows: "decisions", games: 300 };
  const { bytes } = await written("one.parquet", options);
  expect(
    (await written("two.parquet", { ...options, pool: undefined, threads: 2 })).bytes.equals(bytes),
  ).toBe(true);
});

describe("text in CSV cannot become a formula", () => {
  test.each([
    ["=1+1", "'=1+1"],
    ["+1", "'+1"],
    ["-1", "'-1"],
    ["@A1", "'@A1"],
    [" =1", "' =1"],
    ["a;=1", `"a;'=1"`],
    ["a\n=1", `"a\n'=1"`],
    ['a,"b"', '"a,""b"""'],
    ["a-b", "a-b"],
    [-1, "-1"],
  ])("%j", (value, cell) => expect(csvCell(value)).toBe(cell));

  test("in a scenario's name or a seed", async () => {
    const scenarioText = bundledScenarioText("dogfight/duel").replace("Duel", '"=SUM(A1)"');
    const { bytes } = await written("text.csv", {
      scenario: undefined,
      scenarioText,
      seed: "@seed",
      games: 1,
    });
    expect(String(bytes)).toMatch(/,'=SUM\(A1\),.*,'@seed,/);
  });
});

describe("an export that fails leaves the older file, and nothing else", () => {
  const ENDLESS = ["simulate", "dogfight/duel", "--games", "2e9", "--threads", "1", "--out"];
  const OLDER = "game,winner,ending,rounds\n";
  function olderFile() {
    const out = join(mkdtempSync(join(folder, "failing-")), "games.csv");
    writeFileSync(out, OLDER);
    const files = () => readdirSync(join(out, "..")).map((name) => join(out, "..", name));
    return { out, files };
  }

  test("on Ctrl-C", async () => {
    const { out, files } = olderFile();
    const child = spawn(process.execPath, [CLI, ...ENDLESS, out], { stdio: "ignore" });
    const exited = once(child, "exit");
    try {
      await vi.waitUntil(() => files().some((file) => statSync(file).size > 1000), { timeout: 50_000 });
    } finally {
      child.kill("SIGINT");
    }
    expect((await exited)[0]).toBe(130);
    expect([files(), readFileSync(out, "utf8")]).toEqual([[out], OLDER]);
  });

  test.skipIf(process.platform === "win32")("when the file can grow no more", () => {
    const { out, files } = olderFile();
    const limited = ["-c", 'ulimit -f 64; exec "$@"', "sh", process.execPath, CLI, ...ENDLESS, out];
    const { status, stderr } = spawnSync("sh", limited, { encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot write .*EFBIG/)]);
    expect([files(), readFileSync(out, "utf8")]).toEqual([[out], OLDER]);
  });
});

test.skipIf(!existsSync("/dev/full"))("a full disk is named as the cause", async () => {
  await expect(simulate({ ...run, out: "/dev/full", format: "csv" })).rejects.toThrow(/no space left/);
});

test.each([
  [{ out: "games.xlsx" }, /must end in .parquet, .ndjson or .csv/],
  [{ out: "games.csv", rows: "moves" }, /must be games or decisions/],
  [{ rows: "decisions" }, /name one/],
  [{ out: join(folder, "missing", "games.csv") }, /Cannot write .*no such file or directory/],
])("a bad request is refused (%#)", async (options, message) => {
  await expect(simulate({ ...run, ...options })).rejects.toThrow(message);
});

test("replay saves a position from which a run can start", async () => {
  const from = join(folder, "from.json");
  const { stdout } = await runCli("replay", "dogfight/duel", "--seed", "a", "--moves", "2", "--save", from);
  expect(stdout).toMatch(/^1 {2}b1: .*The game goes on\.\n$/s);
  const { bytes } = await written("from.ndjson", { from: JSON.parse(readFileSync(from)), rows: "decisions" });
  expect(parseLines(bytes)[0]).toMatchObject({ step: 0, round: 2 });
});
