// Games between invited players: the ways in, the ways out, and the rematch.
import { SPECTATOR, UMPIRE } from "../engine/machine.js";
import type { Rematch } from "../games/rematches.js";
import { type Builder, declared } from "./builder.js";
import { Game } from "./game.js";
import { ClaimSeatPayload, Invitation } from "./games.js";
import { GameActInput, SubmitMovePayload } from "./play.js";
import { PlayerInput } from "./seats.js";

const GAME = { required: true, description: "The game." } as const;

const RematchRef = declared((builder) =>
  builder.objectRef<Rematch>("Rematch").implement({
    description: "A new game for the same players. Seats are named as in the game that is over.",
    fields: (t) => ({
      gameId: t.exposeID("gameId", { description: "The new game." }),
      offeredBy: t.exposeID("offeredBy", { description: "The seat that offered it." }),
      awaiting: t.exposeIDList("awaiting", { description: "The seats that have yet to accept." }),
      swapsSides: t.exposeBoolean("swapsSides", { description: "Whether the players change sides." }),
    }),
  }),
);

export function addChallenges(builder: Builder): void {
  builder.objectField(Game(builder), "rematch", (t) =>
    t.field({
      type: RematchRef(builder),
      nullable: true,
      description: "For a seat of a finished game: the rematch that one of its players has offered, if any.",
      resolve: async (game, _, { games }) =>
        game.viewer === SPECTATOR || game.viewer === UMPIRE
          ? null
          : games.rematches.of(game.row, await game.table),
    }),
  );

  builder.mutationFields((t) => ({
    claimSeat: t.field({
      type: ClaimSeatPayload(builder),
      description:
        "Turns an invitation into a seat's token. It works once, and not for a caller whose token or login already has a seat in that game.",
      args: {
        invitation: t.arg.string({ required: true, description: "From createGame." }),
        player: t.arg({
          type: PlayerInput(builder),
          description: "Who takes it; by default the caller's login.",
        }),
      },
      resolve: (_, { invitation, player }, context) =>
        context.games.seating.claim(invitation, player ?? {}, context),
    }),
    acceptSeat: t.field({
      type: ClaimSeatPayload(builder),
      description: "Takes the seat that is kept for the caller's login, with no invitation.",
      args: { gameId: t.arg.id(GAME) },
      resolve: async (_, { gameId }, context) =>
        context.games.seating.accept(await context.games.access.get(gameId, context), context),
    }),
    recoverSeat: t.field({
      type: ClaimSeatPayload(builder),
      description: "Gives a seat a new token in place of a lost one, which is revoked. The code stays good.",
      args: {
        recoveryCode: t.arg.string({ required: true, description: "As it came with the seat's token." }),
      },
      resolve: (_, { recoveryCode }, { games }) => games.seating.recover(recoveryCode),
    }),
    reissueInvitation: t.field({
      type: Invitation(builder),
      description: "For a game's creator: replaces the invitation of a seat that nobody has claimed.",
      args: { gameId: t.arg.id(GAME), seat: t.arg.id({ required: true, description: "The seat." }) },
      resolve: async (_, { gameId, seat }, context) =>
        context.games.seating.reinvite(await context.games.access.get(gameId, context), seat, context),
    }),
    withdrawGame: t.field({
      type: SubmitMovePayload(builder),
      description:
        "Ends a game that still has an unclaimed seat, as WITHDRAWN and with no winner. For the player or the API key that created it, and for a login that declines the seat kept for it.",
      args: {
        input: t.arg({
          type: GameActInput(builder),
          required: true,
          description: "The game and the guards.",
        }),
      },
      resolve: async (_, { input }, context) =>
        context.games.seating.withdraw(await context.games.access.get(input.gameId, context), input, context),
    }),
    rematch: t.field({
      type: ClaimSeatPayload(builder),
      description:
        "For a seat of a finished game: offers a rematch, or accepts the one on offer. It gives the caller's own seat in the new game, and no other.",
      args: {
        gameId: t.arg.id({ required: true, description: "The game that is over." }),
        swapSides: t.arg.boolean({
          description:
            "Whether the players change sides. By default an offer keeps them, and an answer takes the offer as it is.",
        }),
      },
      resolve: async (_, { gameId, swapSides }, context) =>
        context.games.rematches.join(
          await context.games.access.get(gameId, context),
          swapSides ?? null,
          context,
        ),
    }),
  }));
}
