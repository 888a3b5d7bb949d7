import type { ScenarioSource } from "../../catalogue/scenarios.js";
import { SPECTATOR, UMPIRE } from "../../engine/machine.js";
import { checkSeed } from "../../engine/seeds.js";
import { badInput, checkInteger } from "../../errors.js";
import type { EventBase } from "../../sdk/ruleset.js";
import { readWord } from "../../sdk/scenarios/words.js";
import { type Step, stepOf } from "../../sdk/steps.js";
import type { Result, Table } from "../../sdk/table.js";
import { type BotOptions, type Lineup, withBots } from "../bots/bot-sources.js";
import { playAgentGames } from "./agent-games.js";
import { type OpeningOptions, playOpening } from "./opening.js";
import { checkRunOptions, MAX_GAMES, planRun } from "./plan.js";
import { recordGame } from "./record.js";
import { drawScenario, openRun } from "./sets.js";

const MAX_MOVES = 2 ** 31 - 1;

export interface ReplayOptions extends ScenarioSource, OpeningOptions, BotOptions {
  /** The run's, as are the bots. */
  seed: string;
  /** The game's index in the run, from 0. */
  game: number;
  /** Stop after this many moves. */
  moves?: number | undefined;
  /** A seat's id, `spectator`, or by default `umpire`: whose events and picture to give. */
  viewer?: string | undefined;
}

export interface ReplayedGame {
  /** In a run over a set, the id of the scenario that this game drew. */
  scenario?: string;
  /** Each with the number of the move that caused it, from 1. */
  events: (EventBase & { move: number; description: string })[];
  /** Null if the game goes on after `moves`. */
  result: Result | null;
  /** Every move from the scenario's opening, whoever the viewer is. They can be another run's `from`. */
  steps: Step[];
  /** The last position, as SVG. */
  picture: string;
}

export function viewerOf(table: Table, written: string): number {
  const seats = table.seats.map(({ id }) => id);
  const name = readWord("viewer", written, [...new Set([...seats, "spectator", "umpire"])]);
  if (seats.includes(name)) return seats.indexOf(name);
  return name === "spectator" ? SPECTATOR : UMPIRE;
}

/** Plays one game of a run again, with its events and dice. */
export async function replayGame(options: ReplayOptions): Promise<ReplayedGame> {
  const { table, set } = await openRun(options);
  if (options.seed === undefined) throw badInput("seed", "give the seed that the run reported");
  const game = checkInteger("game", options.game, 0, MAX_GAMES - 1);
  if (set) {
    const scenario = drawScenario(set, checkSeed(options.seed), game).id;
    return { scenario, ...(await replayGame({ ...options, scenario })) };
  }
  return withBots(options, "here", (lineup) => replayOn(table, game, options, lineup));
}

async function replayOn(
  table: Table,
  game: number,
  options: ReplayOptions,
  { bots, agents }: Lineup,
): Promise<ReplayedGame> {
  const viewer = options.viewer === undefined ? UMPIRE : viewerOf(table, options.viewer);
  const opening = playOpening(table, options.from);
  const plan = planRun(
    table,
    checkRunOptions(table, { seed: options.seed, bots, games: 1 }, agents),
    opening.position,
  );
  if (plan.bots.some(({ ms }) => ms !== null))
    throw badInput("bots", "a bot that thinks by the clock never plays the same game again");
  const wanted = checkInteger("moves", options.moves ?? MAX_MOVES, 0, MAX_MOVES);
  const [byAgents] = await playAgentGames(agents ? [{ machine: table.machine, plan, game }] : [], wanted);
  const events: ReplayedGame["events"] = [];
  const steps: Step[] = [];
  // Only the last position is kept: those of a long campaign would come to gigabytes.
  let { position } = opening;
  for (const played of wanted > 0 ? recordGame(table, plan, game, byAgents?.actions) : []) {
    ({ position } = played);
    const move = steps.push(stepOf(table, played.seat, played, played.seed));
    for (const { audience, event } of played.events)
      if ((audience >>> viewer) & 1)
        events.push({ ...event, move, description: table.ruleset.wording.en.describeEvent(event) });
    if (move === wanted) break;
  }
  if (options.moves !== undefined) checkInteger("moves", options.moves, 0, steps.length);
  return {
    events,
    result: table.result(position),
    steps: [...opening.steps, ...steps],
    picture: table.draw(position, viewer),
  };
}
