// Games in which an agent takes part. Each is played in the kernel up to an agent's decision and then set aside, so
// that a network can answer for many at once, and others can use the kernel while a policy thinks.
import { itemAt, type Kernel } from "../../engine/kernel.js";
import type { Machine } from "../../engine/machine.js";
import { type Agents, hasPolicy, playerOf } from "../bots/agents.js";
import { botAction, seatBot } from "../bots/bots.js";
import { ROWS } from "../bots/network-bot.js";
import type { Player, Turn } from "../bots/player.js";
import { policyRandom } from "../bots/policy.js";
import type { Plan } from "./plan.js";
import { beginRun, nextSeat, outcomeOf } from "./play.js";

const STREAM_BYTES = 32;

/** One game of a run, with the machine and the plan for its scenario. */
export interface Fixture {
  machine: Machine;
  plan: Plan;
  game: number;
}

export interface PlayedGame {
  outcome: Int32Array;
  actions: number[];
}

/** Yields each decision that is an agent's, and takes its action. */
function* course(
  { machine, plan, game }: Fixture,
  agents: Agents,
  maxMoves: number,
): Generator<Turn, PlayedGame, number> {
  const kernel: Kernel = beginRun(machine, plan);
  const addresses = kernel.streamAddresses();
  const seats = plan.seats.map((_, seat) => ({ step: 0, random: policyRandom(plan.seed, game, seat) }));
  const actions: number[] = [];
  kernel.beginGame(game);
  for (let seat = nextSeat(kernel); seat >= 0 && actions.length < maxMoves; seat = nextSeat(kernel)) {
    const side = itemAt(plan.sides, seat);
    let action: number;
    if (agents[side]) {
      const [own, position] = [itemAt(seats, seat), machine.save()];
      const streams = addresses.map((address) => machine.bytes(address, STREAM_BYTES).slice());
      const seatId = itemAt(plan.seats, seat);
      action = yield {
        machine,
        position,
        seat,
        seatId,
        seed: plan.seed,
        game,
        step: own.step++,
        random: own.random,
      };
      machine.load(position);
      for (const [index, address] of addresses.entries())
        machine.bytes(address, STREAM_BYTES).set(itemAt(streams, index));
      if (!agents[1 - side]) seatBot(kernel, 1 - side, itemAt(plan.bots, 1 - side));
    } else {
      action = botAction(kernel, seat, itemAt(plan.bots, side));
    }
    kernel.applyAction(seat, action);
    actions.push(action);
  }
  return { outcome: outcomeOf(kernel, actions.length), actions };
}

/** The fixtures must have the same agents. A game that reaches `maxMoves` is left there. */
export async function playAgentGames(
  fixtures: readonly Fixture[],
  maxMoves: number = Number.POSITIVE_INFINITY,
): Promise<PlayedGame[]> {
  const agents = fixtures[0]?.plan.agents ?? [];
  const players = await Promise.all(agents.map((agent) => agent && playerOf(agent)));
  const played: PlayedGame[] = [];
  const width = hasPolicy(agents) ? 1 : ROWS;

  /** The games of one row, one after another. */
  function* lane(row: number): Generator<[Player, Turn], void, number> {
    for (const [index, fixture] of fixtures.entries()) {
      if (fixture.game % width !== row) continue;
      const game = course(fixture, agents, maxMoves);
      let next = game.next();
      while (!next.done)
        next = game.next(yield [players[itemAt(fixture.plan.sides, next.value.seat)] as Player, next.value]);
      played[index] = next.value;
    }
  }

  const lanes = Array.from({ length: width }, (_, row) => lane(row));
  const owed = lanes.map((one) => one.next().value);
  while (owed.some(Boolean)) {
    for (const player of players) {
      const rows = [...owed.keys()].filter((row) => player && owed[row]?.[0] === player);
      if (!player || rows.length === 0) continue;
      const actions = await player.choose(rows.map((row) => (owed[row] as [Player, Turn])[1]));
      for (const [index, row] of rows.entries())
        owed[row] = itemAt(lanes, row).next(itemAt(actions, index)).value;
    }
  }
  return played;
}
