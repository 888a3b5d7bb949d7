// Chapter A: what follows from a formation's figures.

import { Formation } from "../state/formation";
import { POINT, percent, rounded, share } from "../state/measures";
import { rulings } from "../state/setup";
import { Cavalry, FatigueGrade, MoraleGrade, Nation, Quality } from "../state/troops";

/** No formation's ground is wider than this from its centre. */
export const GREATEST_RADIUS = 1800;
const SQUARE_KILOMETRE = 1_000_000;
/** CAM-A32 */
const SQUARE_METRES_A_MAN = 100;

/** CAM-A13 to CAM-A15 */
export function baseMoraleOf(grade: MoraleGrade): i32 {
  return share(rulings.baseMorale * POINT, 100 + (grade - MoraleGrade.GOOD) * rulings.moraleGradeStep);
}

export function isMoraleUnder(formation: Formation, percentage: i32): bool {
  return <i64>formation.morale * 100 < <i64>formation.baseMorale * percentage;
}

/** CAM-A17 */
export function isShaken(formation: Formation): bool {
  return isMoraleUnder(formation, 50);
}

/** CAM-A11 to CAM-A15: the lower of its own grade and the one that its percentage allows. */
export function moraleGrade(formation: Formation): MoraleGrade {
  if (formation.morale === 0) return MoraleGrade.ROUTED;
  if (isMoraleUnder(formation, 10)) return MoraleGrade.DEMORALISED;
  if (isShaken(formation)) return MoraleGrade.SHAKY;
  return formation.morale <= share(formation.baseMorale, 75)
    ? min(formation.grade, MoraleGrade.FAIR)
    : formation.grade;
}

/** CAM-A22, CAM-A23 */
export function fatigueGrade(formation: Formation): FatigueGrade {
  if (formation.fatigue > 75 * POINT) return FatigueGrade.EXHAUSTED;
  if (formation.fatigue >= 40 * POINT) return FatigueGrade.TIRED;
  return formation.fatigue >= 20 * POINT ? FatigueGrade.STRAINED : FatigueGrade.FRESH;
}

/** CAM-A9 */
export function wear(formation: Formation): f64 {
  return percent(100 - (formation.quality - Quality.EXPERIENCED) * rulings.qualityEndurance);
}

export function tire(formation: Formation, points: f64): void {
  formation.fatigue = min(100 * POINT, formation.fatigue + rounded(points * POINT * wear(formation)));
}

export function changeMorale(formation: Formation, points: f64): void {
  const morale = <f64>formation.morale + points * POINT;
  formation.morale = rounded(max<f64>(0, min<f64>(formation.baseMorale, morale)));
}

/** CAM-A34, as a percentage of the space without wagons. */
function withWagons(nation: Nation): i32 {
  if (nation === Nation.FRENCH) return 100;
  return nation === Nation.AUSTRIAN ? 150 : 175;
}

/** CAM-A29 to CAM-A31, CAM-H3 */
export function columnLength(formation: Formation): i32 {
  const bare = formation.infantry / 2 + 2 * formation.cavalry + (formation.hasPark ? 2000 : 0);
  return share(bare, withWagons(formation.nation)) >> i32(formation.column.isOnMajorRoad);
}

/** CAM-A32 to CAM-A35, in square metres. */
export function areaOf(formation: Formation): i32 {
  const bare = formation.men * SQUARE_METRES_A_MAN + (formation.hasPark ? SQUARE_KILOMETRE : 0);
  return formation.isFighting ? bare : share(bare, withWagons(formation.nation));
}

export function radiusOf(formation: Formation): i32 {
  return <i32>sqrt<f64>(<f64>areaOf(formation) / Math.PI);
}

export function radiusOfMen(men: i32): i32 {
  return <i32>sqrt<f64>(<f64>(men * SQUARE_METRES_A_MAN) / Math.PI);
}

/** The open ground between two formations. */
export function gapBetween(one: Formation, other: Formation): i32 {
  return one.place.distanceTo(other.place) - radiusOf(one) - radiusOf(other);
}

/** CAM-A36, CAM-A42, CAM-A47, CAM-A57, in metres an hour. */
export function marchSpeed(nation: Nation, isMounted: bool, cavalry: Cavalry, isAdvanceGuard: bool): i32 {
  let speed = isMounted ? rulings.frenchHorse : rulings.frenchFoot;
  if (nation === Nation.AUSTRIAN) speed = isMounted ? rulings.austrianHorse : rulings.austrianFoot;
  if (nation === Nation.RUSSIAN) speed = isMounted ? rulings.russianHorse : rulings.russianFoot;
  if (isMounted && cavalry === Cavalry.COSSACK) speed = share(speed, rulings.cossackSpeed);
  return isAdvanceGuard ? share(speed, rulings.advanceGuardSpeed) : speed;
}

export function speedOf(formation: Formation): i32 {
  return marchSpeed(
    formation.nation,
    formation.infantry === 0,
    formation.cavalryClass,
    formation.isAdvanceGuard,
  );
}

/** CAM-A40, CAM-A43, CAM-A45 */
export function canScout(cavalry: Cavalry): bool {
  return cavalry !== Cavalry.HEAVY;
}

/** CAM-A40, CAM-A43, CAM-B8: only light cavalry disperses, which is how it harasses. */
export function isLight(cavalry: Cavalry): bool {
  return cavalry <= Cavalry.COSSACK;
}
