import { Dice } from "../core/dice";
import { Flat } from "../core/flat";
import { Journal } from "../core/journal";
import { Plane } from "../core/plane";
import { Courses } from "./course";
import { Damage } from "./damage";
import { Roll, record } from "./events";
import { CloudCollision } from "./parameters";
import { Ramming } from "./ramming";
import { Setup, SLOTS, Slots } from "./setup";
import { Fate, NO_CLOUD, Sky } from "./sky";

/** AIR-20 */
export const TO_LEAVE = 3;

/** Each slot's die in the collision test under way. */
const FACES = memory.data(SLOTS);

export class Clouds {
  /** The first cloud that covers an aircraft, or NO_CLOUD. */
  static covering(sky: Sky, slot: i32): i32 {
    const aircraft = sky.aircraft(slot);
    for (let cloud = 0; cloud < Setup.counts.clouds; cloud++) {
      const reach = Courses.cloudReach(slot, cloud);
      if (Plane.isWithin(sky.cloudX(cloud) - aircraft.x, sky.cloudY(cloud) - aircraft.y, reach)) return cloud;
    }
    return NO_CLOUD;
  }

  /** AIR-15. NO_CLOUD puts it in open air. */
  @inline static hold(sky: Sky, slot: i32, cloud: i32): void {
    sky.aircraft(slot).cloud = <i8>cloud;
    sky.held = (sky.held & ~Slots.bit(slot)) | (u32(cloud !== NO_CLOUD) << slot);
  }

  /** AIR-20: the roll is optional. After a success the aircraft still owes its direction. */
  static decide(sky: Sky, slot: i32, rolls: bool, dice: Dice): void {
    const aircraft = sky.aircraft(slot);
    const face = rolls ? dice.d6(Roll.LEAVE_CLOUD, slot, 0) : 0;
    if (face < TO_LEAVE) sky.waiting &= ~Slots.bit(slot);
    // AIR-21
    else
      aircraft.exitRoll = <u8>(Setup.parameters.exitRollsAgain ? dice.d6(Roll.EXIT_DISTANCE, slot, 0) : face);
    if (Journal.isOpen)
      record(dice, {
        exitRolled: { aircraft: slot, cloud: aircraft.cloud, distance: Courses.exitDistance(aircraft) },
      });
  }

  /** AIR-17: at the end of each side's movement, in every cloud that holds several aircraft. */
  static testCollisions(sky: Sky, dice: Dice): void {
    for (let untested = sky.held; popcnt(untested) > 1; ) {
      const cloud = sky.aircraft(ctz(untested)).cloud;
      let together: u32 = 0;
      for (let left = untested; left !== 0; left &= left - 1)
        together |= u32(sky.aircraft(ctz(left)).cloud === cloud) << ctz(left);
      untested &= ~together;
      if (popcnt(together) > 1) Clouds.testCloud(sky, cloud, together, dice);
    }
  }

  private static testCloud(sky: Sky, cloud: i32, together: u32, dice: Dice): void {
    for (let left = together; left !== 0; left &= left - 1)
      Flat.set<u8>(FACES, ctz(left), SLOTS, <u8>dice.d6(Roll.CLOUD_TEST, ctz(left), cloud));
    if (Journal.isOpen) record(dice, { cloudTested: { cloud, aircraft: together } });
    for (let left = together; left !== 0; left &= left - 1) {
      const slot = ctz(left);
      for (let later = left & (left - 1); later !== 0; later &= later - 1) {
        const other = ctz(later);
        if (Flat.get<u8>(FACES, slot, SLOTS) !== Flat.get<u8>(FACES, other, SLOTS)) continue;
        Clouds.collide(sky, slot, other, dice);
        // AIR-18: a tie of three or more is every pair, or else they pair off in order.
        if (Setup.parameters.everyPairCollides) continue;
        left &= ~Slots.bit(other);
        break;
      }
    }
  }

  /** AIR-18 */
  private static collide(sky: Sky, slot: i32, other: i32, dice: Dice): void {
    if (Journal.isOpen) record(dice, { collided: { aircraft: slot, other } });
    if (Setup.parameters.cloudCollision === CloudCollision.RAM_DAMAGE) {
      Ramming.tradeDamage(sky, slot, other, Fate.COLLIDED, dice);
    } else {
      Damage.remove(sky, other, Fate.COLLIDED, false, dice);
      Damage.remove(sky, slot, Fate.COLLIDED, false, dice);
    }
  }
}
