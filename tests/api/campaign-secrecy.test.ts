// Promise 4. Two games differ only in what Blue cannot know, and all that reaches him is compared.
import { isDeepStrictEqual } from "node:util";
import fetch from "node-fetch";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { at } from "../campaign/support.js";
import { collect, useServer } from "../support/server.js";
import { ATTACK, EVENT, ServedCampaign, STATE } from "./campaign-support.js";

const api = useServer();
const END = at("10:00");
const GAME = `version eventCount updatedAt status paused toAct result { winner } luck { side actual } viewerSeat
  seats { id: key bot invited } diceProof { secretHash secret } clock { deadlines { seat } } takeBackRequest { __typename }
  legalMoves { action description } svg ${STATE}`;
const OPTIONS = { clock: { seconds: 3600, per: "TURN" } };

const BEGAN = Date.now();

/** Blue acts at the same times in both games and the others do not, so a time of theirs would show. */
async function atSecond(second, act) {
  const clock = vi.spyOn(Date, "now").mockReturnValue(BEGAN + 1000 * second);
  return act().finally(() => clock.mockRestore());
}

/** Nobody else wakes before he must, and Blue is always the last to answer. */
const QUIET = { queue: (seats) => seats.toReversed(), others: async () => ({ kind: "WAIT", time: END }) };

/** The others answer after Blue, wake at odd times, march and write, and the umpire meddles with them. */
const BUSY = {
  queue: (seats) => seats,
  async others(game, seat, time) {
    if (seat === "Rear" && time === at("04:00")) {
      await game.order("Rear", { kind: "MARCH", formations: ["Reserve"], town: "E" });
      await game.order("Rear", { kind: "LETTER", commander: "Red", text: "I am coming." });
      await game.intervene({ change: { formation: "Reserve", infantry: 20_000 } });
      await game.intervene({ change: { formation: "Depot", fatigue: 90 } });
      await game.intervene({ town: { town: "B", owner: "red" } });
      await game.intervene({ message: { commanders: ["Red", "Ally"], text: "Psst", wake: true } });
      await game.intervene({
        rumour: { commander: "Ally", formation: "Guard", town: "B", infantry: 9, cavalry: 0 },
      });
    }
    return { kind: "WAIT", minutes: seat === "Red" ? 15 : 105 };
  },
};

/** Plays the morning, and gives what came through each channel. */
async function transcribe({ queue, others }) {
  const game = await atSecond(0, () => ServedCampaign.create(api, OPTIONS));
  const seen = { views: [], answers: [], refusals: [], deliveries: [], waiting: [], spectator: new Set() };
  const variables = { id: game.id, tokens: [game.tokens.Blue] };
  const events = api.subscribe(
    `subscription ($id: ID!) { gameEvents(gameId: $id) { ${EVENT} } }`,
    variables,
    game.tokens.Blue,
  );
  const waiting = api.subscribe(
    `subscription ($tokens: [String!]!) { gamesWaiting(tokens: $tokens) { version } }`,
    variables,
  );
  const keep = (view) => {
    if (!isDeepStrictEqual(view, seen.views.at(-1))) seen.views.push(view);
  };

  async function look() {
    const view = await game.read("Blue", GAME);
    const { time } = await game.state("umpire", "time");
    keep(view);
    while (seen.deliveries.length < view.eventCount)
      seen.deliveries.push({ time, event: (await events.next()).value });
    while (view.toAct.length > 0 && seen.waiting.at(-1)?.[0]?.version !== view.version)
      seen.waiting.push((await waiting.next()).value);
    seen.spectator.add(
      JSON.stringify(
        await game.read(undefined, "version eventCount updatedAt toAct clock { deadlines { seat } }"),
      ),
    );
  }

  async function give(move) {
    const guards = { idempotencyKey: `order ${seen.answers.length}` };
    const answer = await atSecond(seen.answers.length + 1, () =>
      game.order("Blue", move, `game { ${GAME} } events { ${EVENT} }`, guards),
    );
    expect(await game.order("Blue", move, "game { version toAct }", guards)).toEqual({
      game: { version: answer.game.version, toAct: answer.game.toAct },
    });
    seen.answers.push(answer);
    keep(answer.game);
  }

  await look();
  await give(ATTACK);
  await look();
  for (let time = at("04:00"); time < END; { time } = await game.state("umpire", "time")) {
    for (const seat of queue((await game.read("umpire", "toAct")).toAct)) {
      if (seat === "Blue") {
        await look();
        await give({ kind: "WAIT", time: END });
        // The clock may have run on, but his order went in at this time.
        while (seen.deliveries.length < seen.answers.at(-1).game.eventCount)
          seen.deliveries.push({ time, event: (await events.next()).value });
      } else {
        const move = await others(game, seat, time);
        await game.order(seat, seat === "Red" || time < at("08:00") ? move : { kind: "WAIT", time: END });
      }
    }
    await look();
  }

  for (const move of [
    { kind: "PURSUE", formations: ["Van"], target: "Reserve" },
    { kind: "REST", formations: ["Reserve"] },
    { kind: "LEAD", formations: ["Depot"] },
    { kind: "WAIT", time: at("05:00") },
  ])
    seen.refusals.push(await game.refusedOrder("Blue", move));
  seen.refusals.push(await game.refusedOrder("Blue", ATTACK, { expectedVersion: 0 }));
  seen.refusals.push((await game.act("Blue", "askTakeBack")).errors);

  const { version, short, long } = await game.read(
    "Blue",
    `version
    short: hints(bot: "mcts:iterations=12") { value visits move { action } }
    long: hints(bot: "mcts:iterations=12:depth=4") { value visits move { action } }`,
  );
  seen.hints = [...short, ...long];
  seen.past = [];
  for (let past = 0; past <= version; past++)
    seen.past.push((await game.read("Blue", `at(version: ${past}) { ${GAME} }`)).at);
  const { games } = await api.ask(
    `{ games(first: 1) { games { version toAct eventCount } } }`,
    {},
    game.tokens.Blue,
  );
  seen.lists = [
    games,
    await api.ask(
      `query ($tokens: [String!]!) { gamesWaiting(tokens: $tokens) { version toAct } }`,
      variables,
    ),
  ];
  seen.pictures = [];
  for (const path of [".svg", "/animation.svg"]) {
    const response = await fetch(new URL(`/games/${game.id}${path}`, api.url), {
      headers: { authorization: `Bearer ${game.tokens.Blue}` },
    });
    expect(response.status).toBe(200);
    seen.pictures.push(await response.text());
  }
  await Promise.all([events.return(), waiting.return()]);
  return { game, seen, umpire: await game.read("umpire", `version ${STATE}`) };
}

