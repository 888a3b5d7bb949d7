import { badInput } from "../errors.js";
import type { Ruleset } from "../sdk/ruleset.js";
import type { MoveRequest } from "../sdk/table.js";
import { declared } from "./builder.js";
import { inputOf, withoutNulls } from "./model-inputs.js";

export const MoveInput = declared((builder) =>
  builder.inputType("MoveInput", {
    description:
      "An action number from legalMoves, or the ruleset's own typed move (one field for each ruleset).",
    isOneOf: true,
    fields: (t) => ({
      action: t.int({ description: "The `action` of one of legalMoves." }),
      ...Object.fromEntries(
        builder.rulesets.map(({ id, model }) => [
          id,
          t.field({
            type: inputOf(builder, model.move.spec),
            description: `A typed move in a game of ${id}.`,
          }),
        ]),
      ),
    }),
  }),
);

export function moveRequestOf(input: Readonly<Record<string, unknown>>, ruleset: Ruleset): MoveRequest {
  if (typeof input.action === "number") return { action: input.action };
  if (input[ruleset.id] == null)
    throw badInput("move", `this is a game of ${ruleset.id}, so give action or ${ruleset.id}`);
  return { typed: withoutNulls(input[ruleset.id]) };
}
