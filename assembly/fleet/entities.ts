// src/rulesets/fleet/entities.ts describes these rows; change both, and their version, together.
import { CM, Plane, QUARTER_TURN, SINE_ONE } from "../core/plane";
import { Battle, Phase, Ship, Ships, UNKNOWN } from "./battle";
import { Estimates } from "./estimates";
import { Gunnery } from "./gunnery";
import { leadingShips } from "./observation";
import { PowerDice, WeaponKind } from "./salvo";
import {
  Arc,
  Initiative,
  MAX_ORDERS,
  RangeFrom,
  RotationTiming,
  Scoring,
  Setup,
  StandardBand,
  Weapon,
} from "./setup";
import { pointsLost, structureLost } from "./victory";

const SIDE_ROWS = 8;
const WEAPONS = 2;
const PER_LENGTH: f32 = 1.0 / (50 * <f32>CM);
const PER_SINE: f32 = 1.0 / <f32>SINE_ONE;
const PER_OFFSET: f32 = PER_LENGTH * PER_SINE;
const PER_STRUCTURE: f32 = 1.0 / 20;
const PER_DAMAGE: f32 = 1.0 / 5;
const PER_ORDER: f32 = 1.0 / 16;
const QUARTER: f32 = 0.25;
const SIXTH: f32 = 1.0 / 6;
/** What aim dice are taken to need while a fleet's detection is not known. */
const USUAL_AIM = 4;

@unmanaged
class GameRow {
  present: f32;
  round: f32;
  roundsLeft: f32;
  ordersPhase: f32;
  activationPhase: f32;
  movementPhase: f32;
  firePhase: f32;
  active: f32;
  myActivationsLeft: f32;
  lead: f32;
  roomAhead: f32;
  roomRight: f32;
  roomBehind: f32;
  roomLeft: f32;
  x: f32;
  y: f32;
  headingCos: f32;
  headingSin: f32;
  width: f32;
  height: f32;
  initiative: f32;
  activationCost: f32;
  detectionBand: f32;
  moraleLosses: f32;
  moraleTarget: f32;
  scoresShips: f32;
  rotationTiming: f32;
  centredBand: f32;
  longBandDeltas: f32;
  rangeFromNearest: f32;
  shortModifier: f32;
  mediumModifier: f32;
  longModifier: f32;
  powerPerWeapon: f32;
}

/** The game's row ends with one of these for each side. */
@unmanaged
class CommandColumns {
  orders: f32;
  hasOrdered: f32;
  revealed: f32;
  detection: f32;
  aim: f32;
  activations: f32;
  waiting: f32;
  pointsLost: f32;
  structureLost: f32;
}

@unmanaged
class ShipRow {
  present: f32;
  ahead: f32;
  right: f32;
  distance: f32;
  headingCos: f32;
  headingSin: f32;
  meAhead: f32;
  meRight: f32;
  structure: f32;
  fullStructure: f32;
  group: f32;
  waiting: f32;
  active: f32;
  toMove: f32;
  fired: f32;
  myFire: f32;
  itsFire: f32;
  target: f32;
  salvo: f32;
  salvoShare: f32;
  shield: f32;
  armor: f32;
  speed: f32;
  rotations: f32;
}

/** A ship's row ends with these for each of its weapons. */
@unmanaged
class WeaponColumns {
  aim: f32;
  power: f32;
  range: f32;
  delta: f32;
  torpedo: f32;
  fore: f32;
  broadside: f32;
  aft: f32;
}

@unmanaged
class GroupRow {
  present: f32;
  waiting: f32;
  ships: f32;
  structure: f32;
  ahead: f32;
  right: f32;
  nearestEnemy: f32;
  strike: f32;
}

@unmanaged
class DivisionRow {
  present: f32;
  aim: f32;
  activations: f32;
  idle: f32;
}

const COMMANDS = <i32>offsetof<GameRow>();
const SHIPS = COMMANDS + 2 * <i32>offsetof<CommandColumns>();
const SHIP_BYTES = <i32>offsetof<ShipRow>() + WEAPONS * <i32>offsetof<WeaponColumns>();
const GROUPS = SHIPS + 2 * SIDE_ROWS * SHIP_BYTES;
const DIVISIONS = GROUPS + SIDE_ROWS * <i32>offsetof<GroupRow>();
const BYTES = DIVISIONS + (MAX_ORDERS + 1) * <i32>offsetof<DivisionRow>();
export const ENTITY_SIZE = BYTES / 4;

