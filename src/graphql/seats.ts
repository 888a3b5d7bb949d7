// Seats and their players.
import { itemAt } from "../engine/kernel.js";
import { ListedGame } from "../games/listed-game.js";
import { MAX_PLAYER_ID_LENGTH, MAX_PLAYER_NAME_LENGTH, speaksFor } from "../games/players.js";
import type { Seat } from "../sdk/ruleset.js";
import type { SeatRow } from "../store/tables.js";
import { type Context, declared } from "./builder.js";
import { type AnyGame, fromPosition } from "./game-resolvers.js";

type PlacedSeat = Seat & { game: AnyGame; place: number };

/** A game's seats share one read of the store. */
const rowsRead = new WeakMap<AnyGame, Promise<SeatRow[]>>();

async function rowOf({ game, place }: PlacedSeat, { games }: Context): Promise<SeatRow | undefined> {
  const rows = rowsRead.get(game) ?? games.access.seatsOf(game);
  rowsRead.set(game, rows);
  return (await rows).find(({ seat }) => seat === place);
}

export const SeatRef = declared((builder) =>
  builder.objectRef<PlacedSeat>("Seat").implement({
    description: "A place for one player.",
    fields: (t) => ({
      key: t.exposeID("id", { description: "Its name in toAct." }),
      side: t.exposeID("side", { description: "The side that it plays for." }),
      bot: t.string({
        nullable: true,
        description: "The bot that plays it, if any.",
        resolve: ({ game, place }) => JSON.parse(game.row.bots)[place],
      }),
      botFault: t.string({
        nullable: true,
        description:
          "Why this server cannot run the bot's network, if it cannot. `greedy` then plays the seat.",
        resolve: async ({ game, place }, _, { games }) => {
          const bot: string | null = JSON.parse(game.row.bots)[place];
          return bot && games.networks.faultOf(bot, await game.table);
        },
      }),
      invited: t.boolean({
        description: "Its invitation has yet to be claimed.",
        resolve: async ({ game, place }, _, { games }) =>
          (await games.access.invitedSeats(game)).includes(place),
      }),
      playerId: t.id({
        nullable: true,
        description:
          "The application's id for its player. Null to all but the API key that created the game, and that player's login.",
        resolve: async (seat, _, context) => {
          const id = (await rowOf(seat, context))?.player_id;
          return speaksFor(context, seat.game.row, id) ? id : null;
        },
      }),
      playerName: t.string({
        nullable: true,
        description: "Its player's name, for all who can see the game. It is a user's text: escape it.",
        resolve: async (seat, _, context) => (await rowOf(seat, context))?.name,
      }),
    }),
  }),
);

const ID = `The application's id for the player, of at most ${MAX_PLAYER_ID_LENGTH} characters. It needs the API key, or that player's login.`;
const NAME = `A name to show to all who can see the game, of at most ${MAX_PLAYER_NAME_LENGTH} characters.`;

export const PlayerInput = declared((builder) =>
  builder.inputType("PlayerInput", {
    description: "Who takes a seat.",
    fields: (t) => ({ id: t.id({ description: ID }), name: t.string({ description: NAME }) }),
  }),
);

export const SeatPlayerInput = declared((builder) =>
  builder.inputType("SeatPlayerInput", {
    description:
      "Who has a seat. An invited seat with an id is kept for that player, and any login may offer one.",
    fields: (t) => ({
      seat: t.id({ required: true, description: "The seat." }),
      id: t.id({ description: ID }),
      name: t.string({ description: NAME }),
    }),
  }),
);

export function viewerSeatOf(game: AnyGame): string | undefined | Promise<string | undefined> {
  return game instanceof ListedGame ? game.table.then(({ seats }) => seats[game.viewer]?.id) : game.seat?.id;
}

const toActInPosition = fromPosition(({ toAct }) => toAct.map(({ id }) => id));

export function toActOf(game: AnyGame, args: unknown, context: Context): string[] | Promise<string[]> {
  if (!(game instanceof ListedGame && game.glance)) return toActInPosition(game, args, context);
  const places = [...new Set(game.glance.toAct)].sort((a, b) => a - b);
  return game.table.then(({ seats }) => places.map((place) => itemAt(seats, place).id));
}
