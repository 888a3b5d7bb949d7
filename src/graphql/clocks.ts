import { MAX_CLOCK_SECONDS } from "../games/clock.js";
import type { Clock } from "../games/entries.js";
import type { GameView } from "../games/game-view.js";
import { type Builder, declared, describedEnum } from "./builder.js";
import { gameFields } from "./game.js";
import { type AnyGame, fromPosition } from "./game-resolvers.js";

const ClockPeriod = describedEnum("ClockPeriod", "What a clock's time is allowed for.", {
  MOVE: "Each move.",
  TURN: "All the moves that a seat owes in a row.",
});

const TimeoutOutcome = describedEnum("TimeoutOutcome", "What happens when a seat's time runs out.", {
  FORFEIT: "Its side loses. If both sides run out at the same instant, the game is drawn.",
  BOT: "A bot makes the move.",
  WAIT: "Nothing: the deadline is only shown.",
});

export const ClockInput = declared((builder) =>
  builder.inputType("ClockInput", {
    description: "A limit on each player's time. It starts once every invitation has been claimed.",
    fields: (t) => ({
      seconds: t.int({ required: true, description: `From 1 to ${MAX_CLOCK_SECONDS}, which is 60 days.` }),
      per: t.field({ type: ClockPeriod(builder), description: "MOVE by default." }),
      onTimeout: t.field({ type: TimeoutOutcome(builder), description: "FORFEIT by default." }),
      bot: t.string({ description: "The bot for onTimeout BOT; `greedy` by default." }),
    }),
  }),
);

const Deadline = declared((builder) =>
  builder.objectRef<GameView["deadlines"][number]>("Deadline").implement({
    description: "When a seat's time runs out.",
    fields: (t) => ({
      seat: t.exposeID("seat", { description: "The seat." }),
      at: t.string({ description: "In ISO 8601.", resolve: ({ at }) => new Date(at).toISOString() }),
    }),
  }),
);

const deadlinesOf = fromPosition(({ deadlines }) => deadlines);

const ClockRef = declared((builder) =>
  builder.objectRef<Clock & { game: AnyGame }>("Clock").implement({
    description: "A game's clock.",
    fields: (t) => ({
      seconds: t.exposeInt("seconds", { description: "The time allowed." }),
      per: t.expose("per", { type: ClockPeriod(builder), description: "What it is allowed for." }),
      onTimeout: t.expose("onTimeout", {
        type: TimeoutOutcome(builder),
        description: "What happens when it runs out.",
      }),
      deadlines: t.field({
        type: [Deadline(builder)],
        description: "For the players in toAct, once it has started.",
        resolve: ({ game }, args, context) => deadlinesOf(game, args, context),
      }),
    }),
  }),
);

export function addClocks(builder: Builder): void {
  gameFields(builder, (t) => ({
    clock: t.field({
      type: ClockRef(builder),
      nullable: true,
      description: "Null in a game with no time limit.",
      resolve: (game) => (game.row.clock === null ? null : { ...JSON.parse(game.row.clock), game }),
    }),
  }));
}
