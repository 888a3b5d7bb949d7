import { describe, expect, test } from "vitest";
import { checkScenario } from "../../src/catalogue/parse.js";
import { chartOf } from "../../src/rulesets/campaign/chart.js";
import { terrainOfHexes } from "../../src/rulesets/campaign/hexes.js";
import { MAX_FORMATIONS, MAX_SEATS } from "../../src/rulesets/campaign/scenario/forces.js";
import { MAP_LIMITS, TERRAINS } from "../../src/rulesets/campaign/scenario/map.js";
import { refusalOf } from "../support/tables.js";
import { box, Campaign, foot, line, NO_WASTAGE, scenarioOf } from "./support.js";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const red = [foot("Idle", "B")];
const check = (options) => checkScenario(scenarioOf({ red, ...options })).scenario;
const faultOf = (options) => refusalOf(() => check(options)).message;
const chart = (options) => chartOf(check(options).map);

/** Towns A, B, T2, T3... in rows of 50, and roads that join each to the one `step` before it. */
function lattice(count, steps = [1]) {
  const id = (index) => "AB"[index] ?? `T${index}`;
  return {
    towns: Object.fromEntries(many(count, (index) => [id(index), [index % 50, Math.floor(index / 50)]])),
    roads: steps.flatMap((step) => many(count - step, (index) => `${id(index)} ${id(index + step)}`)),
  };
}

describe("a map past a capacity is refused by its name", () => {
  const { towns, roads, roadsATown, reaches, hexes, theatres, areas, corners, sideKm, roadKm } = MAP_LIMITS;
  const zigzag = (count) => many(count, (index) => [index / 1000, 5 + (index % 2)]);
  const spokes = many(roadsATown, (index) => `S${index}`);
  const star = {
    towns: { ...line(0, 12), ...Object.fromEntries(spokes.map((id, index) => [id, [index, 9]])) },
    roads: ["B", ...spokes].map((id) => `A ${id}`),
  };
  const chain = lattice(towns, [1, 2, 3]);
  const triple = [{ towns: Object.keys(chain.towns).slice(0, 200) }, ...chain.roads.slice(199, roads + 1)];

  test.each([
    [`map.towns: must list at most ${towns}`, lattice(towns + 1)],
    [`at most ${roads} roads, and this one has ${roads + 1}`, { ...chain, roads: triple }],
    [`at most ${roadsATown} roads may meet at "A"`, star],
    [
      `at most ${reaches} stretches of river`,
      { map: { rivers: [{ name: "R", course: zigzag(reaches + 2) }] } },
    ],
    [
      `map.theatres: must list at most ${theatres}`,
      { map: { theatres: many(theatres + 1, (id) => ({ id: `W${id}` })) } },
    ],
    [
      `map.terrain: must list at most ${areas}`,
      { map: { terrain: many(areas + 1, () => box("marsh", [0, 0], [1, 1])) } },
    ],
    [`at most ${corners} corners`, { map: { terrain: [{ kind: "marsh", outline: zigzag(corners + 1) }] } }],
    [
      `at most ${hexes} hexes`,
      { towns: { A: [0, 0], B: [300, 300], C: [600, 600], D: [900, 900] }, map: { hexKm: 1, marginKm: 100 } },
    ],
    [`at most ${sideKm} km across`, { towns: line(0, 450, 900, 1350, 1800, 2250, 2700) }],
    [`from "A" to "B" is longer than ${roadKm} km`, { towns: line(0, roadKm + 1) }],
    [`at most ${MAX_FORMATIONS} formations`, { blue: many(MAX_FORMATIONS, (id) => foot(`F${id}`, "A")) }],
    [
      `at most ${MAX_SEATS} commanders`,
      { blue: many(MAX_SEATS, (id) => ({ id: `G${id}`, formations: [foot(`F${id}`, "A")] })) },
    ],
  ])("%s", (words, options) => {
    expect(faultOf(options)).toContain(words);
  });
});

