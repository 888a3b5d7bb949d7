// Challenges have no dead end, and no way out of one leads into the opponent's seat.
import { beforeAll, describe, expect, test } from "vitest";
import { useServer } from "../support/server.js";
import {
  ACCEPT,
  act,
  CLAIM,
  CLUB,
  challenge,
  DUEL,
  listOf,
  loggedIn,
  newPlayers,
  RECOVER,
  REINVITE,
  REISSUE,
  REMATCH,
  withKey,
} from "./club-support.js";
import { STRAIGHT } from "./duel.js";

const api = useServer(CLUB);
const seatOf = async (id, token) => (await api.read(id, "viewerSeat", token)).viewerSeat;
const IMPORT =
  "mutation ($file: String!) { importGame(file: $file) { game { events { __typename recordedAt } } } }";

describe("the host never gets his opponent's seat or view", () => {
  const [ann, bob] = newPlayers();
  /** Each is a game in which the host is blue, with all that he holds. */
  const games = {};

  beforeAll(async () => {
    const [key, login] = [withKey(api), loggedIn(api, ann)];
    const claimed = async (host, guest, input) => {
      const game = await challenge(host, input);
      await guest.ask(CLAIM, game);
      return { ...game, host };
    };
    games["his own key, and a friend with none"] = await claimed(key, api);
    games["a key that his friend shares"] = await claimed(key, key);
    games["his own key, and a friend with another"] = await claimed(
      withKey(api, "rival"),
      loggedIn(api, bob),
    );
    games["a login, and a friend with one"] = await claimed(login, loggedIn(api, bob));
    games["a login, and a seat kept for his friend"] = {
      ...(await challenge(login, { players: [{ seat: "red", id: bob }] })),
      host: login,
    };
    for (const [name, guest] of [
      ["a rematch on offer", null],
      ["a rematch that was accepted", api],
    ]) {
      const old = await challenge(key);
      const { token: friends } = await api.ask(CLAIM, old);
      await api.ask(act("resign"), old, old.token);
      const { game, token, recoveryCode } = await key.ask(REMATCH, old, old.token);
      await guest?.ask(REMATCH, old, friends);
      games[name] = { id: game.id, token, recoveryCode, invitation: old.invitation, host: key, old };
    }
  });

  const VIEW = "viewerSeat viewerIsUmpire";
  const TRIES = {
    "claims the invitation": ({ invitation }) => [CLAIM, { invitation }],
    "claims it as his friend": ({ invitation }) => [CLAIM, { invitation, player: { id: bob } }],
    "claims with his recovery code": ({ recoveryCode }) => [CLAIM, { invitation: recoveryCode }],
    "recovers with the invitation": ({ invitation }) => [RECOVER, { code: invitation }],
    "recovers with his token": ({ token }) => [RECOVER, { code: token }],
    "accepts the seat": ({ id }) => [ACCEPT, { id }],
    "reissues its token": ({ id }) => [REISSUE, { id, seat: "red" }],
    "revokes its token": ({ id }) => [
      'mutation ($id: ID!) { revokeSeatToken(gameId: $id, seat: "red") }',
      { id },
    ],
    "looks through its eyes": ({ id }) => [
      'query ($id: ID!) { game(id: $id) { viewedBy(seat: "red") { version } } }',
      { id },
    ],
    "asks for a rematch of the live game": ({ id }) => [REMATCH, { id, swap: true }],
    "swaps sides in the old game's rematch": ({ id, old }) => [REMATCH, { id: old?.id ?? id, swap: true }],
  };

  test.each(Object.keys(TRIES))("when he %s", async (name) => {
    for (const [setting, game] of Object.entries(games)) {
      for (const [caller, token] of [
        [game.host, game.token],
        [game.host],
        [api, (game.old ?? game).token],
        [api],
      ]) {
        const { errors } = await caller.send(...TRIES[name](game), token);
        expect(errors?.[0].extensions.code, setting).toMatch(/^(FORBIDDEN|UNAUTHENTICATED|BAD_INPUT)$/);
      }
    }
  });

  test("when he reissues its invitation and claims that", async () => {
    for (const [setting, { id, host, token }] of Object.entries(games)) {
      const { data } = await host.send(REINVITE, { id, seat: "red" }, token);
      expect(data !== null, setting).toBe(setting.includes("kept"));
      for (const caller of data ? [host, api] : [])
        expect((await caller.refusal(CLAIM, data.reissueInvitation)).code).toBe("FORBIDDEN");
    }
  });

  test("when he reads the game, or lists his friend's", async () => {
    for (const [setting, { id, host }] of Object.entries(games)) {
      expect([null, "blue"], setting).toContain((await host.read(id, VIEW)).viewerSeat);
      const { data } = await host.send(listOf("id"), { player: bob });
      expect(data?.games.games ?? [], setting).not.toContainEqual({ id });
    }
  });
});

