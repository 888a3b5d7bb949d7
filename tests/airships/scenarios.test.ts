import { expect, test } from "vitest";
import { openTable } from "../../src/catalogue/open-table.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { tallyGames } from "../../src/simulation/runs/play.js";
import { summarise } from "../../src/simulation/runs/summary.js";
import { checkedTable, recordedGame } from "../support/tables.js";
import { Battle, scenario, TYPES } from "./sky.js";

const BUNDLED = ["airships/patrol", "airships/squadrons", "airships/giants", "airships/cloudbank"];

function run(table, bots, games) {
  const settings = { seed: "tests", bots };
  const summary = summarise(table, tallyGames(table.machine, planRun(table, settings), 0, games), settings);
  return { ...summary, score: (summary.sides[0].wins + summary.draws / 2) / games };
}

test("AIR-14 a scenario changes a catalogue type, derives another and adds a weapon", async () => {
  const battle = await Battle.before({
    catalogue: true,
    weapons: { gun: { range: 9, rate: 1, impact: 1 }, maxim: { range: 5 } },
    types: { rigid: { speed: 3 }, gunboat: { like: "semiRigid", mounts: [{ id: "top", weapon: "gun" }] } },
    blue: [
      ["rigid", 20, 20],
      ["gunboat", 40, 40],
    ],
  });
  expect(battle.aircraft("b1").sheet).toMatchObject({ class: "rigid", speed: 3 });
  expect(battle.aircraft("b1").weapons.find(({ weapon }) => weapon === "maxim").range).toBe(5);
  expect(battle.aircraft("b2").sheet).toMatchObject({
    class: "semiRigid",
    mounts: [{ id: "top", range: 9 }],
  });
});

test.each([
  [{ blue: [["rigid", 5, 5]] }, 'type: must be one of ship, gunship, plane, not "rigid"'],
  [{ blue: [["ship", 101, 5]] }, "off the 100 by 100 cm table"],
  [{ hills: [{ x: 8, y: 9, radius: 3 }] }, "its base touches hill 1"],
  [{ clouds: [{ x: 8, y: 200, radius: 3 }] }, "clouds[0]: x and y put it at (8, 200)"],
  [{ types: { odd: { class: "rigid" } } }, "types.odd.speed: is missing"],
  [{ types: { odd: { like: "ship" } } }, "types.odd.like"],
  [{ types: { odd: { ...TYPES.ship, sections: [13] } } }, "types.odd.sections[0]"],
  [
    { types: { odd: { ...TYPES.ship, mounts: [{ id: "a", weapon: "ray" }] } } },
    'weapon: must be one of gun, not "ray"',
  ],
  [
    { types: { odd: { ...TYPES.ship, mounts: [{ id: "a", weapon: "gun", section: 4 }] } } },
    "must be at most 3",
  ],
  [
    { types: { odd: { ...TYPES.ship, mounts: [...TYPES.gunship.mounts, ...TYPES.gunship.mounts] } } },
    "used twice",
  ],
  [{ rules: { gravity: 1 } }, "gravity"],
])("the scenario fault in %j is named", async (fault, message) => {
  await expect(checkedTable(scenario({ blue: [["ship", 5, 5]], ...fault }))).rejects.toThrow(message);
});

test("the largest forces, sheets and table play out with assertions on", async () => {
  const mounts = Array.from({ length: 6 }, (_, index) => ({
    id: `m${index}`,
    weapon: "gun",
    section: index + 1,
  }));
  const giant = {
    class: "aeroplane",
    speed: 100,
    turn: 180,
    baseRadius: 10,
    sections: Array(6).fill(12),
    points: 10_000,
    mounts,
  };
  const line = (make) => Array.from({ length: 16 }, (_, index) => make(30 + 60 * index));
  const table = await checkedTable(
    scenario({
      table: { width: 1000, height: 1000 },
      weapons: { gun: { range: 100, rate: 8, impact: 6 } },
      types: { giant },
      blue: line((x) => ["giant", x, 400, 180]),
      red: line((x) => ["giant", x, 600, 0]),
      clouds: line((x) => ({ x, y: x, radius: 50 })),
      hills: line((x) => ({ x, y: 990, radius: 50 })),
      rules: {
        speedPercent: 200,
        rangePercent: 200,
        extraDice: 2,
        exitStep: 10,
        exitEndsMove: false,
        ramInPassing: true,
      },
    }),
  );
  expect(run(table, ["random", "greedy"], 10).decisions).toBeGreaterThan(10 * 32);
  const last = recordedGame(table, 0, ["greedy", "greedy"]).at(-1);
  expect(table.result(last.position)).not.toBeNull();
});

test.each(["clouds", "hills"])("greedy airships go round the %s between them, and fight", async (key) => {
  const table = await checkedTable(
    scenario({
      blue: [["gunship", 25, 50, 90]],
      red: [["gunship", 75, 44, 270]],
      [key]: [{ x: 50, y: 50, radius: 14 }],
      rules: { calmFaces: 6 },
    }),
  );
  expect(run(table, ["greedy", "greedy"], 10).endings).toEqual([{ ending: "COMBAT", games: 10 }]);
});

test.each(BUNDLED)("%s is even between greedy bots, and decided by combat", async (id) => {
  const { score, endings, games } = run(await openTable({ scenario: id }), ["greedy", "greedy"], 400);
  expect(Math.abs(score - 0.5)).toBeLessThan(0.1);
  expect(endings.find(({ ending }) => ending === "COMBAT").games).toBeGreaterThan(0.8 * games);
});

test.each(BUNDLED)("in %s, greedy scores 0.85 against random from either side", async (id) => {
  const table = await openTable({ scenario: id });
  expect(run(table, ["greedy", "random"], 100).score).toBeGreaterThan(0.85);
  expect(run(table, ["random", "greedy"], 100).score).toBeLessThan(0.15);
});
