// Shares a few places (threads, or runs under way) between callers, and between each caller's jobs.

/** A task that has run this long no longer keeps other jobs from starting. */
const LONG_MS = 200;
/** A task keeps its place for at least this long. */
const TURN_MS = 1000;
const LOOK_EVERY_MS = 50;

/** Places beyond the usual ones, where work is shared. One caller may fill half of them. */
export const SPARE_PLACES = 8;

/** Whom a task is for. The tasks of one job, such as a run's shards, start in order. */
export interface Claim {
  /** Null where callers cannot be told apart. */
  caller: string | null;
  /** A number where it must pass between processes. */
  job: object | number;
}

/** One stay of a task in a place. */
interface Turn extends Claim {
  since: number;
  /** Stops the task, which waits for another turn. */
  displace(): void;
}

interface Waiter extends Claim {
  /** The longest turn that the task has had without finishing. */
  hadMs: number;
  begin(): void;
}

type Jobs = Map<Claim["job"], Waiter[]>;

/**
 * A free place goes to the caller that holds fewest, and then to its job that holds fewest. A job holds at most
 * `width`. While long tasks hold those, other jobs start in the spare places, and the operating system shares the
 * cores. With those full too, a job that holds none displaces the newest task of whoever holds most, which starts
 * again later. So a short task waits for no long one, while the oldest tasks always finish.
 */
export class Scheduler {
  private readonly turns = new Set<Turn>();
  /** Whoever has just been served goes to the end of each map. */
  private readonly lines = new Map<Claim["caller"], Jobs>();
  /** The number of places that each caller and each job holds. */
  private readonly held = new Map<Claim["caller"] | Claim["job"], number>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly width: number,
    private readonly spare: number,
    /** Work that carries on from where it stopped loses little, so the oldest gives way and a newcomer is left in peace. */
    private readonly givesWay: "NEWEST" | "OLDEST" = "NEWEST",
  ) {}

  /** `work` must stop when its signal aborts, and bear being called again. */
  async run<Result>(
    claim: Claim,
    work: (signal: AbortSignal) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    for (let hadMs = 0; ; ) {
      const stop = new AbortController();
      const abort = (): void => stop.abort(signal?.reason);
      const turn = await this.wait(claim, hadMs, () => stop.abort(), signal);
      signal?.addEventListener("abort", abort);
      try {
        signal?.throwIfAborted();
        stop.signal.throwIfAborted();
        return await work(stop.signal);
      } catch (error) {
        signal?.throwIfAborted();
        if (!stop.signal.aborted) throw error;
        hadMs = Math.max(hadMs, performance.now() - turn.since);
      } finally {
        signal?.removeEventListener("abort", abort);
        this.vacate(turn);
        this.fill();
      }
    }
  }

  private wait(claim: Claim, hadMs: number, displace: () => void, signal?: AbortSignal): Promise<Turn> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = (): void => {
        this.leaveLine(waiter);
        reject(signal?.reason);
      };
      const begin = (): void => {
        signal?.removeEventListener("abort", giveUp);
        const turn = { ...claim, since: performance.now(), displace };
        this.turns.add(turn);
        this.count(turn, 1);
        resolve(turn);
      };
      const waiter = { ...claim, hadMs, begin };
      signal?.addEventListener("abort", giveUp);
      const jobs: Jobs = this.lines.get(claim.caller) ?? new Map();
      const line = jobs.get(claim.job) ?? [];
      line.splice(hadMs > 0 ? 0 : line.length, 0, waiter);
      this.lines.set(claim.caller, jobs.set(claim.job, line));
      this.fill();
    });
  }

  private leaveLine(waiter: Waiter): void {
    const { caller, job } = waiter;
    const jobs: Jobs = this.lines.get(caller) ?? new Map();
    const rest = jobs.get(job)?.filter((other) => other !== waiter) ?? [];
    jobs.delete(job);
    this.lines.delete(caller);
    if (rest.length > 0) jobs.set(job, rest);
    if (jobs.size > 0) this.lines.set(caller, jobs);
  }

  private holds(holder: Claim["caller"] | Claim["job"]): number {
    return this.held.get(holder) ?? 0;
  }

  private count({ caller, job }: Claim, change: number): void {
    for (const holder of [caller, job]) {
      this.held.set(holder, this.holds(holder) + change);
      if (this.holds(holder) === 0) this.held.delete(holder);
    }
  }

  private vacate(turn: Turn): void {
    if (this.turns.delete(turn)) this.count(turn, -1);
  }

  private fill(): void {
    for (let waiter = this.next(); waiter; waiter = this.next()) {
      this.leaveLine(waiter);
      waiter.begin();
    }
    if (this.spare === 0 || this.lines.size === 0) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.fill();
    }, LOOK_EVERY_MS).unref();
  }

  /** The task to start now, if any, with room made for it. */
  private next(): Waiter | undefined {
    const now = performance.now();
    const fresh = [...this.turns].filter(({ since }) => this.spare === 0 || now - since < LONG_MS);
    if (fresh.length >= this.width) return undefined;
    for (const [caller, jobs] of [...this.lines].sort(([a], [b]) => this.holds(a) - this.holds(b))) {
      const hasRoom =
        this.turns.size < this.width + this.spare &&
        (caller === null || this.holds(caller) < this.width + this.spare / 2);
      const waiter = hasRoom ? this.neediest(jobs) : this.displacer(caller, jobs, now);
      if (waiter) return waiter;
    }
    return undefined;
  }

  private neediest(jobs: Jobs): Waiter | undefined {
    let [best, fewest]: [Waiter | undefined, number] = [undefined, this.width];
    for (const [job, [first]] of jobs) {
      if (this.holds(job) < fewest) [best, fewest] = [first, this.holds(job)];
      if (fewest === 0) break;
    }
    return best;
  }

  /** A turn ends only once it is twice as long as any that the displacer has had, so turns grow until one is enough. */
  private displacer(caller: Claim["caller"], jobs: Jobs, now: number): Waiter | undefined {
    const weight = (turn: Turn): number => this.holds(turn.caller) + (turn.caller === caller ? 1 : 0);
    const isOverShare = this.turns.size < this.width + this.spare;
    const turns = [...this.turns].filter((turn) => !isOverShare || turn.caller === caller);
    const [victim] = (this.givesWay === "NEWEST" ? turns.reverse() : turns).sort(
      (a, b) => weight(b) - weight(a) || this.holds(b.job) - this.holds(a.job),
    );
    if (!victim || now - victim.since < TURN_MS) return undefined;
    for (const [job, [first]] of jobs) {
      if (!first || this.holds(job) > 0 || now - victim.since < 2 * first.hadMs) continue;
      this.vacate(victim);
      victim.displace();
      return first;
    }
    return undefined;
  }
}
