// CAM-E15 to CAM-E19, CAM-E26: the end of a siege.

import { captureHeadquartersIn } from "../command/headquarters";
import { formationGrid, formationList } from "../map/grid";
import { destroy } from "../operations/strength";
import { takeTown } from "../operations/towns";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Fortress, Investment, usualGarrison } from "../state/holdings";
import { Luck, Purpose } from "../state/luck";
import { NONE } from "../state/measures";
import { announce, tell } from "../state/news";
import { plan, rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { disturbLines } from "../supply/lines";
import { areHonoursOffered, besiegers } from "./besiegers";

const inside = formationList();

/** By road, of those that the side mans and the enemy does not invest; or NONE. */
function nearestFreeFortress(from: i32, side: i32): i32 {
  let nearest = NONE;
  for (let town = 0; town < plan.towns; town++) {
    const state = world.town(town);
    if (!state.isManned || state.owner !== side || state.investment !== Investment.FREE) continue;
    if (nearest === NONE || Setup.distance(town, from) < Setup.distance(nearest, from)) nearest = town;
  }
  return nearest;
}

/** CAM-E16, CAM-D22 */
function marchOut(town: i32, side: i32, men: i32): void {
  recordIncident(Incident.HONOURS_GRANTED, NONE, NONE, town).men = men;
  const refuge = nearestFreeFortress(town, side);
  Luck.open(Purpose.HONOURS, town);
  if (refuge === NONE || !Luck.chance(rulings.honoursReturn)) return;
  world.town(refuge).garrison += men;
  recordIncident(Incident.GARRISON_REINFORCED, NONE, NONE, refuge).men = men;
  announce(refuge, side, Topic.FORTRESS);
}

/** CAM-E19, CAM-D40: gives whether the formation could spare the infantry. */
export function leaveGarrison(formation: Formation, town: i32): bool {
  const state = world.town(town);
  const men = usualGarrison(state.walls);
  if (formation.infantry < men || formation.men < 2 * men) return false;
  formation.infantry -= men;
  state.garrison = men;
  disturbLines();
  recordIncident(Incident.GARRISONED, formation.index, NONE, town).men = men;
  return true;
}

/** CAM-E26 */
function captureRefugees(town: i32, side: i32, captor: Formation): void {
  formationGrid.find(inside, side, Setup.town(town).x, Setup.town(town).y, 0);
  for (let index = 0; index < inside.length; index++) {
    const formation = inside.at(index);
    if (!formation.exists || !formation.isSheltered) continue;
    captor.mission.prisonersHeld += formation.men;
    destroy(formation);
  }
}

function isGarrisonWanted(): bool {
  for (let index = 0; index < besiegers.length; index++)
    if (besiegers.at(index).mission.leavesNoGarrison) return false;
  return true;
}

/** To the present `besiegers`. */
export function surrender(town: i32): void {
  const state = world.town(town);
  const loser = state.owner;
  const captor = besiegers.at(0);
  const men = state.garrison;
  recordIncident(Incident.SURRENDERED, captor.index, NONE, town).men = men;
  world.tally(captor.side).points += state.walls * plan.fortressPoints;
  state.garrison = 0;
  state.investment = Investment.FREE;
  state.reinforcer = NONE;
  // CAM-E18
  state.walls = max(Fortress.MINOR, state.walls - 1);
  // CAM-E15
  if (areHonoursOffered()) marchOut(town, loser, men);
  else {
    captor.mission.prisonersHeld += men;
    world.tally(loser).garrisonsLost += men;
  }
  captureRefugees(town, loser, captor);
  captureHeadquartersIn(town, loser, captor);
  takeTown(captor, town);
  for (let index = 0; index < besiegers.length && isGarrisonWanted() && !state.isManned; index++)
    leaveGarrison(besiegers.at(index), town);
  for (let index = 0; index < besiegers.length; index++) tell(besiegers.at(index), Topic.SURRENDER);
  disturbLines();
  announce(town, loser, Topic.SURRENDER);
  announce(town, captor.side, Topic.SURRENDER);
}
