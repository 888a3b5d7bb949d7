import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startServer } from "../../src/server/server.js";
import { Api, collect, runCli, temporaryFolder, useServer } from "../support/server.js";
import { CLOSE_DUEL, playOut, STRAIGHT } from "./duel.js";

const api = useServer();
const folder = temporaryFolder();
const WATCH = "subscription ($id: ID!) { gameEvents(gameId: $id) { __typename } }";
const ASK =
  "mutation ($gameId: ID!) { askTakeBack(input: { gameId: $gameId }) { game { takeBackRequest { seat awaiting } } } }";
const ANSWER =
  "mutation ($gameId: ID!, $accept: Boolean!) { answerTakeBack(input: { gameId: $gameId, accept: $accept }) { game { version } } }";
const FORK =
  "mutation ($input: ForkGameInput!) { forkGame(input: $input) { game { id } seats { seat token } } }";
const IMPORT = "mutation ($file: String!) { importGame(file: $file) { game { id } } }";
const typesOf = (events) => events.map(({ __typename }) => __typename);

describe.concurrent("clocks", () => {
  test("FORFEIT gives the game to the other side", async () => {
    const { id } = await api.createGame({ scenario: "dogfight/duel", clock: { seconds: 1 } });
    await collect(api.subscribe(WATCH, { id }));
    expect(await api.read(id, "version result { winner ending }")).toEqual({
      version: 1,
      result: { winner: "red", ending: "TIMEOUT" },
    });
  });

  test("BOT makes every move of a turn that has run out, and then waits for the other side", async () => {
    const { id } = await api.createGame({
      scenario: "dogfight/sweep",
      clock: { seconds: 2, per: "TURN", onTimeout: "BOT", bot: "random" },
    });
    const seen = [];
    for await (const event of api.subscribe(WATCH, { id }))
      if (seen.push(event) && event.__typename === "DogfightTurnBegan") break;
    expect(typesOf(seen).filter((type) => type === "TimeRanOut")).toHaveLength(4);
    const { clock } = await api
      .read(id, "at(version: 4) { clock { deadlines { seat } } }")
      .then(({ at }) => at);
    expect(clock.deadlines).toEqual([{ seat: "red" }]);
  });

  test("a move restarts a clock that is per move, and not one that is per turn", async () => {
    for (const per of ["MOVE", "TURN"]) {
      const { id, tokens } = await api.createGame({
        scenario: "dogfight/sweep",
        clock: { seconds: 86_400, per, onTimeout: "WAIT" },
      });
      const deadline = async () => (await api.read(id, "clock { deadlines { at } }")).clock.deadlines[0].at;
      const before = await deadline();
      await new Promise((resolve) => setTimeout(resolve, 5));
      await api.move(id, tokens.blue, STRAIGHT);
      expect((await deadline()) > before).toBe(per === "MOVE");
    }
  });

  test("they wait for the last invitation to be claimed", async () => {
    const { id, tokens, invitations } = await api.createGame({
      scenario: "dogfight/duel",
      playAs: "blue",
      clock: { seconds: 600 },
    });
    await api.move(id, tokens.blue, STRAIGHT);
    expect((await api.read(id, "clock { deadlines { seat } }")).clock.deadlines).toEqual([]);
    await api.ask(
      "mutation ($invitation: String!) { claimSeat(invitation: $invitation) { seat } }",
      invitations[0],
    );
    expect((await api.read(id, "clock { deadlines { seat } }")).clock.deadlines).toEqual([{ seat: "red" }]);
  });

  test("they survive a restart", async ({ expect }) => {
    const options = { port: 0, db: join(folder, "clocks.db"), threads: 1 };
    const first = await startServer(options);
    const { id } = await new Api(first.url).createGame({ scenario: "dogfight/duel", clock: { seconds: 1 } });
    await first.close();
    const second = await startServer(options);
    try {
      await expect
        .poll(() => new Api(second.url).read(id, "events { __typename }"), { timeout: 20_000 })
        .toEqual({ events: [{ __typename: "GameEnded" }] });
    } finally {
      await second.close();
    }
  });
});

