import { itemAt } from "../engine/kernel.js";
import { pendingTakeBack } from "../games/take-backs.js";
import { canUndo } from "../games/undo.js";
import { type Builder, declared } from "./builder.js";
import { gameFields } from "./game.js";
import { fromLog, fromPosition } from "./game-resolvers.js";
import { GameActInput, guardFields, SubmitMovePayload } from "./play.js";

const TakeBackRequest = declared((builder) =>
  builder.objectRef<{ seat: string; awaiting: string[] }>("TakeBackRequest").implement({
    description:
      "A request to undo a seat's last move and all after it. Any move played meanwhile cancels it.",
    fields: (t) => ({
      seat: t.exposeID("seat", { description: "The seat that asked." }),
      awaiting: t.exposeIDList("awaiting", { description: "The seats that have yet to agree." }),
    }),
  }),
);

const AnswerTakeBackInput = declared((builder) =>
  builder.inputType("AnswerTakeBackInput", {
    description: "The bearer token's seat's answer.",
    fields: (t) => ({
      ...guardFields(t),
      accept: t.boolean({ required: true, description: "Whether it agrees." }),
    }),
  }),
);

export function addTakeBacks(builder: Builder): void {
  gameFields(builder, (t) => ({
    canUndo: t.boolean({
      description: "Whether undoMove would undo this seat's last move.",
      resolve: fromPosition(canUndo),
    }),
    takeBackRequest: t.field({
      type: TakeBackRequest(builder),
      nullable: true,
      description: "The request that is waiting for an answer, if any.",
      resolve: fromLog((game) => {
        const pending = pendingTakeBack(game);
        const idOf = (seat: number): string => itemAt(game.table.seats, seat).id;
        return pending && { seat: idOf(pending.asker), awaiting: pending.awaited.map(idOf) };
      }),
    }),
  }));

  builder.mutationFields((t) => ({
    undoMove: t.field({
      type: SubmitMovePayload(builder),
      description:
        "Undoes this seat's last move with nobody's consent, if its turn goes on and the move rolled no dice and revealed nothing.",
      args: {
        input: t.arg({
          type: GameActInput(builder),
          required: true,
          description: "The game and the guards.",
        }),
      },
      resolve: async (_, { input }, context) =>
        context.games.moves.undo(await context.games.access.get(input.gameId, context), input),
    }),
    askTakeBack: t.field({
      type: SubmitMovePayload(builder),
      description:
        "Asks the other players to undo this seat's last move. Never across a roll or a revelation. Bots agree.",
      args: {
        input: t.arg({
          type: GameActInput(builder),
          required: true,
          description: "The game and the guards.",
        }),
      },
      resolve: async (_, { input }, context) =>
        context.games.moves.askTakeBack(await context.games.access.get(input.gameId, context), input),
    }),
    answerTakeBack: t.field({
      type: SubmitMovePayload(builder),
      description: "Agrees to a take-back or declines it. It happens when the last player agrees.",
      args: {
        input: t.arg({ type: AnswerTakeBackInput(builder), required: true, description: "The answer." }),
      },
      resolve: async (_, { input }, context) =>
        context.games.moves.answerTakeBack(
          await context.games.access.get(input.gameId, context),
          input.accept,
          input,
        ),
    }),
  }));
}
