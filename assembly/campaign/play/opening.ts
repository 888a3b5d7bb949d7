import { UNDECIDED } from "../../core/rules";
import { knowHimself } from "../command/lookout";
import { describe, noteBridge, noteTown } from "../command/reports";
import { raise } from "../operations/muster";
import { Subjects } from "../state/commander";
import { Scope } from "../state/dispatch";
import { Bridge, Depot, usualGarrison } from "../state/holdings";
import { LONG_AGO, NONE } from "../state/measures";
import { plan, Setup } from "../state/setup";
import { world } from "../state/world";
import { disturbLines } from "../supply/lines";

function appoint(seat: i32): void {
  const appointment = Setup.seat(seat);
  const commander = world.commander(seat);
  commander.seat = seat;
  commander.side = appointment.side;
  commander.escort = appointment.escort;
  commander.isWithEscort = appointment.escort !== NONE;
  commander.town = appointment.town;
  commander.x = commander.battleSeen = commander.errandTown = commander.errandFormation = NONE;
  commander.person.copy(commander.headquarters.setTown(appointment.town));
}

/** A commander begins knowing his own side, and the state of each town and bridge; of the enemy's army, nothing. */
export function brief(seat: i32): void {
  const desk = world.desk(seat);
  const side = Setup.seat(seat).side;
  desk.seat = seat;
  desk.clock = desk.sleptAt = world.now;
  desk.wakeAt = desk.objective = NONE;
  desk.lastLetterAt = desk.lastTownOrderAt = LONG_AGO;
  for (let subject = 0; subject < Subjects.count; subject++) {
    desk.note(subject).reset(subject, NONE);
    desk.heard(subject).wakingAt = LONG_AGO;
  }
  for (let index = 0; index < plan.formations; index++) {
    const sent = desk.sent(index);
    sent.time = sent.ridersSentAt = sent.detachedAt = sent.orderedAt = sent.referredAt = LONG_AGO;
    sent.town = NONE;
    const formation = world.formation(index);
    if (formation.side === side && formation.isRaised) describe(desk.note(index), formation, 0);
    desk.enrol(index);
  }
  for (let other = 0; other < plan.seats; other++) {
    const subject = Subjects.ofSeat(other);
    if (Setup.seat(other).side === side)
      desk.note(subject).reset(subject, world.now).locate(world.commander(other).headquarters);
  }
  for (let town = 0; town < plan.towns; town++) noteTown(desk.town(town), town, Scope.WHOLE);
  for (let road = 0; road < plan.roads; road++)
    if (Setup.road(road).bridgeAt !== NONE) noteBridge(desk.road(road), road);
  knowHimself(world.commander(seat));
}

/** In a world that a bot has made up, a commander is taken to know of the enemy so near his side's troops. */
const WARNING_METRES = 12000;

export function noteNearbyEnemy(seat: i32): void {
  const side = Setup.seat(seat).side;
  for (let index = 0; index < plan.formations; index++) {
    const enemy = world.formation(index);
    let isSeen = false;
    for (let other = 0; other < plan.formations && enemy.exists && enemy.side !== side && !isSeen; other++) {
      const own = world.formation(other);
      isSeen = own.exists && own.side === side && own.place.isWithin(enemy.place, WARNING_METRES);
    }
    if (isSeen) describe(world.desk(seat).note(index), enemy, 0);
  }
}

function settle(town: i32): void {
  const setting = Setup.town(town);
  const state = world.town(town);
  state.owner = setting.owner;
  state.walls = setting.fortress;
  state.garrison = usualGarrison(setting.fortress);
  state.depot = setting.depot;
  state.reinforcer = state.surroundedAt = state.labourDueAt = state.pontoonX = state.newsRoad = NONE;
  if (setting.depot !== Depot.NONE) world.tally(setting.owner).needsSupply = true;
}

/** Everything but the desks, as the scenario sets it out, at the position's present time. */
export function setOutForces(): void {
  world.isWhole = true;
  world.winner = UNDECIDED;
  world.umpireAt = NONE;
  for (let theatre = 0; theatre < plan.theatres; theatre++)
    world.setWeather(theatre, Setup.theatre(theatre).weather);
  for (let town = 0; town < plan.towns; town++) settle(town);
  disturbLines();
  for (let road = 0; road < plan.roads; road++) {
    world.road(road).wasBroken = Setup.road(road).isBridgeBroken;
    world.road(road).bridge = Setup.road(road).isBridgeBroken ? Bridge.DAMAGED : Bridge.INTACT;
    for (let lane = 0; lane < 4; lane++) world.lane(road, lane >> 1, (lane & 1) !== 0).formation = NONE;
  }
  for (let index = 0; index < plan.formations; index++) raise(world.formation(index), index);
  for (let seat = 0; seat < plan.seats; seat++) appoint(seat);
}

export function openCampaign(): void {
  world.now = plan.start;
  setOutForces();
  for (let seat = 0; seat < plan.seats; seat++) brief(seat);
  world.toAct = (1 << plan.seats) - 1;
}
