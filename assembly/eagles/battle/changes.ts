import { Field, Piece, Pieces } from "./field";
import { Objectives } from "./objectives";
import { Outcome } from "./outcome";
import { Setup } from "./setup";
import { GeneralView, generalView, Score, scoreOf, UnitView, unitView } from "./view";

/** The parts of the view that differ from an earlier position's, so that following a battle takes no rule. */
export class Changes {
  units: UnitView[] = [];
  generals: GeneralView[] = [];
  score: Score | null = null;
}

function hasPieceChanged(before: Field, field: Field, slot: i32): bool {
  if (before.q(slot) !== field.q(slot) || before.r(slot) !== field.r(slot)) return true;
  if (Pieces.includes(before.standing ^ field.standing, slot)) return true;
  const piece = changetype<usize>(field.piece(slot));
  return memory.compare(changetype<usize>(before.piece(slot)), piece, offsetof<Piece>()) !== 0;
}

function hasAccountChanged(before: Field, field: Field, side: i32): bool {
  return (
    Outcome.loss(before, side) !== Outcome.loss(field, side) ||
    Outcome.isBroken(before, side) !== Outcome.isBroken(field, side) ||
    Objectives.pointsHeld(before, side) !== Objectives.pointsHeld(field, side)
  );
}

export function changesSince(before: Field, field: Field): Changes {
  const changes = new Changes();
  for (let slot = 0; slot < Setup.roster.slots; slot++) {
    if (!hasPieceChanged(before, field, slot)) continue;
    if (Pieces.includes(Setup.roster.units, slot)) changes.units.push(unitView(field, slot));
    else changes.generals.push(generalView(field, slot));
  }
  if (hasAccountChanged(before, field, 0) || hasAccountChanged(before, field, 1))
    changes.score = scoreOf(field);
  return changes;
}
