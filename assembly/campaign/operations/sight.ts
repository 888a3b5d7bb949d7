// Chapter B4: who sees whom, and how well.
import { findColumns, formationList } from "../map/grid";
import { isDaylight, terrainAt } from "../map/ground";
import { List } from "../map/list";
import { screenOver } from "../missions/screen-cover";
import { Watch } from "../state/column";
import { Note, Topic } from "../state/dispatch";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { DAY, HOUR, NONE, POINT, rounded, share } from "../state/measures";
import { tell } from "../state/news";
import { Place } from "../state/place";
import { rulings, Terrain } from "../state/setup";
import { world } from "../state/world";
import { gapAlong, nearestSpot } from "./columns";
import { contactReach, isToken, standsGround } from "./presence";
import { canScout, GREATEST_RADIUS, gapBetween, radiusOf } from "./units";

/** CAM-B32, CAM-B36 */
export const MOUNTED_SIGHT = 5000;
/** CAM-B34 */
const FOOT_SIGHT = 1000;
const GREATEST_ERROR = 90;

const candidates = formationList();
const inSight = formationList();

export function sightOf(formation: Formation): i32 {
  return formation.cavalry > 0 ? MOUNTED_SIGHT : FOOT_SIGHT;
}

function isCover(terrain: Terrain): bool {
  return terrain === Terrain.FOREST || terrain === Terrain.MARSH || terrain === Terrain.MOUNTAIN;
}

function sightNow(sight: i32): i32 {
  return isDaylight(world.now) ? sight : share(sight, rulings.nightSight);
}

/** From the best of viewpoints. */
function furthestSight(sight: i32): i32 {
  return share(sightNow(sight), max(100, rulings.hillSight));
}

/** CAM-B33 */
function isVisible(from: Place, sight: i32, target: Place): bool {
  if (!from.isWithin(target, furthestSight(sight))) return false;
  const distance = from.distanceTo(target);
  const reach = sightNow(sight);
  if (distance <= share(reach, min(rulings.coverSight, rulings.hillSight))) return true;
  const own = terrainAt(from.x, from.y);
  if (isCover(own) || isCover(terrainAt(target.x, target.y)))
    return distance <= share(reach, rulings.coverSight);
  return distance <= (own === Terrain.BROKEN ? share(reach, rulings.hillSight) : reach);
}

/** From its head, or from any part of its column. */
export function canSeePlace(formation: Formation, place: Place): bool {
  const sight = sightOf(formation);
  if (isVisible(formation.place, sight, place)) return true;
  return formation.column.stretch > 0 && isVisible(nearestSpot(formation, place.x, place.y), sight, place);
}

/** CAM-E24: walls hide those inside from the enemy. */
export function isInView(from: Place, sight: i32, other: Formation): bool {
  if (!other.exists || other.isSheltered) return false;
  if (isVisible(from, sight, other.place)) return true;
  const stretch = other.column.stretch;
  if (stretch === 0 || !from.isWithin(other.place, stretch + furthestSight(sight))) return false;
  return isVisible(from, sight, nearestSpot(other, from.x, from.y));
}

/** Between the nearest point of one formation's column and the head of another. Those in contact always see. */
function isFlankInView(column: Formation, head: Formation, sight: i32, isColumnLooking: bool): bool {
  const reach = max(furthestSight(sight), rulings.contactDistance + GREATEST_RADIUS);
  if (column.column.stretch === 0 || !column.place.isWithin(head.place, column.column.stretch + reach))
    return false;
  const spot = nearestSpot(column, head.place.x, head.place.y);
  if (spot.corner === NONE) return false;
  if (isColumnLooking ? isVisible(spot, sight, head.place) : isVisible(head.place, sight, spot)) return true;
  return spot.distance <= reach && spot.distance - radiusOf(head) <= rulings.contactDistance;
}

export function canSee(formation: Formation, other: Formation): bool {
  if (!other.exists || (other.isSheltered && other.side !== formation.side)) return false;
  if (formation.isFighting && formation.combat.battle === other.combat.battle) return true;
  const sight = sightOf(formation);
  if (isVisible(formation.place, sight, other.place)) return true;
  return (
    isFlankInView(other, formation, sight, false) ||
    isFlankInView(formation, other, sight, true) ||
    (formation.place.isWithin(other.place, contactReach()) &&
      gapBetween(formation, other) <= rulings.contactDistance)
  );
}

/** The side's formations seen from a place, or by `observer` if it is not NONE. Good until the next call. */
export function lookFor(side: i32, from: Place, sight: i32, observer: i32): List<Formation> {
  let reach = furthestSight(sight);
  if (observer !== NONE) {
    const formation = world.formation(observer);
    reach = max(reach, formation.isFighting ? max(contactReach(), 2 * rulings.fieldRadius) : contactReach());
    reach += formation.column.stretch;
  }
  findColumns(candidates, side, from, reach);
  inSight.length = 0;
  for (let index = 0; index < candidates.length; index++) {
    const other = candidates.at(index);
    if (other.index === observer || !other.exists) continue;
    if (observer === NONE ? isInView(from, sight, other) : canSee(world.formation(observer), other))
      inSight.push(other);
  }
  return inSight;
}

