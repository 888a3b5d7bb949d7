import { ActionSet } from "./action-set";
import { BatchOptions } from "./batch-memory";
import { Blocks } from "./blocks";
import { BotOptions } from "./bot-options";
import { Bots } from "./bots";
import { Dice } from "./dice";
import { Environment, EnvironmentFor } from "./environment";
import { Flat } from "./flat";
import { outcomeAt } from "./outcomes";
import { Playouts } from "./playouts";
import { Random } from "./random";
import { Rules } from "./rules";
import { Search } from "./search";
import { RankedAction, Searcher } from "./searcher";

/** The sizes and addresses that the host needs for one scenario. */
export class Layout {
  setupAddress: usize = 0;
  setupBytes: i32 = 0;
  positionAddress: usize = 0;
  knownAddress: usize = 0;
  positionBytes: i32 = 0;
  actionCount: i32 = 0;
  maxDecisions: i32 = 0;
  observationSize: i32 = 0;
  /** Both are 0 in a ruleset without entities. */
  entitySize: i32 = 0;
  entityActionCount: i32 = 0;
}

export const dice = new Dice();

/**
 * A ruleset with its types erased, so that one set of exports serves them all. These are the only virtual
 * calls; each is described where index.ts exports it.
 */
export abstract class Kernel {
  static installed: Kernel | null = null;

  abstract layout(): Layout;
  abstract start(): void;
  abstract seatsToAct(): u32;
  abstract winner(): i32;
  abstract ending(): i32;
  abstract round(): i32;
  abstract losses(side: i32): i32;
  abstract pointInPlay(seat: i32): u64;
  abstract applyAction(seat: i32, action: i32): void;
  abstract look(viewer: i32): void;
  abstract knownSeatsToAct(): u32;
  abstract legalActions(seat: i32, actions: ActionSet): void;
  abstract observe(seat: i32, observation: usize): void;
  abstract observeEntities(seat: i32, observation: usize): void;
  abstract imagine(seat: i32, random: Random): void;
  abstract setBot(side: i32, options: BotOptions): void;
  abstract beginRun(a: u64, b: u64, c: u64, d: u64): void;
  abstract beginGame(game: u32): void;
  abstract playGames(first: u32, count: i32): void;
  abstract randomOf(side: i32): Random;
  abstract botAction(seat: i32): i32;
  abstract beginSearch(seat: i32): void;
  abstract continueSearch(iterations: i32): i32;
  abstract triedActions(): RankedAction[];
  abstract openBatch(options: BatchOptions): Environment;
}

function searcherFor<State, R extends Rules<State>>(rules: R, known: State, world: State): Searcher<State> {
  if (isDefined(rules.searcher)) return rules.searcher(known, world);
  return new Search<State, R>(rules, known, world);
}

/** A ruleset's entry file makes one of these, which installs itself behind the shared exports. */
@final
export class KernelFor<State, R extends Rules<State>> extends Kernel {
  /** The true position. */
  readonly position: State;
  /** What the viewer last given to `look` knows of it. */
  readonly known: State;
  private readonly bots: Bots<State, R>;
  private readonly playouts: Playouts<State, R>;

  /** `capacity` is the most that `stateBytes` can be. */
  constructor(
    private readonly rules: R,
    capacity: i32,
  ) {
    super();
    const search = searcherFor<State, R>(
      rules,
      Blocks.reserve<State>(capacity),
      Blocks.reserve<State>(capacity),
    );
    const bots = new Bots<State, R>(rules, Blocks.reserve<State>(capacity), search);
    this.position = Blocks.reserve<State>(capacity);
    this.known = Blocks.reserve<State>(capacity);
    this.bots = bots;
    this.playouts = new Playouts<State, R>(rules, bots, dice, Blocks.reserve<State>(capacity));
    Kernel.installed = this;
  }

  layout(): Layout {
    return {
      setupAddress: this.rules.setupAddress(),
      setupBytes: this.rules.setupBytes(),
      positionAddress: changetype<usize>(this.position),
      knownAddress: changetype<usize>(this.known),
      positionBytes: this.rules.stateBytes(),
      actionCount: this.rules.actionCount(),
      maxDecisions: this.rules.maxDecisions(),
      observationSize: this.rules.observationSize(),
      entitySize: isDefined(this.rules.observeEntities) ? this.rules.entitySize() : 0,
      entityActionCount: isDefined(this.rules.observeEntities) ? this.rules.entityActionCount() : 0,
    };
  }

  start(): void {
    Blocks.clear(this.position, this.rules.stateBytes());
    this.rules.start(this.position);
  }

  seatsToAct(): u32 {
    return this.rules.seatsToAct(this.position);
  }

  winner(): i32 {
    return this.rules.winner(this.position);
  }

  ending(): i32 {
    return this.rules.ending(this.position);
  }

  round(): i32 {
    return this.rules.round(this.position);
  }

  losses(side: i32): i32 {
    return this.rules.losses(this.position, side);
  }

  pointInPlay(seat: i32): u64 {
    return this.rules.pointInPlay(this.position, seat);
  }

  applyAction(seat: i32, action: i32): void {
    this.rules.apply(this.position, seat, action, dice);
  }

  look(viewer: i32): void {
    Blocks.clear(this.known, this.rules.stateBytes());
    this.rules.reveal(this.position, viewer, this.known);
  }

  knownSeatsToAct(): u32 {
    return this.rules.seatsToAct(this.known);
  }

  legalActions(seat: i32, actions: ActionSet): void {
    actions.clear();
    this.rules.legalActions(this.known, seat, actions);
  }

  observe(seat: i32, observation: usize): void {
    this.rules.observe(this.known, seat, observation);
  }

  observeEntities(seat: i32, observation: usize): void {
    if (isDefined(this.rules.observeEntities)) this.rules.observeEntities(this.known, seat, observation);
  }

  imagine(seat: i32, random: Random): void {
    Blocks.copy(this.position, this.known, this.rules.stateBytes());
    this.rules.imagine(this.position, seat, random);
  }

  setBot(side: i32, options: BotOptions): void {
    Flat.copy(this.bots.optionsOf(side), options);
  }

  beginRun(a: u64, b: u64, c: u64, d: u64): void {
    this.playouts.seed.seed(a, b, c, d);
    Blocks.copy(this.playouts.opening, this.position, this.rules.stateBytes());
  }

  beginGame(game: u32): void {
    this.playouts.begin(this.position, game);
  }

  playGames(first: u32, count: i32): void {
    for (let index = 0; index < count; index++)
      this.playouts.play(this.position, first + index, outcomeAt(index));
  }

  randomOf(side: i32): Random {
    return this.bots.randomOf(side);
  }

  botAction(seat: i32): i32 {
    return this.bots.choose(this.position, seat);
  }

  beginSearch(seat: i32): void {
    this.bots.beginSearch(this.position, seat);
  }

  continueSearch(iterations: i32): i32 {
    this.bots.search.run(iterations);
    return this.bots.search.bestAction();
  }

  triedActions(): RankedAction[] {
    return this.bots.search.triedActions();
  }

  openBatch(options: BatchOptions): Environment {
    return new EnvironmentFor<State, R>(this.rules, this.bots, this.playouts, dice, options);
  }
}
