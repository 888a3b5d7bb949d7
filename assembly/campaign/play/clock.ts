// The quarter of an hour, in order. A new chapter adds its lines here.

import { SIDES, UNDECIDED } from "../../core/rules";
import { fightBattles, meetEnemy } from "../battle/encounters";
import { sufferPursuit } from "../battle/pursuit";
import { giveWay, leaveScreen } from "../battle/retreat";
import { handOverReports, moveCouriers } from "../command/couriers";
import { attend } from "../command/lookout";
import { sendReport, sendTownReports } from "../command/reports";
import { moveCommander } from "../command/rides";
import { pursueTransfer } from "../command/transfers";
import { joinBlockade } from "../fortresses/besiegers";
import { investFortress, keepReinforcement } from "../fortresses/sieges";
import { plotEveryone } from "../map/grid";
import { changeWeather, isDaylight, WEATHER_CHANGES_AT } from "../map/ground";
import { harassDispersed } from "../missions/harassment";
import { moveParties } from "../missions/parties";
import { sendPrisoners } from "../missions/prisoners";
import { pursueTask } from "../missions/tasks";
import { finishLabour } from "../missions/works";
import { march } from "../operations/march";
import { keepWatch } from "../operations/sight";
import { changeState } from "../operations/states";
import { tendWounded } from "../operations/strength";
import { occupy } from "../operations/towns";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Depot } from "../state/holdings";
import { DAY, HOUR, NONE, STEP } from "../state/measures";
import { plan } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { tendDepot } from "../supply/depots";
import { spendCartridges, supplyArmy } from "../supply/want";
import { brief, noteNearbyEnemy } from "./opening";
import { judgeCampaign } from "./victory";

function react(formation: Formation): void {
  const isOnTheHour = world.now % HOUR === 0;
  spendCartridges(formation);
  pursueTask(formation);
  if (formation.exists) giveWay(formation);
  if (isOnTheHour && formation.exists) leaveScreen(formation);
  if (!formation.exists) return;
  if (isOnTheHour && formation.isRetreating && !formation.isFighting && isDaylight(world.now))
    sufferPursuit(formation);
  if (!formation.exists) return;
  if (world.now % DAY === 0) tendWounded(formation);
  if (isOnTheHour && formation.place.town !== NONE) occupy(formation, formation.place.town);
  changeState(formation);
  meetEnemy(formation);
  if (!formation.exists) return;
  pursueTransfer(formation);
  joinBlockade(formation);
  if (isOnTheHour && formation.stance === Stance.DISPERSED) harassDispersed(formation);
  if (isOnTheHour && formation.mission.prisonersHeld > 0) sendPrisoners(formation);
}

function tendTown(town: i32): void {
  const state = world.town(town);
  if (state.reinforcer !== NONE) keepReinforcement(town);
  if (state.isManned) investFortress(town);
  if (state.depot !== Depot.NONE) tendDepot(town);
  if (state.labourDueAt === world.now) finishLabour(town);
  if ((state.firstNews | state.secondNews) !== 0) sendTownReports(town);
}

function step(): void {
  const formations = plan.formations;
  world.now += STEP;
  if (world.now % DAY === WEATHER_CHANGES_AT) changeWeather();
  for (let index = 0; index < formations; index++)
    if (world.formation(index).exists) march(world.formation(index));
  plotEveryone();
  for (let index = 0; index < formations; index++)
    if (world.formation(index).exists) moveParties(world.formation(index));
  for (let seat = 0; seat < plan.seats; seat++) moveCommander(world.commander(seat));
  moveCouriers();
  for (let index = 0; index < formations; index++)
    if (world.formation(index).exists) keepWatch(world.formation(index));
  fightBattles();
  for (let index = 0; index < formations; index++)
    if (world.formation(index).exists) react(world.formation(index));
  for (let town = 0; town < plan.towns; town++) tendTown(town);
  if (world.now % HOUR === 0) for (let side = 0; side < SIDES; side++) supplyArmy(side);
  for (let index = 0; index < formations; index++) {
    sendReport(world.formation(index));
    handOverReports(world.formation(index));
  }
  for (let seat = 0; seat < plan.seats; seat++) attend(world.commander(seat));
  judgeCampaign();
  if (world.now === world.umpireAt && world.winner === UNDECIDED)
    recordIncident(Incident.CLOCK_STOPPED, NONE, NONE, NONE);
}

/** The host sets this to look at a moment between two decisions. */
let stopAt = i32.MAX_VALUE;

export function stopClockAt(minute: i32): void {
  stopAt = minute;
}

/** The clock runs while every commander waits, up to any hour that the umpire has named. */
export function runClock(): void {
  if (world.toAct !== 0) return;
  for (; world.unbriefed !== 0; world.unbriefed &= world.unbriefed - 1) {
    brief(ctz(world.unbriefed));
    noteNearbyEnemy(ctz(world.unbriefed));
    world.desk(ctz(world.unbriefed)).wakeAt = world.now + STEP;
  }
  plotEveryone();
  while (
    world.toAct === 0 &&
    world.winner === UNDECIDED &&
    world.now < stopAt &&
    world.now !== world.umpireAt
  )
    step();
}
