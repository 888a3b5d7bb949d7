// An undo is a take-back that needs nobody's consent, because nobody has lost or learnt anything by the move.
import { isDeepStrictEqual } from "node:util";
import { itemAt } from "../engine/kernel.js";
import { limitExceeded, SandtableError } from "../errors.js";
import { toEveryone } from "./acts.js";
import { hasTimeToGoBack } from "./clock.js";
import { isDiceFree, type Outcome } from "./entries.js";
import type { GameView } from "./game-view.js";
import { pendingTakeBack } from "./take-backs.js";

export const MAX_UNDOS = 1000;

/** In English and in French. */
const REASONS = {
  secretDice: [
    "every move of this ruleset may roll dice in secret",
    "tout coup de ce jeu peut lancer des dés en secret",
  ],
  paused: ["the game is paused", "la partie est suspendue"],
  turnOver: [
    "this seat's turn is over, so ask for a take-back",
    "votre tour est passé, demandez une reprise",
  ],
  asked: ["a request for a take-back is waiting for its answer", "une demande de reprise attend sa réponse"],
  unmoved: ["this seat has not moved in this turn", "vous n'avez pas joué pendant ce tour"],
  revealing: [
    "this seat has made no move in this turn that is sure to have revealed nothing",
    "aucun de vos coups de ce tour n'est certain de n'avoir rien révélé",
  ],
  rolled: ["that move rolled dice", "ce coup a lancé des dés"],
  endedTurn: ["that move ended a turn", "ce coup a terminé un tour"],
};

/** The length of the log before the seat's last move, or why that cannot be undone. */
function lengthBeforeMove(game: GameView, seat: number): number | keyof typeof REASONS {
  const { history, table, length, position } = game;
  const { ruleset } = table;
  if (!ruleset.manualDice) return "secretDice";
  if (game.isPaused) return "paused";
  const owing = table.toAct(position, seat);
  if (!owing.includes(seat)) return "turnOver";
  if (pendingTakeBack(game)) return "asked";
  const last = history.line(length).at(-1);
  // Whether another seat has moved may itself be a secret.
  if (last?.step.seat !== seat) return ruleset.hidesNothing ? "unmoved" : "revealing";
  const { move, dice } = last.step;
  const before = history.positions.at(last.index);
  const isOpen =
    ruleset.hidesNothing ||
    ruleset.revealsNothing?.(move) ||
    ![before, position].some((at) => table.hasSecrets(at));
  if (!isOpen) return "revealing";
  if (!isDiceFree(dice)) return "rolled";
  if (!isDeepStrictEqual(table.toAct(before, seat), owing)) return "endedTurn";
  return last.index;
}

function hasUndosLeft({ history }: GameView, seat: number): boolean {
  return (
    history.entries.filter((entry) => entry.act.kind === "undo" && entry.seat === seat).length < MAX_UNDOS
  );
}

export function canUndo(game: GameView): boolean {
  const { seat, end, viewer } = game;
  const backTo = seat === null || end ? null : lengthBeforeMove(game, viewer);
  return typeof backTo === "number" && hasUndosLeft(game, viewer) && hasTimeToGoBack(game, backTo, viewer);
}

export function undo(game: GameView, seat: number): Outcome {
  const backTo = lengthBeforeMove(game, seat);
  if (typeof backTo === "string") {
    const [english, french] = REASONS[backTo];
    throw new SandtableError("FORBIDDEN", `No undo: ${english}.`, {}, `Impossible d'annuler : ${french}.`);
  }
  if (!hasUndosLeft(game, seat))
    throw limitExceeded("undos", `A seat may undo ${MAX_UNDOS} moves in a game.`);
  return {
    seat,
    act: { kind: "undo", backTo },
    events: [toEveryone({ type: "MovesTakenBack", seat: itemAt(game.table.seats, seat).id })],
    position: game.history.positions.at(backTo),
  };
}
