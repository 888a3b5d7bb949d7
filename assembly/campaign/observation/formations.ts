// The rows of formations, which src/rulesets/campaign/observation/formations.ts describes.
import { sideOf } from "../command/dispatches";
import { distanceToTown } from "../map/ground";
import { draftOption } from "../play/actions";
import { objectiveOf } from "../play/moves";
import { nearestKnownEnemy, Option, PAUSE, SLOTS, slots } from "../play/options";
import { Desk, Subjects } from "../state/commander";
import { COURIER_SPEED, Note } from "../state/dispatch";
import { HOUR, NONE, span } from "../state/measures";
import { HARASSERS_SLOT, SCREEN_SLOT } from "../state/mission";
import { OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { Setup } from "../state/setup";
import { Artillery, Cavalry, MoraleGrade, Nation, Quality, Stance } from "../state/troops";
import { Stakes, stakesOf } from "./country";
import { allegiance, march, men, offset, recency, scaled } from "./scales";

@unmanaged
export class FormationRow {
  present: f32;
  side: f32;
  commanded: f32;
  news: f32;
  east: f32;
  south: f32;
  town: f32;
  infantry: f32;
  cavalry: f32;
  losses: f32;
  morale: f32;
  fatigue: f32;
  supply: f32;
  stance: f32;
  marching: f32;
  inBattle: f32;
  retreating: f32;
  sheltered: f32;
  besieging: f32;
  park: f32;
  detachment: f32;
  nation: f32;
  quality: f32;
  grade: f32;
  artillery: f32;
  cavalryClass: f32;
  advanceGuard: f32;
  engineers: f32;
}

/** They follow the formation's columns, in the row of one that he commands. */
@unmanaged
class Orders {
  row: f32;
  escort: f32;
  referred: f32;
  ride: f32;
  meanRide: f32;
  fromTown: f32;
  task: f32;
  scoutsOut: f32;
  screenOut: f32;
  harassersOut: f32;
  mayOrder: f32;
  ordered: f32;
  ridersSent: f32;
  detached: f32;
  heardSince: f32;
  lent: f32;
  orderKind: f32;
  toMarch: f32;
  toStand: f32;
  toPursue: f32;
  toBesiege: f32;
  goalEast: f32;
  goalSouth: f32;
  goalLeft: f32;
  goalWhole: f32;
  foeKnown: f32;
  foeDistance: f32;
  foeMen: f32;
  foeNews: f32;
  foeInBattle: f32;
  foeRetreating: f32;
}

/** A town that an order would send the formation to. Its Stakes follow. */
@unmanaged
class Aim {
  exists: f32;
  distance: f32;
  isGoal: f32;
  towardsGoal: f32;
}

/** The aims are its own town, its goal, and those of these options and of all from TAKE_ROAD on. */
const AIMED: StaticArray<Option> = [
  Option.ENGAGE,
  Option.JOIN_HEADQUARTERS,
  Option.BESIEGE,
  Option.SHELTER,
  Option.RETURN_TO_BASE,
];
const AIM_BYTES = <i32>(offsetof<Aim>() + offsetof<Stakes>());

export const COMMAND_BYTES = <i32>(offsetof<FormationRow>() + offsetof<Orders>());
export const AIMS_BYTES = (2 + AIMED.length + Option.COUNT - Option.TAKE_ROAD) * AIM_BYTES;

export function putFormation(row: FormationRow, desk: Desk, note: Note): void {
  if (note.time === NONE || note.isGone) return;
  row.present = 1;
  row.side = allegiance(desk, sideOf(note.subject));
  row.commanded = f32(note.holder === desk.seat);
  row.news = recency(desk, note.time);
  row.east = offset(note.x - desk.x);
  row.south = offset(note.y - desk.y);
  row.town = scaled(note.near, 256);
  row.infantry = men(note.infantry);
  row.cavalry = men(note.cavalry);
  row.losses = men(lossesIn(note));
  row.morale = scaled(note.morale + 1, 6);
  row.fatigue = scaled(note.fatigue + 1, 4);
  row.supply = scaled(note.supply + 1, 5);
  row.stance = scaled(note.stance, Stance.ROUTED);
  row.marching = f32(note.stance === Stance.MARCHING);
  row.inBattle = f32(note.isInBattle);
  row.retreating = f32(note.isRetreating);
  row.sheltered = f32(note.isSheltered);
  row.besieging = f32(hasTrait(note.task, Trait.SIEGE));
  row.park = f32(note.hasPark);
  // The enemy's order of battle is a secret.
  if (row.side < 0) return;
  const muster = Setup.muster(note.subject);
  row.detachment = f32(muster.isDetachment);
  row.nation = scaled(muster.nation, Nation.RUSSIAN);
  row.quality = scaled(muster.quality, Quality.ELITE);
  row.grade = scaled(muster.grade + 1, MoraleGrade.EXCELLENT + 1);
  row.artillery = scaled(muster.artillery, Artillery.WELL_EQUIPPED);
  row.cavalryClass = scaled(muster.cavalryClass, Cavalry.HEAVY);
  row.advanceGuard = f32(muster.isAdvanceGuard);
  row.engineers = f32(muster.hasEngineers);
}

export function lossesIn(note: Note): i32 {
  return max(0, note.dead + note.wounded + note.missing);
}

function meanRide(desk: Desk, from: i32): i32 {
  let metres = 0;
  for (let slot = 0; slot < slots.length; slot++)
    metres += Setup.distance(desk.note(slots.at(slot)).near, from) / slots.length;
  return metres;
}

function putFoe(row: Orders, desk: Desk, own: Note): void {
  const nearest = nearestKnownEnemy(desk, own.subject);
  if (nearest === NONE) return;
  const foe = desk.note(nearest);
  row.foeKnown = 1;
  row.foeDistance = march(span(foe.x - own.x, foe.y - own.y));
  row.foeMen = men(foe.infantry + foe.cavalry);
  row.foeNews = recency(desk, foe.time);
  row.foeInBattle = f32(foe.isInBattle);
  row.foeRetreating = f32(foe.isRetreating);
}

/** After `fillSlots`. */
export function putCommand(address: usize, desk: Desk, own: Note): void {
  const row = changetype<Orders>(address + offsetof<FormationRow>());
  const sent = desk.sent(own.subject);
  const ride = Setup.distance(own.near, desk.note(Subjects.ofSeat(desk.seat)).near);
  putFormation(changetype<FormationRow>(address), desk, own);
  row.row = scaled(desk.rowOf(own.subject), SLOTS);
  row.escort = f32(desk.escort === own.subject);
  for (let index = 0; index < desk.referrals; index++)
    if (desk.referral(index).formation === own.subject) row.referred = 1;
  row.ride = march(ride);
  row.meanRide = march(meanRide(desk, own.near));
  row.fromTown = march(distanceToTown(own.x, own.y, own.near));
  row.task = scaled(own.task + 1, OrderKind.LABOUR);
  row.scoutsOut = scaled(popcnt(<i32>own.parties & ((1 << SCREEN_SLOT) - 1)), SCREEN_SLOT);
  row.screenOut = f32((<i32>own.parties & (1 << SCREEN_SLOT)) !== 0);
  row.harassersOut = f32((<i32>own.parties & (1 << HARASSERS_SLOT)) !== 0);
  row.mayOrder = f32(desk.clock - sent.orderedAt >= PAUSE);
  row.ordered = recency(desk, sent.orderedAt);
  row.ridersSent = recency(desk, sent.ridersSentAt);
  row.detached = recency(desk, sent.detachedAt);
  row.heardSince = f32(own.time > sent.orderedAt + ride / (COURIER_SPEED / HOUR));
  row.lent = f32(sent.isLent);
  row.orderKind = scaled(sent.kind, OrderKind.LABOUR);
  row.toMarch = f32(sent.kind === OrderKind.MARCH);
  row.toStand = f32(sent.kind === OrderKind.STAND);
  row.toPursue = f32(sent.kind === OrderKind.PURSUE);
  row.toBesiege = f32(hasTrait(sent.kind, Trait.SIEGE));
  if (sent.town !== NONE) {
    row.goalEast = offset(Setup.town(sent.town).x - own.x);
    row.goalSouth = offset(Setup.town(sent.town).y - own.y);
    row.goalLeft = march(distanceToTown(own.x, own.y, sent.town));
    row.goalWhole = march(Setup.distance(sent.from, sent.town));
  }
  putFoe(row, desk, own);
}

function putAim(address: usize, towns: usize, from: i32, goal: i32, town: i32): void {
  if (town === NONE) return;
  const aim = changetype<Aim>(address);
  const metres = Setup.distance(town, from);
  aim.exists = 1;
  aim.distance = march(metres);
  aim.isGoal = f32(town === goal);
  if (goal !== NONE && metres > 0)
    aim.towardsGoal = scaled(Setup.distance(goal, from) - Setup.distance(goal, town), metres);
  memory.copy(address + offsetof<Aim>(), changetype<usize>(stakesOf(towns, town)), offsetof<Stakes>());
}

/** After `putTowns`. The towns are read from the very drafts that the actions would send. */
export function putAims(first: usize, towns: usize, desk: Desk, own: Note): void {
  const goal = desk.sent(own.subject).town;
  putAim(first, towns, own.near, goal, own.near);
  putAim(first + AIM_BYTES, towns, own.near, goal, goal);
  for (let index = 0; (2 + index) * AIM_BYTES < AIMS_BYTES; index++) {
    const option = index < AIMED.length ? AIMED[index] : Option.TAKE_ROAD + index - AIMED.length;
    if (draftOption(desk, own.subject, option))
      putAim(first + (2 + index) * AIM_BYTES, towns, own.near, goal, objectiveOf(desk));
  }
}
