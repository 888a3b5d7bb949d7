// CAM-D12 to CAM-D16: a ring of riders round a formation or a place.

import { hasCourier } from "../command/dispatches";
import { standsGround } from "../operations/presence";
import { isWorthReporting, lookFor, MOUNTED_SIGHT } from "../operations/sight";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { NONE } from "../state/measures";
import { Party } from "../state/mission";
import { world } from "../state/world";
import { goalOf, isUpon, ride, turnHome } from "./riders";
import { reportFromAfar } from "./scouts";

/** One round a formation moves with it. One round a place reports what it sees, and yields to formed troops. */
export function holdScreen(formation: Formation, party: Party): void {
  if (party.target !== NONE) {
    const ward = world.formation(party.target);
    if (!standsGround(ward)) turnHome(party);
    else if (party.isPosted) party.place.copy(ward.place);
    else party.isPosted = ride(party, ward.place);
    return;
  }
  if (!party.isPosted) party.isPosted = ride(party, goalOf(party));
  const seen = lookFor(1 - formation.side, party.place, MOUNTED_SIGHT, NONE);
  for (let index = 0; index < seen.length && !party.isReturning; index++) {
    if (!standsGround(seen.at(index)) || seen.at(index).men < party.riders || !isUpon(party, seen.at(index)))
      continue;
    turnHome(party);
    recordIncident(
      Incident.PARTY_TURNED_BACK,
      formation.index,
      seen.at(index).index,
      party.place.near,
    ).party = party.kind;
  }
  if (hasCourier(formation.index) && isWorthReporting(party.watch, seen))
    reportFromAfar(formation, party, seen, 0);
}
