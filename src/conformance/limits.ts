// Anyone may ask a unit's limits or preview its move at any time, so neither may tell a secret or leave a trace.
import assert from "node:assert/strict";
import { itemAt } from "../engine/kernel.js";
import { type Position, SPECTATOR, UMPIRE } from "../engine/machine.js";
import type { MoveRequest, Table } from "../sdk/table.js";
import { casesOf } from "./secrets.js";
import { assertAmong } from "./showing.js";
import { answerOf, assertSameBytes, type Checks, spread } from "./subject.js";

const POSITIONS = 4;
const UNITS = 6;
const MOVES = 3;
const NOBODY = "no-such-unit";

/** Every `id` in a view. Its units are among them, and the rest are as good as unknown names. */
function idsIn(table: Table, position: Position, viewer: number): string[] {
  const ids = new Set<string>();
  JSON.stringify(table.view(position, viewer), (key, value: unknown) => {
    if (key === "id" && typeof value === "string") ids.add(value);
    return key === "scenario" ? undefined : value;
  });
  return [...ids];
}

function someMoves(table: Table, position: Position, seat: number): MoveRequest[] {
  return spread(table.legalMoves(position, seat), MOVES).map(({ move }) => ({ typed: move }));
}

function answers(
  table: Table,
  position: Position,
  viewer: number,
  units: readonly string[],
  moves: readonly MoveRequest[],
): string {
  return JSON.stringify([
    table.actingUnit(position, viewer),
    units.map((unit) => answerOf(() => table.limits(position, viewer, unit))),
    moves.map((move) => answerOf(() => table.previewMove(position, viewer, move))),
  ]);
}

export const LIMITS: Checks = {
  "on turn, previewMove gives what tryMove does"(subject) {
    const { table } = subject;
    for (const { before, seat } of subject.sample(POSITIONS))
      for (const move of someMoves(table, before, seat))
        assert.deepEqual(table.previewMove(before, seat, move), table.preview(before, seat, move));
  },

  "the acting unit is the one whose moves are listed, and its limits fit the model"(subject) {
    const { table } = subject;
    for (const { before, seat } of subject.sample(POSITIONS)) {
      const unit = table.actingUnit(before, seat);
      if (unit === null) continue;
      assert.deepEqual(table.legalMoves(before, seat, unit), table.legalMoves(before, seat));
      const shape = table.ruleset.model.limits;
      if (!shape) continue;
      const limits = table.limits(before, seat, unit);
      assert(limits, `${unit} is to act, and has no limits`);
      assertAmong([shape], limits);
    }
  },

  "limits and previews change nothing"(subject) {
    const { table } = subject;
    for (const { before, seat, position } of subject.sample(POSITIONS)) {
      const [units, moves] = [spread(idsIn(table, before, UMPIRE), UNITS), someMoves(table, before, seat)];
      // After the move, those that were listed are mostly out of turn.
      const view = table.view(position, seat);
      const left = table.inPlace(position, (loaded) => {
        answers(table, loaded, seat, units, moves);
        assert.deepEqual(table.view(loaded, seat), view);
      });
      assertSameBytes(left, position);
    }
  },

  "limits and previews are the same whatever is hidden, for a seat and for a spectator"(subject) {
    const { table } = subject;
    const cases = subject.once(casesOf).filter(({ worlds }) => worlds.length > 0);
    for (const { position, seat, mover, worlds } of spread(cases, POSITIONS)) {
      const [units, moves] = [
        spread(idsIn(table, position, UMPIRE), UNITS),
        someMoves(table, position, mover),
      ];
      for (const viewer of [seat, SPECTATOR]) {
        const truth = answers(table, position, viewer, units, moves);
        assert.equal(answers(table, itemAt(worlds, 0), viewer, units, moves), truth);
      }
    }
  },

  "the limits of an unseen unit are answered as those of one that does not exist"(subject) {
    const { table } = subject;
    for (const { before, seat } of table.ruleset.model.limits ? subject.sample(POSITIONS) : []) {
      for (const viewer of [seat, SPECTATOR]) {
        const seen = idsIn(table, before, viewer);
        const answerFor = (unit: string): string =>
          JSON.stringify(answerOf(() => table.limits(before, viewer, unit)));
        for (const unit of idsIn(table, before, UMPIRE).filter((id) => !seen.includes(id)))
          assert.equal(answerFor(unit), answerFor(NOBODY).replaceAll(NOBODY, unit));
      }
    }
  },
};
