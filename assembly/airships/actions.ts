import { ActionSet } from "../core/action-set";
import { FULL_TURN } from "../core/plane";
import { Random } from "../core/random";
import { Courses, course } from "./course";
import { Gunnery } from "./gunnery";
import { Move, MoveKind } from "./moves";
import { Setup, SIDE_CAPACITY, Slots } from "./setup";
import { Phase, Sky } from "./sky";

/*
 * Numbered actions are a grid over the typed moves, for the first aircraft (and weapon) that must decide:
 *   0 open | 1 stay | 2 try to leave | 3 hold fire | 4 + the target's place in its side
 *   20 + direction / 30                                     emerge
 *   32 + 5 × quarters of the speed + end turn               an airship's flight
 *   57 + 5 × path + end turn                                an aeroplane's
 * An end turn is 0 to 4: full port, half port, none, half starboard, full starboard. Path 0 is straight, and
 * path 1 + 4 × thirds + n turns after that many thirds of the speed, by the nth of the four real turns.
 */
const OPEN = 0;
const STAY = 1;
const TRY_TO_LEAVE = 2;
const HOLD_FIRE = 3;
const FIRE = 4;
const EMERGE = FIRE + SIDE_CAPACITY;
const DIRECTIONS = 12;
export const TURNS = 5;
const NO_TURN = 2;
const QUARTERS = 4;
const THIRDS = 3;
const AIRSHIP = EMERGE + DIRECTIONS;
const AEROPLANE = AIRSHIP + (QUARTERS + 1) * TURNS;
export const ACTION_COUNT = AEROPLANE + (1 + THIRDS * (TURNS - 1)) * TURNS;

/** After this many fatal draws, the random bot lists the safe moves instead. */
const DRAWS = 6;

const trial = new Move();
const safe = ActionSet.allocate();

export class Actions {
  /** Whether the number names a move, legal or not, in this position. */
  static isMeaningful(sky: Sky, action: i32): bool {
    if (action === OPEN || sky.phase === Phase.OPENING) return action === OPEN;
    if (action < HOLD_FIRE || action >= EMERGE) return true;
    return sky.phase === Phase.FIRE && action - FIRE < <i32>popcnt(Slots.ofSide(1 - sky.side));
  }

  /** Overwrites `move`, so that playouts can use one again and again. */
  static decode(sky: Sky, slot: i32, action: i32, move: Move): Move {
    move.aircraft = action === OPEN ? 0 : slot;
    move.distance =
      move.turnAfter =
      move.turn =
      move.endTurn =
      move.direction =
      move.weapon =
      move.target =
        0;
    if (action >= AIRSHIP) {
      Actions.decodeFlight(slot, action, move);
    } else if (action >= EMERGE) {
      move.kind = MoveKind.EMERGE;
      move.direction = (action - EMERGE) * (FULL_TURN / DIRECTIONS);
    } else if (action >= HOLD_FIRE) {
      move.kind = action === HOLD_FIRE ? MoveKind.HOLD_FIRE : MoveKind.FIRE;
      move.weapon = ctz(<u32>sky.aircraft(slot).ready);
      if (action !== HOLD_FIRE) move.target = Slots.firstOfSide(1 - sky.side) + action - FIRE;
    } else {
      move.kind = action === OPEN ? MoveKind.OPEN : action === STAY ? MoveKind.STAY : MoveKind.TRY_TO_LEAVE;
    }
    return move;
  }

  /** The degrees of a turn numbered 0 to 4. */
  @inline static turnOf(slot: i32, turn: i32): i32 {
    return (Setup.sheet(slot).turn * (turn - NO_TURN)) / 2;
  }

  @inline private static decodeFlight(slot: i32, action: i32, move: Move): void {
    const sheet = Setup.sheet(slot);
    const index = action - (action < AEROPLANE ? AIRSHIP : AEROPLANE);
    const path = index / TURNS;
    move.kind = MoveKind.FLY;
    move.endTurn = Actions.turnOf(slot, index % TURNS);
    move.distance = action < AEROPLANE ? (sheet.speed * path) / QUARTERS : sheet.speed;
    if (action < AEROPLANE || path === 0) return;
    const turn = (path - 1) % (TURNS - 1);
    move.turnAfter = (sheet.speed * ((path - 1) / (TURNS - 1))) / THIRDS;
    move.turn = Actions.turnOf(slot, turn + i32(turn >= NO_TURN));
  }

  /** Outside the fire phase, an aircraft's legal actions are a run of numbers, from this one. */
  @inline private static firstOfRun(sky: Sky, slot: i32): i32 {
    if (Slots.holds(sky.held, slot)) return sky.aircraft(slot).exitRoll === 0 ? STAY : EMERGE;
    return Setup.isAirship(slot) ? AIRSHIP : AEROPLANE;
  }

  @inline private static endOfRun(first: i32): i32 {
    if (first === STAY) return TRY_TO_LEAVE + 1;
    return first === EMERGE ? AIRSHIP : first === AIRSHIP ? AEROPLANE : ACTION_COUNT;
  }

  /** Bit n stands for action HOLD_FIRE + n. */
  @inline private static shots(sky: Sky, slot: i32): u32 {
    const targets = Gunnery.targets(sky, slot, ctz(<u32>sky.aircraft(slot).ready));
    return ((targets >> Slots.firstOfSide(1 - sky.side)) << 1) | 1;
  }

  static addLegal(sky: Sky, slot: i32, actions: ActionSet): void {
    if (sky.phase === Phase.OPENING) {
      actions.add(OPEN);
    } else if (sky.phase === Phase.FIRE) {
      actions.addAll(HOLD_FIRE, Actions.shots(sky, slot));
    } else {
      const first = Actions.firstOfRun(sky, slot);
      // An aeroplane's run is one longer than a word.
      actions.add(first);
      actions.addAll(first + 1, u64.MAX_VALUE >> (65 - Actions.endOfRun(first) + first));
    }
  }

  @inline private static isFatal(sky: Sky, slot: i32, action: i32): bool {
    Courses.plot(sky, Actions.decode(sky, slot, action, trial));
    return course.isFatal;
  }

  static pickAtRandom(sky: Sky, random: Random): i32 {
    if (sky.phase === Phase.OPENING) return OPEN;
    const slot = sky.next;
    if (sky.phase === Phase.FIRE) {
      let shots = Actions.shots(sky, slot);
      for (let rank = random.below(popcnt(shots)); rank > 0; rank--) shots &= shots - 1;
      return HOLD_FIRE + ctz(shots);
    }
    const first = Actions.firstOfRun(sky, slot);
    const end = Actions.endOfRun(first);
    const aircraft = sky.aircraft(slot);
    const isSafe =
      first === STAY ||
      (first !== EMERGE && Courses.isClearFor(slot, aircraft.x, aircraft.y, Setup.sheet(slot).speed));
    for (let draw = 0; draw < DRAWS; draw++) {
      const action = first + random.below(end - first);
      if (isSafe || !Actions.isFatal(sky, slot, action)) return action;
    }
    safe.clear();
    for (let action = first; action < end; action++)
      if (!Actions.isFatal(sky, slot, action)) safe.add(action);
    return safe.count() > 0 ? safe.pick(random) : first + random.below(end - first);
  }
}
