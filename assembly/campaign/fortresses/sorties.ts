// CAM-E28, CAM-E29: coming out against the besiegers.

import { join, MAX_MEMBERS, openBattle } from "../battle/field";
import { isDaylight } from "../map/ground";
import { enter, finishOrder } from "../operations/states";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { NONE } from "../state/measures";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { besiegers, findBesiegers } from "./besiegers";
import { offersRefuge, shelter } from "./refuge";

/** CAM-E28, CAM-E29: every besieger fights, even a detachment. */
function sally(formation: Formation): void {
  formation.isSheltered = false;
  recordIncident(Incident.SORTIE, formation.index, besiegers.at(0).index, formation.place.near);
  const foe = besiegers.at(0);
  const battle = foe.combat.battle === NONE ? openBattle(formation, foe) : world.battle(foe.combat.battle);
  if (formation.combat.battle === NONE && battle.members < MAX_MEMBERS) join(battle, formation);
  for (let index = 0; index < besiegers.length && battle.members < MAX_MEMBERS; index++)
    if (besiegers.at(index).combat.battle === NONE) join(battle, besiegers.at(index));
}

/** It forms up inside and goes out by daylight; unless it wins, it comes back in. Gives whether the sortie is over. */
export function makeSortie(formation: Formation): bool {
  const town = formation.mission.site.near;
  if (formation.isFighting) return false;
  if (formation.isSheltered) {
    if (formation.stance !== Stance.BATTLE_ORDER || !isDaylight(world.now)) return false;
    if (findBesiegers(town) > 0) {
      sally(formation);
      return false;
    }
  }
  const isBeaten = formation.isRetreating;
  // With the fortress fallen behind it, it goes on retreating.
  if (isBeaten && !offersRefuge(town, formation.side)) return true;
  finishOrder(formation);
  if (formation.stance === Stance.MARCHING) enter(formation, Stance.BATTLE_ORDER);
  if (offersRefuge(town, formation.side) && (isBeaten || findBesiegers(town) > 0)) {
    formation.place.setTown(town);
    shelter(formation);
  } else formation.isSheltered = false;
  return true;
}
