import { ActionSet } from "../core/action-set";
import { Flat } from "../core/flat";
import { Random } from "../core/random";
import { ACTION_COUNT, Action, Mode, PATHS } from "./actions";
import { Displacement } from "./displacement";
import { Fate, Loss } from "./fate";
import { Altitude, chosenSpeedChange, Manoeuvre, stepsOf } from "./manoeuvres";
import { AircraftType, MOVE_LIST_BYTES, Setup } from "./setup";
import { Aircraft } from "./sky";

const MAY_CLIMB = 1;
const MAY_DIVE = 2;
const HEADROOMS = 4;
const SURVIVABLE_BYTES = 128;
const PATH_SETS = HEADROOMS * SURVIVABLE_BYTES;
/** Past this many draws that leave the board, listing the moves is quicker. */
const MAX_DRAWS = 6;

/*
 * The moves of one type at one speed:
 *   for each headroom: a count, then the actions that are not fatal in open sky | for each mode: its legal paths
 */
@unmanaged
@final
class MoveList {
  @inline static of(type: AircraftType, speed: i32): MoveList {
    assert(PATH_SETS + Mode.COUNT * 4 <= MOVE_LIST_BYTES);
    return changetype<MoveList>(Setup.moveListAddress(type, speed));
  }

  @inline private entries(headroom: i32): usize {
    return changetype<usize>(this) + headroom * SURVIVABLE_BYTES;
  }

  @inline survivableCount(headroom: i32): i32 {
    return Flat.get<u8>(this.entries(headroom), 0, SURVIVABLE_BYTES);
  }

  @inline survivable(headroom: i32, index: i32): i32 {
    return Flat.get<u8>(this.entries(headroom), index + 1, SURVIVABLE_BYTES);
  }

  addSurvivable(headroom: i32, action: i32): void {
    const count = this.survivableCount(headroom) + 1;
    Flat.set<u8>(this.entries(headroom), 0, SURVIVABLE_BYTES, <u8>count);
    Flat.set<u8>(this.entries(headroom), count, SURVIVABLE_BYTES, <u8>action);
  }

  @inline paths(mode: i32): u32 {
    return Flat.get<u32>(changetype<usize>(this) + PATH_SETS, mode, Mode.COUNT);
  }

  addLegal(action: i32): void {
    const mode = Action.mode(action);
    Flat.set<u32>(
      changetype<usize>(this) + PATH_SETS,
      mode,
      Mode.COUNT,
      this.paths(mode) | (1 << Action.path(action)),
    );
  }
}

function fits(mode: i32, headroom: i32): bool {
  return mode === Mode.CLIMB
    ? (headroom & MAY_CLIMB) !== 0
    : mode !== Mode.DIVE || (headroom & MAY_DIVE) !== 0;
}

const candidates = ActionSet.allocate();

/** The legal moves of an aircraft, from lists that the judge of typed moves has filled. */
export class Moves {
  static tabulate(type: AircraftType): void {
    for (let speed = 1; speed <= type.maxSpeed; speed++) {
      const list = MoveList.of(type, speed);
      for (let action = 0; action < ACTION_COUNT; action++) {
        if (new Manoeuvre(stepsOf(action, speed), chosenSpeedChange(action)).judge(type, speed) !== null)
          continue;
        list.addLegal(action);
        if (Fate.falls(Displacement.of(speed, 0, action), action)) continue;
        if (Fate.atSpeed(type, speed + Action.speedChange(action)) !== Loss.NONE) continue;
        for (let headroom = 0; headroom < HEADROOMS; headroom++) {
          if (fits(Action.mode(action), headroom)) list.addSurvivable(headroom, action);
        }
      }
    }
  }

  @inline private static headroom(aircraft: Aircraft, type: AircraftType): i32 {
    const altitude = aircraft.altitude;
    return (
      i32(Altitude.allowsClimb(type, altitude)) * MAY_CLIMB + i32(Altitude.allowsDive(altitude)) * MAY_DIVE
    );
  }

  /** A bit for each path that is legal in this mode, whatever the altitude. */
  @inline static paths(aircraft: Aircraft, type: AircraftType, mode: Mode): u32 {
    return MoveList.of(type, aircraft.speed).paths(mode);
  }

  static addLegal(aircraft: Aircraft, type: AircraftType, actions: ActionSet): void {
    const list = MoveList.of(type, aircraft.speed);
    const headroom = Moves.headroom(aircraft, type);
    for (let mode = 0; mode < Mode.COUNT; mode++) {
      if (fits(mode, headroom)) actions.addAll(mode * PATHS, list.paths(mode));
    }
  }

  /** Drawing again when a move leaves the board keeps the choice uniform, and seldom happens. */
  @inline static pickAtRandom(aircraft: Aircraft, type: AircraftType, random: Random): i32 {
    const list = MoveList.of(type, aircraft.speed);
    const headroom = Moves.headroom(aircraft, type);
    const count = list.survivableCount(headroom);
    for (let draws = count > 0 ? MAX_DRAWS : 0; draws > 0; draws--) {
      const action = list.survivable(headroom, random.below(count));
      if (!Fate.leavesBoard(aircraft, Displacement.of(aircraft.speed, aircraft.facing, action)))
        return action;
    }
    return Moves.pickNearTheEdge(aircraft, type, random);
  }

  private static pickNearTheEdge(aircraft: Aircraft, type: AircraftType, random: Random): i32 {
    const list = MoveList.of(type, aircraft.speed);
    const headroom = Moves.headroom(aircraft, type);
    // Gathered with no branch, since which moves stay on the board is hard to predict.
    assert(ACTION_COUNT <= 128);
    let low: u64 = 0;
    let high: u64 = 0;
    for (let index = list.survivableCount(headroom) - 1; index >= 0; index--) {
      const action = list.survivable(headroom, index);
      const stays = !Fate.leavesBoard(aircraft, Displacement.of(aircraft.speed, aircraft.facing, action));
      low |= u64(i32(stays) & i32(action < 64)) << action;
      high |= u64(i32(stays) & i32(action >= 64)) << action;
    }
    candidates.clear();
    candidates.setWord(0, low);
    candidates.setWord(1, high);
    if ((low | high) === 0) Moves.addLegal(aircraft, type, candidates);
    return candidates.pick(random);
  }
}
