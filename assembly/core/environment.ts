import { NO_ACTION } from "./action-set";
import { BatchGame, BatchLayout, BatchMemory, NO_SEAT } from "./batch-memory";
import { Blocks } from "./blocks";
import { Bots } from "./bots";
import { Dice } from "./dice";
import { Lanes } from "./lanes";
import { Playouts } from "./playouts";
import { Random } from "./random";
import { DRAW, Rules, SIDES, UNDECIDED } from "./rules";

/** A game that a bot ends before the caller's first decision is passed over, up to so many in a row. */
const MAX_PASSED_OVER = 1000;

export enum AutoReset {
  SAME_STEP,
  NEXT_STEP,
  DISABLED,
}

@unmanaged
export class BatchOptions {
  count: i32;
  /** A bit for each side that a bot plays: none, or one. */
  botSides: i32;
  alternatesSides: bool;
  maxSteps: i32;
  autoReset: AutoReset;
}

/** A batch with its ruleset's types erased. Each method is described where index.ts exports it. */
export abstract class Environment {
  abstract layout(): BatchLayout;
  abstract seed(index: i32, isAlone: bool, a: u64, b: u64, c: u64, d: u64): void;
  abstract begin(index: i32): bool;
  abstract firstRefused(): i32;
  abstract step(): i32;
  abstract chooseActions(): void;
  abstract resample(index: i32, source: Random): void;
  abstract present(index: i32): void;
}

/**
 * Games stepped side by side. Each is a game of the run with its place's seed, with the same dice and bots, and the
 * lowest seat acts first as it does there.
 */
@final
export class EnvironmentFor<State, R extends Rules<State>> extends Environment {
  private readonly memory: BatchMemory;
  private readonly known: State;
  private readonly botSides: i32;
  private readonly alternatesSides: bool;
  private readonly maxSteps: i32;
  private readonly autoReset: AutoReset;

