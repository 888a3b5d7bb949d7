// What is listed is accepted, and all else is refused.
import assert from "node:assert/strict";
import { itemAt } from "../engine/kernel.js";
import type { Position } from "../engine/machine.js";
import type { SandtableError } from "../errors.js";
import type { MoveRequest } from "../sdk/table.js";
import { assertSameBytes, type Checks, recordedGame, refusalOf, spread } from "./subject.js";

export const MOVES: Checks = {
  "whoever must act has a legal move, and the random bot avoids fatal ones when it can"(subject) {
    const { table } = subject;
    for (const { before, seat, action } of subject.sample(30)) {
      for (const other of table.toAct(before)) assert.notDeepEqual(table.legalActions(before, other), []);
      const moves = table.legalMoves(before, seat);
      assert.deepEqual(
        moves.map((move) => move.action),
        table.legalActions(before, seat),
      );
      assert.equal(
        moves.find((move) => move.action === action)?.fatal,
        moves.every((move) => move.fatal),
      );
    }
  },

  "listed moves are accepted by number and in typed form, and all other numbers are refused by a rule"(
    subject,
  ) {
    const { table } = subject;
    for (const { before, seat, seed } of subject.sample(4)) {
      const listed = new Map(table.legalMoves(before, seat).map((move) => [move.action, move]));
      const play = (request: MoveRequest): Position => table.play(before, seat, request, { seed }).position;
      for (let action = -1; action <= table.machine.layout.actionCount; action++) {
        const move = listed.get(action);
        if (move) {
          assertSameBytes(play({ action }), play({ typed: move.move }));
          // A preview may add fields that would cost too much in a list.
          const preview = table.preview(before, seat, { action });
          assert.deepEqual(preview, { ...preview, ...move });
        } else {
          const { code, details } = refusalOf(() => play({ action }));
          assert.match(`${code} ${details.rule}`, /^ILLEGAL_MOVE [A-Z\d]+-\w+$/);
        }
      }
    }
  },

  "a seat that owes no move is refused, and so is everyone at the end"(subject) {
    const { table, games } = subject;
    const codeOf = (position: Position, seat: number): string =>
      refusalOf(() => table.play(position, seat, { action: 0 }, { faces: [] })).code;
    const first = itemAt(games, 0);
    for (const seat of table.seats.keys()) {
      for (const { before } of subject
        .sample(10)
        .filter(({ before }) => !table.toAct(before).includes(seat))) {
        assert.equal(codeOf(before, seat), "NOT_YOUR_TURN");
        assert.deepEqual(table.legalMoves(before, seat), []);
      }
      assert.equal(codeOf(itemAt(first, first.length - 1).position, seat), "GAME_OVER");
    }
  },

  "with manual dice, a move with a die too few asks for it, and one with a die too many is refused"({
    table,
    games,
  }) {
    if (!table.ruleset.manualDice) return;
    const moves = [...recordedGame(table, 0, ["greedy", "greedy"]), ...games.flat()];
    for (const { before, seat, action, faces } of spread(
      moves.filter(({ faces }) => faces.length > 0),
      5,
    )) {
      const refusalWith = (tape: number[]): SandtableError =>
        refusalOf(() => table.play(before, seat, { action }, { faces: tape }));
      const { code, details } = refusalWith(faces.slice(0, -1));
      assert.deepEqual([code, details.diceGiven], ["DICE_NEEDED", faces.length - 1]);
      assert.equal(refusalWith([...faces, 1]).code, "BAD_INPUT");
      assert.equal(refusalWith([...faces.slice(0, -1), 1_000_000]).code, "BAD_INPUT");
    }
  },

  "with manual dice, no two moves of a game roll from the same point in play"({ table, games }) {
    // A ruleset without them keys each roll itself.
    for (const moves of table.ruleset.manualDice ? games : []) {
      const points = moves
        .filter(({ faces }) => faces.length > 0)
        .map(({ before, seat }) => table.pointInPlay(before, seat));
      assert.equal(
        new Set(points).size,
        points.length,
        "pointInPlay repeats, and so would the dice of a live game",
      );
    }
  },
};
