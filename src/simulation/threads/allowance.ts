import { SandtableError } from "../../errors.js";

/** Whoever waits for a piece of work. */
export interface Asker {
  /** Null where callers are not told apart. */
  caller: string | null;
  /** Aborts once the answer is not wanted. */
  signal: AbortSignal;
}

/** Bounds one kind of work under way. A caller gets more only while it holds less than is free, so others find room. */
export class Allowance {
  private readonly held = new Map<Asker["caller"], number>();

  constructor(
    private readonly limit: string,
    private free: number,
  ) {}

  async spend<Result>(caller: Asker["caller"], work: () => Promise<Result>, amount = 1): Promise<Result> {
    if (amount > this.free || (caller !== null && (this.held.get(caller) ?? 0) >= this.free)) {
      const message = `Too many ${this.limit} are already under way: ask again shortly.`;
      throw new SandtableError("RATE_LIMITED", message, { limit: this.limit, retryAfter: 1 });
    }
    this.count(caller, amount);
    try {
      return await work();
    } finally {
      this.count(caller, -amount);
    }
  }

  private count(caller: Asker["caller"], amount: number): void {
    const held = (this.held.get(caller) ?? 0) + amount;
    this.free -= amount;
    if (held === 0) this.held.delete(caller);
    else this.held.set(caller, held);
  }
}
