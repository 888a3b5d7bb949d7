import { isDeepStrictEqual } from "node:util";
import { itemAt } from "../engine/kernel.js";
import { SandtableError } from "../errors.js";
import { isDiceFree } from "./entries.js";
import type { GameView } from "./game-view.js";

const MOST_VERSIONS_BEHIND = 64;

/**
 * Whether nothing since that version bears on the seat's choice: seats were claimed, or others made dice-free moves
 * at the same time as it, which left it the same choices. It looks only at what the seat has seen.
 */
async function choiceStands(game: GameView, expected: number): Promise<boolean> {
  const { history, table, viewer, version } = game;
  if (!game.seat || expected < 0 || expected > version || version - expected > MOST_VERSIONS_BEHIND)
    return false;
  const feed = history.events.feed(viewer);
  let othersMoved = false;
  for (let passed = expected + 1; passed <= version; passed++) {
    const { seat, act } = itemAt(history.entries, feed.momentOf(passed).length - 1);
    if (act.kind === "claim" || act.kind === "startClocks") continue;
    if (act.kind !== "move" || !isDiceFree(act.dice)) return false;
    if (seat === viewer || !table.seats[seat] || feed.isSequel(passed)) return false;
    othersMoved = true;
  }
  if (!othersMoved) return true;
  const [then, now] = [await game.at(expected).load(), await game.load()];
  const choices = table.legalActions(then.position, viewer);
  return choices.length > 0 && isDeepStrictEqual(choices, table.legalActions(now.position, viewer));
}

export async function checkNotStale(game: GameView, expected: number): Promise<void> {
  if (await choiceStands(game, expected)) return;
  const message = `The game is at version ${game.version}, not ${expected}: read it again.`;
  throw new SandtableError(
    "STALE_VERSION",
    message,
    { version: game.version },
    "La partie a changé entre-temps : relisez-la.",
  );
}
