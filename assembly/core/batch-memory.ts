import { ActionSet, MAX_ACTIONS } from "./action-set";
import { Blocks } from "./blocks";
import { Flat } from "./flat";
import { LANES, Lanes, RANDOM_BYTES } from "./lanes";
import { SIDES } from "./rules";

export const NO_SEAT = -1;
const ACTION_SET_BYTES = MAX_ACTIONS / 8;

/*
 * One game of a batch, which is all that a snapshot holds:
 *   the fields below | the dice's generator | each side's bot's generator | the position
 */
@unmanaged
@final
export class BatchGame {
  /** How many games this place in the batch has begun. */
  begun: u32;
  steps: i32;
  /** The caller's seat to act, or NO_SEAT once the game has ended. */
  seat: i32;
  /** A bit for each side that a bot plays. */
  botSides: i32;

  @inline get dice(): usize {
    return changetype<usize>(this) + offsetof<BatchGame>();
  }

  @inline botRandom(side: i32): usize {
    return this.dice + (1 + side) * RANDOM_BYTES;
  }

  @inline get position(): usize {
    return this.botRandom(SIDES);
  }
}

const GAME_HEADER_BYTES = <i32>offsetof<BatchGame>() + (1 + SIDES) * RANDOM_BYTES;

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

/** Where a batch's arrays lie. `seats` to `finalObservations` follow each other, so a pipe sends them in one write. */
export class BatchLayout {
  games: usize = 0;
  gameBytes: i32 = 0;
  positionOffset: i32 = 0;
  actions: usize = 0;
  seats: usize = 0;
  rewards: usize = 0;
  observations: usize = 0;
  masks: usize = 0;
  terminated: usize = 0;
  truncated: usize = 0;
  finalObservations: usize = 0;
  truncatedSeats: usize = 0;
  truncatedObservations: usize = 0;
  truncatedMasks: usize = 0;
}

/** A batch's games and the arrays that it shares with the host. Never freed: a batch has its own kernel. */
@final
export class BatchMemory {
  readonly layout: BatchLayout = new BatchLayout();
  /** Actions are checked against these sets, since the host can write over the masks. */
  private readonly legalSets: usize;
  private readonly runs: usize;

  constructor(
    readonly count: i32,
    positionBytes: i32,
    readonly actionCount: i32,
    private readonly observationBytes: i32,
  ) {
    const layout = this.layout;
    const frameBytes = (count * (8 + observationBytes + actionCount + 2) + 3) & ~3;
    layout.positionOffset = GAME_HEADER_BYTES;
    layout.gameBytes = (GAME_HEADER_BYTES + positionBytes + LANES - 1) & -LANES;
    layout.games = Blocks.allocate<usize>(count * layout.gameBytes);
    layout.actions = Blocks.allocate<usize>(count * 4);
    layout.seats = Blocks.allocate<usize>(frameBytes + count * observationBytes);
    layout.rewards = layout.seats + count * 4;
    layout.observations = layout.rewards + count * 4;
    layout.masks = layout.observations + count * observationBytes;
    layout.terminated = layout.masks + count * actionCount;
    layout.truncated = layout.terminated + count;
    layout.finalObservations = layout.seats + frameBytes;
    this.legalSets = Blocks.allocate<usize>(count * ACTION_SET_BYTES);
    this.runs = Blocks.allocate<usize>(count * RUN_BYTES);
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

  @inline action(index: i32): i32 {
    return Flat.get<i32>(this.layout.actions, index, this.count);
  }

  @inline setAction(index: i32, action: i32): void {
    Flat.set<i32>(this.layout.actions, index, this.count, action);
  }

  @inline observation(index: i32): usize {
    return this.layout.observations + index * this.observationBytes;
  }

  clearObservation(index: i32): void {
    memory.fill(this.observation(index), 0, this.observationBytes);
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

  @inline setResult(index: i32, reward: f32, terminated: bool, truncated: bool): void {
    Flat.set<f32>(this.layout.rewards, index, this.count, reward);
    Flat.set<bool>(this.layout.terminated, index, this.count, terminated);
    Flat.set<bool>(this.layout.truncated, index, this.count, truncated);
  }

  /** Publishes the seat to act, and the game's legal set as a byte for each action. */
  @inline setChoice(index: i32, seat: i32): void {
    const count = this.actionCount;
    const bits = changetype<usize>(this.legalSet(index));
    const mask = this.layout.masks + index * count;
    Flat.set<i32>(this.layout.seats, index, this.count, seat);
    if (count < LANES) {
      for (let action = 0; action < count; action++)
        store<u8>(mask + action, (load<u32>(bits) >> action) & 1);
      return;
    }
    // The last store overlaps the one before, so that it does not run into the next game's mask.
    const last = count - LANES;
    for (let first = 0; first < last; first += LANES)
      v128.store(mask + first, Lanes.ofBits(load<u16>(bits + (first >> 3))));
    v128.store(mask + last, Lanes.ofBits(load<u32>(bits + (last >> 3)) >> (last & 7)));
  }
}
