import { Journal } from "../../core/journal";
import { OfficerFate } from "../book/officers";
import { halfPointsLost } from "../book/removal";
import { judgeBudgets, Verdict } from "../book/victory";
import { record } from "./events";
import { Field, Pieces, Status } from "./field";
import { Objectives } from "./objectives";
import { Setup } from "./setup";

const unrecordedVerdict = new Verdict();

/** AIG-H11: how a battle ends. The book then says who has won. */
export class Outcome {
  /** A unit that has fled is lost whole, and a general only if he is killed. */
  @inline static pieceLoss(field: Field, slot: i32): i32 {
    const profile = Setup.profile(slot);
    const piece = field.piece(slot);
    const isGone = piece.status === Status.FLED || piece.fate === OfficerFate.KILLED;
    return halfPointsLost(
      profile.figures,
      isGone ? 0 : piece.figures,
      profile.cost,
      piece.status === Status.SPIKED,
    );
  }

  /** In half points. */
  static loss(field: Field, side: i32): i32 {
    let lost = 0;
    for (let slot = side; slot < Setup.roster.slots; slot += 2) lost += Outcome.pieceLoss(field, slot);
    return lost;
  }

  static isBroken(field: Field, side: i32): bool {
    if ((field.standing & Pieces.ofSide(side)) === 0) return true;
    return 50 * Outcome.loss(field, side) >= Setup.house.breakPoint * Setup.army(side).budget;
  }

  static verdict(field: Field, verdict: Verdict): Verdict {
    let first = Outcome.loss(field, 0);
    let second = Outcome.loss(field, 1);
    // AIG-H12: what a side holds counts as lost by its enemy, unless an army has broken before the turn limit.
    if (!Outcome.isBroken(field, 0) && !Outcome.isBroken(field, 1)) {
      first += 2 * Objectives.pointsHeld(field, 1);
      second += 2 * Objectives.pointsHeld(field, 0);
    }
    return judgeBudgets(Setup.rulings, first, Setup.army(0).budget, second, Setup.army(1).budget, verdict);
  }

  static finish(field: Field): void {
    const verdict = Outcome.verdict(field, Journal.isOpen ? new Verdict() : unrecordedVerdict);
    field.winner = verdict.winner;
    field.margin = verdict.margin;
    field.awaiting = 0;
    if (Journal.isOpen) record(field, { ended: verdict });
  }
}
