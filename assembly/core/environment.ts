import { NO_ACTION } from "./action-set";
import { AutoReset, BatchGame, BatchLayout, BatchMemory, BatchOptions, NO_SEAT } from "./batch-memory";
import { BatchScenarios } from "./batch-scenarios";
import { Blocks } from "./blocks";
import { Bots } from "./bots";
import { Dice } from "./dice";
import { Flat } from "./flat";
import { Lanes } from "./lanes";
import { NetworkSearch, NetworkSearchOptions, SearchLayout } from "./network-search";
import { Observer } from "./observer";
import { Playouts } from "./playouts";
import { Questions } from "./questions";
import { Random } from "./random";
import { DRAW, Rules, SIDES, UNDECIDED } from "./rules";

/** A game that a bot ends before the caller's first decision is passed over, up to so many in a row. */
const MAX_PASSED_OVER = 1000;
/** Game n draws its scenario from this stream plus n, which is beyond those of any game's dice and bots. */
const SCENARIO_STREAMS = (<u64>1) << 63;

/** A batch with its ruleset's types erased. Each method is described where index.ts exports it. */
export abstract class Environment {
  readonly questions: Questions = new Questions();

  abstract layout(): BatchLayout;
  abstract seed(index: i32, isAlone: bool, a: u64, b: u64, c: u64, d: u64): void;
  abstract begin(index: i32): void;
  abstract firstRefused(): i32;
  abstract step(): i32;
  abstract conclude(): i32;
  abstract ask(isForOpponent: bool): i32;
  abstract playAnswers(): void;
  abstract chooseActions(): void;
  abstract resample(index: i32, source: Random): void;
  abstract present(): i32;
  abstract key(index: i32, seat: i32): u64;
  abstract beginSearch(options: NetworkSearchOptions, source: Random): SearchLayout;
  abstract gatherLeaves(): i32;
  abstract absorbAnswers(): i32;
}

/**
 * Games stepped side by side. Each is a game of the run with its place's seed, with the same dice and bots, and the
 * lowest seat acts first as it does there.
 */
@final
export class EnvironmentFor<State, R extends Rules<State>> extends Environment {
  private readonly options: BatchOptions = Blocks.allocate<BatchOptions>(<i32>offsetof<BatchOptions>());
  private readonly memory: BatchMemory;
  private readonly scenarios: BatchScenarios;
  private readonly observer: Observer<State, R>;
  private search: NetworkSearch<State, R> | null = null;
  /** The scenario whose opening the playouts hold. */
  private opened: i32 = -1;
  /** How many games this call has reported as ended, and as truncated. */
  private ended: i32 = 0;
  private truncated: i32 = 0;

  constructor(
    private readonly rules: R,
    private readonly bots: Bots<State, R>,
    private readonly playouts: Playouts<State, R>,
    private readonly dice: Dice,
    options: BatchOptions,
  ) {
    super();
    this.memory = new BatchMemory(options);
    this.observer = new Observer<State, R>(rules, options.positionBytes);
    this.scenarios = new BatchScenarios(
      options.scenarioCount,
      options.chunkCount,
      rules.setupAddress(),
      options.setupBytes,
    );
    this.memory.layout.chunks = this.scenarios.chunks;
    this.memory.layout.chunkLists = this.scenarios.lists;
    Flat.copy(this.options, options);
  }

  layout(): BatchLayout {
    return this.memory.layout;
  }

  seed(index: i32, isAlone: bool, a: u64, b: u64, c: u64, d: u64): void {
    const run = this.memory.run(index);
    run.first = isAlone ? 0 : index;
    run.stride = isAlone ? 1 : this.memory.count;
    this.playouts.seed.seed(a, b, c, d);
    Lanes.saveRandom(this.playouts.seed, run.seed);
    this.memory.game(index).begun = 0;
  }

  begin(index: i32): void {
    const game = this.memory.game(index);
    game.steps = game.tries = 0;
    game.seat = game.lastSeat = NO_SEAT;
    this.findFirstDecision(index, game);
  }

  firstRefused(): i32 {
    const memory = this.memory;
    for (let index = 0; index < memory.count; index++) {
      const action = memory.action(index);
      const isLegal = <u32>action < <u32>memory.actionCount && memory.legalSet(index).has(action);
      if (!isLegal && memory.isChosen(index) && memory.game(index).seat !== NO_SEAT) return index;
    }
    return -1;
  }

  step(): i32 {
    const memory = this.memory;
    this.ended = this.truncated = 0;
    memory.clearResults();
    for (let index = 0; index < memory.count; index++) {
      if (!memory.isChosen(index)) continue;
      const game = memory.game(index);
      if (game.seat === NO_SEAT) {
        memory.passOver(index);
        if (this.options.autoReset !== AutoReset.DISABLED) this.begin(index);
        continue;
      }
      this.scenarios.use(game.scenario);
      game.lastSeat = game.seat;
      game.steps++;
      if (this.options.hasScores) this.addScores(index, game, -1);
      Lanes.loadRandom(this.dice.generator, game.dice);
      this.playOn(game, memory.action(index));
      if (!this.options.isOpponentInHost) this.concludeGame(index, game);
    }
    return this.ended;
  }

