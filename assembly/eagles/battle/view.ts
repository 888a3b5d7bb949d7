import { OfficerFate } from "../book/officers";
import { Strength } from "../book/strength";
import { Verdict } from "../book/victory";
import { Pose, poseOf } from "./events";
import { carriesFlag, sectionsOf } from "./factors";
import { Field, Pieces, Status } from "./field";
import { moraleOf } from "./morale";
import { Objectives } from "./objectives";
import { Outcome } from "./outcome";
import { Formation, NOBODY, Setup } from "./setup";

export class UnitView {
  slot: i32 = 0;
  pose: Pose = new Pose();
  status: Status = Status.STEADY;
  nextFormation: Formation = Formation.LINE;
  roundsToForm: i32 = 0;
  figures: i32 = 0;
  remainder: i32 = 0;
  strengthPercent: i32 = 0;
  sections: i32 = 0;
  morale: i32 = 0;
  lossesThisRound: i32 = 0;
  meleesWon: i32 = 0;
  hasFlag: bool = false;
  flagLost: bool = false;
  general: i32 = NOBODY;
  awaitingOrder: bool = false;
  hasFired: bool = false;
}

export class GeneralView {
  slot: i32 = 0;
  unit: i32 = NOBODY;
  charisma: i32 = 0;
  fate: OfficerFate = OfficerFate.UNHURT;
  awaitingOrder: bool = false;
}

export class ObjectiveView {
  index: i32 = 0;
  holder: i32 = NOBODY;
}

export class Score {
  halfPointsLost: i32[] = [];
  pointsHeld: i32[] = [];
  /** As things stand. */
  verdict: Verdict = new Verdict();
}

export class View {
  round: i32 = 0;
  /** NOBODY once the battle is over. */
  next: i32 = NOBODY;
  units: UnitView[] = [];
  generals: GeneralView[] = [];
  objectives: ObjectiveView[] = [];
  score: Score = new Score();
}

export function unitView(field: Field, slot: i32): UnitView {
  const piece = field.piece(slot);
  return {
    slot,
    pose: poseOf(field, slot),
    status: piece.status,
    nextFormation: piece.nextFormation,
    roundsToForm: piece.roundsToForm,
    figures: piece.figures,
    remainder: piece.remainder,
    strengthPercent: Strength.percent(Setup.rulings, Setup.profile(slot).figures, piece.figures),
    sections: sectionsOf(field, slot),
    morale: Pieces.includes(field.standing, slot) ? moraleOf(field, slot) : 0,
    lossesThisRound: piece.lossesThisRound,
    meleesWon: piece.meleesWon,
    hasFlag: carriesFlag(field, slot),
    flagLost: piece.flagLost,
    general: piece.partner,
    awaitingOrder: Pieces.includes(field.awaiting, slot),
    hasFired: Pieces.includes(field.fired, slot),
  };
}

export function generalView(field: Field, slot: i32): GeneralView {
  const piece = field.piece(slot);
  const awaitingOrder = Pieces.includes(field.awaiting, slot);
  return { slot, unit: piece.partner, charisma: piece.charisma, fate: piece.fate, awaitingOrder };
}

export function scoreOf(field: Field): Score {
  return {
    halfPointsLost: [Outcome.loss(field, 0), Outcome.loss(field, 1)],
    pointsHeld: [Objectives.pointsHeld(field, 0), Objectives.pointsHeld(field, 1)],
    verdict: Outcome.verdict(field, new Verdict()),
  };
}

export function viewOf(field: Field): View {
  const next = field.awaiting === 0 ? NOBODY : field.next;
  const view: View = { round: field.round, next, score: scoreOf(field) };
  for (let index = 0; index < Setup.roster.objectives; index++)
    view.objectives.push({ index, holder: field.holder(index) });
  for (let slot = 0; slot < Setup.roster.slots; slot++) {
    if (Pieces.includes(Setup.roster.units, slot)) view.units.push(unitView(field, slot));
    if (Pieces.includes(Setup.roster.generals, slot)) view.generals.push(generalView(field, slot));
  }
  return view;
}
