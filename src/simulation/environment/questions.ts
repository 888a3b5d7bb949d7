import { collectGarbage, type Kernel } from "../../engine/kernel.js";
import { limitExceeded } from "../../errors.js";
import type { Encoding, ObservationSpec } from "../../sdk/observations.js";
import { MAX_BATCH_BYTES } from "./options.js";

/** What a network reads and how many logits it gives. */
export type NetworkShape = Pick<ObservationSpec, "size" | "actionCount"> & { encoding: Encoding };

/** Decisions for a network to judge, a row for each. They are windows on the kernel's memory, good until it answers. */
export interface Leaves {
  /** The place in the batch that each comes from. */
  games: Int32Array;
  /** The seat that is to act there. */
  seats: Int32Array;
  /** What that seat knows. */
  observations: Float32Array;
  masks: Uint8Array;
}

/** The rows in which a batch's kernel asks a network about decisions. It has one such set at a time. */
export class Questions {
  private readonly layout: ReturnType<Kernel["openQuestions"]>;

  constructor(
    private readonly kernel: Kernel,
    readonly shape: NetworkShape,
    capacity: number,
  ) {
    const { size, actionCount, encoding } = shape;
    const most = Math.floor(MAX_BATCH_BYTES / (4 * size + 5 * actionCount));
    if (capacity > most)
      throw limitExceeded("games", `games: this network can play at most ${most} at once.`);
    collectGarbage(kernel);
    const asEntities = encoding === "entities";
    this.layout = kernel.openQuestions({ capacity, asEntities, observationSize: size, actionCount });
  }

  leaves(rows: number): Leaves {
    const { layout, shape } = this;
    const { buffer } = this.kernel.memory;
    return {
      games: new Int32Array(buffer, layout.games, rows),
      seats: new Int32Array(buffer, layout.seats, rows),
      observations: new Float32Array(buffer, layout.observations, rows * shape.size),
      masks: new Uint8Array(buffer, layout.masks, rows * shape.actionCount),
    };
  }

  /** For a bot: a number to sample each row's action with, and the place for that action. */
  choices(rows: number): { draws: Uint32Array; answers: Int32Array } {
    const { buffer } = this.kernel.memory;
    return {
      draws: new Uint32Array(buffer, this.layout.draws, rows),
      answers: new Int32Array(buffer, this.layout.actions, rows),
    };
  }

  setEvaluation(logits: ArrayLike<number>, values: ArrayLike<number>): void {
    const { buffer } = this.kernel.memory;
    new Float32Array(buffer, this.layout.logits, logits.length).set(logits);
    new Float32Array(buffer, this.layout.values, values.length).set(values);
  }
}
