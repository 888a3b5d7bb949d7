import { ActionSet, MAX_ACTIONS } from "./action-set";
import { Blocks } from "./blocks";
import { Flat } from "./flat";
import { LANES, Lanes, RANDOM_BYTES } from "./lanes";
import { SIDES } from "./rules";

export const NO_SEAT = -1;
const ACTION_SET_BYTES = MAX_ACTIONS / 8;

export enum AutoReset {
  SAME_STEP,
  NEXT_STEP,
  DISABLED,
}

/** The sizes are the greatest among the batch's scenarios. */
@unmanaged
export class BatchOptions {
  count: i32;
  /** A bit for each side that a bot plays: none, or one. */
  botSides: i32;
  /** A network: the kernel stops at its decisions, and the host answers them. */
  isOpponentInHost: bool;
  alternatesSides: bool;
  maxSteps: i32;
  autoReset: AutoReset;
  asEntities: bool;
  listsScenarios: bool;
  hasScores: bool;
  hasTrueStates: bool;
  observationSize: i32;
  actionCount: i32;
  positionBytes: i32;
  setupBytes: i32;
  scenarioCount: i32;
  chunkCount: i32;
}

/*
 * One game of a batch, which is all that a snapshot holds:
 *   the fields below | the dice's generator | each side's bot's generator | the position
 */
@unmanaged
@final
export class BatchGame {
  /** How many games this place in the batch has begun. */
  begun: u32;
  /** How many of them it has begun in search of this one's first decision. */
  tries: i32;
  scenario: i32;
  steps: i32;
  /** The caller's seat to act, or NO_SEAT once the game has ended. */
  seat: i32;
  /** The seat that the caller last played, or NO_SEAT. */
  lastSeat: i32;
  /** A bit for each side that a bot plays. */
  botSides: i32;
  /** Only within a call: `seat` is that of an opponent in the host. */
  awaitsHost: bool;

  @inline get dice(): usize {
    return changetype<usize>(this) + Flat.stride<BatchGame>();
  }

  @inline botRandom(side: i32): usize {
    return this.dice + (1 + side) * RANDOM_BYTES;
  }

  @inline get position(): usize {
    return this.botRandom(SIDES);
  }
}

const GAME_HEADER_BYTES = ((<i32>offsetof<BatchGame>() + 7) & ~7) + (1 + SIDES) * RANDOM_BYTES;

/** The run whose games a place of the batch plays: the nth is its game n × `stride` + `first`. Its seed follows. */
@unmanaged
@final
export class BatchRun {
  first: u32;
  stride: u32;

  @inline get seed(): usize {
    return changetype<usize>(this) + offsetof<BatchRun>();
  }
}

const RUN_BYTES = <i32>offsetof<BatchRun>() + RANDOM_BYTES;

/**
 * Where a batch's arrays lie. `seats` to `finalObservations` follow each other, so a pipe sends them in one write.
 * An array that the options do not ask for has no length.
 */
export class BatchLayout {
  games: usize = 0;
  gameBytes: i32 = 0;
  scenarioOffset: i32 = 0;
  seatOffset: i32 = 0;
  positionOffset: i32 = 0;
  /** With `games` and the frame, these two are all that another kernel needs to carry a game on. */
  legalSets: usize = 0;
  legalSetBytes: i32 = ACTION_SET_BYTES;
  runs: usize = 0;
  runBytes: i32 = RUN_BYTES;
  chunks: usize = 0;
  chunkLists: usize = 0;
  actions: usize = 0;
  /** A byte for each game: 1 if the next call is to work on it. */
  chosen: usize = 0;
  seats: usize = 0;
  rewards: usize = 0;
  observations: usize = 0;
  masks: usize = 0;
  terminated: usize = 0;
  truncated: usize = 0;
  scenarios: usize = 0;
  losses: usize = 0;
  points: usize = 0;
  trueStates: usize = 0;
  finalObservations: usize = 0;
  truncatedSeats: usize = 0;
  truncatedObservations: usize = 0;
  truncatedMasks: usize = 0;
}

/** A batch's games and the arrays that it shares with the host. Never freed: a batch has its own kernel. */
@final
export class BatchMemory {
  readonly layout: BatchLayout = new BatchLayout();
  readonly count: i32;
  readonly actionCount: i32;
  private readonly observationBytes: i32;
  /** Actions are checked against these sets, since the host can write over the masks. */
  private readonly legalSets: usize;
  private readonly runs: usize;

