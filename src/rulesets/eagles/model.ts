import type { TypesOf } from "../../sdk/index.js";
import type { EaglesKernel } from "./kernel.js";
import { EVENTS, RoundBegan } from "./model/events.js";
import { Limits } from "./model/limits.js";
import { LegalMove, Move } from "./model/moves.js";
import { State } from "./model/view.js";
import type { EaglesScenario } from "./scenario.js";

export const model = {
  state: State,
  move: Move,
  legalMoves: [LegalMove],
  events: [RoundBegan, ...Object.values(EVENTS)],
  limits: Limits,
};

export type EaglesTypes = TypesOf<typeof model, EaglesKernel, EaglesScenario>;
export type EaglesView = EaglesTypes["view"];
export type EaglesMove = EaglesTypes["move"];
export type EaglesLegalMove = EaglesTypes["legalMove"];
export type EaglesLimits = EaglesTypes["limits"];
export type EaglesEvent = EaglesTypes["event"];
export type EventOf<Type> = Extract<EaglesEvent, { type: Type }>;
export type GivenOrder = Pick<EaglesLegalMove, "move" | "end" | "rounds">;
