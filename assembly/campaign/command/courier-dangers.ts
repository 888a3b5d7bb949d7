// What may stop a courier on his way.

import { isBehindBlockade } from "../map/detours";
import { findColumns, formationList, partyGrid } from "../map/grid";
import { List } from "../map/list";
import { identityOf, riskWith } from "../missions/riders";
import { covers, screenReach } from "../missions/screen-cover";
import { distanceToColumn } from "../operations/columns";
import { isWithinLines, strongestAround } from "../operations/presence";
import { Subjects } from "../state/commander";
import { DISPATCH_BYTES, Dispatch } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Investment } from "../state/holdings";
import { Luck, Purpose } from "../state/luck";
import { NONE, STEP, share } from "../state/measures";
import { PARTIES_EACH, Party, PartyKind } from "../state/mission";
import { Place } from "../state/place";
import { MAX_FORMATIONS, rulings } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { write } from "./dispatches";

/** CAM-G18 */
export const DANGER_RADIUS = 1000;
/** What a courier remembers having passed, when that is neither a formation nor a party. */
const BLOCKADE = -2;

/** The enemies whom the courier last given to `lookAbout` can see or meet in this step. */
export const troopsAbout = formationList();
const ridersAbout = new List<Party>(MAX_FORMATIONS * PARTIES_EACH);

/** CAM-D18 */
function exposed(dispatch: Dispatch, metres: i32): i32 {
  return dispatch.isEscorted ? share(metres, rulings.escortExposure) : metres;
}

/**
 * For a courier who keeps within `ride` of a place in this step, and looks no further than `view` from it. Gives whether
 * there is anyone; if not, he is spared looking at every kilometre.
 */
export function lookAbout(dispatch: Dispatch, place: Place, ride: i32, view: i32): bool {
  const side = 1 - dispatch.carrierSide;
  const toTroops = ride + exposed(dispatch, DANGER_RADIUS);
  const toRiders = ride + exposed(dispatch, rulings.patrolReach);
  findColumns(troopsAbout, side, place, max(toTroops, view + DANGER_RADIUS));
  let kept = 0;
  for (let index = 0; index < troopsAbout.length; index++) {
    const enemy = troopsAbout.at(index);
    if (enemy.place.isWithin(place, view + DANGER_RADIUS) || distanceToColumn(place, enemy) <= toTroops)
      troopsAbout.set(kept++, enemy);
  }
  troopsAbout.length = kept;
  partyGrid.find(ridersAbout, side, place.x, place.y, max(toRiders, ride + screenReach()));
  kept = 0;
  for (let index = 0; index < ridersAbout.length; index++) {
    const party = ridersAbout.at(index);
    if (party.isPosted || party.place.isWithin(place, toRiders)) ridersAbout.set(kept++, party);
  }
  ridersAbout.length = kept;
  return troopsAbout.length + ridersAbout.length > 0;
}

function handOver(dispatch: Dispatch, captor: Formation): void {
  const copy = write(dispatch.kind, captor.index, Subjects.ofSeat(captor.commander), dispatch.place);
  const recipient = copy.recipient;
  memory.copy(changetype<usize>(copy), changetype<usize>(dispatch), DISPATCH_BYTES);
  copy.recipient = recipient;
  copy.carrier = captor.index;
  copy.isCaptured = true;
  copy.riders = 1;
  copy.isEscorted = copy.isShutIn = false;
  copy.via = copy.lastRoad = copy.aim = copy.passed = copy.passedBefore = NONE;
}

function openLuck(dispatch: Dispatch): void {
  // A town's letters to several seats leave together, and must not share one fate.
  const serial = Subjects.town(dispatch.sender) < 0 ? dispatch.serial : Subjects.seat(dispatch.addressee);
  Luck.open(Purpose.COURIER, dispatch.sender, ((dispatch.sentAt / STEP) << 6) | serial);
}

/** CAM-E3 */
export function runPastFortress(dispatch: Dispatch): void {
  openLuck(dispatch);
  for (let rider = dispatch.riders; rider > 0; rider--) {
    if (!Luck.chance(riskWith(dispatch.isEscorted, rulings.fortressInterception))) continue;
    dispatch.riders--;
    recordIncident(Incident.COURIER_LOST, dispatch.carrier, NONE, dispatch.place.town);
  }
}

