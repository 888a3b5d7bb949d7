// CAM-D40 to CAM-D47. Each formation has slots for its detachments, which exist only while they are out.

import { isShutIn } from "../fortresses/refuge";
import { formationGrid } from "../map/grid";
import { raise } from "../operations/muster";
import { isToken } from "../operations/presence";
import { adopt } from "../operations/standing-orders";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { FORMATION_BYTES, Formation } from "../state/formation";
import { DAY, NONE } from "../state/measures";
import { tell } from "../state/news";
import { ORDER_BYTES, Order, OrderKind, Tactic } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { Muster, plan, rulings, Setup } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { recall } from "./riders";

/** The most that a formation's combat units can hold. */
const MAX_INFANTRY = 35000;
const MAX_CAVALRY = 10000;

const errand = changetype<Order>(heap.alloc(ORDER_BYTES));

/** CAM-D40 */
export function canSpare(infantry: i32, cavalry: i32, order: Order): bool {
  const men = order.infantry + order.riders;
  return order.infantry <= infantry && order.riders <= cavalry && 2 * men <= infantry + cavalry;
}

/** CAM-D44 */
export function isOffensive(order: Order): bool {
  const kind = order.kind;
  if (kind === OrderKind.TACTIC) return order.tactic === Tactic.ATTACK;
  return kind === OrderKind.PURSUE || kind === OrderKind.ASSAULT || kind === OrderKind.SORTIE;
}

/** CAM-D43: whether the order would send a detachment, now in the country of `near`, to a new position. */
export function isNewPosition(order: Order, near: i32): bool {
  if (order.kind === OrderKind.MARCH) return true;
  const isFlight = order.kind === OrderKind.WITHDRAW || order.kind === OrderKind.DISPERSE;
  if (!(isFlight || hasTrait(order.kind, Trait.TASK)) || order.kind === OrderKind.REJOIN) return false;
  if (order.road !== NONE) return Setup.road(order.road).from !== near && Setup.road(order.road).to !== near;
  return order.town !== NONE && order.town !== near;
}

/** CAM-D43, CAM-D45, CAM-D47: whether a detachment may obey; if so, any march that it needs is counted. */
export function allowsDetachment(formation: Formation, order: Order): bool {
  if (hasTrait(order.kind, Trait.MISSION) && rulings.detachmentMissions === 0) return false;
  if (!isNewPosition(order, formation.place.near)) return true;
  if (formation.mission.marchesMade >= rulings.detachmentMarches) return false;
  formation.mission.marchesMade++;
  return true;
}

/** Those who are no longer with the colours go back on the books of a formation that still is. */
function passCasualties(from: Formation, to: Formation): void {
  to.casualties.stragglers += from.casualties.stragglers;
  to.casualties.wounded += from.casualties.wounded;
  to.casualties.dead += from.casualties.dead;
  to.casualties.missing += from.casualties.missing;
  to.casualties.captured += from.casualties.captured;
  to.mission.prisonersHeld += from.mission.prisonersHeld;
  from.casualties.stragglers =
    from.casualties.wounded =
    from.casualties.dead =
    from.casualties.missing =
    from.casualties.captured =
    from.mission.prisonersHeld =
      0;
}

export function freeSlot(parent: Formation): i32 {
  const muster = Setup.muster(parent.index);
  for (let index = muster.firstSlot; index < muster.firstSlot + muster.slots; index++) {
    const slot = world.formation(index);
    if (!slot.exists && slot.combat.battle === NONE && slot.mail.news === 0) return index;
  }
  return NONE;
}

