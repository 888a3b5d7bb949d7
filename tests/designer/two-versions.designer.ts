// A rule is corrected after a release, and all that was stored under the old rule goes on under it.
import { expect, test } from "vitest";
import { edit, endOfRun, failure, read, sandtable, serve, startRun, write } from "./workshop.js";

const FLAGS = "--db raid.db --ruleset raid";
const STATE = "state { ... on RaidState { round forces { reserve fightsWon committed } } }";
const RUN = { scenario: "raid/crossing", games: 6000, seed: "old", bots: ["mcts:iterations=300", "random"] };
const FORK = `mutation ($from: PositionInput!) {
  forkGame(input: { from: $from, dice: MANUAL }) { game { id } umpireToken seats { seat token } }
}`;

function correctTheRules() {
  edit("raid/assembly/play.ts", "first === second ? DRAW : i32(second > first)", "i32(second >= first)");
  edit("raid/src/scenario.ts", "min(1).max(9)", "min(1).max(5)");
  edit("raid/assembly/index.ts", "  round: i32 = 0;", "  round: i32 = 0;\n  fights: i32 = 0;");
  edit("raid/assembly/index.ts", "return { round:", "return { fights: kernel.known.fights, round:");
  edit(
    "raid/src/model.ts",
    '  round: int("From 1."),',
    '  round: int("From 1."),\n  fights: int("So far.").orNull(),',
  );
}

async function fork(api, from, token) {
  const { game, seats, umpireToken } = await api.ask(FORK, { from }, token);
  return {
    id: game.id,
    tokens: { umpire: umpireToken, ...Object.fromEntries(seats.map((one) => [one.seat, one.token])) },
  };
}

/** Both sides commit nothing and roll a 3. Version 1 gives that fight to nobody, and version 2 to red. */
async function winnerOfATie(api, { id, tokens }) {
  await api.move(id, tokens.blue, { move: { raid: { companies: 0 } } });
  const fields = "events { ... on RaidFightEnded { winner } }";
  const { events } = await api.move(
    id,
    tokens.red,
    { move: { raid: { companies: 0 } }, dice: [3, 3] },
    fields,
  );
  return events.at(-1).winner;
}

/** The first three versions and the events, as each viewer is shown them. */
function everyPast(api, { id, tokens }) {
  const past = [0, 1, 2].map((version) => `v${version}: at(version: ${version}) { ${STATE} svg }`);
  const fields = `${past.join(" ")} events(first: 5) { description dice }`;
  return Promise.all([...Object.values(tokens), undefined].map((token) => api.read(id, fields, token)));
}

async function checksumOfWholeRun() {
  const line = `simulate ${RUN.scenario} --games ${RUN.games} --seed old --bots ${RUN.bots} --json --ruleset raid`;
  return JSON.parse(sandtable(line)).checksum;
}

test("games, runs, files and scenarios keep the rules that they began with", async () => {
  sandtable("ruleset new raid");
  sandtable("ruleset test raid");
  sandtable("ruleset freeze raid");
  expect(failure("ruleset freeze raid")).toContain("already frozen");
  const oldChecksum = await checksumOfWholeRun();
  sandtable("play raid/crossing --bot greedy --save raid.json --ruleset raid", "auto\nauto\nauto\n");

  const first = await serve(FLAGS);
  const game = await first.createGame({ scenario: "raid/crossing", dice: "MANUAL" });
  expect(await winnerOfATie(first, game)).toBeNull();
  const past = await everyPast(first, game);
  const text = read("raid/scenarios/crossing.yaml").replace("rounds: 3", "rounds: 9");
  const saved = await first.ask("mutation ($text: String!) { saveScenario(text: $text) { id } }", { text });
  const run = await startRun(first, RUN);
  const progress = () => first.ask(`{ simulation(id: "${run}") { gamesDone } }`);
  await expect.poll(async () => (await progress()).gamesDone, { timeout: 30_000 }).toBeGreaterThan(0);
  expect((await progress()).gamesDone).toBeLessThan(RUN.games);
  await first.stop();

  correctTheRules();
  expect(failure("ruleset test raid")).toContain("raise rulesVersion");
  edit("raid/src/ruleset.ts", "rulesVersion: 1", "rulesVersion: 2");
  expect(sandtable("ruleset test raid --update")).toContain("ok    games of the frozen version 1 still open");

  const api = await serve(FLAGS);
  expect((await endOfRun(api, run)).summary.checksum).toBe(oldChecksum);
  expect(await checksumOfWholeRun()).not.toBe(oldChecksum);
  const OPEN = `mutation { openSimulatedGame(simulationId: "${run}", index: 0) { game { ruleset { rulesVersion } } } }`;
  expect((await api.ask(OPEN)).game.ruleset.rulesVersion).toBe(1);

  expect(await everyPast(api, game)).toEqual(past);
  expect((await api.read(game.id, "state { ... on RaidState { fights } }")).state.fights).toBeNull();
  const forked = await fork(api, { gameId: game.id, version: 0 }, game.tokens.umpire);
  for (const old of [game, forked]) expect(await winnerOfATie(api, old)).toBeNull();
  expect(await winnerOfATie(api, await api.createGame({ scenario: "raid/crossing", dice: "MANUAL" }))).toBe(
    "red",
  );

  sandtable("verify raid.json --ruleset raid");
  sandtable("render raid.json --out raid.svg --ruleset raid");
  const IMPORT = "mutation ($file: String!) { importGame(file: $file) { game { id } umpireToken } }";
  const imported = await api.ask(IMPORT, { file: read("raid.json") });
  expect(
    await winnerOfATie(api, await fork(api, { gameId: imported.game.id, version: 0 }, imported.umpireToken)),
  ).toBeNull();
  await winnerOfATie(api, game);
  write("again.json", (await api.read(game.id, "exportFile", game.tokens.umpire)).exportFile);
  expect(JSON.parse(read("again.json")).rulesVersion).toBe(1);
  sandtable("verify again.json --ruleset raid");

  expect(
    (await api.refusal("mutation ($text: String!) { saveScenario(text: $text) { id } }", { text })).message,
  ).toContain("rounds");
  const { id } = await api.createGame({ scenario: saved.id });
  expect((await api.read(id, "svg")).svg).toContain("Round 1 of 9");

  sandtable("play raid/crossing --bot greedy --save new.json --ruleset raid", "auto\nauto\nauto\n");
  expect(failure("verify new.json --ruleset raid/retired/1.js")).toContain(
    "needs version 2 of the rules of raid, and version 1 is loaded",
  );
});