test("gamesWaiting lists the seats that owe a move, now and as that changes", async () => {
  const [first, second] = [
    await api.createGame({ scenario: "dogfight/duel" }),
    await api.createGame({ scenario: "dogfight/duel" }),
  ];
  const tokens = [first.tokens.blue, second.tokens.red];
  const fields = "($tokens: [String!]!) { gamesWaiting(tokens: $tokens) { id viewerSeat } }";
  const stream = api.subscribe(`subscription ${fields}`, { tokens });
  expect((await stream.next()).value).toEqual([{ id: first.id, viewerSeat: "blue" }]);
  await api.move(first.id, first.tokens.blue, STRAIGHT);
  expect((await stream.next()).value).toEqual([]);
  await api.move(second.id, second.tokens.blue, STRAIGHT);
  expect((await stream.next()).value).toEqual([{ id: second.id, viewerSeat: "red" }]);
  expect(await api.ask(`query ${fields}`, { tokens })).toEqual([{ id: second.id, viewerSeat: "red" }]);
  await stream.return();
});

describe("take-backs", () => {
  test("undo the asker's last move and all after it once the other agrees, and add to the log", async () => {
    const { id: gameId, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    const opening = await api.read(gameId, "svg toAct");
    await api.move(gameId, tokens.blue, STRAIGHT);
    await api.move(gameId, tokens.red, STRAIGHT);
    expect((await api.ask(ASK, { gameId }, tokens.blue)).game.takeBackRequest).toEqual({
      seat: "blue",
      awaiting: ["red"],
    });
    expect((await api.refusal(ANSWER, { gameId, accept: true }, tokens.blue)).code).toBe("FORBIDDEN");
    await api.ask(ANSWER, { gameId, accept: true }, tokens.red);
    expect(await api.read(gameId, "svg toAct version takeBackRequest { seat }")).toEqual({
      ...opening,
      version: 4,
      takeBackRequest: null,
    });
    expect((await api.refusal(ASK, { gameId }, tokens.blue)).message).toMatch(/has not moved/);

    await playOut(api, gameId, tokens);
    expect((await api.read(gameId, "at(version: 4) { svg toAct }")).at).toEqual(opening);
    const copy = await api.ask(IMPORT, { file: (await api.read(gameId, "exportFile")).exportFile });
    expect(await api.read(copy.game.id, "svg events { description }")).toEqual(
      await api.read(gameId, "svg events { description }"),
    );
  });

  test("lapse when declined or overtaken by a move", async () => {
    const { id: gameId, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    await api.move(gameId, tokens.blue, STRAIGHT);
    await api.ask(ASK, { gameId }, tokens.blue);
    await api.ask(ANSWER, { gameId, accept: false }, tokens.red);
    expect(await api.read(gameId, "toAct takeBackRequest { seat }")).toEqual({
      toAct: ["red"],
      takeBackRequest: null,
    });
    await api.ask(ASK, { gameId }, tokens.blue);
    await api.move(gameId, tokens.red, STRAIGHT);
    expect((await api.refusal(ANSWER, { gameId, accept: true }, tokens.red)).code).toBe("FORBIDDEN");
  });

  test("never cross a roll", async () => {
    const { id: gameId, tokens } = await api.createGame({ scenarioText: CLOSE_DUEL, dice: "MANUAL" });
    await api.move(gameId, tokens.blue, { ...STRAIGHT, dice: [1] });
    expect(await api.refusal(ASK, { gameId }, tokens.blue)).toMatchObject({
      code: "FORBIDDEN",
      message: expect.stringContaining("dice"),
    });
  });
});

describe("copies", () => {
  async function finishedGame(input = {}) {
    const game = await api.createGame({ scenario: "dogfight/sweep", seed: "copies", ...input });
    await playOut(api, game.id, game.tokens);
    return { ...game, ...(await api.read(game.id, "exportFile diceProof { secretHash }")) };
  }
  const verify = (text, ...flags) => {
    writeFileSync(join(folder, "game.json"), text);
    return runCli("verify", join(folder, "game.json"), ...flags);
  };

  test("a fork has the same past, fresh dice, and a life of its own", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    await api.move(id, tokens.blue, STRAIGHT);
    await api.move(id, tokens.red, STRAIGHT);
    const fork = await api.ask(FORK, { input: { from: { gameId: id, version: 1 } } });
    const fields = "version svg events { description }";
    expect(await api.read(fork.game.id, fields)).toEqual(
      (await api.read(id, `at(version: 1) { ${fields} }`)).at,
    );
    expect(await api.read(fork.game.id, "diceProof { secretHash }")).not.toEqual(
      await api.read(id, "diceProof { secretHash }"),
    );
    await playOut(api, fork.game.id, Object.fromEntries(fork.seats.map(({ seat, token }) => [seat, token])));
    expect((await api.read(id, "version")).version).toBe(2);
    expect((await verify((await api.read(fork.game.id, "exportFile")).exportFile)).stdout).toMatch(
      /first move was copied/,
    );
  });

  test("only a finished game is exported", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    expect((await api.refusal(`{ game(id: "${id}") { exportFile } }`, {}, tokens.umpire)).code).toBe(
      "FORBIDDEN",
    );
  });

  test("a file verifies against the published hash, imports whole, and is refused once altered", async () => {
    const { id, exportFile: file, diceProof } = await finishedGame();
    expect(await verify(file, "--hash", diceProof.secretHash)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(diceProof.secretHash),
    });
    expect((await verify(file, "--hash", "0".repeat(64))).code).toBe(1);
    const { game } = await api.ask(IMPORT, { file });
    const fields = "exportFile version events { description dice } diceProof { secret }";
    expect(await api.read(game.id, fields)).toEqual(await api.read(id, fields));

    const refusalOf = async (alter) => {
      const altered = JSON.parse(file);
      alter(altered);
      return (await api.refusal(IMPORT, { file: JSON.stringify(altered) })).message;
    };
    const reroll = ({ log }) => {
      const { faces } = log.find(({ dice }) => dice.faces.length > 0).dice;
      faces[0] = (faces[0] % 6) + 1;
    };
    expect(await refusalOf(reroll)).toMatch(/log\[\d+\]: dice: they are not the ones/);
    expect(await refusalOf((altered) => Object.assign(altered, { secret: "1".repeat(64) }))).toMatch(
      /secretHash/,
    );
    expect(await refusalOf(({ log }) => log.pop())).toMatch(/stops before/);
    expect(await refusalOf(({ result }) => Object.assign(result, { winner: "nobody" }))).toMatch(
      /another result/,
    );
    expect(await refusalOf((altered) => Object.assign(altered, { formatVersion: 99 }))).toMatch(
      /newer Sandtable/,
    );
    expect((await api.refusal(IMPORT, { file: file.slice(0, 500) })).message).toMatch(/cut short/);
  });

  test("verify says when the dice were manual", async () => {
    const { id, tokens } = await api.createGame({ scenarioText: CLOSE_DUEL, dice: "MANUAL" });
    await api.move(id, tokens.blue, { ...STRAIGHT, dice: [6] });
    expect((await verify((await api.read(id, "exportFile")).exportFile)).stdout).toMatch(/rolled by hand/);
  });

  test("the umpire deletes a game, which ends its subscriptions", async () => {
    const { id, tokens } = await api.createGame({
      scenarioText: CLOSE_DUEL.replace("Close", "Doomed"),
      dice: "MANUAL",
    });
    const DELETE = "mutation ($id: ID!) { deleteGame(id: $id) }";
    await api.move(id, tokens.blue, { ...STRAIGHT, dice: [1] });
    const stream = api.subscribe(WATCH, { id });
    await stream.next();
    for (const token of [undefined, tokens.blue])
      expect((await api.refusal(DELETE, { id }, token)).code).toBe("FORBIDDEN");
    expect(await api.ask(DELETE, { id }, tokens.umpire)).toBe(id);
    expect((await collect(stream)).at(-1).errors[0].extensions.code).toBe("NOT_FOUND");
    expect(await api.read(id, "version")).toBeNull();
  });
});
