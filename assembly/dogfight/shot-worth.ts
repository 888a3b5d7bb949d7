// What shots should destroy, from a table that the rules of gunnery fill.
import { DIE_FACES, Gunnery, HitTest, ShotResult } from "./gunnery";
import { Setup } from "./setup";

/** A damaged aircraft, as a share of one destroyed. */
export const DAMAGE_WORTH: f32 = 0.4;

/** Of a sound aircraft, and of a damaged one. */
const KILL_WORTHS = memory.data<f32>([1, 1 - DAMAGE_WORTH]);

const MAX_BONUS = 12;
const BONUSES = 2 * MAX_BONUS + 1;
const DISTANCES = 48;
/** For each hit test, state of the target and bonus, a byte at each distance from -1: 16 × the faces that wound + those that kill. */
const FACES = memory.data(4 * BONUSES * DISTANCES, 16);

export class ShotWorth {
  @inline static table(test: HitTest, isDamaged: bool, bonus: i32): usize {
    assert(abs(bonus) <= MAX_BONUS);
    return FACES + ((2 * test + i32(isDamaged)) * BONUSES + bonus + MAX_BONUS) * DISTANCES + 1;
  }

  /** The table's byte for each of 16 counts of hexes, up to 15, as i8. The better of two shots has the greater. */
  @inline static faces(hexes: v128, beyondHexes: i32, bonus: i32, isDamaged: bool): v128 {
    assert(beyondHexes >= -1 && beyondHexes + 16 < DISTANCES);
    return i8x16.swizzle(
      v128.load(ShotWorth.table(Setup.parameters.hitTest, isDamaged, bonus) + beyondHexes),
      hexes,
    );
  }

  /** Of the first four of eight such bytes, widened to i16, or of the last. It is in aircraft once `perDie` has divided it. */
  @inline static of(isLast: bool, eight: v128, isDamaged: bool): v128 {
    const four = isLast ? i32x4.extend_high_i16x8_u(eight) : i32x4.extend_low_i16x8_u(eight);
    return ShotWorth.ofCounts(v128.and(four, i32x4.splat(15)), i32x4.shr_u(four, 4), isDamaged);
  }

  /** The same from the faces that kill and that wound, as i32. */
  @inline static ofCounts(kills: v128, wounds: v128, isDamaged: bool): v128 {
    return f32x4.add(
      f32x4.mul(f32x4.convert_i32x4_s(kills), v128.load32_splat(KILL_WORTHS + 4 * i32(isDamaged))),
      f32x4.mul(f32x4.convert_i32x4_s(wounds), f32x4.splat(DAMAGE_WORTH)),
    );
  }

  @inline static perDie(worth: v128): v128 {
    return f32x4.div(worth, f32x4.splat(<f32>DIE_FACES));
  }
}

function tabulate(test: HitTest, isDamaged: bool): void {
  for (let bonus = -MAX_BONUS; bonus <= MAX_BONUS; bonus++) {
    for (let distance = -1; distance < DISTANCES - 1; distance++) {
      const kills = Gunnery.faces(ShotResult.DESTROYED, distance, bonus, test, isDamaged);
      const wounds = Gunnery.faces(ShotResult.DAMAGED, distance, bonus, test, isDamaged);
      store<u8>(ShotWorth.table(test, isDamaged, bonus) + distance, 16 * wounds + kills);
    }
  }
}

for (let test = HitTest.CORRECTED; test <= HitTest.PRINTED; test++) {
  tabulate(test, false);
  tabulate(test, true);
}
