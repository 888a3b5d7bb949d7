import { Journal } from "../../core/journal";
import { record } from "./events";
import { Field, Status } from "./field";
import { NOBODY, Setup } from "./setup";

/** AIG-H12: a side takes an objective by ending a round on it, and holds it until the enemy does the same. */
export class Objectives {
  static open(field: Field): void {
    for (let index = 0; index < Setup.roster.objectives; index++)
      field.setHolder(index, Setup.objective(index).heldBy);
  }

  /** The unit that would take or keep it if the round ended now, or NOBODY. A general is no unit. */
  static garrison(field: Field, index: i32): i32 {
    const objective = Setup.objective(index);
    const units = field.within(objective.q, objective.r, 0);
    if (units === 0) return NOBODY;
    const unit = <i32>ctz(units);
    return field.piece(unit).status === Status.ROUTED ? NOBODY : unit;
  }

  static changeHands(field: Field): void {
    for (let index = 0; index < Setup.roster.objectives; index++) {
      const unit = Objectives.garrison(field, index);
      const formerHolder = field.holder(index);
      if (unit === NOBODY || (unit & 1) === formerHolder) continue;
      field.setHolder(index, unit & 1);
      if (Journal.isOpen) record(field, { objectiveTaken: { index, unit, formerHolder } });
    }
  }

  static pointsHeld(field: Field, side: i32): i32 {
    let points = 0;
    for (let index = 0; index < Setup.roster.objectives; index++)
      if (field.holder(index) === side) points += Setup.objective(index).points;
    return points;
  }
}