/**
 * CAM-B37. Each side has one impression of a formation, so that neither more looks nor more eyes average it away. Half
 * of `sightError` lasts the whole game, and the rest is drawn each day.
 */
function misjudge(target: Formation, side: i32, arm: i32, error: i32): f64 {
  const lasting = min(error, rulings.sightError) / 2;
  Luck.openLasting(Purpose.SIGHTING, target.index, 2 * arm + side, 0);
  const bias = Luck.swing(lasting);
  Luck.openLasting(Purpose.SIGHTING, target.index, 2 * arm + side, 1 + world.now / DAY);
  const daily = Luck.swing(min(error, rulings.sightError) - lasting);
  return bias + daily + Luck.swing(max(0, error - rulings.sightError)) - 2;
}

/** CAM-B37: as one of `side` sees it from a place. `fatigue` is his. */
export function sketch(note: Note, target: Formation, from: Place, side: i32, fatigue: i32): void {
  let error = rulings.sightError + share(rulings.fatigueError, fatigue / POINT);
  if (terrainAt(target.place.x, target.place.y) !== Terrain.PLAIN) error += rulings.reliefError;
  if (target.cavalry > 0 && canScout(target.cavalryClass)) error += rulings.screenError;
  if (screenOver(target.place, target.side)) error += rulings.postedScreenError;
  error = min(error, GREATEST_ERROR);
  const isHeadInSight = from.isWithin(target.place, MOUNTED_SIGHT);
  note
    .reset(target.index, world.now)
    .locate(isHeadInSight ? target.place : nearestSpot(target, from.x, from.y));
  note.infantry = rounded(misjudge(target, side, 0, error) * target.infantry);
  note.cavalry = rounded(misjudge(target, side, 1, error) * target.cavalry);
  note.x += Luck.within(rulings.positionError);
  note.y += Luck.within(rulings.positionError);
  note.error = <i8>error;
  noteBearing(note, target);
}

/** What anyone can tell at a glance. */
export function noteBearing(note: Note, formation: Formation): void {
  note.stance = <i8>formation.stance;
  note.isInBattle = formation.isFighting;
  note.isRetreating = formation.isRetreating;
  note.hasPark = formation.hasPark;
  note.isSheltered = formation.isSheltered;
}

export function maskOf(seen: List<Formation>): u32 {
  let mask: u32 = 0;
  for (let index = 0; index < seen.length; index++) mask |= 1 << (seen.at(index).index & 31);
  return mask;
}

/** CAM-G20: a newcomer is reported at once, and an enemy who stays in sight now and then. */
export function isWorthReporting(watch: Watch, seen: List<Formation>): bool {
  const mask = maskOf(seen);
  if (mask === 0) return false;
  if (world.now - watch.reportedAt >= rulings.sightingHours * HOUR) watch.seen = 0;
  if ((mask & ~watch.seen) === 0) return false;
  watch.seen |= mask;
  watch.reportedAt = world.now;
  return true;
}

/** CAM-B18: the nearest who keeps it on the alert, or NONE. Token forces count only if together they are more. */
function threatAmong(formation: Formation, seen: List<Formation>): i32 {
  const reach = max(rulings.alertDistance, rulings.contactDistance);
  let threat = NONE;
  let least = i32.MAX_VALUE;
  let men = 0;
  for (let index = 0; index < seen.length; index++) {
    const enemy = seen.at(index);
    const gap = gapAlong(formation, enemy);
    if (gap > reach || !standsGround(enemy)) continue;
    men += enemy.men;
    const rank = isToken(enemy.men, formation.men) ? gap + 2 * contactReach() + reach : gap;
    if (rank >= least) continue;
    least = rank;
    threat = enemy.index;
  }
  return formation.isSheltered || isToken(men, formation.men) ? NONE : threat;
}

export function keepWatch(formation: Formation): void {
  const seen = lookFor(1 - formation.side, formation.place, sightOf(formation), formation.index);
  let men = 0;
  for (let index = 0; index < seen.length; index++) men += seen.at(index).men;
  formation.isEnemyNear = candidates.length > 0;
  formation.enemiesInSight = men;
  formation.seesEnemy = men > 0 && !isToken(men, formation.men);
  formation.threat = formation.seesEnemy ? threatAmong(formation, seen) : NONE;
  if (isWorthReporting(formation.watch, seen))
    tell(formation, formation.isFighting ? Topic.BATTLE : Topic.ENEMY_SIGHTED);
}
