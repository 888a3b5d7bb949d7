import { describe, expect, test } from "vitest";
import { resolveScenario } from "../../src/catalogue/scenarios.js";
import { chartOf } from "../../src/rulesets/campaign/chart.js";
import { terrainOfHexes } from "../../src/rulesets/campaign/hexes.js";
import { TERRAINS } from "../../src/rulesets/campaign/scenario/map.js";
import { checkedTable } from "../support/tables.js";
import { Campaign } from "./support.js";

const [adige, theatre] = ["adige", "1799"].map(
  (id) => resolveScenario({ scenario: `campaign/${id}` }).scenario,
);
const townOf = ({ map }, name) => map.towns.find(({ id }) => id === name);
const commanders = theatre.sides.flatMap((side) => side.commanders);

describe("campaign/1799", () => {
  const chart = chartOf(theatre.map);

  test("has the whole theatre, and three nations' armies", () => {
    const nations = theatre.sides.flatMap((side) =>
      side.commanders.flatMap(({ formations }) => formations.map(({ nation }) => nation ?? side.nation)),
    );
    expect(theatre.map.towns.filter(({ pass, village }) => !pass && !village).length).toBeGreaterThan(100);
    expect(nations.length).toBeGreaterThanOrEqual(40);
    expect(new Set(nations)).toEqual(new Set(["french", "austrian", "russian"]));
    expect(commanders.length).toBeGreaterThanOrEqual(6);
  });

  test("CAM-F19, CAM-H8: all Switzerland and most of Italy are hostile to the French, and each has its weather", () => {
    const hostileShare = (id) => {
      const towns = theatre.map.towns.filter((town) => (town.theatre ?? "Italy") === id);
      return towns.filter(({ hostileTo }) => hostileTo === "french").length / towns.length;
    };
    expect(theatre.map.theatres.map(({ id }) => id)).toEqual(["Italy", "Switzerland"]);
    expect(hostileShare("Switzerland")).toBe(1);
    expect(hostileShare("Italy")).toBeGreaterThan(0.5);
  });

  test("distances on the chart are within 3.5% of those on the globe", () => {
    const radians = (degrees) => (degrees * Math.PI) / 180;
    const errors = chart.roads.map(({ from, to }) => {
      const [[a, b], [c, d]] = [from.at.map(radians), to.at.map(radians)];
      const arc = Math.acos(Math.sin(a) * Math.sin(c) + Math.cos(a) * Math.cos(c) * Math.cos(b - d));
      return Math.abs(Math.hypot(from.x - to.x, from.y - to.y) / (6_371_000 * arc) - 1);
    });
    expect(Math.max(...errors)).toBeLessThan(0.035);
  });

  test.each([
    ["Lodi", "Crema", "Adda"],
    ["Cassano", "Palazzolo", "Adda"],
    ["Novara", "Magenta", "Ticino"],
    ["Lodi", "Piacenza", "Po"],
    ["Ferrara", "Rovigo", "Po"],
    ["Stradella", "Piacenza", "Trebbia"],
    ["Alessandria", "Tortona", "Bormida"],
    ["Montichiari", "Valeggio", "Mincio"],
    ["Legnago", "Este", "Adige"],
    ["Andelfingen", "Schaffhausen", "Rhine"],
    ["Rheineck", "Bregenz", "Rhine"],
    ["Milan", "Lodi", undefined],
  ])("the road from %s to %s crosses the %s", (start, end, river) => {
    const road = chart.roads.find(({ from, to }) => from.id === start && to.id === end);
    expect(road.bridge?.river).toBe(river);
  });

  test("every formation starts in a town of its side, on ground where it can deploy", () => {
    const hexes = terrainOfHexes(chart);
    const { columns, metres, columnMetres } = chart.hexes;
    for (const side of theatre.sides) {
      for (const { town } of side.commanders.flatMap(({ formations }) => formations)) {
        const { x, y, owner } = chart.towns.find(({ id }) => id === town);
        const column = Math.round(x / columnMetres);
        const terrain = TERRAINS[hexes[Math.round(y / metres - (column % 2) / 2) * columns + column]];
        expect([town, owner, terrain]).toEqual([town, side.id, expect.stringMatching(/plain|broken|marsh/)]);
      }
    }
  });
});

test("the two maps agree on the towns that they share", () => {
  const shared = adige.map.towns.filter(({ id }) => townOf(theatre, id));
  expect(shared.length).toBeGreaterThan(10);
  for (const { id, at, fortress } of shared) {
    const other = townOf(theatre, id);
    expect([id, at, fortress]).toEqual([id, other.at, other.fortress]);
  }
});

test.each([adige, theatre])(
  "in $name, each side has a major depot, a fortress, a park and engineers",
  ({ map, sides }) => {
    for (const side of sides) {
      const towns = map.towns.filter(({ owner }) => owner === side.id);
      const formations = side.commanders.flatMap(({ formations }) => formations);
      expect({
        depot: towns.some(({ depot }) => depot === "major"),
        fortress: towns.some(({ fortress }) => fortress),
        park: formations.some(({ park }) => park),
        engineers: formations.some(({ engineers }) => engineers),
      }).toEqual({ depot: true, fortress: true, park: true, engineers: true });
    }
  },
);

test.each(["campaign/adige", "campaign/1799"])(
  "CAM-F2: every formation of %s starts in supply",
  async (id) => {
    const { truth } = new Campaign(await checkedTable(id)).run(2);
    expect(truth.formations.filter(({ supply }) => supply !== "SUPPLIED").map(({ id }) => id)).toEqual([]);
  },
);
