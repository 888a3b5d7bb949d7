// Between threads a row is a fixed number of 32-bit words. A column says where its value lies among them.
import { OUTCOME, OUTCOME_VALUES } from "../runs/tally.js";

export const ROW_KINDS = ["games", "decisions"] as const;
export type RowKind = (typeof ROW_KINDS)[number];

/** A game's row: its index, its outcome, then its scenario's index in the run's set. */
export const GAME_WORDS = 2 + OUTCOME_VALUES;

/** A decision's row: these, the observation as f32, then the mask as bits. */
export const DECISION = {
  game: 0,
  step: 1,
  round: 2,
  seat: 3,
  action: 4,
  outcome: 5,
  winner: 6,
  ending: 7,
} as const;
export const DECISION_WORDS = 8;

export type Column = { name: string } & (
  | { kind: "constant"; value: string | number }
  | { kind: "integer"; at: number }
  /** A number with no label, such as a draw's winner, is null. */
  | { kind: "label"; at: number; labels: readonly string[] }
  | { kind: "floats" | "bits"; at: number; size: number }
);

export interface RowLayout {
  words: number;
  columns: Column[];
}

export interface Batch extends RowLayout {
  rows: Int32Array;
}

export interface Names {
  sides: readonly string[];
  seats: readonly { id: string; side: string }[];
  endings: readonly string[];
}

export interface Sizes {
  observationSize: number;
  actionCount: number;
}

/** `members` are the scenarios of the run's set, if it has one. */
export function gameLayout({ sides, endings }: Names, members?: readonly string[]): RowLayout {
  const drawn: Column[] = members
    ? [{ name: "scenario", kind: "label", at: GAME_WORDS - 1, labels: members }]
    : [];
  return {
    words: GAME_WORDS,
    columns: [
      { name: "game", kind: "integer", at: 0 },
      { name: "winner", kind: "label", at: 1 + OUTCOME.winner, labels: sides },
      { name: "ending", kind: "label", at: 1 + OUTCOME.ending, labels: endings },
      { name: "rounds", kind: "integer", at: 1 + OUTCOME.rounds },
      { name: "decisions", kind: "integer", at: 1 + OUTCOME.decisions },
      { name: "first_losses", kind: "integer", at: 1 + OUTCOME.firstLosses },
      { name: "second_losses", kind: "integer", at: 1 + OUTCOME.secondLosses },
      ...drawn,
    ],
  };
}

export function decisionWords({ observationSize, actionCount }: Sizes): number {
  return DECISION_WORDS + observationSize + Math.ceil(actionCount / 32);
}

export function decisionLayout({ sides, seats, endings }: Names, sizes: Sizes): RowLayout {
  return {
    words: decisionWords(sizes),
    columns: [
      { name: "game", kind: "integer", at: DECISION.game },
      { name: "step", kind: "integer", at: DECISION.step },
      { name: "round", kind: "integer", at: DECISION.round },
      { name: "seat", kind: "label", at: DECISION.seat, labels: seats.map(({ id }) => id) },
      { name: "side", kind: "label", at: DECISION.seat, labels: seats.map(({ side }) => side) },
      { name: "observation", kind: "floats", at: DECISION_WORDS, size: sizes.observationSize },
      { name: "mask", kind: "bits", at: DECISION_WORDS + sizes.observationSize, size: sizes.actionCount },
      { name: "action", kind: "integer", at: DECISION.action },
      { name: "outcome", kind: "integer", at: DECISION.outcome },
      { name: "winner", kind: "label", at: DECISION.winner, labels: sides },
      { name: "ending", kind: "label", at: DECISION.ending, labels: endings },
    ],
  };
}

/** How many values a row holds once its lists are spread out. */
export function valuesInRow({ columns }: RowLayout): number {
  return columns.reduce((total, column) => total + ("size" in column ? column.size : 1), 0);
}
