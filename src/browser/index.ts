// `sandtable/browser`: the part of the library that needs no files and no threads.

export { addRuleset as loadRuleset } from "../catalogue/link.js";
export { openTable } from "../catalogue/open-table.js";
export { parseScenario } from "../catalogue/parse.js";
export { rulesets } from "../catalogue/registry.js";
export { bundledScenarioIds, bundledScenarioText, expandScenarioSet } from "../catalogue/scenarios.js";
export { SPECTATOR, UMPIRE } from "../engine/machine.js";
export { seedWords } from "../engine/seeds.js";
export { SandtableError } from "../errors.js";
export type * from "../index.js";
export * from "../library.js";
export { Distribution } from "../sdk/odds/distribution.js";
export { botMove } from "../simulation/bots/bot-move.js";
export {
  type InThreadOptions as SimulateOptions,
  simulateInThread as simulate,
} from "../simulation/runs/in-thread.js";
export { replayGame } from "../simulation/runs/replay.js";