  conclude(): i32 {
    for (let index = 0; index < this.memory.count; index++)
      if (this.memory.isChosen(index)) this.concludeGame(index, this.enter(index));
    return this.ended;
  }

  ask(isForOpponent: bool): i32 {
    const questions = this.questions;
    questions.count = 0;
    for (let index = 0; index < this.memory.count; index++) {
      const game = this.memory.game(index);
      const seat = game.seat;
      if (seat === NO_SEAT || game.awaitsHost !== isForOpponent) continue;
      this.scenarios.use(game.scenario);
      const known = this.observer.look(changetype<State>(game.position), seat);
      const legal = this.memory.legalSet(index);
      legal.clear();
      this.rules.legalActions(known, seat, legal);
      this.observer.encode(known, seat, questions.asEntities, questions.add(index, seat, legal));
      const side = this.rules.sideOf(seat);
      Lanes.loadRandom(this.bots.randomOf(side), game.botRandom(side));
      questions.setDraw(questions.count - 1, <u32>(this.bots.randomOf(side).next() >> 32));
      Lanes.saveRandom(this.bots.randomOf(side), game.botRandom(side));
    }
    return questions.count;
  }

  playAnswers(): void {
    for (let row = 0; row < this.questions.count; row++) {
      const index = this.questions.game(row);
      const game = this.enter(index);
      Lanes.loadRandom(this.dice.generator, game.dice);
      this.playOn(game, this.questions.action(row));
      if (game.steps === 0) this.findFirstDecision(index, game);
    }
  }

  chooseActions(): void {
    for (let index = 0; index < this.memory.count; index++) {
      const game = this.enter(index);
      this.memory.setAction(index, game.seat === NO_SEAT ? NO_ACTION : this.askBot(game, game.seat));
    }
  }

  resample(index: i32, source: Random): void {
    const game = this.enter(index);
    const state = changetype<State>(game.position);
    const random = this.dice.generator;
    const first = <u64>index * (SIDES + 2);
    for (let side = 0; side < SIDES; side++) {
      random.branch(source, first + side);
      Lanes.saveRandom(random, game.botRandom(side));
    }
    random.branch(source, first + SIDES);
    Lanes.saveRandom(random, game.dice);
    if (game.seat === NO_SEAT) return;
    random.branch(source, first + SIDES + 1);
    const known = this.observer.look(state, game.seat);
    this.rules.imagine(known, game.seat, random);
    Blocks.copy(state, known, this.rules.stateBytes());
  }

  present(): i32 {
    this.ended = this.truncated = 0;
    this.memory.clearResults();
    for (let index = 0; index < this.memory.count; index++) {
      if (!this.memory.isChosen(index)) continue;
      const game = this.enter(index);
      if (game.seat === NO_SEAT && game.lastSeat !== NO_SEAT) {
        const seats = this.rules.seatsToAct(changetype<State>(game.position));
        game.seat = seats === 0 ? NO_SEAT : ctz(seats);
        this.show(index, game);
        this.end(index, game);
      }
      this.show(index, game);
    }
    return this.ended;
  }

  key(index: i32, seat: i32): u64 {
    const game = this.enter(index);
    const known = this.observer.look(changetype<State>(game.position), seat);
    return Random.mix(this.observer.keyOf(known, seat) + game.scenario);
  }

  beginSearch(options: NetworkSearchOptions, source: Random): SearchLayout {
    if (this.search === null)
      this.search = new NetworkSearch<State, R>(
        this.rules,
        this.memory,
        this.scenarios,
        this.observer,
        this.questions,
      );
    const search = this.search as NetworkSearch<State, R>;
    search.begin(options, source);
    return search.layout;
  }

  gatherLeaves(): i32 {
    return (this.search as NetworkSearch<State, R>).gather();
  }

  absorbAnswers(): i32 {
    return (this.search as NetworkSearch<State, R>).absorb();
  }

  /** A game, with its scenario set up. */
  @inline private enter(index: i32): BatchGame {
    const game = this.memory.game(index);
    this.scenarios.use(game.scenario);
    return game;
  }

