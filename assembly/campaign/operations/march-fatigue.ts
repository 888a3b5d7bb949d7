// What a quarter of an hour on the march gains, and what it costs.

import { isDaylight, isHostile, terrainAt, weatherNear } from "../map/ground";
import { Topic } from "../state/dispatch";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { DAY, HOUR, percent, STEP } from "../state/measures";
import { remark } from "../state/news";
import { NORMAL_MARCH_HOURS, PROLONGED_MARCH_HOURS } from "../state/order";
import { rulings, Terrain } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { speedOf, tire } from "./units";

/** CAM-B22, CAM-B25 to CAM-B27: the fatigue of a whole day with this much marching. */
function dayFatigue(minutes: i32): f64 {
  const hours = <f64>minutes / HOUR;
  const normal = percent(rulings.marchFatigue);
  if (hours <= NORMAL_MARCH_HOURS) return (normal * hours) / NORMAL_MARCH_HOURS;
  const forced = max(rulings.prolongedFatigue, rulings.forcedFatigue);
  const band = percent(hours <= PROLONGED_MARCH_HOURS ? rulings.prolongedFatigue : forced);
  return normal * band * Math.exp(percent(rulings.fatigueGrowth) * (hours - NORMAL_MARCH_HOURS));
}

/** CAM-H9, CAM-H10 */
function weatherGrades(formation: Formation): f64 {
  return (
    <f64>weatherNear(formation.place.near) * (formation.infantry === 0 ? percent(rulings.weatherCavalry) : 1)
  );
}

function byTerrain(formation: Formation, plain: i32, forest: i32, broken: i32): f64 {
  const terrain = terrainAt(formation.place.x, formation.place.y);
  if (terrain === Terrain.PLAIN) return percent(plain);
  return percent(terrain < Terrain.BROKEN ? forest : broken);
}

/** CAM-B14, CAM-B16, CAM-H9: metres in one step. */
export function stride(formation: Formation, isOffRoad: bool): i32 {
  const pace = formation.order.pace;
  let speed = <f64>(pace > 0 ? min(pace, speedOf(formation)) : speedOf(formation));
  speed *= 1 - weatherGrades(formation) * percent(rulings.weatherSlowing);
  if (isOffRoad) speed *= byTerrain(formation, rulings.plainSpeed, rulings.forestSpeed, rulings.brokenSpeed);
  return max(10, <i32>((speed * STEP) / HOUR));
}

/** CAM-A26, CAM-A27, CAM-B21, CAM-B29 to CAM-B31, CAM-H4 */
export function tireOnMarch(formation: Formation, isOffRoad: bool): void {
  const began = world.now - STEP;
  if (formation.stance !== Stance.MARCHING && began >= formation.column.marchDayBegan + DAY) {
    formation.column.marchDayBegan = began;
    formation.column.minutesMarched = 0;
  }
  let points =
    dayFatigue(formation.column.minutesMarched + STEP) - dayFatigue(formation.column.minutesMarched);
  formation.column.minutesMarched += STEP;
  points *= 1 + weatherGrades(formation) * percent(rulings.weatherFatigue);
  if (!isDaylight(began)) points *= percent(rulings.nightFatigue);
  if (formation.seesEnemy) points *= percent(rulings.nearEnemyFatigue);
  if (formation.infantry === 0) points *= percent(rulings.cavalryFatigue);
  if (isHostile(formation.place, formation.side)) points *= percent(rulings.hostileFatigue);
  if (isOffRoad)
    points *= byTerrain(formation, rulings.plainFatigue, rulings.forestFatigue, rulings.brokenFatigue);
  else if (formation.column.isRetracing) points *= percent(rulings.retracedFatigue);
  tire(formation, points);
}

/** CAM-B20: rolled once an hour. */
export function riskDelay(formation: Formation): void {
  const place = formation.place;
  const hazards =
    i32(isHostile(place, formation.side)) +
    i32(place.isInFields) +
    i32(terrainAt(place.x, place.y) !== Terrain.PLAIN) +
    i32(!isDaylight(world.now)) +
    i32(world.now < formation.column.harassedUntil) +
    weatherNear(place.near);
  Luck.open(Purpose.DELAY, formation.index);
  if (!Luck.chance(rulings.delayChance + hazards * rulings.delayHazard)) return;
  formation.column.delayedUntil = world.now + STEP * (1 + Luck.below(rulings.delayMinutes / STEP));
  remark(formation, Topic.DELAYED);
}
