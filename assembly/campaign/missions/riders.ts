// What every party of riders has in common: leaving its formation, moving, and turning home.

import { placeOf, roadDistance, travel } from "../map/ways";
import { gapTo } from "../operations/columns";
import { rideClear } from "../operations/riding";
import { canScout, isLight, marchSpeed } from "../operations/units";
import { COURIER_SPEED } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { HOUR, LONG_AGO, NONE, STEP, share } from "../state/measures";
import { HARASSERS_SLOT, Party, PartyKind, PRISONERS_SLOT, SCREEN_SLOT } from "../state/mission";
import { Order, OrderKind } from "../state/order";
import { Place } from "../state/place";
import { MAX_FORMATIONS, rulings } from "../state/setup";
import { Cavalry } from "../state/troops";
import { world } from "../state/world";

/** CAM-D3 */
export const SCOUT_RIDERS = 10;

const SCOUT_SPEED = 5000;

const COSSACK_SCOUT_SPEED = 6000;

/** CAM-D5, CAM-D8, CAM-D12, CAM-D17 */
export const SQUADRON = 100;

/** CAM-D2, CAM-D8, CAM-D12, CAM-A43: whether this cavalry can carry out the order. */
export function suitsMission(cavalry: Cavalry, kind: OrderKind): bool {
  return kind === OrderKind.HARASS ? isLight(cavalry) : canScout(cavalry);
}

/** With the escort. */
export function ridersFor(order: Order): i32 {
  if (order.kind === OrderKind.SCOUT) return (order.isInForce ? SQUADRON : SCOUT_RIDERS) + order.escort;
  return max(SQUADRON, order.riders) + order.escort;
}

/** A formation must keep somebody. */
export function hasRiders(infantry: i32, cavalry: i32, riders: i32): bool {
  return riders <= cavalry && riders < infantry + cavalry;
}

export function launch(formation: Formation, slot: i32, kind: PartyKind, riders: i32): Party {
  const party = formation.party(slot);
  formation.mission.parties |= 1 << slot;
  formation.cavalry -= riders;
  party.kind = kind;
  party.formation = formation.index;
  party.riders = riders;
  party.prisoners = party.guards = party.stoppedUntil = 0;
  party.x = party.target = party.until = party.met = party.spottedBy = party.bridgeSeen = NONE;
  party.recalledAt = NONE;
  party.detour.turn = 0;
  party.isReturning = party.isScattered = party.isEscorted = party.isPosted = false;
  party.place.copy(formation.place);
  party.watch.seen = formation.watch.seen;
  party.watch.reportedAt = formation.seesEnemy ? formation.watch.reportedAt : LONG_AGO;
  return party;
}

function slotFor(formation: Formation, kind: OrderKind): i32 {
  if (kind === OrderKind.SCOUT) return formation.mission.parties & 1;
  return kind === OrderKind.SCREEN ? SCREEN_SLOT : HARASSERS_SLOT;
}

function kindFor(order: Order): PartyKind {
  if (order.kind === OrderKind.SCOUT) return order.isInForce ? PartyKind.SCOUTS_IN_FORCE : PartyKind.SCOUTS;
  return order.kind === OrderKind.SCREEN ? PartyKind.SCREEN : PartyKind.HARASSERS;
}

/** Gives whether it had the riders, and no such party out. */
export function sendParty(formation: Formation, order: Order): bool {
  const slot = slotFor(formation, order.kind);
  const riders = ridersFor(order);
  if (formation.isFighting || formation.party(slot).kind !== PartyKind.IDLE) return false;
  if (
    !suitsMission(formation.cavalryClass, order.kind) ||
    !hasRiders(formation.infantry, formation.cavalry, riders)
  )
    return false;
  const party = launch(formation, slot, kindFor(order), riders);
  party.town = order.town;
  party.x = order.x;
  party.y = order.y;
  party.target = order.town === NONE && order.target === NONE ? formation.index : order.target;
  party.isEscorted = order.escort > 0;
  return true;
}

