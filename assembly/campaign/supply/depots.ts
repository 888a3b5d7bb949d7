// CAM-F12 to CAM-F19: building, destroying and losing depots.

import { formationGrid, formationList } from "../map/grid";
import { placeOf } from "../map/ways";
import { standsGround, strengthAround } from "../operations/presence";
import { changeMorale } from "../operations/units";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Depot, isStocked } from "../state/holdings";
import { Luck, Purpose } from "../state/luck";
import { DAY, HOUR, NONE } from "../state/measures";
import { announce, tell } from "../state/news";
import { plan, rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { disturbLines, surveyLines } from "./lines";

/** CAM-F12, CAM-F14 */
export const BUILDING_MINUTES = 3 * DAY;
export const CLOSING_MINUTES = DAY;

const guards = formationList();

/** CAM-F10, CAM-F12, CAM-F13: in a town of its owner's. Gives whether the work began. */
export function buildDepot(town: i32): bool {
  const state = world.town(town);
  surveyLines(state.owner);
  if (state.depot !== Depot.NONE || state.isRuined || state.range(state.owner) < 0) return false;
  state.depot = Depot.BUILDING;
  state.depotDueAt = world.now + BUILDING_MINUTES;
  return true;
}

/** CAM-F14, CAM-F15 */
export function closeDepot(town: i32): bool {
  const state = world.town(town);
  if (state.depot !== Depot.SECONDARY) return false;
  state.depot = Depot.CLOSING;
  state.depotDueAt = world.now + CLOSING_MINUTES;
  return true;
}

function changeDepot(town: i32, depot: Depot, incident: Incident): void {
  world.town(town).depot = depot;
  disturbLines();
  recordIncident(incident, NONE, NONE, town).side = world.town(town).owner;
  announce(town, world.town(town).owner, Topic.DEPOT);
}

/** CAM-F16, CAM-F17. The caller tells the side that has lost it. */
export function captureDepot(town: i32, captor: Formation): void {
  const depot = world.town(town).depot;
  world.town(town).depot = Depot.NONE;
  if (!isStocked(depot)) return;
  world.tally(captor.side).points +=
    depot === Depot.MAJOR ? plan.majorDepotPoints : plan.secondaryDepotPoints;
  formationGrid.find(guards, captor.side, Setup.town(town).x, Setup.town(town).y, rulings.siteDistance);
  changeMorale(captor, rulings.depotMorale);
  for (let index = 0; index < guards.length; index++)
    if (guards.at(index) !== captor && standsGround(guards.at(index)))
      changeMorale(guards.at(index), rulings.depotMorale);
  disturbLines();
  recordIncident(Incident.DEPOT_CAPTURED, captor.index, NONE, town);
  tell(captor, Topic.DEPOT);
}

function isGuarded(town: i32): bool {
  const state = world.town(town);
  return (
    state.isManned ||
    strengthAround(placeOf(town), state.owner, rulings.siteDistance) >= max(1, rulings.leastForce)
  );
}

/** CAM-F18, CAM-F19. A major depot falls only to the enemy (CAM-F15). */
function riots(town: i32): bool {
  const state = world.town(town);
  if (state.depot !== Depot.SECONDARY || Setup.town(town).hostileTo !== state.owner) return false;
  Luck.open(Purpose.RIOT, town);
  return Luck.chance(rulings.riotChance) && !isGuarded(town);
}

export function tendDepot(town: i32): void {
  const state = world.town(town);
  if (state.depot < Depot.CLOSING) {
    if (world.now % HOUR === 0 && riots(town)) changeDepot(town, Depot.NONE, Incident.RIOT);
  } else if (world.now >= state.depotDueAt) {
    if (state.depot === Depot.BUILDING) changeDepot(town, Depot.SECONDARY, Incident.DEPOT_BUILT);
    else changeDepot(town, Depot.NONE, Incident.DEPOT_DESTROYED);
  }
}