describe("two games that differ only in what Blue cannot know", () => {
  let quiet;
  let busy;
  beforeAll(async () => {
    quiet = await transcribe(QUIET);
    busy = await transcribe(BUSY);
  });

  it("do differ, and bring him to battle", () => {
    expect(busy.umpire.version).toBeGreaterThan(quiet.umpire.version + 20);
    expect(busy.umpire.state.truth.formations).not.toEqual(quiet.umpire.state.truth.formations);
    expect(quiet.seen.deliveries.flatMap(({ event }) => event.topics ?? [])).toContain("BATTLE");
  });

  it.each(["views", "answers", "refusals", "deliveries", "waiting", "hints", "past", "lists", "pictures"])(
    "give him the same %s",
    (channel) => {
      expect(quiet.seen[channel].length).toBeGreaterThan(1);
      expect(busy.seen[channel]).toEqual(quiet.seen[channel]);
    },
  );

  it("deliver each event at its own game time, numbered without gaps", () => {
    expect(busy.seen.deliveries.map(({ time, event }) => [time, event.sequence])).toEqual(
      busy.seen.deliveries.map(({ event }, index) => [event.time, index + 1]),
    );
  });

  it("keep each past version as he saw it then", () => {
    expect(quiet.seen.past).toEqual(quiet.seen.views);
  });

  it("show a spectator only the map until the end, and then everything", async () => {
    const { game, seen } = busy;
    expect([...seen.spectator].map((text) => JSON.parse(text))).toEqual([
      {
        version: 0,
        eventCount: 0,
        updatedAt: new Date(BEGAN).toISOString(),
        toAct: [],
        clock: { deadlines: [] },
      },
    ]);
    const view = await game.read(undefined, GAME);
    expect(view).toEqual(
      await (await atSecond(0, () => ServedCampaign.create(api, OPTIONS))).read(undefined, GAME),
    );
    expect(view.state).toMatchObject({ time: at("04:00"), belief: null, truth: null });
    expect(view.svg).not.toMatch(/Van|Guard|Reserve/);
    const stream = collect(api.subscribe(`subscription { gameEvents(gameId: "${game.id}") { __typename } }`));
    await game.act("Blue", "resign");
    expect(await stream).toEqual([{ __typename: "GameEnded" }]);
    expect((await game.read(undefined, STATE)).state).toEqual(busy.umpire.state);
  });

  it.each([undefined, "Blue"])("let %s look through no other eyes", async (who) => {
    const { game } = quiet;
    for (const fields of [
      "viewedBy { version }",
      `viewedBy(seat: "Ally") { svg }`,
      `hindsight(time: "${at("05:00")}") { svg }`,
      "exportFile",
    ])
      expect((await game.query(who, fields)).errors[0].extensions.code).toBe("FORBIDDEN");
    const fork = `mutation { forkGame(input: { from: { gameId: "${game.id}" } }) { umpireToken } }`;
    expect(await api.refusal(fork, {}, game.tokens[who])).toMatchObject({ code: "FORBIDDEN" });
  });
});

it("gives a commander fresh time when he wakes, even if nobody else has moved since he slept", async () => {
  const game = await ServedCampaign.create(api, OPTIONS);
  for (const seat of ["Ally", "Red", "Rear"]) await game.order(seat, { kind: "WAIT", time: END });
  const before = Date.now();
  await game.order("Blue", { kind: "WAIT", minutes: 15 });
  const [{ seat, at: deadline }] = (await game.read("Blue", "clock { deadlines { seat at } }")).clock
    .deadlines;
  expect(seat).toBe("Blue");
  expect(Date.parse(deadline)).toBeGreaterThanOrEqual(before + 3_600_000);
});
