// A world made from one commander's desk alone, in which an order can be tried out.

import { Blocks } from "../../core/blocks";
import { Random } from "../../core/random";
import { sideOf } from "../command/dispatches";
import { plotEveryone } from "../map/grid";
import { distanceToPart, enterRoad, followRoad, partAlong } from "../map/ways";
import { dropTask } from "../operations/standing-orders";
import { finishOrder } from "../operations/states";
import { baseMoraleOf } from "../operations/units";
import { imagineFor } from "../play/fog";
import { Desk, Subjects } from "../state/commander";
import { Note } from "../state/dispatch";
import { Formation } from "../state/formation";
import { Luck } from "../state/luck";
import { NONE, rounded } from "../state/measures";
import { Place } from "../state/place";
import { plan, Setup } from "../state/setup";
import { Supply } from "../state/stores";
import { Cavalry, MoraleGrade, Nation, Quality, Stance } from "../state/troops";
import { bind, greatestPosition, layout, World, world } from "../state/world";

/** A report gives a point, which is on a road if it is this near one. */
const VERGE = 5;

const supposed = Blocks.reserve<World>(greatestPosition());
const random = new Random();

function locate(place: Place, note: Note): void {
  const town = Setup.town(note.near);
  place.setPoint(note.x, note.y, note.near);
  if (note.x === town.x && note.y === town.y) place.setTown(note.near);
  for (let exit = 0; exit < town.exitCount && place.isInFields; exit++) {
    const road = Setup.road(town.exit(exit));
    const part = partAlong(place, road.from, road.to);
    if (distanceToPart(place, road.from, road.to, part) > VERGE) continue;
    enterRoad(place.setTown(road.from), town.exit(exit));
    followRoad(place, rounded(part * road.length), road.length);
  }
}

function putWhereReported(formation: Formation, note: Note): void {
  finishOrder(formation);
  dropTask(formation);
  locate(formation.place, note);
  formation.infantry = note.infantry;
  formation.cavalry = note.cavalry;
  if (note.stance === Stance.REGROUPING) formation.column.haltedAt = note.time;
  else formation.stance = formation.nextStance = note.stance;
}

/** The enemy's order of battle is a secret, so he takes them for ordinary troops of their side's nation. */
export function supposeEnemy(formation: Formation, nation: Nation): void {
  formation.exists = true;
  formation.nation = nation;
  formation.cavalryClass = Cavalry.MEDIUM;
  formation.quality = Quality.EXPERIENCED;
  formation.grade = MoraleGrade.GOOD;
  formation.morale = formation.baseMorale = baseMoraleOf(MoraleGrade.GOOD);
  formation.fatigue = 0;
  formation.isAdvanceGuard = formation.isDetachment = false;
  // This bars a rest, which would bring stragglers back by the true muster.
  formation.stores.supply = Supply.IN_WANT;
}

/**
 * Binds a world where his side's troops are as last reported, no enemy is in the field, the weather is everywhere his
 * own, and nothing is left to chance.
 */
export function suppose(known: Desk): void {
  const seat = known.seat;
  Blocks.clear(bind(supposed), layout.bytes);
  Blocks.copy(world.desk(seat), known, layout.deskBytes);
  const desk = world.desk(seat);
  world.now = desk.clock;
  random.seed(1, 2, 3, 4);
  Luck.suspend(random);
  imagineFor(seat, random);
  // A commander who is awake takes a letter at once.
  world.toAct = (1 << plan.seats) - 1;
  for (let theatre = 0; theatre < plan.theatres; theatre++) world.setWeather(theatre, desk.weather);
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (desk.note(index).time !== NONE) putWhereReported(formation, desk.note(index));
    if (sideOf(index) !== Setup.seat(seat).side) formation.exists = false;
  }
  for (let other = 0; other < plan.seats; other++) {
    const note = desk.note(Subjects.ofSeat(other));
    if (note.time !== NONE) locate(world.commander(other).headquarters, note);
  }
  plotEveryone();
}
