// The package's entry point: everything here runs in process, with no server.

export { loadRuleset } from "./catalogue/load.js";
export { openTable } from "./catalogue/open-table.js";
export { parseScenario } from "./catalogue/parse.js";
export { rulesets } from "./catalogue/registry.js";
export {
  bundledScenarioIds,
  bundledScenarioText,
  expandScenarioSet,
  type ScenarioSource,
} from "./catalogue/scenarios.js";
export { type Position, SPECTATOR, UMPIRE } from "./engine/machine.js";
export { seedWords } from "./engine/seeds.js";
export { type ErrorCode, SandtableError } from "./errors.js";
export * from "./library.js";
export type {
  OpposedOdds,
  OpposedQuestion,
  PoolQuestion,
  RolledExpression,
  SumQuestion,
} from "./odds/questions.js";
export type { Encoding, ObservationField, ObservationSpec } from "./sdk/observations.js";
export { Distribution, type Outcome } from "./sdk/odds/distribution.js";
export type { SampleOptions } from "./sdk/odds/sampling.js";
export type { Ruleset } from "./sdk/ruleset.js";
export type { Fault } from "./sdk/scenarios/faults.js";
export type { Step as MoveStep } from "./sdk/steps.js";
export type { DiceSource, MoveRequest, Played, Result, Table } from "./sdk/table.js";
export { type BotMoveOptions, botMove } from "./simulation/bots/bot-move.js";
export type { BotSource, Decision, Policy } from "./simulation/bots/policy.js";
export { Environment } from "./simulation/environment/environment.js";
export type { Decisions, Step } from "./simulation/environment/frame.js";
export type { EnvironmentOptions } from "./simulation/environment/options.js";
export type { Leaves } from "./simulation/environment/questions.js";
export type { LeafEvaluation, SearchOptions, SearchResult } from "./simulation/environment/search.js";
export type { Snapshot } from "./simulation/environment/snapshots.js";
export { type ExploitOptions, type ExploitResult, exploit } from "./simulation/exploits/exploit.js";
export type { OpeningStep } from "./simulation/runs/opening.js";
export { type ReplayedGame, type ReplayOptions, replayGame } from "./simulation/runs/replay.js";
export { type SimulateOptions, type SimulationResult, simulate } from "./simulation/runs/simulate.js";
export type { SimulationSummary } from "./simulation/runs/summary.js";
export { type BalanceOptions, type BalanceResult, balance } from "./simulation/studies/balance.js";
export { type SweepOptions, type SweepResult, sweep } from "./simulation/studies/sweep.js";
export { sweepChart } from "./simulation/studies/sweep-chart.js";
export { sweepCsv } from "./simulation/studies/sweep-table.js";
export {
  type TournamentOptions,
  type TournamentResult,
  tournament,
} from "./simulation/studies/tournament.js";
export { Pool } from "./simulation/threads/pool.js";
