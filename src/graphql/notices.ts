import { NOTICE_DAYS } from "../store/notice-store.js";
import type { NoticeRow } from "../store/tables.js";
import { type Builder, declared, describedEnum } from "./builder.js";
import { stoppable } from "./stoppable.js";

const NoticeKind = describedEnum("NoticeKind", "What a notice tells of.", {
  TURN_OWED: "The seat has begun to owe a move, or an answer to a request for a take-back.",
  SEAT_CLAIMED: "An invited player took the seat.",
  GAME_ENDED: "The game is over. It is told once for each seat that a person holds.",
});

const Notice = declared((builder) =>
  builder.objectRef<NoticeRow>("Notice").implement({
    description: "Something that an application may want to tell one of its players.",
    fields: (t) => ({
      cursor: t.id({
        description: "The `after` with which to resume.",
        resolve: ({ sequence }) => String(sequence),
      }),
      kind: t.expose("kind", { type: NoticeKind(builder), description: "What happened." }),
      gameId: t.exposeID("game_id", { description: "The game, which may since have been deleted." }),
      seat: t.exposeID("seat", { nullable: true, description: "Null at the end of a game between bots." }),
      playerId: t.exposeID("player_id", { nullable: true, description: "The seat's player, if it has one." }),
      playerName: t.exposeString("name", { nullable: true, description: "That player's name." }),
      createdAt: t.string({
        description: "In ISO 8601.",
        resolve: ({ created_at: time }) => new Date(time).toISOString(),
      }),
    }),
  }),
);

export function addNotices(builder: Builder): void {
  builder.subscriptionField("notices", (t) =>
    t.field({
      type: Notice(builder),
      description: `Turns owed, seats claimed and games ended, in all the games that the caller's API key created. Past notices come first, and each is kept for ${NOTICE_DAYS} days.`,
      args: {
        after: t.arg.id({
          description: "The cursor of the last notice received. Without one, all that are kept come.",
        }),
      },
      subscribe: async (_, { after }, context) =>
        stoppable(await context.games.notices.open(context, after ?? null)),
      resolve: (notice: NoticeRow) => notice,
    }),
  );
}
