// src/rulesets/airships/entities.ts describes these rows; change both, and their version, together.
import { Plane } from "../core/plane";
import { CombatTable, D6 } from "./combat-table";
import { Gunnery } from "./gunnery";
import { Hull } from "./hull";
import { PER_LENGTH, PER_SINE, viewpointOf } from "./observation";
import { CloudCollision, HitLocation, ImpactDamage, MeasuredFrom, WindRolls } from "./parameters";
import { MAX_MOUNTS, Mount, Setup, Slots } from "./setup";
import { Aircraft, Phase, Sky } from "./sky";
import { Victory } from "./victory";

const SIDE_ROWS = 8;
const TERRAIN_ROWS = 16;
const SECTIONS = 6;
const PER_OFFSET: f32 = PER_LENGTH * PER_SINE;
const PER_POINT: f32 = 0.01;
const PER_STRUCTURE: f32 = 1.0 / 12;
const PER_DEGREE: f32 = 1.0 / 180;
const SIXTH: f32 = 1.0 / 6;

@unmanaged
class GameRow {
  present: f32;
  round: f32;
  roundsLeft: f32;
  starts: f32;
  movementPhase: f32;
  firePhase: f32;
  exitRoll: f32;
  headingCos: f32;
  headingSin: f32;
  north: f32;
  east: f32;
  south: f32;
  west: f32;
  myLosses: f32;
  enemyLosses: f32;
  lead: f32;
  windEachTurn: f32;
  calmFaces: f32;
  cloudContactByBase: f32;
  cloudCollisionDestroys: f32;
  everyPairCollides: f32;
  exitRollsAgain: f32;
  exitStep: f32;
  exitFacesOutward: f32;
  exitEndsMove: f32;
  ramInPassing: f32;
  ramFriends: f32;
  missedRamReturned: f32;
  wreckedSectionsRam: f32;
  rangeFromBase: f32;
  hitsAnySection: f32;
  impactRolled: f32;
  destroyedWhen: f32;
  cloudsBlockFire: f32;
  hillsBlockFire: f32;
  emptySkyLoses: f32;
}

/** It is followed by the structure of each section, and then by each weapon's columns. */
@unmanaged
class AircraftRow {
  present: f32;
  ahead: f32;
  right: f32;
  distance: f32;
  headingCos: f32;
  headingSin: f32;
  meAhead: f32;
  meRight: f32;
  inCloud: f32;
  waiting: f32;
  target: f32;
  structure: f32;
  sections: f32;
  airship: f32;
  speed: f32;
  turn: f32;
  baseRadius: f32;
  hitChance: f32;
  points: f32;
}

@unmanaged
class WeaponColumns {
  rate: f32;
  impact: f32;
  range: f32;
  facingCos: f32;
  facingSin: f32;
  traverse: f32;
  section: f32;
  ready: f32;
}

@unmanaged
class TerrainRow {
  present: f32;
  hill: f32;
  ahead: f32;
  right: f32;
  gap: f32;
  radius: f32;
  holdsMe: f32;
}

const AIRCRAFT = <i32>offsetof<GameRow>();
const WEAPONS = <i32>offsetof<AircraftRow>() + SECTIONS * 4;
const AIRCRAFT_BYTES = WEAPONS + MAX_MOUNTS * <i32>offsetof<WeaponColumns>();
const TERRAIN = AIRCRAFT + 2 * SIDE_ROWS * AIRCRAFT_BYTES;
const BYTES = TERRAIN + TERRAIN_ROWS * <i32>offsetof<TerrainRow>();
export const ENTITY_SIZE = BYTES / 4;