export function turnHome(party: Party): void {
  if (!party.isReturning) party.detour.turn = 0;
  party.isReturning = true;
  party.isPosted = false;
}

/** CAM-G5: a courier sets out after each party. */
export function recall(formation: Formation): void {
  for (let slot = 0; slot < PRISONERS_SLOT; slot++)
    if (formation.party(slot).recalledAt === NONE) formation.party(slot).recalledAt = world.now;
}

export function isRecalled(formation: Formation, party: Party): bool {
  if (party.recalledAt === NONE) return false;
  const metres = max(formation.place.distanceTo(party.place), roadDistance(formation.place, party.place));
  // The party has yet to move in this step.
  return <i64>(world.now - STEP - party.recalledAt) * COURIER_SPEED >= <i64>metres * HOUR;
}

/** CAM-D3, CAM-D5, CAM-D13, in metres an hour. */
export function speedOfParty(party: Party): i32 {
  const formation = world.formation(party.formation);
  if (party.kind === PartyKind.SCOUTS)
    return formation.cavalryClass === Cavalry.COSSACK ? COSSACK_SCOUT_SPEED : SCOUT_SPEED;
  return marchSpeed(formation.nation, party.guards === 0, formation.cavalryClass, false);
}

/** CAM-D4: a step towards a place; gives whether it is there. Only scouts on their way out ride up to the enemy. */
export function ride(party: Party, goal: Place): bool {
  if (world.now <= party.stoppedUntil) return false;
  const metres = (speedOfParty(party) * STEP) / HOUR;
  if (party.kind === PartyKind.SCOUTS && !party.isReturning) return travel(party.place, goal, metres);
  const isWary = party.isReturning || party.kind !== PartyKind.SCOUTS_IN_FORCE;
  return rideClear(party.place, party.detour, goal, metres, world.formation(party.formation).side, isWary);
}

export function goalOf(party: Party): Place {
  return placeOf(party.town, party.x, party.y);
}

/** One number for a party, above those of formations, by which others remember having met it. */
export function identityOf(party: Party): i32 {
  return party.kind * MAX_FORMATIONS + party.formation;
}

/** CAM-D6, CAM-D14, CAM-D15. Its formation counts the loss only when the others are back, and cannot report it sooner. */
export function scatter(party: Party, enemy: i32): void {
  const lost = share(party.riders, rulings.dispersalLosses);
  party.isScattered = true;
  turnHome(party);
  const event = recordIncident(Incident.PARTY_DISPERSED, party.formation, enemy, party.place.near);
  event.party = party.kind;
  event.men = lost;
}

/**
 * CAM-D17: the formation that a headquarters is with lends riders for a journey of this many minutes each way.
 * Gives whether it had them.
 */
export function lendEscort(seat: i32, riders: i32, minutes: i32): bool {
  if (!world.commander(seat).isWithEscort) return false;
  const formation = world.formation(world.commander(seat).escort);
  if (formation.isFighting || !canScout(formation.cavalryClass)) return false;
  if (!hasRiders(formation.infantry, formation.cavalry, riders)) return false;
  formation.cavalry -= riders;
  formation.mission.escorts += riders;
  formation.mission.escortsBackAt = max(formation.mission.escortsBackAt, world.now + 2 * minutes);
  return true;
}

/** CAM-D18 */
export function riskWith(isEscorted: bool, chance: i32): i32 {
  return isEscorted ? share(chance, rulings.escortRisk) : chance;
}

/** CAM-D18: whether an enemy gets the better of it. An escorted party rolls once against each. */
export function isIntercepted(party: Party, identity: i32): bool {
  if (!party.isEscorted) return true;
  if (party.met === identity) return false;
  party.met = identity;
  Luck.open(Purpose.PATROL, party.formation, identity);
  return Luck.chance(riskWith(true, 100));
}

export function isUpon(party: Party, enemy: Formation): bool {
  return gapTo(party.place, enemy) <= rulings.contactDistance;
}
