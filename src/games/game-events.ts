// The events of a game itself, beside those of its ruleset.
import { boolean, id, text, type ValueOf } from "../sdk/model/fields.js";
import { tagged } from "../sdk/model/records.js";
import type { EventBase } from "../sdk/ruleset.js";

const GameEnded = tagged("GameEnded", "The last event of every game.", {
  winner: id("The winning side; null for a draw, and for a game that was withdrawn.").orNull(),
  ending: text("Why it ended: RESIGNATION, TIMEOUT, WITHDRAWN, or one of the ruleset's endings."),
  concededBy: id("The seat that resigned or ran out of time, if one did.").orNull(),
});

export const COMMON_EVENTS = [
  GameEnded,
  tagged("SeatClaimed", "An invited player took his seat.", { seat: id("The seat.") }),
  tagged("ClocksStarted", "The last invitation was claimed, in a game with a clock.", {}),
  tagged("GamePaused", "The umpire paused the game.", {}),
  tagged("GameResumed", "The umpire let the game go on.", {}),
  tagged("TimeRanOut", "A seat's time ran out, and the clock's bot made the move that follows.", {
    seat: id("The seat."),
  }),
  tagged("TakeBackAsked", "A seat asked to take back its last move.", {
    seat: id("The seat that asked."),
  }),
  tagged("TakeBackAnswered", "A seat answered a request for a take-back.", {
    seat: id("The seat that answered."),
    accepted: boolean("Whether it agreed."),
  }),
  tagged("MovesTakenBack", "The position went back, by a take-back or an undo. Read the state again.", {
    seat: id("The seat whose last move, and all after it, were undone."),
  }),
];

export type GameEnded = ValueOf<typeof GameEnded>;
export type CommonEvent = ValueOf<(typeof COMMON_EVENTS)[number]>;

const TYPES: ReadonlySet<string> = new Set(COMMON_EVENTS.map(({ spec }) => spec.name));

export function isCommonEvent(event: EventBase): event is CommonEvent {
  return TYPES.has(event.type);
}
