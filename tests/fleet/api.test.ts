import { expect, test } from "vitest";
import { useServer } from "../support/server.js";

const api = useServer();

const EVERYTHING = `version status toAct svg luck { side expected actual }
  state { ... on FleetState {
    round phase activeSide activeGroup
    sides { id: key orders hasOrdered isRevealed detection aimTarget activations activationsLeft pointsLost }
    groups { id: key waiting } ships { id: key class pose { x y heading } structure toMove hasFired }
    classes { id: key weapons { kind arc } }
  } }
  legalMoves { action description ... on FleetAttack { damage { mean } } }
  events { sequence version description dice ... on FleetOrdersGiven { detection } }`;

const stay = (ship) => ({ manoeuvre: { ship } });

async function newGame(input) {
  const { id, tokens } = await api.createGame(input);
  return {
    play: (seat, fleet, dice, fields) => api.move(id, tokens[seat], { move: { fleet }, dice }, fields),
    refusal: (seat, move) => api.refusedMove(id, tokens[seat], { move }),
    read: (viewer, fields = EVERYTHING) => api.read(id, fields, tokens[viewer]),
  };
}

test("FLT-17 two secret divisions look the same to the enemy and to a spectator, until the fleet fires", async () => {
  const input = { scenario: "fleet/frigates", seed: "secrets" };
  const games = [await newGame(input), await newGame(input)];
  const each = (act) => Promise.all(games.map(act));
  const expectSame = async (act) => {
    const [first, second] = await each(act);
    expect(JSON.stringify(first)).toBe(JSON.stringify(second));
  };
  const expectNothingGivenAway = async () => {
    for (const viewer of ["red", "spectator"]) await expectSame((game) => game.read(viewer));
    await expectSame((game) => game.refusal("red", { fleet: { activate: "frigates" } }));
    await expectSame((game) => game.refusal("red", { action: 170 }));
  };
  const playInBoth = async (seat, move) => {
    const answer = (game) =>
      game.play(seat, move, undefined, `game { ${EVERYTHING} } events { sequence description dice }`);
    await (seat === "red" ? expectSame(answer) : each(answer));
    await expectNothingGivenAway();
  };

  // In the first round one of the two blue fleets cannot pay for an activation, and the other chooses not to.
  await each((game, index) => game.play("blue", { detection: [13, 2][index] }));
  await expectNothingGivenAway();
  for (const viewer of ["blue", "umpire"]) {
    const seen = await each((game) => game.read(viewer));
    expect(seen.map(({ state, events }) => [state.sides[0].detection, events[0].detection])).toEqual([
      [13, 13],
      [2, 2],
    ]);
  }
  await playInBoth("red", { detection: 10 });
  await playInBoth("blue", { pass: true });
  for (const move of [{ activate: "flagship" }, stay("c1"), { fire: { target: "f2" } }, { detection: 7 }])
    await playInBoth("red", move);

  await each((game, index) => game.play("blue", { detection: [4, 10][index] }));
  await playInBoth("red", { pass: true });
  await playInBoth("blue", { activate: "frigates" });
  const { state } = await games[0].read("blue");
  for (const { id } of state.ships.filter(({ toMove }) => toMove)) await playInBoth("blue", stay(id));

  await each((game) => game.play("blue", { fire: { target: "c1" } }));
  const reveals = await each(async (game) =>
    (await game.read("red")).events.findLast(({ description }) => /revealing/.test(description)),
  );
  expect(reveals.map(({ description }) => description)).toEqual([
    "blue opens fire, revealing 4 orders on detection.",
    "blue opens fire, revealing 10 orders on detection.",
  ]);
});

test("the worked example is played with manual dice, and counts towards each side's luck", async () => {
  const game = await newGame({ scenario: "fleet/frigates", dice: "MANUAL" });
  await game.play("red", { detection: 10 });
  const about = { ship: "f1", steps: [{ rotate: "PORT" }, { advance: 0.5 }, { rotate: "STARBOARD" }] };
  for (const move of [
    { detection: 7 },
    { activate: "frigates" },
    { manoeuvre: about },
    stay("f2"),
    stay("f3"),
  ])
    await game.play("blue", move);
  const { legalMoves } = await game.read(
    "blue",
    "legalMoves { ... on FleetAttack { target damage { mean outcomes { value } } } }",
  );
  expect(legalMoves[0]).toMatchObject({ target: "c1", damage: { mean: expect.closeTo(6.1276452368, 10) } });
  expect(legalMoves[0].damage.outcomes).toHaveLength(37);

  const fire = { fire: { target: "c1" } };
  expect(await game.refusal("blue", { fleet: fire })).toMatchObject({
    code: "DICE_NEEDED",
    purpose: "f1's aim at c1 (FLT-18)",
  });
  const dice = [..."635236165464162322125332263425"].map(Number);
  const { events } = await game.play(
    "blue",
    fire,
    dice,
    "events { ... on FleetFired { hits successes saves structureLost } }",
  );
  expect(events.at(-1)).toEqual({ hits: 3, successes: 7, saves: 3, structureLost: 4 });
  expect((await game.read("spectator")).luck).toEqual([
    { side: "blue", expected: expect.closeTo(6.1276452368, 10), actual: 4 },
    { side: "red", expected: 0, actual: 0 },
  ]);
});
