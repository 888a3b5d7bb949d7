import type { Position } from "../../engine/machine.js";
import { checkSeed, randomSeed } from "../../engine/seeds.js";
import { badInput, checkInteger, SandtableError } from "../../errors.js";
import type { Table } from "../../sdk/table.js";
import { type Agents, checkAgents } from "../bots/agents.js";
import { type Bot, botInFull, parseBot } from "../bots/bots.js";

export const MAX_GAMES = 2_000_000_000;

export interface RunOptions {
  games: number;
  /** Random by default; the summary reports it. */
  seed?: string | null | undefined;
  /** One for each side, in scenario order; `random` by default. */
  bots?: readonly string[] | null | undefined;
}

/** Generated scenarios, whose ids are the set's with -1, -2 and so on. */
export interface ScenarioSet {
  id: string;
  size: number;
}

/** A run's options, checked and with their defaults. */
export interface RunSettings {
  games: number;
  seed: string;
  /** As they were written, for showing. */
  bots: readonly string[];
  /** With every option, for playing: a stored run outlives the defaults that it began with. */
  botsInFull: readonly string[];
  set?: ScenarioSet | undefined;
  /** Never in a stored run. */
  agents?: Agents | undefined;
}

/** Games that are not stored need no `botsInFull`. */
export type SeedAndBots = Pick<RunSettings, "seed" | "bots"> &
  Partial<Pick<RunSettings, "botsInFull" | "set" | "agents">>;

/** All that a thread needs to play any game of a run. It holds bytes, so threads load no scenario code. */
export interface Plan {
  /** The name of the kernel, which is never a path: a plan may come through a database. */
  kernel: string;
  setup: Uint8Array;
  start: Position;
  seed: string;
  /** The kernel wants one even for an agent's side, and never asks it. */
  bots: readonly Bot[];
  agents?: Agents | undefined;
  /** Each seat's id. */
  seats: readonly string[];
  /** Each seat's side. */
  sides: readonly number[];
  /** Each game draws its scenario from this, and then has the `placesOf` its own table. */
  set?: ScenarioSet;
}

export function checkRunOptions(table: Table, options: RunOptions, agents?: Agents): RunSettings {
  if (options.games > MAX_GAMES)
    throw new SandtableError("LIMIT_EXCEEDED", `games: a run is at most ${MAX_GAMES} games.`);
  const bots = options.bots ?? table.sides.map(() => "random");
  if (!Array.isArray(bots) || bots.length !== table.sides.length) {
    throw badInput("bots", `give one for each side, in the order ${table.sides.join(", ")}`);
  }
  const botsInFull = bots.map((bot, side) => (agents?.[side] ? bot.trim() : botInFull(bot, table.ruleset)));
  return {
    games: checkInteger("games", options.games, 1, MAX_GAMES),
    seed: checkSeed(options.seed ?? randomSeed()),
    bots: bots.map((bot) => bot.trim()),
    botsInFull,
    ...(agents && { agents }),
  };
}

/** The part of a plan that depends on the scenario. */
export function placesOf(
  table: Table,
  start: Position = table.opening,
): Pick<Plan, "setup" | "start" | "seats" | "sides"> {
  return {
    setup: table.machine.setup,
    start,
    seats: table.seats.map(({ id }) => id),
    sides: table.seats.map(({ side }) => table.sides.indexOf(side)),
  };
}

export function planRun(
  table: Table,
  { seed, bots, botsInFull = bots, set, agents }: SeedAndBots,
  start?: Position,
): Plan {
  checkAgents(table, agents);
  return {
    kernel: table.ruleset.kernel,
    ...placesOf(table, start),
    seed,
    bots: botsInFull.map((bot, side) => parseBot(agents?.[side] ? "random" : bot, table.ruleset)),
    ...(agents && { agents }),
    ...(set && { set }),
  };
}
