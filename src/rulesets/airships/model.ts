import type { TypesOf } from "../../sdk/index.js";
import type { AirshipsKernel } from "./kernel.js";
import { EVENTS } from "./model/events.js";
import { Limits } from "./model/limits.js";
import { LegalMove, Move } from "./model/moves.js";
import { State } from "./model/view.js";
import type { AirshipsScenario } from "./scenario.js";

export const model = {
  state: State,
  move: Move,
  legalMoves: [LegalMove],
  events: Object.values(EVENTS),
  limits: Limits,
};

export type AirshipsTypes = TypesOf<typeof model, AirshipsKernel, AirshipsScenario>;
export type AirshipsView = AirshipsTypes["view"];
export type AirshipsLegalMove = AirshipsTypes["legalMove"];
export type AirshipsEvent = AirshipsTypes["event"];
export type AirshipsLimits = AirshipsTypes["limits"];
export type AirshipsMove = AirshipsTypes["move"];
