// Finding, creating and joining games.
import type { InputFieldBuilder } from "@pothos/core";
import { type GamePage, MAX_GAMES_A_PAGE, type SeatKey } from "../games/access.js";
import type { CreatedGame } from "../games/archive.js";
import { ListedGame } from "../games/listed-game.js";
import type { TakenSeat } from "../games/seating.js";
import { type Builder, declared, type Types } from "./builder.js";
import { ClockInput } from "./clocks.js";
import { DiceMode, Game, GameStatus, gameFields } from "./game.js";
import { fromLog } from "./game-resolvers.js";
import { SeatPlayerInput } from "./seats.js";

const RECOVERY =
  "For recoverSeat, should the token be lost: keep it somewhere else. Null in a game with an umpire, who reissues tokens.";

const updatedAtInLog = fromLog(({ updatedAt }) => updatedAt);

const GamePageRef = declared((builder) =>
  builder.objectRef<GamePage>("GamePage").implement({
    description: "Some games, newest first.",
    fields: (t) => ({
      games: t.expose("games", {
        type: [Game(builder)],
        description:
          "Each as a spectator sees it, or the player whose games they are, except the token's or the login's own games.",
      }),
      nextCursor: t.exposeID("nextCursor", {
        nullable: true,
        description: "The `after` of the next page; null on the last.",
      }),
    }),
  }),
);

const BotSeatInput = declared((builder) =>
  builder.inputType("BotSeatInput", {
    description: "A seat for a bot to play.",
    fields: (t) => ({
      seat: t.id({ required: true, description: "The seat." }),
      bot: t.string({
        required: true,
        description:
          "`random`, `greedy`, `mcts` with any options (`mcts:iterations=200`), or a registered network (`onnx:NAME`).",
      }),
    }),
  }),
);

/** The fields that a new game and a fork share. */
export const playFields = (builder: Builder, t: InputFieldBuilder<Types, "InputObject">) => ({
  seed: t.string({
    description: "Makes the game reproducible, and so predictable to whoever knows the seed.",
  }),
  dice: t.field({ type: DiceMode(builder), description: "ENGINE by default." }),
  playAs: t.id({
    description: "The creator's own seat. The others are then given by invitation, and there is no umpire.",
  }),
  bots: t.field({ type: [BotSeatInput(builder)], description: "Seats that bots play. They get no token." }),
  players: t.field({
    type: [SeatPlayerInput(builder)],
    description: "Who has which seat. A login takes the playAs seat.",
  }),
  clock: t.field({ type: ClockInput(builder), description: "A limit on the time that each player takes." }),
  private: t.boolean({
    description:
      "Hides the game from all who hold none of its tokens. It is the default for a campaign of a user's own scenario.",
  }),
});

const CreateGameInput = declared((builder) =>
  builder.inputType("CreateGameInput", {
    description: "A scenario, and how it is to be played.",
    fields: (t) => ({
      scenario: t.id({ description: "A bundled or saved scenario's id. Give this or scenarioText." }),
      scenarioText: t.string({ description: "A scenario in YAML or JSON." }),
      ...playFields(builder, t),
    }),
  }),
);

export const SeatToken = declared((builder) =>
  builder.objectRef<SeatKey>("SeatToken").implement({
    description: "The right to play a seat. It is shown only once: the server keeps its hash.",
    fields: (t) => ({
      seat: t.exposeID("seat", { description: "The seat." }),
      token: t.exposeString("token", { description: "Send it as `Authorization: Bearer TOKEN`." }),
      recoveryCode: t.exposeString("recoveryCode", { nullable: true, description: RECOVERY }),
    }),
  }),
);

export const Invitation = declared((builder) =>
  builder.objectRef<CreatedGame["invitations"][number]>("Invitation").implement({
    description: "The right to claim a seat, once.",
    fields: (t) => ({
      seat: t.exposeID("seat", { description: "The seat." }),
      invitation: t.exposeString("invitation", { description: "For its player to give to claimSeat." }),
    }),
  }),
);

