import { Dice } from "../../core/dice";
import { Hex } from "../../core/hex";
import { Journal } from "../../core/journal";
import { DieBonus } from "../book/bonuses";
import { LOST_FLAG_MORALE, Quality } from "../book/flags";
import { Penalty } from "../book/penalty";
import { Strength } from "../book/strength";
import { Change, Roll, record, recordChange } from "./events";
import { Field, Pieces, Status } from "./field";
import { Formations } from "./formations";
import { Generals } from "./generals";
import { Movement } from "./movement";
import { Arm, Formation, NOBODY, Setup, Terrain } from "./setup";

function strengthOf(field: Field, slot: i32): i32 {
  return Strength.percent(Setup.rulings, Setup.profile(slot).figures, field.piece(slot).figures);
}

/** AIG-57: the penalty for this round's losses falls on morale. */
function penaltyOf(field: Field, slot: i32): i32 {
  return Penalty.of(Setup.rulings, field.piece(slot).figures, field.piece(slot).lossesThisRound);
}

/** What a unit on the table brings to a test, before the die. */
export function moraleOf(field: Field, slot: i32): i32 {
  const house = Setup.house;
  const piece = field.piece(slot);
  let morale = (Setup.profile(slot).quality - Quality.REGULAR) * house.qualityMorale + penaltyOf(field, slot);
  // AIG-29
  morale -= (100 - strengthOf(field, slot)) / house.strengthStep;
  // AIG-51
  if (piece.flagLost) morale += LOST_FLAG_MORALE;
  if (piece.partner !== NOBODY) morale += house.generalMorale;
  if (piece.formation === Formation.SQUARE) morale += house.squareMorale;
  return morale;
}

function recordTest(field: Field, unit: i32, isRally: bool, die: i32, total: i32): void {
  record(field, {
    moraleTested: {
      unit,
      isRally,
      die,
      bonus: DieBonus.fireOrMorale(die),
      strengthPercent: strengthOf(field, unit),
      lossPenalty: penaltyOf(field, unit),
      total,
      needed: Setup.house.moraleTarget,
      status: field.piece(unit).status,
    },
  });
}

/** AIG-H8, AIG-H9 */
export class Morale {
  /** Sets the unit's status. `react` then moves it, so that a flag test can come in between. */
  static test(field: Field, slot: i32, modifier: i32, dice: Dice): bool {
    const house = Setup.house;
    const piece = field.piece(slot);
    const die = dice.d6(Roll.MORALE, slot, slot);
    const total = moraleOf(field, slot) + modifier + DieBonus.fireOrMorale(die);
    const shortfall = house.moraleTarget - total;
    if (shortfall > 0) {
      const steps =
        shortfall >= house.flightMargin ? Status.FLED : shortfall >= house.routMargin ? Status.ROUTED : 0;
      piece.status = <i8>max(<i32>piece.status + 1, steps);
      Formations.abandon(piece);
    }
    if (Journal.isOpen) recordTest(field, slot, false, die, total);
    return shortfall <= 0;
  }

  /** A pass takes a routed unit back to disorder, and a disordered one to steadiness. */
  static rally(field: Field, slot: i32, dice: Dice): bool {
    const die = dice.d6(Roll.MORALE, slot, slot);
    const total = moraleOf(field, slot) + DieBonus.fireOrMorale(die);
    const hasRallied = total >= Setup.house.moraleTarget;
    if (hasRallied) field.piece(slot).status--;
    if (Journal.isOpen) recordTest(field, slot, true, die, total);
    return hasRallied;
  }

  /** After a failed test. Gunners who break spike their guns first (AIG-12). */
  static react(field: Field, slot: i32): void {
    const status = field.piece(slot).status;
    if (status < Status.ROUTED) return;
    if (Setup.profile(slot).arm === Arm.ARTILLERY) Morale.remove(field, slot, Status.SPIKED);
    else if (status === Status.ROUTED) Morale.run(field, slot);
    else Morale.remove(field, slot, Status.FLED);
  }

  /** A routed unit makes for its own rear. It is lost at the table's edge, or if it cannot stir. */
  static run(field: Field, slot: i32): void {
    const rear = Setup.army(slot & 1).rear;
    const piece = field.piece(slot);
    field.awaiting &= ~Pieces.of(slot);
    piece.facing = <i8>rear;
    if (piece.formation === Formation.SQUARE)
      piece.formation = piece.nextFormation = <i8>Formation.DIVISION_COLUMN;
    for (let hexes = 0; hexes < Setup.house.routDistance; hexes++) {
      const behind = Setup.terrain(field.q(slot) + Hex.stepQ(rear), field.r(slot) + Hex.stepR(rear));
      const isAtEdge = behind === Terrain.OFF_BOARD;
      if (!isAtEdge && Movement.giveGround(field, slot, rear)) continue;
      if (!isAtEdge && hexes > 0) break;
      Morale.remove(field, slot, Status.FLED);
      return;
    }
    if (Journal.isOpen) recordChange(field, slot, Change.RAN);
  }

  static remove(field: Field, slot: i32, status: Status): void {
    const piece = field.piece(slot);
    piece.status = <i8>status;
    Formations.abandon(piece);
    field.standing &= ~Pieces.of(slot);
    field.awaiting &= ~Pieces.of(slot);
    if (Journal.isOpen) recordChange(field, slot, Change.FLED + status - Status.FLED);
    if (piece.partner !== NOBODY) Generals.findAnotherUnit(field, piece.partner);
  }
}