function aimNeeded(battle: Battle, side: i32): i32 {
  const detection = battle.command(side).detection;
  return detection === UNKNOWN ? USUAL_AIM : Estimates.detectionTarget(detection);
}

function chanceOfAim(needed: i32): f32 {
  const faces = 7 - needed;
  return <f32>faces * SIXTH;
}

/** How far the ship could go on this heading and stay on the table. */
function room(ship: Ship, heading: i32): f32 {
  const east = Plane.sine(heading);
  const north = Plane.cosine(heading);
  const alongX = <f32>(east > 0 ? Setup.parameters.width - ship.x : ship.x) / <f32>abs(east);
  const alongY = <f32>(north > 0 ? ship.y : Setup.parameters.height - ship.y) / <f32>abs(north);
  return (east === 0 ? alongY : north === 0 ? alongX : min(alongX, alongY)) * (<f32>SINE_ONE * PER_LENGTH);
}

function putGame(row: GameRow, battle: Battle, seat: i32, self: Ship): void {
  const rulings = Setup.parameters;
  const lead = pointsLost(battle, 1 - seat) - pointsLost(battle, seat);
  row.present = 1;
  row.round = <f32>battle.round / <f32>rulings.turnLimit;
  row.roundsLeft = <f32>(rulings.turnLimit - battle.round) / 8;
  row.ordersPhase = f32(battle.phase === Phase.ORDERS);
  row.activationPhase = f32(battle.phase === Phase.ACTIVATION);
  row.movementPhase = f32(battle.phase === Phase.MOVEMENT);
  row.firePhase = f32(battle.phase === Phase.FIRE);
  row.active = f32(battle.side === seat);
  if (battle.command(seat).hasOrdered) row.myActivationsLeft = <f32>battle.activationsLeft(seat) * QUARTER;
  row.lead = <f32>(i32(lead > 0) - i32(lead < 0));
  row.roomAhead = room(self, self.heading);
  row.roomRight = room(self, Plane.turned(self.heading, QUARTER_TURN));
  row.roomBehind = room(self, Plane.turned(self.heading, 2 * QUARTER_TURN));
  row.roomLeft = room(self, Plane.turned(self.heading, -QUARTER_TURN));
  row.x = <f32>self.x / <f32>rulings.width;
  row.y = <f32>self.y / <f32>rulings.height;
  row.headingCos = <f32>Plane.cosine(self.heading) * PER_SINE;
  row.headingSin = <f32>Plane.sine(self.heading) * PER_SINE;
  row.width = <f32>rulings.width * (PER_LENGTH / 2);
  row.height = <f32>rulings.height * (PER_LENGTH / 2);
  const first =
    rulings.initiative === Initiative.ALTERNATING
      ? battle.round & 1
      : i32(rulings.initiative === Initiative.SECOND);
  row.initiative = <f32>(first === seat ? 1 : -1) * (rulings.initiative === Initiative.ALTERNATING ? 0.5 : 1);
  row.activationCost = <f32>rulings.activationCost * QUARTER;
  row.detectionBand = <f32>rulings.detectionBand * QUARTER;
  if (rulings.morale) {
    row.moraleLosses = <f32>rulings.moraleLosses / 100;
    row.moraleTarget = <f32>rulings.moraleTarget / 6;
  }
  row.scoresShips = f32(rulings.scoring === Scoring.SHIPS);
  row.rotationTiming = <f32>(
    (i32(rulings.rotationTiming === RotationTiming.AFTER_MOVING) -
      i32(rulings.rotationTiming === RotationTiming.BEFORE_MOVING))
  );
  row.centredBand = f32(rulings.standardBand === StandardBand.CENTRED_ON_RANGE);
  row.longBandDeltas = <f32>rulings.longBandDeltas * QUARTER;
  row.rangeFromNearest = f32(rulings.rangeFrom === RangeFrom.NEAREST_SHIP);
  row.shortModifier = <f32>rulings.shortModifier * QUARTER;
  row.mediumModifier = <f32>rulings.mediumModifier * QUARTER;
  row.longModifier = <f32>rulings.longModifier * QUARTER;
  row.powerPerWeapon = f32(rulings.powerDice === PowerDice.PER_WEAPON);
}

