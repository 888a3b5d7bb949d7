import { expect, it } from "vitest";
import { SPECTATOR, UMPIRE } from "../../src/engine/machine.js";
import { at, box, Campaign, foot, horse, line, RIVER } from "./support.js";

const forecastOf = (game, move, viewer = 0) =>
  game.table.previewMove(game.position, viewer, { typed: move }).forecast;

const start = await Campaign.of({
  towns: {
    A: [0, 0],
    B: [12, 0],
    C: [30, 10],
    D: { at: [50, 10], owner: "red", fortress: "medium" },
    E: [70, 10],
    F: [12, 20],
  },
  roads: [...RIVER.roads, "B C D E", "B F C"],
  map: { ...RIVER.map, terrain: [box("mountain", [-6, 8], [4, 16])] },
  blue: [
    foot("Staff", "F", { cavalry: 200 }),
    foot("Foot", "A", { quality: "militia" }),
    foot("Slow", "A", { nation: "austrian", park: true }),
    horse("Horse", "B"),
  ],
});

/** Plays the order out a step at a time, and notes what the umpire sees of one formation. */
function reallyPlay(game, move, id) {
  const played = game.fork().order(move);
  played.events = [];
  played.runUntil(() => played.incidents("ORDER_RECEIVED", move.formations.at(-1)).length > 0);
  const before = played.formation(id);
  played.runUntil(() => played.formation(id).order.kind === "REST", 200);
  return { played, before, after: played.formation(id) };
}

const march = (formations, more) => ({ kind: "MARCH", formations, ...more });

it.each([
  ["over a broken bridge and round a fortress", march(["Foot"], { town: "E" })],
  [
    "by way of a town, forced and by night",
    march(["Horse"], { town: "C", via: ["F"], hoursPerDay: 14, byNight: true }),
  ],
  ["behind a slower column", march(["Slow", "Foot"], { town: "C" })],
  ["to a point, starting later", march(["Horse"], { point: start.point([33, 4]), time: at("13:00") })],
  ["across country", march(["Horse"], { town: "C", crossCountry: true, courierVia: "C" })],
  ["to a siege", { kind: "BESIEGE", formations: ["Staff"], town: "D" }],
  ["by a detachment", { kind: "DETACH", formations: ["Staff"], infantry: 500, town: "B" }],
])("foretells a march %s as it is then played", (_, move) => {
  const { deliveries, marches } = forecastOf(start, move);
  const trip = marches.at(-1);
  const { played, before, after } = reallyPlay(start, move, trip.formation);
  expect(deliveries).toEqual(
    played
      .incidents("ORDER_RECEIVED")
      .map(({ subject, time }) => ({ recipient: subject, deliveredAt: time })),
  );
  const changes = played.incidents("STATE_CHANGED", trip.formation);
  expect(trip).toMatchObject({
    departsAt: expect.toSatisfy((time) => time >= changes.find(({ detail }) => detail === "MARCHING").time),
    arrivesAt: played.time,
    km: after.marchedKm,
    fatigue: expect.closeTo(after.fatigue - before.fatigue, 4),
    blocked: false,
  });
  expect([trip.route[0], trip.route.at(-1)]).toEqual([before.point, after.point]);
  const halts = changes.filter(({ detail, time }) => detail === "REGROUPING" && time < played.time);
  expect(trip.halts).toEqual(halts.map(({ time, point }) => ({ time, point })));
  const legs = trip.route
    .slice(1)
    .map(({ x, y }, leg) => Math.hypot(x - trip.route[leg].x, y - trip.route[leg].y));
  expect(legs.reduce((sum, km) => sum + km) / trip.km).toBeCloseTo(1, 1);
});

it("agrees with a count by hand, and leaves chance and the position alone", async () => {
  const game = await Campaign.of({
    blue: [foot("Staff", "C"), foot("Foot", "A")],
    rules: { frenchFoot: 3000, dawn: 6, delayChance: 100 },
  });
  const move = march(["Foot"], { town: "B" });
  const forecast = forecastOf(game, move);
  // 24 km at 10 km/h take ten steps. An hour to form up, then 12 km at 3 km/h.
  expect(forecast.deliveries).toEqual([{ recipient: "Foot", deliveredAt: at("06:30") }]);
  expect(forecast.marches).toMatchObject([
    { towns: ["A", "B"], km: 12, departsAt: at("07:30"), arrivesAt: at("11:30"), halts: [] },
  ]);
  expect(forecast.marches[0].fatigue).toBeCloseTo(game.table.scenario.rules.marchFatigue / 100 / 2, 2);
  expect(game.table.preview(game.position, 0, { typed: move }).forecast).toEqual(forecast);
  expect(forecastOf(game, move, UMPIRE)).toEqual(forecast);
  expect(forecastOf(game.fork().order({ kind: "WAIT" }), move)).toEqual(forecast);
  expect(() => forecastOf(game, move, SPECTATOR)).toThrow("has no formation");
  // Chance is back for the next move.
  expect(game.order(move).runTo(at("11:30")).formation("Foot").marchedKm).toBeLessThan(12);
});

it("starts from the last report, on its road, and says when the way is blocked", () => {
  const game = start.fork().march("Staff", "C", { hoursPerDay: 2 }).runTo(at("04:00", 2));
  const [trip] = forecastOf(game, march(["Staff"], { town: "F" })).marches;
  expect(trip.km).toBeCloseTo(game.formation("Staff").marchedKm, 2);
  expect(trip.route).toHaveLength(2);
  const [blocked] = forecastOf(
    start,
    march(["Foot"], { point: start.point([0, 20]), crossCountry: true }),
  ).marches;
  expect(blocked).toMatchObject({ blocked: true, arrivesAt: null });
});

it("supposes an enemy's march from the sighting alone", async () => {
  const games = await Promise.all(
    [{}, { nation: "russian", quality: "elite", fatigue: 10, engineers: true }].map((secrets) =>
      Campaign.of({
        towns: line(0, 4, 40),
        blue: [horse("Horse", "A")],
        red: [foot("Seen", "B", secrets), foot("Unseen", "C")],
        rules: { stragglers: 0 },
      }),
    ),
  );
  const move = march(["Seen"], { town: "C" });
  const [one, other] = games.map((game) => forecastOf(game.runTo(at("08:00")), move));
  expect(one).toMatchObject({ deliveries: [], marches: [{ km: 36, departsAt: at("09:00") }] });
  expect(other).toEqual(one);
  const [game] = games;
  expect(() => forecastOf(game, march(["Unseen"], { town: "A" }))).toThrow('has no formation "Unseen"');
  expect(() => forecastOf(game, { kind: "REST", formations: ["Seen"] })).toThrow("CAM-G1");
  expect(game.refusal(move).details.rule).toBe("CAM-G1");
});

it("echoes an order to a point as that point", () => {
  const point = start.point([14, 19.5]);
  const move = march(["Staff"], { point });
  const game = start.fork().order(move).run(0.25);
  expect(start.table.preview(start.position, 0, { typed: move }).move).toEqual(move);
  expect(game.events[0].move).toEqual(move);
  expect(game.formation("Staff").order).toEqual(move);
  expect(game.belief().sent).toMatchObject([{ town: null, point }]);
});
