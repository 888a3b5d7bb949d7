// One thread's share of a batch. Every thread has a kernel laid out like the others', and works on its own games.
import { instantiateKernel, type Kernel, type KernelBuild } from "../../engine/kernel.js";
import { type Bot, seatBot } from "../bots/bots.js";
import type { BatchLayout } from "./frame.js";

/** All that opens a batch in a kernel. */
export interface BatchPlan {
  options: Parameters<Kernel["openBatch"]>[0];
  chunks: Uint8Array;
  lists: Uint8Array;
}

export interface SharePlan {
  /** 0 is the caller's own thread. */
  thread: number;
  threads: number;
  /** Has each array at the address that it has in the kernels. */
  mirror: SharedArrayBuffer;
  signals: Int32Array;
  /** How often to look for the other threads before sleeping. */
  spins: number;
}

export enum Command {
  /** Take the games from the mirror. */
  TAKE,
  STEP,
  /** Put them back there. */
  GIVE,
}

/** The places in `signals`: these two, then a refusal and an ending for each thread. */
export const ARRIVALS = 0;
export const COMMAND = 1;
export const refusalOf = (thread: number): number => 2 + 2 * thread;
export const endingsOf = (thread: number): number => 3 + 2 * thread;
/** In place of a count of endings. */
export const FAILED = -1;

/** An array's address, and its bytes for each game. */
type Column = readonly [address: number, bytes: number];

export function openBatch(kernel: Kernel, { options, chunks, lists }: BatchPlan): BatchLayout {
  const layout = kernel.openBatch(options);
  new Uint8Array(kernel.memory.buffer).set(chunks, layout.chunks);
  new Uint8Array(kernel.memory.buffer).set(lists, layout.chunkLists);
  return layout;
}

