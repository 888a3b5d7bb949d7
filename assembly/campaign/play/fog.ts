// What each viewer is given, and a whole world made up from it.

import { Blocks } from "../../core/blocks";
import { Random } from "../../core/random";
import { SPECTATOR, UMPIRE, UNDECIDED } from "../../core/rules";
import { offersRefuge } from "../fortresses/refuge";
import { openSiege } from "../fortresses/sieges";
import { isDaylight } from "../map/ground";
import { distanceToPart, enterRoad, followRoad, partAlong } from "../map/ways";
import { takeUpTask } from "../missions/tasks";
import { hasSomewhereToGo } from "../operations/states";
import { Desk, Presence, Subjects } from "../state/commander";
import { Note } from "../state/dispatch";
import { Formation } from "../state/formation";
import { Depot, Investment } from "../state/holdings";
import { DAY, HOUR, NONE, POINT, percent, share } from "../state/measures";
import { ORDER_BYTES, Order, OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { PLACE_BYTES, Place } from "../state/place";
import { plan, rulings, Setup } from "../state/setup";
import { Supply } from "../state/stores";
import { MoraleGrade, Stance } from "../state/troops";
import { layout, World, world } from "../state/world";
import { BUILDING_MINUTES, CLOSING_MINUTES } from "../supply/depots";
import { wantAt } from "../supply/want";
import { draftOption, LONG_HOURS } from "./actions";
import { draft } from "./draft";
import { objectiveOf } from "./moves";
import { setOutForces } from "./opening";
import { Option } from "./options";

/** A seat gets his desk and nothing else; a spectator, nothing. The umpire gets all, as does everyone at the end. */
export function revealTo(viewer: i32, known: World): void {
  if (viewer === UMPIRE || world.winner !== UNDECIDED) {
    Blocks.copy(known, world, layout.bytes);
    return;
  }
  known.winner = UNDECIDED;
  known.now = viewer === SPECTATOR ? plan.start : world.desk(viewer).clock;
  if (viewer === SPECTATOR) return;
  known.toAct = world.toAct & (1 << viewer);
  Blocks.copy(known.desk(viewer), world.desk(viewer), layout.deskBytes);
}

/** Typical percentages of base morale, and of fatigue, for each grade. */
const MORALE_OF_GRADE: StaticArray<i32> = [1, 5, 35, 65, 100, 100];
const FATIGUE_OF_GRADE: StaticArray<i32> = [5, 30, 55, 85];

/** From the writing of an order until the column is on the road. */
const SETTING_OUT = 2 * HOUR;

const errand = changetype<Order>(heap.alloc(ORDER_BYTES));
const reported = changetype<Place>(heap.alloc(PLACE_BYTES));

/** He would have heard of an enemy who had entered one of his side's towns. */
function wander(desk: Desk, town: i32, stages: i32, random: Random): i32 {
  let at = town;
  for (let stage = random.below(stages + 1); stage > 0; stage--) {
    const next = Setup.road(Setup.town(at).exit(random.below(Setup.town(at).exitCount))).beyond(at);
    if (desk.town(next).holder !== Setup.seat(desk.seat).side) at = next;
  }
  return at;
}

/** On the road of its town that passes nearest to where it was reported. */
function putWhereReported(place: Place, note: Note): void {
  const town = Setup.town(note.near);
  let least = i32.MAX_VALUE;
  reported.setPoint(note.x, note.y, note.near);
  for (let exit = 0; exit < town.exitCount; exit++) {
    const road = Setup.road(town.exit(exit));
    const part = partAlong(reported, road.from, road.to);
    const metres = distanceToPart(reported, road.from, road.to, part);
    if (metres >= least) continue;
    least = metres;
    enterRoad(place.setTown(note.near), town.exit(exit));
    followRoad(place, <i32>(part * road.length), road.length);
  }
}

/** CAM-B19, CAM-B28: a column that is on the road today has used some of its hours, and loses more by being turned. */
function imagineMarch(formation: Formation, note: Note, orderedAt: i32): void {
  const column = formation.column;
  const began = max(world.now - (world.now % DAY) + rulings.dawn * HOUR, orderedAt + SETTING_OUT);
  column.marchOrderedAt = orderedAt;
  formation.order.hoursPerDay = LONG_HOURS;
  if (began >= world.now) return;
  column.marchDayBegan = began;
  column.minutesMarched = min(world.now - began, LONG_HOURS * HOUR);
  const hasHalted = note.time > began && note.stance !== Stance.MARCHING;
  if (hasHalted || !isDaylight(world.now) || column.minutesMarched === LONG_HOURS * HOUR) return;
  formation.stance = formation.nextStance = Stance.MARCHING;
  formation.stanceSince = began;
}

function imagineFormation(formation: Formation, desk: Desk, isOwn: bool, random: Random): void {
  const note = desk.note(formation.index);
  const isKnown = note.time !== NONE;
  const days = (world.now - (isKnown ? note.time : plan.start)) / DAY;
  const stages = isOwn || note.isSheltered ? 0 : min(days, 3) + (isKnown ? -1 : 1);
  formation.place.setTown(wander(desk, isKnown ? note.near : formation.place.town, max(0, stages), random));
  if (!isKnown) return;
  if (formation.place.town === note.near && !note.isSheltered) putWhereReported(formation.place, note);
  const muster = Setup.muster(formation.index);
  formation.exists = !note.isGone;
  formation.isRaised = formation.exists || note.task !== OrderKind.REJOIN;
  formation.infantry = min(note.infantry, muster.infantry);
  formation.cavalry = min(note.cavalry, muster.cavalry);
  formation.casualties.stragglers = 0;
  formation.casualties.dead = max(0, note.dead);
  formation.casualties.wounded = max(0, note.wounded);
  formation.casualties.missing = max(0, note.missing);
  formation.hasPark = note.hasPark;
  if (note.holder !== NONE) formation.commander = note.holder;
  if (note.morale !== NONE && (note.morale < formation.grade || note.morale < MoraleGrade.SHAKY))
    formation.morale = share(formation.baseMorale, MORALE_OF_GRADE[note.morale]);
  if (note.fatigue !== NONE) formation.fatigue = FATIGUE_OF_GRADE[note.fatigue] * POINT;
  formation.stance = formation.nextStance =
    note.stance === Stance.BATTLE_ORDER ? Stance.BATTLE_ORDER : Stance.RESTING;
  const sent = desk.sent(formation.index);
  formation.mission.marchesMade = note.marchesMade;
  formation.isSheltered = note.isSheltered && offersRefuge(note.near, formation.side);
  if (note.supply !== NONE) {
    formation.stores.supply = note.supply;
    formation.stores.isCutOff = formation.stores.hasReportedWant = note.supply >= Supply.CUT_OFF;
    formation.stores.want = wantAt(note.supply);
  }
  if (!formation.exists || formation.isSheltered) return;
  if (note.stance === Stance.REGROUPING) formation.column.haltedAt = note.time;
  if (sent.kind === OrderKind.STAND) formation.order.reset(OrderKind.STAND);
  else if (sent.kind === OrderKind.MARCH) formation.order.reset(OrderKind.MARCH).town = sent.town;
  else if (hasTrait(sent.kind, Trait.SIEGE) || sent.kind === OrderKind.SHELTER) {
    errand.reset(sent.kind).town = sent.town;
    takeUpTask(formation, errand);
  } else if (sent.kind === OrderKind.PURSUE && sent.orderedAt > note.time - DAY / 2) {
    if (!draftOption(desk, formation.index, Option.ENGAGE)) return;
    formation.order.copy(draft);
    formation.order.town = objectiveOf(desk);
  }
  if (hasSomewhereToGo(formation) && !note.isInBattle) imagineMarch(formation, note, sent.orderedAt);
}

/** A siege, or work on a depot, is taken to have begun when he last heard of it. */
function imagineTown(town: i32, note: Note, random: Random): void {
  const state = world.town(town);
  state.owner = note.holder;
  state.walls = note.fortress;
  state.garrison = note.infantry;
  state.prisoners = note.missing;
  state.depot = note.depot;
  state.depotDueAt = note.time + (note.depot === Depot.BUILDING ? BUILDING_MINUTES : CLOSING_MINUTES);
  state.works = note.works;
  state.worksX = note.x;
  state.worksY = note.y;
  state.isRuined = note.isRuined;
  state.investment = min<i32>(note.investment, Investment.BESIEGED);
  state.surroundedAt = note.time - (note.investment > Investment.SURROUNDED ? DAY : 0);
  if (state.investment < Investment.BESIEGED) return;
  openSiege(state, percent(100 - rulings.siegeLuck + random.below(2 * rulings.siegeLuck + 1)));
  state.besiegedAt = note.time;
  state.progress = <f32>(world.now - note.time);
}

/**
 * The seat's desk is left as it is. Everyone is put where he was last heard of, an enemy up to a road further
 * for each day after the first; an enemy never seen starts from the published order of battle.
 */
export function imagineFor(seat: i32, random: Random): void {
  if (world.isWhole) return;
  const desk = world.desk(seat);
  const side = Setup.seat(seat).side;
  setOutForces();
  for (let town = 0; town < plan.towns; town++) imagineTown(town, desk.town(town), random);
  for (let road = 0; road < plan.roads; road++) {
    world.road(road).bridge = desk.road(road).bridge;
    world.road(road).wasBroken = world.road(road).isBridgeBroken;
  }
  for (let index = 0; index < plan.formations; index++)
    imagineFormation(world.formation(index), desk, Setup.muster(index).side === side, random);
  world.setWeather(Setup.town(desk.note(Subjects.ofSeat(seat)).near).theatre, desk.weather);
  for (let other = 0; other < plan.seats; other++) {
    const commander = world.commander(other);
    const note = desk.note(Subjects.ofSeat(other));
    if (other === seat) commander.escort = desk.escort;
    commander.isWithEscort = commander.escort !== NONE;
    if (note.time !== NONE) commander.town = note.near;
    if (commander.isWithEscort) commander.headquarters.copy(world.formation(commander.escort).place);
    else commander.headquarters.setTown(commander.town);
    commander.person.copy(commander.headquarters);
    if (other === seat) {
      if (desk.presence !== Presence.AT_HEADQUARTERS) commander.presence = Presence.RETURNING;
      continue;
    }
    // A bot that does not look ahead never needs his desk.
    world.unbriefed |= 1 << other;
  }
}
