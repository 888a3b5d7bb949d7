// Forking, exporting and importing games.
import { MAX_FILE_BYTES } from "../games/game-file.js";
import type { GameView } from "../games/game-view.js";
import { type Builder, type Context, declared } from "./builder.js";
import { gameFields } from "./game.js";
import { fromLog } from "./game-resolvers.js";
import { CreateGamePayload, playFields } from "./games.js";

export const PositionInput = declared((builder) =>
  builder.inputType("PositionInput", {
    description:
      "A position in a stored game. If the game has secrets, it must be over or the token the umpire's.",
    fields: (t) => ({
      gameId: t.id({ required: true, description: "The game." }),
      version: t.int({ description: "As the bearer token counts versions; the latest by default." }),
    }),
  }),
);

export type GameMoment = ReturnType<typeof PositionInput>["$inferInput"];

export async function positionOf({ gameId, version }: GameMoment, context: Context): Promise<GameView> {
  const latest = await context.games.access.get(gameId, context);
  return latest.at(version ?? latest.version);
}

const ForkGameInput = declared((builder) =>
  builder.inputType("ForkGameInput", {
    description:
      "A position, and how it is to be played on. A fork of a game that the public cannot fully see is private by default.",
    fields: (t) => ({
      from: t.field({ type: PositionInput(builder), required: true, description: "Where to begin." }),
      ...playFields(builder, t),
    }),
  }),
);

export function addCopies(builder: Builder): void {
  gameFields(builder, (t) => ({
    exportFile: t.string({
      description: "A finished game as one JSON file, for importGame and `sandtable verify`.",
      resolve: fromLog((game, _, { games }) => games.archive.export(game)),
    }),
  }));

  builder.mutationFields((t) => ({
    forkGame: t.field({
      type: CreateGamePayload(builder),
      description: "Starts a new game with the same past as a position, and fresh dice.",
      args: { input: t.arg({ type: ForkGameInput(builder), required: true, description: "What to fork." }) },
      resolve: async (_, { input }, context) => {
        const account = context.account();
        return context.games.archive.fork(await positionOf(input.from, context), input, account, context);
      },
    }),
    importGame: t.field({
      type: CreateGamePayload(builder),
      description:
        "Replays an exported game and, if every move, die and position is as the file says, stores it under a new id.",
      args: {
        file: t.arg.string({
          required: true,
          description: `The text of exportFile, at most ${MAX_FILE_BYTES} bytes.`,
        }),
        private: t.arg.boolean({
          description:
            "Hides the game from all who hold none of its tokens. It is the default for a campaign of a user's own scenario, and for a game that is private on this server.",
        }),
      },
      resolve: (_, { file, ...options }, { games, account }) =>
        games.archive.import(file, options, account()),
    }),
  }));
}
