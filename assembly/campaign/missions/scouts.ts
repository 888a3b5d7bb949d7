// CAM-B35, CAM-B36, CAM-D2 to CAM-D6: scouts ride to their goal and back, and report by courier through their formation.

import { hasCourier, write } from "../command/dispatches";
import { addBridge, addSightings, addTown } from "../command/reports";
import { roomBeforeGuns } from "../map/detours";
import { findColumns, formationList, partyGrid } from "../map/grid";
import { distanceToTown } from "../map/ground";
import { List } from "../map/list";
import { contactReach } from "../operations/presence";
import { isInView, isWorthReporting, lookFor, MOUNTED_SIGHT } from "../operations/sight";
import { Subjects } from "../state/commander";
import { DispatchKind, Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { NONE } from "../state/measures";
import { PARTIES_EACH, Party, PartyKind } from "../state/mission";
import { Place } from "../state/place";
import { MAX_FORMATIONS, rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { goalOf, identityOf, isIntercepted, isUpon, ride, SCOUT_RIDERS, scatter, turnHome } from "./riders";
import { screenOver } from "./screen-cover";

/** CAM-D6, CAM-D15 */
const OVERWHELMING = 2;

const patrols = new List<Party>(MAX_FORMATIONS * PARTIES_EACH);
const troops = formationList();

function cancel(party: Party, enemy: i32): void {
  turnHome(party);
  recordIncident(Incident.PARTY_TURNED_BACK, party.formation, enemy, party.place.near).party = party.kind;
}

function stop(party: Party, other: Party): void {
  party.met = identityOf(other);
  party.stoppedUntil = world.now + rulings.patrolStandoff;
  recordIncident(Incident.PARTY_STOPPED, party.formation, other.formation, party.place.near).party =
    party.kind;
}

/** CAM-D14, CAM-D15: a reconnaissance in force that cannot get through waits a while, and goes home. */
function meetScreen(party: Party, screen: Party): void {
  if (!isIntercepted(party, identityOf(screen))) return;
  if (party.kind === PartyKind.SCOUTS || screen.riders >= OVERWHELMING * party.riders) {
    scatter(party, screen.formation);
    return;
  }
  stop(party, screen);
  turnHome(party);
}

/** CAM-D4, CAM-D6 */
function meetParty(party: Party, other: Party): void {
  if (other.isScattered || other.kind === PartyKind.IDLE) return;
  if (party.kind === PartyKind.SCOUTS_IN_FORCE) {
    const isOutnumbered = other.riders + other.guards >= OVERWHELMING * party.riders;
    if (isOutnumbered && isIntercepted(party, identityOf(other))) cancel(party, other.formation);
  } else if (other.kind === PartyKind.SCOUTS) {
    if (party.met !== identityOf(other) && world.now > party.stoppedUntil) stop(party, other);
  } else if (isIntercepted(party, identityOf(other))) {
    if (other.kind === PartyKind.SCOUTS_IN_FORCE) scatter(party, other.formation);
    else cancel(party, other.formation);
  }
}

/** Gives whether it met enemy riders who changed its plans. */
function meetRiders(party: Party, side: i32): bool {
  const screen = screenOver(party.place, 1 - side);
  if (screen) meetScreen(party, screen);
  partyGrid.find(patrols, 1 - side, party.place.x, party.place.y, rulings.patrolMeeting);
  for (let index = 0; index < patrols.length && !party.isReturning; index++)
    if (!patrols.at(index).isPosted) meetParty(party, patrols.at(index));
  return party.isReturning;
}

/** It empties `seen`, and tells of `town` or else of the one that the party is in. */
export function reportFromAfar(
  formation: Formation,
  party: Party,
  seen: List<Formation>,
  topics: u32,
  town: i32 = NONE,
): void {
  const report = write(DispatchKind.REPORT, formation.index, formation.index, party.place);
  report.topics = topics | (1 << Topic.SCOUTING) | (u32(seen.length > 0) << Topic.ENEMY_SIGHTED);
  addTown(report, town === NONE ? party.place.town : town);
  addBridge(report, party.bridgeSeen);
  party.bridgeSeen = NONE;
  addSightings(report, seen, formation.fatigue);
}

/** CAM-D4, CAM-D6 */
function yieldsTo(party: Party, men: i32): bool {
  return men >= (party.kind === PartyKind.SCOUTS ? SCOUT_RIDERS : OVERWHELMING * party.riders);
}

/** Night and cover hide a formation, but give no way through it. It adds the one met to `seen`. */
function meetTroops(party: Party, side: i32, seen: List<Formation>): void {
  findColumns(troops, 1 - side, party.place, contactReach());
  for (let index = 0; index < troops.length && !party.isReturning; index++) {
    const enemy = troops.at(index);
    if (!enemy.exists || enemy.isSheltered || !yieldsTo(party, enemy.men) || !isUpon(party, enemy)) continue;
    cancel(party, enemy.index);
    if (!isInView(party.place, MOUNTED_SIGHT, enemy)) seen.push(enemy);
  }
}

/** CAM-E3: the fortress that turns it back, or NONE. Those who set out from under its walls know the way round. */
function meetGarrison(formation: Formation, party: Party): i32 {
  const town = party.place.near;
  const state = world.town(town);
  if (party.isReturning || !state.bars(formation.side) || !yieldsTo(party, state.garrison)) return NONE;
  if (distanceToTown(party.place.x, party.place.y, town) > rulings.siteDistance) return NONE;
  if (party.kind === PartyKind.SCOUTS && roomBeforeGuns(party.place, town) > 0) return NONE;
  if (distanceToTown(formation.place.x, formation.place.y, town) <= rulings.siteDistance) return NONE;
  cancel(party, Subjects.ofTown(town));
  return town;
}

/** CAM-D6, CAM-D14, CAM-D15: on the way home it has no mission to lose, but can still be dispersed. */
function runHome(party: Party, side: i32): void {
  let enemy = screenOver(party.place, 1 - side);
  if (!enemy && party.kind === PartyKind.SCOUTS) {
    partyGrid.find(patrols, 1 - side, party.place.x, party.place.y, rulings.patrolMeeting);
    for (let index = 0; index < patrols.length; index++) {
      const other = patrols.at(index);
      if (other.kind === PartyKind.SCOUTS_IN_FORCE && !other.isScattered) enemy = other;
    }
  }
  if (enemy && yieldsTo(party, enemy.riders) && isIntercepted(party, identityOf(enemy)))
    scatter(party, enemy.formation);
}

export function scout(formation: Formation, party: Party): void {
  const wasOutward = !party.isReturning;
  let topics: u32 = 0;
  if (wasOutward) {
    if (ride(party, goalOf(party))) turnHome(party);
    else if (meetRiders(party, formation.side)) topics = 1 << Topic.ENEMY_RIDERS;
    if (party.place.road !== NONE && isBridgeInSight(party.place)) party.bridgeSeen = party.place.road;
  } else runHome(party, formation.side);
  const seen = lookFor(1 - formation.side, party.place, MOUNTED_SIGHT, NONE);
  if (!party.isReturning) meetTroops(party, formation.side, seen);
  let fortress = meetGarrison(formation, party);
  if (fortress === NONE && wasOutward && party.isReturning && world.town(party.town).excludes(formation.side))
    fortress =
      distanceToTown(party.place.x, party.place.y, party.town) <= rulings.siteDistance ? party.town : NONE;
  // Dispersed scouts tell only that they met riders, and where.
  if (party.isScattered) seen.length = 0;
  const turnsBack = wasOutward && party.isReturning;
  if (turnsBack || (hasCourier(formation.index) && isWorthReporting(party.watch, seen)))
    reportFromAfar(formation, party, seen, topics, fortress);
}

function isBridgeInSight(place: Place): bool {
  return (
    world.road(place.road).wasBroken && abs(place.along - Setup.road(place.road).bridgeAt) <= MOUNTED_SIGHT
  );
}
