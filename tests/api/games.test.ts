import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { useServer } from "../support/server.js";
import { CLOSE_DUEL, playOut, STRAIGHT } from "./duel.js";

const api = useServer();
const CLAIM =
  "mutation ($invitation: String!) { claimSeat(invitation: $invitation) { seat token game { viewerSeat } } }";
const CREATE = "mutation ($input: CreateGameInput!) { createGame(input: $input) { game { id } } }";
const READ = "query ($id: ID!) { game(id: $id) { version } }";

describe("creating a game", () => {
  test("the catalogue lists scenarios with their seats, and parameters with their rule", async () => {
    const [dogfight] = await api.ask(
      "{ rulesets { id scenarios { id seats } parameters { name rule default choices } } }",
    );
    expect(dogfight.scenarios).toContainEqual({ id: "dogfight/duel", seats: ["blue", "red"] });
    expect(dogfight.parameters).toContainEqual({
      name: "hitTest",
      rule: "MBA-35",
      default: "corrected",
      choices: ["corrected", "printed"],
    });
  });

  test("a client gets the board and the forces as data", async () => {
    const { id } = await api.createGame({ scenario: "dogfight/duel" });
    const { state, svg } = await api.read(
      id,
      "svg state { ... on DogfightState { round board { radius hexes { q } } aircraft { id: key pose { q r facing } } } }",
    );
    // A hexagon of radius 10 has 3 × 10 × 11 + 1 hexes.
    expect(state.board.hexes).toHaveLength(331);
    expect(state.aircraft[0]).toEqual({ id: "b1", pose: { q: 0, r: 6, facing: "N" } });
    expect(svg).toMatch(/^<svg /);
  });

  test.each([
    [{}, "BAD_INPUT", /exactly one/],
    [{ scenario: "dogfight/duel", scenarioText: "a: 1" }, "BAD_INPUT", /exactly one/],
    [{ scenario: "../package" }, "NOT_FOUND", /dogfight\/duel/],
    [
      { scenarioText: CLOSE_DUEL.replace("speed: 3", "sped: 3") },
      "BAD_INPUT",
      /line 8: sides\[0\].aircraft\[0\].sped/,
    ],
    [{ scenario: "dogfight/duel", playAs: "green" }, "BAD_INPUT", /blue, red/],
    [{ scenario: "dogfight/duel", playAs: "blue", seed: "1" }, "BAD_INPUT", /foresee/],
    [
      { scenario: "dogfight/duel", dice: "MANUAL", bots: [{ seat: "red", bot: "random" }] },
      "BAD_INPUT",
      /real dice/,
    ],
    [
      { scenario: "dogfight/duel", bots: [{ seat: "red", bot: "clever" }] },
      "BAD_INPUT",
      /random, greedy, mcts/,
    ],
    [{ scenario: "dogfight/duel", dice: "LOADED" }, "BAD_INPUT", /DiceMode/],
  ])("%j is refused", async (input, code, message) => {
    expect(await api.refusal(CREATE, { input })).toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});

describe("tokens", () => {
  test("only the seat to act may move", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    const other = await api.createGame({ scenario: "dogfight/duel" });
    const codeWith = async (token) => (await api.refusedMove(id, token, STRAIGHT)).code;
    expect(await codeWith(undefined)).toBe("UNAUTHENTICATED");
    expect(await codeWith("made-up")).toBe("UNAUTHENTICATED");
    expect(await codeWith(other.tokens.blue)).toBe("FORBIDDEN");
    expect(await codeWith(tokens.umpire)).toBe("FORBIDDEN");
    expect(await codeWith(tokens.red)).toBe("NOT_YOUR_TURN");
    expect(await api.read(id, "version toAct legalMoves { action }")).toEqual({
      version: 0,
      toAct: ["blue"],
      legalMoves: [],
    });
  });

  test("no token is stored as it was given", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    const stored = readFileSync(api.db, "latin1") + readFileSync(`${api.db}-wal`, "latin1");
    expect(stored).toContain(id);
    for (const token of Object.values(tokens)) expect(stored).not.toContain(token);
  });

  test("an invitation is no token, gives one once, and leaves the game without an umpire", async () => {
    const { id, tokens, invitations } = await api.createGame({ scenario: "dogfight/duel", playAs: "red" });
    const [{ invitation }] = invitations;
    expect(tokens).toEqual({ umpire: null, red: expect.any(String) });
    expect((await api.refusal(READ, { id }, invitation)).code).toBe("UNAUTHENTICATED");
    expect((await api.read(id, "seats { invited }")).seats).toEqual([{ invited: true }, { invited: false }]);

    const claims = await Promise.all([1, 2, 3].map(() => api.send(CLAIM, { invitation })));
    const [claim, ...others] = claims.flatMap(({ data }) => data?.claimSeat ?? []);
    expect(others).toEqual([]);
    expect(claim).toMatchObject({ seat: "blue", game: { viewerSeat: "blue" } });
    expect((await api.move(id, claim.token, { ...STRAIGHT, expectedVersion: 0 })).game.version).toBe(2);
    expect((await api.refusal(CLAIM, { invitation: tokens.red })).code).toBe("FORBIDDEN");
  });

  test("only the umpire looks through other eyes before the end", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    const fields = 'viewedBy(seat: "blue") { viewerSeat }';
    expect(await api.read(id, fields, tokens.umpire)).toEqual({ viewedBy: { viewerSeat: "blue" } });
    expect((await api.refusal(`{ game(id: "${id}") { ${fields} } }`, {}, tokens.red)).code).toBe("FORBIDDEN");
    await playOut(api, id, tokens);
    expect(await api.read(id, fields)).toEqual({ viewedBy: { viewerSeat: "blue" } });
  });
});

