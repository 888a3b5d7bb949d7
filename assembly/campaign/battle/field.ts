// Chapters C1 and C2: who is on a battlefield, and where.

import { terrainAt } from "../map/ground";
import { List } from "../map/list";
import { halt } from "../operations/states";
import { changeMorale, radiusOfMen } from "../operations/units";
import { CombatUnit, MAX_COMBAT_UNITS } from "../state/combat";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { HOUR, NONE, span, wholeSteps } from "../state/measures";
import { tell } from "../state/news";
import { Intensity, Tactic } from "../state/order";
import { rulings, Terrain } from "../state/setup";
import { Stance } from "../state/troops";
import { Battle, world } from "../state/world";

export const MAX_SECTORS = 5;
export const MAX_MEMBERS = 64;
/** CAM-C5 */
const MEN_A_UNIT = 5000;
/** Combat units stand this far apart, and this many abreast; so do formations that arrive on one spot. */
const FRONTAGE = 800;
const ABREAST = 3;

/** The formations and the combat units still fighting in the battle last given to `gather`. */
export const fighters = new List<Formation>(MAX_MEMBERS);
export const units = new List<CombatUnit>(MAX_MEMBERS * MAX_COMBAT_UNITS);

export function gather(battle: Battle): void {
  fighters.length = units.length = 0;
  for (let index = battle.first; index !== NONE; index = world.formation(index).combat.nextInBattle) {
    const formation = world.formation(index);
    if (!formation.isFighting) continue;
    fighters.push(formation);
    for (let slot = 0; slot < formation.combat.unitCount; slot++)
      if (formation.unit(slot).men > 0) units.push(formation.unit(slot));
  }
}

export function ownerOf(unit: CombatUnit): Formation {
  return world.formation(unit.formation);
}

/** The length of the round being fought. */
export function hoursOf(battle: Battle): f64 {
  return <f64>(world.now - battle.roundBegan) / HOUR;
}

/** CAM-A35: between the edges of their ground. */
export function gapOf(one: CombatUnit, other: CombatUnit): i32 {
  return span(one.x - other.x, one.y - other.y) - radiusOfMen(one.men) - radiusOfMen(other.men);
}

/** CAM-C2: sectors are strips that run from one army to the other. */
export function sectorAt(battle: Battle, x: i32, y: i32): i32 {
  const across = ((y - battle.y) * battle.axisX - (x - battle.x) * battle.axisY) / 1000;
  const fromEdge = across + (battle.sectors * rulings.sectorWidth) / 2;
  return min(max(0, fromEdge) / rulings.sectorWidth, battle.sectors - 1);
}

/** Moves a unit straight back from the enemy's side of the field. */
export function fallBack(battle: Battle, unit: CombatUnit, metres: i32): void {
  const back = ownerOf(unit).side === battle.attacker ? -metres : metres;
  unit.x += (back * battle.axisX) / 1000;
  unit.y += (back * battle.axisY) / 1000;
}

/** Centre, right, then left. */
function fileOf(place: i32): i32 {
  return ((place + 1) % ABREAST) - 1;
}

/** How many of its side have already deployed from the spot where it stands. */
function placeInLine(formation: Formation): i32 {
  let place = 0;
  for (
    let index = formation.combat.nextInBattle;
    index !== NONE;
    index = world.formation(index).combat.nextInBattle
  ) {
    const other = world.formation(index);
    if (other.side === formation.side && other.place.distanceTo(formation.place) <= FRONTAGE) place++;
  }
  return place;
}

function addUnit(battle: Battle, formation: Formation, men: i32, isCavalry: bool): void {
  const place = placeInLine(formation);
  const across = (ABREAST * fileOf(place) + fileOf(formation.combat.unitCount)) * FRONTAGE;
  const depth = (place / ABREAST + formation.combat.unitCount / ABREAST) * FRONTAGE;
  const unit = formation.unit(formation.combat.unitCount++);
  unit.formation = formation.index;
  unit.men = men;
  unit.isCavalry = isCavalry;
  unit.x = formation.place.x - (across * battle.axisY) / 1000;
  unit.y = formation.place.y + (across * battle.axisX) / 1000;
  fallBack(battle, unit, depth);
  unit.sector = sectorAt(battle, unit.x, unit.y);
  unit.tactic = Tactic.INITIATIVE;
  unit.intensity = Intensity.NORMAL;
  unit.target = unit.pendingAt = NONE;
  unit.duels = 0;
  unit.isUnderOrders = unit.wasAttacked = unit.isClear = unit.isBlown = false;
}

