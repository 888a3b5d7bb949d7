// Each story is what docs/api.md promises of clocks, pauses, take-backs and restarts. Only the date is faked.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { verifyGame } from "../../src/games/verify.js";
import { startServer } from "../../src/server/server.js";
import { Api, temporaryFolder } from "../support/server.js";
import { FRONT } from "./campaign-support.js";
import { STRAIGHT } from "./duel.js";

const errors = [];
const options = {
  port: 0,
  db: join(temporaryFolder(), "games.db"),
  threads: 1,
  onError: (error) => errors.push(error),
};
const api = new Api("");
let server;
async function start() {
  server = await startServer(options);
  api.url = server.url;
}
beforeAll(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  return start();
});
afterAll(async () => {
  await server.close();
  vi.useRealTimers();
  expect(errors).toEqual([]);
});

const DUEL = { scenario: "dogfight/duel" };
const AGAINST_BOT = { ...DUEL, bots: [{ seat: "red", bot: "greedy" }] };
const TOGETHER = { scenario: "fleet/frigates" };
const FOUR_SEATS = { scenarioText: JSON.stringify(FRONT) };
const ENDLESS = "mcts:ms=60000";
const MUTATIONS = {
  ask: "askTakeBack(input: { gameId: $id })",
  accept: "answerTakeBack(input: { gameId: $id, accept: true })",
  decline: "answerTakeBack(input: { gameId: $id, accept: false })",
  pause: "pauseGame(input: { gameId: $id })",
  resume: "resumeGame(input: { gameId: $id })",
  resign: "resign(input: { gameId: $id })",
  move: `submitMove(input: { gameId: $id, move: { action: ${STRAIGHT.move.action} } })`,
  sleep: "submitMove(input: { gameId: $id, move: { campaign: { kind: WAIT, minutes: 60 } } })",
};

/**
 * The clock allows 10 seconds. "+3" passes three, and "down 3" passes them with the server stopped. "blue ask" is a
 * request, with the code of its refusal if one follows. "= blue 7" awaits the seconds left to all who are timed.
 */
const STORIES = [
  ["a seat out of time loses", DUEL, {}, "+9, = blue 1, +1, = red wins"],
  ["a late move is refused", DUEL, {}, "+10, blue move LATE, = red wins"],
  ["both out of time draw", TOGETHER, {}, "+10, = draw"],
  ["both out of time draw after a restart", TOGETHER, {}, "+1, down 60, = draw"],
  ["both out of time draw after a pause", TOGETHER, {}, "+4, umpire pause, umpire resume, +10, = draw"],
  ["one late seat of each side draws", FOUR_SEATS, {}, "Blue sleep, Red sleep, down 10, = draw"],
  ["two late seats of one side lose", FOUR_SEATS, {}, "Red sleep, Rear sleep, +10, = red wins"],
  [
    "a clock fires during a search",
    { ...FOUR_SEATS, bots: [{ seat: "Red", bot: ENDLESS }] },
    {},
    "Rear sleep, +10, = red wins",
  ],
  ["time runs while the server is down", DUEL, {}, "+2, down 5, = blue 3, down 3, = red wins"],
  ["a bot moves once for a late seat", DUEL, { onTimeout: "BOT" }, "down 60, = red 10"],
  ["WAIT only shows the deadline", DUEL, { onTimeout: "WAIT" }, "down 15, = blue -5, blue move, = red 10"],
  ["a pause stops the clock", DUEL, {}, "+9, umpire pause, +60, = nobody, umpire resume, = blue 10"],
  ["a pause outlasts a restart", DUEL, {}, "umpire pause, down 60, = nobody, umpire resume, = blue 10"],
  [
    "a seat may resign in a pause",
    DUEL,
    {},
    "umpire pause, blue move NOT_YOUR_TURN, blue resign, = red wins by RESIGNATION",
  ],
  [
    "a pause allows no take-back",
    AGAINST_BOT,
    {},
    "blue move, = blue 10, umpire pause, blue ask NOT_YOUR_TURN",
  ],
  [
    "a pause ends a request",
    DUEL,
    {},
    "blue move, blue ask, umpire pause, umpire resume, red accept FORBIDDEN",
  ],
  [
    "a take-back after a pause has the fresh time",
    DUEL,
    {},
    "+8, blue move, umpire pause, +60, umpire resume, +3, blue ask, red accept, = blue 10",
  ],
  [
    "a take-back costs none of the other's time",
    DUEL,
    {},
    "+3, blue move, +4, blue ask, +5, red accept, = blue 7",
  ],
  [
    "a request and its time outlast a restart",
    DUEL,
    {},
    "+3, blue move, blue ask, down 4, red accept, = blue 7",
  ],
  [
    "requests stop no clock",
    DUEL,
    {},
    "blue move, +4, blue ask, red decline, +4, blue ask, = red 2, +2, = blue wins",
  ],
  [
    "a late seat cannot save itself by accepting",
    DUEL,
    {},
    "blue move, blue ask, +10, red accept LATE, = blue wins",
  ],
  ...["MOVE", "TURN"].map((per) => [
    `take-backs keep no ${per} alive`,
    AGAINST_BOT,
    { per },
    "+2, blue move, = blue 10, +1, blue ask, = blue 7, +2, blue move, = blue 10, down 1, blue ask, = blue 4, +4, = red wins",
  ]),
  [
    "a take-back with no time left is refused",
    AGAINST_BOT,
    {},
    "+6, blue move, = blue 10, +4, blue ask FORBIDDEN, = blue 6",
  ],
  [
    "a move made on a timeout stays",
    AGAINST_BOT,
    { onTimeout: "BOT", bot: "random" },
    "+10, = blue 10, blue ask FORBIDDEN",
  ],
  [
    "WAIT allows a late take-back",
    AGAINST_BOT,
    { onTimeout: "WAIT" },
    "+6, blue move, = blue 10, +6, blue ask, = blue -2",
  ],
];

