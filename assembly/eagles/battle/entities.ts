// src/rulesets/eagles/entities.ts describes these rows; change both, and their version, together.
import { HEX_SIDES, Hex } from "../../core/hex";
import { LOSSES_PER_FIGURE } from "../book/losses";
import { carriesFlag, sectionsOf } from "./factors";
import { Field, Pieces } from "./field";
import { Fire } from "./fire";
import { Formations } from "./formations";
import { Ground } from "./ground";
import { Initiative } from "./house-rules";
import { Movement } from "./movement";
import { Objectives } from "./objectives";
import { groundOf } from "./observation";
import { Outcome } from "./outcome";
import { Arm, FORMATIONS, GRID, MAX_OBJECTIVES, MAX_SPEED, NOBODY, Setup, Terrain } from "./setup";

const SIDE_ROWS = 16;
const ARMS = 4;
const TERRAIN_RADIUS = 4;
const TERRAIN_ROWS = 1 + 3 * TERRAIN_RADIUS * (TERRAIN_RADIUS + 1);
const PER_HEX: f32 = 1.0 / 8;
const COLUMN_WIDTH: f32 = 0.8660254;
/** An objective that is worth more budgets than this is worth this many. */
const RICHEST: f32 = 4;

@unmanaged
class GameRow {
  present: f32;
  round: f32;
  roundsLeft: f32;
  active: f32;
  initiative: f32;
  myLosses: f32;
  enemyLosses: f32;
  myObjectives: f32;
  enemyObjectives: f32;
  budgetShare: f32;
  breakPoint: f32;
  myRearEast: f32;
  myRearSouth: f32;
  enemyRearEast: f32;
  enemyRearSouth: f32;
}

/** It is followed by a flag for each arm, and one for each formation. */
@unmanaged
class PieceRow {
  present: f32;
  east: f32;
  south: f32;
  distance: f32;
  facingEast: f32;
  facingSouth: f32;
  inMyFront: f32;
  meInFront: f32;
  awaiting: f32;
  fired: f32;
  fought: f32;
  figures: f32;
  strength: f32;
  flankFigures: f32;
  sections: f32;
  remainder: f32;
  lossesThisRound: f32;
  meleesWon: f32;
  worth: f32;
  quality: f32;
  status: f32;
  roundsToForm: f32;
  nextFormation: f32;
  flag: f32;
  cover: f32;
  hill: f32;
  general: f32;
  speed: f32;
  range: f32;
}

@unmanaged
class ObjectiveRow {
  present: f32;
  east: f32;
  south: f32;
  distance: f32;
  points: f32;
  holder: f32;
}

@unmanaged
class HexRow {
  present: f32;
  east: f32;
  south: f32;
  water: f32;
  rough: f32;
  cover: f32;
  hill: f32;
}

/** It follows the columns of the hex that the move ends in. */
@unmanaged
class Outlook {
  nearestEnemy: f32;
  enemyAhead: f32;
  enemyRight: f32;
  nearestObjective: f32;
}

const SELF = <i32>offsetof<GameRow>();
const PIECE_BYTES = <i32>offsetof<PieceRow>() + 4 * (ARMS + FORMATIONS);
const FRIENDS = SELF + PIECE_BYTES;
const OBJECTIVES = FRIENDS + 2 * SIDE_ROWS * PIECE_BYTES;
const MOVES = OBJECTIVES + MAX_OBJECTIVES * <i32>offsetof<ObjectiveRow>();
const MOVE_BYTES = <i32>(offsetof<HexRow>() + offsetof<Outlook>());
const TERRAIN = MOVES + HEX_SIDES * MAX_SPEED * MOVE_BYTES;
const BYTES = TERRAIN + TERRAIN_ROWS * <i32>offsetof<HexRow>();
export const ENTITY_SIZE = BYTES / 4;

function eastOf(dq: i32): f32 {
  return <f32>dq * COLUMN_WIDTH;
}

function southOf(dq: i32, dr: i32): f32 {
  return <f32>dr + <f32>dq / 2;
}

function shareOf(points: i32, side: i32): f32 {
  return min(<f32>points / <f32>Setup.army(side).budget, RICHEST);
}

