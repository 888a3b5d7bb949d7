// What a network that plays from elsewhere needs of a game.
import type { GameView } from "../games/game-view.js";
import type { Encoding } from "../sdk/observations.js";
import { type Builder, describedEnum } from "./builder.js";
import { gameFields } from "./game.js";
import { fromPosition } from "./game-resolvers.js";

const EncodingRef = describedEnum<Encoding>("ObservationEncoding", "How an observation is laid out.", {
  flat: "It fits one scenario exactly.",
  entities: "Padded rows, in the same shape for every scenario of a ruleset.",
});

function maskOf(game: GameView, encoding: Encoding): boolean[] {
  const { table, position, viewer } = game;
  const mask = new Array<boolean>(table.observationSpec(encoding).actionCount).fill(false);
  for (const action of game.end || game.isPaused ? [] : table.legalActions(position, viewer))
    mask[action] = true;
  return mask;
}

export function addObservations(builder: Builder): void {
  gameFields(builder, (t) => {
    const args = () => ({
      encoding: t.arg({
        type: EncodingRef(builder),
        required: true,
        defaultValue: "flat",
        description: "The layout.",
      }),
    });
    return {
      observation: t.floatList({
        nullable: true,
        description:
          "What the viewer's seat knows, exactly as the environment gives it. Null without a seat.",
        args: args(),
        resolve: fromPosition(
          ({ seat, table, position, viewer }, { encoding }) =>
            seat && Array.from(table.observe(position, viewer, encoding)),
        ),
      }),
      actionMask: t.booleanList({
        nullable: true,
        description:
          "For each action number, whether the viewer's seat may play it now. Null without a seat.",
        args: args(),
        resolve: fromPosition((game, { encoding }) => game.seat && maskOf(game, encoding)),
      }),
      observationVersion: t.int({
        description:
          "The version of the observation's layout. A network suits only the one that it learnt on.",
        args: args(),
        resolve: async (game, { encoding }) => (await game.table).observationSpec(encoding).version,
      }),
    };
  });
}
