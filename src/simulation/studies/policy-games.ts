// The games of a tournament in which a user's policy takes part.
import { setImmediate as breathe } from "node:timers/promises";
import { instantiateKernel, itemAt } from "../../engine/kernel.js";
import { Machine } from "../../engine/machine.js";
import { quote } from "../../errors.js";
import type { Table } from "../../sdk/table.js";
import { botAction, parseBot } from "../bots/bots.js";
import { type Decision, type Policy, policyRandom } from "../bots/policy.js";
import type { Plan } from "../runs/plan.js";
import { beginRun, nextSeat } from "../runs/play.js";
import { drawGame } from "../runs/sets.js";
import { type Entrant, entrantError } from "./entrants.js";
import type { Pair } from "./round-robin.js";

/** Timers, signals and a progress bar get a turn this often while games are played on the calling thread. */
const BREATH_MS = 50;

export interface Venue {
  table: Table;
  /** Its own bots are not used. */
  plan: Plan;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

async function answerOf(policy: Policy, decision: Decision, { timeoutMs, signal }: Venue): Promise<unknown> {
  const answer = policy.act(decision);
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

async function ask(
  { name, policy }: { name: string; policy: Policy },
  known: Omit<Decision, "mask">,
  venue: Venue,
): Promise<number> {
  const { legalActions, seat, game } = known;
  const mask = new Uint8Array(venue.table.machine.layout.actionCount);
  for (const action of legalActions) mask[action] = 1;
  const where = `as ${seat} in game ${game} of seed ${quote(venue.plan.seed)}`;
  const decision = { ...known, mask, legalActions: [...legalActions] };
  const answer = await answerOf(policy, decision, venue).catch((error: unknown) => {
    venue.signal?.throwIfAborted();
    throw entrantError(name, `failed ${where}`, error);
  });
  if (typeof answer === "number" && legalActions.includes(answer)) return answer;
  throw entrantError(
    name,
    `answered ${quote(answer)} ${where}; the legal actions were ${legalActions.join(", ")}`,
  );
}

/** Gives a function that plays one game of a match on this thread, and gives the winning side. */
export async function openPolicyGames(
  venue: Venue,
  entrants: readonly Entrant[],
): Promise<(match: Pair, game: number) => Promise<number>> {
  const { signal } = venue;
  // A game stays in the kernel while a policy thinks, so it cannot be the kernel that this thread shares.
  const own = await instantiateKernel(venue.plan.kernel);
  // The kernel wants a bot for each side, even one that is never asked.
  const bots = entrants.map((entrant) =>
    parseBot("bot" in entrant ? entrant.bot : "random", venue.table.ruleset),
  );
  let breathed = performance.now();

  return async (match, game) => {
    const { table, plan } = venue.plan.set ? await drawGame(venue.plan.set, venue.plan, game) : venue;
    const machine = new Machine(own, plan.setup);
    const kernel = beginRun(machine, { ...plan, bots: match.map((entrant) => itemAt(bots, entrant)) });
    const seats = table.seats.map(({ id }, seat) => ({
      seat: id,
      game,
      step: 0,
      random: policyRandom(plan.seed, game, seat),
    }));
    kernel.beginGame(game);
    for (let seat = nextSeat(kernel); seat >= 0; seat = nextSeat(kernel)) {
      if (performance.now() - breathed > BREATH_MS) breathed = await breathe(performance.now());
      signal?.throwIfAborted();
      const index = itemAt(match, itemAt(plan.sides, seat));
      const entrant = itemAt(entrants, index);
      if ("bot" in entrant) {
        kernel.applyAction(seat, botAction(kernel, seat, itemAt(bots, index)));
        continue;
      }
      const seated = itemAt(seats, seat);
      const sight = { observation: machine.observation(seat), legalActions: machine.legalActions(seat) };
      kernel.applyAction(seat, await ask(entrant, { ...seated, ...sight }, { ...venue, table }));
      seated.step++;
    }
    return kernel.winner();
  };
}
