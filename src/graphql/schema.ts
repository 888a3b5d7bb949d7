import { assertValidSchema, type GraphQLSchema } from "graphql";
import { badInput } from "../errors.js";
import type { Ruleset } from "../sdk/ruleset.js";
import { newBuilder } from "./builder.js";
import { addCatalogue } from "./catalogue.js";
import { addChallenges } from "./challenges.js";
import { addClocks } from "./clocks.js";
import { addCopies } from "./copies.js";
import { addDownloads } from "./downloads.js";
import { addGames } from "./games.js";
import { addKeys } from "./keys.js";
import { addLimits } from "./limits.js";
import { addNotices } from "./notices.js";
import { addObservations } from "./observations.js";
import { addPlay } from "./play.js";
import { addRulesets } from "./rulesets.js";
import { addSimulations } from "./simulations.js";
import { addSweeps } from "./sweeps.js";
import { addTakeBacks } from "./take-backs.js";
import { addTournaments } from "./tournaments.js";
import { addUmpire } from "./umpire.js";
import { addWaiting } from "./waiting.js";

const PARTS = [
  addCatalogue,
  addChallenges,
  addClocks,
  addCopies,
  addDownloads,
  addGames,
  addKeys,
  addLimits,
  addNotices,
  addObservations,
  addPlay,
  addSimulations,
  addSweeps,
  addTakeBacks,
  addTournaments,
  addUmpire,
  addWaiting,
  addRulesets,
];

export function buildSchema(rulesets: readonly Ruleset[]): GraphQLSchema {
  const builder = newBuilder(rulesets);
  try {
    for (const add of PARTS) add(builder);
    const schema = builder.toSchema();
    assertValidSchema(schema);
    return schema;
  } catch (error) {
    throw badInput(
      "ruleset",
      `a model does not make a valid GraphQL schema. ${(error as Error).message.replace(/\.$/, "")}`,
    );
  }
}
