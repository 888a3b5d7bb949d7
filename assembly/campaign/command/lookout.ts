// What a commander sees for himself, at the end of each step.

import { Journal } from "../../core/journal";
import { formationGrid, formationList } from "../map/grid";
import { distanceToTown, weatherNear } from "../map/ground";
import { lookFor, MOUNTED_SIGHT, maskOf, sightOf } from "../operations/sight";
import { Commander, Presence, Subjects } from "../state/commander";
import { EARSHOT } from "../state/dispatch";
import { EventKind, recordFor } from "../state/events";
import { NONE, span } from "../state/measures";
import { WakeFor } from "../state/order";
import { plan, rulings } from "../state/setup";
import { world } from "../state/world";
import { handOverWaitingPost } from "./couriers";
import { digestOf } from "./desk";
import { observation } from "./dispatches";
import { addOwnState, addSightings, addTown } from "./reports";
import { emptyTray, takeIn } from "./staff";
import { alert, isAwake, sleepsSoundly, wake } from "./waking";

const company = formationList();

/** Copies to his desk what he knows of himself. */
export function knowHimself(commander: Commander): void {
  const desk = world.desk(commander.seat);
  desk.presence = commander.presence;
  desk.escort = commander.escort;
  desk.x = commander.person.x;
  desk.y = commander.person.y;
  desk.weather = weatherNear(commander.person.near);
  if (commander.presence === Presence.AT_HEADQUARTERS) {
    const subject = Subjects.ofSeat(commander.seat);
    desk.note(subject).reset(subject, world.now).locate(commander.headquarters);
  }
}

function isWithEscort(commander: Commander): bool {
  return commander.isWithEscort && commander.presence === Presence.AT_HEADQUARTERS;
}

function enemiesInView(commander: Commander): u32 {
  if (isWithEscort(commander) && world.formation(commander.escort).enemiesInSight === 0) return 0;
  return maskOf(lookFor(1 - commander.side, commander.person, eyesight(commander), NONE));
}

/** His staff are mounted, so he sees as cavalry does; with a formation, he sees what it sees. */
function eyesight(commander: Commander): i32 {
  return isWithEscort(commander) ? sightOf(world.formation(commander.escort)) : MOUNTED_SIGHT;
}

function lookAround(commander: Commander): void {
  const subject = Subjects.ofSeat(commander.seat);
  const place = commander.person;
  const sheet = observation(subject, commander.seat);
  sheet.place.copy(place);
  const isAtFortress = distanceToTown(place.x, place.y, place.near) <= rulings.siteDistance;
  addTown(sheet, isAtFortress && world.town(place.near).excludes(commander.side) ? place.near : place.town);
  const enemies = lookFor(1 - commander.side, place, eyesight(commander), NONE);
  commander.seen = maskOf(enemies);
  addSightings(sheet, enemies, 0);
  formationGrid.find(company, commander.side, place.x, place.y, EARSHOT);
  for (let index = 0; index < company.length && sheet.hasRoom; index++)
    if (company.at(index).isRaised) addOwnState(sheet, company.at(index));
  if (sheet.noteCount > 0) takeIn(commander.seat, sheet);
}

/** Once for each battle: as it begins round him, or as the formation that he is with joins it. */
function comesToBattle(commander: Commander): bool {
  const place = commander.person;
  const escorts = isWithEscort(commander) ? world.formation(commander.escort).combat.battle : NONE;
  for (let index = 0; world.battlesRaging > 0 && index < plan.formations >> 1; index++) {
    const battle = world.battle(index);
    if (!battle.isRaging || battle.began === commander.battleSeen) continue;
    const isRound =
      battle.began === world.now && span(battle.x - place.x, battle.y - place.y) <= rulings.fieldRadius;
    if (!isRound && (index !== escorts || battle.began < commander.battleSeen)) continue;
    commander.battleSeen = battle.began;
    return true;
  }
  return false;
}

/** Wakes him at his hour, or for what he sees. Once awake, he has all that was kept for him, and looks about. */
export function attend(commander: Commander): void {
  const seat = commander.seat;
  const desk = world.desk(seat);
  const isFit = commander.presence !== Presence.FALLEN;
  const seesNewEnemy = isFit && (enemiesInView(commander) & ~commander.seen) !== 0;
  const hasBattle = isFit && comesToBattle(commander) && desk.wakeFor !== WakeFor.NOTHING;
  if (world.now === desk.wakeAt || hasBattle) wake(seat);
  if (seesNewEnemy) alert(seat, true);
  if (isAwake(seat)) {
    emptyTray(seat);
    if (commander.hasPostWaiting) handOverWaitingPost(commander);
    knowHimself(commander);
  }
  if (isFit && (isAwake(seat) || seesNewEnemy || commander.hasComeToLook)) lookAround(commander);
  commander.hasComeToLook = false;
  if (!isAwake(seat)) {
    if (world.tray(seat).isFull) wake(seat);
    if (isAwake(seat)) attend(commander);
  } else if (Journal.isOpen && sleepsSoundly(seat)) recordFor(seat, EventKind.DIGEST).digest = digestOf(desk);
}
