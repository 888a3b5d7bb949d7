import type { TypesOf } from "../../sdk/index.js";
import type { CampaignKernel } from "./kernel.js";
import { EVENTS } from "./model/events.js";
import { Limits } from "./model/limits.js";
import { LegalMove, Move } from "./model/moves.js";
import { UMPIRE_EVENTS, UmpireAct } from "./model/umpire.js";
import { State } from "./model/view.js";
import type { CampaignScenario } from "./scenario.js";

export const model = {
  state: State,
  move: Move,
  legalMoves: [LegalMove],
  events: [...EVENTS, ...UMPIRE_EVENTS],
  umpireAct: UmpireAct,
  limits: Limits,
};

export type CampaignTypes = TypesOf<typeof model, CampaignKernel, CampaignScenario>;
export type CampaignView = CampaignTypes["view"];
export type CampaignMove = CampaignTypes["move"];
export type CampaignLegalMove = CampaignTypes["legalMove"];
