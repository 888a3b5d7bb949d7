import { Dice } from "../core/dice";
import { Journal } from "../core/journal";
import { CM, FULL_TURN, Plane } from "../core/plane";
import { D6 } from "./combat-table";
import { Courses, course } from "./course";
import { Roll, record, WindRolled } from "./events";
import { Movement } from "./movement";
import { Setup } from "./setup";
import { SCATTER_HIT, Sky } from "./sky";
import { cloudsOf } from "./view";

export class Wind {
  /** AIR-4: a D6 and the scatter die, together. */
  static blow(sky: Sky, dice: Dice): void {
    const force = dice.d6(Roll.WIND_FORCE, 0, 0);
    const heading = Wind.scatter(dice);
    sky.windForce = force;
    sky.windHeading = heading;
    if (heading === SCATTER_HIT) {
      if (Journal.isOpen) Wind.record(sky, 0, 0, dice);
      return;
    }
    // AIR-6, AIR-19: aircraft in clouds drift with the rest, and so with their clouds.
    const dx = Plane.stepX(heading, force * CM);
    const dy = Plane.stepY(heading, force * CM);
    sky.driftX += dx;
    sky.driftY += dy;
    if (Journal.isOpen) Wind.record(sky, dx, dy, dice);
    for (let left = sky.flying; left !== 0; left &= left - 1) {
      Courses.plotDrift(sky, ctz(left), dx, dy);
      Movement.followCourse(sky, ctz(left), true, dice);
    }
  }

  /** Before the aircraft drift, so that the wind is told ahead of those that it wrecks. */
  private static record(sky: Sky, dx: i32, dy: i32, dice: Dice): void {
    const wind: WindRolled = { force: sky.windForce, heading: sky.windHeading, clouds: cloudsOf(sky) };
    for (let left = sky.flying; left !== 0; left &= left - 1) {
      Courses.plotDrift(sky, ctz(left), dx, dy);
      wind.drifted.push({ aircraft: ctz(left), x: course.x, y: course.y });
    }
    record(dice, { windRolled: wind });
  }

  /** AIR-1, AIR-5: one face on the tape, a Hit or the arrow's heading. */
  private static scatter(dice: Dice): i32 {
    const calmFaces = Setup.parameters.calmFaces;
    const drawn = dice.generator.below(D6 * FULL_TURN);
    const face = drawn < calmFaces * FULL_TURN ? SCATTER_HIT : drawn % FULL_TURN;
    if (!dice.isWatched) return face;
    const lowest = calmFaces > 0 ? SCATTER_HIT : 0;
    return dice.show(face, lowest, calmFaces < D6 ? FULL_TURN - 1 : SCATTER_HIT, Roll.SCATTER, 0, 0);
  }
}
