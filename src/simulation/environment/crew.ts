// The threads that step one batch together. Between two steps each keeps its own games, and for any other call
// they all go back to the caller's kernel, so that nothing else need know of threads.
import { availableParallelism } from "node:os";
import { frugalFlags } from "../../engine/address-space.js";
import type { Kernel } from "../../engine/kernel.js";
import { limitExceeded } from "../../errors.js";
import { orderFor } from "../threads/pool.js";
import { Thread } from "../threads/thread.js";
import type { BatchLayout } from "./frame.js";
import {
  COMMAND,
  Command,
  copyRows,
  endingsOf,
  FAILED,
  Share,
  type SharePlan,
  type ShareTask,
} from "./share.js";

/** About 0.2 ms. */
const SPINS = 30_000;

function stopAll(threads: readonly Thread[]): void {
  for (const thread of threads) thread.stop();
}

const abandoned = new FinalizationRegistry(stopAll);

export class Crew {
  private readonly own: Share;
  private isAway = false;

  private constructor(
    kernel: Kernel,
    private readonly at: BatchLayout,
    private readonly plan: SharePlan,
    private readonly helpers: readonly Thread[],
  ) {
    this.own = new Share(kernel, at, plan);
    abandoned.register(this, helpers);
  }

  static async open(
    kernel: Kernel,
    at: BatchLayout,
    threads: number,
    task: Omit<ShareTask, keyof SharePlan>,
  ): Promise<Crew> {
    if (frugalFlags().length > 0)
      throw limitExceeded("threads", "threads: under `ulimit -v` an environment has only one.");
    const plan = {
      thread: 0,
      threads,
      mirror: new SharedArrayBuffer(at.truncatedMasks + at.terminated - at.masks),
      signals: new Int32Array(new SharedArrayBuffer(4 * endingsOf(threads))),
      // A thread that spins would keep one that works from its core.
      spins: threads <= availableParallelism() ? SPINS : 0,
    };
    const helpers = Array.from({ length: threads - 1 }, () => new Thread(0));
    const opening = helpers.map((helper, index) => {
      const input: ShareTask = { ...task, ...plan, thread: index + 1 };
      const order = orderFor({ module: "simulation/environment/share.js", name: "openShare" }, input);
      return helper.run(order, new AbortController().signal);
    });
    await Promise.all(opening).catch((error) => {
      stopAll(helpers);
      throw error;
    });
    return new Crew(kernel, at, plan, helpers);
  }

  /**
   * Gives how many games ended, or null if an action was refused. The whole frame is then in the caller's kernel:
   * libraries such as ONNX Runtime refuse an array on shared memory.
   */
  step(): number | null {
    const { own, at } = this;
    const { signals, threads } = this.plan;
    const [first, end] = [own.firstOf(1), own.firstOf(threads)];
    if (!this.isAway) this.scatter();
    own.give(own.orders, first, end);
    own.memory.fill(0, at.chosen + first, at.chosen + end);
    this.command(Command.STEP, () => own.step());
    if (this.firstRefused() >= 0) return null;
    own.take(own.frame, first, end);
    let ended = Atomics.load(signals, endingsOf(0));
    for (let thread = 1; thread < threads; thread++) {
      const rows = Atomics.load(signals, endingsOf(thread));
      if (rows === FAILED) throw new Error("A thread of this environment has failed: open a new one");
      copyRows(own.memory, ended, own.mirror, own.firstOf(thread), rows, own.endings);
      ended += rows;
    }
    return ended;
  }

  /** The game whose action the last step refused, or -1. */
  firstRefused(): number {
    return this.own.firstRefused();
  }

  /** Afterwards the caller's kernel is as though it had played every game itself. */
  gather(): void {
    if (!this.isAway) return;
    const { own } = this;
    this.command(Command.GIVE);
    own.take(own.games, own.firstOf(1), own.firstOf(this.plan.threads));
    this.eachTruncation((row, first, rows) =>
      copyRows(own.memory, row, own.mirror, first, rows, own.truncations),
    );
    this.isAway = false;
  }

  stop(): void {
    stopAll(this.helpers);
  }

  private scatter(): void {
    const { own } = this;
    const [first, count] = [own.firstOf(1), own.firstOf(this.plan.threads)];
    own.give(own.games, first, count);
    this.eachTruncation((row, first, rows) =>
      copyRows(own.mirror, first, own.memory, row, rows, own.truncations),
    );
    this.command(Command.TAKE);
    this.isAway = true;
  }

  /** For each other thread: where its truncated games' rows begin among all, its first game, and how many it has. */
  private eachTruncation(visit: (row: number, first: number, rows: number) => void): void {
    const { own } = this;
    for (let thread = 0, row = 0; thread < this.plan.threads; thread++) {
      const rows = own.truncatedAmong(own.firstOf(thread), own.firstOf(thread + 1));
      if (thread > 0) visit(row, own.firstOf(thread), rows);
      row += rows;
    }
  }

  private command(command: Command, ownPart?: () => void): void {
    Atomics.store(this.plan.signals, COMMAND, command);
    this.own.meet();
    try {
      ownPart?.();
    } finally {
      this.own.meet();
    }
  }
}
