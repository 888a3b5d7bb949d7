import { Refusal, refuse } from "../core/refusal";
import { Action, Mode, Path } from "./actions";
import { AircraftType, Setup } from "./setup";

export enum Step {
  FORWARD,
  LEFT,
  RIGHT,
  CLIMB,
  DIVE,
}

export enum RefusalReason {
  AIRCRAFT_NOT_YOURS,
  AIRCRAFT_LOST,
  AIRCRAFT_DOOMED,
  AIRCRAFT_HAS_MOVED,
  POINTS_OVERSPENT,
  POINTS_UNSPENT,
  SECOND_FREE_TURN,
  FREE_TURN_TOO_EARLY,
  FREE_TURN_IN_LAST_HEX,
  TURN_AFTER_COMPLEX,
  TURNS_BOTH_WAYS,
  TOO_MANY_TURNS,
  SECOND_ALTITUDE_CHANGE,
  ABOVE_CEILING,
  BELOW_FLOOR,
  SPEED_CHANGE_WITH_ALTITUDE,
  SPEED_CHANGE_TOO_LARGE,
}

/** MBA-9, MBA-10, MBA-15: a hex, an altitude change and a turn on the spot each cost 1 point. */
function cost(hexes: i32, altitudeChanges: i32, turnsOnTheSpot: i32): i32 {
  return hexes + altitudeChanges + turnsOnTheSpot;
}

/** A move told step by step, counted up so that it can be judged. The move tables are built through it too. */
export class Manoeuvre {
  private hexes: i32 = 0;
  private altitudeChanges: i32 = 0;
  private climb: i32 = 0;
  private turnsOnTheSpot: i32 = 0;
  private turnsOnTheWay: i32 = 0;
  private turn: i32 = 0;
  private hexesBeforeTurn: i32 = 0;

  constructor(
    steps: Step[],
    private readonly speedChange: i32,
  ) {
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      if (step === Step.FORWARD) {
        this.hexes++;
      } else if (step === Step.CLIMB || step === Step.DIVE) {
        this.altitudeChanges++;
        this.climb = step === Step.CLIMB ? 1 : -1;
      } else {
        if (this.hexes === 0) this.turnsOnTheSpot++;
        else this.turnsOnTheWay++;
        this.turn += step === Step.RIGHT ? 1 : -1;
        this.hexesBeforeTurn = this.hexes;
      }
    }
  }

  /** Everything but the floor and the ceiling, which depend on where the aircraft is. */
  judge(type: AircraftType, speed: i32): Refusal | null {
    // MBA-12: turning in the starting hex makes the manoeuvre complex; otherwise it is simple.
    const badTurn = this.turnsOnTheSpot > 0 ? this.judgeComplex(type) : this.judgeSimple(type);
    if (badTurn !== null) return badTurn;
    if (this.altitudeChanges > 1) {
      return refuse("MBA-19", RefusalReason.SECOND_ALTITUDE_CHANGE, 1, this.altitudeChanges);
    }
    if (this.altitudeChanges > 0 && this.speedChange !== 0) {
      return refuse("MBA-23", RefusalReason.SPEED_CHANGE_WITH_ALTITUDE);
    }
    if (abs(this.speedChange) > 1)
      return refuse("MBA-23", RefusalReason.SPEED_CHANGE_TOO_LARGE, 1, this.speedChange);
    const spent = cost(this.hexes, this.altitudeChanges, this.turnsOnTheSpot);
    if (spent > speed) return refuse("MBA-8", RefusalReason.POINTS_OVERSPENT, speed, spent);
    if (spent < speed) return refuse("MBA-11", RefusalReason.POINTS_UNSPENT, speed, spent);
    return null;
  }

  private judgeSimple(type: AircraftType): Refusal | null {
    if (this.turnsOnTheWay === 0) return null;
    if (this.turnsOnTheWay > 1)
      return refuse("MBA-13", RefusalReason.SECOND_FREE_TURN, 1, this.turnsOnTheWay);
    if (this.hexesBeforeTurn < type.freeTurnAfter) {
      return refuse("MBA-14", RefusalReason.FREE_TURN_TOO_EARLY, type.freeTurnAfter, this.hexesBeforeTurn);
    }
    if (this.hexesBeforeTurn === this.hexes && !Setup.parameters.freeTurnInLastHex) {
      return refuse("MBA-14", RefusalReason.FREE_TURN_IN_LAST_HEX);
    }
    return null;
  }

  private judgeComplex(type: AircraftType): Refusal | null {
    if (this.turnsOnTheWay > 0) return refuse("MBA-16", RefusalReason.TURN_AFTER_COMPLEX);
    if (abs(this.turn) !== this.turnsOnTheSpot) return refuse("MBA-17", RefusalReason.TURNS_BOTH_WAYS);
    if (this.turnsOnTheSpot > type.maxTurns) {
      return refuse("MBA-17", RefusalReason.TOO_MANY_TURNS, type.maxTurns, this.turnsOnTheSpot);
    }
    return null;
  }

  /** The number of a manoeuvre that `judge` has passed. */
  get action(): i32 {
    const mode = this.climb === 0 ? Mode.STEADY + this.speedChange : this.climb > 0 ? Mode.CLIMB : Mode.DIVE;
    if (this.turnsOnTheSpot > 0) return Action.of(mode, Path.withTurnsOnTheSpot(this.turn));
    return Action.of(mode, this.turnsOnTheWay > 0 ? Path.withFreeTurn(this.turn, this.hexesBeforeTurn) : 0);
  }
}

/** The steps that an action stands for at this speed, legal or not. Any altitude change comes first. */
export function stepsOf(action: i32, speed: i32): Step[] {
  const steps: Step[] = [];
  const climb = Action.climb(action);
  const turn = Path.turn(Action.path(action));
  const hexesBefore = Path.hexesBeforeTurn(Action.path(action));
  if (climb !== 0) steps.push(climb > 0 ? Step.CLIMB : Step.DIVE);
  for (let hex = 0; hex < hexesBefore; hex++) steps.push(Step.FORWARD);
  for (let side = 0; side < abs(turn); side++) steps.push(turn > 0 ? Step.RIGHT : Step.LEFT);
  const spent = cost(hexesBefore, abs(climb), hexesBefore === 0 ? abs(turn) : 0);
  for (let left = speed - spent; left > 0; left--) steps.push(Step.FORWARD);
  return steps;
}

/** The speed change that a typed move states: a climb or a dive brings its own. */
export function chosenSpeedChange(action: i32): i32 {
  return Action.climb(action) === 0 ? Action.speedChange(action) : 0;
}

/** MBA-20 */
export class Altitude {
  @inline static after(altitude: i32, climb: i32): i32 {
    return altitude + climb * Setup.parameters.altitudeStep;
  }

  @inline static allowsClimb(type: AircraftType, altitude: i32): bool {
    return Altitude.after(altitude, 1) <= type.ceiling;
  }

  @inline static allowsDive(altitude: i32): bool {
    return Altitude.after(altitude, -1) >= Setup.parameters.floor;
  }

  static judge(type: AircraftType, altitude: i32, climb: i32): Refusal | null {
    const reached = Altitude.after(altitude, climb);
    if (climb > 0 && !Altitude.allowsClimb(type, altitude)) {
      return refuse("MBA-20", RefusalReason.ABOVE_CEILING, type.ceiling, reached);
    }
    if (climb < 0 && !Altitude.allowsDive(altitude)) {
      return refuse("MBA-20", RefusalReason.BELOW_FLOOR, Setup.parameters.floor, reached);
    }
    return null;
  }
}