  /** Begins game after game at this place, until one has a decision for the host to make. */
  private findFirstDecision(index: i32, game: BatchGame): void {
    const run = this.memory.run(index);
    for (; game.seat === NO_SEAT && game.tries < MAX_PASSED_OVER; game.tries++) {
      const isSwapped = this.options.alternatesSides && ((game.begun + index) & 1) !== 0;
      const number = game.begun++ * run.stride + run.first;
      game.botSides = isSwapped ? this.options.botSides ^ 3 : this.options.botSides;
      Lanes.loadRandom(this.playouts.seed, run.seed);
      this.drawScenario(game, number);
      this.playouts.begin(changetype<State>(game.position), number);
      for (let side = 0; side < SIDES; side++)
        Lanes.saveRandom(this.bots.randomOf(side), game.botRandom(side));
      this.playOn(game, NO_ACTION);
    }
    if (!game.awaitsHost) this.show(index, game);
  }

  private drawScenario(game: BatchGame, number: u32): void {
    if (this.scenarios.count > 1) {
      // A longer position would leave its end behind, in every snapshot.
      memory.fill(game.position, 0, this.options.positionBytes);
      this.dice.generator.branch(this.playouts.seed, SCENARIO_STREAMS + number);
      game.scenario = this.dice.generator.below(this.scenarios.count);
    }
    this.scenarios.use(game.scenario);
    if (this.opened === game.scenario) return;
    Blocks.clear(this.playouts.opening, this.rules.stateBytes());
    this.rules.start(this.playouts.opening);
    this.opened = game.scenario;
  }

  /** Plays an action, if any, then the kernel's bot's up to the host's next, with the dice as they stand. */
  private playOn(game: BatchGame, first: i32): void {
    const rules = this.rules;
    const state = changetype<State>(game.position);
    let seat = game.seat;
    let action = first;
    let isBots = false;
    do {
      if (action !== NO_ACTION) rules.apply(state, seat, action, this.dice);
      const seats = rules.seatsToAct(state);
      seat = seats === 0 ? NO_SEAT : ctz(seats);
      isBots = seats !== 0 && ((game.botSides >> rules.sideOf(seat)) & 1) !== 0;
      action = isBots && !this.options.isOpponentInHost ? this.askBot(game, seat) : NO_ACTION;
    } while (action !== NO_ACTION);
    game.seat = seat;
    game.awaitsHost = isBots;
    Lanes.saveRandom(this.dice.generator, game.dice);
  }

  private askBot(game: BatchGame, seat: i32): i32 {
    const side = this.rules.sideOf(seat);
    Lanes.loadRandom(this.bots.randomOf(side), game.botRandom(side));
    const action = this.bots.choose(changetype<State>(game.position), seat);
    Lanes.saveRandom(this.bots.randomOf(side), game.botRandom(side));
    return action;
  }

  /** Reports a step, once the opponent has replied to it. */
  private concludeGame(index: i32, game: BatchGame): void {
    if (this.options.hasScores) this.addScores(index, game, 1);
    if (game.seat !== NO_SEAT) {
      this.show(index, game);
      if (game.steps < this.options.maxSteps) return;
    }
    this.end(index, game);
    if (this.options.autoReset === AutoReset.SAME_STEP) this.begin(index);
    else this.show(index, game);
  }

  /** Taken away before a step and added after it, these leave what the step changed. */
  private addScores(index: i32, game: BatchGame, sign: i32): void {
    const rules = this.rules;
    const state = changetype<State>(game.position);
    for (let side = 0; side < SIDES; side++) {
      let points = 0;
      if (isDefined(rules.points)) points = rules.points(state, side);
      else points = rules.losses(state, 1 - side);
      const column = side ^ rules.sideOf(game.lastSeat);
      this.memory.addScores(index, column, sign * rules.losses(state, side), sign * points);
    }
  }

  /** The reward and the last observation are for the caller's last seat. A game that still shows a decision is truncated. */
  private end(index: i32, game: BatchGame): void {
    const state = changetype<State>(game.position);
    const seat = game.lastSeat;
    const winner = this.rules.winner(state);
    const reward: f32 =
      winner === UNDECIDED || winner === DRAW ? 0 : winner === this.rules.sideOf(seat) ? 1 : -1;
    if (game.seat !== NO_SEAT) this.memory.keepTruncated(index, this.truncated++);
    this.memory.setResult(index, reward, game.seat === NO_SEAT, game.seat !== NO_SEAT);
    const row = this.memory.finalObservation(this.ended++);
    this.observer.encode(this.observer.look(state, seat), seat, this.options.asEntities, row);
    game.seat = NO_SEAT;
  }

  private show(index: i32, game: BatchGame): void {
    const memory = this.memory;
    const observer = this.observer;
    const state = changetype<State>(game.position);
    const asEntities = this.options.asEntities;
    const seat = game.seat;
    const legal = memory.legalSet(index);
    legal.clear();
    if (seat === NO_SEAT) {
      memory.clearObservation(index);
    } else {
      const known = observer.look(state, seat);
      this.rules.legalActions(known, seat, legal);
      observer.encode(known, seat, asEntities, memory.observation(index));
      if (this.options.hasTrueStates) observer.encode(state, seat, asEntities, memory.trueState(index));
    }
    memory.setChoice(index, game);
  }
}
