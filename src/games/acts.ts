// Judging what a seat or the umpire does. Live play, forks and imports all come through here.
import { itemAt } from "../engine/kernel.js";
import { UMPIRE } from "../engine/machine.js";
import { keyedSeedWords, type SeedWords } from "../engine/seeds.js";
import { badInput, limitExceeded, SandtableError } from "../errors.js";
import type { Addressed, RulesetTypes } from "../sdk/ruleset.js";
import { playStep, type Step, stepOf } from "../sdk/steps.js";
import type { MoveRequest, Played } from "../sdk/table.js";
import type { Outcome } from "./entries.js";
import type { CommonEvent } from "./game-events.js";
import type { GameView } from "./game-view.js";

export const MAX_UMPIRE_ACTS = 2000;

export function toEveryone(event: CommonEvent): Addressed<CommonEvent> {
  return { audience: 0xffffffff, event };
}

export function moveOutcome(
  { table }: GameView,
  { seat, move, dice }: Step,
  { position, events }: Played<RulesetTypes>,
): Outcome {
  const result = table.result(position);
  const ending = result ? [toEveryone({ type: "GameEnded", ...result, concededBy: null })] : [];
  return { seat, act: { kind: "move", move, dice }, events: [...events, ...ending], position };
}

/** Null in a game with manual dice. */
function seedOf({ history, table, position }: GameView, seat: number): SeedWords | null {
  const { dice, secret } = history.row;
  return dice === "MANUAL"
    ? null
    : keyedSeedWords(Buffer.from(secret, "hex"), table.pointInPlay(position, seat));
}

/** With the game's own dice: the player's faces, or those that its secret gives. */
export function playMove(game: GameView, seat: number, move: MoveRequest, faces: readonly number[]): Outcome {
  const { table, position } = game;
  if (game.isPaused)
    throw new SandtableError(
      "NOT_YOUR_TURN",
      "The umpire has paused the game: wait until it resumes.",
      {},
      "L'arbitre a suspendu la partie : attendez qu'elle reprenne.",
    );
  const seed = seedOf(game, seat);
  if (seed && faces.length > 0) throw badInput("dice", "the engine rolls in this game, so send none");
  const played = table.play(position, seat, move, seed ? { seed } : { faces });
  return moveOutcome(game, stepOf(table, seat, played, seed), played);
}

function checkUmpireActs({ history }: GameView): void {
  if (history.entries.filter(({ seat }) => seat === UMPIRE).length >= MAX_UMPIRE_ACTS)
    throw limitExceeded("umpireActs", `The umpire may act ${MAX_UMPIRE_ACTS} times in a game.`);
}

/** One of the ruleset's own acts. Any dice that it needs are those of the first seat. */
export function intervene(game: GameView, act: unknown): Outcome {
  checkUmpireActs(game);
  const { table, position } = game;
  const seed = seedOf(game, 0);
  const heldAt = game.isPaused && table.toAct(position).length === 0 && table.awaitsUmpireAt(position);
  const played = table.intervene(position, act, seed ? { seed } : { faces: [] });
  if (heldAt && table.awaitsUmpireAt(played.position) !== heldAt)
    throw badInput("act", "game time cannot run in a pause: resume the game first");
  return moveOutcome(game, stepOf(table, UMPIRE, played, seed), played);
}

export function pauseOrResume(game: GameView, kind: "pause" | "resume"): Outcome {
  if (game.isPaused === (kind === "pause"))
    throw badInput(kind, `the game is ${game.isPaused ? "already" : "not"} paused`);
  if (kind === "pause") checkUmpireActs(game);
  const event = toEveryone({ type: kind === "pause" ? "GamePaused" : "GameResumed" });
  return { seat: UMPIRE, act: { kind }, events: [event], position: game.position };
}

/** With the dice that it had in another game. */
export function repeatMove(game: GameView, step: Step): Outcome {
  return moveOutcome(game, step, playStep(game.table, game.position, step));
}

/** Marks a move as one that a bot made when the seat's time ran out. */
export function timedOut({ table }: GameView, outcome: Outcome): Outcome {
  const { seat, act, events } = outcome;
  const notice = toEveryone({ type: "TimeRanOut", seat: itemAt(table.seats, seat).id });
  // In a game with secrets, even that a seat owed a move may be one.
  const audience = table.ruleset.hidesNothing ? notice.audience : ((1 << seat) | (1 << UMPIRE)) >>> 0;
  return {
    ...outcome,
    act: act.kind === "move" ? { ...act, timedOut: true } : act,
    events: [{ ...notice, audience }, ...events],
  };
}

/** A seat concedes for its whole side. In a double forfeit, a seat of the other side ran out of time with it. */
export function concede(
  { table, position }: GameView,
  seat: number,
  kind: "resign" | "forfeit" | "doubleForfeit",
): Outcome {
  const { id, side } = itemAt(table.seats, seat);
  const winner = table.sides.find((other) => other !== side) ?? null;
  const ending = kind === "resign" ? "RESIGNATION" : "TIMEOUT";
  const result = kind === "doubleForfeit" ? { winner: null, concededBy: null } : { winner, concededBy: id };
  return { seat, act: { kind }, events: [toEveryone({ type: "GameEnded", ending, ...result })], position };
}

export function startClocks({ position }: GameView, seat: number): Outcome {
  return { seat, act: { kind: "startClocks" }, events: [toEveryone({ type: "ClocksStarted" })], position };
}

export function claimSeat({ table, position }: GameView, seat: number): Outcome {
  const event = toEveryone({ type: "SeatClaimed", seat: itemAt(table.seats, seat).id });
  return { seat, act: { kind: "claim" }, events: [event], position };
}

export function withdraw({ position }: GameView, seat: number): Outcome {
  const event = toEveryone({ type: "GameEnded", ending: "WITHDRAWN", winner: null, concededBy: null });
  return { seat, act: { kind: "withdraw" }, events: [event], position };
}
