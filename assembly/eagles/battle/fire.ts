import { Dice } from "../../core/dice";
import { Hex } from "../../core/hex";
import { Reason } from "./actions";
import { attacker, defender } from "./casualties";
import { FireFactors, muster } from "./factors";
import { Field, Pieces, Status } from "./field";
import { Formations } from "./formations";
import { ray } from "./ground";
import { Morale } from "./morale";
import { Arm, Formation, Setup } from "./setup";

/** AIG-H5: a unit fires once a round, at one enemy in range, in front and in sight. */
export class Fire {
  @inline static range(slot: i32): i32 {
    return Setup.profile(slot).arm === Arm.ARTILLERY ? Setup.house.gunRange : Setup.house.musketRange;
  }

  static objection(field: Field, slot: i32): Reason {
    if (Pieces.includes(field.fired, slot)) return Reason.HAS_FIRED;
    if (FireFactors.figures(field, slot) > 0) return Reason.NONE;
    return field.piece(slot).formation === Formation.UNLIMBERED ? Reason.NO_GUNS : Reason.WRONG_FORMATION;
  }

  @inline static objectionToTarget(field: Field, slot: i32, target: i32): Reason {
    return Fire.objectionToHex(field, slot, field.q(target), field.r(target));
  }

  static objectionToHex(field: Field, slot: i32, q: i32, r: i32): Reason {
    if (Hex.distance(q - field.q(slot), r - field.r(slot)) > Fire.range(slot)) return Reason.OUT_OF_RANGE;
    if (!Formations.faces(field, slot, q, r)) return Reason.NOT_IN_FRONT;
    return ray.hasSight(field, slot, q, r) ? Reason.NONE : Reason.OUT_OF_SIGHT;
  }

  /** Says whether the target stood it. It tests its morale if it loses a figure. */
  static volley(field: Field, slot: i32, target: i32, dice: Dice): bool {
    const isFlank = !Formations.faces(field, target, field.q(slot), field.r(slot));
    field.fired |= Pieces.of(slot);
    FireFactors.aim(field, slot, target, field.distance(slot, target), attacker.enter(slot));
    muster(field, target, defender.enter(target));
    attacker.strike(field, defender, false, isFlank, dice);
    defender.testOfficer(field, dice);
    if (defender.toll.figures === 0) {
      Morale.remove(field, target, Status.DESTROYED);
      return false;
    }
    if (defender.toll.removed === 0) return true;
    if (Morale.test(field, target, isFlank ? Setup.house.flankedMorale : 0, dice)) return true;
    Morale.react(field, target);
    return false;
  }
}
