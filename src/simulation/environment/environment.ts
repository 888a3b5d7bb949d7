import { openTable } from "../../catalogue/open-table.js";
import {
  collectGarbage,
  instantiateKernel,
  itemAt,
  type Kernel,
  type KernelBuild,
} from "../../engine/kernel.js";
import { Machine, type Position } from "../../engine/machine.js";
import { checkSeed, randomSeed, seedWords } from "../../engine/seeds.js";
import { badInput, checkInteger, illegalMove, parseInput, quote } from "../../errors.js";
import type { LegalMoveBase, ObservationField } from "../../sdk/ruleset.js";
import type { Table } from "../../sdk/table.js";
import { type Bot, seatBot } from "../bots/bots.js";
import {
  batchOptions,
  checkEnvironmentOptions,
  type EnvironmentOptions,
  parseUntimedBot,
  type ResetOptions,
  type RestoreOptions,
  resetSchema,
  restoreSchema,
} from "./options.js";
import { type Snapshot, Snapshots } from "./snapshots.js";

/** The batch after a call. The arrays are windows on the kernel's memory, good until the next call. */
export interface Step {
  /** The seat that is to act in each game, as a place in `table.seats`; -1 in a game that has ended. */
  seats: Int32Array;
  /** A row of `observationSize` values for each game: what its seat to act knows. */
  observations: Float32Array;
  /** A row of `actionCount` bytes for each game: 1 where the action is legal. */
  masks: Uint8Array;
  /** For the side that has just acted: 1 if the step won it the game, -1 if it lost it, else 0. */
  rewards: Float32Array;
  terminated: Uint8Array;
  truncated: Uint8Array;
  /** A row for each game that this step ended, in order: its last position, as the seat that acted sees it. */
  finalObservations: Float32Array;
  /** All of the above in one run of bytes, as docs/environment.md lays it out for the pipe. */
  bytes: Uint8Array;
}

/** Decisions that are owed, a row for each, as in a `Step`. */
export type Decisions = Pick<Step, "seats" | "observations" | "masks">;

/** Games of one scenario, stepped together in a kernel of their own. */
export class Environment {
  readonly games: number;
  readonly actionCount: number;
  readonly observationSize: number;
  readonly observationLayout: readonly ObservationField[];
  /** The least and the most that each value of an observation can be in this scenario. */
  readonly observationLow: Float32Array;
  readonly observationHigh: Float32Array;
  readonly observationVersion: number;
  private readonly kernel: Kernel;
  private readonly batch: ReturnType<Kernel["openBatch"]>;
  private readonly opponent: Bot | null;
  private readonly snapshots: Snapshots;
  private runSeed: string;

  private constructor(
    /** Reads what `position` gives: views, pictures, results. */
    readonly table: Table,
    private readonly machine: Machine,
    options: EnvironmentOptions,
  ) {
    const { ruleset, scenario } = table;
    const settings = batchOptions(table, options);
    this.games = settings.count;
    this.actionCount = machine.layout.actionCount;
    this.observationSize = machine.layout.observationSize;
    this.observationLayout = ruleset.observationLayout(scenario);
    const ranges = ruleset.observationRanges(scenario);
    this.observationLow = Float32Array.from(ranges, ([low]) => low);
    this.observationHigh = Float32Array.from(ranges, ([, high]) => high);
    this.observationVersion = ruleset.observationVersion;
    this.opponent = options.opponent == null ? null : parseUntimedBot("opponent", options.opponent, table);
    this.runSeed = options.seed ?? randomSeed();
    this.kernel = machine.kernel;
    this.batch = this.kernel.openBatch(settings);
    const origin = `${ruleset.id} ${ruleset.rulesVersion} ${this.opponent === null}`;
    this.snapshots = new Snapshots([origin, machine.setup, machine.opening], this.batch.gameBytes);
    this.seatBots(this.opponent);
    machine.load(machine.opening).beginRun(...seedWords(checkSeed(this.runSeed)));
    this.reset({ seed: this.runSeed });
  }

  static async open(options: EnvironmentOptions, build: KernelBuild = "fast"): Promise<Environment> {
    const checked = checkEnvironmentOptions(options);
    const table = await openTable(checked, build);
    const kernel = await instantiateKernel(table.ruleset.kernel, build);
    return new Environment(table, new Machine(kernel, table.machine.setup), checked);
  }

  /** The last seed that the whole batch was given. */
  get seed(): string {
    return this.runSeed;
  }

  /** The games as they stand, with no reward and no ending to report. */
  current(): Step {
    const step = this.stepEnding(0);
    for (const results of [step.rewards, step.terminated, step.truncated]) results.fill(0);
    return step;
  }

  /**
   * With a seed, the whole batch starts from that seed's first games. Without, `games` go on to their next. With a
   * list of seeds, each of `games` plays the games that a batch of one would, or goes on to its next for a null.
   */
  reset(options: ResetOptions = {}): Step {
    const { seed, games } = parseInput("options", resetSchema, options);
    const indices = this.checkGames(games);
    if (typeof seed === "string") {
      if (games != null)
        throw badInput("seed", "one seed starts the whole batch anew; with games, give a list");
      this.runSeed = checkSeed(seed);
      const words = seedWords(seed);
      for (const index of indices) this.kernel.seedBatchGame(index, false, ...words);
    } else if (seed != null) {
      if (seed.length !== indices.length)
        throw badInput("seed", `give one for each of ${indices.length} games, not ${seed.length}`);
      const seeds = seed.map((one) => (one === null ? null : seedWords(checkSeed(one))));
      for (const [place, words] of seeds.entries())
        if (words) this.kernel.seedBatchGame(itemAt(indices, place), true, ...words);
    }
    if (!indices.every((index) => this.kernel.beginBatchGame(index)))
      throw badInput("side", "the opponent ends every game before this side has a decision to make");
    return this.current();
  }

