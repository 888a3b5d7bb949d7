// Chapters C4 and C5: how a battle ends, and what each side has of it.

import { SIDES } from "../../core/rules";
import { isDaylight, nearestTown } from "../map/ground";
import { seizeWagons } from "../operations/advantages";
import { isToken } from "../operations/presence";
import { restoreMen, shedStragglers } from "../operations/strength";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident, recordLosses } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { NONE, share } from "../state/measures";
import { tell } from "../state/news";
import { Tactic } from "../state/order";
import { plan, rulings } from "../state/setup";
import { Artillery, Stance } from "../state/troops";
import { Battle, world } from "../state/world";
import { fighters, gather } from "./field";
import { beginPursuit, loseGuns } from "./pursuit";
import { retreatAsOrdered } from "./retreat";

/** CAM-C32 */
const MAJOR_BATTLE_MEN = 20000;

/** CAM-C23: every unit that the side still has spent the whole of the last round disengaging, or in flight. */
function hasWithdrawn(battle: Battle, side: i32): bool {
  for (let index = battle.first; index !== NONE; index = world.formation(index).combat.nextInBattle) {
    const formation = world.formation(index);
    if (formation.side !== side || !formation.exists) continue;
    if (formation.stance === Stance.ROUTED && formation.stanceSince < world.now) continue;
    for (let slot = 0; slot < formation.combat.unitCount; slot++)
      if (formation.unit(slot).men > 0 && formation.unit(slot).tactic !== Tactic.DISENGAGE) return false;
  }
  return true;
}

/** The side's morale against its base, over all the men that it brought. */
function spiritOf(battle: Battle, side: i32): f64 {
  let spirit: f64 = 0;
  for (let index = 0; index < fighters.length; index++) {
    const formation = fighters.at(index);
    if (formation.side === side)
      spirit +=
        (<f64>(formation.men + formation.casualties.fallen) * formation.morale) / formation.baseMorale;
  }
  return spirit / max(1, battle.menBrought(side));
}

/** With neither side gone, the more shaken leaves the field if it is shaken at all; else both stay. */
function holderAtNightfall(battle: Battle): i32 {
  const first = spiritOf(battle, 0);
  const second = spiritOf(battle, 1);
  if (min(first, second) >= 0.5 || first === second) return NONE;
  return first > second ? 0 : 1;
}

/** CAM-C27 to CAM-C29. Gives the wounded left to the enemy. */
function sortCasualties(formation: Formation, isBeaten: bool): i32 {
  const dead = share(formation.casualties.fallen, rulings.deadShare);
  const wounded = formation.casualties.fallen - dead;
  const light = share(wounded, rulings.lightShare);
  const back = formation.exists ? share(light, isBeaten ? rulings.loserRecovery : rulings.victorRecovery) : 0;
  const hospital = nearestTown(formation.place.x, formation.place.y, formation.side);
  const saved = isBeaten ? share(light - back, rulings.loserEvacuation) : wounded - back;
  formation.casualties.fallen = 0;
  formation.casualties.dead += dead;
  restoreMen(formation, back);
  formation.casualties.wounded += saved;
  formation.casualties.captured += wounded - back - saved;
  if (saved > 0)
    formation.casualties.hospital =
      isBeaten && formation.isRetreating && world.town(formation.order.town).owner === formation.side
        ? formation.order.town
        : hospital;
  return wounded - back - saved;
}

function strongestOf(battle: Battle, side: i32): i32 {
  let best = NONE;
  for (let index = battle.first; index !== NONE; index = world.formation(index).combat.nextInBattle) {
    const formation = world.formation(index);
    if (
      formation.side === side &&
      formation.exists &&
      (best === NONE || formation.men > world.formation(best).men)
    )
      best = index;
  }
  return best;
}

