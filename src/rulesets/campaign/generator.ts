// Invented campaigns: two countries on a rough grid of towns, with neutral ground between.
import type { Draws } from "../../sdk/index.js";

const SIDES = [
  { id: "west", nation: "french" },
  { id: "east", nation: "austrian" },
] as const;

interface Town {
  id: string;
  at: [number, number];
  owner?: string;
  points?: number;
  fortress?: string;
  depot?: string;
}

export function generateScenario(draws: Draws): object {
  const between = draws.between.bind(draws);
  const [depth, rows, km] = [between(3, 4), between(3, 4), between(13, 19)];
  const columns = 2 * depth + 1;
  const nameOf = (column: number, row: number): string => `${String.fromCharCode(65 + column)}${row + 1}`;
  /** `rank` counts columns from the side's own edge. */
  const townOf = (side: number, rank: number, row: number): string =>
    nameOf(side === 0 ? rank : columns - 1 - rank, row);

  const towns = new Map<string, Town>();
  const roads: { towns: string[] }[] = [];
  for (let column = 0; column < columns; column++) {
    // One road across each column is certain, and every row is a road, so all the towns are linked.
    const certain = between(1, rows - 1);
    for (let row = 0; row < rows; row++) {
      const id = nameOf(column, row);
      const at: Town["at"] = [column * km + between(-3, 3), row * km + between(-3, 3)];
      const owner = column === depth ? {} : { owner: SIDES[column < depth ? 0 : 1].id };
      towns.set(id, { id, at, ...owner, ...(column === depth && { points: between(1, 4) }) });
      if (column > 0) roads.push({ towns: [nameOf(column - 1, row), id] });
      if (row > 0 && (row === certain || column % (columns - 1) === 0 || draws.chance(0.6)))
        roads.push({ towns: [nameOf(column, row - 1), id] });
    }
  }

  // Both countries have the same holdings, each in places of its own.
  const holdings: [rank: number, Partial<Town>][] = [
    [1, { points: between(2, 4) }],
    [depth - 1, { points: between(1, 3) }],
    [depth - 2, { points: between(1, 3) }],
    [depth - 1, { points: between(1, 3), fortress: "minor" }],
    [
      depth - 1,
      { points: between(4, 8), fortress: draws.chance(0.7) ? "medium" : "major", depot: "secondary" },
    ],
    [0, { points: between(4, 8), depot: "major", ...(draws.chance(0.3) && { fortress: "medium" }) }],
  ];
  const divisions = between(4, 7);
  const sides = SIDES.map(({ id, nation }, side) => {
    const firstRow = between(0, rows - 1);
    for (const [index, [rank, holding]] of holdings.entries())
      Object.assign(towns.get(townOf(side, rank, (firstRow + index) % rows)) ?? {}, holding);
    const formations = Array.from({ length: divisions + 1 }, (_, index) => ({
      id: `${id} ${index + 1}`,
      town: townOf(side, between(0, depth - 1), between(0, rows - 1)),
      ...(index === 1
        ? { cavalry: 100 * between(12, 20) }
        : { infantry: 500 * between(10, 16), cavalry: 100 * between(3, 10), park: index === 0 }),
    }));
    const split = draws.chance(0.5) ? formations.length : Math.ceil(formations.length / 2);
    const commanders = [
      { id: `${id} army`, rank: "army", formations: formations.slice(0, split) },
      { id: `${id} corps`, formations: formations.slice(split) },
    ];
    return { id, nation, commanders: commanders.filter(({ formations }) => formations.length > 0) };
  });

  const river = (name: string, column: number) => ({
    name,
    course: Array.from({ length: rows + 2 }, (_, row) => [column * km + between(-2, 2), (row - 1) * km]),
  });
  return {
    start: "1799-06-03T04:00",
    days: between(12, 18),
    victory: { majorBattle: 10, thousandLosses: 1 },
    map: {
      coordinates: "km",
      theatres: [{ id: "March", rain: 20, storm: 5 }],
      towns: [...towns.values()],
      roads,
      rivers: [river("West river", depth - 0.5), river("East river", depth + 0.5)],
    },
    sides,
  };
}
