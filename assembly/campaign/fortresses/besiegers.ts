// Who stands round a fortress.
import { formationGrid, formationList } from "../map/grid";
import { distanceToTown } from "../map/ground";
import { isToken, standsGround } from "../operations/presence";
import { Formation } from "../state/formation";
import { Investment } from "../state/holdings";
import { OrderKind } from "../state/order";
import { rulings, Setup } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";

const nearby = formationList();

/** Those who invest the fortress last given to `findBesiegers`, the strongest first. */
export const besiegers = formationList();

/**
 * CAM-E4, CAM-E7, CAM-E12: troops who have ended a march at an enemy fortress invest it, whatever else they do
 * there, until they march off. Driving a sortie back is not marching off.
 */
export function joinBlockade(formation: Formation): void {
  const place = formation.place;
  const state = world.town(place.near);
  const wasInvesting = formation.mission.isInvesting;
  formation.mission.isInvesting = false;
  if (!state.isManned || state.owner === formation.side || !standsGround(formation)) return;
  if (distanceToTown(place.x, place.y, place.near) > rulings.siteDistance) return;
  const isMarching = formation.stance === Stance.MARCHING;
  formation.mission.isInvesting = wasInvesting
    ? !isMarching || formation.order.kind === OrderKind.PURSUE
    : !isMarching && formation.order.kind !== OrderKind.MARCH && formation.order.kind !== OrderKind.WITHDRAW;
  if (formation.mission.isInvesting && state.investment === Investment.FREE) state.surroundedAt = world.now;
}

/** Gives their men. */
export function findBesiegers(town: i32): i32 {
  const place = Setup.town(town);
  formationGrid.find(nearby, 1 - world.town(town).owner, place.x, place.y, rulings.siteDistance);
  besiegers.length = 0;
  let men = 0;
  for (let index = 0; index < nearby.length; index++) {
    const formation = nearby.at(index);
    if (!standsGround(formation) || !formation.mission.isInvesting || formation.place.near !== town) continue;
    men += formation.men;
    besiegers.push(formation);
    if (formation.men <= besiegers.at(0).men) continue;
    besiegers.set(besiegers.length - 1, besiegers.at(0));
    besiegers.set(0, formation);
  }
  return men;
}

/** A fortress cannot be surrounded while a field army of its own side stands under the walls. */
export function isCovered(town: i32, besiegingMen: i32): bool {
  formationGrid.find(
    nearby,
    world.town(town).owner,
    Setup.town(town).x,
    Setup.town(town).y,
    rulings.siteDistance,
  );
  let men = 0;
  for (let index = 0; index < nearby.length; index++)
    if (standsGround(nearby.at(index)) && !nearby.at(index).isDetachment) men += nearby.at(index).men;
  return men > 0 && !isToken(men, besiegingMen);
}

export function areHonoursOffered(): bool {
  for (let index = 0; index < besiegers.length; index++)
    if (besiegers.at(index).mission.offersHonours) return true;
  return false;
}
