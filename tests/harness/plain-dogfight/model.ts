// The dogfight a second time, in plain objects. It shares no rule code with assembly/dogfight/: it is the oracle
// of the differential tests, the benchmarks' baseline, and the rules inside the boardgame.io game.
import { type AircraftType, aircraftTypes } from "../../../src/rulesets/dogfight/aircraft-types.js";
import type { DogfightScenario } from "../../../src/rulesets/dogfight/scenario.js";
import { HEX_DIRECTIONS, type Hex, type HexBoard } from "../../../src/sdk/hexes.js";

export type Side = 0 | 1;
export type RollDie = () => number;

export interface Pose extends Hex {
  /** A place in HEX_DIRECTIONS. */
  facing: number;
  altitude: number;
  speed: number;
}

export interface Aircraft extends Pose {
  /** Its place in `State.aircraft`, which is the scenario's order. */
  index: number;
  side: Side;
  status: "flying" | "destroyed" | "withdrawn";
  damaged: boolean;
  toMove: boolean;
}

/** All that changes in a game, as JSON. */
export interface State {
  round: number;
  activeSide: Side;
  aircraft: Aircraft[];
  /** For each objective, the aircraft that have reached its zone. */
  arrivals: number[][];
  result: { winner: Side | null; ending: "ENEMY_CLEARED" | "OBJECTIVE_MET" | "TURN_LIMIT" } | null;
}

export interface Objective {
  side: Side;
  kind: "reach" | "destroy" | "protect";
  aircraft: number[];
  count: number;
  zone: (Hex & { radius: number }) | undefined;
}

/** All that stays the same. */
export interface Setup {
  rules: DogfightScenario["rules"];
  board: HexBoard;
  turnLimit: number;
  firstSide: Side;
  /** The type of each aircraft. */
  types: AircraftType[];
  objectives: Objective[];
  deployment: Aircraft[];
}

export function setUp(scenario: DogfightScenario): Setup {
  const types = aircraftTypes(scenario);
  const entries = scenario.sides.flatMap(({ aircraft }, side) =>
    aircraft.map((entry) => ({ ...entry, side: side as Side })),
  );
  return {
    // zod builds this key by key, which leaves V8 a slow dictionary.
    rules: { ...scenario.rules },
    board: scenario.board,
    turnLimit: scenario.turnLimit,
    firstSide: scenario.rules.firstToMove === "first" ? 0 : 1,
    types: entries.flatMap(({ type }) => types.filter(({ id }) => id === type)),
    objectives: scenario.sides.flatMap(({ objectives }, side) =>
      objectives.map(({ kind, aircraft, count, zone }) => ({
        side: side as Side,
        kind,
        aircraft: aircraft.map((name) => entries.findIndex(({ id }) => id === name)),
        count: count ?? aircraft.length,
        zone,
      })),
    ),
    deployment: entries.map(({ q, r, facing, altitude, speed, side, damaged }, index) => ({
      q,
      r,
      facing: HEX_DIRECTIONS.indexOf(facing),
      altitude,
      speed,
      index,
      side,
      status: "flying",
      damaged,
      toMove: false,
    })),
  };
}

export function typeOf(setup: Setup, aircraft: Aircraft): AircraftType {
  return setup.types[aircraft.index] as AircraftType;
}

export function enemyOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}
