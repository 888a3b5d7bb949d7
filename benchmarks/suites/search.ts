import { openTable } from "../../src/catalogue/open-table.js";
import { itemAt } from "../../src/engine/kernel.js";
import { dogfight } from "../../src/rulesets/dogfight/ruleset.js";
import type { Table } from "../../src/sdk/table.js";
import { search } from "../../src/simulation/bots/bots.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { beginRun } from "../../src/simulation/runs/play.js";
import { mctsPlayouts } from "../boardgame-io.js";
import { type Row, rates, type Suite, type Work } from "../measure.js";

/** Our default depth, MCTSBot's, and the whole game: 30 rounds of 8 aircraft. */
const DEPTHS = [8, 50, 240];
/** Fewer than our 1,000, to fit a slice of time. Its tree stays shallower, which only helps it. */
const PEER_ITERATIONS = 50;

/** One search of the opening, counted in the playouts that its tree holds. */
function ourPlayouts(table: Table, depth: number): Work {
  const plan = planRun(table, { seed: "bench", bots: [`mcts:rollout=random:depth=${depth}`, "random"] });
  let game = 0;
  return () => {
    const kernel = beginRun(table.machine, plan);
    kernel.beginGame(game++);
    search(kernel, 0, itemAt(plan.bots, 0));
    return kernel.triedActions().reduce((playouts, { visits }) => playouts + visits, 0);
  };
}

export const suite: Suite = {
  title: "Tree search from the opening of dogfight/sweep, with random rollouts",
  async run() {
    const table = await openTable({ scenario: "dogfight/sweep", ruleset: dogfight });
    const rows: Row[] = [];
    for (const depth of DEPTHS) {
      const { ours, theirs } = await rates({
        ours: ourPlayouts(table, depth),
        theirs: mctsPlayouts(table.scenario, PEER_ITERATIONS, depth),
      });
      rows.push(
        { measure: `Sandtable's mcts, depth ${depth}`, value: ours, unit: "playouts/s" },
        { measure: `boardgame.io's MCTSBot, depth ${depth}`, value: theirs, unit: "playouts/s" },
        {
          measure: `Against boardgame.io, depth ${depth}`,
          value: ours / theirs,
          unit: "times",
          atLeast: 2000,
        },
      );
    }
    return rows;
  },
};
