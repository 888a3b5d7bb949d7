// Players, their lists of games, times, and a key's notices.
import { afterEach, describe, expect, test, vi } from "vitest";
import { createClient } from "../../src/client/index.js";
import { Histories } from "../../src/games/histories.js";
import { flakyLink } from "../client/flaky-link.js";
import { smallestScenario } from "../support/any-game.js";
import { useServer } from "../support/server.js";
import {
  act,
  CLAIM,
  CLUB,
  challenge,
  DUEL,
  listOf,
  loggedIn,
  NOTICES,
  newPlayers,
  noticesUntil,
  withKey,
} from "./club-support.js";
import { STRAIGHT } from "./duel.js";

const heard = [];
const api = useServer({ ...CLUB, onNotice: (notice) => heard.push(notice) });
const CREATE = "mutation ($input: CreateGameInput!) { createGame(input: $input) { game { id } } }";
const seated = (...ids) => ids.map((id, place) => ({ seat: ["blue", "red"][place], id }));
const gamesOf = async (caller, player, fields) => (await caller.ask(listOf(fields), { player })).games;
const isEndOf = (id) => (notice) => notice.kind === "GAME_ENDED" && notice.gameId === id;
const DAY = 86_400_000;

afterEach(() => vi.restoreAllMocks());

describe("a player", () => {
  test("moves by his login, and lists his games with whose turn it is, from no log", async () => {
    const [ann, bob] = newPlayers();
    const first = await withKey(api).createGame({ ...DUEL, private: true, players: seated(ann, bob) });
    const second = await withKey(api).createGame({ ...DUEL, players: seated(bob, ann) });
    const { events } = await loggedIn(api, ann).move(first.id, undefined, STRAIGHT, "events { recordedAt }");
    const { createdAt } = await api.read(second.id, "createdAt");
    const opened = vi.spyOn(Histories.prototype, "find");
    for (const caller of [withKey(api), loggedIn(api, bob)]) {
      expect(await gamesOf(caller, bob, "id viewerSeat toAct updatedAt")).toEqual([
        { id: second.id, viewerSeat: "blue", toAct: ["blue"], updatedAt: createdAt },
        { id: first.id, viewerSeat: "red", toAct: ["red"], updatedAt: events[0].recordedAt },
      ]);
    }
    expect(opened).not.toHaveBeenCalled();
  });

  test("has his id shown only to himself and his key, and no right of the key's", async () => {
    const [ann, bob, eve] = newPlayers();
    const { id } = await withKey(api).createGame({ ...DUEL, players: seated(ann, bob) });
    const hidden = await withKey(api).createGame({ ...DUEL, private: true });
    const idsFor = async (caller) =>
      (await caller.read(id, "seats { playerId }")).seats.map(({ playerId }) => playerId);
    expect(await idsFor(withKey(api))).toEqual([ann, bob]);
    expect(await idsFor(loggedIn(api, ann))).toEqual([ann, null]);
    for (const caller of [api, withKey(api, "rival")]) expect(await idsFor(caller)).toEqual([null, null]);
    expect(await gamesOf(withKey(api, "rival"), ann, "id")).toEqual([]);
    const stranger = loggedIn(api, eve);
    expect(await stranger.read(hidden.id, "id")).toBeNull();
    expect(await gamesOf(stranger, null, "id")).not.toContainEqual({ id: hidden.id });
    for (const [query, variables] of [
      [listOf("id"), { player: ann }],
      ["mutation ($id: ID!) { deleteGame(id: $id) }", { id }],
      [CREATE, { input: { ...DUEL, players: seated(ann) } }],
      [CREATE, { input: { ...DUEL, playAs: "blue", players: seated(ann) } }],
    ])
      expect((await stranger.refusal(query, variables)).code).toBe("FORBIDDEN");
    expect((await api.refusal(listOf("id"), { player: ann })).code).toBe("UNAUTHENTICATED");
  });

  test("of another key is a stranger, though his id is the same", async () => {
    const [ann] = newPlayers();
    const { id } = await withKey(api, "rival").createGame({ ...DUEL, players: seated(ann) });
    expect((await loggedIn(api, ann).refusedMove(id, undefined, STRAIGHT)).code).toBe("UNAUTHENTICATED");
    expect(await gamesOf(loggedIn(api, ann), ann, "id")).toEqual([]);
  });

  test("whose token the umpire revokes is no longer let in by his login", async () => {
    const [ann] = newPlayers();
    const { id, tokens } = await withKey(api).createGame({ ...DUEL, players: seated(ann) });
    await api.move(id, tokens.blue, STRAIGHT);
    const stream = loggedIn(api, ann).subscribe(
      "subscription ($id: ID!) { gameEvents(gameId: $id) { sequence } }",
      { id },
    );
    await stream.next();
    await api.ask(
      'mutation ($id: ID!) { revokeSeatToken(gameId: $id, seat: "blue") }',
      { id },
      tokens.umpire,
    );
    expect(await loggedIn(api, ann).read(id, "viewerSeat")).toEqual({ viewerSeat: null });
    expect((await noticesUntil(stream, () => false)).at(-1).errors[0].extensions.code).toBe(
      "UNAUTHENTICATED",
    );
  });

  test.each([
    [[{ seat: "blue", name: "x".repeat(81) }], /1 to 80/],
    [[{ seat: "blue", id: "x".repeat(201) }], /1 to 200/],
    [[{ seat: "blue", id: "a\u0000" }], /control/],
    [[{ seat: "blue", name: "\u202enna" }], /control/],
    [[{ seat: "green", name: "Ann" }], /no seat/],
    [seated("twin", "twin"), /only one seat/],
  ])("is refused as %j", async (players, message) => {
    expect((await withKey(api).refusal(CREATE, { input: { ...DUEL, players } })).message).toMatch(message);
  });
});

