import {
  collectGarbage,
  instantiateKernel,
  itemAt,
  type Kernel,
  type KernelBuild,
} from "../../engine/kernel.js";
import type { Position } from "../../engine/machine.js";
import { checkSeed, randomSeed, seedWords } from "../../engine/seeds.js";
import { badInput, checkInteger, illegalMove, parseInput, quote } from "../../errors.js";
import type { Encoding } from "../../sdk/observations.js";
import type { LegalMoveBase, ObservationField } from "../../sdk/ruleset.js";
import type { Table } from "../../sdk/table.js";
import { type Bot, seatBot } from "../bots/bots.js";
import { parseNetworkBot } from "../bots/network-bot.js";
import { Crew } from "./crew.js";
import { type BatchLayout, type Decisions, frameOf, type Step } from "./frame.js";
import { NetworkBots, openNetwork, type SeatedNetwork } from "./network-bots.js";
import {
  batchOptions,
  checkEnvironmentOptions,
  type EnvironmentOptions,
  parseUntimedBot,
  type ResetOptions,
  type RestoreOptions,
  resetSchema,
  restoreSchema,
  type StepOptions,
  stepSchema,
  threadsOf,
} from "./options.js";
import type { Leaves } from "./questions.js";
import { chunkSetups, openScenarios, type ScenarioList, sharedSpec } from "./scenario-list.js";
import {
  type LeafEvaluation,
  type Search,
  type SearchOptions,
  type SearchResult,
  searchGames,
  searchSchema,
} from "./search.js";
import { type BatchPlan, openBatch } from "./share.js";
import { type Snapshot, Snapshots } from "./snapshots.js";

/** Games of one ruleset, stepped together in a kernel of their own, or in one for each thread. */
export class Environment {
  readonly games: number;
  /** Each scenario's id, or for a text its name. A set stands here as its members. */
  readonly scenarios: readonly string[];
  /** One for each scenario. They read what `position` gives: views, pictures, results. */
  readonly tables: readonly Table[];
  /** The first of `tables`. */
  readonly table: Table;
  readonly encoding: Encoding;
  readonly actionCount: number;
  readonly observationSize: number;
  readonly observationLayout: readonly ObservationField[];
  /** The least and the most that each value of an observation can be in these scenarios. */
  readonly observationLow: Float32Array;
  readonly observationHigh: Float32Array;
  readonly observationVersion: number;
  private readonly batch: BatchLayout;
  private readonly opponent: Bot | null;
  private readonly networks: NetworkBots;
  private readonly snapshots: Snapshots;
  private readonly plan: BatchPlan;
  private crew: Crew | null = null;
  private runSeed: string;
  /** Counts the calls that a search under way does not survive. */
  private changes = 0;
  /** What an opposing network or a thread threw, which left a step half played. */
  private failure: unknown = null;

  private constructor(
    list: ScenarioList,
    private readonly ownKernel: Kernel,
    options: EnvironmentOptions,
    private readonly opposingNetwork: SeatedNetwork | null,
  ) {
    this.scenarios = list.names;
    this.tables = list.tables;
    this.table = itemAt(list.tables, 0);
    this.encoding = options.encoding ?? (options.scenarios == null ? "flat" : "entities");
    const spec = sharedSpec(list, this.encoding);
    const settings = batchOptions(list.tables, spec, options);
    this.games = settings.count;
    this.actionCount = spec.actionCount;
    this.observationSize = spec.size;
    this.observationLayout = spec.layout;
    this.observationLow = spec.low;
    this.observationHigh = spec.high;
    this.observationVersion = spec.version;
    this.opponent =
      options.opponent == null || opposingNetwork
        ? null
        : parseUntimedBot("opponent", options.opponent, this.table);
    this.runSeed = options.seed ?? randomSeed();
    const { chunks, lists, ...sizes } = chunkSetups(list.tables, ownKernel.CHUNK_BYTES.value);
    const asEntities = this.encoding === "entities";
    const isOpponentInHost = opposingNetwork !== null;
    this.plan = { options: { ...settings, ...sizes, asEntities, isOpponentInHost }, chunks, lists };
    this.batch = openBatch(ownKernel, this.plan);
    this.networks = new NetworkBots(ownKernel, this.batch, this.games, this.actionCount);
    const { id, rulesVersion } = this.table.ruleset;
    const origin = `${id} ${rulesVersion} ${options.opponent == null}`;
    this.snapshots = new Snapshots([origin, chunks, lists], this.batch.gameBytes);
    this.seatBots(this.opponent);
    this.reset({ seed: this.runSeed });
  }

