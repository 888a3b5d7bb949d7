import { openTable } from "../../src/catalogue/open-table.js";
import { dogfight } from "../../src/rulesets/dogfight/ruleset.js";
import type { DogfightScenario } from "../../src/rulesets/dogfight/scenario.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { tallyGames } from "../../src/simulation/runs/play.js";
import { reducerPlayouts } from "../boardgame-io.js";
import { rates, type Suite, type Work } from "../measure.js";
import { plainPlayouts } from "../plain-playouts.js";
import { playouts } from "../playouts.js";

const GAMES_A_SLICE = 200;

/** The same board, with each side in four ranks of eight, so that the sky is eight times as crowded. */
async function crowdedPlayouts(sweep: DogfightScenario): Promise<Work> {
  const sides = sweep.sides.map(({ id, aircraft: [leader] }, side) => ({
    id,
    aircraft: Array.from({ length: 32 }, (_, place) => {
      const way = side === 0 ? 1 : -1;
      return { ...leader, id: `${id}${place}`, q: way * ((place % 8) - 4), r: way * (4 + (place >> 3)) };
    }),
  }));
  const table = await openTable({ scenarioText: JSON.stringify({ ...sweep, sides }) });
  const plan = planRun(table, { seed: "bench", bots: ["random", "random"] });
  let slices = 0;
  return () => tallyGames(table.machine, plan, GAMES_A_SLICE * slices++, GAMES_A_SLICE).decisions;
}

export const suite: Suite = {
  title: "dogfight/sweep between random bots, on one thread",
  async run() {
    const { scenario } = await openTable({ scenario: "dogfight/sweep", ruleset: dogfight });
    const { kernel, plain, reducer, crowded } = await rates({
      kernel: await playouts("dogfight/sweep", "random"),
      plain: await plainPlayouts("random"),
      reducer: reducerPlayouts(scenario),
      crowded: await crowdedPlayouts(scenario),
    });
    return [
      { measure: "Sandtable", value: kernel, unit: "decisions/s" },
      { measure: "Plain TypeScript", value: plain, unit: "decisions/s" },
      { measure: "boardgame.io's reducer", value: reducer, unit: "decisions/s" },
      { measure: "Against plain TypeScript", value: kernel / plain, unit: "times", atLeast: 22 },
      { measure: "Against boardgame.io", value: kernel / reducer, unit: "times", atLeast: 2000 },
      { measure: "Sandtable with 32 aircraft a side", value: crowded, unit: "decisions/s" },
      {
        measure: "Cost of a decision, 32 a side against 4",
        value: kernel / crowded,
        unit: "times",
        atMost: 3,
      },
    ];
  },
};
