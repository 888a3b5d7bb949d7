import { interval } from "../sdk/model/common.js";
import type { Interval } from "../sdk/odds/intervals.js";
import type { GameLengths, SideSummary, SimulationSummary } from "../simulation/runs/summary.js";
import { type Builder, declared, type Types } from "./builder.js";
import { objectOf } from "./model-types.js";

export const IntervalRef = (builder: Builder): PothosSchemaTypes.ObjectRef<Types, Interval> =>
  objectOf(builder, interval.spec);

const SideSummaryRef = declared((builder) =>
  builder.objectRef<SideSummary>("SideSummary").implement({
    description: "How one side fared over a run.",
    fields: (t) => ({
      side: t.exposeID("side", { description: "The side." }),
      bot: t.exposeString("bot", { description: "The bot that played it." }),
      wins: t.exposeInt("wins", { description: "Games won." }),
      winRate: t.exposeFloat("winRate", { description: "Wins over games." }),
      winRateInterval: t.expose("winRateInterval", {
        type: IntervalRef(builder),
        description: "Wilson's interval for winRate.",
      }),
      score: t.exposeFloat("score", { description: "Wins and half the draws, over games." }),
      meanLosses: t.exposeFloat("meanLosses", {
        description: "What it lost in a game, in the summary's lossUnit.",
      }),
    }),
  }),
);

const GameLengthsRef = declared((builder) =>
  builder.objectRef<GameLengths>("GameLengths").implement({
    description: "How many rounds the games took.",
    fields: (t) => ({
      mean: t.exposeFloat("mean", { description: "The mean." }),
      min: t.exposeInt("min", { description: "The shortest game." }),
      median: t.exposeInt("median", { description: "Half the games were no longer." }),
      percentile95: t.exposeInt("percentile95", { description: "95% of the games were no longer." }),
      max: t.exposeInt("max", { description: "The longest game." }),
    }),
  }),
);

const EndingCount = declared((builder) =>
  builder.objectRef<SimulationSummary["endings"][number]>("EndingCount").implement({
    description: "How often games ended in one way.",
    fields: (t) => ({
      ending: t.exposeString("ending", { description: "One of the ruleset's endings, such as TURN_LIMIT." }),
      games: t.exposeInt("games", { description: "The games that ended so." }),
    }),
  }),
);

export const SimulationSummaryRef = declared((builder) =>
  builder.objectRef<SimulationSummary>("SimulationSummary").implement({
    description: "The results of a run.",
    fields: (t) => ({
      games: t.exposeInt("games", { description: "The games that it covers." }),
      seed: t.exposeString("seed", { description: "Gives the same games again." }),
      rulesVersion: t.exposeInt("rulesVersion", {
        description: "The version of the rules that were played.",
      }),
      sides: t.expose("sides", { type: [SideSummaryRef(builder)], description: "In the scenario's order." }),
      draws: t.exposeInt("draws", { description: "Games with no winner." }),
      decisions: t.exposeFloat("decisions", { description: "Moves played, in all the games." }),
      rounds: t.expose("rounds", { type: GameLengthsRef(builder), description: "The games' lengths." }),
      endings: t.expose("endings", { type: [EndingCount(builder)], description: "Why they ended." }),
      lossUnit: t.exposeString("lossUnit", { description: "What meanLosses counts." }),
      checksum: t.exposeString("checksum", {
        description: "Covers every game's outcome; the same for any number of threads or machines.",
      }),
    }),
  }),
);