/** CAM-D40 to CAM-D42. Gives whether it had the men, and a slot. */
export function detach(parent: Formation, order: Order): bool {
  const index = freeSlot(parent);
  if (index === NONE || parent.isFighting || !canSpare(parent.infantry, parent.cavalry, order)) return false;
  const detachment = world.formation(index);
  // The prisoners of one that was destroyed went free.
  detachment.mission.prisonersHeld = 0;
  passCasualties(detachment, parent);
  memory.fill(changetype<usize>(detachment), 0, FORMATION_BYTES);
  raise(detachment, index);
  detachment.exists = detachment.isRaised = true;
  detachment.commander = parent.commander;
  detachment.infantry = order.infantry;
  detachment.cavalry = order.riders;
  parent.infantry -= order.infantry;
  parent.cavalry -= order.riders;
  detachment.artillery = parent.artillery;
  detachment.baseMorale = parent.baseMorale;
  detachment.morale = parent.morale;
  detachment.fatigue = parent.fatigue;
  detachment.stores.want = parent.stores.want;
  detachment.stores.supply = parent.stores.supply;
  detachment.stores.isCutOff = parent.stores.isCutOff;
  detachment.stores.lineChangedAt = parent.stores.lineChangedAt;
  detachment.stores.hasReportedWant = parent.stores.hasReportedWant;
  detachment.mission.bridgedAt = parent.mission.bridgedAt;
  detachment.column.haltedAt = parent.column.haltedAt;
  detachment.column.marchDayBegan = parent.column.marchDayBegan;
  detachment.column.minutesMarched = parent.column.minutesMarched;
  detachment.mail.lastOrderIssuedAt = order.issuedAt;
  detachment.place.copy(parent.place);
  detachment.isEnemyNear = parent.isEnemyNear;
  formationGrid.add(detachment, detachment.side);
  formationGrid.index();
  recordIncident(Incident.DETACHED, parent.index, index, parent.place.near).men = detachment.men;
  tell(parent, Topic.DETACHMENT);
  tell(detachment, Topic.DETACHMENT);
  if (order.town === NONE) return true;
  errand.copy(order);
  errand.kind = OrderKind.MARCH;
  detachment.mission.marchesMade = 1;
  adopt(detachment, errand);
  return true;
}

/** CAM-D46: the umpire's consent. Men take on the worth of the formation that they join, so it must be no better. */
export function mayPassTo(from: Muster, to: Muster, hasCavalry: bool): bool {
  if (to.quality > from.quality || to.grade > from.grade || to.artillery > from.artillery) return false;
  if (to.nation !== from.nation || (to.isAdvanceGuard && !from.isAdvanceGuard)) return false;
  return !hasCavalry || to.cavalryClass === from.cavalryClass;
}

/** CAM-D46, CAM-E28: no more than anyone else can it pass through a blockade. */
export function canJoin(detachment: Formation, other: Formation): bool {
  return (
    other.exists &&
    mayPassTo(Setup.muster(detachment.index), Setup.muster(other.index), detachment.cavalry > 0) &&
    (!isShutIn(other) || detachment.isSheltered) &&
    other.infantry + detachment.infantry <= MAX_INFANTRY &&
    other.cavalry + detachment.cavalry <= MAX_CAVALRY
  );
}

function blend(one: i32, men: i32, other: i32, otherMen: i32): i32 {
  return <i32>((<i64>one * men + <i64>other * otherMen) / max(1, men + otherMen));
}

function minutesMarchedToday(formation: Formation): i32 {
  return world.now < formation.column.marchDayBegan + DAY ? formation.column.minutesMarched : 0;
}

/** CAM-B19, CAM-B22: men who have marched do not start their day afresh by joining others. */
function shareMarching(detachment: Formation, other: Formation): void {
  if (isToken(detachment.men, other.men)) return;
  const column = other.column;
  column.minutesMarched = blend(
    minutesMarchedToday(other),
    other.men,
    minutesMarchedToday(detachment),
    detachment.men,
  );
  column.marchDayBegan = max(column.marchDayBegan, detachment.column.marchDayBegan);
  column.haltedAt = max(column.haltedAt, detachment.column.haltedAt);
}

/** CAM-D42, CAM-D46: it waits for its own riders, and for the other to be out of battle. Gives whether it has joined. */
export function merge(detachment: Formation, other: Formation): bool {
  recall(detachment);
  if (other.combat.battle !== NONE || other.stance >= Stance.DISPERSED) return false;
  if (detachment.mission.parties !== 0 || detachment.mission.escorts > 0) return false;
  recordIncident(Incident.REJOINED, detachment.index, other.index, other.place.near).men = detachment.men;
  other.morale = min(other.baseMorale, blend(other.morale, other.men, detachment.morale, detachment.men));
  other.fatigue = blend(other.fatigue, other.men, detachment.fatigue, detachment.men);
  other.stores.want = blend(other.stores.want, other.men, detachment.stores.want, detachment.men);
  other.mission.bridgedAt = max(other.mission.bridgedAt, detachment.mission.bridgedAt);
  shareMarching(detachment, other);
  other.infantry += detachment.infantry;
  other.cavalry += detachment.cavalry;
  detachment.infantry = detachment.cavalry = 0;
  passCasualties(detachment, other);
  detachment.exists = detachment.isRaised = false;
  tell(detachment, Topic.DETACHMENT);
  tell(other, Topic.DETACHMENT);
  for (let seat = 0; seat < plan.seats; seat++)
    if (world.commander(seat).escort === detachment.index) world.commander(seat).escort = other.index;
  return true;
}
