import { expect, test } from "vitest";
import { openTable } from "../../src/catalogue/open-table.js";
import { UMPIRE } from "../../src/engine/machine.js";
import { seedWords } from "../../src/engine/seeds.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { recordGame } from "../../src/simulation/runs/record.js";

const DICE = { seed: seedWords("a") };

/** What stored games of rules version 1 were hashed from. */
const fromView = ({ time, truth }) => [
  time,
  truth.couriers.length,
  truth.towns.map(({ owner, garrison, depot }) => [owner, garrison, depot]),
  truth.bridges.map(({ state }) => state),
  truth.weather.map(({ weather }) => weather),
  truth.formations.map((one) => [
    ...[one.point.x, one.point.y, one.state, one.commander],
    ...[one.infantry, one.cavalry, one.morale, one.fatigue],
  ]),
];

test("a position's fingerprint is that of the umpire's view, whichever was asked before it", async () => {
  const table = await openTable({ scenario: "campaign/adige" }, "checked");
  const raised = (position) => table.view(position, UMPIRE).truth.formations.length;
  const positions = [table.opening];
  let moves = 0;
  for (const { position } of recordGame(table, planRun(table, { seed: "a", bots: ["random", "greedy"] }), 0))
    if (moves++ % 10 === 0 && positions.push(position) > 100) break;
  const [seat] = table.toAct(table.opening);
  const [{ id }] = table
    .view(table.opening, seat)
    .belief.formations.filter(({ side }) => side === table.seats[seat].side);
  // A detachment is in the fingerprint only once it has been raised.
  let position = table.play(
    table.opening,
    seat,
    { typed: { kind: "DETACH", formations: [id], infantry: 500 } },
    DICE,
  ).position;
  while (raised(position) === raised(table.opening))
    position = table.play(
      position,
      table.toAct(position)[0],
      { typed: { kind: "WAIT", minutes: 60 } },
      DICE,
    ).position;
  positions.push(position);
  for (const position of [...positions, ...positions.toReversed()])
    expect(table.fingerprint(position)).toBe(JSON.stringify(fromView(table.view(position, UMPIRE))));
});
