import {
  between,
  type ObservationField,
  type Range,
  repeated,
  SIGNED,
  UNIT,
  upTo,
  within,
} from "../../sdk/index.js";
import { aircraftTypes } from "./aircraft-types.js";
import type { DogfightScenario } from "./scenario.js";

const AIRCRAFT_VALUES = 9;
const AIRCRAFT =
  "flying, damaged, yet to move, hexes ahead / 8, hexes to the right / 8, levels above / 6, cosine and sine of its " +
  "heading from mine, speed / 6; all 0 once lost";

/** What assembly/dogfight/observation.ts writes: the sky from the cockpit of the seat's next aircraft to move. */
export function observationLayout({ sides }: DogfightScenario): ObservationField[] {
  const others = sides.reduce((total, side) => total + side.aircraft.length, 0) - 1;
  return [
    { name: "round", size: 1, description: "The round over the turn limit" },
    { name: "movesFirst", size: 1, description: "1 if my side opens each round" },
    { name: "altitude", size: 1, description: "My altitude / 6" },
    { name: "room", size: 6, description: "Hexes to the edge / 8: straight ahead, then clockwise" },
    {
      name: "zone",
      size: 5,
      description:
        "The first reach objective: 1 if my side's and -1 if theirs, 1 if I have yet to reach it, hexes ahead / 8, " +
        "hexes to the right / 8, radius / 8; all 0 without one",
    },
    { name: "self", size: AIRCRAFT_VALUES, description: `My aircraft: ${AIRCRAFT}` },
    {
      name: "others",
      size: AIRCRAFT_VALUES * others,
      description: "The same for my side's other aircraft, then the enemy's, each in scenario order",
    },
  ];
}

export function observationRanges(scenario: DogfightScenario): Range[] {
  const { board, sides } = scenario;
  const aircraft = sides.flatMap((side) => side.aircraft);
  const types = aircraftTypes(scenario).filter(({ id }) => aircraft.some(({ type }) => type === id));
  const ceiling = Math.max(...types.map((type) => type.ceiling));
  const fastest = Math.max(...types.map((type) => type.maxSpeed));
  const zones = sides.flatMap(({ objectives }) => objectives.map(({ zone }) => zone?.radius ?? 0));
  // A side with nothing left looks out from a lost aircraft, which may lie a whole move off the board.
  const span = ("radius" in board ? 2 * board.radius : Math.hypot(board.width, board.height)) + fastest;
  const offset = within(span, 8);
  // One that is about to break up flies at 1 over its maximum (MBA-24).
  const speed = upTo(fastest + 1, 6);
  return [
    ...[UNIT, UNIT, upTo(ceiling, 6)],
    // Room is counted in half hexes on a slant.
    ...repeated(6, between(-2 * fastest, span, 8)),
    ...[SIGNED, UNIT, offset, offset, upTo(Math.max(0, ...zones), 8)],
    ...repeated(aircraft.length, UNIT, UNIT, UNIT, offset, offset, within(ceiling, 6), SIGNED, SIGNED, speed),
  ];
}
