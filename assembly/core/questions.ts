import { ActionSet } from "./action-set";
import { Flat } from "./flat";
import { Lanes } from "./lanes";

@unmanaged
export class QuestionOptions {
  capacity: i32;
  asEntities: bool;
  observationSize: i32;
  actionCount: i32;
}

/** Where the arrays of `Questions` lie. The host reads the first five, and fills `actions` or the last two. */
export class QuestionLayout {
  games: usize = 0;
  seats: usize = 0;
  observations: usize = 0;
  masks: usize = 0;
  /** For a bot that samples its action: a u32 from the stream of the side to act. */
  draws: usize = 0;
  actions: usize = 0;
  logits: usize = 0;
  values: usize = 0;
}

/** Decisions that are put to a network in the host, a row for each, in the encoding that it reads. */
@final
export class Questions {
  readonly layout: QuestionLayout = new QuestionLayout();
  count: i32 = 0;
  capacity: i32 = 0;
  asEntities: bool = false;
  private observationBytes: i32 = 0;
  private actionCount: i32 = 0;
  private block: usize = 0;
  private blockBytes: i32 = 0;

  open(options: QuestionOptions): void {
    const layout = this.layout;
    const rows = options.capacity;
    this.capacity = rows;
    this.asEntities = options.asEntities;
    this.observationBytes = options.observationSize * 4;
    this.actionCount = options.actionCount;
    const bytes = rows * (20 + this.observationBytes + 5 * this.actionCount);
    if (bytes > this.blockBytes) {
      heap.free(this.block);
      this.block = heap.alloc(bytes);
      this.blockBytes = bytes;
    }
    layout.games = this.block;
    layout.seats = layout.games + rows * 4;
    layout.draws = layout.seats + rows * 4;
    layout.actions = layout.draws + rows * 4;
    layout.values = layout.actions + rows * 4;
    layout.logits = layout.values + rows * 4;
    layout.observations = layout.logits + rows * this.actionCount * 4;
    layout.masks = layout.observations + rows * this.observationBytes;
  }

  /** Adds a row, and gives the address at which its observation is to be written. */
  add(game: i32, seat: i32, legal: ActionSet): usize {
    const layout = this.layout;
    const row = this.count++;
    Flat.set<i32>(layout.games, row, this.capacity, game);
    Flat.set<i32>(layout.seats, row, this.capacity, seat);
    Lanes.writeMask(changetype<usize>(legal), layout.masks + row * this.actionCount, this.actionCount);
    return layout.observations + row * this.observationBytes;
  }

  @inline setDraw(row: i32, draw: u32): void {
    Flat.set<u32>(this.layout.draws, row, this.count, draw);
  }

  @inline game(row: i32): i32 {
    return Flat.get<i32>(this.layout.games, row, this.count);
  }

  @inline action(row: i32): i32 {
    return Flat.get<i32>(this.layout.actions, row, this.count);
  }

  @inline value(row: i32): f32 {
    return Flat.get<f32>(this.layout.values, row, this.count);
  }

  @inline logit(row: i32, action: i32): f32 {
    return Flat.get<f32>(this.layout.logits + row * this.actionCount * 4, action, this.actionCount);
  }
}
