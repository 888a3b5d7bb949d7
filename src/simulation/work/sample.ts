// Tells what a game takes from playing a little of it, however long the game and its bots' searches are.
import { itemAt, type Kernel } from "../../engine/kernel.js";
import type { Machine } from "../../engine/machine.js";
import { type Bot, parseBot, seatBot } from "../bots/bots.js";
import type { Plan } from "../runs/plan.js";
import { beginRun, nextSeat, tallyGames } from "../runs/play.js";
import { startStopwatch, timed } from "./stopwatch.js";

/** A game may take all the time allowed with its own bots, and this many times more to find its length. */
const TIMES_MORE_FOR_LENGTH = 5;
/** The first game also pays for compiling the rules. */
const LEAST_GAMES = 2;
const ITERATIONS_TRIED = 32;
const DECISIONS_BETWEEN_LOOKS = 16;
/** Games this short are timed in bulk, since stepping through them costs more than they do. */
const SHORT_GAME_MS = 2;

/** Begins a search, and gives its choice so far and the time that the rest of it would take. */
function sampleSearch(
  kernel: Kernel,
  seat: number,
  bot: Bot,
  limitMs: number,
): [action: number, restMs: number] {
  kernel.beginSearch(seat);
  let action = kernel.continueSearch(1);
  const elapsed = startStopwatch();
  if (bot.ms !== null) return [action, bot.ms];
  const most = Math.min(bot.iterations - 1, ITERATIONS_TRIED);
  let tried = 0;
  for (let step = 1; tried < most && (tried === 0 || elapsed() < limitMs); tried += step, step *= 2)
    action = kernel.continueSearch(step);
  return [action, tried && (elapsed() * Math.max(0, bot.iterations - 1 - tried)) / tried];
}

/** What one game would take. Once the time is up, random bots finish it, to tell how many decisions are left. */
function sampleGame(machine: Machine, plan: Plan, game: number, limitMs: number): number {
  const kernel = beginRun(machine, plan);
  const elapsed = startStopwatch();
  let [decisions, skippedMs] = [0, 0];
  const playFor = (ms: number, bots: readonly Bot[]): void => {
    for (let seat = nextSeat(kernel); seat >= 0; seat = nextSeat(kernel)) {
      const bot = itemAt(bots, itemAt(plan.sides, seat));
      const isSearch = bot.kind === "mcts";
      const [action, restMs] = isSearch ? sampleSearch(kernel, seat, bot, ms) : [kernel.botAction(seat), 0];
      kernel.applyAction(seat, action);
      skippedMs += restMs;
      if ((++decisions % DECISIONS_BETWEEN_LOOKS === 0 || isSearch) && elapsed() >= ms) return;
    }
  };
  kernel.beginGame(game);
  playFor(limitMs, plan.bots);
  const msPerDecision = (elapsed() + skippedMs) / Math.max(1, decisions);
  const randomBots = plan.bots.map(() => parseBot("random"));
  for (const [side, bot] of randomBots.entries()) seatBot(kernel, side, bot);
  playFor(elapsed() + TIMES_MORE_FOR_LENGTH * limitMs, randomBots);
  return msPerDecision * decisions;
}

/** It takes about `limitMs` for short games, and about twelve times that at most. */
export function msPerGame(machine: Machine, plan: Plan, limitMs: number): number {
  const elapsed = startStopwatch();
  const samples: number[] = [];
  while (samples.length < LEAST_GAMES || elapsed() < limitMs / 2)
    samples.push(sampleGame(machine, plan, samples.length, limitMs));
  const median = itemAt(
    samples.toSorted((a, b) => a - b),
    (samples.length - 1) >> 1,
  );
  if (median > SHORT_GAME_MS) return median;
  for (let count = 1; ; count *= 2) {
    const { threadMs } = timed(() => tallyGames(machine, plan, 0, count));
    if (threadMs >= limitMs / 6) return threadMs / count;
  }
}
