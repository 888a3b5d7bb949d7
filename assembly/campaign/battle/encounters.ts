// CAM-C1: how a meeting becomes a battle, or a retreat.

import { isBridged } from "../map/crossings";
import { formationGrid, formationList } from "../map/grid";
import { isAcrossRiver, isDaylight } from "../map/ground";
import { closeOn, nearestSpot } from "../operations/columns";
import { isBarred } from "../operations/heading";
import { forceCrossing } from "../operations/march";
import { isInContact, isToken, overwhelms, standsGround, strengthAround } from "../operations/presence";
import { hasSomewhereToGo } from "../operations/states";
import { gapBetween, isMoraleUnder, isShaken } from "../operations/units";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { DAY, HOUR, NONE } from "../state/measures";
import { OnContact, OrderKind } from "../state/order";
import { plan, rulings } from "../state/setup";
import { Stance } from "../state/troops";
import { Battle, world } from "../state/world";
import { judgeBattle } from "./aftermath";
import { join, MAX_MEMBERS, openBattle } from "./field";
import { beginPursuit } from "./pursuit";
import { fallBackOrStand, keepRetreating } from "./retreat";
import { fightRound } from "./round";
import { hasLostHeart } from "./tactics";

const nearby = formationList();

/** The men of a side who would fight in a battle that this formation began. */
function menAtHand(formation: Formation, side: i32): i32 {
  return strengthAround(formation.place, side, rulings.fieldRadius);
}

/** CAM-C11: his side's strength as a percentage of what he takes the enemy's to be, all that day. */
function judgeOdds(formation: Formation): i32 {
  Luck.openLasting(Purpose.JUDGEMENT, formation.index, 0, world.now / DAY);
  const enemy = Luck.swing(rulings.sightError) * menAtHand(formation, 1 - formation.side);
  return <i32>((100.0 * menAtHand(formation, formation.side)) / max<f64>(1, enemy));
}

/** A general in battle order, with the enemy before him, follows his orders or his own judgement. */
function intention(formation: Formation): OnContact {
  const order = formation.order;
  if (order.onContact !== OnContact.JUDGE) return order.onContact;
  if (order.kind === OrderKind.STAND) return OnContact.HOLD;
  const odds = judgeOdds(formation);
  if (odds < rulings.withdrawOdds) return OnContact.WITHDRAW;
  return odds >= rulings.attackOdds && hasSomewhereToGo(formation) && isBarred(formation)
    ? OnContact.ATTACK
    : OnContact.HOLD;
}

/** CAM-C1, CAM-C22, CAM-D44 */
function mayAttack(formation: Formation, enemy: Formation): bool {
  if (formation.isDetachment) return false;
  if (
    isShaken(formation) &&
    !overwhelms(menAtHand(formation, formation.side), menAtHand(formation, enemy.side))
  )
    return false;
  if (world.now < formation.combat.foughtAt + rulings.respiteHours * HOUR) return false;
  if (!isDaylight(world.now)) return false;
  if (enemy.combat.battle !== NONE) return true;
  const hasTime = isDaylight(world.now + rulings.roundMinutes - 1);
  return hasTime && !isToken(menAtHand(formation, formation.side), menAtHand(formation, enemy.side));
}

/** CAM-B16: an attack across a river with no bridge waits for boats and fords. Gives whether it can go in. */
function canReach(formation: Formation, enemy: Formation): bool {
  const place = formation.place;
  const struck = nearestSpot(enemy, place.x, place.y);
  if (!isAcrossRiver(place.x, place.y, struck.x, struck.y) || isBridged(place, struck, formation.side))
    return true;
  if (!formation.column.hasCrossing) forceCrossing(formation);
  return world.now > formation.column.delayedUntil;
}

function hasNoHeart(formation: Formation): bool {
  if (!isMoraleUnder(formation, rulings.giveUpMorale)) return false;
  return hasLostHeart(
    formation,
    menAtHand(formation, formation.side),
    menAtHand(formation, 1 - formation.side),
  );
}

/** CAM-C24: one who would give up at the first shot leaves before it, if he can, and there is no battle. */
function attack(formation: Formation, enemy: Formation): void {
  if (enemy.combat.battle !== NONE) {
    const battle = world.battle(enemy.combat.battle);
    if (battle.members < MAX_MEMBERS) join(battle, formation);
    return;
  }
  if (hasNoHeart(enemy)) fallBackOrStand(enemy);
  if (!standsGround(enemy)) {
    beginPursuit(formation, enemy);
    return;
  }
  if (gapBetween(formation, enemy) > rulings.contactDistance) closeOn(enemy, formation.place);
  callToArms(openBattle(formation, enemy));
}

export function meetEnemy(formation: Formation): void {
  if (formation.isRetreating && !formation.isFighting) keepRetreating(formation);
  if (formation.threat === NONE) formation.combat.isAtBay = false;
  if (formation.threat === NONE || formation.combat.battle !== NONE) return;
  if (formation.stance !== Stance.BATTLE_ORDER || !standsGround(formation)) return;
  const enemy = world.formation(formation.threat);
  if (!standsGround(enemy) || !isInContact(formation, enemy)) return;
  const choice = intention(formation);
  if (choice === OnContact.WITHDRAW) fallBackOrStand(formation);
  else if (choice === OnContact.ATTACK && mayAttack(formation, enemy) && canReach(formation, enemy))
    attack(formation, enemy);
}

/** Everyone within sound of the guns takes part, if he has the heart. */
export function callToArms(battle: Battle): void {
  for (let side = 0; side < 2; side++) {
    formationGrid.find(nearby, side, battle.x, battle.y, rulings.fieldRadius);
    for (let index = 0; index < nearby.length && battle.members < MAX_MEMBERS; index++) {
      const formation = nearby.at(index);
      if (formation.combat.battle !== NONE || !standsGround(formation) || formation.isDetachment) continue;
      if (!hasNoHeart(formation)) join(battle, formation);
    }
  }
}

/** CAM-C3, CAM-C22: a round is resolved when its time is up, or cut short at nightfall. */
export function fightBattles(): void {
  for (let index = 0; world.battlesRaging > 0 && index < plan.formations >> 1; index++) {
    const battle = world.battle(index);
    if (!battle.isRaging) continue;
    if (world.now >= battle.roundBegan + battle.roundMinutes || !isDaylight(world.now)) {
      fightRound(battle);
      battle.roundBegan = world.now;
      judgeBattle(battle);
    }
    if (battle.isRaging) callToArms(battle);
  }
}
