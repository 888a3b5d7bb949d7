// Pool threads play games into rows here.
import { itemAt } from "../../engine/kernel.js";
import { DRAW } from "../../engine/machine.js";
import { botAction } from "../bots/bots.js";
import { playAgentGames } from "../runs/agent-games.js";
import { beginRun, stepGame } from "../runs/play.js";
import { playRun } from "../runs/play-run.js";
import { machineFor, type Shard } from "../runs/shard-task.js";
import { addOutcomes, emptyTally, OUTCOME, OUTCOME_VALUES, type Tally } from "../runs/tally.js";
import { startStopwatch, type Timed } from "../work/stopwatch.js";
import { DECISION, DECISION_WORDS, decisionWords, GAME_WORDS } from "./columns.js";

export interface PlayedRows extends Timed {
  rows: Int32Array;
  tally: Tally;
}

export async function gameRows({ plan, first, count }: Shard): Promise<PlayedRows> {
  const machine = await machineFor(plan);
  const elapsed = startStopwatch();
  const rows = new Int32Array(count * GAME_WORDS);
  const tally = emptyTally();
  let at = 0;
  await playRun(machine, plan, first, count, (firstGame, outcomes, member = 0) => {
    addOutcomes(tally, firstGame, outcomes);
    for (let from = 0, game = firstGame; from < outcomes.length; game++) {
      rows[at++] = game;
      for (let value = 0; value < OUTCOME_VALUES; value++) rows[at++] = outcomes[from++] ?? 0;
      rows[at++] = member;
    }
  });
  return { rows, tally, threadMs: elapsed() };
}

export async function decisionRows({ plan, first, count }: Shard): Promise<PlayedRows> {
  const machine = await machineFor(plan);
  const elapsed = startStopwatch();
  // Agents play their games first, and the rows are taken as those are played again.
  const fixtures = Array.from({ length: plan.agents ? count : 0 }, (_, index) => ({
    machine,
    plan,
    game: first + index,
  }));
  const script = (await playAgentGames(fixtures)).flatMap(({ actions }) => actions);
  const kernel = beginRun(machine, plan);
  const { observationSize } = machine.layout;
  const words = decisionWords(machine.layout);
  const maskAt = DECISION_WORDS + observationSize;
  const tally = emptyTally();
  let rows = new Int32Array(count * words);
  let end = 0;

  const copy = (address: number, length: number, to: number): void =>
    rows.set(new Int32Array(kernel.memory.buffer, address, length), to);

  const decide = (seat: number): number => {
    if (end === rows.length) {
      const full = rows;
      rows = new Int32Array(2 * full.length);
      rows.set(full);
    }
    kernel.look(seat);
    copy(kernel.observe(seat, observationSize), observationSize, end + DECISION_WORDS);
    copy(kernel.legalActions(seat), words - maskAt, end + maskAt);
    const action =
      script[end / words] ?? botAction(kernel, seat, itemAt(plan.bots, itemAt(plan.sides, seat)));
    rows[end + DECISION.round] = kernel.round();
    rows[end + DECISION.seat] = seat;
    rows[end + DECISION.action] = action;
    end += words;
    return action;
  };

  for (let game = first; game < first + count; game++) {
    const start = end;
    const outcome = stepGame(kernel, game, decide);
    const winner = itemAt(outcome, OUTCOME.winner);
    addOutcomes(tally, game, outcome);
    for (let at = start, step = 0; at < end; at += words, step++) {
      const side = plan.sides[itemAt(rows, at + DECISION.seat)];
      rows[at + DECISION.game] = game;
      rows[at + DECISION.step] = step;
      rows[at + DECISION.outcome] = winner === DRAW ? 0 : winner === side ? 1 : -1;
      rows[at + DECISION.winner] = winner;
      rows[at + DECISION.ending] = itemAt(outcome, OUTCOME.ending);
    }
  }
  return { rows: rows.slice(0, end), tally, threadMs: elapsed() };
}