/** CAM-G14, CAM-G18: each rider takes his own chance against each enemy that he passes. */
function runPast(dispatch: Dispatch, enemy: Formation, identity: i32, risk: i32, isMounted: bool): void {
  if (dispatch.passed === identity || dispatch.passedBefore === identity) return;
  dispatch.passedBefore = dispatch.passed;
  dispatch.passed = identity;
  openLuck(dispatch);
  let isTaken = false;
  for (let rider = dispatch.riders; rider > 0; rider--) {
    if (!Luck.chance(riskWith(dispatch.isEscorted, risk))) continue;
    dispatch.riders--;
    const isRead = isMounted && !dispatch.isCaptured && Luck.chance(rulings.capture) && !isTaken;
    recordIncident(
      isRead ? Incident.COURIER_CAPTURED : Incident.COURIER_LOST,
      dispatch.carrier,
      enemy.index,
      dispatch.place.near,
    );
    isTaken = isTaken || isRead;
  }
  if (isTaken) handOver(dispatch, enemy);
}

/** CAM-E5: on the way out of a fortress that is shut in, or into it. One who is only passing rides round the lines. */
export function runBlockade(dispatch: Dispatch, goal: Place): void {
  const place = dispatch.place;
  const isInside = isBehindBlockade(place, dispatch.carrierSide);
  if (isInside === dispatch.isShutIn) return;
  if (isInside && !(goal.near === place.near && isBehindBlockade(goal, dispatch.carrierSide))) return;
  dispatch.isShutIn = isInside;
  if (world.town(place.near).investment < Investment.BLOCKADED) return;
  const besieger = strongestAround(place, 1 - dispatch.carrierSide, 2 * rulings.siteDistance);
  if (besieger) runPast(dispatch, besieger, BLOCKADE, rulings.blockadeInterception, true);
}

/** CAM-G6, CAM-G18: a cavalry formation is out after couriers, and other troops only come upon them. */
function riskFrom(enemy: Formation): i32 {
  return enemy.infantry === 0 ? rulings.interception : rulings.courierMishap;
}

function riskFromRiders(party: Party): i32 {
  if (party.isPosted) return rulings.screenInterception;
  return party.kind === PartyKind.SCOUTS ? rulings.patrolInterception : rulings.interception;
}

/** The most dangerous within `reach`. */
function troopsUpon(place: Place, side: i32, reach: i32): Formation | null {
  let worst: Formation | null = null;
  for (let index = 0; index < troopsAbout.length; index++) {
    const enemy = troopsAbout.at(index);
    if (!enemy.place.isWithin(place, reach + enemy.column.stretch)) continue;
    if (enemy.men < max(1, rulings.leastForce) || enemy.isSheltered || enemy.stance === Stance.ROUTED)
      continue;
    const distance = distanceToColumn(place, enemy);
    if (distance > reach || isWithinLines(place, side, distance)) continue;
    if (!worst || riskFrom(enemy) > riskFrom(worst)) worst = enemy;
  }
  return worst;
}

export function faceDanger(dispatch: Dispatch): void {
  const place = dispatch.place;
  const side = dispatch.carrierSide;
  const enemy = troopsUpon(place, side, exposed(dispatch, DANGER_RADIUS));
  const patrol = patrolUpon(place, exposed(dispatch, rulings.patrolReach));
  if (patrol && (patrol.isPosted || !enemy) && !isWithinLines(place, side, place.distanceTo(patrol.place)))
    runPast(dispatch, world.formation(patrol.formation), identityOf(patrol), riskFromRiders(patrol), true);
  else if (enemy) runPast(dispatch, enemy, enemy.index, riskFrom(enemy), enemy.cavalry > 0);
}

/** CAM-G18, CAM-D16: a screen that covers the place, or else riders within `reach` of it. */
function patrolUpon(place: Place, reach: i32): Party | null {
  let patrol: Party | null = null;
  for (let index = 0; index < ridersAbout.length; index++) {
    const party = ridersAbout.at(index);
    if (covers(party, place)) return party;
    const isOnTheWatch = party.kind !== PartyKind.PRISONERS && party.riders > 0 && !party.isScattered;
    if (!patrol && isOnTheWatch && party.place.distanceTo(place) <= reach) patrol = party;
  }
  return patrol;
}
