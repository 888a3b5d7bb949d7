import { refusals, type SandtableError, toCentimetres } from "../../sdk/index.js";
import type { AirshipsKernel } from "./kernel.js";
import { IN_FRENCH } from "./refusals-fr.js";

type Reason = keyof AirshipsKernel["RefusalReason"];

const IN_ENGLISH: Record<Reason, string> = {
  NOT_OPENED: "The opening roll comes first: play OPEN",
  ALREADY_OPENED: "The opening roll has been made",
  NOT_YOURS: "{aircraft} belongs to the other side",
  NOT_FLYING: "{aircraft} is no longer flying",
  MOVEMENT_IS_OVER: "Movement is over for this turn: fire or hold fire",
  MOVEMENT_COMES_FIRST: "Every aircraft must move before any fires",
  HAS_MOVED: "{aircraft} has already moved this turn",
  CLOUDS_COME_FIRST: "Aircraft in clouds must stay or try to leave before {aircraft} moves",
  HELD: "{aircraft} is in a cloud, and has no movement of its own until it leaves",
  NOT_HELD: "{aircraft} is not in a cloud",
  HAS_NOT_ROLLED: "{aircraft} must pass its roll before it emerges: play TRY_TO_LEAVE",
  HAS_ROLLED: "{aircraft} has passed its roll: play EMERGE with a direction",
  TOO_FAR: "{aircraft} may move at most {limitCm} cm, not {actualCm} cm",
  NOT_FULL_SPEED: "{aircraft} must fly exactly {limitCm} cm, not {actualCm} cm",
  TURN_ON_THE_WAY: "{aircraft} is an airship, which turns only at the end of its move: use endTurn",
  TURN_BEYOND_THE_END: "{aircraft} flies {limitCm} cm, and so cannot turn after {actualCm} cm",
  TURN_TOO_WIDE: "{aircraft} may turn at most {limitDegrees}° at a time, not {actualDegrees}°",
  SHOOTER_HELD: "{aircraft} cannot fire from inside a cloud",
  WEAPON_WRECKED: "{aircraft}'s {weapon} weapon was lost with its section",
  WEAPON_NOT_READY: "{aircraft}'s {weapon} weapon has had its turn, or has no target",
  TARGET_FRIENDLY: "{target} is on {aircraft}'s own side",
  TARGET_GONE: "{target} is no longer flying",
  TARGET_HELD: "{target} is in a cloud, and cannot be fired at",
  OUT_OF_RANGE: "{aircraft}'s {weapon} weapon reaches {limitCm} cm, and {target} is {actualCm} cm away",
  OUT_OF_ARC:
    "{aircraft}'s {weapon} weapon swings {limitDegrees}° either way, and {target} lies beyond that, about {actualDegrees}° off",
  OUT_OF_SIGHT: "A cloud or a hill hides {target} from {aircraft}",
  NO_WEAPON_READY: "{aircraft} has no weapon left to fire this turn",
};

const worded = refusals(IN_ENGLISH, IN_FRENCH);

export function refusalOf(
  reason: Reason,
  { aircraft = "", weapon = "", target = "" }: { aircraft?: string; weapon?: string; target?: string },
  { rule, limit, actual }: { rule: string; limit: number; actual: number },
): SandtableError {
  const lengths = { limitCm: toCentimetres(limit), actualCm: toCentimetres(actual) };
  return worded(rule, reason, {
    aircraft,
    weapon,
    target,
    ...lengths,
    limitDegrees: limit,
    actualDegrees: actual,
  });
}
