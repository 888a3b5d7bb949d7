import { openTable } from "../src/catalogue/open-table.js";
import { planRun } from "../src/simulation/runs/plan.js";
import { tallyGames } from "../src/simulation/runs/play.js";
import type { Work } from "./measure.js";

const DECISIONS_A_SLICE = 200_000;

/** Games of a bundled scenario on this thread, new ones at each call, counted in decisions or in games. */
export async function playouts(
  scenario: string,
  bot: "random" | "greedy",
  unit: "decisions" | "games" = "decisions",
): Promise<Work> {
  const table = await openTable({ scenario });
  const plan = planRun(table, { seed: "bench", bots: [bot, bot] });
  let first = 0;
  let games = 1;
  return () => {
    const tally = tallyGames(table.machine, plan, first, games);
    first += games;
    games = Math.ceil((DECISIONS_A_SLICE * games) / tally.decisions);
    return tally[unit];
  };
}
