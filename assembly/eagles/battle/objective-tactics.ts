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

/** For the unit last given to `noteObjectives`: a bit for each objective that it makes for, and each that it stays near. */
let sought = 0;
let guarded = 0;

/**
 * One unit makes for each objective, and the other defenders stay near. The other attackers seek the enemy as
 * usual: drawn to one hex, they crowd each other and lose.
 */
export function noteObjectives(field: Field, slot: i32): void {
  sought = guarded = 0;
  if (Setup.roster.objectives === 0) return;
  const side = slot & 1;
  const defends = isDefending(field, side);
  for (let index = 0; index < Setup.roster.objectives; index++) {
    const isHeld = field.holder(index) === side;
    if (isHeld && defends) guarded |= 1 << index;
    if ((defends || !isHeld) && keeper(field, index, side) === slot) sought |= 1 << index;
  }
}

/** After `noteObjectives`. */
export function scoreGround(q: i32, r: i32, facing: i32): f32 {
  if ((sought | guarded) === 0) return 0;
  let approach = -f32.MAX_VALUE;
  for (let left = sought; left !== 0; left &= left - 1) {
    const objective = Setup.objective(ctz(left));
    approach = max(approach, scoreApproach(objective.q - q, objective.r - r, facing));
  }
  if (sought !== 0) return approach;
  let toHeld = i32.MAX_VALUE;
  for (let left = guarded; left !== 0; left &= left - 1)
    toHeld = min(toHeld, Hex.distance(Setup.objective(ctz(left)).q - q, Setup.objective(ctz(left)).r - r));
  return -PULL * <f32>max(0, toHeld - TETHER);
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
