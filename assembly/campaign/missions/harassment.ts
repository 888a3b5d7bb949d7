// CAM-D8 to CAM-D11, CAM-B8: light cavalry on the flanks of an enemy.

import { isInView, lookFor, MOUNTED_SIGHT } from "../operations/sight";
import { dropTask } from "../operations/standing-orders";
import { changeMorale, tire } from "../operations/units";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { HOUR, NONE, percent } from "../state/measures";
import { Party } from "../state/mission";
import { tell } from "../state/news";
import { hasTrait, Trait } from "../state/order-traits";
import { rulings } from "../state/setup";
import { Cavalry, Stance } from "../state/troops";
import { world } from "../state/world";
import { goalOf, isUpon, ride, SQUADRON, turnHome } from "./riders";
import { screenOver } from "./screen-cover";
import { abandonWork } from "./works";

/** CAM-D10 */
function worthOf(riders: i32, cavalry: Cavalry): f64 {
  if (cavalry === Cavalry.COSSACK) return riders * percent(rulings.cossackHarassment);
  return cavalry === Cavalry.HEAVY ? <f64>riders / 2 : riders;
}

/** CAM-D10, CAM-D16: the harassers' share of all the force on both sides, from 0 to 1. */
function pressureOn(target: Formation, attack: f64): f64 {
  let defence = worthOf(target.cavalry, target.cavalryClass) * percent(rulings.harassDefence);
  defence += <f64>target.infantry / rulings.harassPickets;
  const screen = screenOver(target.place, target.side);
  if (screen)
    defence +=
      worthOf(screen.riders, world.formation(screen.formation).cavalryClass) * percent(rulings.screenDefence);
  return attack / (attack + defence);
}

/** Rounds up by chance, so that small losses add up. */
function roundByLot(value: f64): i32 {
  return <i32>(value + <f64>Luck.below(1000) / 1000);
}

/** CAM-D9, CAM-D11: one hour of it, by riders this far from their formation. Gives how many of them are lost. */
function harry(formation: Formation, riders: i32, target: Formation, metresOut: i32): i32 {
  const pressure = pressureOn(target, worthOf(riders, formation.cavalryClass));
  if (world.now > target.column.harassedUntil) {
    recordIncident(Incident.HARASSMENT, formation.index, target.index, target.place.near).men = riders;
    tell(target, Topic.HARASSED);
  }
  // Past the next hour's roll for delay (CAM-B20), which comes before the next hour's harassment.
  target.column.harassedUntil = world.now + HOUR + 1;
  tire(target, pressure * percent(rulings.harassFatigue));
  const morale = target.morale;
  changeMorale(target, -pressure * percent(rulings.harassMorale));
  // It wears troops down, but does not rout them.
  target.morale = max(target.morale, min(morale, 1));
  Luck.open(Purpose.HARASSMENT, formation.index, target.index);
  if (Luck.below(10000) < <i32>(pressure * 100 * rulings.harassUpset)) {
    if (target.stance === Stance.RESTING) target.stanceSince = world.now;
    if (hasTrait(target.mission.task, Trait.WORK) && target.mission.minutesWorked > 0) {
      abandonWork(target);
      dropTask(target);
    }
  }
  const exposure = (1 - pressure) * (1 + <f64>metresOut / rulings.harassRange);
  const lost = min(riders - 1, roundByLot((exposure * riders * rulings.harassLosses) / 10000));
  formation.casualties.dead += lost;
  return lost;
}

/** They ride to where the target was last heard of, and go home if they do not find it. */
export function harass(formation: Formation, party: Party): void {
  const target = world.formation(party.target);
  const isEngaged = party.until !== NONE;
  const isFound = isEngaged
    ? target.exists && !target.isSheltered
    : isInView(party.place, MOUNTED_SIGHT, target);
  if (!isFound) {
    if (isEngaged || ride(party, goalOf(party))) turnHome(party);
    return;
  }
  if (!isUpon(party, target)) ride(party, target.place);
  const isClose = isUpon(party, target);
  if (isClose && !isEngaged) party.until = world.now + rulings.harassHours * HOUR;
  else if (isClose && world.now % HOUR === 0 && !target.isFighting)
    party.riders -= harry(formation, party.riders, target, party.place.distanceTo(formation.place));
  if (party.until !== NONE && world.now >= party.until) turnHome(party);
}

/** CAM-B8: once an hour, dispersed cavalry harasses the nearest enemy in its sight. */
export function harassDispersed(formation: Formation): void {
  if (formation.cavalry < SQUADRON) return;
  const place = formation.place;
  const seen = lookFor(1 - formation.side, place, MOUNTED_SIGHT, NONE);
  let nearest: Formation | null = null;
  for (let index = 0; index < seen.length; index++) {
    const enemy = seen.at(index);
    if (enemy.isSheltered || enemy.isFighting) continue;
    if (!nearest || place.distanceTo(enemy.place) < place.distanceTo(nearest.place)) nearest = enemy;
  }
  if (nearest) formation.cavalry -= harry(formation, formation.cavalry, nearest, 0);
}
