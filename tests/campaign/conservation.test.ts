// CAM-A4: whatever befalls a man, he stays on the books of his side.
import { expect, test } from "vitest";
import { resolveScenario } from "../../src/catalogue/scenarios.js";
import { UMPIRE } from "../../src/engine/machine.js";
import { botAction } from "../../src/simulation/bots/bots.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { beginRun, stepGame } from "../../src/simulation/runs/play.js";
import { checkedTable } from "../support/tables.js";
import { rollCall } from "./roll-call.js";

const DECISIONS_BETWEEN_COUNTS = 50;

function truthsOf(table, game) {
  const plan = planRun(table, { seed: "tests", bots: ["random", "random"] });
  const kernel = beginRun(table.machine, plan);
  const positions = [];
  let decisions = 0;
  stepGame(kernel, game, (seat) => {
    if (decisions++ % DECISIONS_BETWEEN_COUNTS === 0) positions.push(table.machine.save());
    return botAction(kernel, seat, plan.bots[plan.sides[seat]]);
  });
  return [...positions, table.machine.save()].map((position) => table.view(position, UMPIRE).truth);
}

test("CAM-A4: random games of campaign/adige neither make men nor mislay them", async () => {
  const { scenario } = resolveScenario({ scenario: "campaign/adige" });
  // Short sieges, so that fortresses fall; and no freed garrison goes home, where nobody counts it.
  const rules = { ...scenario.rules, siegeHours: 6, siegeHoursALevel: 0, honoursReturn: 100 };
  // It would also go home if it had no free fortress to march to, so each side has one more in its rear.
  const towns = scenario.map.towns.map((town) =>
    ["Montebello", "Castiglione"].includes(town.id) ? { ...town, fortress: "impregnable" } : town,
  );
  const table = await checkedTable({ ...scenario, rules, map: { ...scenario.map, towns } });
  const opening = rollCall(table.view(table.opening, UMPIRE).truth);
  const calls = [0, 1, 2, 3].flatMap((game) => truthsOf(table, game).map(rollCall));
  for (const call of calls) {
    expect(call.map(({ men }) => men)).toEqual(opening.map(({ men }) => men));
    expect(call.filter(({ least, inEnemyHands, captured }) => least < 0 || inEnemyHands > captured)).toEqual(
      [],
    );
  }
  expect(calls.flat().some(({ inEnemyHands }) => inEnemyHands > 0)).toBe(true);
});
