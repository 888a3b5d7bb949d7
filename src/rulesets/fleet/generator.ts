// Invented fleet actions: two fleets of equal cost, bought from one list of classes, on facing edges of a table.
import { type Draws, itemAt } from "../../sdk/index.js";

const SIDES = ["blue", "red"] as const;
const MAX_SHIPS = 6;
const MAX_GROUPS = 4;

/** What a ship is worth in a fight, as games between bots found it. */
const COSTS = { corvette: 2, frigate: 3, destroyer: 5, cruiser: 6 } as const;
type ClassId = keyof typeof COSTS;

function classes(draws: Draws): Record<ClassId, object> {
  const about = (value: number, spread: number): number => value + draws.between(-spread, spread);
  const hull = (shield: number, armor: number, speed: number, rotations: number, structure: number) => ({
    shield,
    armor,
    speed: about(speed, 2),
    rotations,
    structure: about(structure, 1),
  });
  const weapon = (kind: string, aim: number, power: number, range: number, arcs: readonly string[]) => ({
    kind,
    aim,
    power,
    range: about(range, 3),
    delta: about(Math.floor(range / 3), 1),
    arc: draws.pick(arcs),
  });
  const either = (): string => draws.pick(["laser", "laser", "torpedo"]);
  const [narrow, wide] = [
    ["fore", "fore", "foreAndBroadside"],
    ["fore", "foreAndBroadside", "all"],
  ];
  return {
    corvette: { ...hull(1, 1, 20, 2, 7), weapons: [weapon("torpedo", 2, 5, 18, narrow)] },
    frigate: { ...hull(2, 1, 16, 2, 10), weapons: [weapon(either(), 2, 6, 24, narrow)] },
    destroyer: { ...hull(3, 2, 12, 1, 14), weapons: [weapon(either(), 4, 4, 27, wide)] },
    cruiser: {
      ...hull(3, 2, 10, 1, 18),
      weapons: [weapon("laser", 3, 4, 28, wide), weapon("torpedo", 2, 4, 21, narrow)],
    },
  };
}

/** Two ships or more, which cost exactly the budget. */
function buy(draws: Draws, budget: number): ClassId[] {
  for (;;) {
    const ships = Array.from({ length: draws.between(2, MAX_SHIPS) }, () =>
      draws.pick(Object.keys(COSTS) as ClassId[]),
    );
    if (ships.reduce((cost, ship) => cost + COSTS[ship], 0) === budget)
      return ships.sort((a, b) => COSTS[a] - COSTS[b]);
  }
}

export function generateScenario(draws: Draws): object {
  const [length, breadth] = [10 * draws.between(11, 15), 10 * draws.between(8, 11)];
  const [isNorthSouth, firstEdge] = [draws.chance(0.5), draws.between(0, 1)];
  const [budget, groupsWanted] = [draws.between(8, 18), draws.between(2, MAX_GROUPS)];
  const sides = SIDES.map((id, side) => {
    const ships = buy(draws, budget);
    const count = Math.min(groupsWanted, ships.length);
    const isFar = side !== firstEdge;
    const heading = (isNorthSouth ? 180 : 90) + (isFar ? 180 : 0);
    const lane = Math.floor((breadth - 30) / count);
    const firstLane = draws.between(0, count - 1);
    const groups = Array.from({ length: count }, (_, group) => {
      const [from, to] = [group, group + 1].map((bound) => Math.ceil((bound * ships.length) / count));
      const depth = length / 2 - draws.between(30, 44);
      const across = 10 + lane * ((firstLane + group) % count) + draws.between(0, lane - 8);
      return {
        id: `${id}-${group + 1}`,
        ships: ships.slice(from, to).map((shipClass, index) => {
          const place = [(isFar ? length - depth : depth) + draws.between(-2, 2), across + 6 * index];
          return {
            id: `${id[0]}${(from ?? 0) + index + 1}`,
            class: shipClass,
            x: itemAt(place, isNorthSouth ? 1 : 0),
            y: itemAt(place, isNorthSouth ? 0 : 1),
            heading: heading % 360,
          };
        }),
      };
    });
    return { id, groups };
  });
  return {
    table: isNorthSouth ? { width: breadth, height: length } : { width: length, height: breadth },
    turnLimit: draws.between(6, 10),
    rules: { ordersPerRound: draws.pick([13, 13, 16]), morale: draws.chance(0.25) },
    classes: classes(draws),
    sides,
  };
}