describe("a lost token", () => {
  test("is replaced by the recovery code, as often as need be, for host and guest", async () => {
    const host = await challenge(withKey(api));
    const guest = await api.ask(CLAIM, host);
    for (const [seat, { token: lost, recoveryCode: code }] of Object.entries({ blue: host, red: guest })) {
      await api.ask(RECOVER, { code });
      expect(await seatOf(host.id, (await api.ask(RECOVER, { code })).token)).toBe(seat);
      for (const token of [lost, code])
        expect((await api.refusedMove(host.id, token, STRAIGHT)).code).toBe("UNAUTHENTICATED");
    }
  });

  test("is replaced by its player's login or key, which ends the old code too", async () => {
    const [ann] = newPlayers();
    const { id, recoveryCode: code } = await challenge(loggedIn(api, ann));
    for (const caller of [loggedIn(api, ann), withKey(api)])
      expect(await seatOf(id, (await caller.ask(REISSUE, { id, seat: "blue" })).token)).toBe("blue");
    expect((await withKey(api, "rival").refusal(REISSUE, { id, seat: "blue" })).code).toBe("FORBIDDEN");
    expect((await api.refusal(RECOVER, { code })).code).toBe("UNAUTHENTICATED");
  });

  test("is named by gamesWaiting", async () => {
    const { token, recoveryCode, invitation } = await challenge(withKey(api));
    const tokens = [token, "lost", token, recoveryCode, invitation];
    expect(
      await api.refusal("query ($tokens: [String!]!) { gamesWaiting(tokens: $tokens) { id } }", { tokens }),
    ).toMatchObject({ code: "UNAUTHENTICATED", badTokens: [1, 3, 4] });
  });
});

describe("an invitation", () => {
  test("that its host opens is refused, and stays good for his friend", async () => {
    const [ann, bob] = newPlayers();
    const game = await challenge(loggedIn(api, ann));
    for (const refusal of [
      await api.refusal(CLAIM, game, game.token),
      await loggedIn(api, ann).refusal(CLAIM, game),
      await withKey(api).refusal(CLAIM, { ...game, player: { id: ann } }),
    ])
      expect(refusal.message).toMatch(/already have a seat/);
    await loggedIn(api, bob).ask(CLAIM, game);
    expect(await api.read(game.id, "seats { playerName } events { ... on SeatClaimed { seat } }")).toEqual({
      seats: [ann, bob].map((id) => ({ playerName: id.toUpperCase() })),
      events: [{ seat: "red" }],
    });
  });

  test("that was lost is replaced", async () => {
    const game = await challenge(withKey(api));
    const renewed = await api.ask(REINVITE, { id: game.id, seat: "red" }, game.token);
    expect((await api.refusal(CLAIM, game)).code).toBe("FORBIDDEN");
    expect((await api.ask(CLAIM, renewed)).seat).toBe("red");
  });

  test.each(["withdrawGame", "resign"])("that nobody claims ends with no winner by %s", async (name) => {
    const game = await challenge(withKey(api));
    expect((await api.refusal(act("withdrawGame"), game)).code).toBe("FORBIDDEN");
    expect((await api.ask(act(name), game, game.token)).game.result).toEqual({
      winner: null,
      ending: "WITHDRAWN",
    });
    expect((await api.refusal(CLAIM, game)).code).toBe("GAME_OVER");
    const { exportFile: file } = await api.read(game.id, "exportFile");
    expect((await withKey(api).ask(IMPORT, { file })).game.events).toEqual([
      { __typename: "GameEnded", recordedAt: null },
    ]);
  });

  test("is either claimed or withdrawn when both come at once", async () => {
    const game = await challenge(withKey(api));
    const answers = await Promise.all([
      api.send(CLAIM, game),
      api.send(act("withdrawGame"), game, game.token),
    ]);
    expect(answers.filter(({ errors }) => errors)).toHaveLength(1);
  });

  test("that is kept for a login is accepted or declined by it, even in a private game", async () => {
    const [ann, bob, eve] = newPlayers();
    const offer = () => challenge(loggedIn(api, ann), { private: true, players: [{ seat: "red", id: bob }] });
    const [declined, accepted] = [await offer(), await offer()];
    expect(await loggedIn(api, bob).read(accepted.id, "viewerSeat")).toEqual({ viewerSeat: null });
    expect((await loggedIn(api, eve).refusal(ACCEPT, accepted)).code).toBe("NOT_FOUND");
    expect(await loggedIn(api, bob).ask(act("withdrawGame", "game { viewerSeat status }"), declined)).toEqual(
      {
        game: { viewerSeat: null, status: "FINISHED" },
      },
    );
    expect((await loggedIn(api, bob).ask(ACCEPT, accepted)).seat).toBe("red");
    expect((await loggedIn(api, ann).refusal(act("withdrawGame"), accepted)).code).toBe("FORBIDDEN");
  });
});

