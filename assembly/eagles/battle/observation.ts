// The layout is named in src/rulesets/eagles/observation.ts; change both, and its version, together.
import { HEX_SIDES, Hex } from "../../core/hex";
import { LOSSES_PER_FIGURE } from "../book/losses";
import { carriesFlag } from "./factors";
import { Field, Pieces } from "./field";
import { Ground } from "./ground";
import { Outcome } from "./outcome";
import { Arm, FORMATIONS, GRID, NOBODY, Setup, Terrain } from "./setup";

const HEADER_VALUES = 3;
const TERRAIN_RADIUS = 3;
const TERRAIN_VALUES = 4 * (1 + 3 * TERRAIN_RADIUS * (TERRAIN_RADIUS + 1));
const ARMS = 4;
const PIECE_VALUES = 18 + ARMS + HEX_SIDES + FORMATIONS;
const OBJECTIVE_VALUES = 5;

export function observationSize(): i32 {
  const pieces = <i32>popcnt(Setup.roster.units | Setup.roster.generals);
  return HEADER_VALUES + TERRAIN_VALUES + PIECE_VALUES * pieces + OBJECTIVE_VALUES * Setup.roster.objectives;
}

let cursor: usize = 0;

function put(value: f32): void {
  store<f32>(cursor, value);
  cursor += sizeof<f32>();
}

function putOneOf(value: i32, choices: i32): void {
  for (let choice = 0; choice < choices; choice++) put(f32(choice === value));
}

/** The unit whose hex a piece is in; NOBODY once it has left the table. */
export function groundOf(field: Field, slot: i32): i32 {
  if (Setup.profile(slot).arm === Arm.GENERAL) return field.piece(slot).partner;
  return Pieces.includes(field.standing, slot) ? slot : NOBODY;
}

function putTerrain(q: i32, r: i32): void {
  for (let dq = -TERRAIN_RADIUS; dq <= TERRAIN_RADIUS; dq++) {
    for (let dr = -TERRAIN_RADIUS; dr <= TERRAIN_RADIUS; dr++) {
      if (Hex.distance(dq, dr) > TERRAIN_RADIUS) continue;
      const terrain =
        max(abs(q + dq), abs(r + dr)) < GRID / 2 ? Setup.terrain(q + dq, r + dr) : Terrain.OFF_BOARD;
      put(f32(Ground.isPassable(terrain)));
      put(f32(Ground.isRough(terrain)));
      put(f32(Ground.isCover(terrain)));
      put(f32(terrain === Terrain.HILL));
    }
  }
}

function putPiece(field: Field, slot: i32, next: i32, q: i32, r: i32): void {
  const unit = groundOf(field, slot);
  if (unit === NOBODY) {
    putOneOf(NOBODY, PIECE_VALUES);
    return;
  }
  const profile = Setup.profile(slot);
  const piece = field.piece(slot);
  const isUnit = unit === slot;
  put(1);
  put(f32(slot === next));
  put(f32(Pieces.includes(field.awaiting, slot)));
  put(f32(Pieces.includes(field.fired, slot)));
  put(<f32>(field.q(unit) - q) / 8);
  put(<f32>(field.r(unit) - r) / 8);
  put(<f32>piece.figures / 24);
  put(<f32>piece.figures / <f32>profile.figures);
  put(<f32>piece.remainder / <f32>LOSSES_PER_FIGURE);
  put(<f32>piece.lossesThisRound / 60);
  put(<f32>(profile.cost * piece.figures) / <f32>Setup.army(slot & 1).budget);
  put(<f32>profile.quality / 4);
  put(<f32>piece.status / 2);
  put(<f32>piece.roundsToForm / 4);
  put(f32(carriesFlag(field, slot)));
  put(f32(Ground.isCover(Ground.under(field, unit))));
  put(f32(Ground.under(field, unit) === Terrain.HILL));
  put(piece.partner === NOBODY ? 0 : <f32>(1 + field.piece(isUnit ? piece.partner : slot).charisma) / 6);
  putOneOf(profile.arm, ARMS);
  putOneOf(isUnit ? piece.facing : NOBODY, HEX_SIDES);
  putOneOf(isUnit ? piece.formation : NOBODY, FORMATIONS);
}

function putObjective(field: Field, index: i32, side: i32, q: i32, r: i32): void {
  const objective = Setup.objective(index);
  put(<f32>(objective.q - q) / 8);
  put(<f32>(objective.r - r) / 8);
  put(<f32>objective.points / <f32>Setup.army(side).budget);
  put(f32(field.holder(index) === side));
  put(f32(field.holder(index) === 1 - side));
}

/** The field around the side's next piece to be ordered, or around (0, 0) if it has none. */
export function observeField(field: Field, side: i32, values: usize): void {
  const awaiting = field.awaiting & Pieces.ofSide(side);
  const next = awaiting === 0 ? NOBODY : <i32>ctz(awaiting);
  const q = next === NOBODY ? 0 : field.q(groundOf(field, next));
  const r = next === NOBODY ? 0 : field.r(groundOf(field, next));
  cursor = values;
  put(<f32>field.round / <f32>Setup.house.turnLimit);
  put(<f32>Outcome.loss(field, side) / <f32>Setup.army(side).budget / 2);
  put(<f32>Outcome.loss(field, 1 - side) / <f32>Setup.army(1 - side).budget / 2);
  putTerrain(q, r);
  for (let enemy = 0; enemy <= 1; enemy++) {
    const pieces = (Setup.roster.units | Setup.roster.generals) & Pieces.ofSide(side ^ enemy);
    for (let left = pieces; left !== 0; left &= left - 1) putPiece(field, <i32>ctz(left), next, q, r);
  }
  for (let index = 0; index < Setup.roster.objectives; index++) putObjective(field, index, side, q, r);
}
