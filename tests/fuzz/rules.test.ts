// Each registered ruleset, on its kernel with assertions: whatever comes in is refused cleanly or plays on.
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { checkScenario, parseScenario } from "../../src/catalogue/parse.js";
import { rulesets } from "../../src/catalogue/registry.js";
import { bundledScenarioIds } from "../../src/catalogue/scenarios.js";
import { loadKernel } from "../../src/engine/kernel.js";
import { SPECTATOR, UMPIRE } from "../../src/engine/machine.js";
import { seedWords } from "../../src/engine/seeds.js";
import { playStep, stepOf } from "../../src/sdk/steps.js";
import { Table } from "../../src/sdk/table.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { tallyGames } from "../../src/simulation/runs/play.js";
import { sourceOf, tableOf } from "../conformance/scenarios.js";
import { expectInRanges, recordedGame, spread } from "../support/tables.js";
import { check, editor, edits, spliced, splices, TIMEOUT_MS, unlessRefused } from "./fuzz.js";

const MISSING_VALUE = /undefined|NaN|\[object/;

/** The position can be shown, and a game from it ends. */
function expectPlayable(table, position) {
  for (const viewer of [0, SPECTATOR]) table.view(position, viewer);
  expect(table.draw(position, UMPIRE)).not.toMatch(MISSING_VALUE);
  if (table.result(position)) return;
  const [seat] = table.toAct(position);
  expect(table.legalMoves(position, seat)).not.toEqual([]);
  const plan = planRun(table, { seed: "fuzz", bots: ["random", "random"] }, position);
  expect(tallyGames(table.machine, plan, 0, 1).games).toBe(1);
}

describe.each(rulesets)("$id", { timeout: TIMEOUT_MS }, (ruleset) => {
  const ids = bundledScenarioIds(ruleset.id);
  let kernel;
  let tables;

  beforeAll(async () => {
    kernel = await loadKernel(ruleset.id, "checked");
    tables = await Promise.all(ids.map((id) => tableOf(id)));
  });

  test("a move is refused, or leads to a position that replays and plays on", () => {
    const moments = tables.flatMap((table) =>
      spread(recordedGame(table, 0), 100).map((move) => ({ table, ...move })),
    );
    const edit = editor(moments.map(({ move }) => move));
    const faces = fc.option(fc.array(fc.integer({ min: -1, max: 7 }), { size: "medium" }), { freq: 2 });
    const outcomes = new Set();
    check(
      120,
      fc.property(fc.noBias(fc.nat()), edits, faces, (pick, changes, tape) => {
        const { table, before, seat, move } = moments[pick % moments.length];
        const typed = edit(move, changes);
        const seed = seedWords(`${pick}`);
        const preview = unlessRefused(() => table.preview(before, seat, { typed }));
        if (tape && ruleset.manualDice)
          unlessRefused(() => table.play(before, seat, { typed }, { faces: tape }));
        const played = unlessRefused(() => table.play(before, seat, { typed }, { seed }));
        outcomes.add(played ? "played" : "refused");
        expect(played === null).toBe(preview === null);
        if (!played) return;
        for (const { describeMove, describeEvent } of Object.values(ruleset.wording)) {
          const words = [describeMove(preview), ...played.events.map(({ event }) => describeEvent(event))];
          expect(words.join()).not.toMatch(MISSING_VALUE);
        }
        const stored = JSON.parse(JSON.stringify(stepOf(table, seat, played, seed)));
        expect(Buffer.compare(playStep(table, before, stored).position, played.position)).toBe(0);
        expectPlayable(table, played.position);
      }),
    );
    expect([...outcomes].sort()).toEqual(["played", "refused"]);
  });

  /** Says whether it was accepted. */
  function tryScenario(read) {
    const table = unlessRefused(() => {
      const checked = read();
      return checked.ruleset === ruleset ? new Table(ruleset, checked.scenario, kernel) : null;
    });
    if (!table) return false;
    const stored = JSON.stringify(table.scenario);
    expect(JSON.stringify(checkScenario(JSON.parse(stored)).scenario)).toBe(stored);
    expectPlayable(table, table.opening);
    // The machine is left at the end of the game just played.
    for (const position of [table.machine.save(), table.opening]) expectInRanges(table, position, 0);
    return true;
  }

  test("a scenario is refused, or can be stored and played to its end", () => {
    const edit = editor(tables.map(({ scenario }) => scenario));
    const outcomes = new Set();
    check(
      60,
      fc.property(fc.nat(tables.length - 1), edits, (pick, changes) => {
        outcomes.add(tryScenario(() => checkScenario(edit(tables[pick].scenario, changes))));
      }),
    );
    expect([...outcomes].sort()).toEqual([false, true]);
  });

  test("so is one whose text is damaged", () => {
    check(
      10,
      fc.property(fc.constantFrom(...ids), splices, (id, splice) => {
        tryScenario(() => parseScenario(spliced(sourceOf(id).scenarioText, splice)));
      }),
    );
  });
});