function putGame(row: GameRow, field: Field, side: i32): void {
  const house = Setup.house;
  const mine = Setup.army(side);
  const theirs = Setup.army(1 - side);
  const isAlternate = house.initiative === Initiative.ALTERNATE;
  const first = isAlternate ? field.round & 1 : i32(house.initiative === Initiative.SECOND);
  row.present = 1;
  row.round = <f32>field.round / <f32>house.turnLimit;
  row.roundsLeft = <f32>(house.turnLimit - field.round) / 16;
  row.active = f32(field.side === side);
  row.initiative = <f32>(first === side ? 1 : -1) * (isAlternate ? 0.5 : 1);
  row.myLosses = shareOf(Outcome.loss(field, side), side) / 2;
  row.enemyLosses = shareOf(Outcome.loss(field, 1 - side), 1 - side) / 2;
  row.myObjectives = shareOf(Objectives.pointsHeld(field, side), 1 - side);
  row.enemyObjectives = shareOf(Objectives.pointsHeld(field, 1 - side), side);
  row.budgetShare = <f32>mine.budget / <f32>(mine.budget + theirs.budget);
  row.breakPoint = <f32>house.breakPoint / 100;
  row.myRearEast = eastOf(Hex.stepQ(mine.rear));
  row.myRearSouth = southOf(Hex.stepQ(mine.rear), Hex.stepR(mine.rear));
  row.enemyRearEast = eastOf(Hex.stepQ(theirs.rear));
  row.enemyRearSouth = southOf(Hex.stepQ(theirs.rear), Hex.stepR(theirs.rear));
}

function putUnit(row: PieceRow, field: Field, slot: i32, centre: i32): void {
  const piece = field.piece(slot);
  row.facingEast = eastOf(Hex.stepQ(piece.facing));
  row.facingSouth = southOf(Hex.stepQ(piece.facing), Hex.stepR(piece.facing));
  row.meInFront = f32(Formations.faces(field, slot, field.q(centre), field.r(centre)));
  row.fired = f32(Pieces.includes(field.fired, slot));
  row.fought = f32(Pieces.includes(field.fought, slot));
  row.flankFigures = <f32>Setup.flankFigures(slot, piece.figures) / 24;
  row.remainder = <f32>piece.remainder / <f32>LOSSES_PER_FIGURE;
  row.lossesThisRound = <f32>piece.lossesThisRound / 60;
  row.meleesWon = <f32>piece.meleesWon / 4;
  row.quality = <f32>Setup.profile(slot).quality / 4;
  row.status = <f32>piece.status / 2;
  row.roundsToForm = <f32>piece.roundsToForm / 4;
  row.nextFormation = <f32>piece.nextFormation / <f32>FORMATIONS;
  row.flag = f32(carriesFlag(field, slot));
  row.speed = <f32>Movement.speed(piece, Setup.profile(slot).arm) / <f32>MAX_SPEED;
  row.range = <f32>Fire.range(slot) * PER_HEX;
  if (Setup.profile(slot).arm === Arm.ARTILLERY) row.sections = <f32>sectionsOf(field, slot) / 4;
  store<f32>(changetype<usize>(row) + offsetof<PieceRow>() + 4 * (ARMS + <i32>piece.formation), 1);
}

function putPiece(address: usize, field: Field, slot: i32, centre: i32): void {
  const unit = groundOf(field, slot);
  if (unit === NOBODY) return;
  const row = changetype<PieceRow>(address);
  const profile = Setup.profile(slot);
  const piece = field.piece(slot);
  const dq = field.q(unit) - field.q(centre);
  const dr = field.r(unit) - field.r(centre);
  row.present = 1;
  row.east = eastOf(dq) * PER_HEX;
  row.south = southOf(dq, dr) * PER_HEX;
  row.distance = <f32>Hex.distance(dq, dr) * PER_HEX;
  row.inMyFront = f32(Formations.faces(field, centre, field.q(unit), field.r(unit)));
  row.awaiting = f32(Pieces.includes(field.awaiting, slot));
  row.figures = <f32>piece.figures / 24;
  row.strength = <f32>piece.figures / <f32>profile.figures;
  row.worth = shareOf(profile.cost * piece.figures, slot & 1);
  row.cover = f32(Ground.isCover(Ground.under(field, unit)));
  row.hill = f32(Ground.under(field, unit) === Terrain.HILL);
  if (piece.partner !== NOBODY)
    row.general = <f32>(1 + field.piece(unit === slot ? piece.partner : slot).charisma) / 6;
  store<f32>(address + offsetof<PieceRow>() + 4 * profile.arm, 1);
  if (unit === slot) putUnit(row, field, slot, centre);
  else row.range = <f32>Setup.house.generalSpeed * PER_HEX;
}