  constructor(options: BatchOptions) {
    const count = options.count;
    const actionCount = options.actionCount;
    const observationBytes = options.observationSize * 4;
    const plainBytes = (count * (8 + observationBytes + actionCount + 2) + 3) & ~3;
    const scenarioBytes = options.listsScenarios ? count * 4 : 0;
    const scoreBytes = options.hasScores ? count * SIDES * 4 : 0;
    const trueStateBytes = options.hasTrueStates ? count * observationBytes : 0;
    const frameBytes = plainBytes + scenarioBytes + 2 * scoreBytes + trueStateBytes;
    const layout = this.layout;
    this.count = count;
    this.actionCount = actionCount;
    this.observationBytes = observationBytes;
    layout.scenarioOffset = <i32>offsetof<BatchGame>("scenario");
    layout.seatOffset = <i32>offsetof<BatchGame>("seat");
    layout.positionOffset = GAME_HEADER_BYTES;
    layout.gameBytes = (GAME_HEADER_BYTES + options.positionBytes + LANES - 1) & -LANES;
    layout.games = Blocks.allocate<usize>(count * layout.gameBytes);
    layout.actions = Blocks.allocate<usize>(count * 4);
    layout.chosen = Blocks.allocate<usize>(count);
    layout.seats = Blocks.allocate<usize>(frameBytes + count * observationBytes);
    layout.rewards = layout.seats + count * 4;
    layout.observations = layout.rewards + count * 4;
    layout.masks = layout.observations + count * observationBytes;
    layout.terminated = layout.masks + count * actionCount;
    layout.truncated = layout.terminated + count;
    layout.scenarios = layout.seats + plainBytes;
    layout.losses = layout.scenarios + scenarioBytes;
    layout.points = layout.losses + scoreBytes;
    layout.trueStates = layout.points + scoreBytes;
    layout.finalObservations = layout.trueStates + trueStateBytes;
    this.legalSets = layout.legalSets = Blocks.allocate<usize>(count * ACTION_SET_BYTES);
    this.runs = layout.runs = Blocks.allocate<usize>(count * RUN_BYTES);
    layout.truncatedSeats = Blocks.reserve<usize>(count * 4);
    layout.truncatedObservations = Blocks.reserve<usize>(count * observationBytes);
    layout.truncatedMasks = Blocks.reserve<usize>(count * actionCount);
  }

  @inline run(index: i32): BatchRun {
    assert(<u32>index < <u32>this.count);
    return changetype<BatchRun>(this.runs + index * RUN_BYTES);
  }

  @inline game(index: i32): BatchGame {
    assert(<u32>index < <u32>this.count);
    return changetype<BatchGame>(this.layout.games + index * this.layout.gameBytes);
  }

  @inline legalSet(index: i32): ActionSet {
    return changetype<ActionSet>(this.legalSets + index * ACTION_SET_BYTES);
  }

  @inline isChosen(index: i32): bool {
    return Flat.get<bool>(this.layout.chosen, index, this.count);
  }

  passOver(index: i32): void {
    Flat.set<bool>(this.layout.chosen, index, this.count, false);
  }

  @inline action(index: i32): i32 {
    return Flat.get<i32>(this.layout.actions, index, this.count);
  }

  @inline setAction(index: i32, action: i32): void {
    Flat.set<i32>(this.layout.actions, index, this.count, action);
  }

  @inline observation(index: i32): usize {
    return this.layout.observations + index * this.observationBytes;
  }

  @inline trueState(index: i32): usize {
    return this.layout.trueStates + index * this.observationBytes;
  }

  clearObservation(index: i32): void {
    memory.fill(this.observation(index), 0, this.observationBytes);
    if (this.layout.finalObservations !== this.layout.trueStates)
      memory.fill(this.trueState(index), 0, this.observationBytes);
  }

  @inline finalObservation(row: i32): usize {
    return this.layout.finalObservations + row * this.observationBytes;
  }

  /** Copies the decision that a game shows to a row of the truncated ones. */
  keepTruncated(index: i32, row: i32): void {
    const layout = this.layout;
    const bytes = this.observationBytes;
    const actions = this.actionCount;
    Flat.set<i32>(layout.truncatedSeats, row, this.count, this.game(index).seat);
    memory.copy(layout.truncatedObservations + row * bytes, this.observation(index), bytes);
    memory.copy(layout.truncatedMasks + row * actions, layout.masks + index * actions, actions);
  }

  clearResults(): void {
    const layout = this.layout;
    memory.fill(layout.rewards, 0, this.count * 4);
    memory.fill(layout.terminated, 0, this.count * 2);
    memory.fill(layout.losses, 0, layout.trueStates - layout.losses);
  }

  @inline setResult(index: i32, reward: f32, terminated: bool, truncated: bool): void {
    Flat.set<f32>(this.layout.rewards, index, this.count, reward);
    Flat.set<bool>(this.layout.terminated, index, this.count, terminated);
    Flat.set<bool>(this.layout.truncated, index, this.count, truncated);
  }

  /** `column` is 0 for the side that acted, and 1 for the other. */
  addScores(index: i32, column: i32, losses: i32, points: i32): void {
    const offset = (index * SIDES + column) * 4;
    store<i32>(this.layout.losses + offset, load<i32>(this.layout.losses + offset) + losses);
    store<i32>(this.layout.points + offset, load<i32>(this.layout.points + offset) + points);
  }

  /** Publishes the seat to act, the scenario, and the game's legal set as a byte for each action. */
  @inline setChoice(index: i32, game: BatchGame): void {
    const layout = this.layout;
    const count = this.actionCount;
    Flat.set<i32>(layout.seats, index, this.count, game.seat);
    if (layout.losses !== layout.scenarios) Flat.set<i32>(layout.scenarios, index, this.count, game.scenario);
    Lanes.writeMask(changetype<usize>(this.legalSet(index)), layout.masks + index * count, count);
  }
}