function putCommand(row: CommandColumns, battle: Battle, side: i32): void {
  const command = battle.command(side);
  const force = Setup.force(side);
  row.orders = <f32>force.orders * PER_ORDER;
  row.hasOrdered = f32(command.hasOrdered);
  row.revealed = f32(command.isRevealed);
  if (command.detection !== UNKNOWN) {
    row.detection = <f32>command.detection * PER_ORDER;
    row.aim = chanceOfAim(aimNeeded(battle, side));
  }
  row.activations = <f32>command.activations * QUARTER;
  row.waiting = <f32>popcnt(command.waiting) * QUARTER;
  row.pointsLost = <f32>pointsLost(battle, side) * PER_STRUCTURE;
  row.structureLost = <f32>structureLost(battle, side) / <f32>force.structure;
}

function putWeapon(row: WeaponColumns, weapon: Weapon): void {
  const arc = weapon.arc;
  row.aim = <f32>weapon.aim * QUARTER;
  row.power = <f32>weapon.power * (QUARTER / 2);
  row.range = <f32>weapon.range * PER_LENGTH;
  row.delta = <f32>weapon.delta * PER_LENGTH;
  row.torpedo = f32(weapon.kind === WeaponKind.TORPEDO);
  row.fore = f32(arc !== Arc.BROADSIDE && arc !== Arc.AFT);
  row.broadside = f32(arc !== Arc.FORE && arc !== Arc.AFT);
  row.aft = f32(arc === Arc.AFT || arc === Arc.ALL);
}

function putShip(row: ShipRow, battle: Battle, slot: i32, self: Ship): void {
  const ship = battle.ship(slot);
  const placement = Setup.placement(slot);
  const shipClass = Setup.classOf(slot);
  const hull = shipClass.hull;
  const dx = ship.x - self.x;
  const dy = ship.y - self.y;
  const heading = Plane.turned(ship.heading, -self.heading);
  row.present = 1;
  row.ahead = <f32>Plane.ahead(self.heading, dx, dy) * PER_OFFSET;
  row.right = <f32>Plane.across(self.heading, dx, dy) * PER_OFFSET;
  row.distance = <f32>Plane.distance(dx, dy) * PER_LENGTH;
  row.headingCos = <f32>Plane.cosine(heading) * PER_SINE;
  row.headingSin = <f32>Plane.sine(heading) * PER_SINE;
  row.meAhead = <f32>Plane.ahead(ship.heading, -dx, -dy) * PER_OFFSET;
  row.meRight = <f32>Plane.across(ship.heading, -dx, -dy) * PER_OFFSET;
  row.structure = <f32>ship.structure * PER_STRUCTURE;
  row.fullStructure = <f32>hull.structure * PER_STRUCTURE;
  row.group = <f32>placement.group / <f32>SIDE_ROWS;
  row.waiting = <f32>((battle.command(placement.side).waiting >> placement.group) & 1);
  row.active = f32(i32(placement.side === battle.side) & i32(placement.group === battle.group));
  row.toMove = f32(Ships.has(battle.toMove, slot));
  row.fired = f32(Ships.has(battle.fired, slot));
  row.target = f32(Ships.has(battle.targets, slot));
  row.shield = <f32>hull.shield * QUARTER;
  row.armor = <f32>hull.armor * QUARTER;
  row.speed = <f32>hull.speed * PER_LENGTH;
  row.rotations = <f32>hull.rotations * QUARTER;
  const weapons = changetype<usize>(row) + offsetof<ShipRow>();
  for (let index = 0; index < min(shipClass.weaponCount, WEAPONS); index++)
    putWeapon(
      changetype<WeaponColumns>(weapons + index * offsetof<WeaponColumns>()),
      shipClass.weapon(index),
    );
}

/** About how much structure `ships` would take from the target, firing from where they stand. */
function damageBy(battle: Battle, ships: u64, target: i32, needed: i32): f32 {
  const ship = battle.ship(target);
  let successes: f32 = 0;
  for (let left = ships; left !== 0; left &= left - 1) {
    const slot = Ships.first(left);
    const distance = Gunnery.distance(battle, slot, ship);
    successes += Estimates.fromPose(Setup.classOf(slot), battle.ship(slot), ship, distance, needed);
  }
  return successes === 0 ? 0 : Estimates.damage(successes, Setup.classOf(target));
}