async function standing(id, token) {
  const { result, clock } = await api.read(
    id,
    "result { winner ending } clock { deadlines { seat at } }",
    token,
  );
  const reason = result?.ending === "TIMEOUT" ? "" : ` by ${result?.ending}`;
  if (result) return `${result.winner ? `${result.winner} wins` : "draw"}${reason}`;
  const left = clock.deadlines.map(({ seat, at }) => `${seat} ${(Date.parse(at) - Date.now()) / 1000}`);
  return left.join(" ") || "nobody";
}

test.each(STORIES)("%s", async (_, setting, clock, story) => {
  const { id, tokens } = await api.createGame({
    ...setting,
    seed: "clocks",
    clock: { seconds: 10, ...clock },
  });
  for (const step of story.split(", ")) {
    const [who, act, refusal] = step.split(" ");
    if (who === "=") {
      // Not expect.poll, which would move the faked date.
      for (let tries = 1000; tries > 0 && (await standing(id, tokens.umpire)) !== step.slice(2); tries--)
        await sleep(10);
      expect(await standing(id, tokens.umpire)).toBe(step.slice(2));
    } else if (who === "down") {
      await server.close();
      vi.setSystemTime(Date.now() + 1000 * act);
      await start();
    } else if (who.startsWith("+")) {
      vi.setSystemTime(Date.now() + 1000 * who);
    } else {
      const answer = await api.send(
        `mutation ($id: ID!) { ${MUTATIONS[act]} { __typename } }`,
        { id },
        tokens[who],
      );
      // Which a late seat is told depends on whether its clock has been acted on yet.
      const codes = refusal === "LATE" ? ["NOT_YOUR_TURN", "GAME_OVER"] : [refusal];
      expect(codes, step).toContain(answer.errors?.[0].extensions.code);
    }
  }
  if (!story.endsWith("= draw")) return;
  const { exportFile, events } = await api.read(id, "exportFile events { description }", tokens.umpire);
  expect(events.at(-1).description).toBe("Game over (both sides are out of time): a draw.");
  expect(await verifyGame(exportFile)).toMatchObject({ winner: null, ending: "TIMEOUT" });
  const IMPORT =
    "mutation ($file: String!) { importGame(file: $file) { game { result { winner ending } } } }";
  expect((await api.ask(IMPORT, { file: exportFile })).game.result).toEqual({
    winner: null,
    ending: "TIMEOUT",
  });
});