describe("a host who wants to win", () => {
  test("rolls no die while a seat is kept for his opponent, nor in a rematch that waits", async () => {
    const [ann, bob] = newPlayers().map((id) => Object.assign(loggedIn(api, id), { id }));
    const OPEN = { move: { action: 0 } };
    const host = await challenge(ann, {
      scenario: "airships/patrol",
      playAs: "france",
      players: [{ seat: "germany", id: bob.id }],
    });
    expect((await api.refusedMove(host.id, host.token, OPEN)).code).toBe("NOT_YOUR_TURN");
    await bob.ask(ACCEPT, host);
    await api.move(host.id, host.token, OPEN);
    await api.ask(act("resign"), host, host.token);
    const again = await ann.ask(REMATCH, host);
    expect((await api.refusedMove(again.game.id, again.token, OPEN)).code).toBe("NOT_YOUR_TURN");
    await bob.ask(REMATCH, host);
    await api.move(again.game.id, again.token, OPEN);
  });

  test("cannot delete his loss from the winner's record", async () => {
    const [ann, bob] = newPlayers();
    const DELETE = "mutation ($id: ID!) { deleteGame(id: $id) }";
    const host = await challenge(loggedIn(api, ann));
    await loggedIn(api, bob).ask(CLAIM, { invitation: host.invitation });
    await api.ask(act("resign"), host, host.token);
    expect((await api.refusal(DELETE, host, host.token)).code).toBe("FORBIDDEN");
    expect(await withKey(api).ask(DELETE, host)).toBe(host.id);
  });
});

describe("a rematch", () => {
  async function finished(input) {
    const [ann, bob] = newPlayers();
    const game = await challenge(loggedIn(api, ann), input);
    const { token: red } = await loggedIn(api, bob).ask(CLAIM, game);
    await api.ask(act("resign"), game, red);
    return { ...game, red, ann, bob };
  }

  test("keeps the players and the settings, and may swap the sides", async () => {
    const old = await finished({ private: true, clock: { seconds: 600 } });
    const { game } = await loggedIn(api, old.ann).ask(REMATCH, { id: old.id, swap: true });
    expect(game.viewerSeat).toBe("red");
    expect(
      (await api.read(old.id, "rematch { gameId offeredBy awaiting swapsSides }", old.red)).rematch,
    ).toEqual({
      gameId: game.id,
      offeredBy: "blue",
      awaiting: ["red"],
      swapsSides: true,
    });
    expect((await api.ask(REMATCH, old, old.red)).game).toEqual({ id: game.id, viewerSeat: "blue" });
    expect(
      await withKey(api).read(game.id, "private seats { playerId } clock { deadlines { seat } }"),
    ).toEqual({
      private: true,
      seats: [{ playerId: old.bob }, { playerId: old.ann }],
      clock: { deadlines: [{ seat: "blue" }] },
    });
  });

  test("that both offer at once is one game, and a lost answer can be asked for again", async () => {
    const old = await finished();
    const both = await Promise.all([old.ann, old.bob].map((id) => loggedIn(api, id).ask(REMATCH, old)));
    const { id } = both[0].game;
    expect(both.map(({ game }) => game)).toEqual(["blue", "red"].map((viewerSeat) => ({ id, viewerSeat })));
    expect(await seatOf(id, (await api.ask(REMATCH, old, old.red)).token)).toBe("red");
  });

  test("gives no seat to an old token once that seat has moved, or under the opponent's login", async () => {
    const [ann, bob] = newPlayers();
    const host = await challenge(loggedIn(api, ann));
    const guest = await loggedIn(api, bob).ask(CLAIM, { invitation: host.invitation });
    await api.ask(act("resign"), host, host.token);
    const offer = await loggedIn(api, ann).ask(REMATCH, host);
    expect((await loggedIn(api, ann).refusal(REMATCH, host, guest.token)).code).toBe("FORBIDDEN");
    await api.ask(REMATCH, host, guest.token);
    await api.move(offer.game.id, offer.token, STRAIGHT);
    expect((await api.refusal(REMATCH, host, host.token)).code).toBe("FORBIDDEN");
    expect(await seatOf(offer.game.id, offer.token)).toBe("blue");
  });

  test("that is withdrawn may be offered again", async () => {
    const old = await finished();
    const host = loggedIn(api, old.ann);
    const { game } = await host.ask(REMATCH, old);
    await host.ask(act("withdrawGame"), game);
    expect(await host.read(old.id, "rematch { gameId }")).toEqual({ rematch: null });
    expect((await host.ask(REMATCH, old)).game.id).not.toBe(game.id);
  });

  test("of a game with an umpire gives a seat once, since its creator held every token", async () => {
    const { id, tokens } = await withKey(api).createGame(DUEL);
    await api.ask(act("resign"), { id }, tokens.red);
    expect((await withKey(api).refusal(REMATCH, { id }, tokens.umpire)).code).toBe("FORBIDDEN");
    await withKey(api).ask(REMATCH, { id }, tokens.red);
    expect((await withKey(api).refusal(REMATCH, { id }, tokens.red)).code).toBe("FORBIDDEN");
  });

  test("leaves no player's id or name in a file", async () => {
    const old = await finished();
    const { exportFile: file } = await api.read(old.id, "exportFile");
    expect(file).not.toMatch(new RegExp(`${old.ann}|${old.bob}`, "i"));
    const { game } = await withKey(api).ask(IMPORT, { file });
    expect(game.events.map(({ __typename }) => __typename)).toEqual(["SeatClaimed", "GameEnded"]);
  });
});
