// CAM-G3, CAM-G10: a commander away from his headquarters.

import { isBehindBlockade } from "../map/detours";
import { findColumns, formationList } from "../map/grid";
import { placeOf, roadDistance } from "../map/ways";
import { lendEscort, riskWith } from "../missions/riders";
import { screenOver } from "../missions/screen-cover";
import { distanceToColumn, gapTo } from "../operations/columns";
import { contactReach, isForce, strongestAround } from "../operations/presence";
import { rideClear } from "../operations/riding";
import { Commander, Presence, Subjects } from "../state/commander";
import { EARSHOT } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { HOUR, NONE, STEP } from "../state/measures";
import { PLACE_BYTES, Place } from "../state/place";
import { plan, rulings } from "../state/setup";
import { world } from "../state/world";
import { fall, turnBack } from "./fates";
import { moveHeadquarters } from "./headquarters";
import { inform, noteEnemyMet } from "./staff";
import { alert } from "./waking";

const nearby = formationList();
const before = changetype<Place>(memory.data(PLACE_BYTES, 8));

/** CAM-G3: two commanders who meet tell each other all that they know. */
function meetColleagues(commander: Commander): void {
  for (let seat = 0; seat < plan.seats; seat++) {
    const other = world.commander(seat);
    if (seat === commander.seat || other.side !== commander.side || other.presence === Presence.FALLEN)
      continue;
    if (other.person.distanceTo(commander.person) > EARSHOT) continue;
    alert(seat, true);
    alert(commander.seat, true);
    for (let subject = 0; subject < Subjects.count; subject++) {
      inform(seat, world.desk(commander.seat).note(subject));
      inform(commander.seat, world.desk(seat).note(subject));
    }
  }
}

/** CAM-D16: on entering an enemy screen. Gives whether it stopped him. */
function isStoppedByScreen(commander: Commander): bool {
  const screen = screenOver(commander.person, 1 - commander.side);
  const wasInScreen = commander.isInScreen;
  commander.isInScreen = screen !== null;
  if (!screen || wasInScreen) return false;
  Luck.open(Purpose.SCREEN, commander.seat);
  if (!Luck.chance(riskWith(commander.isEscorted, rulings.screenBlock))) return false;
  const isCaptured = Luck.chance(rulings.screenCapture);
  const incident = isCaptured ? Incident.COMMANDER_TAKEN : Incident.COMMANDER_TURNED_BACK;
  recordIncident(incident, Subjects.ofSeat(commander.seat), screen.formation, commander.person.near);
  if (isCaptured) fall(commander, true);
  else turnBack(commander);
  alert(commander.seat, true);
  return true;
}

/** CAM-G3, CAM-E5: the enemy who stops him on the leg from `before`: one that he rides up to, but not away from. */
function blockerOf(commander: Commander): Formation | null {
  const place = commander.person;
  const side = commander.side;
  if (isBehindBlockade(place, side) !== isBehindBlockade(before, side))
    return strongestAround(place, 1 - side, 2 * rulings.siteDistance);
  findColumns(nearby, 1 - side, place, contactReach());
  for (let index = 0; index < nearby.length; index++) {
    const enemy = nearby.at(index);
    if (!isForce(enemy) || gapTo(place, enemy) > rulings.contactDistance) continue;
    if (distanceToColumn(place, enemy) < distanceToColumn(before, enemy)) return enemy;
  }
  return null;
}

/** In legs too short to leap over an enemy. Gives whether he has got as far as he can. */
function rideTowardsTown(commander: Commander, metres: i32): bool {
  const place = commander.person;
  for (let left = metres; left > 0; left -= rulings.contactDistance) {
    before.copy(place);
    const leg = min(left, rulings.contactDistance);
    const goal = placeOf(commander.errandTown);
    const hasArrived = rideClear(place, commander.personDetour, goal, leg, commander.side, false);
    const enemy = blockerOf(commander);
    if (enemy) {
      if (isBehindBlockade(place, commander.side) !== isBehindBlockade(before, commander.side))
        place.copy(before);
      recordIncident(
        Incident.COMMANDER_TURNED_BACK,
        Subjects.ofSeat(commander.seat),
        enemy.index,
        place.near,
      );
      alert(commander.seat, true);
      noteEnemyMet(commander, enemy);
    }
    if (enemy || hasArrived) return true;
  }
  return false;
}

function rideTo(commander: Commander, goal: Place, metres: i32): bool {
  return rideClear(commander.person, commander.personDetour, goal, metres, commander.side, true);
}

function rideOut(commander: Commander, metres: i32): void {
  if (commander.ridersWanted > 0) {
    const steps = roadDistance(commander.person, placeOf(commander.errandTown)) / metres + 1;
    commander.isEscorted = lendEscort(commander.seat, commander.ridersWanted, steps * STEP);
    commander.ridersWanted = 0;
  }
  if (commander.errandFormation === NONE) {
    const isOver = rideTowardsTown(commander, metres);
    if (isStoppedByScreen(commander) || !isOver) return;
    commander.hasComeToLook = true;
    meetColleagues(commander);
    turnBack(commander);
  } else {
    const formation = world.formation(commander.errandFormation);
    if (!rideTo(commander, formation.place, metres)) return;
    if (formation.isFighting && formation.combat.leader === NONE) {
      commander.presence = Presence.LEADING;
      formation.combat.leader = commander.seat;
    } else turnBack(commander);
  }
  alert(commander.seat, true);
}

export function moveCommander(commander: Commander): void {
  moveHeadquarters(commander);
  const metres = (rulings.rideSpeed * STEP) / HOUR;
  const presence = commander.presence;
  if (presence === Presence.RIDING) rideOut(commander, metres);
  else if (presence === Presence.LEADING) {
    if (!world.formation(commander.errandFormation).isFighting) turnBack(commander);
  } else if (
    presence === Presence.RETURNING
      ? rideTo(commander, commander.headquarters, metres)
      : presence === Presence.FALLEN && world.now >= commander.fitAt
  ) {
    commander.presence = Presence.AT_HEADQUARTERS;
    commander.isEscorted = commander.isInScreen = false;
    alert(commander.seat, true);
  }
  if (commander.presence === Presence.AT_HEADQUARTERS) commander.person.copy(commander.headquarters);
}
