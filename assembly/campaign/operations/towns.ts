import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Depot, isStocked } from "../state/holdings";
import { NONE } from "../state/measures";
import { announce, remark, tell } from "../state/news";
import { rulings } from "../state/setup";
import { world } from "../state/world";
import { captureDepot } from "../supply/depots";
import { isToken, standsGround, strengthAround } from "./presence";

export function takeTown(formation: Formation, town: i32): void {
  const state = world.town(town);
  state.owner = formation.side;
  state.labourDueAt = NONE;
  formation.mail.takenBefore = formation.mail.taken;
  formation.mail.taken = town;
  // It reports at once only when it could not keep another town in mind.
  if (formation.mail.takenBefore === NONE) remark(formation, Topic.TOWN_TAKEN);
  else tell(formation, Topic.TOWN_TAKEN);
  recordIncident(Incident.TOWN_TAKEN, formation.index, NONE, town);
  if (state.prisoners > 0)
    recordIncident(Incident.PRISONERS_FREED, NONE, formation.index, town).men = state.prisoners;
  state.prisoners = 0;
  captureDepot(town, formation);
}

/** CAM-F16: a depot's storemen and convalescents see off a smaller party. */
function menToTake(depot: Depot): i32 {
  if (!isStocked(depot)) return rulings.leastForce;
  return max(
    rulings.leastForce,
    depot === Depot.MAJOR ? rulings.majorDepotGuard : rulings.secondaryDepotGuard,
  );
}

/** A town belongs to the last side to have had enough formed troops in it, with no more than a token of the enemy's. */
export function occupy(formation: Formation, town: i32): void {
  const state = world.town(town);
  if (state.owner === formation.side || state.isManned || !standsGround(formation)) return;
  if (formation.men < menToTake(state.depot)) return;
  const defenders = strengthAround(formation.place, 1 - formation.side, rulings.contactDistance);
  if (defenders > 0 && !isToken(defenders, formation.men)) return;
  const hadDepot = state.depot !== Depot.NONE;
  takeTown(formation, town);
  if (hadDepot) announce(town, 1 - formation.side, Topic.DEPOT);
}
