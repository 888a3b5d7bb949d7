import type { Kernel } from "../../engine/kernel.js";
import { badInput, checkInteger, quote } from "../../errors.js";
import type { Ruleset } from "../../sdk/ruleset.js";
import { numberOrText } from "../../sdk/scenarios/numbers.js";
import { sameWord } from "../../sdk/scenarios/words.js";

/** In the order of the kernel's BotKind. */
const KINDS = ["random", "greedy", "mcts"] as const;
const ROLLOUTS = ["random", "greedy"] as const;

export const MAX_ITERATIONS = 1_000_000;
export const MAX_THINKING_MS = 60_000;

/** All but `kind` matter to mcts alone. */
export interface Bot {
  kind: (typeof KINDS)[number];
  iterations: number;
  /** A budget in milliseconds, in place of iterations. Such a bot's games are not reproducible. */
  ms: number | null;
  depth: number;
  width: number;
  exploration: number;
  expandAfter: number;
  rollout: (typeof ROLLOUTS)[number];
  rounds: number;
  rerolls: number;
  trust: number;
}

const DEFAULTS = {
  iterations: 1000,
  ms: null,
  depth: 8,
  width: 12,
  exploration: 0.2,
  expandAfter: 1,
  rollout: "greedy",
  rounds: 0,
  rerolls: 0,
  trust: 0,
} as const;

/** A node scores every action, which costs as much as many random playouts. So do a greedy answer and a reroll. */
const WITH_RANDOM_ROLLOUTS = { expandAfter: 32, rerolls: 0, trust: 0 };
/** A depth that is asked for is not cut short by a limit that was not. */
const WITH_DEPTH = { rounds: 0 };

function checkUpTo(field: string, value: unknown, highest: number): number {
  if (typeof value === "number" && value >= 0 && value <= highest) return value;
  throw badInput(field, `must be a number from 0 to ${highest}, not ${quote(value)}`);
}

function readOption(option: string, place: string): Partial<Bot> {
  const [written = ""] = option.split("=");
  const name = sameWord(written, Object.keys(DEFAULTS)) ?? written;
  const value = numberOrText(option.slice(written.length + 1), name !== "exploration" && name !== "trust");
  const field = `${place}: ${name}`;
  switch (name) {
    case "iterations":
      return { iterations: checkInteger(field, value, 1, MAX_ITERATIONS) };
    case "ms":
      return { ms: checkInteger(field, value, 1, MAX_THINKING_MS) };
    case "depth":
      return { depth: checkInteger(field, value, 0, 100_000) };
    case "width":
      return { width: checkInteger(field, value, 1, 512) };
    case "expandAfter":
      return { expandAfter: checkInteger(field, value, 1, MAX_ITERATIONS) };
    case "exploration":
      return { exploration: checkUpTo(field, value, 100) };
    case "rounds":
      return { rounds: checkInteger(field, value, 0, 100_000) };
    case "rerolls":
      return { rerolls: checkInteger(field, value, 0, 100) };
    case "trust":
      return { trust: checkUpTo(field, value, 1) };
    case "rollout": {
      const rollout = sameWord(String(value), ROLLOUTS);
      if (rollout) return { rollout };
      throw badInput(field, `must be random or greedy, not ${quote(value)}`);
    }
    default:
      throw badInput(place, `mcts has no option ${quote(name)}; it has ${Object.keys(DEFAULTS).join(", ")}`);
  }
}

/** Reads `random`, `greedy`, or `mcts` with each option after a colon: `mcts:iterations=200:depth=8`. */
export function parseBot(text: string, ruleset?: Pick<Ruleset, "search">, field = "bots"): Bot {
  const [name = "", ...options] = String(text).trim().split(":");
  const kind = sameWord(name, KINDS);
  if (!kind) throw badInput(field, `there is no bot ${quote(name)}; the bots are ${KINDS.join(", ")}`);
  if (kind !== "mcts" && options.length > 0) throw badInput(field, `${kind} takes no option`);
  const chosen: Partial<Bot> = Object.assign({}, ...options.map((option) => readOption(option, field)));
  if (Object.keys(chosen).length < options.length)
    throw badInput(field, `${quote(text)} gives an option twice`);
  if (chosen.ms && chosen.iterations)
    throw badInput(field, "give mcts a budget in iterations or in ms, not both");
  return {
    kind,
    ...DEFAULTS,
    ...ruleset?.search,
    ...(chosen.rollout === "random" && WITH_RANDOM_ROLLOUTS),
    ...(chosen.depth !== undefined && WITH_DEPTH),
    ...chosen,
  };
}

/** The bot's name with every option spelt out, so that it plays the same games when the defaults have changed. */
export function botInFull(text: string, ruleset: Pick<Ruleset, "search">): string {
  const bot = parseBot(text, ruleset);
  if (bot.kind !== "mcts") return text.trim();
  const unused = bot.ms === null ? "ms" : "iterations";
  const names = (Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]).filter((name) => name !== unused);
  return [bot.kind, ...names.map((name) => `${name}=${bot[name]}`)].join(":");
}

export function seatBot(kernel: Kernel, side: number, bot: Bot): void {
  kernel.setBot(side, { ...bot, kind: KINDS.indexOf(bot.kind), rollout: KINDS.indexOf(bot.rollout) });
}

/** A search looks at the clock about this often, or after each iteration where those take longer. */
const MS_A_CALL = 1;

/** Searches the loaded position for as long as the bot's budget allows, and gives the best action. */
export function search(
  kernel: Kernel,
  seat: number,
  { ms, iterations }: Bot,
  limitMs = Number.POSITIVE_INFINITY,
): number {
  const deadline = performance.now() + Math.min(ms ?? limitMs, limitMs);
  let left = ms === null ? iterations : Number.POSITIVE_INFINITY;
  kernel.beginSearch(seat);
  for (let batch = 1, before = performance.now(); ; ) {
    const action = kernel.continueSearch(Math.min(left, batch));
    const now = performance.now();
    left -= batch;
    if (left <= 0 || now >= deadline) return action;
    batch = now - before < MS_A_CALL ? 2 * batch : Math.ceil(batch / 2);
    before = now;
  }
}

/** The move of a bot that `seatBot` has seated. The kernel has no clock, so a timed search is paced from here. */
export function botAction(kernel: Kernel, seat: number, bot: Bot): number {
  return bot.ms === null ? kernel.botAction(seat) : search(kernel, seat, bot);
}
