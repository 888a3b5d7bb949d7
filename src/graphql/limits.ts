// What a client needs to draw its controls with no rule of its own.
import type { Builder } from "./builder.js";
import { gameFields } from "./game.js";
import { fromPosition } from "./game-resolvers.js";
import { LegalMove, showMove } from "./interfaces.js";
import { objectOf } from "./model-types.js";
import { MoveInput, moveRequestOf } from "./move-input.js";

export function addLimits(builder: Builder): void {
  gameFields(builder, (t) => ({
    actingUnit: t.id({
      nullable: true,
      description:
        "The unit that legalMoves and action numbers move now, on either side. Null if the decision owed is not one unit's.",
      extensions: { complexity: { field: 100 } },
      resolve: fromPosition(({ table, position, onlooker, end, isPaused }) =>
        end || isPaused ? null : table.actingUnit(position, onlooker),
      ),
    }),
    previewMove: t.field({
      type: LegalMove(builder),
      nullable: true,
      description:
        "What a typed move would do if it were its unit's turn now, from what this viewer knows. Anyone may ask, of any " +
        "unit that he sees. An illegal move gives null and its refusal.",
      args: {
        move: t.arg({ type: MoveInput(builder), required: true, description: "The move to preview." }),
      },
      extensions: { complexity: { field: 500 } },
      resolve: fromPosition(({ table, position, onlooker }, { move }) =>
        showMove(table.ruleset, table.previewMove(position, onlooker, moveRequestOf(move, table.ruleset))),
      ),
    }),
  }));

  const members = builder.rulesets.flatMap(({ model }) => model.limits ?? []);
  // GraphQL has no empty union.
  if (members.length === 0) return;
  const UnitLimits = builder.unionType("UnitLimits", {
    description: "How far a unit may move and fire. One member for each ruleset that declares limits.",
    types: members.map(({ spec }) => objectOf<{ type: string }>(builder, spec)),
    resolveType: ({ type }) => type,
  });
  gameFields(builder, (t) => ({
    limits: t.field({
      type: UnitLimits,
      nullable: true,
      description:
        "How far a unit could move and fire if it were its turn now, from what this viewer knows. Anyone may ask, of " +
        "any unit that he sees. Null once it is out of the game, and in a ruleset that declares no limits.",
      args: { unit: t.arg.id({ required: true, description: "Its key in `state`." }) },
      extensions: { complexity: { field: 5000 } },
      resolve: fromPosition(({ table, position, onlooker }, { unit }) =>
        table.limits(position, onlooker, unit),
      ),
    }),
  }));
}
