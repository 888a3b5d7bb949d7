// What every ruleset's moves and events have in common.
import type { SeenEvent } from "../games/feed.js";
import { describeEvent } from "../games/game-wording.js";
import { inLanguage } from "../sdk/model/common.js";
import type { EventBase, LegalMoveBase, Ruleset } from "../sdk/ruleset.js";
import type { Language } from "../sdk/wording.js";
import { type Context, declared } from "./builder.js";
import { argumentsOf } from "./model-inputs.js";

/** A move or an event on its way out. It is worded only if the query asks. */
interface Described {
  describe(language: Language): string;
}

export type ShownMove<Move extends LegalMoveBase = LegalMoveBase> = Move & Described;
export type ShownEvent<Event extends EventBase = EventBase> = Event & Described & Omit<SeenEvent, "event">;

export function showMove(ruleset: Ruleset, move: LegalMoveBase): ShownMove {
  return { ...move, describe: (language) => ruleset.wording[language].describeMove(move) };
}

export function showEvent(ruleset: Ruleset, { event, sequence, version, recordedAt }: SeenEvent): ShownEvent {
  // Fields that follow a spread give each object a shape of its own, which a page of 10,000 pays for in collections.
  return Object.assign({}, event, {
    sequence,
    version,
    recordedAt,
    describe: (language: Language) => describeEvent(ruleset, event, language),
  });
}

/** For a field whose arguments are `inLanguage`. */
export function languageOf({ language }: Record<string, unknown>, context: Context): Language {
  return (language as Language | null | undefined) ?? context.language;
}

function describe(shown: Described, args: Record<string, unknown>, context: Context): string {
  return shown.describe(languageOf(args, context));
}

export const LegalMove = declared((builder) =>
  builder.interfaceRef<ShownMove>("LegalMove").implement({
    description: "A move that the seat may play, with what it would do.",
    resolveType: ({ type }) => type,
    fields: (t) => ({
      action: t.exposeInt("action", {
        description: "The number that plays it; -1 when only its typed form does.",
      }),
      description: t.string({
        description: "The move in words.",
        args: argumentsOf(builder, inLanguage),
        resolve: describe,
      }),
      fatal: t.exposeBoolean("fatal", { description: "The move by itself loses the unit." }),
    }),
  }),
);

export const GameEvent = declared((builder) =>
  builder.interfaceRef<ShownEvent>("GameEvent").implement({
    description: "Something that happened, as far as this viewer may know.",
    resolveType: ({ type }) => type,
    fields: (t) => ({
      sequence: t.exposeInt("sequence", { description: "1, 2, 3 and so on, without gaps, for each viewer." }),
      version: t.exposeInt("version", {
        description: "The viewer's version of the game once this had happened.",
      }),
      recordedAt: t.string({
        nullable: true,
        description:
          "When it was played, in ISO 8601. Null if that would tell when someone unseen moved, and in a past that was copied from elsewhere.",
        resolve: ({ recordedAt }) => (recordedAt === null ? null : new Date(recordedAt).toISOString()),
      }),
      description: t.string({
        description: "The event in words.",
        args: argumentsOf(builder, inLanguage),
        resolve: describe,
      }),
      dice: t.intList({
        description: "The faces rolled for it, in order; empty if none.",
        resolve: ({ dice }) => dice ?? [],
      }),
    }),
  }),
);
