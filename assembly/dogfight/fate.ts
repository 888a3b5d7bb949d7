import { Action } from "./actions";
import { Displacement } from "./displacement";
import { AircraftType, Setup } from "./setup";
import { Aircraft } from "./sky";

/** Why an aircraft is lost. NONE is for one that flies on. */
export enum Loss {
  NONE,
  LEFT_BOARD,
  FELL,
  STALLED,
  BROKE_UP,
  COLLIDED,
  SHOT_DOWN,
}

/** The ways in which a move by itself loses the aircraft. */
export class Fate {
  /** MBA-5: it changes neither hex nor altitude. */
  @inline static falls(way: Displacement, action: i32): bool {
    return (way.dq | way.dr) === 0 && Fate.fallsInItsHex(action);
  }

  @inline static fallsInItsHex(action: i32): bool {
    return Action.climb(action) === 0 && Setup.parameters.stationaryFalls;
  }

  /** MBA-25: speed 0. MBA-26: above the maximum. */
  @inline static atSpeed(type: AircraftType, speed: i32): Loss {
    return speed === 0 ? Loss.STALLED : speed > type.maxSpeed ? Loss.BROKE_UP : Loss.NONE;
  }

  /** MBA-3: it ends off the board. */
  @inline static leavesBoard(aircraft: Aircraft, way: Displacement): bool {
    return !Setup.board.contains(aircraft.q + way.dq, aircraft.r + way.dr);
  }

  @inline static of(aircraft: Aircraft, type: AircraftType, action: i32, way: Displacement): Loss {
    if (Fate.leavesBoard(aircraft, way)) return Loss.LEFT_BOARD;
    if (Fate.falls(way, action)) return Loss.FELL;
    return Fate.atSpeed(type, aircraft.speed + Action.speedChange(action));
  }

  /** It is still there when its side fires. */
  static fliesOn(loss: Loss): bool {
    return loss === Loss.NONE || Fate.isDelayed(loss);
  }

  /** MBA-24: a fatal speed counts from the next turn, like any other. */
  @inline static isDelayed(loss: Loss): bool {
    return (loss === Loss.STALLED || loss === Loss.BROKE_UP) && !Setup.parameters.fatalSpeedAtOnce;
  }
}