  static async open(options: EnvironmentOptions, build: KernelBuild = "fast"): Promise<Environment> {
    const checked = checkEnvironmentOptions(options);
    const list = await openScenarios(checked, build);
    const name = itemAt(list.tables, 0).ruleset.kernel;
    const kernel = await instantiateKernel(name, build);
    const named = parseNetworkBot(checked.opponent ?? "", "opponent");
    const threads = threadsOf(checked);
    if (named && threads > 1) throw badInput("threads", "against a network, a batch steps on one thread");
    const network = named && { ...named, network: await openNetwork(named.source, list.tables) };
    const environment = new Environment(list, kernel, checked, network);
    const { batch, plan, opponent } = environment;
    if (threads > 1)
      environment.crew = await Crew.open(kernel, batch, threads, { ...plan, kernel: name, build, opponent });
    return environment;
  }

  /** Ends the threads, which otherwise last until the environment is collected. It can carry on without them. */
  close(): void {
    this.crew?.gather();
    this.crew?.stop();
    this.crew = null;
  }

  /** The last seed that the whole batch was given. */
  get seed(): string {
    return this.runSeed;
  }

  /** The length of each game in a snapshot. */
  get snapshotBytes(): number {
    return this.snapshots.bytesEach;
  }

  /** The games as they stand, with no reward and no ending to report. */
  current(): Step {
    const step = this.stepEnding(0);
    for (const results of [step.rewards, step.terminated, step.truncated, step.losses, step.points])
      results.fill(0);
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
    const hasBegun = (index: number): boolean => this.field(index, this.batch.seatOffset) >= 0;
    this.change();
    // One place that finds no decision has tried a thousand games, so the others need not.
    for (const index of indices) {
      this.kernel.beginBatchGame(index);
      if (!hasBegun(index)) break;
    }
    this.letNetworkReply();
    if (!indices.every(hasBegun))
      throw badInput("side", "the opponent ends every game before this side has a decision to make");
    return this.current();
  }

