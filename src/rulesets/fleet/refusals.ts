import { nameOf, refusals, type SandtableError } from "../../sdk/index.js";
import type { FleetKernel } from "./kernel.js";
import type { Phase } from "./model/view.js";
import type { FleetMove } from "./model.js";
import { EXPECTED_IN_FRENCH, IN_FRENCH } from "./refusals-fr.js";
import type { Roster } from "./roster.js";
import { CM } from "./scenario.js";

type Reason = keyof FleetKernel["RefusalReason"];

const IN_ENGLISH: Record<Reason, string> = {
  WRONG_PHASE: "{phase}",
  TOO_MANY_ORDERS: "The fleet has {limit|order} to divide, not {actual}",
  NO_ORDERS_LEFT: "An activation takes {limit|order}, and too few are left: pass",
  GROUP_NOT_YOURS: "Group {group} belongs to the other side",
  GROUP_DESTROYED: "Group {group} has no ship left",
  GROUP_ALREADY_ACTIVATED: "Group {group} has already been activated this round",
  SHIP_DESTROYED: "{ship} has been destroyed",
  SHIP_NOT_IN_GROUP: "{ship} is not in the active group",
  SHIP_HAS_MOVED: "{ship} has already moved this round",
  SHIP_HAS_FIRED: "{ship} has already fired this round",
  TOO_FAR: "{ship} may move at most {limitCm} cm, not {actualCm}",
  TOO_MANY_ROTATIONS: "{ship} may make at most {limit|rotation}, not {actual}",
  ROTATES_TOO_LATE: "In this scenario {ship} may rotate only before it moves",
  ROTATES_TOO_EARLY: "In this scenario {ship} may rotate only after it moves",
  LEAVES_TABLE: "{ship} must stay on the table",
  TARGET_IS_FRIEND: "{ship} is one of your own ships",
  OUT_OF_RANGE: "{target} is beyond the {limitCm} cm that {ship} can reach",
  OUT_OF_ARC: "{target} is outside the arc of every weapon of {ship} that could reach it",
};

const EXPECTED: Record<Phase, string> = {
  ORDERS: "Divide the fleet's orders first, by choosing its detection",
  ACTIVATION: "Activate a group or pass",
  MOVEMENT: "Move each ship of the active group first; a manoeuvre with no steps stays put",
  FIRE: "The active group has moved: fire or hold fire",
  OVER: "The game is over",
};

const worded = refusals(IN_ENGLISH, IN_FRENCH);

export function refusalOf(
  kernel: FleetKernel,
  roster: Roster,
  { activate, manoeuvre, fire }: FleetMove,
  { rule, reason: number, limit, actual }: NonNullable<ReturnType<FleetKernel["check"]>>,
): SandtableError {
  const reason = nameOf(kernel.RefusalReason, number);
  const phase = reason === "WRONG_PHASE" ? nameOf(kernel.Phase, limit) : undefined;
  return worded(rule, reason, {
    phase: phase && { value: phase, en: EXPECTED[phase], fr: EXPECTED_IN_FRENCH[phase] },
    group: activate,
    // The refusal of a salvo gives the slot of the ship at fault.
    ship: fire && !phase ? roster.ship(actual) : manoeuvre?.ship,
    target: fire?.target,
    limit,
    actual,
    limitCm: limit / CM,
    actualCm: actual / CM,
  });
}
