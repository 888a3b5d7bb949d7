// What troops count for, merely by being there (CAM-C1).
import { findColumns, formationGrid, formationList } from "../map/grid";
import { Formation } from "../state/formation";
import { Place } from "../state/place";
import { rulings } from "../state/setup";
import { Stance } from "../state/troops";
import { distanceToColumn, gapAlong } from "./columns";
import { GREATEST_RADIUS } from "./units";

const about = formationList();

/** No two formations in contact have their centres further apart. */
export function contactReach(): i32 {
  return rulings.contactDistance + 2 * GREATEST_RADIUS;
}

/** CAM-C1 */
export function isInContact(one: Formation, other: Formation): bool {
  return gapAlong(one, other) <= rulings.contactDistance;
}

/** Formed troops in the open that are not giving way. */
export function standsGround(formation: Formation): bool {
  return (
    formation.exists &&
    !formation.isRetreating &&
    !formation.isSheltered &&
    formation.stance < Stance.DISPERSED
  );
}

/** So few that they neither alarm nor hinder the others. */
export function isToken(men: i32, others: i32): bool {
  return <i64>men * 100 < <i64>others * rulings.tokenOdds;
}

/** CAM-C24 */
export function overwhelms(men: i32, others: i32): bool {
  return <i64>men * 100 >= <i64>others * rulings.surrenderOdds;
}

/** Enough to take a town, guard a depot, or stop a rider. */
export function isForce(formation: Formation): bool {
  return formation.men >= rulings.leastForce && standsGround(formation);
}

/** The side's men who stand their ground, in formations of which some part is within `radius`. */
export function strengthAround(place: Place, side: i32, radius: i32): i32 {
  findColumns(about, side, place, radius);
  let men = 0;
  for (let index = 0; index < about.length; index++) {
    const formation = about.at(index);
    if (standsGround(formation) && distanceToColumn(place, formation) <= radius) men += formation.men;
  }
  return men;
}

/** The largest of those. */
export function strongestAround(place: Place, side: i32, radius: i32): Formation | null {
  findColumns(about, side, place, radius);
  let strongest: Formation | null = null;
  for (let index = 0; index < about.length; index++) {
    const formation = about.at(index);
    if (!standsGround(formation) || distanceToColumn(place, formation) > radius) continue;
    if (!strongest || formation.men > strongest.men) strongest = formation;
  }
  return strongest;
}

/** CAM-G18: one who is nearer to troops of his own than to an enemy this far off is within their lines. */
export function isWithinLines(place: Place, side: i32, enemyDistance: i32): bool {
  formationGrid.find(about, side, place.x, place.y, max(0, enemyDistance - 1));
  for (let index = 0; index < about.length; index++)
    if (about.at(index).men >= rulings.leastForce && about.at(index).stance < Stance.DISPERSED) return true;
  return false;
}
