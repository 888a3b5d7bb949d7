// What the package exports of each ruleset by name, to Node and to browsers. A ruleset works without a line here.
import type { KernelBuild } from "./engine/kernel.js";
import { type DiceOdds, diceOdds } from "./odds/odds.js";
import { type DogfightOdds, dogfightOdds } from "./rulesets/dogfight/odds.js";
import { type FleetOdds, fleetOdds } from "./rulesets/fleet/odds/odds.js";

export { type AirshipsCatalogue, airshipsCatalogue } from "./rulesets/airships/model/catalogue.js";
export type { BurstOdds, RamOdds } from "./rulesets/airships/model/moves.js";
export type {
  AirshipsEvent,
  AirshipsLegalMove,
  AirshipsLimits,
  AirshipsMove,
  AirshipsView,
} from "./rulesets/airships/model.js";
export {
  type BurstInput,
  burstOdds,
  type RamInput,
  ramOdds,
} from "./rulesets/airships/odds.js";
export { airships } from "./rulesets/airships/ruleset.js";
export type { AirshipsScenario } from "./rulesets/airships/scenario.js";
export type { CampaignEvent } from "./rulesets/campaign/model/events.js";
export type {
  CampaignUmpireAct,
  UmpireEvent as CampaignUmpireEvent,
} from "./rulesets/campaign/model/umpire.js";
export type { CampaignLegalMove, CampaignMove, CampaignView } from "./rulesets/campaign/model.js";
export type { BattleQuestion } from "./rulesets/campaign/odds/battle.js";
export type { BattleEstimate } from "./rulesets/campaign/odds/estimate.js";
export { battleOdds } from "./rulesets/campaign/odds/estimate.js";
export { campaign } from "./rulesets/campaign/ruleset.js";
export type { CampaignScenario } from "./rulesets/campaign/scenario.js";
export { campaignAt } from "./rulesets/campaign/umpire/hindsight.js";
export type {
  DogfightEvent,
  DogfightLegalMove,
  DogfightLimits,
  DogfightMove,
  DogfightView,
} from "./rulesets/dogfight/model.js";
export type { ShotOdds, ShotQuestion } from "./rulesets/dogfight/odds.js";
export { dogfight } from "./rulesets/dogfight/ruleset.js";
export type { DogfightScenario } from "./rulesets/dogfight/scenario.js";
export type {
  EaglesEvent,
  EaglesLegalMove,
  EaglesLimits,
  EaglesMove,
  EaglesView,
} from "./rulesets/eagles/model.js";
export type { EngagementOdds, EngagementResult } from "./rulesets/eagles/referee/answers.js";
export type { EngagementInput } from "./rulesets/eagles/referee/inputs.js";
export { EaglesReferee } from "./rulesets/eagles/referee/referee.js";
export { eagles } from "./rulesets/eagles/ruleset.js";
export type { EaglesScenario } from "./rulesets/eagles/scenario.js";
export type {
  FleetEvent,
  FleetLegalMove,
  FleetLimits,
  FleetMove,
  FleetView,
} from "./rulesets/fleet/model.js";
export type { KillOdds } from "./rulesets/fleet/odds/odds.js";
export type { KillQuestion, VolleyQuestion } from "./rulesets/fleet/odds/volleys.js";
export { fleet } from "./rulesets/fleet/ruleset.js";
export type { FleetScenario } from "./rulesets/fleet/scenario.js";

export type Odds = DiceOdds & FleetOdds & DogfightOdds;

export async function openOdds(build: KernelBuild = "fast"): Promise<Odds> {
  const [dice, fleet, dogfight] = await Promise.all([diceOdds(build), fleetOdds(build), dogfightOdds(build)]);
  return { ...dice, ...fleet, ...dogfight };
}
