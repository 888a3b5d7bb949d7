import { describe, expect, test } from "vitest";
import { runCli, useServer } from "../support/server.js";
import { field, foot, objective } from "./support.js";

const api = useServer();
const MELEE = `{
  kind: MELEE, flags: true
  attacker: { arm: CAVALRY, figures: 12, factor: 2, charisma: 3, charging: true, extraUnits: 2 }
  defender: { companies: [{ initial: 9, centre: false }, { initial: 9 }], factor: 0, fighting: 12, charisma: null }
}`;

describe("Query.eagles", () => {
  test("reads each table", async () => {
    const answers = await api.ask(`{ eagles {
      losses(factor: 3, figures: 11)
      dieBonus(test: MELEE, die: 5, charisma: 3)
      strengthPercent(initial: 18, remaining: 15)
      officerFate(figures: 14, losses: 42, die: 5)
      lossPenalty(figures: 14, losses: 124)
      deploymentPeriods(into: FORAGERS, from: DIVISION_COLUMN, size: 5)
      casualties(unit: { arm: ARTILLERY, figures: 6, spiked: true }, losses: 14) { figures remainder sections }
      flagTest(winner: { die: 6, charisma: 2 }, loser: { die: 1 }) { total captured modifiers { label(language: FR) } }
      victory(first: { budget: 500, lost: 100 }, second: { budget: 500, lost: 50 }) { winner margin }
    } }`);
    expect(answers).toEqual({
      ...{ losses: 28, dieBonus: 3, strengthPercent: 90, officerFate: "WOUNDED", lossPenalty: -2 },
      deploymentPeriods: 2.5,
      casualties: { figures: 4, remainder: 2, sections: 0 },
      flagTest: {
        total: 8,
        captured: true,
        modifiers: [{ label: "mêlées gagnées de suite" }, { label: "général ami" }],
      },
      victory: { winner: "SECOND", margin: "VICTORY" },
    });
  });

  test("keeps each set of rulings to its own field", async () => {
    const read = "{ lossPenalty(figures: 14, losses: 105) }";
    const { data } = await api.send(
      `{ theirs: eagles(rulings: { sharedPenaltyLimit: "lighter" }) ${read} ours: eagles ${read} }`,
    );
    expect(data).toEqual({ theirs: { lossPenalty: -1 }, ours: { lossPenalty: -2 } });
  });

  test("resolves a melee and gives its odds", async () => {
    const { engagement, engagementOdds } = await api.ask(`{ eagles {
      engagement(input: ${MELEE}, dice: { attacker: 5, defender: 1, attackerOfficer: 1, flagWinner: 1, flagLoser: 3 }) {
        winner flag { total } attacker { officerFate }
        defender { losses figures remainder strengthPercent penalty flagLost companies { removed } }
        steps { rule description reading { table row column printed cells { column value } } }
      }
      engagementOdds(input: ${MELEE}) { defender { name losses { mean } } attacker { wins } }
    } }`);
    expect(engagement).toMatchObject({
      winner: "ATTACKER",
      flag: { total: 4 + 1 + 3 - 1 + 1 + 3 + 1 - 3 },
      attacker: { officerFate: "UNHURT" },
      defender: {
        losses: 48,
        figures: 10,
        penalty: -1,
        flagLost: true,
        companies: [{ removed: 4 }, { removed: 4 }],
      },
    });
    expect(engagement.steps[1]).toMatchObject({
      description: "Attacker: factor 5 with 12 figures inflicts 48 losses.",
      reading: { table: "LOSSES", row: 5, column: 12, printed: true },
    });
    expect(engagementOdds).toEqual({
      attacker: { wins: 1 },
      defender: { name: "Defender", losses: { mean: expect.closeTo((31 + 36 + 48) / 3) } },
    });
  });

  test("speaks French by argument or by header", async () => {
    const query =
      "{ eagles { casualties(unit: { figures: 18 }, losses: 18) { steps { description en: description(language: EN) } } } }";
    const response = await api.post(query, {}, null, { headers: { "accept-language": "fr-FR" } });
    expect((await response.json()).data.eagles.casualties.steps[1]).toEqual({
      description: "Unité : 15 figurines sur 18, soit un effectif de 90 %.",
      en: "Unit: 15 of 18 figures is 90% strength.",
    });
  });

  test.each([
    ["eagles { deploymentPeriods(into: SKIRMISHERS, from: LINE, size: 32) }", "BAD_INPUT", "1 to 31 figures"],
    [
      'eagles(rulings: { budgetBasis: "median" }) { losses(factor: 1, figures: 1) }',
      "BAD_INPUT",
      "budgetBasis",
    ],
    [
      `eagles { engagement(input: ${MELEE}, dice: { attacker: 1 }) { winner } }`,
      "DICE_NEEDED",
      "as defender",
    ],
  ])("refusal %# names its cause", async (query, code, cause) => {
    expect(await api.refusal(`{ ${query} }`)).toMatchObject({
      code,
      message: expect.stringContaining(cause),
    });
  });

  test("prices the odds, so that one request cannot hold the server", async () => {
    const fields = Array.from(
      { length: 200 },
      (_, index) => `o${index}: engagementOdds(input: $input) { drawn }`,
    );
    const unit = { figures: 18, factor: 1 };
    const input = { kind: "MELEE", attacker: unit, defender: unit };
    const refusal = await api.refusal(
      `query ($input: EaglesEngagementInput!) { eagles { ${fields.join(" ")} } }`,
      { input },
    );
    expect(refusal).toMatchObject({ code: "LIMIT_EXCEEDED", limit: "queryCost" });
  });
});

