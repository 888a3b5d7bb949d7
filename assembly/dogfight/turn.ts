import { Dice } from "../core/dice";
import { Journal } from "../core/journal";
import { UNDECIDED } from "../core/rules";
import { Collisions } from "./collisions";
import { recordTurn } from "./events";
import { Fate } from "./fate";
import { Fire } from "./fire";
import { lose, Movement } from "./movement";
import { CollisionTiming, Setup } from "./setup";
import { Sky, Slots } from "./sky";
import { Victory } from "./victory";

/** MBA-4: a side moves all its aircraft, then fires, then hands over. */
export class Turn {
  /** MBA-3 */
  static openGame(sky: Sky): void {
    sky.flying = Setup.roster.aircraft;
    for (let left = sky.flying; left !== 0; left &= left - 1) {
      const slot = Slots.first(left);
      const start = Setup.placement(slot);
      sky.aircraft(slot).place(start.q, start.r, start.facing, start.altitude, start.speed);
      if (start.damaged) sky.damaged |= Slots.only(slot);
    }
    sky.round = 1;
    sky.side = Setup.parameters.firstToMove;
    sky.toMove = sky.flying & Slots.ofSide(sky.side);
    sky.winner = UNDECIDED;
  }

  @inline static move(sky: Sky, slot: i32, action: i32, dice: Dice): void {
    Movement.fly(sky, slot, action);
    if (Setup.parameters.collisionTiming === CollisionTiming.AFTER_EACH_MOVE) Turn.testMover(sky, slot, dice);
    if (sky.toMove === 0) Turn.finish(sky, dice);
  }

  private static testMover(sky: Sky, slot: i32, dice: Dice): void {
    Collisions.testAll(sky, sky.flying & Slots.only(slot), dice);
  }

  private static finish(sky: Sky, dice: Dice): void {
    const parameters = Setup.parameters;
    const side = Slots.ofSide(sky.side);
    // MBA-27
    if (parameters.collisionTiming === CollisionTiming.AFTER_SIDE)
      Collisions.testAll(sky, sky.flying & side, dice);
    Fire.withAll(sky, sky.flying & side, dice);
    if (Setup.roster.objectiveCount > 0) Victory.noteArrivals(sky);
    const endsRound = sky.side !== parameters.firstToMove;
    if (Victory.check(sky, <bool>(i32(endsRound) & i32(sky.round === parameters.turnLimit)))) return;
    sky.round += i32(endsRound);
    sky.side = 1 - sky.side;
    sky.toMove = sky.flying & ~side;
    if (Journal.isOpen) recordTurn(sky.round, sky.side, sky.toMove);
    if ((sky.toMove & sky.doomed) !== 0) Turn.loseTheDoomed(sky);
  }

  /** MBA-24 */
  private static loseTheDoomed(sky: Sky): void {
    for (let left = sky.toMove & sky.doomed; left !== 0; left &= left - 1) {
      const slot = Slots.first(left);
      lose(sky, slot, Fate.atSpeed(Setup.typeOf(slot), sky.aircraft(slot).speed));
    }
    Victory.check(sky, false);
  }
}