describe("a faulty map is refused, naming the field and the place", () => {
  const held = (km, depot, owner = "blue") => ({ at: [km, 0], owner, depot });

  test.each([
    ['map.roads[0].towns[2]: there is no town "Atlantis"', { roads: ["A B Atlantis", "B C D"] }],
    ['map.towns[2]: no road joins "C" to "A"', { roads: ["A B", "C D"] }],
    ['map.roads[1]: "B" and "A" are already joined', { roads: ["A B C D", "B A"] }],
    ['leads from "D" to itself', { roads: ["A B C D D"] }],
    ["needs 3 lengths", { roads: [{ towns: ["A", "B", "C", "D"], km: [12] }] }],
    ["shorter than the straight line, 12 km", { roads: [{ towns: ["A", "B"], km: [11] }, "B C D"] }],
    ['map.towns[1].at: "A" is already there', { towns: line(0, 0) }],
    ["for kilometres, set coordinates: km", { towns: line(0, 120), map: { coordinates: "degrees" } }],
    ['must be one of blue, red, not "green"', { towns: { A: [0, 0], B: held(9, undefined, "green") } }],
    ["add up to more than 100", { map: { theatres: [{ id: "Alps", rain: 60, snow: 41 }] } }],
    ['there is no town "Z"', { blue: [foot("Foot", "Z")] }],
    ['"A" needs an owner to have a fortress', { towns: { A: { at: [0, 0], fortress: "minor" }, B: [9, 0] } }],
    ['can feed the one at "B"', { towns: { A: held(0, "major"), B: held(201, "secondary") } }],
    ['can feed the one at "B"', { towns: { A: held(0, "major", "red"), B: held(9, "secondary") } }],
    [
      'can feed the one at "C"',
      { towns: { A: held(0, "major"), B: held(200, "secondary"), C: held(301, "secondary") } },
    ],
  ])("%s", (words, options) => {
    expect(faultOf(options)).toContain(words);
  });

  test("CAM-F9: a chain of depots at the very end of each range is accepted", () => {
    const towns = { A: held(0, "major"), B: held(200, "secondary"), C: held(300, "secondary") };
    expect(check({ towns }).map.towns.map(({ depot }) => depot)).toEqual(["major", "secondary", "secondary"]);
  });
});

describe("the chart", () => {
  test("a degree is 111 km northwards, and half as much eastwards at 60 degrees", () => {
    const towns = { A: [60, 10], B: [60, 11], C: [59.5, 10], D: [60.5, 10] };
    const { roads } = chart({ towns, roads: ["B A", "A C D"], map: { coordinates: "degrees" } });
    expect(roads.map(({ length }) => Math.round(length / 100))).toEqual([556, 556, 1112]);
  });

  test("a road has the length given, or else the straight line and its winding", () => {
    const roads = [{ towns: ["A", "B"], km: [20] }, "B C"];
    const { roads: stages } = chart({ towns: line(0, 12, 22), roads, map: { winding: 130 } });
    expect(stages.map(({ length }) => length)).toEqual([20_000, 13_000]);
  });

  test("a road's bridge is at the first river that it crosses", () => {
    const river = (name, east) => ({
      name,
      course: [
        [east, -5],
        [east, 5],
      ],
    });
    const { roads } = chart({ towns: line(0, 12, 24), map: { rivers: [river("Far", 9), river("Near", 3)] } });
    expect(roads.map(({ bridge }) => bridge)).toMatchObject([{ river: "Near", along: 3000 }, null]);
  });

  test("each hex has the last area that covers its centre", () => {
    const terrain = [box("forest", [-99, -3.5], [20.1, 3.5]), box("lake", [9.9, -1.5], [99, 99])];
    const drawn = chart({ map: { terrain } });
    const { columns, metres, columnMetres } = drawn.hexes;
    const expected = Array.from(terrainOfHexes(drawn), (_, hex) => {
      const column = hex % columns;
      const east = (column * columnMetres) / 1000 - 6;
      const north = 6 - ((Math.floor(hex / columns) + (column % 2) / 2) * metres) / 1000;
      if (east > 9.9 && north > -1.5) return "lake";
      return east < 20.1 && Math.abs(north) < 3.5 ? "forest" : "plain";
    });
    expect(Array.from(terrainOfHexes(drawn), (kind) => TERRAINS[kind])).toEqual(expected);
  });
});

test("CAM-B15: a march takes the shortest road, though it has the most stages", async () => {
  const game = await Campaign.of({
    towns: { A: [0, 0], B: [4, 3], C: [8, 3], D: [12, 0] },
    roads: [{ towns: ["A", "D"], km: [15] }, "A B C D"],
    rules: NO_WASTAGE,
  });
  game.march("Foot", "D").runUntil(() => game.formation("Foot").town === "D");
  expect(game.formation("Foot").marchedKm).toBe(5 + 4 + 5);
});
