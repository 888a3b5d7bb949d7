// An observation has the shape that it declares, and says all that its seat needs in order to choose.
import assert from "node:assert/strict";
import { itemAt } from "../engine/kernel.js";
import type { Position } from "../engine/machine.js";
import { seedWords } from "../engine/seeds.js";
import type { Encoding, ObservationField } from "../sdk/observations.js";
import type { Table } from "../sdk/table.js";
import { type Checks, encodingsOf, hex, imagined, knownBlock, type Subject, spread } from "./subject.js";

const POSITIONS = 8;
const SIBLINGS = 6;
const PAIRS_PLAYED = 8;
const EFFECTS_COMPARED = 3;
const DICE = { seed: seedWords("observations") };

/** Each value lies in its range, which is finite and has some width, and a row that is absent is blank. */
function assertFits(table: Table, values: Float32Array, encoding: Encoding): void {
  const { size, layout, low, high } = table.observationSpec(encoding);
  assert.deepEqual([values.length, low.length], [size, size], `the ${encoding} ranges have another size`);
  let first = 0;
  for (const field of layout) {
    const width = field.columns?.length ?? field.size;
    for (let at = 0; at < field.size; at++) {
      const value = values[first + at] as number;
      const least = low[first + at] as number;
      const most = high[first + at] as number;
      const isStray = field.columns && value !== 0 && values[first + at - (at % width)] !== 1;
      if (least <= value && value <= most && least < most && most - least < Infinity && !isStray) continue;
      const cause = isStray ? "in a row that is absent" : `and its range is ${least} to ${most}`;
      assert.fail(`${field.name} has ${value} for ${field.columns?.[at % width] ?? `value ${at}`}, ${cause}`);
    }
    first += field.size;
  }
  assert.equal(first, size, `the ${encoding} layout has another size`);
}

/** In each encoding, and for the true state too. */
export function assertInRanges(table: Table, position: Position, seat: number): void {
  for (const encoding of encodingsOf(table)) {
    assertFits(table, table.observe(position, seat, encoding), encoding);
    assertFits(table, table.trueState(position, seat, encoding), encoding);
  }
}

/** The presence of each row that the action is linked to. */
function linkedRows(layout: readonly ObservationField[], values: Float32Array, action: number): number[] {
  let start = 0;
  return layout.flatMap(({ size, rows = 0, actions = [] }) => {
    start += size;
    return actions
      .map(({ first, perRow }) => Math.floor((action - first) / perRow))
      .filter((row) => row >= 0 && row < rows)
      .map((row) => itemAt(values, start - size + (row * size) / rows));
  });
}

/** Positions that are as alike as can be found: those before a move, and after each of several choices there. */
function neighboursOf(subject: Subject): { position: Position; seat: number }[] {
  const { table } = subject;
  return subject
    .sample(POSITIONS)
    .flatMap(({ before, seat }) => [
      before,
      ...spread(table.legalActions(before, seat), SIBLINGS).map(
        (action) => table.play(before, seat, { action }, DICE).position,
      ),
    ])
    .flatMap((position) =>
      table
        .toAct(position)
        .slice(0, table.sides.length)
        .map((seat) => ({ position, seat })),
    );
}

/** What the seat would observe after each of some actions, in one world that it imagines and with the same dice. */
function effectsOf(table: Table, position: Position, seat: number, encoding: Encoding): unknown[] {
  const world = imagined(table, position, seat, "observations");
  return spread(table.legalActions(world, seat), EFFECTS_COMPARED).map((action) => {
    const after = table.play(world, seat, { action }, DICE).position;
    return table.result(after) ?? hex(table.observe(after, seat, encoding));
  });
}

function assertTellsApart(subject: Subject, encoding: Encoding): void {
  const { table } = subject;
  const seen = new Map<string, Position>();
  let pairs = 0;
  for (const { position, seat } of subject.once(neighboursOf)) {
    const key = `${seat} ${hex(table.observe(position, seat, encoding))}`;
    const twin = seen.get(key);
    seen.set(key, position);
    if (!twin) continue;
    const same = `two positions have the same ${encoding} observation`;
    const [these, those] = [position, twin].map((each) => table.legalActions(each, seat).join());
    assert(these === those, `${same}, and different legal actions`);
    if (pairs++ >= PAIRS_PLAYED || knownBlock(table, position, seat) === knownBlock(table, twin, seat))
      continue;
    const [after, afterTwin] = [position, twin].map((each) => effectsOf(table, each, seat, encoding));
    assert(
      JSON.stringify(after) === JSON.stringify(afterTwin),
      `${same}, and an action has different effects`,
    );
  }
}

export const OBSERVATIONS: Checks = {
  "an observation and the true state fill their named layout, and keep within its ranges"(subject) {
    const { table } = subject;
    for (const [index, { position }] of subject.sample(10).entries())
      for (const seat of [index, index + 1]) assertInRanges(table, position, seat % table.seats.length);
  },

  "among entities, each legal action is linked to one row, which is present"(subject) {
    const { table } = subject;
    if (!encodingsOf(table).includes("entities")) return;
    const { layout, actionCount } = table.observationSpec("entities");
    assert(actionCount >= table.machine.layout.actionCount, "entityActionCount is below actionCount");
    for (const { before, seat } of subject.sample(20)) {
      const values = table.observe(before, seat, "entities");
      for (const action of table.legalActions(before, seat))
        assert.deepEqual(linkedRows(layout, values, action), [1], `action ${action} has no one present row`);
    }
  },

  "positions in which a seat's actions or their effects differ have different observations"(subject) {
    for (const encoding of encodingsOf(subject.table)) assertTellsApart(subject, encoding);
  },
};
