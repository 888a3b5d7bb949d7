// A seed, or a log of moves, gives the same game every time.
import assert from "node:assert/strict";
import { checkScenario } from "../catalogue/parse.js";
import { instantiateKernel, itemAt, type Kernel } from "../engine/kernel.js";
import { DRAW, Machine } from "../engine/machine.js";
import { planRun } from "../simulation/runs/plan.js";
import { playGames, tallyGames } from "../simulation/runs/play.js";
import { OUTCOME, OUTCOME_VALUES } from "../simulation/runs/tally.js";
import { assertSameBytes, type Checks, RANDOM_RUN } from "./subject.js";

const asStored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Leaves `byte` all over the free heap, as earlier work might. */
function litter(kernel: Kernel, byte: number): void {
  const ARRAY_BUFFER = 1;
  kernel.__collect();
  for (let size = 1 << 16; size >= 16; size >>= 1) {
    for (let count = 0; count < 32; count++) {
      const address = kernel.__new(size, ARRAY_BUFFER);
      new Uint8Array(kernel.memory.buffer, address, size).fill(byte);
    }
  }
  kernel.__collect();
}

export const REPLAYS: Checks = {
  "its checked form, which games store, is accepted again unchanged"({ table: { scenario } }) {
    assert.deepEqual(asStored(checkScenario(asStored(scenario)).scenario), asStored(scenario));
  },

  async "the same seed gives the same games, with and without assertions"(subject) {
    const { table, bulkGames } = subject;
    const fast = await subject.otherTable("fast");
    const tally = tallyGames(table.machine, planRun(table, RANDOM_RUN), 0, bulkGames);
    assert.deepEqual(tallyGames(fast.machine, planRun(fast, RANDOM_RUN), 0, bulkGames), tally);
    const reseeded = tallyGames(fast.machine, planRun(fast, { ...RANDOM_RUN, seed: "other" }), 0, bulkGames);
    assert.notDeepEqual(reseeded.checksum, tally.checksum, "another seed gives the same games");
  },

  "a bulk game ends in the same bytes as that game played through typed moves"({ table, games }) {
    for (const [game, moves] of games.entries()) {
      playGames(table.machine, planRun(table, RANDOM_RUN), game, 1, (_, outcome) =>
        assert.equal(outcome[OUTCOME.decisions], moves.length),
      );
      const end = table.machine.save();
      assertSameBytes(end, itemAt(moves, moves.length - 1).position.subarray(0, end.length));
    }
  },

  "every game ends within the declared number of decisions, with a named ending"({ table, bulkGames }) {
    const { en, fr } = table.ruleset.wording;
    playGames(table.machine, planRun(table, RANDOM_RUN), 0, bulkGames, (_, outcomes) => {
      for (let at = 0; at < outcomes.length; at += OUTCOME_VALUES) {
        const value = (place: number): number => itemAt(outcomes, at + place);
        assert(
          value(OUTCOME.decisions) <= table.machine.layout.maxDecisions,
          "a game goes on past maxDecisions",
        );
        assert([DRAW, 0, 1].includes(value(OUTCOME.winner)), "a game stops with no result");
        const ending = table.endingName(value(OUTCOME.ending));
        assert(fr === en || fr.endings?.[ending], `the French wording does not name the ending ${ending}`);
      }
    });
  },

  async "bulk games allocate nothing"({ table, bulkGames }) {
    // A new kernel has little spare memory and collects nothing during a run, so any garbage would grow it.
    const machine = new Machine(await instantiateKernel(table.ruleset.kernel), table.machine.setup);
    const size = machine.kernel.memory.buffer.byteLength;
    tallyGames(machine, planRun(table, RANDOM_RUN), 0, 3 * bulkGames);
    assert.equal(
      machine.kernel.memory.buffer.byteLength,
      size,
      "the memory grew: is an event made outside Journal.isOpen?",
    );
  },

  "a log of typed moves and dice replays to the same positions and events"({ table, games }) {
    for (const { before, seat, move, faces, seed, events, position } of games.flat()) {
      const dice = table.ruleset.manualDice ? { faces } : { seed };
      const replayed = table.play(before, seat, { typed: asStored(move) }, dice);
      assert.deepEqual(replayed.events, asStored(events));
      assertSameBytes(replayed.position, position);
    }
  },

  async "a clone plays on alike on a table of its own, and leaves the original alone"(subject) {
    const other = await subject.otherTable("fast");
    for (const { before, seat, action, seed, position } of subject.sample(10)) {
      const clone = before.slice();
      assertSameBytes(other.play(clone, seat, { action }, { seed }).position, position);
      assertSameBytes(clone, before);
    }
  },

  async "what its kernel did before leaves no trace in a setup or a position"(subject) {
    const { table } = subject;
    litter(table.machine.kernel, 0xa5);
    assertSameBytes((await subject.otherTable("checked")).machine.setup, table.machine.setup);
    for (const { before, seat, move, seed, position } of subject.sample(10)) {
      litter(table.machine.kernel, 0x5a);
      assertSameBytes(table.play(before, seat, { typed: move }, { seed }).position, position);
    }
  },
};
