// Chapter G4: what formations tell their commanders.

import { distanceToTown } from "../map/ground";
import { List } from "../map/list";
import { placeOf } from "../map/ways";
import { lookFor, noteBearing, sightOf, sketch } from "../operations/sight";
import { hasRestedADay } from "../operations/strength";
import { fatigueGrade, moraleGrade } from "../operations/units";
import { Subjects } from "../state/commander";
import { Dispatch, DispatchKind, Note, Scope, Topic } from "../state/dispatch";
import { Formation } from "../state/formation";
import { Bridge, Depot, Fortress, Works } from "../state/holdings";
import { Luck, Purpose } from "../state/luck";
import { DAY, NONE, rounded, span } from "../state/measures";
import { BATTLE_TOPICS } from "../state/news";
import { OrderKind } from "../state/order";
import { Place } from "../state/place";
import { plan, rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { hasCourier, MAX_COURIERS, write } from "./dispatches";

/** A formation's account of itself, each figure within `error` percent. */
export function describe(note: Note, formation: Formation, error: i32): void {
  note.reset(formation.index, world.now).locate(formation.place);
  // The same miscount stands all day, so that asking again does not average it away.
  if (error > 0) Luck.openLasting(Purpose.OWN_FIGURES, formation.index, 0, world.now / DAY);
  note.infantry = miscount(formation.infantry, error);
  note.cavalry = miscount(formation.cavalry, error);
  note.dead = miscount(formation.casualties.dead, error);
  note.wounded = miscount(formation.casualties.wounded + formation.casualties.fallen, error);
  note.missing = miscount(
    formation.casualties.missing + formation.casualties.stragglers + formation.casualties.captured,
    error,
  );
  note.error = <i8>error;
  note.holder = <i8>formation.commander;
  note.morale = <i8>moraleGrade(formation);
  note.fatigue = <i8>fatigueGrade(formation);
  note.isGone = !formation.exists;
  note.supply = <i8>formation.stores.supply;
  // For one that is gone, this tells a detachment that has rejoined from one that was destroyed.
  note.task = <i8>(
    (formation.isRaised ? (formation.exists ? formation.mission.task : OrderKind.REST) : OrderKind.REJOIN)
  );
  note.parties = <i8>formation.mission.parties;
  note.marchesMade = <i8>formation.mission.marchesMade;
  noteBearing(note, formation);
}

function miscount(figure: i32, error: i32): i32 {
  return error === 0 ? figure : rounded(Luck.swing(error) * figure);
}

/** CAM-G21 */
export function addOwnState(dispatch: Dispatch, formation: Formation): void {
  describe(
    dispatch.addNote(),
    formation,
    hasRestedADay(formation) ? rulings.restedReportError : rulings.reportError,
  );
}

export function noteTown(note: Note, town: i32, scope: Scope): void {
  note.reset(Subjects.ofTown(town), world.now);
  note.x = Setup.town(town).x;
  note.y = Setup.town(town).y;
  note.near = <i16>town;
  const state = world.town(town);
  note.error = <i8>scope;
  note.works = <i8>state.works;
  note.bridge = <i8>(state.pontoonX === NONE ? Bridge.DESTROYED : Bridge.INTACT);
  if (scope === Scope.WORKS) return;
  note.holder = <i8>state.owner;
  note.fortress = <i8>state.fortress;
  note.investment = <i8>state.investment;
  note.isRuined = state.isRuined;
  if (scope === Scope.WALLS) return;
  note.infantry = state.garrison;
  note.missing = state.prisoners;
  note.depot = <i8>state.depot;
}

export function noteBridge(note: Note, road: i32): void {
  note.reset(Subjects.ofRoad(road), world.now).bridge = <i8>world.road(road).bridge;
}

export function addBridge(dispatch: Dispatch, road: i32): void {
  if (road !== NONE && dispatch.hasRoom) noteBridge(dispatch.addNote(), road);
}

/** A town's news of itself, and of a bridge. It sends as many couriers as it may (CAM-G14). */
export function writeFromTown(town: i32, seat: i32, topics: u32, road: i32): void {
  const report = write(DispatchKind.REPORT, Subjects.ofTown(town), Subjects.ofSeat(seat), placeOf(town));
  report.topics = topics;
  report.riders = MAX_COURIERS;
  addTown(report, town);
  addBridge(report, road);
}

/** To every commander of each side that it has news for. */
export function sendTownReports(town: i32): void {
  const state = world.town(town);
  for (let seat = 0; seat < plan.seats; seat++) {
    const topics = Setup.seat(seat).side === 0 ? state.firstNews : state.secondNews;
    if (topics !== 0) writeFromTown(town, seat, topics, state.newsRoad);
  }
  state.firstNews = state.secondNews = 0;
  state.newsRoad = NONE;
}

function isBeside(place: Place, x: i32, y: i32): bool {
  return span(x - place.x, y - place.y) <= rulings.siteDistance;
}

/** The town where it stands, if there is or was more to say of it than who holds it; else NONE. */
function townOfNote(formation: Formation): i32 {
  const place = formation.place;
  const town = place.near;
  const state = world.town(town);
  if (town === formation.mail.taken || town === formation.mail.takenBefore) return NONE;
  const hasWorked = (formation.mail.news & (1 << Topic.WORK_DONE)) !== 0 && formation.mission.road === NONE;
  const isAtWorks = state.works !== Works.NONE && isBeside(place, state.worksX, state.worksY);
  const isAtBoats = state.pontoonX !== NONE && isBeside(place, state.pontoonX, state.pontoonY);
  if (hasWorked || isAtWorks || isAtBoats) return town;
  const isNotable =
    Setup.town(town).fortress !== Fortress.NONE ||
    Setup.town(town).depot !== Depot.NONE ||
    state.depot !== Depot.NONE ||
    state.isRuined;
  return isNotable && distanceToTown(place.x, place.y, town) <= rulings.siteDistance ? town : NONE;
}

export function addTown(dispatch: Dispatch, town: i32, scope: Scope = Scope.WHOLE): void {
  if (town === NONE || !dispatch.hasRoom) return;
  const isShut = world.town(town).excludes(dispatch.side);
  noteTown(dispatch.addNote(), town, isShut ? max(scope, Scope.WALLS) : scope);
}

/** From out in its country, a formation sees only what is there. */
function addTownOfNote(report: Dispatch, formation: Formation): void {
  const place = formation.place;
  const isAtTown = distanceToTown(place.x, place.y, place.near) <= rulings.siteDistance;
  addTown(report, townOfNote(formation), isAtTown ? Scope.WHOLE : Scope.WORKS);
}

/** The nearest first, if there is not room for all. It empties the list. */
export function addSightings(dispatch: Dispatch, seen: List<Formation>, fatigue: i32): void {
  while (seen.length > 0 && dispatch.hasRoom) {
    let nearest = 0;
    for (let index = 1; index < seen.length; index++)
      if (seen.at(index).place.distanceTo(dispatch.place) < seen.at(nearest).place.distanceTo(dispatch.place))
        nearest = index;
    sketch(dispatch.addNote(), seen.at(nearest), dispatch.place, dispatch.side, fatigue);
    seen.set(nearest, seen.at(seen.length - 1));
    seen.length--;
  }
}

export function reportTo(formation: Formation, seat: i32, topics: u32): Dispatch {
  const report = write(DispatchKind.REPORT, formation.index, Subjects.ofSeat(seat), formation.place);
  report.topics = topics;
  report.formation = formation.index;
  addOwnState(report, formation);
  return report;
}

/** CAM-G19: with the losses so far, as well as they have been counted. */
function addBattle(report: Dispatch, formation: Formation): void {
  const combat = formation.combat;
  const isOnField = combat.battle !== NONE || combat.foughtAt === world.now;
  if (!isOnField && (report.topics & BATTLE_TOPICS) === 0) return;
  Luck.openLasting(Purpose.OWN_FIGURES, formation.index, 1, combat.began / DAY);
  report.battleTown = combat.town;
  report.battleBegan = combat.began;
  report.battleLosses = miscount(combat.losses, rulings.reportError);
}

/** CAM-G19, CAM-G20 */
export function sendReport(formation: Formation): void {
  if (formation.mail.news === 0 || !hasCourier(formation.index)) return;
  const report = reportTo(formation, formation.commander, formation.mail.news | formation.mail.remarks);
  if (formation.exists) addTownOfNote(report, formation);
  addBattle(report, formation);
  formation.mail.news = formation.mail.remarks = 0;
  addBridge(report, formation.mail.bridgeSeen);
  addTown(report, formation.mail.taken);
  addTown(report, formation.mail.takenBefore);
  formation.mail.taken = formation.mail.takenBefore = formation.mail.bridgeSeen = NONE;
  if (!formation.exists) return;
  const sight = sightOf(formation);
  addSightings(
    report,
    lookFor(1 - formation.side, formation.place, sight, formation.index),
    formation.fatigue,
  );
  // Friends under other commanders are news too.
  const friends = lookFor(formation.side, formation.place, sight, formation.index);
  for (let index = 0; index < friends.length && report.hasRoom; index++) {
    const friend = friends.at(index);
    if (friend.commander !== formation.commander)
      sketch(report.addNote(), friend, formation.place, formation.side, formation.fatigue);
  }
}
