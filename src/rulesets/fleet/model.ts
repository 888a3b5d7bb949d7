import type { TypesOf } from "../../sdk/index.js";
import type { FleetKernel } from "./kernel.js";
import { Fired, ShipMoved, SIMPLE_EVENTS } from "./model/events.js";
import { Limits } from "./model/limits.js";
import { LEGAL_MOVES, Move } from "./model/moves.js";
import { State } from "./model/view.js";
import type { FleetScenario } from "./scenario.js";

export const model = {
  state: State,
  move: Move,
  legalMoves: Object.values(LEGAL_MOVES),
  events: [ShipMoved, Fired, ...Object.values(SIMPLE_EVENTS)],
  limits: Limits,
};

export type FleetTypes = TypesOf<typeof model, FleetKernel, FleetScenario>;
export type FleetView = FleetTypes["view"];
export type FleetLegalMove = FleetTypes["legalMove"];
export type FleetLimits = FleetTypes["limits"];
export type FleetEvent = FleetTypes["event"];
export type FleetMove = FleetTypes["move"];
