import { Dice } from "../../core/dice";
import { Hex } from "../../core/hex";
import { Journal } from "../../core/journal";
import { Engagement, Winner } from "../book/engagement";
import { Flag, FlagTest } from "../book/flags";
import { Reason } from "./actions";
import { attacker, defender, Fighter } from "./casualties";
import { Change, Roll, record, recordChange } from "./events";
import { carriesFlag, lineUp } from "./factors";
import { Field, Pieces, Status } from "./field";
import { Fire } from "./fire";
import { Formations } from "./formations";
import { Ground, Ray, ray } from "./ground";
import { Morale } from "./morale";
import { Movement } from "./movement";
import { Arm, Formation, Setup } from "./setup";

const MOST_MELEES_COUNTED = 3;
const unrecordedTest = new FlagTest();

/** AIG-H6: a steady line or column of divisions charges an enemy in front, no further off than its speed. */
export class Charge {
  @inline static range(field: Field, slot: i32): i32 {
    return Movement.speed(field.piece(slot), Setup.profile(slot).arm);
  }

  static objection(field: Field, slot: i32): Reason {
    const piece = field.piece(slot);
    if (piece.formation !== Formation.LINE && piece.formation !== Formation.DIVISION_COLUMN)
      return Reason.WRONG_FORMATION;
    return piece.status === Status.STEADY ? Reason.NONE : Reason.DISORDERED;
  }

  @inline static objectionToTarget(field: Field, slot: i32, target: i32): Reason {
    return Charge.objectionToHex(field, slot, field.q(target), field.r(target));
  }

  static objectionToHex(field: Field, slot: i32, q: i32, r: i32): Reason {
    if (Hex.distance(q - field.q(slot), r - field.r(slot)) > Charge.range(field, slot))
      return Reason.OUT_OF_RANGE;
    if (!Formations.faces(field, slot, q, r)) return Reason.NOT_IN_FRONT;
    if (Setup.profile(slot).arm === Arm.CAVALRY && Ground.isCover(Setup.terrain(q, r)))
      return Reason.IN_COVER;
    return ray.reaches(field, slot, q, r) ? Reason.NONE : Reason.PATH_BLOCKED;
  }

  /** Brings the unit up to its target. Says whether it had ground to cover, without which it has no impetus. */
  static close(field: Field, slot: i32, target: i32): bool {
    ray.reaches(field, slot, field.q(target), field.r(target));
    field.place(slot, ray.q, ray.r);
    field.piece(slot).facing = <i8>Ray.directionOf(field.q(target) - ray.q, field.r(target) - ray.r);
    return ray.length > 1;
  }

  /** Whether the target fires first at an attacker in the hex (q, r). */
  static meetsFire(field: Field, target: i32, q: i32, r: i32): bool {
    const piece = field.piece(target);
    if (!Setup.house.defensiveFire || piece.status === Status.ROUTED || piece.roundsToForm > 0) return false;
    return Fire.objection(field, target) === Reason.NONE && Formations.faces(field, target, q, r);
  }

  static deliver(field: Field, slot: i32, target: i32, dice: Dice): void {
    const isCharging = Charge.close(field, slot, target);
    const isFiredOn = Charge.meetsFire(field, target, field.q(slot), field.r(slot));
    if (!isFiredOn || Fire.volley(field, target, slot, dice)) fight(field, slot, target, isCharging, dice);
  }
}

/** AIG-H7: both strike at once. */
function fight(field: Field, slot: i32, target: i32, isCharging: bool, dice: Dice): void {
  const q = field.q(slot);
  const r = field.r(slot);
  const isFlank = lineUp(field, slot, target, q, r, isCharging, attacker.enter(slot), defender.enter(target));
  attacker.strike(field, defender, true, isFlank, dice);
  defender.strike(field, attacker, true, false, dice);
  attacker.testOfficer(field, dice);
  defender.testOfficer(field, dice);
  const winner = Engagement.winner(attacker.toll, defender.toll);
  if (Journal.isOpen) record(field, { meleeDecided: { attacker: slot, defender: target, winner } });
  if (winner === Winner.ATTACKER) defeat(field, attacker, defender, isFlank, dice);
  if (winner === Winner.DEFENDER) defeat(field, defender, attacker, false, dice);
  closeAccount(field, slot, winner === Winner.ATTACKER);
  closeAccount(field, target, winner === Winner.DEFENDER);
}

function closeAccount(field: Field, slot: i32, hasWon: bool): void {
  const piece = field.piece(slot);
  field.fought |= Pieces.of(slot);
  piece.meleesWon = hasWon ? <i8>min(<i32>piece.meleesWon + 1, MOST_MELEES_COUNTED) : 0;
  if (piece.figures === 0) Morale.remove(field, slot, Status.DESTROYED);
}

/** The loser tests its morale, defends its flag and gives ground. Beaten gunners spike their guns (AIG-12). */
function defeat(field: Field, winner: Fighter, loser: Fighter, isFlank: bool, dice: Dice): void {
  const house = Setup.house;
  const slot = loser.slot;
  const piece = field.piece(slot);
  const survives = piece.figures > 0;
  if (survives && Setup.profile(slot).arm === Arm.ARTILLERY) {
    Morale.remove(field, slot, Status.SPIKED);
    return;
  }
  loser.party.bearing.unformed = Formations.isUnformed(piece);
  if (survives) Morale.test(field, slot, house.lostMeleeMorale + (isFlank ? house.flankedMorale : 0), dice);
  if (carriesFlag(field, slot)) contestFlag(field, winner, loser, dice);
  if (!survives) return;
  if (piece.status >= Status.ROUTED) {
    Morale.react(field, slot);
  } else if (piece.formation !== Formation.SQUARE) {
    const away = Ray.directionOf(field.q(slot) - field.q(winner.slot), field.r(slot) - field.r(winner.slot));
    if (Movement.giveGround(field, slot, away) && Journal.isOpen) recordChange(field, slot, Change.FELL_BACK);
  }
}

/** AIG-38 */
function contestFlag(field: Field, winner: Fighter, loser: Fighter, dice: Dice): void {
  const piece = field.piece(loser.slot);
  const bearing = loser.party.bearing;
  const test = Journal.isOpen ? new FlagTest() : unrecordedTest;
  bearing.quality = Setup.profile(loser.slot).quality;
  bearing.disordered = piece.status >= Status.DISORDERED;
  bearing.routed = piece.status === Status.ROUTED;
  bearing.fleeing = piece.status === Status.FLED;
  winner.party.bearing.meleesWon = field.piece(winner.slot).meleesWon;
  Engagement.weighFlag(Setup.rulings, winner.party, winner.toll, loser.party, loser.toll, test);
  const winnerDie = dice.d6(Roll.FLAG_WINNER, winner.slot, loser.slot);
  Flag.settle(test, winnerDie, dice.d6(Roll.FLAG_LOSER, loser.slot, winner.slot));
  piece.flagLost = test.captured;
  if (Journal.isOpen) record(field, { flagTested: { unit: winner.slot, enemy: loser.slot, test } });
}
