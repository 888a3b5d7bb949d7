// What is shown is whole: it fits the model, and can be worded and drawn.
import assert from "node:assert/strict";
import { SPECTATOR, UMPIRE } from "../engine/machine.js";
import type { EnumSpec } from "../sdk/model/enums.js";
import type { TypeSpec } from "../sdk/model/fields.js";
import type { RecordSpec } from "../sdk/model/records.js";
import type { Model, RulesetTypes, Wording } from "../sdk/ruleset.js";
import { Table } from "../sdk/table.js";
import type { RecordedMove } from "../simulation/runs/record.js";
import { type Checks, spread } from "./subject.js";

const SCALARS: Readonly<Record<string, (value: unknown) => boolean>> = {
  Int: (value) => value === ((value as number) | 0),
  Float: Number.isFinite,
  Boolean: (value) => typeof value === "boolean",
};

/** As GraphQL will insist. */
function assertFits(type: TypeSpec, value: unknown, path: string): void {
  if (type.kind !== "record") {
    const isText = typeof value === "string";
    const fits =
      type.kind === "enum"
        ? isText && value in (type as EnumSpec).values
        : (SCALARS[type.name]?.(value) ?? isText);
    assert(fits, `${path} is ${value}, which is no ${type.name}`);
    return;
  }
  for (const [key, { spec }] of Object.entries((type as RecordSpec).fields)) {
    const field: unknown = Reflect.get(value as object, key);
    if (spec.description === null || (field == null && (spec.isNullable || spec.isOptional))) continue;
    assert(field != null, `${path}.${key} is missing, and the model does not let it be null`);
    for (const item of spec.isList ? (field as unknown[]) : [field])
      assertFits(spec.type, item, `${path}.${key}`);
  }
}

export function assertAmong(shapes: Model["events"], value: { type: string }): void {
  const shape = shapes.find(({ spec }) => spec.name === value.type);
  assert(shape, `the model does not list ${value.type}`);
  assertFits(shape.spec, value, value.type);
}

/** Also for a table of an older rules version, which today's model, words and picture must still show. */
export function assertShows(table: Table, moves: readonly RecordedMove[]): void {
  const {
    model,
    wording: { en, fr },
  } = table.ruleset;
  const texts: string[] = [];
  const inBoth = (describe: (wording: Wording<RulesetTypes>) => string): void => {
    assert(fr === en || describe(fr) !== describe(en), `the French is still ${describe(en)}`);
    texts.push(describe(en), describe(fr));
  };
  for (const { seat, events } of moves) {
    assert(
      events.some(({ audience }) => (audience >>> seat) & 1),
      "a move has no event that its player sees",
    );
    for (const { event } of events) {
      assertAmong(model.events, event);
      inBoth((wording) => wording.describeEvent(event));
    }
  }
  for (const { before, seat, position } of spread(moves, 3)) {
    for (const move of table.legalMoves(before, seat)) {
      assertAmong(model.legalMoves, move);
      inBoth((wording) => wording.describeMove(move));
    }
    for (const viewer of [seat, SPECTATOR, UMPIRE]) {
      assertAmong([model.state], table.view(position, viewer));
      texts.push(table.draw(position, viewer));
    }
  }
  assert.deepEqual(
    texts.filter((text) => /^$|undefined|NaN|\[object/.test(text)),
    [],
  );
}

export const SHOWING: Checks = {
  "a move is an event for its player, and all that is shown fits the model and has its words"({
    table,
    games,
  }) {
    assertShows(table, games.flat());
  },

  "a stored game can tell its positions apart"(subject) {
    const fingerprints = subject.sample(10).map(({ position }) => subject.table.fingerprint(position));
    assert(new Set(fingerprints).size > 1, "the fingerprint is missing, or never changes");
  },

  async "a name that looks like markup stays text in the picture"({ table: { ruleset, scenario } }) {
    const marked = await Table.open(ruleset, { ...scenario, name: '<script>"&' }, "checked");
    const picture = marked.draw(marked.opening, UMPIRE);
    assert(
      picture.includes("&#60;script&#62;&#34;&#38;") && !picture.includes("<script"),
      "the scenario's name is missing, or not escaped",
    );
  },
};