describe("reading", () => {
  test("an unknown game is null", async () => {
    for (const id of ["nope", "0".repeat(32), "\u0000"]) expect(await api.ask(READ, { id })).toBeNull();
  });

  test("every past version reads as it did at the time", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/sweep", seed: "past" });
    const fields = "version status toAct svg eventCount luck { expected actual } result { winner }";
    const seen = [];
    await playOut(api, id, tokens, async () => seen.push(await api.read(id, fields)));
    expect(seen.length).toBeGreaterThan(64);
    for (const version of [seen.length - 1, 0, 64, 1, 63, 65]) {
      expect((await api.read(id, `at(version: ${version}) { ${fields} }`)).at).toEqual(seen[version]);
    }
    expect((await api.refusal(`{ game(id: "${id}") { at(version: 9999) { version } } }`)).code).toBe(
      "BAD_INPUT",
    );
  });

  test("pages of games cover each once, newest first", async () => {
    const created = [];
    for (let count = 0; count < 5; count++)
      created.unshift((await api.createGame({ scenario: "dogfight/duel" })).id);
    const listed = [];
    let after = null;
    do {
      const page = await api.ask(
        "query ($after: ID) { games(first: 2, after: $after, status: ACTIVE) { games { id status } nextCursor } }",
        { after },
      );
      listed.push(...page.games);
      after = page.nextCursor;
    } while (after);
    expect(listed.slice(0, 5).map(({ id }) => id)).toEqual(created);
    expect(new Set(listed.map(({ id }) => id)).size).toBe(listed.length);
    expect(listed.every(({ status }) => status === "ACTIVE")).toBe(true);
    expect((await api.refusal("{ games(first: 101) { nextCursor } }")).code).toBe("LIMIT_EXCEEDED");
  });

  test("the dice's secret is hidden from all until the end, and then matches its hash", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    const fields = "diceProof { secretHash secret seeded }";
    const { diceProof } = await api.read(id, fields, tokens.umpire);
    expect(diceProof).toMatchObject({ secret: null, seeded: false });
    await playOut(api, id, tokens);
    const { secret } = (await api.read(id, fields)).diceProof;
    expect(createHash("sha256").update(Buffer.from(secret, "hex")).digest("hex")).toBe(diceProof.secretHash);
  });
});
