// The rows of a commander and his colleagues, which src/rulesets/campaign/observation/commander.ts describes.
import { sideOf } from "../command/dispatches";
import { sinceMorning } from "../command/waking";
import { Pace } from "../parameters";
import { PAUSE, pendingReferral } from "../play/options";
import { Desk, Presence, Subjects } from "../state/commander";
import { DAY, NONE } from "../state/measures";
import { OrderKind } from "../state/order";
import { plan, Rank, rulings, Setup, Weather } from "../state/setup";
import { lossesIn } from "./formations";
import { HALF_DAY, march, men, offset, recency, scaled } from "./scales";

@unmanaged
export class CommanderRow {
  present: f32;
  elapsed: f32;
  daysLeft: f32;
  hour: f32;
  morning: f32;
  halfDay: f32;
  slept: f32;
  daily: f32;
  weather: f32;
  atHeadquarters: f32;
  presence: f32;
  east: f32;
  south: f32;
  town: f32;
  rank: f32;
  ordersGiven: f32;
  ordersLeft: f32;
  wrote: f32;
  wroteToTown: f32;
  assigned: f32;
  referral: f32;
  referrerRank: f32;
  referralKind: f32;
  referralTown: f32;
  myPoints: f32;
  enemyPoints: f32;
  myLosses: f32;
  enemyLosses: f32;
  battlePoints: f32;
  thousandPoints: f32;
  fortressPoints: f32;
  majorDepotPoints: f32;
  secondaryDepotPoints: f32;
}

@unmanaged
export class ColleagueRow {
  present: f32;
  row: f32;
  rank: f32;
  news: f32;
  east: f32;
  south: f32;
  ride: f32;
}

export const POINTS_UNIT = 50;

function lossesReported(desk: Desk, side: i32): i32 {
  let losses = 0;
  for (let index = 0; index < plan.formations; index++)
    if (sideOf(index) === side) losses += lossesIn(desk.note(index));
  return losses;
}

/** CAM-C33, as far as his desk shows it: nobody is told the points for battles and captures. */
function pointsBelieved(desk: Desk, side: i32): i32 {
  let points = (lossesReported(desk, 1 - side) / 1000) * plan.pointsPerThousand;
  for (let town = 0; town < plan.towns; town++)
    if (desk.town(town).holder === side) points += Setup.town(town).points;
  return points;
}

export function putCommander(row: CommanderRow, desk: Desk): void {
  const seat = Setup.seat(desk.seat);
  const referral = pendingReferral(desk);
  row.present = 1;
  row.elapsed = scaled(desk.clock - plan.start, plan.end - plan.start);
  row.daysLeft = scaled(plan.end - desk.clock, 16 * DAY);
  row.hour = scaled(sinceMorning(desk.clock), DAY);
  row.morning = f32(sinceMorning(desk.clock) < PAUSE);
  row.halfDay = scaled((desk.clock / HALF_DAY) % 4, 3);
  row.slept = recency(desk, desk.sleptAt);
  row.daily = f32(rulings.pace === Pace.DAILY);
  row.weather = scaled(desk.weather, Weather.SNOW);
  row.atHeadquarters = f32(desk.presence === Presence.AT_HEADQUARTERS);
  row.presence = scaled(desk.presence, Presence.FALLEN);
  row.east = offset(desk.x);
  row.south = offset(desk.y);
  row.town = scaled(desk.note(Subjects.ofSeat(desk.seat)).near, 256);
  row.rank = scaled(seat.rank, Rank.COMMANDER_IN_CHIEF);
  row.ordersGiven = scaled(desk.ordersGiven, 8);
  row.ordersLeft = scaled(max(0, rulings.ordersPerStep - desk.ordersGiven), 16);
  row.wrote = recency(desk, desk.lastLetterAt);
  row.wroteToTown = recency(desk, desk.lastTownOrderAt);
  row.assigned = f32(desk.objective !== NONE);
  if (referral) {
    row.referral = 1;
    row.referrerRank = scaled(Setup.seat(referral.order.issuer).rank, Rank.COMMANDER_IN_CHIEF);
    row.referralKind = scaled(referral.order.kind, OrderKind.LABOUR);
    row.referralTown = scaled(referral.order.town + 1, 256);
  }
  row.myPoints = scaled(pointsBelieved(desk, seat.side), POINTS_UNIT);
  row.enemyPoints = scaled(pointsBelieved(desk, 1 - seat.side), POINTS_UNIT);
  row.myLosses = men(lossesReported(desk, seat.side));
  row.enemyLosses = men(lossesReported(desk, 1 - seat.side));
  row.battlePoints = scaled(plan.majorBattlePoints, 10);
  row.thousandPoints = scaled(plan.pointsPerThousand, 10);
  row.fortressPoints = scaled(plan.fortressPoints, 10);
  row.majorDepotPoints = scaled(plan.majorDepotPoints, 10);
  row.secondaryDepotPoints = scaled(plan.secondaryDepotPoints, 10);
}

export function putColleague(row: ColleagueRow, desk: Desk, seat: i32, place: i32): void {
  const note = desk.note(Subjects.ofSeat(seat));
  row.present = 1;
  row.row = scaled(place, 3);
  row.rank = scaled(Setup.seat(seat).rank, Rank.COMMANDER_IN_CHIEF);
  row.news = recency(desk, note.time);
  row.east = offset(note.x - desk.x);
  row.south = offset(note.y - desk.y);
  row.ride = march(Setup.distance(note.near, desk.note(Subjects.ofSeat(desk.seat)).near));
}
