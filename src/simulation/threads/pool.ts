import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { added } from "../../engine/builds.js";
import { checkInteger } from "../../errors.js";
import { type Claim, Scheduler, SPARE_PLACES } from "./scheduler.js";
import { COMPILED, Thread } from "./thread.js";
import type { Order } from "./thread-main.js";

export const MAX_THREADS = 256;
const IDLE_MS = 30_000;

/**
 * A function that pool threads can run: an export of a module, named by its path within src/, ending in .js.
 * It must have no effect but its result, since it may be stopped and run again.
 */
export interface Task<Input, Output> {
  module: string;
  name: string;
  /** Never set: it carries the types. */
  signature?: (input: Input) => Promise<Output>;
}

export interface PoolOptions {
  /** Whether spare threads start while long tasks hold the usual ones, as `Scheduler` describes. */
  isShared?: boolean;
  /** On Linux, threads with a niceness above 0 give way to the others. */
  niceness?: number;
  /**
   * A task that loads native code, which each thread runs before any other. The threads are then processes, since
   * stopping a worker thread within native code aborts the process that has it.
   */
  native?: { task: Pick<Task<never, void>, "module" | "name">; input: unknown };
}

export function orderFor(
  { module, name }: Pick<Task<never, void>, "module" | "name">,
  input: unknown,
): Order {
  const rulesets = Array.from(added.values(), ({ build: { url, hash } }) => ({ url, hash }));
  return { url: new URL(module, COMPILED).href, name, input, rulesets };
}

/** Threads for long work. They start when first needed, and while idle they let the process exit. */
export class Pool {
  /** How long a shard should take: enough to hide the cost of a message, yet smooth in progress and sharing. */
  readonly shardMs: number = 40;
  /** Shards are best in multiples of this many games. */
  readonly shardGrain: number = 1;
  protected size: number;
  /** Set only on what `jobFor` gives. */
  protected readonly claim: Claim | undefined;
  private readonly scheduler: Scheduler;
  private readonly started = new Set<Thread>();
  private readonly prepared = new WeakSet<Thread>();
  private readonly idle: { thread: Thread; timer: NodeJS.Timeout }[] = [];
  private readonly state = { isClosed: false };

  constructor(
    threads: number = availableParallelism(),
    private readonly settings: PoolOptions = {},
  ) {
    this.size = checkInteger("threads", threads, 1, MAX_THREADS);
    this.scheduler = new Scheduler(threads, settings.isShared ? SPARE_PLACES : 0);
  }

  /** In a cluster this changes as workers come and go. */
  get threads(): number {
    return this.size;
  }

  /** Resolves once something is there to run tasks. */
  async whenStaffed(_signal: AbortSignal): Promise<void> {}

  /** The same pool, with all its tasks counted as one job of this caller. Otherwise each task is a job. */
  jobFor(caller: string | null, job: Claim["job"] = randomInt(2 ** 47)): this {
    return Object.create(this, { claim: { value: { caller, job } } });
  }

  /** Aborting stops the thread that is running the task, and rejects with the signal's reason. */
  run<Input, Output>(task: Task<Input, Output>, input: Input, signal?: AbortSignal): Promise<Output> {
    const order = orderFor(task, input);
    const { native } = this.settings;
    const work = async (stop: AbortSignal): Promise<Output> => {
      const thread = this.takeThread();
      try {
        if (native && !this.prepared.has(thread)) {
          await thread.run(orderFor(native.task, native.input), stop);
          this.prepared.add(thread);
          stop.throwIfAborted();
        }
        return (await thread.run(order, stop)) as Output;
      } finally {
        if (thread.isAlive) this.rest(thread);
      }
    };
    return this.scheduler.run(this.claim ?? { caller: null, job: order }, work, signal);
  }

  /** Tasks that are running or waiting fail. */
  async close(): Promise<void> {
    this.state.isClosed = true;
    for (const thread of this.started) thread.stop(new Error("The pool is closed"));
    await Promise.all([...this.started].map(({ ended }) => ended));
    this.state.isClosed = false;
  }

  /** The one that worked last, so that those no longer needed stay idle and end. */
  private takeThread(): Thread {
    if (this.state.isClosed) throw new Error("The pool is closed");
    for (let last = this.idle.pop(); last; last = this.idle.pop()) {
      clearTimeout(last.timer);
      if (last.thread.isAlive) return last.thread;
    }
    const thread = new Thread(this.settings.niceness ?? 0, this.settings.native !== undefined);
    this.started.add(thread);
    void thread.ended.then(() => this.started.delete(thread));
    return thread;
  }

  private rest(thread: Thread): void {
    const end = (): void => {
      this.idle.splice(this.idle.indexOf(resting), 1);
      thread.stop();
    };
    const resting = { thread, timer: setTimeout(end, IDLE_MS).unref() };
    this.idle.push(resting);
  }
}
