// What a human umpire may do to the bound world. The host has checked every range.

import { observation, write } from "../command/dispatches";
import { attend } from "../command/lookout";
import { takeIn } from "../command/staff";
import { isAwake, wake } from "../command/waking";
import { plotEveryone } from "../map/grid";
import { dropTask, startAfresh } from "../operations/standing-orders";
import { enter, finishOrder, LEAST_HALT } from "../operations/states";
import { Subjects } from "../state/commander";
import { DispatchKind } from "../state/dispatch";
import { Formation } from "../state/formation";
import { Bridge, Depot, Investment, RoadState, TownState } from "../state/holdings";
import { NONE, POINT, share } from "../state/measures";
import { OrderKind } from "../state/order";
import { rulings, Setup } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { disturbLines } from "../supply/lines";

/** Why an act cannot be done. */
export enum Obstacle {
  NO_OBSTACLE,
  FORMATION_DESTROYED,
  IN_BATTLE,
  NOT_IN_BATTLE,
  NO_MEN,
  NO_MISSION_ASKED,
}

/** NONE leaves a figure as it is. */
export class Change {
  infantry: i32 = NONE;
  cavalry: i32 = NONE;
  moralePercent: i32 = NONE;
  fatigue: i32 = NONE;
  quality: i32 = NONE;
  artillery: i32 = NONE;
  town: i32 = NONE;
}

function changed(figure: i32, change: i32): i32 {
  return change === NONE ? figure : change;
}

function setDown(formation: Formation, town: i32): void {
  formation.place.setTown(town);
  finishOrder(formation);
  dropTask(formation);
  formation.isSheltered = false;
  startAfresh(formation);
  formation.column.isOnMajorRoad = false;
  formation.column.ahead = formation.threat = NONE;
  enter(formation, Stance.RESTING);
}

/** Nobody is told: its commander finds out from its next report. */
export function change(formation: Formation, to: Change): Obstacle {
  if (!formation.exists) return Obstacle.FORMATION_DESTROYED;
  // On a battlefield its men are shared out among combat units.
  if (formation.combat.battle !== NONE && (to.infantry !== NONE || to.cavalry !== NONE || to.town !== NONE))
    return Obstacle.IN_BATTLE;
  const infantry = changed(formation.infantry, to.infantry);
  const cavalry = changed(formation.cavalry, to.cavalry);
  if (infantry + cavalry === 0) return Obstacle.NO_MEN;
  formation.infantry = infantry;
  formation.cavalry = cavalry;
  formation.quality = changed(formation.quality, to.quality);
  formation.artillery = changed(formation.artillery, to.artillery);
  if (to.moralePercent !== NONE) formation.morale = share(formation.baseMorale, to.moralePercent);
  if (to.fatigue !== NONE) formation.fatigue = to.fatigue * POINT;
  if (to.town !== NONE) setDown(formation, to.town);
  return Obstacle.NO_OBSTACLE;
}

/** CAM-C3: for the round that is being fought, and those after it. */
export function timeRounds(formation: Formation, minutes: i32): Obstacle {
  if (!formation.isFighting) return Obstacle.NOT_IN_BATTLE;
  world.battle(formation.combat.battle).roundMinutes = minutes;
  return Obstacle.NO_OBSTACLE;
}

/** CAM-D1: the mission keeps it from marching for a time, and a courier takes the outcome to whoever asked. */
export function ruleOn(formation: Formation, minutes: i32, text: i32): Obstacle {
  if (!formation.exists) return Obstacle.FORMATION_DESTROYED;
  if (formation.order.kind !== OrderKind.SPECIAL_MISSION) return Obstacle.NO_MISSION_ASKED;
  const issuer = Subjects.ofSeat(formation.order.issuer);
  write(DispatchKind.LETTER, formation.index, issuer, formation.place).text = text;
  finishOrder(formation);
  formation.column.haltedAt = max(formation.column.haltedAt, world.now + minutes - LEAST_HALT);
  return Obstacle.NO_OBSTACLE;
}

export function breakOrMend(road: RoadState, isBroken: bool): void {
  road.bridge = isBroken ? Bridge.DAMAGED : Bridge.INTACT;
  road.wasBroken = true;
  disturbLines();
}

/** Its garrison, its depot and its prisoners go with its old master. */
export function handOver(town: TownState, side: i32): void {
  if (town.owner === side) return;
  town.owner = side;
  town.garrison = town.prisoners = 0;
  town.investment = Investment.FREE;
  town.reinforcer = town.labourDueAt = NONE;
  town.depot = Depot.NONE;
  disturbLines();
}

export function rouse(seat: i32): void {
  if (isAwake(seat)) return;
  wake(seat);
  plotEveryone();
  attend(world.commander(seat));
}

/** It reads as any sighting that he is told of in person, true or not. */
export function spreadRumour(seat: i32, formation: i32, town: i32, infantry: i32, cavalry: i32): void {
  rouse(seat);
  const sheet = observation(Subjects.ofSeat(seat), seat);
  const note = sheet.addNote().reset(formation, world.now);
  note.x = Setup.town(town).x;
  note.y = Setup.town(town).y;
  note.near = <i16>town;
  note.infantry = infantry;
  note.cavalry = cavalry;
  note.error = <i8>rulings.sightError;
  takeIn(seat, sheet);
}