  /**
   * Plays one action in each game, or in each of `games`; that of a game that has ended is ignored. One refusal stops
   * them all.
   */
  step(actions: ArrayLike<number>, options?: StepOptions): Step {
    const games = options === undefined ? null : parseInput("options", stepSchema, options).games;
    const indices = games == null ? null : this.checkDistinct(games);
    const count = indices?.length ?? this.games;
    if (actions?.length !== count) throw badInput("actions", `give one for each of ${count} games`);
    if (!(actions instanceof Int32Array)) {
      for (let index = 0; index < count; index++) {
        const action = actions[index];
        if (typeof action === "number" && action === (action | 0)) continue;
        throw badInput(`actions[${index}]`, `must be an action's number, not ${quote(action)}`);
      }
    }
    this.checkWorking();
    const given = this.actions();
    if (indices) for (const [place, index] of indices.entries()) given[index] = itemAt(actions, place);
    else given.set(actions);
    this.choose(indices);
    const step = this.crew ? this.stepTogether(this.crew) : this.stepAlone();
    if (typeof step === "number") {
      const why = `Action ${this.actions()[step]} is masked out in game ${step}, so no game was stepped`;
      throw illegalMove(this.table.ruleset.actionRule, why);
    }
    return step;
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

  /** Reads the file of `onnx:FILE` for `botActions`, or reads it again if it has changed. Other bots need nothing. */
  async loadBot(bot: string): Promise<void> {
    const named = parseNetworkBot(bot, "bot");
    if (named) await this.networks.hold(named.source, this.tables);
  }

  /** What a bot would play for each seat to act, or -1. It draws on that side's own stream, never on the dice. */
  botActions(bot: string): Int32Array {
    const named = parseNetworkBot(bot, "bot");
    if (named) {
      this.change();
      this.crew?.gather();
      return this.networks.advise(named);
    }
    this.seatBots(parseUntimedBot("bot", bot, this.table));
    this.kernel.chooseBatchActions();
    this.seatBots(this.opponent);
    return this.actions().slice();
  }

  /** A tree search from what each game's seat to act knows, whose leaves `network` judges. It moves no game. */
  async search(
    network: (leaves: Leaves) => LeafEvaluation | Promise<LeafEvaluation>,
    options: SearchOptions = {},
  ): Promise<SearchResult> {
    if (typeof network !== "function") throw badInput("network", "must be a function of the leaves");
    const search = this.searchSteps(options);
    for (let step = search.next(); ; step = search.next(await network(step.value)))
      if (step.done) return step.value;
  }

  /** `search` as a generator, for a caller that cannot be called back. */
  *searchSteps(options: SearchOptions = {}): Search {
    const checked = parseInput("options", searchSchema, options);
    const indices = checked.games == null ? null : this.checkDistinct(checked.games);
    const { kernel, games, actionCount, encoding, observationSize: size } = this;
    const changes = this.change();
    this.choose(indices);
    const searched = { kernel, games, actionCount, chosen: indices?.length ?? games };
    return yield* searchGames(searched, { encoding, size, actionCount }, checked, () => {
      if (this.changes !== changes)
        throw badInput("network", "the environment was changed, or ran another network, during a search");
    });
  }

  /** For each game, a hash of all that `seat` knows. Without a seat it is the one to act, and an ended game has 0. */
  informationKeys(seat?: number | null): BigUint64Array {
    return BigUint64Array.from(this.checkGames(null), (game) => {
      const viewer =
        seat == null
          ? this.field(game, this.batch.seatOffset)
          : checkInteger("seat", seat, 0, this.tableOf(game).seats.length - 1);
      return viewer < 0 ? 0n : this.kernel.batchKey(game, viewer);
    });
  }

  clone(games?: readonly number[] | null): Snapshot {
    this.checkWorking();
    return this.snapshots.pack(this.checkGames(games).map((index) => this.gameBytes(index)));
  }

  /** A snapshot for each of a snapshot's games, as windows on it. */
  split(snapshot: Snapshot): Snapshot[] {
    return this.snapshots.split(snapshot);
  }

  /**
   * Puts the games of a snapshot, or of a list of them, in place of `games`, or one game in place of each. One that
   * had ended reports its result again. With `resample`, a seed, each gets dice of its own, and what its seat to act
   * does not know is made up anew: a search then cannot cheat.
   */
  restore(snapshot: Snapshot | readonly Snapshot[], options: RestoreOptions = {}): Step {
    const { games, resample } = parseInput("options", restoreSchema, options);
    const indices = this.checkGames(games);
    const saved = this.snapshots.unpack(snapshot);
    if (saved.length !== 1 && saved.length !== indices.length)
      throw badInput("games", `the snapshot holds ${saved.length} games, not ${indices.length}`);
    if (resample != null) this.kernel.seedResampling(...seedWords(checkSeed(resample)));
    this.change();
    for (const [place, index] of indices.entries()) {
      this.gameBytes(index).set(itemAt(saved, place % saved.length));
      if (resample != null) this.kernel.resampleBatchGame(index);
    }
    this.choose(indices);
    return this.stepEnding(this.kernel.presentBatch());
  }

  /** The table of the scenario that one game has drawn. */
  tableOf(game: number): Table {
    return itemAt(this.tables, this.field(this.checkGame(game), this.batch.scenarioOffset));
  }

  /** One game's true position, for its table. */
  position(game: number): Position {
    const { positionOffset } = this.batch;
    const { positionBytes } = this.tableOf(game).machine.layout;
    return this.gameBytes(game).slice(positionOffset, positionOffset + positionBytes);
  }

  /** The moves behind one game's mask, each with its number and its typed form. */
  legalMoves(game: number): LegalMoveBase[] {
    const position = this.position(game);
    const seat = this.field(game, this.batch.seatOffset);
    return seat < 0 ? [] : this.tableOf(game).legalMoves(position, seat);
  }

  /** With every game in it. */
  private get kernel(): Kernel {
    this.crew?.gather();
    return this.ownKernel;
  }

  /** Gives the step, or else the first game whose action was refused. */
  private stepAlone(): Step | number {
    const refused = this.kernel.firstRefusedInBatch();
    if (refused >= 0) return refused;
    this.change();
    const ended = this.kernel.stepBatch();
    if (!this.opposingNetwork) return this.stepEnding(ended);
    this.letNetworkReply();
    const concluded = this.kernel.concludeBatch();
    // The games that have just begun may open with its decisions.
    this.letNetworkReply();
    return this.stepEnding(concluded);
  }

  private stepTogether(crew: Crew): Step | number {
    try {
      const ended = crew.step();
      if (ended === null) return crew.firstRefused();
      this.change();
      return frameOf(this.ownKernel, this.batch, ended * this.observationSize);
    } catch (error) {
      // Its games are lost with a thread that has failed, and nothing may wait for it again.
      crew.stop();
      this.crew = null;
      this.failure = error;
      throw error;
    }
  }

  private checkWorking(): void {
    if (this.failure) throw this.failure;
  }

  private change(): number {
    this.checkWorking();
    return ++this.changes;
  }

  private letNetworkReply(): void {
    try {
      if (this.opposingNetwork) this.networks.reply(this.opposingNetwork);
    } catch (error) {
      this.failure = error;
      throw error;
    }
  }

  private checkGame(game: unknown, field = "game"): number {
    return checkInteger(field, game, 0, this.games - 1);
  }

  private checkGames(games: readonly number[] | null | undefined): readonly number[] {
    if (games == null) return Array.from({ length: this.games }, (_, index) => index);
    if (!Array.isArray(games) || games.length > this.games)
      throw badInput("games", `must be a list of at most ${this.games} indices`);
    return Array.from(games, (game, place) => this.checkGame(game, `games[${place}]`));
  }

  private checkDistinct(games: readonly number[]): readonly number[] {
    const indices = this.checkGames(games);
    if (new Set(indices).size < indices.length) throw badInput("games", "must not list a game twice");
    return indices;
  }

  /** Tells the kernel which games its next call is for: these, or all. */
  private choose(indices: readonly number[] | null): void {
    const chosen = new Uint8Array(this.ownKernel.memory.buffer, this.batch.chosen, this.games).fill(
      indices ? 0 : 1,
    );
    for (const index of indices ?? []) chosen[index] = 1;
  }

  private seatBots(bot: Bot | null): void {
    collectGarbage(this.kernel);
    if (bot) for (const side of this.table.sides.keys()) seatBot(this.kernel, side, bot);
  }

  private actions(): Int32Array {
    return new Int32Array(this.ownKernel.memory.buffer, this.batch.actions, this.games);
  }

  private gameBytes(index: number): Uint8Array {
    const { games, gameBytes } = this.batch;
    return new Uint8Array(this.kernel.memory.buffer, games + index * gameBytes, gameBytes);
  }

  /** From the game itself, since the caller can write over a step's arrays. */
  private field(index: number, offset: number): number {
    const address = this.batch.games + index * this.batch.gameBytes + offset;
    return new DataView(this.kernel.memory.buffer).getInt32(address, true);
  }

  private stepEnding(ended: number): Step {
    return frameOf(this.kernel, this.batch, ended * this.observationSize);
  }
}
