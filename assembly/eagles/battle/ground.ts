import { HEX_SIDES, Hex } from "../../core/hex";
import { Field } from "./field";
import { Setup, Terrain } from "./setup";

/** AIG-H4: terrain. */
export class Ground {
  @inline static under(field: Field, slot: i32): Terrain {
    return Setup.terrain(field.q(slot), field.r(slot));
  }

  @inline static isPassable(terrain: Terrain): bool {
    return terrain >= Terrain.CLEAR;
  }

  /** Rough ground ends the move that enters it. */
  @inline static isRough(terrain: Terrain): bool {
    return terrain >= Terrain.FORD;
  }

  @inline static isCover(terrain: Terrain): bool {
    return terrain >= Terrain.WOOD;
  }
}

/** The hexes on the straight line from a unit to a hex. Where it runs along a hex side, either hex will do. */
@final
export class Ray {
  length: i32 = 0;
  /** The hex that the last call to `reaches` found. */
  q: i32 = 0;
  r: i32 = 0;
  private fromQ: i32 = 0;
  private fromR: i32 = 0;
  /** The line takes `length` - `bends` steps in this direction, and `bends` steps one side clockwise. */
  private direction: i32 = 0;
  private bends: i32 = 0;

  /** The direction that points most nearly along an offset that is not zero. */
  static directionOf(dq: i32, dr: i32): i32 {
    let best = 0;
    for (let direction = 1; direction < HEX_SIDES; direction++)
      if (Hex.ahead(direction, dq, dr) > Hex.ahead(best, dq, dr)) best = direction;
    return best;
  }

  /** AIG-H5: whether an offset lies within 60° of a facing. */
  @inline static isInFront(facing: i32, dq: i32, dr: i32): bool {
    return Hex.ahead(facing, dq, dr) >= Hex.distance(dq, dr);
  }

  /** AIG-H4: cover blocks sight; so does a hill, unless either end is on one, and a unit, unless the firer is. */
  hasSight(field: Field, firer: i32, q: i32, r: i32): bool {
    this.stretch(field, firer, q, r);
    const isRaised = Ground.under(field, firer) === Terrain.HILL;
    const seesOverHills = isRaised || Setup.terrain(q, r) === Terrain.HILL;
    for (let step = 1; step < this.length; step++) {
      if (this.seesThrough(field, step, 0, isRaised, seesOverHills)) continue;
      if (!this.seesThrough(field, step, 1, isRaised, seesOverHills)) return false;
    }
    return true;
  }

  /** AIG-H6: whether a charge finds open, empty hexes all the way. If so, the ray ends where it makes contact. */
  reaches(field: Field, charger: i32, q: i32, r: i32): bool {
    this.stretch(field, charger, q, r);
    for (let step = 1; step < this.length; step++)
      if (!this.crosses(field, step, 0) && !this.crosses(field, step, 1)) return false;
    return true;
  }

  private stretch(field: Field, from: i32, q: i32, r: i32): void {
    this.q = this.fromQ = field.q(from);
    this.r = this.fromR = field.r(from);
    const dq = q - this.fromQ;
    const dr = r - this.fromR;
    this.length = Hex.distance(dq, dr);
    if (this.length === 1) return;
    const nearest = Ray.directionOf(dq, dr);
    this.direction = Hex.across(nearest, dq, dr) < 0 ? Hex.turned(nearest, -1) : nearest;
    this.bends = Hex.across(this.direction, dq, dr);
  }

  /** `lean` is 0 or 1, and settles which way a half rounds. */
  @inline private visit(step: i32, lean: i32): Terrain {
    const bent = (2 * step * this.bends + this.length - 1 + lean) / (2 * this.length);
    const clockwise = Hex.turned(this.direction, 1);
    this.q = this.fromQ + (step - bent) * Hex.stepQ(this.direction) + bent * Hex.stepQ(clockwise);
    this.r = this.fromR + (step - bent) * Hex.stepR(this.direction) + bent * Hex.stepR(clockwise);
    return Setup.terrain(this.q, this.r);
  }

  private seesThrough(field: Field, step: i32, lean: i32, overUnits: bool, overHills: bool): bool {
    const terrain = this.visit(step, lean);
    if (Ground.isCover(terrain) || (terrain === Terrain.HILL && !overHills)) return false;
    return overUnits || !field.isOccupied(this.q, this.r);
  }

  private crosses(field: Field, step: i32, lean: i32): bool {
    const terrain = this.visit(step, lean);
    return Ground.isPassable(terrain) && !Ground.isRough(terrain) && !field.isOccupied(this.q, this.r);
  }
}

export const ray = new Ray();
