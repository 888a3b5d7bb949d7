import { limitExceeded, type SandtableError } from "../../errors.js";
import { UNFINISHED } from "../../store/run-store.js";
import type { Store } from "../../store/store.js";
import type { UsageStore } from "../../store/usage-store.js";
import type { RunKind } from "../runs/run.js";
import { type Balance, type Bill, metered, WORK_A_MS } from "./meter.js";
import { startStopwatch } from "./stopwatch.js";

/** An API key. */
export interface Payer {
  name: string;
  workPerDay: number;
}

export async function tooMuchWork(usage: UsageStore, payer: Payer, work: number): Promise<SandtableError> {
  const left = Math.max(0, Math.floor(payer.workPerDay - (await usage.workToday(payer.name))));
  return limitExceeded(
    "workPerDay",
    `This is about ${work} units of work, and this API key has ${left} of ${payer.workPerDay} left today.`,
  );
}

/** The same kind of run, charged to its owner. The bill is kept in its row, and so outlasts a restart. */
export function chargedKind(kind: RunKind, { runs, games: { usage } }: Store): RunKind {
  return {
    name: kind.name,
    async *work(run, pool, signal) {
      const {
        id,
        readers: { owner },
        workQuota,
      } = run;
      if (owner === null || workQuota === null) return yield* kind.work(run, pool, signal);
      const bill: Bill = {
        add: async (work) => ({
          ...(await runs.charge(id, owner, work)),
          left: workQuota - (await usage.workToday(owner)),
        }),
        isGivenUp: async () => !UNFINISHED.includes((await runs.find(id))?.status ?? "CANCELLED"),
      };
      yield* metered(bill, pool, signal, (threads, stop) => kind.work(run, threads, stop));
    },
  };
}

/** The bill of work that lasts as long as a request. Its payer is charged the greater of `reserved` and `done`. */
export class RequestBill implements Bill {
  private done = 0;

  private constructor(
    private readonly usage: UsageStore,
    private readonly payer: Payer,
    private reserved: number,
    private readonly openedAt: number,
  ) {}

  /** Refuses an estimate for which the payer has no room. */
  static async open(usage: UsageStore, payer: Payer, estimate: number): Promise<RequestBill> {
    const now = Date.now();
    if (!(await usage.spend(payer.name, estimate, payer.workPerDay, now)))
      throw await tooMuchWork(usage, payer, estimate);
    return new RequestBill(usage, payer, estimate, now);
  }

  async add(work: number): Promise<Balance> {
    const { usage, payer, reserved } = this;
    await usage.chargeBeyond(payer.name, work, reserved - this.done);
    this.done += work;
    return { reserved, done: this.done, left: payer.workPerDay - (await usage.workToday(payer.name)) };
  }

  async isGivenUp(): Promise<boolean> {
    return true;
  }

  /** For work that is not all done by pool tasks, and so is timed from here. It closes the bill. */
  async payFor<Result>(work: () => Promise<Result>): Promise<Result> {
    const elapsed = startStopwatch();
    try {
      return await work();
    } finally {
      await this.add(elapsed() * WORK_A_MS);
      await this.close();
    }
  }

  /** Gives back what was reserved and not used. It may be called again. */
  async close(): Promise<void> {
    const unused = this.reserved - this.done;
    this.reserved = 0;
    await this.usage.refund(this.payer.name, unused, this.openedAt);
  }
}
