import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { tsImport } from "tsx/esm/api";
import { openTable } from "../../src/catalogue/open-table.js";
import { dogfight } from "../../src/rulesets/dogfight/ruleset.js";
import { Environment } from "../../src/simulation/environment/environment.js";
import { setUp } from "../../tests/harness/plain-dogfight/model.js";
import { type Row, rates, type Suite, type Work } from "../measure.js";

const SCENARIO = "dogfight/sweep";
const GAMES = 1024;
/** More than the longest game, so that a slice has its share of endings and resets. */
const STEPS = 300;
const PLAIN_GAMES = 200;

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Choosing is the learner's work, so the random bot's actions are recorded once and replayed from the seed. */
async function batchSteps(): Promise<Work> {
  const environment = await Environment.open({ scenario: SCENARIO, games: GAMES, seed: "bench" });
  const recorded = Array.from({ length: STEPS }, () => {
    const actions = environment.botActions("random");
    environment.step(actions);
    return actions;
  });
  return () => {
    environment.reset({ seed: "bench" });
    for (const actions of recorded) environment.step(actions);
    return GAMES * STEPS;
  };
}

async function plainDecisions(): Promise<Work> {
  // Not the shared copy, which another suite may have slowed.
  const plain: typeof import("../../tests/harness/plain-dogfight/game.js") = await tsImport(
    "../../tests/harness/plain-dogfight/game.ts",
    import.meta.url,
  );
  const setup = setUp((await openTable({ scenario: SCENARIO, ruleset: dogfight })).scenario);
  return () => Array.from({ length: PLAIN_GAMES }, () => plain.playRandomGame(setup)).reduce((a, b) => a + b);
}

/** The same steps from $PYTHON, or the Python that .ci/python installs, or python3. Null if it cannot start. */
async function pythonSteps(): Promise<{ work: Work; stop(): void } | null> {
  const installed = pathOf("../../.ci/tools/python/bin/python");
  const child = spawn(
    process.env.PYTHON ?? (existsSync(installed) ? installed : "python3"),
    [pathOf("../environment.py"), SCENARIO, `${GAMES}`, `${STEPS}`],
    { stdio: ["pipe", "pipe", "inherit"], env: { ...process.env, PYTHONPATH: pathOf("../../python") } },
  );
  child.on("error", (error) => console.error(error.message));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  if ((await lines.next()).done) return null;
  return {
    async work() {
      child.stdin.write("\n");
      return Number((await lines.next()).value);
    },
    stop: () => child.stdin.end(),
  };
}

export const suite: Suite = {
  title: `The batch environment: ${GAMES} games of ${SCENARIO}, with observations and masks`,
  async run() {
    const contenders = { batch: await batchSteps(), plain: await plainDecisions() };
    const python = await pythonSteps();
    if (!python)
      console.error("Python was not measured: set PYTHON to one that has numpy, or run .ci/python.");
    const { batch, plain, piped } = await rates({
      ...contenders,
      piped: python?.work ?? (() => Number.NaN),
    }).finally(() => python?.stop());
    const rows: Row[] = [
      { measure: "From TypeScript", value: batch, unit: "steps/s" },
      { measure: "Plain TypeScript, with no observation or mask", value: plain, unit: "decisions/s" },
      { measure: "Against plain TypeScript", value: batch / plain, unit: "times", atLeast: 5 },
    ];
    if (!python) return rows;
    return [
      ...rows,
      { measure: "From Python", value: piped, unit: "steps/s" },
      { measure: "Python's share of TypeScript's rate", value: piped / batch, unit: "times", atLeast: 1 / 3 },
    ];
  },
};
