// Where a formation's men go, and how they come back.

import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { DAY, NONE, POINT, percent, rounded, share } from "../state/measures";
import { PARTIES_EACH, PartyKind } from "../state/mission";
import { tell } from "../state/news";
import { rulings, Setup } from "../state/setup";
import { Supply } from "../state/stores";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { changeMorale, isMoraleUnder, wear } from "./units";

const ATTRITION_METRES = 25000;

/** Takes up to `men` from the ranks, from both arms alike, and gives how many. */
export function removeMen(formation: Formation, men: i32): i32 {
  const removed = min(men, formation.men);
  if (removed <= 0) return 0;
  const riders = <i32>((<i64>removed * formation.cavalry + (formation.men >> 1)) / formation.men);
  formation.cavalry -= riders;
  formation.infantry -= removed - riders;
  return removed;
}

/** Each arm gets men back in proportion to what it lacks. */
export function restoreMen(formation: Formation, men: i32): void {
  const muster = Setup.muster(formation.index);
  const horse = max(0, muster.cavalry - formation.cavalry);
  const foot = max(0, muster.infantry - formation.infantry);
  let riders = horse === 0 ? 0 : <i32>((<i64>men * horse) / (horse + foot));
  // A detachment's muster is its parent's, so it goes by the men that it has.
  if (muster.parent !== NONE) riders = <i32>((<i64>men * formation.cavalry) / max(1, formation.men));
  formation.cavalry += riders;
  formation.infantry += men - riders;
}

function stragglersDue(formation: Formation): i32 {
  const part = (percent(rulings.stragglers) * formation.fatigue) / (100 * POINT);
  return <i32>(part * (formation.men + formation.casualties.stragglers));
}

/** CAM-A24 */
export function shedStragglers(formation: Formation): void {
  formation.casualties.stragglers += removeMen(
    formation,
    stragglersDue(formation) - formation.casualties.stragglers,
  );
}

/** CAM-A3, CAM-A4: counted at each halt. */
export function sufferAttrition(formation: Formation): void {
  const stages = <f64>(formation.column.odometer - formation.column.odometerAtHalt) / ATTRITION_METRES;
  formation.column.odometerAtHalt = formation.column.odometer;
  formation.casualties.missing += removeMen(
    formation,
    <i32>((stages * formation.men * rulings.marchAttrition * wear(formation)) / 10000),
  );
}

/** CAM-B2, CAM-B3, CAM-A5, CAM-A25: at the end of each 24 hours of unbroken rest. */
export function enjoyRest(formation: Formation): void {
  // CAM-F4: hungry men get nothing from it.
  if (formation.stores.supply >= Supply.IN_WANT) return;
  const wasWorn = formation.fatigue > 0 || formation.morale < formation.baseMorale;
  changeMorale(formation, rulings.restMorale);
  formation.fatigue = isMoraleUnder(formation, rulings.freshMorale)
    ? max(0, formation.fatigue - rulings.restFatigue * POINT)
    : 0;
  const found = max(0, formation.casualties.stragglers - stragglersDue(formation));
  const back = share(found, rulings.stragglerReturn);
  formation.casualties.stragglers -= found;
  formation.casualties.missing += found - back;
  restoreMen(formation, back);
  if (wasWorn || world.now - formation.stanceSince === DAY) tell(formation, Topic.RESTED);
}

export function hasRestedADay(formation: Formation): bool {
  return formation.stance === Stance.RESTING && world.now - formation.stanceSince >= DAY;
}

/** CAM-A6: once a day. A hospital that has changed hands gives its wounded up instead. */
export function tendWounded(formation: Formation): void {
  if (formation.casualties.wounded === 0) return;
  if (
    formation.casualties.hospital !== NONE &&
    world.town(formation.casualties.hospital).owner !== formation.side
  ) {
    recordIncident(Incident.HOSPITAL_TAKEN, formation.index, NONE, formation.casualties.hospital).men =
      formation.casualties.wounded;
    formation.casualties.captured += formation.casualties.wounded;
    formation.casualties.wounded = 0;
  } else if (formation.combat.battle === NONE) {
    const healed = max(1, rounded(<f64>formation.casualties.wounded / rulings.woundedDays));
    formation.casualties.wounded -= healed;
    restoreMen(formation, healed);
  }
}

/** CAM-A19: its men are taken or scatter, and fugitives bring the news. */
export function destroy(formation: Formation): void {
  recordIncident(Incident.DESTROYED, formation.index, NONE, formation.place.near).men = formation.men;
  formation.casualties.captured += removeMen(formation, formation.men);
  disband(formation);
}

/** For a formation with nobody left in its ranks. */
export function disband(formation: Formation): void {
  formation.casualties.missing += formation.casualties.stragglers + formation.mission.escorts;
  formation.casualties.stragglers = formation.mission.escorts = formation.mission.parties = 0;
  formation.isSheltered = false;
  for (let slot = 0; slot < PARTIES_EACH; slot++) {
    const party = formation.party(slot);
    formation.casualties.missing += party.riders + party.guards;
    party.riders = party.guards = 0;
    party.isPosted = false;
    party.kind = PartyKind.IDLE;
  }
  formation.exists = false;
  tell(formation, Topic.DESTROYED);
}
