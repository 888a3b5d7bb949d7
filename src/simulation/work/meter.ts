import { limitExceeded } from "../../errors.js";
import type { Pool, Task } from "../threads/pool.js";
import { startStopwatch, type Timed } from "./stopwatch.js";

/** A unit of work is 20 microseconds of one thread, which is about a small battle between random bots. */
export const WORK_A_MS = 50;
/** An estimate is rough, so work that was let in may go on to this many times its estimate, quota or no. */
const TOLERATED_OVERRUN = 2;
const CHARGE_EVERY_MS = 1000;

export interface Balance {
  reserved: number;
  done: number;
  /** What its payer has left today. It may be below 0. */
  left: number;
}

/** Where one piece of work is charged. */
export interface Bill {
  add(work: number): Promise<Balance>;
  /** Whether work that has been cut short was given up by its payer, and not put aside by the server. */
  isGivenUp(): Promise<boolean>;
}

/** Adds up the time that a pool's tasks report. */
class Meter {
  /** Not charged yet. */
  reportedMs = 0;
  /** Of tasks that were stopped, and so reported nothing. */
  stoppedMs = 0;
  readonly pool: Pool;
  private tasks = 0;
  private sinceLastEnd = startStopwatch();

  constructor(private readonly source: Pool) {
    this.pool = Object.create(source, { run: { value: this.run.bind(this) } });
  }

  /** One long game must not be free for as long as it goes on. */
  get runningMs(): number {
    return this.sinceLastEnd(Math.min(this.tasks, this.source.threads));
  }

  private async run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    signal?: AbortSignal,
  ): Promise<Output> {
    if (this.tasks++ === 0) this.sinceLastEnd = startStopwatch();
    try {
      const output = await this.source.run(task, input, signal);
      this.reportedMs += (output as Partial<Timed>).threadMs ?? 0;
      return output;
    } catch (error) {
      this.stoppedMs += this.runningMs;
      throw error;
    } finally {
      this.tasks--;
      this.sinceLastEnd = startStopwatch();
    }
  }
}

/** Charges for work as it is done, and stops it once it is both far past its estimate and past its payer's quota. */
export async function* metered<Value>(
  bill: Bill,
  pool: Pool,
  signal: AbortSignal,
  work: (pool: Pool, signal: AbortSignal) => AsyncGenerator<Value>,
): AsyncGenerator<Value> {
  const meter = new Meter(pool);
  const overrun = new AbortController();
  const charge = async (): Promise<void> => {
    const ms = meter.reportedMs;
    const { reserved, done, left } = await bill.add(ms * WORK_A_MS);
    meter.reportedMs -= ms;
    const likely = done + meter.runningMs * WORK_A_MS;
    if (likely <= TOLERATED_OVERRUN * reserved || likely - Math.max(reserved, done) <= left) return;
    const message = "This has taken far more work than was estimated, and its API key has none left today.";
    overrun.abort(limitExceeded("workPerDay", message));
  };
  let charging: Promise<void> | undefined;
  const timer = setInterval(() => {
    // What cannot be charged now is kept for the next time.
    charging ??= charge()
      .catch(() => undefined)
      .finally(() => {
        charging = undefined;
      });
  }, CHARGE_EVERY_MS);
  try {
    yield* work(meter.pool, AbortSignal.any([signal, overrun.signal]));
  } finally {
    clearInterval(timer);
    await charging;
    const unreportedMs = meter.stoppedMs + meter.runningMs;
    const isOwed = unreportedMs > 0 && (overrun.signal.aborted || (await bill.isGivenUp()));
    await bill.add((meter.reportedMs + (isOwed ? unreportedMs : 0)) * WORK_A_MS);
  }
}
