// One round of a battle, in the order of chapter C.

import { riskLeader } from "../command/fates";
import { changeMorale, isShaken, tire } from "../operations/units";
import { CombatUnit } from "../state/combat";
import { Incident, recordLosses } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { NONE, percent, rounded, share } from "../state/measures";
import { Intensity, Tactic } from "../state/order";
import { rulings } from "../state/setup";
import { Battle } from "../state/world";
import { fallBack, fighters, gapOf, gather, hoursOf, ownerOf, units } from "./field";
import { hasSuperiority, powerOf, strainOf, surveySectors, tempo, weighCommands } from "./power";
import { breakIfSpent } from "./pursuit";
import { chooseTactics, manoeuvre, opposed } from "./tactics";

/** CAM-C19 */
const BOMBARDMENT_RANGE = 500;

/** CAM-C15. A unit in several duels shares its men among them, by the size of each foe. */
function duel(battle: Battle, index: i32): void {
  const attacker = units.at(index);
  const defender = units.at(attacker.foe);
  const attackers = (<f64>attacker.men * defender.men) / opposed[index];
  const defenders = (<f64>attacker.men * defender.men) / opposed[attacker.foe];
  // Not all of the larger body can come to grips, and the smaller has more to shoot at.
  const crowding = (defenders / attackers) ** percent(100 - rulings.numbersWeight);
  const fury = attacker.tactic === Tactic.ATTACK ? tempo(attacker.intensity, rulings.attackIntensity) : 1;
  const stubbornness =
    defender.tactic === Tactic.DEFEND ? tempo(defender.intensity, rulings.defenceIntensity) : 1;
  const rate = (hoursOf(battle) * fury * stubbornness * rulings.lethality) / 10000;
  // CAM-C14
  const exposure = defender.tactic === Tactic.DISENGAGE ? percent(rulings.caughtLosses) : 1;
  const dealt =
    rate * attackers * crowding * exposure * powerOf(battle, attacker, defender, true, defender.sector);
  const taken = ((rate * defenders) / crowding) * powerOf(battle, defender, attacker, false, defender.sector);
  defender.hits += <f32>dealt;
  // Men told to hold at any price lose more of their number, but no more of their nerve.
  defender.shock += <f32>(dealt / max<f64>(1, stubbornness));
  attacker.hits += <f32>taken;
  attacker.shock += <f32>taken;
}

/** Gives whether any units came to blows. */
function exchangeFire(battle: Battle): bool {
  let isFought = false;
  for (let index = 0; index < units.length; index++) {
    const unit = units.at(index);
    unit.duels = unit.assailants + i32(unit.foe !== NONE);
    unit.wasAttacked = unit.assailants > 0;
    unit.hits = unit.shock = 0;
    unit.isBlown = false;
  }
  for (let index = 0; index < units.length; index++) {
    if (units.at(index).foe === NONE) continue;
    duel(battle, index);
    isFought = true;
  }
  return isFought;
}

/** CAM-C19 */
function isBombarded(unit: CombatUnit): bool {
  const enemy = 1 - ownerOf(unit).side;
  for (let index = 0; index < units.length; index++) {
    const other = units.at(index);
    if (
      ownerOf(other).side === enemy &&
      !other.isClear &&
      hasSuperiority(enemy, other.sector) &&
      gapOf(unit, other) < BOMBARDMENT_RANGE
    )
      return true;
  }
  return false;
}

/** CAM-C6, CAM-C15, CAM-C17, CAM-A16: its units' losses all tell on the formation's one morale. */
function countTheCost(battle: Battle, formation: Formation): i32 {
  const men = <f64>max(1, formation.men);
  let lost = 0;
  let shock: f64 = 0;
  let underFire: f64 = 0;
  let isEngaged = false;
  for (let slot = 0; slot < formation.combat.unitCount; slot++) {
    const unit = formation.unit(slot);
    if (unit.men === 0) continue;
    if (isBombarded(unit)) underFire += (hoursOf(battle) * unit.men) / men;
    const hits = min(
      rounded(unit.hits),
      min(unit.men, unit.isCavalry ? formation.cavalry : formation.infantry),
    );
    unit.men -= hits;
    if (unit.isCavalry) formation.cavalry -= hits;
    else formation.infantry -= hits;
    lost += hits;
    shock += unit.shock;
    isEngaged = isEngaged || unit.duels > 0;
  }
  formation.combat.losses += lost;
  const prisoners = share(lost, rulings.battlePrisoners);
  formation.casualties.captured += prisoners;
  formation.casualties.fallen += lost - prisoners;
  battle.addPrisoners(1 - formation.side, prisoners);
  const strain = strainOf(formation);
  changeMorale(
    formation,
    -strain * ((10 * shock * rulings.moralePerLoss) / men + underFire * rulings.bombardMorale),
  );
  tire(
    formation,
    strain * hoursOf(battle) * percent(rulings.battleFatigue) * (isEngaged ? 2 : 1) +
      underFire * rulings.bombardFatigue,
  );
  if (formation.combat.leader !== NONE && formation.morale > 0) changeMorale(formation, rulings.leaderMorale);
  if (formation.combat.leader !== NONE && isEngaged) riskLeader(formation);
  return lost;
}

/** CAM-A17, CAM-C12 */
function givesGround(unit: CombatUnit): bool {
  if (unit.duels === 0) return false;
  if (unit.tactic !== Tactic.DEFEND || unit.intensity === Intensity.NORMAL) return isShaken(ownerOf(unit));
  return unit.intensity === Intensity.LOW;
}

/** CAM-A49: at no cost in morale. */
function breakOff(battle: Battle, cavalry: CombatUnit, index: i32): void {
  Luck.open(Purpose.MANOEUVRE, cavalry.formation, units.length + index);
  if (cavalry.isBlown || !Luck.chance(rulings.cavalryBreakOff)) return;
  cavalry.isBlown = true;
  fallBack(battle, cavalry, rulings.breakOffDistance);
}

function recoil(battle: Battle): void {
  for (let index = 0; index < units.length; index++) {
    const unit = units.at(index);
    if (givesGround(unit)) fallBack(battle, unit, <i32>(hoursOf(battle) * rulings.groundGiven));
    if (unit.foe === NONE) continue;
    const foe = units.at(unit.foe);
    if (unit.isCavalry && !givesGround(foe)) breakOff(battle, unit, index);
    else if (!unit.isCavalry && foe.isCavalry) breakOff(battle, foe, unit.foe);
  }
}

export function fightRound(battle: Battle): void {
  gather(battle);
  weighCommands();
  chooseTactics(battle);
  manoeuvre(battle);
  surveySectors(battle);
  const isFought = exchangeFire(battle);
  battle.hasComeToBlows = battle.hasComeToBlows || isFought;
  battle.quietRounds = isFought ? 0 : battle.quietRounds + 1;
  let first = 0;
  let second = 0;
  for (let index = 0; index < fighters.length; index++) {
    const lost = countTheCost(battle, fighters.at(index));
    if (fighters.at(index).side === 0) first += lost;
    else second += lost;
  }
  battle.firstLosses += first;
  battle.secondLosses += second;
  recordLosses(Incident.ROUND_FOUGHT, battle.near, first, second);
  recoil(battle);
  for (let index = 0; index < fighters.length; index++) breakIfSpent(fighters.at(index));
}
