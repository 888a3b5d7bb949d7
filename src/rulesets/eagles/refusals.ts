import { refusals, type SandtableError } from "../../sdk/index.js";
import type { EaglesKernel } from "./kernel.js";
import type { EaglesMove } from "./model.js";
import { spoken } from "./names.js";
import { FRENCH_VERBS, IN_FRENCH } from "./refusals-fr.js";
import { compass, FORMATIONS } from "./wording-fr.js";

type Reason = Exclude<keyof EaglesKernel["Reason"], "ALREADY_SO"> | "ALREADY_FORMED" | "ALREADY_FACING";

const IN_ENGLISH: Record<Reason, string> = {
  NONE: "{unit} cannot {order}",
  NOT_YOURS: "{unit} belongs to the other side",
  OFF_TABLE: "{unit} is no longer on the field",
  ROUTED: "{unit} is routed, and takes no order until it rallies",
  FORMING: "{unit} is changing formation for {rounds|more round}",
  HAS_ACTED: "{unit} has already acted this round",
  WRONG_ARM:
    "{unit} takes no {kind} order: a general only holds or joins, only he joins, and only a battery spikes",
  WRONG_FORMATION: "{unit} cannot {order} in its present formation",
  DISORDERED: "{unit} cannot {order} in disorder: hold to rally it first",
  ALREADY_FORMED: "{unit} is already in that formation",
  ALREADY_FACING: "{unit} already faces {facing}",
  FORMATION_NOT_OF_ARM: "{unit} is of an arm that has no such formation as {formation}",
  NOT_VIA_SQUARE: "{unit} must pass through line or column between square and open order",
  TOO_LARGE_TO_DEPLOY:
    "The table for {formation} covers 1 to {limit} figures or ranks from this formation, and {unit} has {actual}",
  NOT_STRAIGHT: "{unit} must move to another hex, in a straight line",
  TOO_FAR: "{unit} can move {limit|hex|hexes} in that direction, not {actual}",
  TURNS_TOO_MUCH: "{unit} may end its move turned by {limit|hex side}, not {actual}",
  PATH_BLOCKED: "A unit, rough ground, water or the table's edge stops {unit} short",
  NOT_AN_ENEMY: "{target} is not an enemy unit on the field",
  NOT_A_FRIEND: "{target} is not a friendly unit on the field",
  OUT_OF_RANGE: "{unit} can {order} up to {limit|hex|hexes} away, and {target} is at {actual}",
  NOT_IN_FRONT: "{target} is not within 60° of {unit}'s facing",
  OUT_OF_SIGHT: "{unit} cannot see {target}",
  HAS_FIRED: "{unit} has already fired this round",
  NO_GUNS: "{unit} has no gun section left",
  IN_COVER: "{target} is in a wood or a village, where cavalry cannot charge",
  HAS_GENERAL: "{target} already has a general",
};

const worded = refusals(IN_ENGLISH, IN_FRENCH);

export function refusalOf(
  reason: keyof EaglesKernel["Reason"],
  { unit, order, target, facing, formation }: EaglesMove,
  { rule, limit, actual }: { rule: string; limit: number; actual: number },
): SandtableError {
  const already = formation ? "ALREADY_FORMED" : "ALREADY_FACING";
  return worded(rule, reason === "ALREADY_SO" ? already : reason, {
    unit,
    target,
    limit,
    actual,
    rounds: limit,
    kind: order,
    order: { value: order, en: spoken(order), fr: FRENCH_VERBS[order] },
    facing: facing && { value: facing, en: facing, fr: compass(facing) },
    formation: formation && { value: formation, en: spoken(formation), fr: FORMATIONS[formation] },
  });
}
