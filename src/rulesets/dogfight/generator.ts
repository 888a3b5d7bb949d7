// Invented dogfights: two like flights that meet from any quarter, or bombers that make for a target.
import { type Draws, HEX_DIRECTIONS, type Hex, itemAt } from "../../sdk/index.js";

const SIDES = ["blue", "red"] as const;
const FIGHTERS = ["fighter", "fighter", "interceptor", "heavy"] as const;
const ACROSS = 3;

/** A hex turned clockwise about the centre, by sixths of a circle. */
function turned({ q, r }: Hex, sixths: number): Hex {
  return sixths === 0 ? { q, r } : turned({ q: 0 - r, r: q + r }, sixths - 1);
}

/** The hex `depth` from the centre towards `quarter`, and `file` along the front from there. */
function placeOf(quarter: number, depth: number, file: number): Hex {
  return turned({ q: file, r: -depth - Math.floor(file / 2) }, quarter);
}

/** A side's aircraft, in a loose line that faces about the centre. */
function flight(draws: Draws, side: number, types: readonly string[], quarter: number, depth: number) {
  const gap = types.length > 3 ? 1 : draws.between(1, 2);
  const firstFile = draws.between(-1, 1) - Math.floor((gap * (types.length - 1)) / 2);
  const course = quarter + ACROSS + draws.pick([-1, 0, 0, 0, 1]);
  const height = draws.between(2, 4);
  return types.map((type, index) => ({
    id: `${itemAt(SIDES, side)[0]}${index + 1}`,
    type,
    ...placeOf(quarter, depth + draws.between(0, 1), firstFile + gap * index),
    facing: itemAt(HEX_DIRECTIONS, course % 6),
    speed: draws.between(2, type === "bomber" ? 3 : 4),
    altitude: height + draws.between(-1, 1),
  }));
}

function encounter(draws: Draws, radius: number): object[] {
  const types = Array.from({ length: draws.pick([1, 2, 2, 3, 3, 4]) }, () => draws.pick(FIGHTERS));
  const quarter = draws.between(0, 5);
  const quarters = [quarter, (quarter + ACROSS + draws.pick([-1, 0, 0, 1])) % 6];
  return SIDES.map((id, side) => ({
    id,
    aircraft: flight(draws, side, types, itemAt(quarters, side), draws.between(4, radius - 4)),
  }));
}

function raid(draws: Draws, radius: number): object[] {
  const [raider, quarter, bombers] = [draws.between(0, 1), draws.between(0, 5), draws.between(1, 2)];
  const escorts = Array.from({ length: draws.between(1, 2) }, () => draws.pick(FIGHTERS));
  const far = (quarter + ACROSS) % 6;
  const raiders = flight(draws, raider, [...Array(bombers).fill("bomber"), ...escorts], quarter, radius - 4);
  const aircraft = raiders.slice(0, bombers).map(({ id }) => id);
  const zone = { ...placeOf(far, draws.between(3, radius - 4), draws.between(-2, 2)), radius: 2 };
  const defenders = flight(draws, 1 - raider, [...escorts, "fighter"], far, radius - 4);
  return SIDES.map((id, side) =>
    side === raider
      ? { id, aircraft: raiders, objectives: [{ kind: "reach", aircraft, count: 1, zone }] }
      : { id, aircraft: defenders, objectives: [{ kind: "destroy", aircraft, count: 1 }] },
  );
}

export function generateScenario(draws: Draws): object {
  const radius = draws.between(9, 12);
  const span = (): number => 2 * radius + draws.between(1, 3);
  return {
    board: draws.chance(0.7) ? { radius } : { width: span(), height: span() },
    turnLimit: draws.between(15, 25),
    types: {
      bomber: { maxSpeed: 3, ceiling: 5, range: 2, shots: 1, defenceBonus: 1, points: 2 },
      interceptor: { fighter: true, maxSpeed: 7, range: draws.between(3, 4), fireBonus: draws.between(0, 1) },
      heavy: { maxSpeed: 5, range: draws.between(4, 5), defenceBonus: draws.between(0, 1) },
    },
    sides: draws.chance(0.15) ? raid(draws, radius) : encounter(draws, radius),
  };
}