function putGame(row: GameRow, sky: Sky, side: i32, self: Aircraft): void {
  const rulings = Setup.parameters;
  const mine = Victory.pointsLost(sky, side);
  const theirs = Victory.pointsLost(sky, 1 - side);
  row.present = 1;
  row.round = <f32>sky.round / <f32>rulings.turnLimit;
  row.roundsLeft = <f32>(rulings.turnLimit - sky.round) / 30;
  row.starts = f32(sky.phase !== Phase.OPENING && side === sky.startingSide);
  row.movementPhase = f32(sky.phase === Phase.MOVEMENT);
  row.firePhase = f32(sky.phase === Phase.FIRE);
  row.exitRoll = <f32>self.exitRoll / <f32>D6;
  row.headingCos = <f32>Plane.cosine(self.heading) * PER_SINE;
  row.headingSin = <f32>Plane.sine(self.heading) * PER_SINE;
  row.north = <f32>self.y * PER_LENGTH;
  row.east = <f32>(rulings.width - self.x) * PER_LENGTH;
  row.south = <f32>(rulings.height - self.y) * PER_LENGTH;
  row.west = <f32>self.x * PER_LENGTH;
  row.myLosses = <f32>mine * PER_POINT;
  row.enemyLosses = <f32>theirs * PER_POINT;
  row.lead = <f32>(i32(theirs > mine) - i32(theirs < mine));
  row.windEachTurn = f32(rulings.windRolls === WindRolls.EACH_TURN);
  row.calmFaces = <f32>rulings.calmFaces / <f32>D6;
  row.cloudContactByBase = f32(rulings.cloudContact === MeasuredFrom.BASE);
  row.cloudCollisionDestroys = f32(rulings.cloudCollision === CloudCollision.BOTH_DESTROYED);
  row.everyPairCollides = f32(rulings.everyPairCollides);
  row.exitRollsAgain = f32(rulings.exitRollsAgain);
  row.exitStep = <f32>rulings.exitStep / 10;
  row.exitFacesOutward = f32(rulings.exitFacesOutward);
  row.exitEndsMove = f32(rulings.exitEndsMove);
  row.ramInPassing = f32(rulings.ramInPassing);
  row.ramFriends = f32(rulings.ramFriends);
  row.missedRamReturned = f32(Setup.combat.missedRamReturned);
  row.wreckedSectionsRam = f32(Setup.combat.wreckedSectionsRam);
  row.rangeFromBase = f32(rulings.rangeFrom === MeasuredFrom.BASE);
  row.hitsAnySection = f32(Setup.combat.hitLocation === HitLocation.ANY_SECTION);
  row.impactRolled = f32(Setup.combat.impactDamage === ImpactDamage.ROLLED);
  row.destroyedWhen = <f32>Setup.combat.destroyedWhen / 2;
  row.cloudsBlockFire = f32(rulings.cloudsBlockFire);
  row.hillsBlockFire = f32(rulings.hillsBlockFire);
  row.emptySkyLoses = f32(rulings.emptySkyLoses);
}

function putWeapon(row: WeaponColumns, mount: Mount, ready: f32): void {
  row.rate = <f32>mount.rate * SIXTH;
  row.impact = <f32>mount.impact * SIXTH;
  row.range = <f32>mount.range * PER_LENGTH;
  row.facingCos = <f32>Plane.cosine(mount.facing) * PER_SINE;
  row.facingSin = <f32>Plane.sine(mount.facing) * PER_SINE;
  row.traverse = Setup.parameters.firingArcs ? <f32>mount.traverse * PER_DEGREE : 1;
  row.section = <f32>mount.section * SIXTH;
  row.ready = ready;
}

