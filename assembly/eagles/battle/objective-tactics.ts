// What the bots think of objectives. Nothing here is a rule, and all of it comes to 0 where there are none.
import { Hex } from "../../core/hex";
import { Field, Pieces, Status } from "./field";
import { Objectives } from "./objectives";
import { Arm, NOBODY, Setup } from "./setup";

/** For each hex. It is twice the pull of the nearest enemy, and so prevails. */
const PULL: f32 = 1;
/** About what a volley scores, so that a unit beside an empty objective steps in before it fires. */
const OCCUPATION: f32 = 3;
/** A line cannot step backwards, so facing an objective must outweigh facing the enemy. */
const HEADING: f32 = 0.5;
/** How far a defender strays from its side's objectives, in hexes. */
const TETHER = 2;

/** The side that holds more can wait for the turn limit, and its enemy cannot. */
export function isDefending(field: Field, side: i32): bool {
  return Objectives.pointsHeld(field, side) > Objectives.pointsHeld(field, 1 - side);
}

/** Whoever stands on an objective, friend or enemy; or else the side's nearest foot or horse. */
function keeper(field: Field, index: i32, side: i32): i32 {
  const garrison = Objectives.garrison(field, index);
  if (garrison !== NOBODY) return garrison;
  let fit: u64 = 0;
  for (let left = field.standing & Pieces.ofSide(side); left !== 0; left &= left - 1) {
    const slot = <i32>ctz(left);
    if (field.piece(slot).status !== Status.ROUTED && Setup.profile(slot).arm !== Arm.ARTILLERY)
      fit |= Pieces.of(slot);
  }
  return field.nearest(Setup.objective(index).q, Setup.objective(index).r, fit);
}

function scoreApproach(dq: i32, dr: i32, facing: i32): f32 {
  const distance = <f32>Hex.distance(dq, dr);
  return distance === 0
    ? OCCUPATION
    : (HEADING * <f32>Hex.ahead(facing, dq, dr)) / distance - PULL * distance;
}

/**
 * One unit makes for each objective, and the other defenders stay near. The other attackers seek the enemy as
 * usual: drawn to one hex, they crowd each other and lose.
 */
export function scoreGround(field: Field, slot: i32, q: i32, r: i32, facing: i32): f32 {
  if (Setup.roster.objectives === 0) return 0;
  const side = slot & 1;
  const defends = isDefending(field, side);
  let approach = -f32.MAX_VALUE;
  let toHeld = i32.MAX_VALUE;
  for (let index = 0; index < Setup.roster.objectives; index++) {
    const dq = Setup.objective(index).q - q;
    const dr = Setup.objective(index).r - r;
    const isHeld = field.holder(index) === side;
    if (isHeld) toHeld = min(toHeld, Hex.distance(dq, dr));
    if ((defends || !isHeld) && keeper(field, index, side) === slot)
      approach = max(approach, scoreApproach(dq, dr, facing));
  }
  if (approach > -f32.MAX_VALUE) return approach;
  return defends ? -PULL * <f32>max(0, toHeld - TETHER) : 0;
}

/**
 * The points that a side would hold if the round ended now, since a search may stop short of its end. They count
 * only at the turn limit, and so weigh more as it nears.
 */
export function expectedPoints(field: Field, side: i32): f32 {
  let points = 0;
  for (let index = 0; index < Setup.roster.objectives; index++) {
    const unit = Objectives.garrison(field, index);
    if ((unit === NOBODY ? field.holder(index) : unit & 1) === side) points += Setup.objective(index).points;
  }
  return (<f32>points * <f32>field.round) / <f32>Setup.house.turnLimit;
}
