// Moving, resigning, asking for a hint, and following a game.

import type { InputFieldBuilder } from "@pothos/core";
import { checkInteger } from "../errors.js";
import type { GameView } from "../games/game-view.js";
import { MAX_KEY_LENGTH } from "../games/moves.js";
import { type Hint, MAX_HINT_MS } from "../games/thinker.js";
import { type Builder, declared, type Types } from "./builder.js";
import { Game, gameFields } from "./game.js";
import { fromPosition } from "./game-resolvers.js";
import { GameEvent, LegalMove, type ShownEvent, type ShownMove, showEvent, showMove } from "./interfaces.js";
import { MoveInput, moveRequestOf } from "./move-input.js";
import { stoppable } from "./stoppable.js";

/** The fields of every request that adds to a game's log. */
export const guardFields = (t: InputFieldBuilder<Types, "InputObject">) => ({
  gameId: t.id({ required: true, description: "The game." }),
  expectedVersion: t.int({
    description:
      "Refuse if the seat's view has changed since this version, other than by claims and by simultaneous moves that leave it the same choices.",
  }),
  idempotencyKey: t.string({
    description: `A repeat with the same key returns the first answer and plays nothing. At most ${MAX_KEY_LENGTH} characters.`,
  }),
});

const SubmitMoveInput = declared((builder) =>
  builder.inputType("SubmitMoveInput", {
    description: "A move by the bearer token's seat.",
    fields: (t) => ({
      ...guardFields(t),
      move: t.field({ type: MoveInput(builder), required: true, description: "The move." }),
      dice: t.intList({
        description: "In a MANUAL game: the faces rolled, in the order that the move needs them.",
      }),
    }),
  }),
);

export const GameActInput = declared((builder) =>
  builder.inputType("GameActInput", {
    description: "The game in which the bearer token's seat acts, and the guards against acting twice.",
    fields: guardFields,
  }),
);

export const SubmitMovePayload = declared((builder) =>
  builder.objectRef<GameView>("SubmitMovePayload").implement({
    description: "What came of a move, or of another act of a seat or the umpire.",
    fields: (t) => ({
      game: t.field({ type: Game(builder), description: "The game just after it.", resolve: (game) => game }),
      events: t.field({
        type: [GameEvent(builder)],
        description: "What the seat saw happen.",
        resolve: async (game) =>
          (await game.latestEvents()).map((event) => showEvent(game.table.ruleset, event)),
      }),
    }),
  }),
);

const HintRef = declared((builder) =>
  builder.objectRef<Hint & { move: ShownMove }>("Hint").implement({
    description: "A move that a search from this seat's knowledge thinks well of.",
    fields: (t) => ({
      move: t.expose("move", { type: LegalMove(builder), description: "The move." }),
      value: t.exposeFloat("value", {
        description: "Its estimated result for the seat's side: 0 is a loss, 1 a win.",
      }),
      visits: t.exposeInt("visits", { description: "How many of the search's iterations began with it." }),
    }),
  }),
);

export function addPlay(builder: Builder): void {
  builder.mutationFields((t) => ({
    submitMove: t.field({
      type: SubmitMovePayload(builder),
      description: "Plays a move, and all that follows from it up to the next decision.",
      args: {
        input: t.arg({
          type: SubmitMoveInput(builder),
          required: true,
          description: "The move and its guards.",
        }),
      },
      resolve: async (_, { input }, context) => {
        const game = await context.games.access.get(input.gameId, context);
        return context.games.moves.submit(game, {
          ...input,
          move: moveRequestOf(input.move, game.table.ruleset),
        });
      },
    }),
    resign: t.field({
      type: SubmitMovePayload(builder),
      description:
        "Gives the game to the other side, in or out of turn. If nobody has claimed a seat of that side, it is withdrawn.",
      args: {
        input: t.arg({
          type: GameActInput(builder),
          required: true,
          description: "The game and the guards.",
        }),
      },
      resolve: async (_, { input }, context) =>
        context.games.seating.resign(await context.games.access.get(input.gameId, context), input),
    }),
  }));

  gameFields(builder, (t) => ({
    hints: t.field({
      type: [HintRef(builder)],
      description: `The best moves for this seat, best first. The search stops after ${MAX_HINT_MS} ms at the latest.`,
      args: {
        first: t.arg.int({ required: true, defaultValue: 3, description: "At most this many." }),
        bot: t.arg.string({
          required: true,
          defaultValue: "mcts",
          description:
            "`mcts` with any options, such as `mcts:ms=500`, or a registered network, as `onnx:NAME`.",
        }),
      },
      resolve: fromPosition(async (game, { first, bot }, { games, asker }) =>
        (await games.thinker.hints(game, bot, first, asker())).map((hint) => ({
          ...hint,
          move: showMove(game.table.ruleset, hint.move),
        })),
      ),
    }),
  }));

  builder.subscriptionField("gameEvents", (t) =>
    t.field({
      type: GameEvent(builder),
      description:
        "Every event that this viewer may see with a sequence above `after`, past ones first. It ends with the game.",
      args: {
        gameId: t.arg.id({ required: true, description: "The game." }),
        after: t.arg.int({ description: "The last sequence already received; 0 by default." }),
      },
      subscribe: async (_, { gameId, after }, context) => {
        const { access, streams } = context.games;
        const { ruleset } = (await access.get(gameId, context)).table;
        const last = checkInteger("after", after ?? 0, 0, 2 ** 31 - 1);
        return stoppable(async function* (signal): AsyncGenerator<ShownEvent> {
          for await (const event of streams.events(gameId, context, last, signal))
            yield showEvent(ruleset, event);
        });
      },
      resolve: (event: ShownEvent) => event,
    }),
  );
}
