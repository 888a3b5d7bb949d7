// Invented meeting engagements: two like brigades on ground that is the same from either side, with objectives
// between them. Ground drawn freely decides too many games before they begin.
import { type Draws, type Hex, hexesOf, itemAt } from "../../sdk/index.js";

const SIDES = ["blue", "red"] as const;
const GROUND = ["HILL", "HILL", "WOOD", "WOOD", "VILLAGE", "WATER"] as const;

/** Twice a hex's distance south of the centre, which is whole in odd columns too. */
const southing = ({ q, r }: Hex): number => 2 * r + q;

const opposite = ({ q, r }: Hex): Hex => ({ q: 0 - q, r: 0 - r });

/** Takes one of the hexes that fit out of `free`. */
function take(draws: Draws, free: Hex[], fits: (hex: Hex) => boolean): Hex {
  return itemAt(free.splice(free.indexOf(draws.pick(free.filter(fits))), 1), 0);
}

function brigade(draws: Draws): { arm: string; figures: number; quality: string }[] {
  const units = (count: number, arm: string, sizes: readonly number[]) =>
    Array.from({ length: count }, () => ({
      arm,
      figures: draws.pick(sizes),
      quality: draws.pick(["CONSCRIPT", "REGULAR", "REGULAR", "REGULAR", "VETERAN"]),
    }));
  return [
    ...units(draws.between(2, 4), "INFANTRY", [12, 16, 18]),
    ...units(draws.between(0, 2), "CAVALRY", [8, 12]),
    ...units(draws.between(0, 1), "ARTILLERY", [4, 6]),
  ];
}

export function generateScenario(draws: Draws): object {
  const board = { radius: draws.between(5, 6) };
  // The southern half, without the centre. Whatever stands here has its twin opposite.
  const free = hexesOf(board).filter((hex) => southing(hex) > 0 || (southing(hex) === 0 && hex.q > 0));
  const troops = brigade(draws).map((unit) => ({
    ...unit,
    ...take(draws, free, (hex) => southing(hex) >= 6 && southing(hex) <= 9 && Math.abs(hex.q) <= 3),
    formation: unit.arm === "ARTILLERY" ? "LIMBERED" : draws.pick(["LINE", "DIVISION_COLUMN"]),
  }));
  const [charisma, southern] = [draws.between(0, 3), draws.between(0, 1)];
  const sides = SIDES.map((id, side) => ({
    id,
    rear: side === southern ? "S" : "N",
    generals: charisma > 0 ? [{ id: `${id[0]}-general`, charisma, with: `${id[0]}1` }] : [],
    units: troops.map((unit, index) => ({
      id: `${id[0]}${index + 1}`,
      ...unit,
      ...(side !== southern && opposite(unit)),
      facing: side === southern ? "N" : "S",
    })),
  }));
  const [count, flank] = [
    draws.between(1, 3),
    take(draws, free, (hex) => southing(hex) <= 2 && Math.abs(hex.q) <= 4),
  ];
  const points = 5 * draws.between(2, 5);
  const places = [...(count === 2 ? [] : [{ q: 0, r: 0 }]), ...(count === 1 ? [] : [flank, opposite(flank)])];
  const objectives = places.map((hex, index) => ({ id: `objective-${index + 1}`, ...hex, points }));
  const terrain: Record<string, [number, number][]> = {};
  for (let left = draws.between(2, 6); left > 0; left--) {
    const [kind, hex] = [draws.pick(GROUND), take(draws, free, (one) => southing(one) <= 6)];
    terrain[kind] = [
      ...(terrain[kind] ?? []),
      ...[hex, opposite(hex)].map(({ q, r }): [number, number] => [q, r]),
    ];
  }
  return { board, turnLimit: draws.between(10, 14), terrain, objectives, sides };
}
