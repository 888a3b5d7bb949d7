// What a formation can do, as far as one commander knows.

import { sideOf } from "../command/dispatches";
import { placeOf, roadDistance } from "../map/ways";
import { SQUADRON } from "../missions/riders";
import { stride } from "../operations/march-fatigue";
import { sightOf } from "../operations/sight";
import { mayDisperse, mayScout } from "../play/judge";
import { mayEngineer, maySend } from "../play/judge-missions";
import { Desk } from "../state/commander";
import { HOUR, STEP } from "../state/measures";
import { NORMAL_MARCH_HOURS, OrderKind } from "../state/order";
import { plan, Setup } from "../state/setup";
import { Nation } from "../state/troops";
import { world } from "../state/world";
import { suppose, supposeEnemy } from "./supposition";

export enum Ability {
  INFANTRY,
  CAVALRY,
  PARK,
  ENGINEERS,
  SCOUTING,
  HARASSING,
  DISPERSING,
  DETACHING,
  DETACHMENT,
  ADVANCE_GUARD,
}

/** Distances are in metres. */
export class Means {
  abilities: Ability[] = [];
  /** In an hour, and in a normal day, by road. */
  pace: i32 = 0;
  dayMarch: i32 = 0;
  sight: i32 = 0;
  /** The towns within a day's march, the nearest first. */
  reach: i32[] = [];
}

function abilitiesOf(desk: Desk, formation: i32, isOwn: bool): Ability[] {
  const note = desk.note(formation);
  const muster = Setup.muster(formation);
  const abilities: Ability[] = [];
  if (note.infantry > 0) abilities.push(Ability.INFANTRY);
  if (note.cavalry > 0) abilities.push(Ability.CAVALRY);
  if (note.hasPark) abilities.push(Ability.PARK);
  if (!isOwn) return abilities;
  if (mayEngineer(desk, formation)) abilities.push(Ability.ENGINEERS);
  if (mayScout(desk, formation)) abilities.push(Ability.SCOUTING);
  if (maySend(desk, formation, OrderKind.HARASS, SQUADRON)) abilities.push(Ability.HARASSING);
  if (mayDisperse(formation)) abilities.push(Ability.DISPERSING);
  if (muster.slots > 0) abilities.push(Ability.DETACHING);
  if (muster.isDetachment) abilities.push(Ability.DETACHMENT);
  if (muster.isAdvanceGuard) abilities.push(Ability.ADVANCE_GUARD);
  return abilities;
}

/** Of a formation of which he has news. One of the other side is taken to be of `enemy`. */
export function meansOf(desk: Desk, index: i32, enemy: Nation): Means {
  const isOwn = sideOf(index) === Setup.seat(desk.seat).side;
  suppose(desk);
  const formation = world.formation(index);
  if (!isOwn) supposeEnemy(formation, enemy);
  const pace = (stride(formation, false) * HOUR) / STEP;
  const means: Means = {
    abilities: abilitiesOf(desk, index, isOwn),
    pace,
    dayMarch: pace * NORMAL_MARCH_HOURS,
    sight: sightOf(formation),
  };
  for (let rank = 0; rank < plan.towns; rank++) {
    const town = Setup.neighbour(formation.place.near, rank);
    if (roadDistance(formation.place, placeOf(town)) <= means.dayMarch) means.reach.push(town);
  }
  return means;
}
