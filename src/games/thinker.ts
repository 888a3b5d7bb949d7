import { keyedSeedWords } from "../engine/seeds.js";
import { badInput, checkInteger, SandtableError } from "../errors.js";
import type { LegalMoveBase } from "../sdk/ruleset.js";
import { MAX_THINKING_MS, parseBot } from "../simulation/bots/bots.js";
import type { NetworkBot } from "../simulation/bots/network-bot.js";
import { NetworkPool } from "../simulation/bots/network-pool.js";
import type { RankedAction } from "../simulation/bots/player.js";
import type { Question } from "../simulation/bots/thinking.js";
import { planRun } from "../simulation/runs/plan.js";
import { Allowance, type Asker } from "../simulation/threads/allowance.js";
import { Pool, type Task } from "../simulation/threads/pool.js";
import type { Changes } from "../store/changes.js";
import type { GameView } from "./game-view.js";
import type { Histories } from "./histories.js";
import type { Networks } from "./networks.js";

const CHOOSE: Task<Question, number> = { module: "simulation/bots/thinking.js", name: "chooseAction" };
const RANK: Task<Question, RankedAction[]> = { module: "simulation/bots/thinking.js", name: "rankActions" };

export const MAX_HINT_MS = 10_000;
export const MAX_HINTS_WAITING = 16;
/** A search aims to end this long before its limit, to leave time for its last iteration. */
const MARGIN_MS = 500;
/** Searches give way to requests and to short tasks, and runs give way to them. */
const SEARCH_NICENESS = 5;

export interface Hint extends Omit<RankedAction, "action"> {
  move: LegalMoveBase;
}

function questionFor(
  game: GameView,
  bot: string,
  network: NetworkBot | null,
  purpose: string,
  limitMs: number,
): Question {
  // Seeded from what the seat knows, apart from the dice: a seeded game against a bot repeats, and foretells nothing.
  const seed = keyedSeedWords(
    Buffer.from(game.history.row.secret, "hex"),
    `${purpose} ${game.viewer} ${game.version}`,
  );
  const agents = network ? [{ network }, { network }] : undefined;
  const plan = planRun(game.table, { seed: seed.join(), bots: [bot, bot], agents }, game.position);
  return { plan, seat: game.viewer, deadline: Date.now() + limitMs - MARGIN_MS };
}

/** Thinks for a seat. Searches have threads of their own, so that no short task waits behind one. */
export class Thinker {
  private readonly searches: Pool;
  private readonly networkPool: Pool;
  private readonly hintsWaiting = new Allowance("hints", MAX_HINTS_WAITING);

  constructor(
    private readonly pool: Pool,
    private readonly networks: Networks,
    private readonly changes: Changes,
    private readonly histories: Histories,
    private readonly onError: (error: unknown) => void,
  ) {
    const settings = { isShared: true, niceness: SEARCH_NICENESS };
    this.searches = new Pool(pool.threads, settings);
    this.networkPool = new NetworkPool(networks.files, pool.threads, settings);
  }

  /** `isWanted` is asked whenever the game changes during a search. Null means that it said no. */
  async choose(
    game: GameView,
    bot: string,
    signal: AbortSignal,
    isWanted: () => Promise<boolean>,
  ): Promise<number | null> {
    const caller = game.history.row.owner;
    const question = (of: string, network: NetworkBot | null = null): Question =>
      questionFor(game, of, network, "bot", MAX_THINKING_MS);
    const chooseAtOnce = (of: string): Promise<number> =>
      this.pool.jobFor(caller).run(CHOOSE, question(of), signal);
    // The game goes on without its network, and the seat's botFault says so.
    if (this.networks.faultOf(bot, game.table)) return chooseAtOnce("greedy");
    const network = this.networks.find(bot, game.table);
    if (!network && parseBot(bot).kind !== "mcts") return chooseAtOnce(bot);
    const action = await this.search(game, CHOOSE, question(bot, network), { caller, signal }, isWanted);
    if (action === "late" || action === "failed") return chooseAtOnce("greedy");
    return action === "unwanted" ? null : action;
  }

  async hints(game: GameView, bot: string, first: number, asker: Asker): Promise<Hint[]> {
    checkInteger("first", first, 1, 512);
    const network = this.networks.find(bot, game.table, "bot");
    if (!network && parseBot(bot).kind !== "mcts")
      throw badInput("bot", "only mcts and networks estimate the value of a move");
    game.checkMayWrite();
    if (game.table.legalActions(game.position, game.playingSeat()).length === 0) {
      throw new SandtableError("NOT_YOUR_TURN", "This seat owes no move, so there is nothing to hint at.");
    }
    const exists = async (): Promise<boolean> => (await this.histories.find(game.history.id)) !== null;
    const ranked = await this.hintsWaiting.spend(asker.caller, () =>
      this.search(game, RANK, questionFor(game, bot, network, "hint", MAX_HINT_MS), asker, exists),
    );
    if (ranked === "unwanted") throw new SandtableError("NOT_FOUND", "The game has been deleted.");
    if (ranked === "failed") throw new SandtableError("UNAVAILABLE", "The network failed on this position.");
    if (ranked === "late") {
      const message = `The search gave nothing in ${MAX_HINT_MS} ms: ask again with fewer iterations or less depth.`;
      throw new SandtableError("RATE_LIMITED", message, { limit: "hints", retryAfter: 1 });
    }
    return ranked
      .slice(0, first)
      .map(({ action, ...estimate }) => ({ ...estimate, move: game.tryMove({ action }) }));
  }

  async close(): Promise<void> {
    await Promise.all([this.searches.close(), this.networkPool.close()]);
  }

  /**
   * It is late if it is still waiting for a thread at its limit, or is in the middle of a very long iteration.
   * A network that has failed would fail again, and why is for the operator alone.
   */
  private async search<Output>(
    { history }: GameView,
    task: Task<Question, Output>,
    question: Question,
    { caller, signal }: Asker,
    isWanted: () => Promise<boolean>,
  ): Promise<Output | "late" | "unwanted" | "failed"> {
    signal.throwIfAborted();
    const stop = new AbortController();
    const drop = (): void => stop.abort("unwanted");
    const timer = setTimeout(() => stop.abort("late"), question.deadline + MARGIN_MS - Date.now());
    const watch = async (): Promise<void> => {
      for await (const _ of this.changes.watch(history.id, stop.signal))
        if (!(await isWanted().catch(() => true))) drop();
    };
    signal.addEventListener("abort", drop);
    void watch();
    const pool = question.plan.agents ? this.networkPool : this.searches;
    try {
      return await pool.jobFor(caller).run(task, question, stop.signal);
    } catch (error) {
      signal.throwIfAborted();
      if (stop.signal.aborted) return stop.signal.reason;
      if (pool === this.searches) throw error;
      this.onError(error);
      return "failed";
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", drop);
      drop();
    }
  }
}
