// A test for each rule. `sandtable ruleset test` checks all that every game must do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadRuleset, openTable, SPECTATOR, UMPIRE } from "sandtable";

const [BLUE, RED] = [0, 1];

await loadRuleset(await import("../dist/ruleset.js"));

function tableOf(rules = {}) {
  const sides = [{ id: "blue" }, { id: "red" }];
  const scenario = { ruleset: "bridge", name: "Test", rounds: 2, companies: 4, rules, sides };
  return openTable({ scenarioText: JSON.stringify(scenario) });
}

function commit(table, position, seat, companies, faces = []) {
  return table.play(position, seat, { typed: { companies } }, { faces });
}

/** Plays a round with these dice. */
function fight(table, before, blue, red, faces) {
  const { position, events } = commit(table, commit(table, before, BLUE, blue).position, RED, red, faces);
  return { position, winner: events.at(-1).event.winner };
}

test("BRG-1: each side in turn commits from none to all of its reserve", async () => {
  const table = await tableOf();
  assert.throws(() => commit(table, table.opening, RED, 0), { code: "NOT_YOUR_TURN" });
  const { position } = fight(table, table.opening, 2, 0, [1, 1]);
  assert.deepEqual(table.legalActions(position, BLUE), [0, 1, 2]);
  assert.throws(() => commit(table, position, BLUE, 3), {
    message: "You cannot commit 3 from a reserve of 2 (BRG-1).",
  });
});

test("BRG-2: only a side and the umpire know how many it has committed", async () => {
  const table = await tableOf();
  const { position, events } = commit(table, table.opening, BLUE, 3);
  for (const viewer of [BLUE, UMPIRE, RED, SPECTATOR]) {
    const companies = viewer === BLUE || viewer === UMPIRE ? 3 : null;
    const seen = events.filter(({ audience }) => (audience >>> viewer) & 1).map(({ event }) => event);
    assert.deepEqual(seen, [{ type: "BridgeCommitted", side: "blue", companies }]);
    const { reserve, hasCommitted, committed } = table.view(position, viewer).forces[BLUE];
    assert.deepEqual([reserve, hasCommitted, committed], [4, true, companies]);
  }
});

test("BRG-3: each company adds its bonus to the die, and is spent", async () => {
  for (const { companyBonus, faces, winner } of [
    { companyBonus: 2, faces: [1, 4], winner: "blue" }, // 1 + 6 against 4 + 2
    { companyBonus: 2, faces: [1, 5], winner: null }, // 1 + 6 against 5 + 2
    { companyBonus: 1, faces: [1, 4], winner: "red" }, // 1 + 3 against 4 + 1
  ]) {
    const table = await tableOf({ companyBonus });
    const fought = fight(table, table.opening, 3, 1, faces);
    const reserves = table.view(fought.position, UMPIRE).forces.map(({ reserve }) => reserve);
    assert.deepEqual([fought.winner, reserves], [winner, [1, 3]]);
  }
});

test("BRG-4: after the last round, more fights win, and equal numbers draw", async () => {
  const table = await tableOf();
  const { position } = fight(table, table.opening, 0, 0, [6, 1]);
  const resultAfter = (faces) => table.result(fight(table, position, 0, 0, faces).position);
  assert.equal(table.result(position), null);
  assert.deepEqual(resultAfter([3, 3]), { winner: "blue", ending: "MORE_FIGHTS" });
  assert.deepEqual(resultAfter([1, 6]), { winner: null, ending: "EQUAL_FIGHTS" });
});
