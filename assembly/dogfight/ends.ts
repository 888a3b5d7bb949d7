// The ends of an aircraft's paths and what they hold, as SIMD lanes, which outlook.ts fills.
import { HEX_SIDES, Hex } from "../core/hex";
import { Action, Mode, PATHS, Path } from "./actions";
import { Displacement } from "./displacement";
import { MAX_SPEED, Setup } from "./setup";
import { ShotWorth } from "./shot-worth";

/** Paths are taken eight at a time, as i16. Those that need the fewest hexes come first, so a slow aircraft has fewer eights. */
export const EIGHT = 8;
export const EIGHTS = PATHS / EIGHT;
const PLACES = memory.data(PATHS);
const POINTS = MAX_SPEED + 1;
/** The straight path, and the five that turn on the spot. */
const SHORT_PATHS = PATHS - 2 * MAX_SPEED;

export class Eights {
  /** A path's lane, counted through all the eights. */
  @inline static placeOf(path: i32): i32 {
    return load<u8>(PLACES + path);
  }

  /** How many eights hold the paths of this speed. */
  @inline static at(speed: i32): i32 {
    return (SHORT_PATHS + 2 * speed + EIGHT - 1) >> 3;
  }
}

/** The displacements of eight paths, and the step ahead from each one's end, as i16. */
@unmanaged
@final
export class Ways {
  dq: v128;
  dr: v128;
  stepQ: v128;
  stepR: v128;

  @inline static of(points: i32, facing: i32, eight: i32): Ways {
    return changetype<Ways>(WAYS + ((facing * POINTS + points) * EIGHTS + eight) * offsetof<Ways>());
  }
}

const WAYS = memory.data(HEX_SIDES * POINTS * EIGHTS * <i32>offsetof<Ways>(), 16);

/** Where eight paths end, in level flight or in the shorter flight of a climb or a dive. A flag is all ones or none. */
@unmanaged
@final
export class Ends {
  q: v128;
  r: v128;
  stepQ: v128;
  stepR: v128;
  isInPlace: v128;
  isOffBoard: v128;

  @inline static of(climb: i32, eight: i32): Ends {
    return changetype<Ends>(ENDS + (2 * eight + (climb & 1)) * offsetof<Ends>());
  }

  /** Those that an aircraft at this speed would leave the board from, if it flew straight on. */
  @inline facesEdge(speeds: v128): v128 {
    return Setup.board.excludes(
      i16x8.add(this.q, i16x8.mul(speeds, this.stepQ)),
      i16x8.add(this.r, i16x8.mul(speeds, this.stepR)),
    );
  }

  @inline hexesFrom(q: i32, r: i32): v128 {
    return Hex.distances(i16x8.sub(i16x8.splat(<i16>q), this.q), i16x8.sub(i16x8.splat(<i16>r), this.r));
  }
}

/** What those ends hold at one altitude. */
@unmanaged
@final
export class Prospects {
  /** An aircraft is there that has moved, or is the enemy's. */
  isTaken: v128;
  /** 32 × the firing distance to the nearest enemy + its place in its side. 0 if there is none. */
  nearest: v128;
  /** How far ahead that enemy lies, in half hexes. */
  ahead: v128;
  /** The `ShotWorth` of the fire from each end, as f32. */
  firstShots: v128;
  lastShots: v128;

  @inline static of(climb: i32, eight: i32): Prospects {
    return changetype<Prospects>(PROSPECTS + (3 * eight + climb + 1) * offsetof<Prospects>());
  }

  @inline clear(nearest: v128): void {
    this.nearest = nearest;
    this.isTaken = this.ahead = this.firstShots = this.lastShots = i16x8.splat(0);
  }

  @inline meet(rank: v128, ahead: v128): void {
    this.ahead = v128.bitselect(ahead, this.ahead, i16x8.lt_s(rank, this.nearest));
    this.nearest = i16x8.min_s(rank, this.nearest);
  }

  @inline addShots(faces: v128, isDamaged: bool): void {
    this.firstShots = f32x4.add(this.firstShots, ShotWorth.of(false, faces, isDamaged));
    this.lastShots = f32x4.add(this.lastShots, ShotWorth.of(true, faces, isDamaged));
  }
}

const ENDS = memory.data(2 * EIGHTS * <i32>offsetof<Ends>(), 16);
const PROSPECTS = memory.data(3 * EIGHTS * <i32>offsetof<Prospects>(), 16);

function tabulateWays(path: i32, place: i32): void {
  store<u8>(PLACES + path, place);
  for (let points = 0; points < POINTS; points++) {
    for (let facing = 0; facing < HEX_SIDES; facing++) {
      const way = Displacement.of(points, facing, Action.of(Mode.STEADY, path));
      const lane = changetype<usize>(Ways.of(points, facing, place / EIGHT)) + 2 * (place % EIGHT);
      store<i16>(lane, way.dq, offsetof<Ways>("dq"));
      store<i16>(lane, way.dr, offsetof<Ways>("dr"));
      store<i16>(lane, Hex.stepQ(way.facing), offsetof<Ways>("stepQ"));
      store<i16>(lane, Hex.stepR(way.facing), offsetof<Ways>("stepR"));
    }
  }
}

for (let hexes = 0, place = 0; hexes <= MAX_SPEED; hexes++) {
  for (let path = 0; path < PATHS; path++)
    if (Path.hexesBeforeTurn(path) === hexes) tabulateWays(path, place++);
}
