// Adds what each ruleset declares: its legal moves, its events and its questions.
import { COMMON_EVENTS } from "../games/game-events.js";
import { diceQuestions } from "../odds/odds.js";
import type { Builder } from "./builder.js";
import { gameFields } from "./game.js";
import { fromLog } from "./game-resolvers.js";
import { GameEvent, LegalMove } from "./interfaces.js";
import { objectOf, resolvedFields } from "./model-types.js";
import { storedGameOf } from "./requests.js";

export function addRulesets(builder: Builder): void {
  const Odds = builder.objectRef<object>("Odds").implement({
    description:
      "What are the chances? Answered by the code that referees games. The questions of one request share a limit on " +
      "work, and one that would pass it gets LIMIT_EXCEEDED before it runs.",
    fields: (t) => resolvedFields(builder, t, diceQuestions),
  });
  builder.queryField("odds", (t) =>
    t.field({
      type: Odds,
      description: "Exact odds for dice pools and for the rulesets' combats.",
      resolve: () => ({}),
    }),
  );
  for (const { spec } of COMMON_EVENTS) objectOf(builder, spec, [GameEvent(builder)]);
  for (const { model, questions: { odds = {}, query = {}, game = {} } = {} } of builder.rulesets) {
    for (const { spec } of model.legalMoves) objectOf(builder, spec, [LegalMove(builder)]);
    for (const { spec } of model.events) objectOf(builder, spec, [GameEvent(builder)]);
    builder.objectFields(Odds, (t) => resolvedFields(builder, t, odds));
    builder.queryFields((t) => resolvedFields(builder, t, query));
    gameFields(builder, (t) =>
      resolvedFields(
        builder,
        t,
        game,
        (resolve) => (parent, args, context, info) =>
          fromLog((opened) => resolve(storedGameOf(opened, context) as never, args, context, info))(
            parent,
            args,
            context,
          ),
      ),
    );
  }
}
