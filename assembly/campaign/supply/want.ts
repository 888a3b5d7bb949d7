// CAM-F3 to CAM-F7: what a formation suffers without supply.

import { formationList } from "../map/grid";
import { strengthAround } from "../operations/presence";
import { disband, removeMen } from "../operations/strength";
import { changeMorale, tire } from "../operations/units";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { DAY, HOUR, NONE, STEP, share } from "../state/measures";
import { tell } from "../state/news";
import { plan, rulings } from "../state/setup";
import { Supply } from "../state/stores";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { hasLine, surveyLines, weakestRaider } from "./lines";

/** CAM-F3, CAM-F4 */
const STORES = 2 * DAY;
const STARVATION = 4 * DAY;
/** CAM-F6 */
const LONG_COMBAT = 4 * HOUR;

/** 0 for two days, 1 for the next two, and one more each day after. */
export function degreeOfWant(formation: Formation): i32 {
  if (formation.stores.want < STORES) return 0;
  return formation.stores.want < STARVATION ? 1 : 2 + (formation.stores.want - STARVATION) / DAY;
}

/** The least time out of supply that a stage implies. */
export function wantAt(supply: Supply): i32 {
  if (supply === Supply.STARVING) return STARVATION;
  return supply === Supply.IN_WANT ? STORES : supply === Supply.SUPPLIED ? 0 : HOUR;
}

function stageOf(formation: Formation): Supply {
  if (!formation.stores.isCutOff) return formation.stores.want === 0 ? Supply.SUPPLIED : Supply.RECOVERING;
  return Supply.CUT_OFF + min(2, degreeOfWant(formation));
}

/** A line that is cut and soon open again is not worth a courier. */
function reportSupply(formation: Formation): void {
  const stage = stageOf(formation);
  const hasChanged = stage !== formation.stores.supply;
  formation.stores.supply = stage;
  if (hasChanged)
    recordIncident(Incident.SUPPLY_CHANGED, formation.index, NONE, formation.place.near).supply = stage;
  const isAlarming =
    formation.stores.isCutOff &&
    world.now - formation.stores.lineChangedAt >= rulings.supplyAlarmHours * HOUR;
  if (formation.stores.hasReportedWant ? !hasChanged : !isAlarming) return;
  formation.stores.hasReportedWant = formation.stores.isCutOff;
  tell(formation, Topic.SUPPLY);
}

/** CAM-F4, CAM-F5: one hour of it. */
function goHungry(formation: Formation): void {
  const degree = degreeOfWant(formation);
  formation.stores.want += HOUR;
  if (degree === 0) return;
  tire(formation, <f64>(degree * rulings.wantFatigue) / 24);
  changeMorale(formation, <f64>(-degree * rulings.wantMorale) / 24);
  if (formation.isFighting) return;
  if (world.now % DAY === 0)
    formation.casualties.missing += removeMen(
      formation,
      (formation.men * (degree - 1) * rulings.wantDesertion) / 1000,
    );
  const isSpent = formation.morale === 0 && formation.stance !== Stance.ROUTED;
  if (!isSpent && formation.men > 0 && formation.stores.want < rulings.dissolutionDays * DAY) return;
  recordIncident(Incident.DISSOLVED, formation.index, NONE, formation.place.near).men = formation.men;
  formation.casualties.missing += removeMen(formation, formation.men);
  disband(formation);
}

function drawRations(formation: Formation, isReached: bool): void {
  if (formation.stores.isCutOff) goHungry(formation);
  if (!formation.exists) return;
  if (isReached === formation.stores.isCutOff) {
    formation.stores.isCutOff = !formation.stores.isCutOff;
    formation.stores.lineChangedAt = world.now;
    if (!formation.stores.isCutOff && formation.stores.want <= rulings.convoyDelayHours * HOUR)
      formation.stores.want = 0;
  }
  // CAM-F7
  const restedSince = max(formation.stanceSince, formation.stores.lineChangedAt);
  if (!formation.stores.isCutOff && formation.stance === Stance.RESTING && world.now - restedSince >= DAY)
    formation.stores.want = 0;
  reportSupply(formation);
}

const cutOff = formationList();

/** Once an hour. CAM-F2: the convoys of a large force have guards enough to get past a few raiders. */
export function supplyArmy(side: i32): void {
  if (!world.tally(side).needsSupply) return;
  surveyLines(side);
  cutOff.length = 0;
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (!formation.exists || formation.side !== side) continue;
    if (hasLine(formation)) drawRations(formation, true);
    else cutOff.push(formation);
  }
  const weakest = weakestRaider;
  let isRetraced = false;
  for (let index = 0; index < cutOff.length; index++) {
    const formation = cutOff.at(index);
    const fed = max(formation.men, strengthAround(formation.place, side, rulings.fieldRadius));
    const leastMen = share(fed, rulings.cutOdds);
    const mayPass = leastMen > weakest;
    if (mayPass) surveyLines(side, leastMen);
    drawRations(formation, mayPass && hasLine(formation));
    isRetraced = isRetraced || mayPass;
  }
  if (isRetraced) surveyLines(side);
}

/** CAM-F6: each step. The day is counted only once the combat is over. */
export function spendCartridges(formation: Formation): void {
  if (formation.isFighting) {
    formation.stores.minutesFought += STEP;
    return;
  }
  if (formation.stores.minutesFought >= LONG_COMBAT && formation.stores.supply !== Supply.SUPPLIED)
    formation.stores.want += DAY;
  formation.stores.minutesFought = 0;
}
