// The general against one scripted opponent.
import { collectGarbage, itemAt } from "../../src/engine/kernel.js";
import { seedWords } from "../../src/engine/seeds.js";
import type { CampaignMove, CampaignTypes } from "../../src/rulesets/campaign/model.js";
import type { Table } from "../../src/sdk/table.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { beginRun, nextSeat } from "../../src/simulation/runs/play.js";
import { type Score, scoreOf } from "../../src/simulation/studies/score.js";
import type { Opponent } from "./opponents.js";

/** An opponent gives orders three times a day, from two hours before dawn. */
const WAIT_MINUTES: Record<string, number> = { "04": 300, "09": 300, "14": 840 };

/** Gives the winning side, or -1 for a draw. The general has side `game % 2`. */
function play(table: Table<CampaignTypes>, opponent: Opponent, seed: string, game: number): number {
  const kernel = table.machine.kernel;
  const dice = seedWords(`${seed} ${game}`);
  table.inPlace(table.opening, (position) => {
    kernel.beginGame(game);
    for (let seat = nextSeat(kernel); seat >= 0; seat = nextSeat(kernel)) {
      if (itemAt(table.seats, seat).side === table.sides[game % 2]) {
        kernel.seedDice(...dice);
        kernel.applyAction(seat, kernel.botAction(seat));
        continue;
      }
      const { belief, map } = table.view(position, seat);
      if (!belief) throw new Error("A commander always has a belief");
      const minutes = WAIT_MINUTES[belief.time.slice(11, 13)] ?? 60;
      const moves: CampaignMove[] = belief.presence === "AT_HEADQUARTERS" ? opponent(belief, map) : [];
      for (const move of moves.slice(0, belief.ordersLeft)) table.repeat(seat, move, dice);
      table.repeat(seat, { kind: "WAIT", minutes, wakeFor: "NOTHING" }, dice);
    }
    collectGarbage(kernel);
  });
  return kernel.winner();
}

/** The general's score, with each side in turn. */
export function match(table: Table<CampaignTypes>, opponent: Opponent, games: number, seed: string): Score {
  beginRun(table.machine, planRun(table, { seed, bots: ["greedy", "greedy"] }));
  const winners = Array.from({ length: games }, (_, game) => play(table, opponent, seed, game));
  const won = winners.filter((winner, game) => winner === game % 2).length;
  const drawn = winners.filter((winner) => winner < 0).length;
  return scoreOf([games - won - drawn, drawn, won]);
}