export const CreateGamePayload = declared((builder) =>
  builder.objectRef<CreatedGame>("CreateGamePayload").implement({
    description: "A new game and its keys.",
    fields: (t) => ({
      game: t.expose("game", {
        type: Game(builder),
        description:
          "As the playAs seat sees it, or else a spectator. A finished game is shown as the umpire sees it.",
      }),
      seats: t.expose("seats", {
        type: [SeatToken(builder)],
        description: "By default every seat's token; only the creator's own in a game made with invitations.",
      }),
      invitations: t.expose("invitations", {
        type: [Invitation(builder)],
        description: "With playAs, one for each other player.",
      }),
      spectatorToken: t.exposeString("spectatorToken", {
        nullable: true,
        description: "For watching a private game.",
      }),
      umpireToken: t.exposeString("umpireToken", {
        nullable: true,
        description: "Null in a game made with invitations, whose creator must not see through the fog.",
      }),
    }),
  }),
);

export const ClaimSeatPayload = declared((builder) =>
  builder.objectRef<TakenSeat>("ClaimSeatPayload").implement({
    description: "A seat that has just been claimed, or got back.",
    fields: (t) => ({
      game: t.expose("game", { type: Game(builder), description: "As that seat sees it." }),
      seat: t.exposeID("seat", { description: "The seat." }),
      token: t.exposeString("token", { description: "Its token, which the game's creator never sees." }),
      recoveryCode: t.exposeString("recoveryCode", { nullable: true, description: RECOVERY }),
    }),
  }),
);

export function addGames(builder: Builder): void {
  gameFields(builder, (t) => ({
    updatedAt: t.string({
      description:
        "The last time at which this viewer may know that it changed, in ISO 8601. A move that is not seen leaves it as it was.",
      resolve: async (game, args, context) => {
        const glance = game instanceof ListedGame ? game.glance : null;
        return new Date(glance?.updatedAt ?? (await updatedAtInLog(game, args, context))).toISOString();
      },
    }),
  }));

  builder.queryFields((t) => ({
    game: t.field({
      type: Game(builder),
      nullable: true,
      description:
        "The game as the bearer token's seat knows it; a spectator's view without a token. Null if there is none.",
      args: { id: t.arg.id({ required: true, description: "The game's id." }) },
      resolve: (_, { id }, context) => context.games.access.find(id, context),
    }),
    games: t.field({
      type: GamePageRef(builder),
      description: "A page of the public games, and of those that the caller's API key created.",
      args: {
        first: t.arg.int({
          required: true,
          defaultValue: 20,
          description: `The page's size, at most ${MAX_GAMES_A_PAGE}.`,
        }),
        after: t.arg.id({ description: "The nextCursor of the page before." }),
        ruleset: t.arg.id({ description: "Only games of this ruleset." }),
        status: t.arg({ type: GameStatus(builder), description: "Only games with this status." }),
        player: t.arg.id({
          description:
            "Only this player's games, each as his seat sees it. For the API key whose player he is, and for his own login.",
        }),
      },
      resolve: (_, { first, ...filter }, context) => context.games.access.list(filter, first, context),
    }),
  }));

  builder.mutationFields((t) => ({
    createGame: t.field({
      type: CreateGamePayload(builder),
      description: "Starts and stores a game.",
      args: {
        input: t.arg({ type: CreateGameInput(builder), required: true, description: "What to play." }),
      },
      resolve: (_, { input }, context) => context.games.archive.create(input, context.account(), context),
    }),
    deleteGame: t.id({
      description:
        "Deletes a game for good, and gives its id. For its umpire, the API key that created it or, once it is over, the player who did.",
      args: { id: t.arg.id({ required: true, description: "The game." }) },
      resolve: async (_, { id }, context) => {
        await context.games.archive.delete(await context.games.access.get(id, context), context);
        return id;
      },
    }),
  }));
}
