// Tokens after a game's creation, and an API key's quotas.
import { MAX_URL_TOKEN_SECONDS } from "../games/access.js";
import { type Builder, declared, type Usage } from "./builder.js";
import { SeatToken } from "./games.js";

const UrlToken = declared((builder) =>
  builder.objectRef<{ token: string; expiresAt: number }>("UrlToken").implement({
    description: "A short-lived, read-only token for where no header can be sent: pictures and EventSource.",
    fields: (t) => ({
      token: t.exposeString("token", { description: "Add it to the URL as `token=`." }),
      expiresAt: t.string({
        description: "In ISO 8601.",
        resolve: ({ expiresAt }) => new Date(expiresAt).toISOString(),
      }),
    }),
  }),
);

const GAME = { required: true, description: "The game." } as const;
const SEAT = { required: true, description: "The seat." } as const;

const UsageRef = declared((builder) =>
  builder.objectRef<Usage>("Usage").implement({
    description: "An API key's quotas, and how much of them it has used.",
    fields: (t) => ({
      key: t.exposeString("key", { description: "The key's name." }),
      requestsPerMinute: t.exposeInt("requestsPerMinute", {
        description: "Its request rate on each server.",
      }),
      storedGames: t.exposeInt("storedGames", { description: "The games that it keeps." }),
      storedGamesQuota: t.exposeInt("storedGamesQuota", { description: "The most that it may keep." }),
      workToday: t.exposeFloat("workToday", {
        description:
          "The simulation work that it has been charged since midnight UTC, in units of 20 microseconds of a thread. Work under way counts for at least its estimate.",
      }),
      workPerDay: t.exposeFloat("workPerDay", { description: "The most that it may use in a day." }),
    }),
  }),
);

export function addKeys(builder: Builder): void {
  builder.mutationFields((t) => ({
    createUrlToken: t.field({
      type: UrlToken(builder),
      description: "Gives a URL token that sees what the bearer token sees.",
      args: {
        gameId: t.arg.id(GAME),
        seconds: t.arg.int({
          required: true,
          defaultValue: 600,
          description: `Its life, at most ${MAX_URL_TOKEN_SECONDS}.`,
        }),
      },
      resolve: (_, { gameId, seconds }, context) =>
        context.games.access.issueUrlToken(gameId, context, seconds),
    }),
    revokeSeatToken: t.id({
      description:
        "For the umpire: withdraws a seat's token and URL tokens, ends their subscriptions, and parts it from its player. Gives the seat.",
      args: { gameId: t.arg.id(GAME), seat: t.arg.id(SEAT) },
      resolve: async (_, { gameId, seat }, context) => {
        await context.games.seating.revoke(await context.games.access.get(gameId, context), seat);
        return seat;
      },
    }),
    reissueSeatToken: t.field({
      type: SeatToken(builder),
      description:
        "Revokes whatever a seat holds, and gives it a new token. For the umpire and, where the seat has a player's id, that player's login and API key.",
      args: { gameId: t.arg.id(GAME), seat: t.arg.id(SEAT) },
      resolve: async (_, { gameId, seat }, context) =>
        context.games.seating.reissue(await context.games.access.get(gameId, context), seat, context),
    }),
  }));

  builder.queryField("usage", (t) =>
    t.field({
      type: UsageRef(builder),
      nullable: true,
      description: "For the request's X-Api-Key; null without one.",
      resolve: (_, __, { usage }) => usage(),
    }),
  );
}
