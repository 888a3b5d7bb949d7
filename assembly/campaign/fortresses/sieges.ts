// Chapters E2 and E3: blockade, siege and assault.

import { distanceToTown, nearestTown } from "../map/ground";
import { removeMen } from "../operations/strength";
import { Presence } from "../state/commander";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { garrisonValue, Investment, TownState, usualGarrison } from "../state/holdings";
import { Luck, Purpose } from "../state/luck";
import { DAY, HOUR, NONE, percent, STEP, share } from "../state/measures";
import { announce, tell } from "../state/news";
import { OrderKind } from "../state/order";
import { plan, rulings, Setup } from "../state/setup";
import { Supply } from "../state/stores";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { disturbLines } from "../supply/lines";
import { areHonoursOffered, besiegers, findBesiegers, isCovered } from "./besiegers";
import { surrender } from "./surrender";

/** CAM-E5 */
const BLOCKADE_DELAY = 12 * HOUR;
/** CAM-E8, CAM-E20: in garrison values. */
export const SIEGE_ODDS = 2;
export const ASSAULT_ODDS = 3;
const USEFUL_ODDS = 5;
/** CAM-E9 */
export const SIEGE_WORKS_MEN = 10000;
/** CAM-E20, CAM-E21 */
const SIEGE_BEFORE_ASSAULT = DAY;
const ASSAULT_MINUTES = 12 * HOUR;

/** CAM-D39 */
function isAtSiegeWorks(formation: Formation): bool {
  return (
    formation.hasPark &&
    (formation.mission.task === OrderKind.BESIEGE || formation.mission.task === OrderKind.ASSAULT)
  );
}

/** CAM-E9, CAM-E10, CAM-E25: what counts besides the besiegers' men. Only the best general present counts. */
function siegeSkill(town: i32): i32 {
  let skill = 0;
  for (let seat = 0; seat < plan.seats; seat++) {
    const commander = world.commander(seat);
    if (commander.side === world.town(town).owner || commander.isDeputy) continue;
    const isThere = distanceToTown(commander.person.x, commander.person.y, town) <= rulings.siteDistance;
    if (isThere && commander.presence !== Presence.FALLEN) skill = max(skill, Setup.seat(seat).siegecraft);
  }
  for (let index = 0; index < besiegers.length; index++)
    if (isAtSiegeWorks(besiegers.at(index))) skill += SIEGE_WORKS_MEN;
  return skill;
}

function setInvestment(town: i32, investment: Investment): void {
  const state = world.town(town);
  const before = state.investment;
  if (before === investment) return;
  state.investment = investment;
  disturbLines();
  recordIncident(Incident.INVESTMENT_CHANGED, NONE, NONE, town).investment = investment;
  if (besiegers.length > 0) tell(besiegers.at(0), Topic.FORTRESS);
  // The governor writes as the ring closes and once it has opened; in between, nobody gets out.
  if (before === Investment.FREE || investment === Investment.FREE)
    announce(town, state.owner, Topic.FORTRESS);
}

export function hoursOfResistance(fortress: i32): i32 {
  return rulings.siegeHours + fortress * rulings.siegeHoursALevel;
}

/** CAM-D36, CAM-D37: the level that comes or goes counts in a siege under way. */
export function setReinforcer(state: TownState, formation: i32): void {
  const before = hoursOfResistance(state.fortress);
  state.reinforcer = formation;
  state.resistance *= <f32>hoursOfResistance(state.fortress) / <f32>before;
}

/** CAM-E11, CAM-E14, CAM-E16 */
export function openSiege(state: TownState, luck: f64): void {
  const usual = usualGarrison(state.walls);
  const surplus = <f64>max(0, min(usual, state.garrison - usual)) / usual;
  const hours = hoursOfResistance(state.fortress);
  state.resistance = <f32>(luck * hours * HOUR * (1 + surplus * percent(rulings.garrisonResistance)));
  state.progress = 0;
  state.besiegedAt = world.now;
}

/** CAM-E11, CAM-E22: 1 while all the besiegers are fed. */
function vigourOf(men: i32): f64 {
  let hungry = 0;
  for (let index = 0; index < besiegers.length; index++)
    if (besiegers.at(index).stores.supply >= Supply.IN_WANT) hungry += besiegers.at(index).men;
  return 1 - (percent(100 - rulings.wantSiege) * hungry) / men;
}

/** CAM-E11, CAM-A52, CAM-D39, CAM-E15 */
function paceOfSiege(odds: f64): f64 {
  let hasPark = false;
  let hasWorks = false;
  for (let index = 0; index < besiegers.length; index++) {
    hasPark = hasPark || besiegers.at(index).hasPark;
    hasWorks = hasWorks || isAtSiegeWorks(besiegers.at(index));
  }
  let pace = 1 + (min<f64>(odds, USEFUL_ODDS) - SIEGE_ODDS) * percent(rulings.siegeNumbers);
  if (hasPark) pace *= percent(rulings.parkSiege);
  if (hasWorks) pace *= percent(rulings.siegeWorks);
  return areHonoursOffered() ? pace * percent(rulings.honoursSiege) : pace;
}

