import type { GameView } from "../games/game-view.js";
import { MAX_TOKENS_WATCHED } from "../games/streams.js";
import type { Builder } from "./builder.js";
import { Game } from "./game.js";
import { stoppable } from "./stoppable.js";

const TOKENS = {
  required: true,
  description: `The seat tokens that the caller holds, at most ${MAX_TOKENS_WATCHED}. If any is no longer good, the refusal gives their places as badTokens.`,
} as const;

export function addWaiting(builder: Builder): void {
  builder.queryField("gamesWaiting", (t) =>
    t.field({
      type: [Game(builder)],
      description:
        "The games in which one of these seats owes a move or an answer, each as that seat sees it.",
      args: { tokens: t.arg.stringList(TOKENS) },
      resolve: (_, { tokens }, { games }) => games.streams.waiting(tokens),
    }),
  );

  builder.subscriptionField("gamesWaiting", (t) =>
    t.field({
      type: [Game(builder)],
      description: "The query of the same name, now and whenever its answer changes.",
      args: { tokens: t.arg.stringList(TOKENS) },
      subscribe: async (_, { tokens }, { games }) => {
        await games.streams.waiting(tokens);
        return stoppable((signal) => games.streams.watchWaiting(tokens, signal));
      },
      resolve: (games: GameView[]) => games,
    }),
  );
}
