import { describe, expect, onTestFinished, test, vi } from "vitest";
import { finish, smallestScenario } from "../support/any-game.js";
import { useServer } from "../support/server.js";
import { act } from "./club-support.js";
import { STRAIGHT } from "./duel.js";

const api = useServer();
const UNDO = act("undoMove", "events { __typename }");
const IMPORT = "mutation ($file: String!) { importGame(file: $file) { game { version } } }";
const orders = (expectedVersion) => ({ move: { fleet: { detection: 0 } }, expectedVersion });

async function newFleet() {
  const game = await api.createGame({ scenario: "fleet/patrol", seed: "undo" });
  return { ...game, seats: (await api.read(game.id, "toAct")).toAct.map((seat) => game.tokens[seat]) };
}

describe("undo", () => {
  test("is not offered once the time for that move has been used up", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const { id, tokens } = await api.createGame({
      scenario: "dogfight/sweep",
      seed: "undo",
      clock: { seconds: 60 },
    });
    const token = tokens[(await api.read(id, "toAct")).toAct[0]];
    const [{ action }] = (await api.read(id, "legalMoves { action }", token)).legalMoves;
    vi.setSystemTime(Date.now() + 40_000);
    expect((await api.move(id, token, { move: { action } }, "game { canUndo }")).game.canUndo).toBe(true);
    vi.setSystemTime(Date.now() + 30_000);
    expect((await api.read(id, "canUndo", token)).canUndo).toBe(false);
    expect((await api.refusal(UNDO, { id }, token)).code).toBe("FORBIDDEN");
  });

  test.each(["airships/squadrons", "fleet/patrol", "dogfight/sweep"])(
    "in %s is allowed just where a dice-free move leaves the turn going on",
    async (scenario) => {
      const game = await api.createGame({ scenario, seed: "undo" });
      const { id, tokens } = game;
      const POSITION = "toAct svg";
      let undone = 0;
      for (let moves = 0; moves < 8; moves++) {
        const before = await api.read(id, POSITION, tokens.umpire);
        const token = tokens[before.toAct[0]];
        const { legalMoves } = await api.read(id, "legalMoves { action fatal }", token);
        const move = {
          move: {
            action: legalMoves.find(({ fatal }, place) => !fatal && (place > 0 || legalMoves.length === 1))
              .action,
          },
        };
        const { game: after, events } = await api.move(
          id,
          token,
          move,
          "game { toAct canUndo } events { dice }",
        );
        const goesOn = after.toAct.join() === before.toAct.join();
        expect(after.canUndo).toBe(goesOn && events.every(({ dice }) => dice.length === 0));
        for (const other of Object.values(tokens).filter((other) => other !== token || !after.canUndo))
          expect((await api.refusal(UNDO, game, other)).code).toBe("FORBIDDEN");
        if (!after.canUndo) continue;
        expect((await api.ask(UNDO, game, token)).events).toEqual([{ __typename: "MovesTakenBack" }]);
        expect(await api.read(id, POSITION, tokens.umpire)).toEqual(before);
        await api.move(id, token, move);
        undone++;
      }
      expect(undone).toBeGreaterThan(0);
      const file = await finish(api, game);
      expect((await api.ask(IMPORT, { file })).game).toEqual(await api.read(id, "version", tokens.umpire));
    },
  );

  test("is refused for a secret order, and in the campaign", async () => {
    const fleet = await newFleet();
    for (const token of fleet.seats.toReversed()) {
      await api.move(fleet.id, token, orders());
      expect((await api.refusal(UNDO, fleet, token)).code).toBe("FORBIDDEN");
    }
    const { id, tokens } = await api.createGame({ scenario: smallestScenario("campaign") });
    expect((await api.refusal(UNDO, { id }, Object.values(tokens)[1])).message).toMatch(/in secret/);
  });
});

describe("an expected version", () => {
  test("holds for two fleets that give their orders at the same moment, and for no later move", async () => {
    const { id, seats } = await newFleet();
    await Promise.all(seats.map((token) => api.move(id, token, orders(0))));
    for (const token of seats)
      for (const version of [0, 1])
        expect(
          (await api.refusedMove(id, token, { move: { fleet: { pass: true } }, expectedVersion: version }))
            .code,
        ).toBe("STALE_VERSION");
  });

  test("does not hold across a move that passes the turn", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    await api.move(id, tokens.blue, STRAIGHT);
    expect((await api.refusedMove(id, tokens.red, { ...STRAIGHT, expectedVersion: 0 })).code).toBe(
      "STALE_VERSION",
    );
  });
});
