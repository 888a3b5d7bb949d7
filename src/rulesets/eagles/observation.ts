import { hexesOf, type ObservationField, type Range, repeated, UNIT, upTo, within } from "../../sdk/index.js";
import { budgetOf, type EaglesScenario } from "./scenario.js";

const TERRAIN_VALUES = 4 * 37;
const PIECE_VALUES = 36;
const OBJECTIVE_VALUES = 5;
const LOSSES_PER_FIGURE = 6;
/** The slowest deployment takes 9 half periods (AIG-31), the first of them in the round of its order. */
const MOST_ROUNDS_TO_FORM = 8;

function pieceCount({ sides }: EaglesScenario): number {
  return sides.reduce((total, { units, generals }) => total + units.length + generals.length, 0);
}

/** What assembly/eagles/battle/observation.ts writes, centred on the seat's next piece to be ordered. */
export function observationLayout(scenario: EaglesScenario): ObservationField[] {
  const objectives: ObservationField = {
    name: "objectives",
    size: OBJECTIVE_VALUES * (scenario.objectives?.length ?? 0),
    description:
      "In scenario order: q and r from the centre / 8, points over my budget, held by my side, held by the enemy",
  };
  return [
    { name: "round", size: 1, description: "The round over the turn limit" },
    {
      name: "losses",
      size: 2,
      description: "The share of its budget that my side has lost, then the enemy's",
    },
    {
      name: "terrain",
      size: TERRAIN_VALUES,
      description: "The 37 hexes within 3 of the centre, by q and then r: passable, rough, cover, hill",
    },
    {
      name: "pieces",
      size: PIECE_VALUES * pieceCount(scenario),
      description:
        "My generals and units, then the enemy's, in scenario order: on the field, is the centre, awaits an order, " +
        "has fired, q and r from the centre / 8, figures / 24, share of figures left, remainder / 6, losses this " +
        "round / 60, share of the budget, quality / 4, status / 2, rounds to form / 4, has a flag, in cover, on a " +
        "hill, (general's charisma + 1) / 6, then one-hot arm (4), facing (6) and formation (8); all 0 once gone",
    },
    ...(objectives.size > 0 ? [objectives] : []),
  ];
}

export function observationRanges(scenario: EaglesScenario): Range[] {
  const hexes = hexesOf(scenario.board);
  const offset = (values: number[]): Range => within(Math.max(...values) - Math.min(...values), 8);
  const figures = Math.max(...scenario.sides.flatMap(({ units }) => units.map((unit) => unit.figures)));
  const budget = Math.min(...scenario.sides.map((side) => budgetOf(scenario, side)));
  const place = [offset(hexes.map(({ q }) => q)), offset(hexes.map(({ r }) => r))];
  const piece = [
    ...repeated(4, UNIT),
    ...place,
    ...[upTo(figures, 24), UNIT, UNIT],
    // A unit that has taken more losses than its figures can bear is gone.
    upTo(LOSSES_PER_FIGURE * figures, 60),
    ...[UNIT, UNIT, UNIT, upTo(MOST_ROUNDS_TO_FORM, 4)],
  ];
  return [
    ...repeated(3 + TERRAIN_VALUES, UNIT),
    ...repeated(pieceCount(scenario), ...piece, ...repeated(PIECE_VALUES - piece.length, UNIT)),
    ...(scenario.objectives ?? []).flatMap(({ points }) => [...place, upTo(points, budget), UNIT, UNIT]),
  ];
}
