// What the umpire may do to a game in play.
import { badInput } from "../errors.js";
import { type Builder, declared } from "./builder.js";
import { inputOf, withoutNulls } from "./model-inputs.js";
import { GameActInput, guardFields, SubmitMovePayload } from "./play.js";

const UmpireActInput = declared((builder) =>
  builder.inputType("UmpireActInput", {
    description: "An act of the umpire's (one field for each ruleset that has any).",
    isOneOf: true,
    fields: (t) =>
      Object.fromEntries(
        builder.rulesets.flatMap(({ id, model: { umpireAct } }) =>
          umpireAct
            ? [
                [
                  id,
                  t.field({
                    type: inputOf(builder, umpireAct.spec),
                    description: `An act in a game of ${id}.`,
                  }),
                ],
              ]
            : [],
        ),
      ),
  }),
);

const InterveneInput = declared((builder) =>
  builder.inputType("InterveneInput", {
    description: "An act by the umpire, whose token is the bearer token.",
    fields: (t) => ({
      ...guardFields(t),
      act: t.field({ type: UmpireActInput(builder), required: true, description: "The act." }),
    }),
  }),
);

const PAUSES = {
  pause: "For the umpire: no seat, bot or clock moves until resumeGame. Everyone is told.",
  resume: "For the umpire: ends a pause. Each seat's time starts afresh.",
} as const;

export function addUmpire(builder: Builder): void {
  for (const kind of ["pause", "resume"] as const) {
    builder.mutationField(`${kind}Game`, (t) =>
      t.field({
        type: SubmitMovePayload(builder),
        description: PAUSES[kind],
        args: {
          input: t.arg({
            type: GameActInput(builder),
            required: true,
            description: "The game and the guards.",
          }),
        },
        resolve: async (_, { input }, context) =>
          context.games.moves.pauseOrResume(
            await context.games.access.get(input.gameId, context),
            kind,
            input,
          ),
      }),
    );
  }

  builder.mutationField("intervene", (t) =>
    t.field({
      type: SubmitMovePayload(builder),
      description:
        "For the umpire: changes the position, paused or not. It is logged and replays as a move does.",
      args: {
        input: t.arg({
          type: InterveneInput(builder),
          required: true,
          description: "The act and its guards.",
        }),
      },
      resolve: async (_, { input }, context) => {
        const game = await context.games.access.get(input.gameId, context);
        const { id } = game.table.ruleset;
        const act = (input.act as Record<string, unknown>)[id];
        if (act == null) throw badInput("act", `this is a game of ${id}, and the act is another ruleset's`);
        return context.games.moves.intervene(game, withoutNulls(act), input);
      },
    }),
  );
}