test("a battle is played through the API with the players' own dice", async () => {
  const scenario = field([foot("a", 0, 1, "N")], [foot("b", 0, 0, "S")], { turnLimit: 1, budget: null });
  const { id, tokens } = await api.createGame({ scenarioText: JSON.stringify(scenario), dice: "MANUAL" });
  const move = { eagles: { unit: "a", order: "FIRE", target: "b" } };
  const { legalMoves } = await api.read(id, "legalMoves { action description(language: FR) }", tokens.blue);
  expect(legalMoves).toContainEqual({
    action: 124,
    description: "a vise b ; pertes moyennes : 16,3 à l'ennemi.",
  });
  const tooFar = { eagles: { unit: "a", order: "MOVE", to: { q: 3, r: -2 } } };
  expect(await api.refusedMove(id, tokens.blue, { move: tooFar })).toMatchObject({
    code: "ILLEGAL_MOVE",
    rule: "AIG-H3",
  });
  expect(await api.refusedMove(id, tokens.blue, { move, dice: [5] })).toMatchObject({ code: "DICE_NEEDED" });
  const { events } = await api.move(
    id,
    tokens.blue,
    { move, dice: [5, 1] },
    "events { dice ... on EaglesBlowStruck { losses } }",
  );
  expect(events).toEqual([{ dice: [] }, { dice: [5], losses: 23 }, { dice: [1] }]);
  await api.move(id, tokens.red, { move: { action: 0 } });
  const state = "state { ... on EaglesState { units { figures remainder } standing { winner margin } } }";
  expect(await api.read(id, `status ${state}`)).toEqual({
    status: "FINISHED",
    state: {
      units: [
        { figures: 18, remainder: 0 },
        { figures: 15, remainder: 5 },
      ],
      standing: { winner: "blue", margin: "MAJOR_VICTORY" },
    },
  });
});

describe("objectives", () => {
  const scenarioText = JSON.stringify(
    field([foot("a", 0, 1, "N")], [foot("b", 0, -6, "S")], {
      turnLimit: 2,
      objectives: [objective(0, 1, 120, "red")],
    }),
  );

  test("show in the state and in an event", async () => {
    const { id, tokens } = await api.createGame({ scenarioText });
    await api.move(id, tokens.blue, { move: { action: 0 } });
    const taken = "events { ... on EaglesObjectiveTaken { objective { id: key } unit formerHolder } }";
    const { events } = await api.move(id, tokens.red, { move: { action: 0 } }, taken);
    expect(events).toContainEqual({ objective: { id: "mill" }, unit: "a", formerHolder: "red" });
    const state =
      "state { ... on EaglesState { objectives { id: key q r points heldBy } sides { pointsHeld } } }";
    expect((await api.read(id, state)).state).toEqual({
      objectives: [{ id: "mill", q: 0, r: 1, points: 120, heldBy: "blue" }],
      sides: [{ pointsHeld: 120 }, { pointsHeld: 0 }],
    });
  });

  test("count in the search's value of a position", async () => {
    const { id, tokens } = await api.createGame({ scenarioText });
    const { hints } = await api.read(id, 'hints(bot: "mcts:iterations=1:depth=0") { value }', tokens.blue);
    // Blue is about to take 12% of the budget, half way to the turn limit. A lead of 12% is worth 0.75.
    expect(hints[0].value).toBeCloseTo(0.5 + (0.5 * 0.06) / (0.06 + 0.12));
  });
});

describe("sandtable eagles", () => {
  test("reads a table, a negative factor included", async () => {
    expect(await runCli("eagles", "losses", "-2", "14")).toMatchObject({ code: 0, stdout: "9\n" });
  });

  test("works through a volley as a player types it", async () => {
    const defender = "name: 57e, companies: [6, 6, 6], quality: elite, remainder: 4";
    const { stdout } = await runCli(
      "eagles",
      "volley",
      "figures:18,factor:-1",
      defender,
      "--dice",
      "3",
      "--language",
      "fr",
    );
    expect(stdout.split("\n").slice(1, 4)).toEqual([
      "AIG-1   Attaquant : le facteur 0 avec 18 figurines inflige 23 pertes.",
      "AIG-7   57e : 23 pertes et un reliquat de 4 retirent 4 figurines ; il en reste 14, avec un reliquat de 3.",
      "AIG-9   57e : en retirer 2 à la nº 1, 1 à la nº 2, 1 à la nº 3 ; les compagnies en ont maintenant 4, 5, 5.",
    ]);
  });

  test("gives a melee's odds as JSON", async () => {
    const unit = "figures: 12, factor: 0";
    const odds = JSON.parse((await runCli("eagles", "melee", unit, unit, "--odds", "--json")).stdout);
    expect(odds.drawn).toBeCloseTo(1 / 3);
    expect(odds.defender.losses.outcomes.map(({ value }) => value)).toEqual([15, 19, 24]);
  });

  test("refuses a size beyond the table with its range", async () => {
    const { code, stderr } = await runCli("eagles", "deploy", "foragers", "march-column", "16");
    expect([code, stderr]).toEqual([1, expect.stringContaining("covers 1 to 15 ranks")]);
  });
});
