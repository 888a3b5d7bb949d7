// Changing what a seat does not know changes no byte that it receives. The changes are the ruleset's own: worlds
// that `imagine` builds from what the seat knows.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { itemAt } from "../engine/kernel.js";
import { type Position, SPECTATOR, UMPIRE } from "../engine/machine.js";
import { seedWords } from "../engine/seeds.js";
import type { Table } from "../sdk/table.js";
import { thoughtOf } from "./bots.js";
import {
  answerOf,
  type Checks,
  encodingsOf,
  hex,
  imagined,
  knownBlock,
  recordedGame,
  type Subject,
  spread,
} from "./subject.js";

const POSITIONS = 12;
const WORLDS = 2;
/** Beside the seat to act. Where there are more seats, they take turns from position to position. */
const OTHER_SEATS = 2;
const ACTIONS_TRIED = 12;
const CHOICES_COMPARED = 3;
const BOTS = ["random", "greedy", "mcts:iterations=12"];

interface Case {
  position: Position;
  seat: number;
  mover: number;
  /** Those that differ from the true one. */
  worlds: Position[];
}

/** What each viewer knows and is told after each of some legal actions, all played with the same dice. */
function aftermaths(
  table: Table,
  position: Position,
  seat: number,
  viewers: number[],
): { known: string; events: unknown[] }[][] {
  return spread([...table.legalActions(position, seat)], CHOICES_COMPARED).map((action) => {
    const played = table.play(position, seat, { action }, { seed: seedWords("secrets") });
    return viewers.map((viewer) => ({
      known: knownBlock(table, played.position, viewer),
      events: played.events.filter(({ audience }) => (audience >>> viewer) & 1).map(({ event }) => event),
    }));
  });
}

export function casesOf({ table }: Subject): Case[] {
  const moves = spread(recordedGame(table, 0, ["random", "greedy"]), POSITIONS);
  return moves.flatMap(({ before: position, seat: mover }, index) => {
    const others = Array.from(
      { length: OTHER_SEATS },
      (_, n) => (OTHER_SEATS * index + n) % table.seats.length,
    );
    return [...new Set([mover, ...others])].map((seat) => {
      const worlds = Array.from({ length: WORLDS }, (_, n) =>
        imagined(table, position, seat, `${index} ${n}`),
      );
      return {
        position,
        seat,
        mover,
        worlds: worlds.filter((world) => Buffer.compare(world, position) !== 0),
      };
    });
  });
}

/** `read` must give the same in the true position and in each world that the seat cannot tell from it. */
function noDifference(read: (table: Table, position: Position, seat: number) => unknown): Checks[string] {
  return (subject) => {
    for (const { position, seat, worlds } of subject
      .once(casesOf)
      .filter(({ worlds }) => worlds.length > 0)) {
      const truth = read(subject.table, position, seat);
      for (const world of worlds) assert.deepEqual(read(subject.table, world, seat), truth);
    }
  };
}

export const SECRETS: Checks = {
  "imagined worlds differ from the true one if, and only if, something is hidden"(subject) {
    const [{ table }, cases] = [subject, subject.once(casesOf)];
    const hides = cases.some(
      ({ position, seat }) => knownBlock(table, position, seat) !== knownBlock(table, position, UMPIRE),
    );
    assert.equal(
      cases.some(({ worlds }) => worlds.length > 0),
      hides,
    );
    assert(!(hides && table.ruleset.hidesNothing), "it sets hidesNothing, and yet hides something");
    for (const { position, seat, mover } of hides ? [] : cases)
      for (const [truth, seen] of aftermaths(table, position, mover, [UMPIRE, seat]))
        assert(isDeepStrictEqual(seen, truth), "its events keep a secret, and yet `reveal` hides nothing");
  },

  "the ruleset says so if even the opening is hidden"({ table }) {
    const [shown, truth] = [SPECTATOR, UMPIRE].map((viewer) => table.draw(table.opening, viewer));
    assert.equal(table.ruleset.hidesSetUp ?? false, shown !== truth, "hidesSetUp is wrong");
  },

  "a seat knows the same bytes, whatever is hidden": noDifference(knownBlock),

  "its view, its picture and the seats that it sees to act are the same, and so are a spectator's":
    noDifference((table, position, seat) =>
      [seat, SPECTATOR].map((viewer) => [
        JSON.stringify(table.view(position, viewer)),
        table.draw(position, viewer),
        table.toAct(position, viewer),
      ]),
    ),

  "its legal moves and its observations are the same": noDifference((table, position, seat) => [
    table.legalActions(position, seat),
    JSON.stringify(table.legalMoves(position, seat)),
    encodingsOf(table).map((encoding) => hex(table.observe(position, seat, encoding))),
  ]),

  "its moves meet the same refusals, in turn and out of it": noDifference((table, position, seat) =>
    spread([...Array(table.machine.layout.actionCount + 1).keys()], ACTIONS_TRIED).map((action) =>
      answerOf(() => table.preview(position, seat, { action })),
    ),
  ),

  "another seat's moves that differ only in secret give it the same events, and so they do a spectator"(
    subject,
  ) {
    for (const { position, seat, mover } of subject
      .once(casesOf)
      .filter(({ seat, mover }) => seat !== mover)) {
      const [first = [], ...others] = aftermaths(subject.table, position, mover, [UMPIRE, seat, SPECTATOR]);
      for (const other of others.filter(([truth]) => truth?.known !== first[0]?.known)) {
        for (const [viewer, { known, events }] of other.entries())
          if (known === first[viewer]?.known) assert.deepEqual(events, itemAt(first, viewer).events);
      }
    }
  },

  ...Object.fromEntries(
    BOTS.map((bot) => [
      `${bot} chooses the same move for it`,
      noDifference(
        (table, position, seat) =>
          table.toAct(position, seat).includes(seat) && thoughtOf(table, bot, position, seat),
      ),
    ]),
  ),
};
