import { refusals } from "../../sdk/index.js";
import type { DogfightKernel } from "./kernel.js";
import { IN_FRENCH } from "./refusals-fr.js";

type Reason = keyof DogfightKernel["RefusalReason"];

const IN_ENGLISH: Record<Reason, string> = {
  AIRCRAFT_NOT_YOURS: "{aircraft} belongs to the other side",
  AIRCRAFT_LOST: "{aircraft} is no longer flying",
  AIRCRAFT_DOOMED: "{aircraft} is at a fatal speed, and will be lost before it can move again",
  AIRCRAFT_HAS_MOVED: "{aircraft} has already moved this turn",
  POINTS_OVERSPENT: "{aircraft} has {limit|movement point}, and these steps spend {actual}",
  POINTS_UNSPENT: "{aircraft} has {limit|movement point}, and these steps spend {actual}: all must be spent",
  SECOND_FREE_TURN: "A simple manoeuvre has one free turn of one hex side, and {aircraft} makes {actual}",
  FREE_TURN_TOO_EARLY:
    "{aircraft} must enter {limit|hex|hexes} before its free turn, and has entered {actual}",
  FREE_TURN_IN_LAST_HEX: "In this scenario {aircraft} may not make its free turn in the last hex",
  TURN_AFTER_COMPLEX: "Having turned in its starting hex, {aircraft} must fly straight",
  TURNS_BOTH_WAYS: "{aircraft} must make all its turns the same way",
  TOO_MANY_TURNS: "{aircraft} may turn at most {limit|hex side} in its starting hex, not {actual}",
  SECOND_ALTITUDE_CHANGE: "{aircraft} may change altitude once in a move, not {actual} times",
  ABOVE_CEILING: "{aircraft} cannot climb to {actual}: its ceiling is {limit}",
  BELOW_FLOOR: "{aircraft} cannot dive to {actual}: the floor is {limit}",
  SPEED_CHANGE_WITH_ALTITUDE: "A climb or a dive sets {aircraft}'s speed by itself: leave speedChange at 0",
  SPEED_CHANGE_TOO_LARGE: "{aircraft} may change speed by -1, 0 or 1, not {actual}",
};

export const refusalOf = refusals(IN_ENGLISH, IN_FRENCH);
