import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../../src/catalogue/open-table.js";
import { catalogue } from "../../src/rulesets/airships/catalogue.js";
import { useServer } from "../support/server.js";

const api = useServer();
const page = readFileSync("docs/rules/airships.md", "utf8");
const example = (language) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];

test("the rules page gives the catalogue as it is", () => {
  for (const [id, { range, rate, impact }] of Object.entries(catalogue.weapons))
    expect(page).toContain(`| \`${id}\` | ${range} | ${rate} | ${impact} |`);
  for (const [id, { speed, turn, baseRadius, sections, points, mounts }] of Object.entries(catalogue.types)) {
    expect(page).toContain(` ${speed} | ${turn}° | ${baseRadius} | ${sections.join(", ")} | ${points} |`);
    for (const { id: mount, weapon, section, facing, traverse } of mounts)
      expect(page).toContain(
        `| \`${id}\` | \`${mount}\` | \`${weapon}\` | ${section} | ${facing}° | ${traverse}° |`,
      );
  }
});

test("the page's scenario opens, and its query is answered", async () => {
  const table = await openTable({ scenarioText: example("yaml") });
  expect(table.scenario.name).toBe("The mail blimp");
  const { burst, ram } = await api.ask(example("graphql"));
  expect([burst.hits.mean, ram.hitChance]).toEqual([expect.closeTo(3 / 2, 12), expect.closeTo(2 / 6, 12)]);
});