  /** Plays one action in each game; that of a game that has ended is ignored. One refusal stops them all. */
  step(actions: ArrayLike<number>): Step {
    if (actions?.length !== this.games) throw badInput("actions", `give one for each of ${this.games} games`);
    if (!(actions instanceof Int32Array)) {
      for (let index = 0; index < this.games; index++) {
        const action = actions[index];
        if (typeof action === "number" && action === (action | 0)) continue;
        throw badInput(`actions[${index}]`, `must be an action's number, not ${quote(action)}`);
      }
    }
    this.actions().set(actions);
    const refused = this.kernel.firstRefusedInBatch();
    if (refused >= 0) {
      const why = `Action ${actions[refused]} is masked out in game ${refused}, so no game was stepped`;
      throw illegalMove(this.table.ruleset.actionRule, why);
    }
    return this.stepEnding(this.kernel.stepBatch());
  }

  /** The decision at which each game that the last step truncated was cut off, in order: what to bootstrap from. */
  truncatedDecisions(): Decisions {
    const { batch } = this;
    const { buffer } = this.kernel.memory;
    const count = this.stepEnding(0).truncated.reduce((total, flag) => total + Math.sign(flag), 0);
    return {
      seats: new Int32Array(buffer, batch.truncatedSeats, count),
      observations: new Float32Array(buffer, batch.truncatedObservations, count * this.observationSize),
      masks: new Uint8Array(buffer, batch.truncatedMasks, count * this.actionCount),
    };
  }

  /** What a bot would play for each seat to act, or -1. It draws on that side's own stream, never on the dice. */
  botActions(bot: string): Int32Array {
    this.seatBots(parseUntimedBot("bot", bot, this.table));
    this.kernel.chooseBatchActions();
    this.seatBots(this.opponent);
    return this.actions().slice();
  }

  clone(games?: readonly number[] | null): Snapshot {
    return this.snapshots.pack(this.checkGames(games).map((index) => this.gameBytes(index)));
  }

  /**
   * Puts a snapshot's games in place of `games`, or its one game in place of each. With `resample`, a seed, each
   * gets dice of its own, and what its seat to act does not know is made up anew: a search then cannot cheat.
   */
  restore(snapshot: Snapshot, options: RestoreOptions = {}): Step {
    const { games, resample } = parseInput("options", restoreSchema, options);
    const indices = this.checkGames(games);
    const saved = this.snapshots.unpack(snapshot);
    if (saved.length !== 1 && saved.length !== indices.length)
      throw badInput("games", `the snapshot holds ${saved.length} games, not ${indices.length}`);
    if (resample != null) this.kernel.seedResampling(...seedWords(checkSeed(resample)));
    for (const [place, index] of indices.entries()) {
      this.gameBytes(index).set(itemAt(saved, place % saved.length));
      if (resample != null) this.kernel.resampleBatchGame(index);
      this.kernel.presentBatchGame(index);
    }
    return this.current();
  }

  /** One game's true position, for `table`. */
  position(game: number): Position {
    const { positionOffset } = this.batch;
    const bytes = this.gameBytes(checkInteger("game", game, 0, this.games - 1));
    return bytes.slice(positionOffset, positionOffset + this.machine.layout.positionBytes);
  }

  /** The moves behind one game's mask, each with its number and its typed form. */
  legalMoves(game: number): LegalMoveBase[] {
    const position = this.position(game);
    const seat = itemAt(this.stepEnding(0).seats, game);
    return seat < 0 ? [] : this.table.legalMoves(position, seat);
  }

  private checkGames(games: readonly number[] | null | undefined): readonly number[] {
    if (games == null) return Array.from({ length: this.games }, (_, index) => index);
    if (!Array.isArray(games) || games.length > this.games)
      throw badInput("games", `must be a list of at most ${this.games} indices`);
    return Array.from(games, (game, place) => checkInteger(`games[${place}]`, game, 0, this.games - 1));
  }

  private seatBots(bot: Bot | null): void {
    collectGarbage(this.kernel);
    if (bot) for (const side of this.table.sides.keys()) seatBot(this.kernel, side, bot);
  }

  private actions(): Int32Array {
    return new Int32Array(this.kernel.memory.buffer, this.batch.actions, this.games);
  }

  private gameBytes(index: number): Uint8Array {
    return this.machine.bytes(this.batch.games + index * this.batch.gameBytes, this.batch.gameBytes);
  }

  private stepEnding(ended: number): Step {
    const { batch, games, observationSize } = this;
    const { buffer } = this.kernel.memory;
    const finalObservations = new Float32Array(buffer, batch.finalObservations, ended * observationSize);
    return {
      seats: new Int32Array(buffer, batch.seats, games),
      observations: new Float32Array(buffer, batch.observations, games * observationSize),
      masks: new Uint8Array(buffer, batch.masks, games * this.actionCount),
      rewards: new Float32Array(buffer, batch.rewards, games),
      terminated: new Uint8Array(buffer, batch.terminated, games),
      truncated: new Uint8Array(buffer, batch.truncated, games),
      finalObservations,
      bytes: new Uint8Array(
        buffer,
        batch.seats,
        batch.finalObservations - batch.seats + finalObservations.byteLength,
      ),
    };
  }
}