function putObjective(row: ObjectiveRow, field: Field, index: i32, side: i32, q: i32, r: i32): void {
  const objective = Setup.objective(index);
  row.present = 1;
  row.east = eastOf(objective.q - q) * PER_HEX;
  row.south = southOf(objective.q - q, objective.r - r) * PER_HEX;
  row.distance = <f32>Hex.distance(objective.q - q, objective.r - r) * PER_HEX;
  row.points = shareOf(objective.points, side);
  row.holder = <f32>(i32(field.holder(index) === side) - i32(field.holder(index) === 1 - side));
}

function putHex(row: HexRow, q: i32, r: i32, dq: i32, dr: i32): void {
  const terrain =
    max(abs(q + dq), abs(r + dr)) < GRID / 2 ? Setup.terrain(q + dq, r + dr) : Terrain.OFF_BOARD;
  if (terrain === Terrain.OFF_BOARD) return;
  row.present = 1;
  row.east = eastOf(dq) * PER_HEX;
  row.south = southOf(dq, dr) * PER_HEX;
  row.water = f32(terrain === Terrain.WATER);
  row.rough = f32(Ground.isRough(terrain));
  row.cover = f32(Ground.isCover(terrain));
  row.hill = f32(terrain === Terrain.HILL);
}

function putOutlook(row: Outlook, field: Field, slot: i32, direction: i32, q: i32, r: i32): void {
  const enemy = field.nearest(q, r, field.enemiesOf(slot));
  if (enemy !== NOBODY) {
    const dq = field.q(enemy) - q;
    const dr = field.r(enemy) - r;
    row.nearestEnemy = <f32>Hex.distance(dq, dr) * PER_HEX;
    row.enemyAhead = <f32>Hex.ahead(direction, dq, dr) * (PER_HEX / 2);
    row.enemyRight = eastOf(Hex.across(direction, dq, dr)) * PER_HEX;
  }
  let nearest = i32.MAX_VALUE;
  for (let index = 0; index < Setup.roster.objectives; index++)
    nearest = min(nearest, Hex.distance(Setup.objective(index).q - q, Setup.objective(index).r - r));
  if (Setup.roster.objectives > 0) row.nearestObjective = <f32>nearest * PER_HEX;
}

function putMoves(first: usize, field: Field, slot: i32): void {
  const piece = field.piece(slot);
  const speed = Movement.speed(piece, Setup.profile(slot).arm);
  const q = field.q(slot);
  const r = field.r(slot);
  for (let direction = 0; direction < HEX_SIDES; direction++) {
    const room = Movement.room(field, slot, direction, Movement.allowance(piece, speed, direction));
    for (let hexes = 1; hexes <= room; hexes++) {
      const address = first + (direction * MAX_SPEED + hexes - 1) * MOVE_BYTES;
      const dq = hexes * Hex.stepQ(direction);
      const dr = hexes * Hex.stepR(direction);
      putHex(changetype<HexRow>(address), q, r, dq, dr);
      putOutlook(changetype<Outlook>(address + offsetof<HexRow>()), field, slot, direction, q + dq, r + dr);
    }
  }
}

export function observeEntities(field: Field, side: i32, values: usize): void {
  const own = Pieces.ofSide(side);
  const awaiting = field.awaiting & own;
  const standing = field.standing & own;
  const self = <i32>ctz(awaiting !== 0 ? awaiting : standing !== 0 ? standing : Setup.roster.units & own);
  const centre = Pieces.includes(Setup.roster.generals, self) ? groundOf(field, self) : self;
  const q = field.q(centre);
  const r = field.r(centre);
  memory.fill(values, 0, BYTES);
  putGame(changetype<GameRow>(values), field, side);
  putPiece(values + SELF, field, self, centre);
  for (let left = Setup.roster.units | Setup.roster.generals; left !== 0; left &= left - 1) {
    const slot = <i32>ctz(left);
    const row = ((slot & 1) ^ side) * SIDE_ROWS + (slot >> 1);
    if (slot >> 1 < SIDE_ROWS) putPiece(values + FRIENDS + row * PIECE_BYTES, field, slot, centre);
  }
  for (let index = 0; index < Setup.roster.objectives; index++) {
    const row = changetype<ObjectiveRow>(values + OBJECTIVES + index * offsetof<ObjectiveRow>());
    putObjective(row, field, index, side, q, r);
  }
  if (awaiting !== 0 && centre === self) putMoves(values + MOVES, field, self);
  let hex = values + TERRAIN;
  for (let dq = -TERRAIN_RADIUS; dq <= TERRAIN_RADIUS; dq++) {
    for (let dr = -TERRAIN_RADIUS - min(dq, 0); dr <= TERRAIN_RADIUS - max(dq, 0); dr++) {
      putHex(changetype<HexRow>(hex), q, r, dq, dr);
      hex += offsetof<HexRow>();
    }
  }
}