/** CAM-C30. A routed formation has already abandoned its guns (CAM-B9). */
function seizeSpoils(loser: Formation, victor: Formation): void {
  Luck.open(Purpose.SPOILS, loser.index);
  if (!Luck.chance(rulings.spoilsChance)) return;
  seizeWagons(loser, victor);
  if (loser.stance === Stance.ROUTED || loseGuns(loser))
    victor.artillery = min(victor.artillery + 1, Artillery.WELL_EQUIPPED);
}

function leaveField(battle: Battle, formation: Formation, victor: i32, quarry: i32): void {
  const isBeaten =
    battle.victor === 1 - formation.side || formation.stance === Stance.ROUTED || formation.isRetreating;
  formation.combat.battle = NONE;
  formation.combat.unitCount = 0;
  formation.combat.foughtAt = world.now;
  world.commander(formation.commander).overload = 0;
  if (formation.exists && isBeaten && formation.stance !== Stance.ROUTED) {
    formation.stance = formation.nextStance = Stance.BATTLE_ORDER;
    retreatAsOrdered(formation);
  }
  const leavesWounded = battle.victor === NONE ? isBeaten : battle.victor !== formation.side;
  battle.addPrisoners(1 - formation.side, sortCasualties(formation, leavesWounded));
  if (!formation.exists) return;
  shedStragglers(formation);
  if (battle.victor === NONE) tell(formation, Topic.BATTLE_UNDECIDED);
  else tell(formation, battle.victor === formation.side ? Topic.VICTORY : Topic.DEFEAT);
  const isDespoiled = victor !== NONE && !isToken(world.formation(victor).men, formation.men);
  if (battle.victor === 1 - formation.side && isDespoiled && battle.hasComeToBlows)
    seizeSpoils(formation, world.formation(victor));
  if (battle.victor !== formation.side || isBeaten) return;
  // CAM-C31
  formation.morale += share(
    max(0, min(formation.baseMorale, formation.combat.moraleBeforeBattle) - formation.morale),
    rulings.victorMorale,
  );
  if (quarry !== NONE) beginPursuit(formation, world.formation(quarry));
}

function endBattle(battle: Battle, victor: i32): void {
  battle.victor = victor;
  battle.isRaging = false;
  world.battlesRaging--;
  recordLosses(Incident.BATTLE_ENDED, battle.near, battle.firstLosses, battle.secondLosses).side = victor;
  if (
    victor !== NONE &&
    battle.hasComeToBlows &&
    min(battle.firstMen, battle.secondMen) >= MAJOR_BATTLE_MEN
  ) {
    // CAM-C33
    world.tally(victor).majorVictories++;
    world.tally(victor).points += plan.majorBattlePoints;
    recordIncident(Incident.MAJOR_BATTLE, NONE, NONE, battle.near).side = victor;
  }
  const first = strongestOf(battle, 0);
  const second = strongestOf(battle, 1);
  // The beaten go first, so that the victors know whether there is anyone to pursue.
  for (let turn = 0; turn < SIDES; turn++) {
    const side = victor === 0 ? 1 - turn : turn;
    for (let index = battle.first; index !== NONE; index = world.formation(index).combat.nextInBattle)
      if (world.formation(index).side === side)
        leaveField(
          battle,
          world.formation(index),
          victor === 0 ? first : second,
          victor === 0 ? second : first,
        );
  }
  if (first !== NONE) world.formation(first).mission.prisonersHeld += battle.firstPrisoners;
  if (second !== NONE) world.formation(second).mission.prisonersHeld += battle.secondPrisoners;
}

/** After a round: ends the battle if a side has gone (CAM-C23), or night has fallen (CAM-C22). */
export function judgeBattle(battle: Battle): void {
  gather(battle);
  const isFirstGone = hasWithdrawn(battle, 0);
  const isSecondGone = hasWithdrawn(battle, 1);
  if (isFirstGone !== isSecondGone) endBattle(battle, isFirstGone ? 1 : 0);
  else if (isFirstGone || !isDaylight(world.now) || battle.quietRounds >= rulings.lullRounds)
    endBattle(battle, holderAtNightfall(battle));
}