function putAircraft(address: usize, sky: Sky, slot: i32, self: Aircraft, targets: u32): void {
  const row = changetype<AircraftRow>(address);
  const aircraft = sky.aircraft(slot);
  const sheet = Setup.sheet(slot);
  const dx = aircraft.x - self.x;
  const dy = aircraft.y - self.y;
  const heading = Plane.turned(aircraft.heading, -(<i32>self.heading));
  row.present = 1;
  row.ahead = <f32>Plane.ahead(self.heading, dx, dy) * PER_OFFSET;
  row.right = <f32>Plane.across(self.heading, dx, dy) * PER_OFFSET;
  row.distance = sqrt(<f32>Plane.squared(dx, dy)) * PER_LENGTH;
  row.headingCos = <f32>Plane.cosine(heading) * PER_SINE;
  row.headingSin = <f32>Plane.sine(heading) * PER_SINE;
  row.meAhead = <f32>Plane.ahead(aircraft.heading, -dx, -dy) * PER_OFFSET;
  row.meRight = <f32>Plane.across(aircraft.heading, -dx, -dy) * PER_OFFSET;
  row.inCloud = f32(Slots.holds(sky.held, slot));
  row.waiting = f32(Slots.holds(sky.waiting, slot));
  row.target = f32(Slots.holds(targets, slot));
  row.structure = <f32>Hull.total(aircraft.hull) / <f32>Hull.total(sheet.hull);
  row.sections = <f32>sheet.sections * SIXTH;
  row.airship = f32(Setup.isAirship(slot));
  row.speed = <f32>sheet.speed * PER_LENGTH;
  row.turn = <f32>sheet.turn * PER_DEGREE;
  row.baseRadius = <f32>sheet.baseRadius * PER_LENGTH;
  row.hitChance = <f32>CombatTable.hitChance(Setup.combat, sheet.aircraftClass);
  row.points = <f32>sheet.points * PER_POINT;
  for (let section = 0; section < sheet.sections; section++) {
    const structure = <f32>Hull.structure(aircraft.hull, section) * PER_STRUCTURE;
    store<f32>(address + offsetof<AircraftRow>() + 4 * section, structure);
  }
  const ready = <u32>aircraft.ready;
  for (let weapon = 0; weapon < sheet.mountCount; weapon++) {
    const mount = Setup.mount(slot, weapon);
    if (!Gunnery.isWorking(sky, slot, mount)) continue;
    const columns = changetype<WeaponColumns>(address + WEAPONS + weapon * offsetof<WeaponColumns>());
    putWeapon(columns, mount, Slots.holds(ready, weapon) ? (<i32>ctz(ready) === weapon ? 1 : 0.5) : 0);
  }
}

function putCircle(values: usize, index: i32, self: Aircraft, x: i32, y: i32, radius: i32): void {
  if (index >= TERRAIN_ROWS) return;
  const row = changetype<TerrainRow>(values + TERRAIN + index * offsetof<TerrainRow>());
  row.present = 1;
  row.hill = f32(index >= Setup.counts.clouds);
  row.ahead = <f32>Plane.ahead(self.heading, x - self.x, y - self.y) * PER_OFFSET;
  row.right = <f32>Plane.across(self.heading, x - self.x, y - self.y) * PER_OFFSET;
  row.gap = (sqrt(<f32>Plane.squared(x - self.x, y - self.y)) - <f32>radius) * PER_LENGTH;
  row.radius = <f32>radius * PER_LENGTH;
  row.holdsMe = f32(index === <i32>self.cloud);
}

export function observeEntities(sky: Sky, side: i32, values: usize): void {
  const own = viewpointOf(sky, side);
  const self = sky.aircraft(own);
  const isFiring = sky.phase === Phase.FIRE && self.ready !== 0;
  const targets = isFiring ? Gunnery.targets(sky, own, ctz(<u32>self.ready)) : 0;
  const clouds = Setup.counts.clouds;
  memory.fill(values, 0, BYTES);
  putGame(changetype<GameRow>(values), sky, side, self);
  for (let left = sky.flying; left !== 0; left &= left - 1) {
    const slot = <i32>ctz(left);
    const place = slot - Slots.firstOfSide(Slots.sideOf(slot));
    if (place >= SIDE_ROWS) continue;
    const row = Slots.sideOf(slot) !== side ? SIDE_ROWS + place : slot === own ? 0 : place + i32(slot < own);
    putAircraft(values + AIRCRAFT + row * AIRCRAFT_BYTES, sky, slot, self, targets);
  }
  for (let cloud = 0; cloud < clouds; cloud++)
    putCircle(values, cloud, self, sky.cloudX(cloud), sky.cloudY(cloud), Setup.cloud(cloud).radius);
  for (let index = 0; index < Setup.counts.hills; index++) {
    const hill = Setup.hill(index);
    putCircle(values, clouds + index, self, hill.x, hill.y, hill.radius);
  }
}
