import fetch from "node-fetch";
import { describe, expect, test } from "vitest";
import { openTable } from "../../src/catalogue/open-table.js";
import { bundledScenarioIds } from "../../src/catalogue/scenarios.js";
import { UMPIRE } from "../../src/engine/machine.js";
import { seedWords } from "../../src/engine/seeds.js";
import { refusals } from "../../src/sdk/refusals.js";
import { BLUE_STARTS, CALM, fly, scenario } from "../airships/sky.js";
import { Api, useServer } from "../support/server.js";

const api = useServer();
const french = () => new Api(api.url, { "accept-language": "fr-CH, en;q=0.5" });
const SCENARIOS = ["dogfight/escort", "fleet/patrol", "airships/patrol", "eagles/ridge", "campaign/adige"];

describe("a refusal", () => {
  test("AIR-10 gives its reason and its values, and its words in the caller's language by either path", async () => {
    const scenarioText = JSON.stringify(
      scenario({ blue: [["gunship", 50, 70]], red: [["plane", 50, 40, 180]] }),
    );
    const { id, tokens } = await api.createGame({ scenarioText, dice: "MANUAL" });
    await api.move(id, tokens.blue, {
      move: { airships: { kind: "OPEN" } },
      dice: [...BLUE_STARTS, ...CALM],
    });
    const tooFar = { move: { airships: fly("b1", 10.5) } };
    const data = {
      code: "ILLEGAL_MOVE",
      rule: "AIR-10",
      reason: "TOO_FAR",
      values: { aircraft: "b1", limitCm: 10, actualCm: 10.5 },
    };
    for (const _ of ["through Yoga", "directly"]) {
      expect(await french().refusedMove(id, tokens.blue, tooFar)).toEqual({
        ...data,
        message: "b1 peut avancer d'au plus 10 cm, et non de 10,5 cm (AIR-10).",
      });
    }
    expect(await api.refusedMove(id, tokens.blue, tooFar)).toEqual({
      ...data,
      message: "b1 may move at most 10 cm, not 10.5 cm (AIR-10).",
    });
  });

  test("carries only the facts that it names, and a name is never read as a blank", () => {
    const refusalOf = refusals(
      { FAR: "{unit} has {limit|hex|hexes} to go, by {via}" },
      { FAR: "{unit} a {limit|case}, par {via}" },
    );
    const refusal = refusalOf("R-1", "FAR", { unit: "{limit} $&", limit: 0, via: ["A", "B"], actual: 7 });
    expect(refusal).toMatchObject({
      message: "{limit} $& has 0 hexes to go, by A and B (R-1).",
      french: "{limit} $& a 0 case, par A et B (R-1).",
    });
    expect(refusal.details.values).toEqual({ unit: "{limit} $&", limit: 0, via: ["A", "B"] });
  });

  // A move that was legal earlier, or for another seat, breaks all sorts of rules later.
  test.each(SCENARIOS)("in %s has every blank filled, in both languages", async (id) => {
    const table = await openTable({ scenario: id });
    const reasons = new Set();
    const earlier = [];
    let position = table.opening;
    for (let step = 0; step < 60 && !table.result(position); step++) {
      const [seat] = table.toAct(position);
      const legal = table.legalMoves(position, seat);
      const chosen = legal[(7 * step + 3) % legal.length];
      earlier.push(chosen.move);
      for (const typed of earlier.slice(-12)) {
        try {
          table.preview(position, seat, { typed });
        } catch ({ code, message, french: inFrench, details }) {
          if (code !== "ILLEGAL_MOVE") continue;
          reasons.add(details.reason);
          expect(`${message} ${inFrench}`).not.toMatch(/undefined|null|NaN|[{}]/);
          expect(inFrench).not.toBe(message);
          expect(Object.values(details.values)).not.toContain(undefined);
        }
      }
      position = table.play(
        position,
        seat,
        { action: chosen.action },
        { seed: seedWords(`${step}`) },
      ).position;
    }
    expect(reasons.size).toBeGreaterThan(0);
  });
});

test("an ending is worded in both languages", async () => {
  const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
  await api.ask(`mutation { resign(input: { gameId: "${id}" }) { __typename } }`, {}, tokens.red);
  expect((await french().read(id, "result { description en: description(language: EN) }")).result).toEqual({
    description: "Fin de la partie (red abandonne) : blue l'emporte.",
    en: "Game over (red resigns): blue wins.",
  });
});

test("every bundled scenario has a name and a description in French", async () => {
  const rulesets = await french().ask(
    "{ rulesets { scenarios { id name description en: description(language: EN) title: name(language: EN) } } }",
  );
  const scenarios = rulesets.flatMap((ruleset) => ruleset.scenarios);
  expect(scenarios.map(({ id }) => id)).toEqual(bundledScenarioIds());
  expect(scenarios.filter(({ description, en }) => description === en)).toEqual([]);
  expect(scenarios.filter(({ name, title }) => name === title).map(({ name }) => name)).toEqual(["Duel"]);
});

describe("a picture in French", () => {
  const wordsOf = (svg) => [...svg.matchAll(/>([^<]+)</g)].map(([, words]) => words).join(" ");

  test.each(SCENARIOS)("of %s has no English, and no legend cut short", async (id) => {
    const table = await openTable({ scenario: id });
    for (const viewer of [0, UMPIRE]) {
      const [en, fr] = ["en", "fr"].map((language) => wordsOf(table.draw(table.opening, viewer, language)));
      const ENGLISH = /\b(the|to|of|at|is|and|lost|yet|road|Round|speed)\b/;
      expect(en).toMatch(ENGLISH);
      expect(fr).not.toMatch(ENGLISH);
      expect(fr.split("…").length).toBeLessThanOrEqual(en.split("…").length);
    }
  });

  test("is served by argument, by header and by address", async () => {
    const { id } = await api.createGame({ scenario: "eagles/ridge" });
    const { svg } = await api.read(id, "svg(language: FR)");
    expect(svg).toContain("Les colonnes contre la crête");
    expect(await french().read(id, "svg")).toEqual({ svg });
    expect(await (await fetch(new URL(`/games/${id}.svg?language=fr`, api.url))).text()).toBe(svg);
  });
});
