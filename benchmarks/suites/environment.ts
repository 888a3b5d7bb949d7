import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Environment } from "../../src/simulation/environment/environment.js";
import type { EnvironmentOptions } from "../../src/simulation/environment/options.js";
import { type Row, rates, type Suite, type Work } from "../measure.js";
import { plainPlayouts } from "../plain-playouts.js";

const SCENARIO = "dogfight/sweep";
const SET = "dogfight/training";
const GAMES = 1024;
/** More than the longest game, so that a slice has its share of endings and resets. */
const STEPS = 300;
const SIMULATIONS = 32;
const ENTITY_STEPS = 100;
/** A campaign's position is a thousand times the size of the others'. */
const ENTITY_GAMES = {
  [SCENARIO]: GAMES,
  "fleet/patrol": GAMES,
  "airships/patrol": GAMES,
  "eagles/crossroads": GAMES,
  "campaign/adige": 16,
};

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Choosing is the learner's work, so the random bot's actions are recorded once and replayed from the seed. */
async function batchSteps(options: EnvironmentOptions, steps = STEPS): Promise<Work> {
  const environment = await Environment.open({ games: GAMES, seed: "bench", ...options });
  const recorded = Array.from({ length: steps }, () => {
    const actions = environment.botActions("random");
    environment.step(actions);
    return actions;
  });
  return () => {
    environment.reset({ seed: "bench" });
    for (const actions of recorded) environment.step(actions);
    return environment.games * steps;
  };
}

/** The network is trivial: level logits, and values that differ so that the trees grow unevenly. */
async function searchLeaves(options: EnvironmentOptions): Promise<Work> {
  const environment = await Environment.open({ ...options, games: GAMES, seed: "bench" });
  for (let step = 0; step < 20; step++) environment.step(environment.botActions("random"));
  const logits = new Float32Array(GAMES * environment.actionCount);
  const values = Float32Array.from({ length: GAMES }, (_, leaf) => Math.sin(leaf));
  return async () => {
    let leaves = 0;
    await environment.search(
      ({ games, masks }) => {
        leaves += games.length;
        return { logits: logits.subarray(0, masks.length), values: values.subarray(0, games.length) };
      },
      { simulations: SIMULATIONS },
    );
    return leaves;
  };
}

/** The least that a tree search written outside does for a leaf: restore its parent, step, and keep a snapshot. */
async function restoredLeaves(): Promise<Work> {
  const environment = await Environment.open({ scenario: SCENARIO, seed: "bench", autoReset: "disabled" });
  const root = environment.clone();
  return () => {
    const nodes = [root];
    for (let leaf = 0; leaf < GAMES; leaf++) {
      const { masks } = environment.restore(nodes[leaf >> 3] ?? root, { resample: `${leaf}` });
      environment.step([masks.indexOf(1)]);
      nodes.push(environment.clone());
    }
    return GAMES;
  };
}

/** With entities, against the same games with flat observations. */
async function entityRows(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [scenario, games] of Object.entries(ENTITY_GAMES)) {
    const { flat, entities } = await rates({
      flat: await batchSteps({ scenario, games }, ENTITY_STEPS),
      entities: await batchSteps({ scenario, games, encoding: "entities" }, ENTITY_STEPS),
    });
    rows.push({
      measure: `Entities against flat, ${scenario}`,
      value: entities / flat,
      unit: "times",
      atLeast: 1 / 4,
    });
  }
  const { many } = await rates({ many: await batchSteps({ scenarios: [SET] }) });
  return [...rows, { measure: `Entities over ${SET}`, value: many, unit: "steps/s" }];
}

async function threadRows(): Promise<Row[]> {
  const cases: Record<string, EnvironmentOptions> = {
    "every seat played": { scenario: SCENARIO },
    [`entities over ${SET}, against greedy`]: { scenarios: [SET], opponent: "greedy" },
  };
  const rows: Row[] = [];
  for (const [name, options] of Object.entries(cases)) {
    const { one, two } = await rates({
      one: await batchSteps(options),
      two: await batchSteps({ ...options, threads: 2 }),
    });
    rows.push({ measure: `Two threads against one: ${name}`, value: two / one, unit: "times", atLeast: 1.7 });
  }
  return rows;
}

async function searchRows(): Promise<Row[]> {
  const { flat, many, restored } = await rates({
    flat: await searchLeaves({ scenario: SCENARIO }),
    many: await searchLeaves({ scenarios: [SET] }),
    restored: await restoredLeaves(),
  });
  return [
    { measure: "Search with a trivial network", value: flat, unit: "leaves/s", atLeast: 300_000 },
    { measure: `The same with entities, over ${SET}`, value: many, unit: "leaves/s" },
    { measure: "Against restore, step and clone, with no tree", value: flat / restored, unit: "times" },
  ];
}

/** The same work from $PYTHON, or the Python that .ci/python installs, or python3. Null if it cannot start. */
async function pythonWork(): Promise<{ steps: Work; search: Work; stop(): void } | null> {
  const installed = pathOf("../../.ci/tools/python/bin/python");
  const child = spawn(
    process.env.PYTHON ?? (existsSync(installed) ? installed : "python3"),
    [pathOf("../environment.py"), SCENARIO, `${GAMES}`, `${STEPS}`, `${SIMULATIONS}`],
    { stdio: ["pipe", "pipe", "inherit"], env: { ...process.env, PYTHONPATH: pathOf("../../python") } },
  );
  child.on("error", (error) => console.error(error.message));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  if ((await lines.next()).done) return null;
  const work = (name: string) => async () => {
    child.stdin.write(`${name}\n`);
    return Number((await lines.next()).value);
  };
  return { steps: work("steps"), search: work("search"), stop: () => child.stdin.end() };
}

export const suite: Suite = {
  title: `The batch environment: ${GAMES} games of ${SCENARIO}, with observations and masks`,
  async run() {
    const contenders = {
      batch: await batchSteps({ scenario: SCENARIO }),
      plain: await plainPlayouts("random"),
    };
    const python = await pythonWork();
    if (!python)
      console.error("Python was not measured: set PYTHON to one that has numpy, or run .ci/python.");
    const { batch, plain, piped, pipedSearch } = await rates({
      ...contenders,
      piped: python?.steps ?? (() => Number.NaN),
      pipedSearch: python?.search ?? (() => Number.NaN),
    }).finally(() => python?.stop());
    const rows: Row[] = [
      { measure: "From TypeScript", value: batch, unit: "steps/s" },
      { measure: "Plain TypeScript, with no observation or mask", value: plain, unit: "decisions/s" },
      { measure: "Against plain TypeScript", value: batch / plain, unit: "times", atLeast: 5 },
      ...(await threadRows()),
      ...(await entityRows()),
      ...(await searchRows()),
    ];
    if (!python) return rows;
    return [
      ...rows,
      { measure: "From Python", value: piped, unit: "steps/s" },
      { measure: "Python's share of TypeScript's rate", value: piped / batch, unit: "times", atLeast: 0.6 },
      { measure: "Search from Python", value: pipedSearch, unit: "leaves/s", atLeast: 300_000 },
    ];
  },
};
