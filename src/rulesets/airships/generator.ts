// Invented air battles: two like squadrons that close from the ends of a table, past hills and through clouds.
import type { Draws } from "../../sdk/index.js";

const SIDES = ["blue", "red"] as const;
const TYPES = ["rigid", "semiRigid", "semiRigid", "aeroplane", "aeroplane", "interceptor"] as const;
/** Each squadron starts within this of its edge, and no hill comes near. */
const START_CM = 30;

export function generateScenario(draws: Draws): object {
  const [width, height] = [10 * draws.between(13, 17), 10 * draws.between(10, 12)];
  const types = Array.from({ length: draws.between(2, 4) }, () => draws.pick(TYPES));
  const western = draws.between(0, 1);
  const circles = (count: number, margin: number, least: number, most: number): object[] =>
    Array.from({ length: count }, () => ({
      x: draws.between(margin, width - margin),
      y: draws.between(5, height - 5),
      radius: draws.between(least, most),
    }));
  const sides = SIDES.map((id, side) => {
    const gap = draws.between(12, 18);
    const top = draws.between(20, height - 20 - gap * (types.length - 1));
    const firstLane = draws.between(0, types.length - 1);
    const heading = (side === western ? 90 : 270) + 5 * draws.between(-4, 4);
    const aircraft = types.map((type, index) => {
      const depth = draws.between(14, START_CM);
      const y = top + gap * ((firstLane + index) % types.length);
      return { id: `${id[0]}${index + 1}`, type, x: side === western ? depth : width - depth, y, heading };
    });
    return { id, aircraft };
  });
  return {
    table: { width, height },
    turnLimit: draws.between(20, 30),
    clouds: circles(draws.between(0, 5), START_CM, 5, 9),
    hills: circles(draws.between(0, 2), 2 * START_CM, 4, 9),
    sides,
  };
}
