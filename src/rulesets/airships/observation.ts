import { type ObservationField, type Range, repeated, SIGNED, UNIT, upTo, within } from "../../sdk/index.js";
import { MAX_MOUNTS } from "./catalogue.js";
import type { AirshipsScenario } from "./scenario.js";
import { sheetsOf } from "./sheets.js";

const AIRCRAFT_VALUES = 13;
const AIRCRAFT =
  "flying, in a cloud, yet to act, cm ahead / 50, cm to starboard / 50, cosine and sine of its heading from mine, " +
  "share of structure left, share of sections left, is an airship, speed / 50, base radius / 50, chance that a " +
  "die hits it; all 0 once gone";
const CIRCLE_VALUES = 3;
const CIRCLE = "cm ahead / 50, cm to starboard / 50, radius / 50";
/** In cm: a D6 (AIR-4). */
const STRONGEST_WIND = 6;

/** What assembly/airships/observation.ts writes: the sky from the seat's aircraft that decides next. */
export function observationLayout({ sides, clouds, hills }: AirshipsScenario): ObservationField[] {
  const fleets = sides.flatMap((side) => side.aircraft);
  return [
    { name: "round", size: 1, description: "The round over the turn limit" },
    { name: "starts", size: 1, description: "1 if my side won the opening roll" },
    { name: "phase", size: 2, description: "1 in the movement phase; 1 in the fire phase" },
    { name: "exitRoll", size: 1, description: "The die by which I am about to leave a cloud / 6, or 0" },
    {
      name: "ready",
      size: MAX_MOUNTS,
      description: "1 for each of my weapons yet to fire; actions are for the first",
    },
    { name: "heading", size: 2, description: "The cosine and sine of my heading" },
    { name: "edges", size: 4, description: "cm to the north, east, south and west edges / 50" },
    { name: "self", size: AIRCRAFT_VALUES, description: `My aircraft: ${AIRCRAFT}` },
    {
      name: "others",
      size: AIRCRAFT_VALUES * (fleets.length - 1),
      description: "The same for the rest of my side, then for the enemy, in scenario order",
    },
    { name: "clouds", size: CIRCLE_VALUES * clouds.length, description: `Each cloud: ${CIRCLE}` },
    { name: "hills", size: CIRCLE_VALUES * hills.length, description: `Each hill: ${CIRCLE}` },
  ];
}

export function observationRanges(scenario: AirshipsScenario): Range[] {
  const { table, sides, clouds, hills, rules, turnLimit } = scenario;
  const fleets = sides.flatMap((side) => side.aircraft);
  const sheets = [...sheetsOf(scenario).values()].filter(({ id }) => fleets.some(({ type }) => type === id));
  const diagonal = Math.hypot(table.width, table.height);
  const offset = within(diagonal, 50);
  const [across, down] = [upTo(table.width, 50), upTo(table.height, 50)];
  const speed = upTo(Math.max(...sheets.map((sheet) => sheet.speed)), 50);
  const base = upTo(Math.max(...sheets.map((sheet) => sheet.baseRadius)), 50);
  const aircraft = [UNIT, UNIT, UNIT, offset, offset, SIGNED, SIGNED, UNIT, UNIT, UNIT, speed, base, UNIT];
  // The wind may carry a cloud off the table, and on the same way for the whole game (AIR-6).
  const drift = STRONGEST_WIND * turnLimit * (rules.windRolls === "eachTurn" ? 2 : 1);
  const cloudOffset = within(diagonal + drift, 50);
  return [
    ...repeated(5 + MAX_MOUNTS, UNIT),
    ...[SIGNED, SIGNED, down, across, down, across],
    ...repeated(fleets.length, ...aircraft),
    ...clouds.flatMap(({ radius }) => [cloudOffset, cloudOffset, upTo(radius, 50)]),
    ...hills.flatMap(({ radius }) => [offset, offset, upTo(radius, 50)]),
  ];
}
