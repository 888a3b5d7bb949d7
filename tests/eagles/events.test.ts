import { expect, test } from "vitest";
import { SPECTATOR } from "../../src/engine/machine.js";
import { Match } from "../support/tables.js";
import { Battle, charge, foot, horse } from "./support.js";

/** All but who has yet to act or fire, which is the state's to say. */
function shown({ round, units, generals, objectives, sides, standing }) {
  const condition = ({ awaitingOrder, hasFired, ...rest }) => rest;
  return {
    round,
    units: units.map(condition),
    generals: generals.map(condition),
    objectives,
    sides,
    standing,
  };
}

/** It copies what an event says, and works nothing out. */
function follow(field, { changes: { units, generals, ...accounts }, round = field.round, objective }) {
  const layOver = (list, changed) =>
    list.map((one) => ({ ...one, ...changed.find((other) => other?.id === one.id) }));
  return {
    ...field,
    ...accounts,
    round,
    units: layOver(field.units, units),
    generals: layOver(field.generals, generals),
    objectives: layOver(field.objectives, [objective]),
  };
}

/** An attack if there is one; otherwise a few slow changes of formation, and mostly the move that ends nearest the middle. */
function choose(moves, step) {
  const attacks = moves.filter(({ attack }) => attack);
  if (attacks.length > 0) return attacks[step % attacks.length];
  const slow = moves.find(({ rounds }) => rounds > 1);
  if (slow && step % 20 === 9) return slow;
  const offset = ({ end: { q, r } }) => Math.abs(q) + Math.abs(r) + Math.abs(q + r);
  return step % 4 === 0
    ? moves[(step * 7) % moves.length]
    : (moves.toSorted((a, b) => offset(a) - offset(b))[step % 2] ?? moves[0]);
}

test("every position of a battle follows from its opening and its events", async () => {
  const met = new Set();
  for (const name of ["crossroads", "rearguard", "ridge"]) {
    const match = await Match.of(`eagles/${name}`);
    let field = shown(match.table.view(match.position, SPECTATOR));
    for (let step = 0; !match.result; step++) {
      for (const event of match.play(choose(match.legalMoves(), step).action, `${name} ${step}`)) {
        field = follow(field, event);
        met.add(event.change ?? event.type);
      }
      expect(JSON.stringify(field)).toBe(JSON.stringify(shown(match.table.view(match.position, SPECTATOR))));
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining([
      "FORMED",
      "FELL_BACK",
      "RAN",
      "FLED",
      "EaglesOfficerTested",
      "EaglesFlagTested",
      "EaglesObjectiveTaken",
    ]),
  );
});

test("a change comes with the event that made it", async () => {
  const battle = await Battle.between([horse("horse", 0, 3, "N")], [foot("foot", 0, 0, "N")]);
  const [ordered, struck] = battle.play(charge("horse", "foot"), "charge");
  expect(ordered.changes).toMatchObject({
    units: [{ id: "horse", pose: { q: 0, r: 1 }, figures: 12 }],
    generals: [],
  });
  expect(ordered.changes.sides).toBeUndefined();
  expect(struck.changes.units).toMatchObject([{ id: "foot", figures: struck.figuresLeft }]);
  expect(struck.changes.sides[1].pointsLost).toBe(2 * struck.removed);
});
