// What rulesets do alike with a scenario's two sides.
import type { ScenarioBase, Seat } from "./ruleset.js";
import { type Report, reportRepeats } from "./scenarios/fields.js";

type WithSides = Pick<ScenarioBase, "sides">;

/** The `seats` of a game in which each side is one player. */
export function seatForEachSide({ sides }: WithSides): Seat[] {
  return sides.map(({ id }) => ({ id, side: id }));
}

/** For `crossCheck`: results and seats name a side by its id alone. */
export function checkSideIds({ sides }: WithSides, report: Report): void {
  reportRepeats(
    sides.map(({ id }, index) => ({ id, path: ["sides", index, "id"] })),
    report,
  );
}