test("in a campaign, lists and notices show nobody a turn or a time that is not his own", async () => {
  const [ann, bob] = newPlayers();
  const key = withKey(api, "quiet");
  const scenario = smallestScenario("campaign");
  const probe = await withKey(api).createGame({ scenario });
  const seats = Object.keys(probe.tokens).slice(1);
  const { id, tokens } = await key.createGame({
    scenario,
    players: [ann, bob].map((player, place) => ({ seat: seats[place], id: player })),
  });
  const seenByOthers = async () => [
    await gamesOf(key, ann, "toAct updatedAt"),
    await gamesOf(api, null, "id toAct updatedAt"),
  ];
  const before = await seenByOthers();
  expect(before[0][0].toAct).toEqual([seats[0]]);
  const wait = { move: { campaign: { kind: "WAIT", minutes: 60 } } };
  await api.move(id, tokens[seats[1]], wait);
  expect(await seenByOthers()).toEqual(before);
  expect(await gamesOf(key, bob, "toAct")).toEqual([{ toAct: [] }]);

  for (const seat of seats.filter((seat) => seat !== seats[1])) await api.move(id, tokens[seat], wait);
  const { toAct, updatedAt, events } = await api.read(
    id,
    "toAct updatedAt events { recordedAt }",
    tokens[seats[0]],
  );
  expect(await gamesOf(key, ann, "toAct updatedAt")).toEqual([{ toAct, updatedAt }]);
  expect(new Set(events.map(({ recordedAt }) => recordedAt))).toEqual(new Set([updatedAt, null]));

  // A key may be the host's own, and must not learn when his opponents wake.
  const own = await key.createGame({ scenario, playAs: seats[0] });
  await api.ask(CLAIM, own.invitations[0]);
  await api.ask(act("resign"), own, own.tokens[seats[0]]);
  const notices = await noticesUntil(key.subscribe(NOTICES), isEndOf(own.id));
  const turns = notices.filter(({ kind }) => kind === "TURN_OWED");
  expect(turns.map(({ playerId }) => playerId)).toEqual([ann, bob, ann, bob]);
});

