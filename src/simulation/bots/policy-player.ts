import { setImmediate as breathe } from "node:timers/promises";
import { quote, type SandtableError } from "../../errors.js";
import type { Encoding } from "../../sdk/observations.js";
import type { Player, Turn } from "./player.js";
import type { Decision, Policy } from "./policy.js";

/** Timers, signals and a progress bar get a turn this often while games are played on the calling thread. */
const BREATH_MS = 50;

interface Terms {
  encoding: Encoding;
  timeoutMs: number;
  signal: AbortSignal | undefined;
  /** An error that names the policy. */
  blame(what: string, cause?: unknown): SandtableError;
}

/** Shows a user's policy what its seat knows, and checks its answers. */
export class PolicyPlayer implements Player {
  private breathed = performance.now();

  constructor(
    private readonly policy: Policy,
    private readonly terms: Terms,
  ) {}

  async choose(turns: readonly Turn[]): Promise<number[]> {
    const actions: number[] = [];
    for (const turn of turns) {
      if (performance.now() - this.breathed > BREATH_MS) this.breathed = await breathe(performance.now());
      this.terms.signal?.throwIfAborted();
      actions.push(await this.ask(turn));
    }
    return actions;
  }

  private async ask({ machine, position, seat, seatId, seed, game, step, random }: Turn): Promise<number> {
    const { encoding, signal, blame } = this.terms;
    const asEntities = encoding === "entities";
    machine.load(position);
    const observation = machine.observation(seat, asEntities);
    const legal = machine.legalActions(seat);
    const mask = new Uint8Array(asEntities ? machine.layout.entityActionCount : machine.layout.actionCount);
    for (const action of legal) mask[action] = 1;
    const where = `as ${seatId} in game ${game} of seed ${quote(seed)}`;
    const decision = { observation, mask, legalActions: [...legal], seat: seatId, game, step, random };
    const answer = await this.answerTo(decision).catch((error: unknown) => {
      signal?.throwIfAborted();
      throw blame(`failed ${where}`, error);
    });
    if (typeof answer === "number" && legal.includes(answer)) return answer;
    throw blame(`answered ${quote(answer)} ${where}; the legal actions were ${legal.join(", ")}`);
  }

  private async answerTo(decision: Decision): Promise<unknown> {
    const { timeoutMs, signal } = this.terms;
    const answer = this.policy.act(decision);
    if (typeof answer === "number") return answer;
    let giveUp = (): void => undefined;
    const late = new Promise((_, reject) => {
      giveUp = () => reject(new Error(`no answer came within ${timeoutMs / 1000} s`));
    });
    const timer = setTimeout(giveUp, timeoutMs);
    signal?.addEventListener("abort", giveUp);
    try {
      return await Promise.race([answer, late]);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
    }
  }
}
