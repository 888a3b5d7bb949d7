import { openTable } from "../../src/catalogue/open-table.js";
import { itemAt } from "../../src/engine/kernel.js";
import * as bots from "../../src/simulation/bots/bots.js";
import * as plans from "../../src/simulation/runs/plan.js";
import * as play from "../../src/simulation/runs/play.js";
import { type Row, rates, type Suite, type Work } from "../measure.js";
import { plainPlayouts } from "../plain-playouts.js";
import { playouts } from "../playouts.js";
import { RELEASE, released } from "../released.js";

const SCENARIOS = ["dogfight/sweep", "fleet/patrol", "airships/patrol", "eagles/ridge"];
/** A slice searches at every so many decisions of one game between greedy bots. */
const SEARCH_EVERY = 12;

const today = { openTable, ...bots, ...plans, ...play };
type Engine = typeof today;

async function releasedEngine(): Promise<Engine> {
  const modules = ["rulesets/open-table", "simulation/bots", "simulation/plan", "simulation/play"];
  const engine = {};
  for (const module of modules) Object.assign(engine, await released<Partial<Engine>>(`${module}.js`));
  return engine as Engine;
}

/** Counted in iterations. Both engines meet the same positions, except in eagles/ridge, which has gained objectives. */
async function searches(engine: Engine, scenario: string, bot = "mcts"): Promise<Work> {
  const table = await engine.openTable({ scenario });
  const plan = engine.planRun(table, { seed: "bench", bots: ["greedy", "greedy"] });
  const searching = engine.planRun(table, { seed: "bench", bots: [bot, bot] });
  const kernel = engine.beginRun(table.machine, plan);
  const positions: { seat: number; position: Uint8Array }[] = [];
  engine.stepGame(kernel, 0, (seat) => {
    positions.push({ seat, position: table.machine.save() });
    return kernel.botAction(seat);
  });
  const sampled = positions.filter((_, decision) => decision % SEARCH_EVERY === 1);
  return () => {
    let iterations = 0;
    for (const { seat, position } of sampled) {
      engine.search(
        engine.beginRun(table.machine, { ...searching, start: position }),
        seat,
        itemAt(searching.bots, 0),
      );
      iterations += kernel.triedActions().reduce((total, { visits }) => total + visits, 0);
    }
    return iterations;
  };
}

/** Its defaults, which in the dogfight and the fleet game ask less of an iteration than today's. */
async function releasedOptions(release: Engine, scenario: string): Promise<string> {
  const { depth, width, exploration } = release.parseBot(
    "mcts",
    (await release.openTable({ scenario })).ruleset,
  );
  return `mcts:depth=${depth}:width=${width}:exploration=${exploration}:rounds=0:rerolls=0:trust=0`;
}

async function scenarioRows(scenario: string, release: Engine): Promise<Row[]> {
  const { random, greedy, before, usual, alike } = await rates({
    random: await playouts(scenario, "random"),
    greedy: await playouts(scenario, "greedy"),
    before: await searches(release, scenario),
    usual: await searches(today, scenario),
    alike: await searches(today, scenario, await releasedOptions(release, scenario)),
  });
  return [
    { measure: `${scenario}, random`, value: random, unit: "decisions/s" },
    { measure: `${scenario}, greedy`, value: greedy, unit: "decisions/s" },
    { measure: "A greedy decision, in random ones", value: random / greedy, unit: "times", atMost: 8 },
    { measure: "Default mcts", value: usual, unit: "iterations/s" },
    { measure: `Against the default of ${RELEASE}`, value: usual / before, unit: "times", atLeast: 4 },
    { measure: "The same, with its options", value: alike / before, unit: "times" },
  ];
}

export const suite: Suite = {
  title: "Greedy play and the default search, on one thread",
  async run() {
    const release = await releasedEngine();
    const rows: Row[] = [];
    for (const scenario of SCENARIOS) rows.push(...(await scenarioRows(scenario, release)));
    const { kernel, plain } = await rates({
      kernel: await playouts("dogfight/sweep", "greedy"),
      plain: await plainPlayouts("greedy"),
    });
    const measure = "Greedy dogfights against the same bot in plain TypeScript";
    return [...rows, { measure, value: kernel / plain, unit: "times", atLeast: 30 }];
  },
};
