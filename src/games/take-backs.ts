// A take-back undoes the asker's last move and all after it. It is one more entry: the log is never rewritten.
import { itemAt } from "../engine/kernel.js";
import { limitExceeded, SandtableError } from "../errors.js";
import { toEveryone } from "./acts.js";
import type { Act, Outcome } from "./entries.js";
import type { CommonEvent } from "./game-events.js";
import type { GameView } from "./game-view.js";

export const MAX_TAKE_BACK_REQUESTS = 200;

export interface PendingTakeBack {
  asker: number;
  /** The seats that have yet to agree. Bots always do. */
  awaited: number[];
}

function refuse(why: string, french: string): SandtableError {
  return new SandtableError("FORBIDDEN", `No take-back: ${why}.`, {}, `Pas de reprise : ${french}.`);
}

function otherPlayers({ history }: GameView, asker: number): number[] {
  return [...history.bots.keys()].filter((seat) => seat !== asker && !history.bots[seat]);
}

/** A request stands until it is declined, granted, or overtaken by a move. */
export function pendingTakeBack(game: GameView): PendingTakeBack | null {
  const agreed: number[] = [];
  for (let index = game.length - 1; index >= 0; index--) {
    const { seat, act } = itemAt(game.history.entries, index);
    if (act.kind === "claim") continue;
    if ("backTo" in act) return null;
    if (act.kind === "askTakeBack")
      return { asker: seat, awaited: otherPlayers(game, seat).filter((other) => !agreed.includes(other)) };
    if (act.kind !== "answerTakeBack" || !act.accept) return null;
    agreed.push(seat);
  }
  return null;
}

/** The length of the log before the seat's last move, if nobody has learnt anything since. */
function lengthToReturnTo({ history, table, length }: GameView, asker: number): number {
  if (!table.ruleset.manualDice)
    throw refuse(
      `every move of ${table.ruleset.id} may roll dice in secret`,
      "tout coup de ce jeu peut lancer des dés en secret",
    );
  for (const { index, step } of history.line(length).toReversed()) {
    if (!("faces" in step.dice) || step.dice.faces.length > 0)
      throw refuse(
        "dice have been rolled since that move began",
        "des dés ont été lancés depuis le début de ce coup",
      );
    if (table.hasSecrets(history.positions.at(index)))
      throw refuse(
        "a secret may have been revealed since that move began",
        "un secret a pu être révélé depuis le début de ce coup",
      );
    if (step.seat === asker) return index;
  }
  throw refuse("this seat has not moved", "vous n'avez pas joué");
}

function outcomeOf(
  game: GameView,
  seat: number,
  act: Extract<Act, { backTo?: number }>,
  event: CommonEvent,
  granted: number | null,
): Outcome {
  if (granted === null) return { seat, act, events: [toEveryone(event)], position: game.position };
  const backTo = lengthToReturnTo(game, granted);
  const done = toEveryone({ type: "MovesTakenBack", seat: itemAt(game.table.seats, granted).id });
  return {
    seat,
    act: { ...act, backTo },
    events: [toEveryone(event), done],
    position: game.history.positions.at(backTo),
  };
}

export function askTakeBack(game: GameView, seat: number): Outcome {
  if (pendingTakeBack(game))
    throw refuse("a request is already waiting for its answer", "une demande attend déjà sa réponse");
  const asked = game.history.entries.filter(
    (entry) => entry.act.kind === "askTakeBack" && entry.seat === seat,
  ).length;
  if (asked >= MAX_TAKE_BACK_REQUESTS) {
    throw limitExceeded("takeBacks", `A seat may ask for ${MAX_TAKE_BACK_REQUESTS} take-backs in a game.`);
  }
  lengthToReturnTo(game, seat);
  const event = { type: "TakeBackAsked", seat: itemAt(game.table.seats, seat).id } as const;
  return outcomeOf(
    game,
    seat,
    { kind: "askTakeBack" },
    event,
    otherPlayers(game, seat).length === 0 ? seat : null,
  );
}

export function answerTakeBack(game: GameView, seat: number, accept: boolean): Outcome {
  const pending = pendingTakeBack(game);
  if (!pending?.awaited.includes(seat))
    throw refuse("no request is waiting for this seat's answer", "aucune demande n'attend votre réponse");
  const event = {
    type: "TakeBackAnswered",
    seat: itemAt(game.table.seats, seat).id,
    accepted: accept,
  } as const;
  return outcomeOf(
    game,
    seat,
    { kind: "answerTakeBack", accept },
    event,
    accept && pending.awaited.length === 1 ? pending.asker : null,
  );
}
