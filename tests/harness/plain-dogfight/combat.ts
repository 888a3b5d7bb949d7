import { cosineOffNose, distance } from "./hexes.js";
import { type Aircraft, type RollDie, type Setup, type State, typeOf } from "./model.js";

/** MBA-31: the cosine of each arc's half angle, less a hair so that its edges count. */
const ARC_COSINES = { cone60: Math.sqrt(3) / 2 - 1e-9, cone120: 0.5 - 1e-9, line: 1 - 1e-9 };

/** MBA-30, MBA-31 */
export function isTarget(setup: Setup, shooter: Aircraft, other: Aircraft): boolean {
  if (other.side === shooter.side || other.status !== "flying") return false;
  const { range, firingArc } = typeOf(setup, shooter);
  const hexes = distance(shooter, other);
  return (
    hexes > 0 && hexes <= range && cosineOffNose(shooter, shooter.facing, other) >= ARC_COSINES[firingArc]
  );
}

/** MBA-33 */
export function firingDistance(setup: Setup, shooter: Aircraft, target: Aircraft): number {
  const hexes = distance(shooter, target) - (setup.rules.countTargetHex ? 0 : 1);
  return hexes + Math.abs(shooter.altitude - target.altitude);
}

/** MBA-34 to MBA-38 */
export function shotResult(
  setup: Setup,
  shooter: Aircraft,
  target: Aircraft,
  die: number,
): "missed" | "damaged" | "destroyed" {
  if (die === 6) return "destroyed";
  const range = firingDistance(setup, shooter, target);
  const margin = setup.rules.hitTest === "corrected" ? die - range : range - die;
  if (margin + typeOf(setup, shooter).fireBonus - typeOf(setup, target).defenceBonus <= 0) return "missed";
  return target.damaged ? "destroyed" : "damaged";
}

/** MBA-32 */
export function fire(setup: Setup, state: State, roll: RollDie): void {
  for (const shooter of state.aircraft) {
    if (shooter.side !== state.activeSide || shooter.status !== "flying") continue;
    let shotsLeft = typeOf(setup, shooter).shots;
    for (const target of state.aircraft) {
      if (shotsLeft === 0) break;
      if (!isTarget(setup, shooter, target)) continue;
      shotsLeft--;
      const result = shotResult(setup, shooter, target, roll());
      if (result === "damaged") target.damaged = true;
      if (result === "destroyed") target.status = "destroyed";
    }
  }
}

export function sharesAirspace(one: Aircraft, other: Aircraft): boolean {
  return (
    one.q === other.q &&
    one.r === other.r &&
    one.altitude === other.altitude &&
    one.index !== other.index &&
    other.status === "flying"
  );
}

/** MBA-27 to MBA-29 for one mover. When a whole side tests, two of its aircraft test together only once. */
export function testCollisions(setup: Setup, state: State, mover: Aircraft, roll: RollDie): void {
  const isWholeSide = setup.rules.collisionTiming === "afterSide";
  for (const other of state.aircraft) {
    if (mover.status !== "flying") return;
    if (!sharesAirspace(mover, other)) continue;
    if (isWholeSide && other.side === mover.side && other.index < mover.index) continue;
    if (roll() + roll() >= 7) {
      mover.status = "destroyed";
      other.status = "destroyed";
    }
    if (!setup.rules.everyPairTests) return;
  }
}