function putGroup(row: GroupRow, battle: Battle, seat: i32, group: i32, self: Ship): void {
  const ships = battle.members(seat, group);
  const count = <i32>popcnt(ships);
  let structure = 0;
  let dx = 0;
  let dy = 0;
  let nearest = i64.MAX_VALUE;
  for (let left = ships; left !== 0; left &= left - 1) {
    const ship = battle.ship(Ships.first(left));
    structure += ship.structure;
    dx += ship.x - self.x;
    dy += ship.y - self.y;
    for (let enemies = battle.fleet(1 - seat); enemies !== 0; enemies &= enemies - 1) {
      const enemy = battle.ship(Ships.first(enemies));
      nearest = min(nearest, Plane.squared(enemy.x - ship.x, enemy.y - ship.y));
    }
  }
  row.present = 1;
  row.waiting = <f32>((battle.command(seat).waiting >> group) & 1);
  row.ships = <f32>count * QUARTER;
  row.structure = <f32>structure * PER_STRUCTURE;
  row.ahead = (<f32>Plane.ahead(self.heading, dx, dy) * PER_OFFSET) / <f32>count;
  row.right = (<f32>Plane.across(self.heading, dx, dy) * PER_OFFSET) / <f32>count;
  row.nearestEnemy = sqrt(<f32>nearest) * PER_LENGTH;
  if (row.waiting !== 0)
    row.strike = Estimates.strike(battle, seat, ships, ships, aimNeeded(battle, seat)) * PER_DAMAGE;
}

function putDivision(row: DivisionRow, battle: Battle, seat: i32, detection: i32): void {
  const cost = Setup.parameters.activationCost;
  const spare = Setup.force(seat).orders - detection;
  const activations = min(spare / cost, <i32>popcnt(battle.command(seat).waiting));
  row.present = 1;
  row.aim = chanceOfAim(Estimates.detectionTarget(detection));
  row.activations = <f32>activations * QUARTER;
  row.idle = <f32>(spare - activations * cost) * QUARTER;
}

function shipRow(values: usize, row: i32): ShipRow {
  return changetype<ShipRow>(values + SHIPS + row * SHIP_BYTES);
}

function putEnemies(values: usize, battle: Battle, seat: i32, own: i32): void {
  const myAim = aimNeeded(battle, seat);
  const theirAim = aimNeeded(battle, 1 - seat);
  for (let left = battle.fleet(1 - seat); left !== 0; left &= left - 1) {
    const slot = Ships.first(left);
    const place = slot - Setup.force(1 - seat).firstShip;
    if (place >= SIDE_ROWS) return;
    const row = shipRow(values, SIDE_ROWS + place);
    putShip(row, battle, slot, battle.ship(own));
    if (battle.phase === Phase.OVER) continue;
    row.myFire = damageBy(battle, Ships.only(own), slot, myAim) * PER_DAMAGE;
    row.itsFire = damageBy(battle, Ships.only(slot), own, theirAim) * PER_DAMAGE;
    if (battle.side !== seat || battle.phase < Phase.MOVEMENT) continue;
    const damage = damageBy(battle, battle.loaded & ~battle.toMove, slot, myAim);
    row.salvo = damage * PER_DAMAGE;
    row.salvoShare = min(damage / <f32>battle.ship(slot).structure, 1);
  }
}

export function observeEntities(battle: Battle, seat: i32, values: usize): void {
  const own = Ships.first(leadingShips(battle, seat));
  const self = battle.ship(own);
  const force = Setup.force(seat);
  memory.fill(values, 0, BYTES);
  putGame(changetype<GameRow>(values), battle, seat, self);
  putCommand(changetype<CommandColumns>(values + COMMANDS), battle, seat);
  putCommand(changetype<CommandColumns>(values + COMMANDS + offsetof<CommandColumns>()), battle, 1 - seat);
  for (let left = battle.fleet(seat); left !== 0; left &= left - 1) {
    const slot = Ships.first(left);
    const row = slot === own ? 0 : slot - force.firstShip + i32(slot < own);
    if (row < SIDE_ROWS) putShip(shipRow(values, row), battle, slot, self);
  }
  putEnemies(values, battle, seat, own);
  // These two tables serve only to choose among groups and divisions, and are the dearest to fill.
  if (battle.phase > Phase.ACTIVATION) return;
  for (let group = 0; group < min(force.groupCount, SIDE_ROWS); group++) {
    const row = changetype<GroupRow>(values + GROUPS + group * offsetof<GroupRow>());
    if (battle.members(seat, group) !== 0) putGroup(row, battle, seat, group, self);
  }
  if (battle.command(seat).hasOrdered) return;
  for (let detection = 0; detection <= force.orders; detection++) {
    const row = changetype<DivisionRow>(values + DIVISIONS + detection * offsetof<DivisionRow>());
    putDivision(row, battle, seat, detection);
  }
}
