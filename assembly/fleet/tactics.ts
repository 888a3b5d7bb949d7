// The greedy bot's eye: the most damage now, with no thought for the reply.
import { ActionSet, NO_ACTION } from "../core/action-set";
import { CM, Plane } from "../core/plane";
import { Scores } from "../core/scores";
import { ACTIVATE, DETECT, FIRE, HOLD_FIRE, PASS, TURNS } from "./actions";
import { Battle, Phase, Ships } from "./battle";
import { Bearings } from "./bearings";
import { Estimates } from "./estimates";
import { Gunnery } from "./gunnery";
import { Movement, plotted } from "./movement";
import { Arc, Setup } from "./setup";

/** In structure points: getting a group under way, a centimetre closer, and facing the nearest enemy. */
const ACTIVATION_WORTH: f32 = 0.5;
const CLOSING_WORTH: f32 = 0.01;
const FACING_WORTH: f32 = 0.05;
/** Ranks last the divisions that leave orders idle, so that a search tries the real alternatives first. */
const IDLE_ORDER_COST: f32 = 100;

/** Scores the actions outside movement one by one, and the manoeuvres all together. */
export function weighDecisions(battle: Battle, side: i32, actions: ActionSet): void {
  const needed = Estimates.detectionTarget(battle.command(side).detection);
  if (battle.phase === Phase.MOVEMENT) {
    weighManoeuvres(battle, needed);
    return;
  }
  for (let action = actions.next(FIRE); action !== NO_ACTION; action = actions.next(action + 1))
    Scores.set(action, scoreChoice(battle, side, action, needed));
}

function scoreChoice(battle: Battle, side: i32, action: i32, needed: i32): f32 {
  if (action === PASS || action === HOLD_FIRE) return -1;
  if (action >= DETECT) return scoreDivision(battle, side, action - DETECT);
  if (action < HOLD_FIRE) return scoreTarget(battle, Setup.force(1 - side).firstShip + action - FIRE, needed);
  const ships = battle.members(side, action - ACTIVATE);
  return Estimates.strike(battle, side, ships, ships, needed);
}

function scoreDivision(battle: Battle, side: i32, detection: i32): f32 {
  const groups = battle.command(side).waiting;
  const spare = Setup.force(side).orders - detection;
  const activations = min(spare / Setup.parameters.activationCost, <i32>popcnt(groups));
  const idle = spare - activations * Setup.parameters.activationCost;
  if (idle > 0) return -IDLE_ORDER_COST * <f32>idle;
  const needed = Estimates.detectionTarget(detection);
  return Estimates.bestStrikes(battle, side, groups, activations, needed, ACTIVATION_WORTH);
}

/** A lane stands for each turn before the advance. */
function weighManoeuvres(battle: Battle, needed: i32): void {
  const slot = Ships.first(battle.toMove);
  const ship = battle.ship(slot);
  const shipClass = Setup.classOf(slot);
  const speed = shipClass.hull.speed;
  const faces = Estimates.facesByBand(needed);
  const none = f32x4.splat(0);
  for (let first = 0; first < FIRE; first += TURNS * TURNS) {
    Movement.plot(ship, speed, first);
    const east = plotted.x - ship.x;
    const south = plotted.y - ship.y;
    // A quarter turn turns the step with it, exactly.
    const xs = i32x4.add(i32x4.splat(ship.x), i32x4(east, -south, -east, south));
    const ys = i32x4.add(i32x4.splat(ship.y), i32x4(south, east, -south, -east));
    let nearest = i32x4.splat(i32.MAX_VALUE);
    let closest = none;
    // The best fire at one enemy, for each heading that the ship may end on.
    let ahead = none;
    let starboard = none;
    let astern = none;
    let port = none;
    for (let left = battle.fleet(1 - battle.side); left !== 0; left &= left - 1) {
      const target = battle.ship(Ships.first(left));
      const dx = i32x4.sub(i32x4.splat(target.x), xs);
      const dy = i32x4.sub(i32x4.splat(target.y), ys);
      const distances = Plane.distances(dx, dy);
      const isNearer = i32x4.lt_s(distances, nearest);
      const isInReach = i32x4.le_s(distances, i32x4.splat(shipClass.reach));
      if (!v128.any_true(v128.or(isNearer, isInReach))) continue;
      const bearings = Bearings.of(ship.heading, dx, dy);
      closest = v128.bitselect(bearings, closest, isNearer);
      nearest = i32x4.min_s(distances, nearest);
      let fireAhead = none;
      let fireStarboard = none;
      let fireAstern = none;
      let firePort = none;
      for (let index = 0; index < shipClass.weaponCount; index++) {
        const weapon = shipClass.weapon(index);
        const successes = Estimates.successes(weapon, distances, faces);
        fireAhead = f32x4.add(fireAhead, Manoeuvres.ifCovered(successes, weapon.arc, bearings, 0));
        fireStarboard = f32x4.add(fireStarboard, Manoeuvres.ifCovered(successes, weapon.arc, bearings, 1));
        fireAstern = f32x4.add(fireAstern, Manoeuvres.ifCovered(successes, weapon.arc, bearings, 2));
        firePort = f32x4.add(firePort, Manoeuvres.ifCovered(successes, weapon.arc, bearings, 3));
      }
      ahead = f32x4.pmax(ahead, fireAhead);
      starboard = f32x4.pmax(starboard, fireStarboard);
      astern = f32x4.pmax(astern, fireAstern);
      port = f32x4.pmax(port, firePort);
    }
    const gaps = f32x4.mul(f32x4.splat(CLOSING_WORTH), f32x4.convert_i32x4_s(nearest));
    const cost = f32x4.div(gaps, f32x4.splat(<f32>CM));
    Manoeuvres.keep(first, 0, ahead, closest, cost);
    Manoeuvres.keep(first, 1, starboard, closest, cost);
    Manoeuvres.keep(first, 2, astern, closest, cost);
    Manoeuvres.keep(first, 3, port, closest, cost);
  }
}

class Manoeuvres {
  @inline static ifCovered(worth: v128, arc: Arc, bearings: v128, turns: i32): v128 {
    return v128.andnot(worth, Bearings.lack(Bearings.arcs(bearings, turns), arc));
  }

  /** Scores those that make so many quarter turns in all. */
  @inline static keep(first: i32, turns: i32, fire: v128, closest: v128, cost: v128): void {
    const facing = Manoeuvres.ifCovered(f32x4.splat(FACING_WORTH), Arc.FORE, closest, turns);
    const scores = f32x4.sub(f32x4.add(fire, facing), cost);
    Scores.set(first + turns, f32x4.extract_lane(scores, 0));
    Scores.set(first + TURNS + ((turns - 1) & 3), f32x4.extract_lane(scores, 1));
    Scores.set(first + 2 * TURNS + ((turns - 2) & 3), f32x4.extract_lane(scores, 2));
    Scores.set(first + 3 * TURNS + ((turns - 3) & 3), f32x4.extract_lane(scores, 3));
  }
}

function scoreTarget(battle: Battle, slot: i32, needed: i32): f32 {
  const target = battle.ship(slot);
  let successes: f32 = 0;
  for (let left = battle.loaded; left !== 0; left &= left - 1) {
    const shooter = Ships.first(left);
    const distance = Gunnery.distance(battle, shooter, target);
    successes += Estimates.fromPose(Setup.classOf(shooter), battle.ship(shooter), target, distance, needed);
  }
  const damage = Estimates.taken(battle, slot, successes);
  // A ship that is finished off fires no more.
  return damage + damage / <f32>target.structure;
}
