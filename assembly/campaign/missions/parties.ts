// A quarter of an hour for each of a formation's parties.
import { formationGrid, formationList } from "../map/grid";
import { canSeePlace, MOUNTED_SIGHT } from "../operations/sight";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { share } from "../state/measures";
import { Party, PartyKind } from "../state/mission";
import { tell } from "../state/news";
import { rulings } from "../state/setup";
import { world } from "../state/world";
import { harass } from "./harassment";
import { conductPrisoners } from "./prisoners";
import { identityOf, isRecalled, ride, turnHome } from "./riders";
import { scout } from "./scouts";
import { holdScreen } from "./screens";

const watchers = formationList();

/** CAM-D7, CAM-D18: each formation that comes in sight of it has one chance to notice. */
function riskNotice(party: Party, side: i32): void {
  formationGrid.find(watchers, 1 - side, party.place.x, party.place.y, MOUNTED_SIGHT);
  for (let index = 0; index < watchers.length; index++) {
    const watcher = watchers.at(index);
    if (!watcher.exists || !canSeePlace(watcher, party.place)) continue;
    if (party.spottedBy === watcher.index) return;
    party.spottedBy = watcher.index;
    Luck.open(Purpose.SPOTTING, party.formation, identityOf(party));
    if (!Luck.chance(rulings.patrolSpotting)) return;
    tell(watcher, Topic.ENEMY_RIDERS);
    recordIncident(Incident.PARTY_SPOTTED, party.formation, watcher.index, party.place.near).party =
      party.kind;
    return;
  }
}

function moveParty(formation: Formation, slot: i32): void {
  const party = formation.party(slot);
  if (isRecalled(formation, party)) turnHome(party);
  if (party.isReturning && ride(party, formation.place)) {
    const lost = party.isScattered ? share(party.riders, rulings.dispersalLosses) : 0;
    formation.casualties.missing += lost;
    formation.cavalry += party.riders - lost;
    formation.infantry += party.guards;
    party.riders = party.guards = 0;
    party.kind = PartyKind.IDLE;
    formation.mission.parties &= ~(1 << slot);
    return;
  }
  if (party.isScattered) return;
  if (party.kind <= PartyKind.SCOUTS_IN_FORCE) scout(formation, party);
  else if (party.isReturning) return;
  else if (party.kind === PartyKind.SCREEN) holdScreen(formation, party);
  else if (party.kind === PartyKind.HARASSERS) harass(formation, party);
  else conductPrisoners(formation, party);
  if (party.kind === PartyKind.SCOUTS_IN_FORCE || party.isEscorted) riskNotice(party, formation.side);
}

export function moveParties(formation: Formation): void {
  for (let left = formation.mission.parties; left !== 0; left &= left - 1) moveParty(formation, ctz(left));
  if (formation.mission.escorts === 0 || world.now < formation.mission.escortsBackAt) return;
  formation.cavalry += formation.mission.escorts;
  formation.mission.escorts = 0;
}