  constructor(
    private readonly rules: R,
    private readonly bots: Bots<State, R>,
    private readonly playouts: Playouts<State, R>,
    private readonly dice: Dice,
    options: BatchOptions,
  ) {
    super();
    const observationBytes = rules.observationSize() * sizeof<f32>();
    this.memory = new BatchMemory(options.count, rules.stateBytes(), rules.actionCount(), observationBytes);
    this.known = Blocks.allocate<State>(Lanes.padded(rules.stateBytes()));
    this.botSides = options.botSides;
    this.alternatesSides = options.alternatesSides;
    this.maxSteps = options.maxSteps;
    this.autoReset = options.autoReset;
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

  begin(index: i32): bool {
    const game = this.memory.game(index);
    const run = this.memory.run(index);
    const state = changetype<State>(game.position);
    Lanes.loadRandom(this.playouts.seed, run.seed);
    game.steps = 0;
    game.seat = NO_SEAT;
    for (let left = MAX_PASSED_OVER; left > 0 && game.seat === NO_SEAT; left--) {
      const isSwapped = this.alternatesSides && ((game.begun + index) & 1) !== 0;
      game.botSides = isSwapped ? this.botSides ^ 3 : this.botSides;
      this.playouts.begin(state, game.begun++ * run.stride + run.first);
      for (let side = 0; side < SIDES; side++)
        Lanes.saveRandom(this.bots.randomOf(side), game.botRandom(side));
      this.playOn(game, NO_ACTION);
    }
    this.show(index, game);
    return game.seat !== NO_SEAT;
  }

  firstRefused(): i32 {
    const memory = this.memory;
    for (let index = 0; index < memory.count; index++) {
      const action = memory.action(index);
      const isLegal = <u32>action < <u32>memory.actionCount && memory.legalSet(index).has(action);
      if (!isLegal && memory.game(index).seat !== NO_SEAT) return index;
    }
    return -1;
  }

  step(): i32 {
    const memory = this.memory;
    let ended = 0;
    let truncated = 0;
    for (let index = 0; index < memory.count; index++) {
      const game = memory.game(index);
      const seat = game.seat;
      memory.setResult(index, 0, false, false);
      if (seat === NO_SEAT) {
        if (this.autoReset !== AutoReset.DISABLED) this.begin(index);
        continue;
      }
      Lanes.loadRandom(this.dice.generator, game.dice);
      this.playOn(game, memory.action(index));
      game.steps++;
      if (game.seat !== NO_SEAT) {
        this.show(index, game);
        if (game.steps < this.maxSteps) continue;
        memory.keepTruncated(index, truncated++);
      }
      this.end(index, seat, ended++);
    }
    return ended;
  }

  chooseActions(): void {
    for (let index = 0; index < this.memory.count; index++) {
      const game = this.memory.game(index);
      this.memory.setAction(index, game.seat === NO_SEAT ? NO_ACTION : this.askBot(game, game.seat));
    }
  }

  resample(index: i32, source: Random): void {
    const game = this.memory.game(index);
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
    this.rules.imagine(this.look(game, game.seat), game.seat, random);
    Blocks.copy(changetype<State>(game.position), this.known, this.rules.stateBytes());
  }

  present(index: i32): void {
    this.show(index, this.memory.game(index));
  }

  /** Plays the caller's action, if any, then the bot's up to the caller's next, with the dice as they stand. */
  private playOn(game: BatchGame, first: i32): void {
    const rules = this.rules;
    const state = changetype<State>(game.position);
    let seat = game.seat;
    let action = first;
    do {
      if (action !== NO_ACTION) rules.apply(state, seat, action, this.dice);
      const seats = rules.seatsToAct(state);
      seat = seats === 0 ? NO_SEAT : ctz(seats);
      const isBots = seats !== 0 && ((game.botSides >> rules.sideOf(seat)) & 1) !== 0;
      action = isBots ? this.askBot(game, seat) : NO_ACTION;
    } while (action !== NO_ACTION);
    game.seat = seat;
    Lanes.saveRandom(this.dice.generator, game.dice);
  }

  private askBot(game: BatchGame, seat: i32): i32 {
    const side = this.rules.sideOf(seat);
    Lanes.loadRandom(this.bots.randomOf(side), game.botRandom(side));
    const action = this.bots.choose(changetype<State>(game.position), seat);
    Lanes.saveRandom(this.bots.randomOf(side), game.botRandom(side));
    return action;
  }

  /** The reward and the last observation are for `seat`, which the caller has just played. */
  private end(index: i32, seat: i32, row: i32): void {
    const game = this.memory.game(index);
    const winner = this.rules.winner(changetype<State>(game.position));
    const reward: f32 =
      winner === UNDECIDED || winner === DRAW ? 0 : winner === this.rules.sideOf(seat) ? 1 : -1;
    this.memory.setResult(index, reward, game.seat === NO_SEAT, game.seat !== NO_SEAT);
    this.rules.observe(this.look(game, seat), seat, this.memory.finalObservation(row));
    game.seat = NO_SEAT;
    if (this.autoReset === AutoReset.SAME_STEP) this.begin(index);
    else this.show(index, game);
  }

  private show(index: i32, game: BatchGame): void {
    const memory = this.memory;
    const seat = game.seat;
    const legal = memory.legalSet(index);
    legal.clear();
    if (seat === NO_SEAT) {
      memory.clearObservation(index);
    } else {
      const known = this.look(game, seat);
      this.rules.legalActions(known, seat, legal);
      this.rules.observe(known, seat, memory.observation(index));
    }
    memory.setChoice(index, seat);
  }

  @inline private look(game: BatchGame, seat: i32): State {
    Lanes.clear(changetype<usize>(this.known), this.rules.stateBytes());
    this.rules.reveal(changetype<State>(game.position), seat, this.known);
    return this.known;
  }
}