function addBlocks(battle: Battle, formation: Formation, men: i32, isCavalry: bool): void {
  const blocks = min((men + MEN_A_UNIT - 1) / MEN_A_UNIT, MAX_COMBAT_UNITS - 1);
  for (let block = 0; block < blocks; block++) addUnit(battle, formation, (men + block) / blocks, isCavalry);
}

/** CAM-A2, CAM-C4, CAM-C5 */
function deploy(battle: Battle, formation: Formation): void {
  formation.combat.unitCount = 0;
  addBlocks(battle, formation, formation.infantry, false);
  if (formation.infantry === 0) addBlocks(battle, formation, formation.cavalry, true);
  else if (formation.cavalry > 0) addUnit(battle, formation, formation.cavalry, true);
}

export function join(battle: Battle, formation: Formation): void {
  if (world.now > battle.began) {
    recordIncident(Incident.BATTLE_JOINED, formation.index, NONE, battle.near).men = formation.men;
    gather(battle);
    // CAM-A21
    for (let index = 0; index < fighters.length; index++) {
      const friend = fighters.at(index);
      if (friend.side !== formation.side) continue;
      changeMorale(
        friend,
        rulings.reinforcementMorale * min<f64>(1, <f64>formation.men / max(1, friend.men)),
      );
    }
  }
  if (formation.stance === Stance.MARCHING) halt(formation, Topic.BATTLE);
  tell(formation, Topic.BATTLE);
  formation.column.closeUp();
  formation.combat.battle = battle.index;
  formation.combat.town = battle.near;
  formation.combat.began = battle.began;
  formation.combat.losses = 0;
  formation.combat.nextInBattle = battle.first;
  formation.combat.moraleBeforeBattle = formation.morale;
  battle.first = formation.index;
  battle.members++;
  if (formation.side === 0) battle.firstMen += formation.men;
  else battle.secondMen += formation.men;
  const byScale = (battle.firstMen + battle.secondMen + rulings.menPerSector - 1) / rulings.menPerSector;
  battle.sectors = terrainAt(battle.x, battle.y) === Terrain.MOUNTAIN ? 1 : max(1, min(MAX_SECTORS, byScale));
  deploy(battle, formation);
}

/** CAM-C15: the luck is the side's, so that it does not average out over a large army. */
function formOfTheDay(battle: Battle, side: i32): f64 {
  Luck.open(Purpose.DAY_FORM, battle.near, side);
  return Luck.swing(rulings.dayLuck);
}

/** Every battle has two formations of its own, so a slot is always free. */
export function openBattle(attacker: Formation, defender: Formation): Battle {
  let index = 0;
  while (world.battle(index).isRaging) index++;
  const battle = world.battle(index);
  const dx = defender.place.x - attacker.place.x;
  const dy = defender.place.y - attacker.place.y;
  const distance = span(dx, dy);
  memory.fill(changetype<usize>(battle), 0, offsetof<Battle>());
  battle.index = index;
  battle.isRaging = true;
  battle.first = battle.victor = NONE;
  battle.x = attacker.place.x + dx / 2;
  battle.y = attacker.place.y + dy / 2;
  battle.near = defender.place.near;
  battle.axisX = distance === 0 ? 1000 : (1000 * dx) / distance;
  battle.axisY = distance === 0 ? 0 : (1000 * dy) / distance;
  battle.attacker = attacker.side;
  battle.began = battle.roundBegan = world.now;
  // CAM-C3
  battle.roundMinutes = wholeSteps(rulings.roundMinutes);
  battle.firstForm = formOfTheDay(battle, 0);
  battle.secondForm = formOfTheDay(battle, 1);
  world.battlesRaging++;
  recordIncident(Incident.BATTLE_BEGAN, attacker.index, defender.index, battle.near);
  join(battle, defender);
  join(battle, attacker);
  return battle;
}
