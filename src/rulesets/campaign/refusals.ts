import { refusals, type SandtableError } from "../../sdk/index.js";
import type { Named } from "./kernel.js";
import { MAX_LETTER_CHARACTERS } from "./model/moves.js";
import type { CampaignMove } from "./model.js";
import { IN_FRENCH } from "./refusals-fr.js";
import type { Roster } from "./roster.js";

type Reason = Named<"RefusalReason">;

const IN_ENGLISH: Record<Reason, string> = {
  AWAY_FROM_HEADQUARTERS: "Away from your headquarters you can send nothing: RETURN first",
  FALLEN: "The commander has fallen: WAIT until his deputy takes over",
  AT_HEADQUARTERS: "You are already at your headquarters",
  TOO_MANY_ORDERS: "You may give {limit} orders at one time, and this would make {actual}: WAIT first",
  TOO_MANY_LETTERS:
    "You have written all {limit} of your letters of up to {characters} characters: send one with no text",
  TOO_MANY_COURIERS: "At most {limit} couriers carry one message, not {actual}",
  MARCH_TOO_LONG: "No march lasts more than {limit} hours, so hoursPerDay cannot be {actual}",
  IMPASSABLE: "That point is in mountains or water, where troops cannot leave the road",
  TIME_PAST: "It is already {time}: wait until a later time",
  NOT_A_COLLEAGUE: "{commander} is not another commander of your side",
  NOT_A_SUBORDINATE: "You do not outrank {commander}, so your letter cannot be binding",
  NO_SUCH_UNIT: "A formation has at most {limit} combat units, so unit cannot be {actual}",
  ENEMY_FORMATION: "{formation} belongs to the other side",
  FORMATION_DESTROYED: "You have heard that {formation} no longer exists",
  NOT_HIS_OWN: "As far as you know, {formation} is not yours to transfer",
  CANNOT_SCOUT: "As far as you know, {formation} has no light or medium cavalry to scout with",
  CANNOT_DISPERSE: "Only light cavalry with no infantry can disperse, which {formation} is not",
  NOT_IN_BATTLE: "You have no news that {formation} is in battle",
  TARGET_UNKNOWN: "{formation} is not an enemy of whom you have news",
  DETACHMENT_ATTACKS: "{formation} is a detachment, and cannot attack",
  NOT_DETACHED: "You have no news that {formation} is out",
  TARGET_NOT_FRIENDLY: "{formation} is not, as far as you know, one of your side's formations in the field",
  CANNOT_HARASS: "Only light cavalry can harass, and {formation} has none",
  TOO_FEW_RIDERS: "That takes at least {limit} riders, not {actual}",
  LACKS_RIDERS: "As far as you know, {formation} cannot spare {limit} riders",
  NO_ESCORT_AT_HAND:
    "Your headquarters is not with a formation that can spare {limit} light or medium cavalry",
  NO_INFANTRY: "That takes infantry, and as far as you know {formation} has none",
  NO_ENGINEERS: "{formation} has no engineers, and is neither an advance guard nor with a park",
  NO_BRIDGE: "The road between {bridge} crosses no river",
  NO_RIVER: "No river runs within {limitMetres} m of that point",
  BRIDGE_DESTROYED:
    "The bridge between {bridge} is destroyed: only engineers can rebuild it, by BUILD_BRIDGE",
  NO_WORKFORCE: "{town} is a village, ruined or hostile, and you know of too few prisoners there",
  NO_WORKS: "You know of no works at {town} to improve: FORTIFY first",
  DETACHMENT_TOO_LARGE:
    "As far as you know, {formation} can detach at most {limit} men, and only of the arms that it has",
  CANNOT_DETACH: "{formation} may have no detachment",
  NOT_A_DETACHMENT: "{formation} is not a detachment",
  DETACHMENT_MARCHES: "{formation} has been sent to {limit|position} already, and may now only REJOIN",
  DETACHMENT_MISSION: "In this game a detachment such as {formation} runs no mission",
  DETACHMENT_TRANSFER:
    "{formation} has no parent to rejoin, or may not pass to another formation in this game",
  UNLIKE_TROOPS:
    "{formation} can join only troops of its own nation and kind of horse, whose quality, morale and guns are no better",
  NO_ENEMY_FORTRESS: "As far as you know, the enemy mans no fortress at {town}",
  NO_FRIENDLY_FORTRESS: "As far as you know, your side has no fortress at {town}",
  NOT_BESIEGED: "You have no news that {town} is under siege",
  MINOR_FORTRESS: "{town} is a minor fortress, too small to shelter troops",
  STRONGEST_FORTRESS: "{town} is already impregnable",
  NOT_SHELTERED: "You have no news that {formation} is inside a fortress",
  TOWN_NOT_HELD: "As far as you know, your side does not hold {town}",
  DEPOT_EXISTS: "{town} has a depot already, or is building one, and no depot can be made major",
  TOWN_RUINED: "{town} is in ruins, and can hold no new depot",
  OUT_OF_RANGE: "No depot that you know of is near enough to feed one at {town}",
  NO_SECONDARY_DEPOT:
    "You know of no working secondary depot at {town}, and a major one falls only to the enemy",
};

const worded = refusals(IN_ENGLISH, IN_FRENCH);

export function refusalOf(
  reason: Reason,
  { commander, town, bridge = [] }: CampaignMove,
  { rule, limit, actual }: { rule: string; limit: number; actual: number },
  { formations, calendar }: Roster,
): SandtableError {
  const formation = formations.entries[actual]?.id;
  const figures = { limit, actual, limitMetres: limit, characters: MAX_LETTER_CHARACTERS };
  return worded(rule, reason, {
    commander,
    town,
    bridge,
    formation,
    time: calendar.timeAt(limit),
    ...figures,
  });
}