export class Share {
  readonly orders: readonly Column[];
  readonly frame: readonly Column[];
  readonly games: readonly Column[];
  /** These have a row only for each game that a step ended, or truncated. */
  readonly endings: readonly Column[];
  readonly truncations: readonly Column[];
  readonly mirror: Uint8Array;
  private readonly count: number;
  private arrivals = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly at: BatchLayout,
    private readonly plan: SharePlan,
  ) {
    const count = at.truncated - at.terminated;
    const between = (start: number, end: number): Column => [start, (end - start) / count];
    const [observations, masks] = [between(at.observations, at.masks), between(at.masks, at.terminated)];
    this.count = count;
    this.mirror = new Uint8Array(plan.mirror);
    this.endings = [[at.finalObservations, observations[1]]];
    this.orders = [
      [at.actions, 4],
      [at.chosen, 1],
    ];
    this.frame = [
      between(at.seats, at.rewards),
      between(at.rewards, at.observations),
      observations,
      masks,
      between(at.terminated, at.truncated),
      [at.truncated, 1] as const,
      between(at.scenarios, at.losses),
      between(at.losses, at.points),
      between(at.points, at.trueStates),
      between(at.trueStates, at.finalObservations),
    ].filter(([, bytes]) => bytes > 0);
    this.games = [
      [at.games, at.gameBytes],
      [at.legalSets, at.legalSetBytes],
      [at.runs, at.runBytes],
      ...this.frame,
    ];
    this.truncations = [
      [at.truncatedSeats, 4],
      [at.truncatedObservations, observations[1]],
      [at.truncatedMasks, masks[1]],
    ];
  }

  /** The kernel's. A view lasts only until the memory grows. */
  get memory(): Uint8Array {
    return new Uint8Array(this.kernel.memory.buffer);
  }

  firstOf(thread: number): number {
    return Math.floor((this.count * thread) / this.plan.threads);
  }

  /** Copies rows from the mirror to the kernel: the thread's own games, unless others are named. */
  take(columns: readonly Column[], first = this.first, end = this.end): void {
    copyRows(this.memory, first, this.mirror, first, end - first, columns);
  }

  give(columns: readonly Column[], first = this.first, end = this.end): void {
    copyRows(this.mirror, first, this.memory, first, end - first, columns);
  }

  /** Returns once every thread has called it as often. Waking from sleep would cost as much as a small step. */
  meet(): void {
    const { signals, threads, spins } = this.plan;
    this.arrivals = (this.arrivals + threads) | 0;
    if (((Atomics.add(signals, ARRIVALS, 1) + 1) | 0) === this.arrivals) Atomics.notify(signals, ARRIVALS);
    for (let looks = 0; ; looks++) {
      const arrived = Atomics.load(signals, ARRIVALS);
      if (((arrived - this.arrivals) | 0) >= 0) return;
      if (looks >= spins) Atomics.wait(signals, ARRIVALS, arrived);
    }
  }

  /** The first game whose action a thread has refused, or -1. */
  firstRefused(): number {
    const { signals, threads } = this.plan;
    for (let thread = 0; thread < threads; thread++) {
      const refused = Atomics.load(signals, refusalOf(thread));
      if (refused >= 0) return refused;
    }
    return -1;
  }

  /** No thread moves a game until all have checked their actions. */
  step(): void {
    const { kernel } = this;
    const { signals, thread } = this.plan;
    if (thread > 0) this.take(this.orders);
    Atomics.store(signals, refusalOf(thread), kernel.firstRefusedInBatch());
    this.meet();
    if (this.firstRefused() >= 0) return;
    Atomics.store(signals, endingsOf(thread), FAILED);
    const ended = kernel.stepBatch();
    if (thread > 0) {
      this.give(this.frame);
      this.giveRows(this.endings, ended);
    }
    Atomics.store(signals, endingsOf(thread), ended);
  }

  /** How many of these games the kernel shows as truncated. */
  truncatedAmong(first: number, end: number): number {
    const flags = new Uint8Array(this.kernel.memory.buffer, this.at.truncated + first, end - first);
    return flags.reduce((total, flag) => total + Math.sign(flag), 0);
  }

  /** What a thread that is not the caller's does until it is ended. */
  serve(): void {
    for (;;) {
      this.meet();
      try {
        const command = Atomics.load(this.plan.signals, COMMAND);
        if (command === Command.STEP) this.step();
        else if (command === Command.TAKE) this.takeAll();
        else this.giveAll();
      } finally {
        this.meet();
      }
    }
  }

  private get first(): number {
    return this.firstOf(this.plan.thread);
  }

  private get end(): number {
    return this.firstOf(this.plan.thread + 1);
  }

  private takeAll(): void {
    this.take(this.games);
    const rows = this.truncatedAmong(this.first, this.end);
    copyRows(this.memory, 0, this.mirror, this.first, rows, this.truncations);
  }

  private giveAll(): void {
    this.give(this.games);
    this.giveRows(this.truncations, this.truncatedAmong(this.first, this.end));
  }

  /** Rows for some games only go to the mirror from the place of the thread's first game. */
  private giveRows(columns: readonly Column[], rows: number): void {
    copyRows(this.mirror, this.first, this.memory, 0, rows, columns);
  }
}

export function copyRows(
  to: Uint8Array,
  toRow: number,
  from: Uint8Array,
  fromRow: number,
  rows: number,
  columns: readonly Column[],
): void {
  if (rows === 0) return;
  for (const [address, bytes] of columns) {
    const start = address + fromRow * bytes;
    to.set(from.subarray(start, start + rows * bytes), address + toRow * bytes);
  }
}

export interface ShareTask extends SharePlan, BatchPlan {
  kernel: string;
  build: KernelBuild;
  opponent: Bot | null;
}

/** A thread's one task. It answers once it is ready, and then never returns to its event loop. */
export async function openShare(task: ShareTask): Promise<void> {
  const kernel = await instantiateKernel(task.kernel, task.build);
  const share = new Share(kernel, openBatch(kernel, task), task);
  if (task.opponent) for (const side of [0, 1]) seatBot(kernel, side, task.opponent);
  setImmediate(() => share.serve());
}