describe("notices", () => {
  async function shortGame(key) {
    const [ann, bob] = newPlayers();
    const game = await challenge(key, { players: seated(ann) });
    await api.move(game.id, game.token, STRAIGHT);
    await key.ask(CLAIM, { ...game, player: { id: bob } });
    await api.ask(act("resign"), game, game.token);
    const expected = [
      ["TURN_OWED", "blue", ann],
      ["SEAT_CLAIMED", "red", bob],
      ["TURN_OWED", "red", bob],
      ["GAME_ENDED", "blue", ann],
      ["GAME_ENDED", "red", bob],
    ];
    return { id: game.id, expected, isLast: (notice) => isEndOf(game.id)(notice) && notice.seat === "red" };
  }

  test("tell a key and the host's process of turns, claims and ends, and resume after any cursor", async () => {
    const key = withKey(api);
    const { id, expected, isLast } = await shortGame(key);
    const all = await noticesUntil(key.subscribe(NOTICES), isLast);
    expect(all.slice(-5).map(({ kind, seat, playerId }) => [kind, seat, playerId])).toEqual(expected);
    expect(
      heard.filter(({ gameId }) => gameId === id).map(({ kind, seat, player }) => [kind, seat, player.id]),
    ).toEqual(expected);
    expect(await noticesUntil(key.subscribe(NOTICES, { after: all.at(-3).cursor }), isLast)).toEqual(
      all.slice(-2),
    );

    const rival = await shortGame(withKey(api, "rival"));
    const live = noticesUntil(key.subscribe(NOTICES, { after: all.at(-1).cursor }), () => true);
    const next = await key.createGame(DUEL);
    expect(await live).toMatchObject([{ gameId: next.id, cursor: `${all.length + 1}` }]);
    const theirs = await noticesUntil(withKey(api, "rival").subscribe(NOTICES), rival.isLast);
    expect(theirs.map(({ gameId }) => gameId)).not.toContain(id);
  });

  test("reach the client whole across a broken connection", async () => {
    const { isLast } = await shortGame(withKey(api));
    const all = await noticesUntil(withKey(api).subscribe(NOTICES), isLast);
    const link = await flakyLink(api.url);
    link.faults.push({ bytes: 400 });
    const client = createClient({ url: link.url, apiKey: CLUB.apiKeys[0].key });
    const stream = client.subscribe("subscription { notices { kind gameId seat } }");
    expect(await noticesUntil(stream, ({ notices }) => isLast(notices))).toEqual(
      all.map(({ kind, gameId, seat }) => ({ notices: { kind, gameId, seat } })),
    );
    expect(link.requests).toBe(2);
  });

  test.each([
    ["no key", () => api, null, "UNAUTHENTICATED"],
    ["a login", () => loggedIn(api, "ann"), null, "FORBIDDEN"],
    ["a cursor that was never sent", () => withKey(api), "999999", "BAD_INPUT"],
    ["a cursor that is none", () => withKey(api), "-1", "BAD_INPUT"],
  ])("are refused with %s", async (_, caller, after, code) => {
    const [{ errors }] = await noticesUntil(caller().subscribe(NOTICES, { after }), () => true);
    expect(errors[0].extensions.code).toBe(code);
  });

  test("are kept for 30 days, and an older cursor is refused", async () => {
    const key = withKey(api, "rival");
    const { isLast } = await shortGame(key);
    const { length } = await noticesUntil(key.subscribe(NOTICES), isLast);
    const { id, tokens } = await key.createGame(DUEL);
    await api.move(id, tokens.blue, STRAIGHT);
    const { now } = Date;
    vi.spyOn(Date, "now").mockImplementation(() => now() + 31 * DAY);
    // Each request is one notice, and the hundredth sweeps.
    const ANSWER =
      "mutation ($id: ID!) { answerTakeBack(input: { gameId: $id, accept: false }) { __typename } }";
    const ROUND = act("askTakeBack", "__typename");
    for (let count = length + 2; count < 100; count++) {
      await api.ask(ROUND, { id }, tokens.blue);
      await api.ask(ANSWER, { id }, tokens.red);
    }
    const first = async (after) => (await noticesUntil(key.subscribe(NOTICES, { after }), () => true))[0];
    expect((await first(`${length + 1}`)).errors[0].extensions).toMatchObject({
      code: "BAD_INPUT",
      cursorExpired: true,
    });
    for (const after of [null, `${length + 2}`]) expect((await first(after)).cursor).toBe(`${length + 3}`);
  });
});
