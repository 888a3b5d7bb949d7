// CAM-E24 to CAM-E27: troops shut in a fortress.

import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Fortress, Investment } from "../state/holdings";
import { NONE } from "../state/measures";
import { tell } from "../state/news";
import { world } from "../state/world";

/** CAM-E24 */
export function offersRefuge(town: i32, side: i32): bool {
  const state = world.town(town);
  return state.isManned && state.owner === side && state.fortress > Fortress.MINOR;
}

export function hasRefuge(formation: Formation): bool {
  return formation.place.town !== NONE && offersRefuge(formation.place.town, formation.side);
}

export function shelter(formation: Formation): void {
  if (formation.isSheltered) return;
  formation.isSheltered = true;
  formation.threat = NONE;
  recordIncident(Incident.SHELTERED, formation.index, NONE, formation.place.town);
  tell(formation, Topic.FORTRESS);
}

/** It can then get out only by a sortie. */
export function isShutIn(formation: Formation): bool {
  return formation.isSheltered && world.town(formation.place.near).investment >= Investment.BLOCKADED;
}