/** Gives whether any besieger had been ordered to assault. They go back to the siege. */
function takeAssaultOrders(isPossible: bool): bool {
  let isOrdered = false;
  for (let index = 0; index < besiegers.length; index++) {
    const formation = besiegers.at(index);
    if (formation.mission.task !== OrderKind.ASSAULT) continue;
    formation.mission.task = OrderKind.BESIEGE;
    isOrdered = true;
    if (!isPossible) tell(formation, Topic.UNABLE);
  }
  return isOrdered;
}

/** CAM-E22, CAM-E23: the besiegers share the losses, and the fortress has none. */
function endAssault(town: i32, men: i32, odds: f64): void {
  const state = world.town(town);
  const toll = share(garrisonValue(state.fortress), rulings.assaultLosses);
  let losses = 0;
  for (let index = 0; index < besiegers.length; index++) {
    const formation = besiegers.at(index);
    const lost = removeMen(formation, min(formation.men - 1, <i32>((<i64>toll * formation.men) / men)));
    const dead = share(lost, rulings.deadShare);
    formation.casualties.dead += dead;
    formation.casualties.wounded += lost - dead;
    formation.casualties.hospital = nearestTown(formation.place.x, formation.place.y, formation.side);
    if (formation.stance === Stance.RESTING) formation.stanceSince = world.now;
    losses += lost;
  }
  const ripeness = 1 + <f64>min<f32>(1, state.progress / state.resistance);
  const weight = min<f64>(odds, USEFUL_ODDS) / ASSAULT_ODDS;
  Luck.open(Purpose.ASSAULT, town);
  if (Luck.chance(<i32>(ripeness * weight * vigourOf(men) * rulings.assaultChance))) {
    surrender(town);
    return;
  }
  recordIncident(Incident.ASSAULT_FAILED, besiegers.at(0).index, NONE, town).men = losses;
  tell(besiegers.at(0), Topic.ASSAULT_FAILED);
  setInvestment(town, Investment.BESIEGED);
}

function pressSiege(town: i32, men: i32, odds: f64): void {
  const state = world.town(town);
  state.progress += <f32>(STEP * paceOfSiege(odds) * vigourOf(men));
  if (state.investment === Investment.ASSAULTED && world.now >= state.assaultEndsAt)
    endAssault(town, men, odds);
  else if (state.progress >= state.resistance) surrender(town);
  else if (state.investment === Investment.BESIEGED && world.now - state.besiegedAt >= SIEGE_BEFORE_ASSAULT) {
    // CAM-E20
    if (!takeAssaultOrders(odds >= ASSAULT_ODDS) || odds < ASSAULT_ODDS) return;
    state.assaultEndsAt = world.now + ASSAULT_MINUTES;
    setInvestment(town, Investment.ASSAULTED);
  }
}

/** Each step, for a manned fortress, after every formation has been through `joinBlockade`. */
export function investFortress(town: i32): void {
  const state = world.town(town);
  const isFree = state.investment === Investment.FREE;
  if (isFree && state.surroundedAt !== world.now) return;
  const value = garrisonValue(state.fortress);
  const men = findBesiegers(town);
  const isHeldOpen = men >= value && isFree && isCovered(town, men);
  // CAM-G20: their general asks for orders as he comes up, and again each morning.
  if (
    isHeldOpen &&
    (besiegers.at(0).column.haltedAt === world.now || world.now % DAY === rulings.dawn * HOUR)
  )
    tell(besiegers.at(0), Topic.CONTACT);
  if (men < value || isHeldOpen) setInvestment(town, Investment.FREE);
  else if (world.now - state.surroundedAt < BLOCKADE_DELAY) setInvestment(town, Investment.SURROUNDED);
  else {
    const odds = <f64>(men + siegeSkill(town)) / value;
    // CAM-E6, CAM-E13
    if (odds < SIEGE_ODDS) setInvestment(town, Investment.BLOCKADED);
    else if (state.investment >= Investment.BESIEGED) pressSiege(town, men, odds);
    else {
      Luck.open(Purpose.SIEGE, town);
      openSiege(state, Luck.swing(rulings.siegeLuck));
      setInvestment(town, Investment.BESIEGED);
    }
  }
}

/** CAM-D36, CAM-D37: the added level lasts while those who raised it stay. */
export function keepReinforcement(town: i32): void {
  const state = world.town(town);
  const formation = world.formation(state.reinforcer);
  if (formation.exists && formation.place.town === town) return;
  setReinforcer(state, NONE);
  announce(town, state.owner, Topic.FORTRESS);
}
