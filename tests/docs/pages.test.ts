// The docs' operations, scenarios and links. `npm run test:docs` runs their commands and programs.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { simulate } from "../../src/simulation/runs/simulate.js";
import { CLUB, withKey } from "../api/club-support.js";
import { collect, useServer } from "../support/server.js";
import { blocksOf, PAGES, pagesWith } from "./pages.js";

const api = useServer();
const club = useServer(CLUB);
/** It passes several seats' tokens around, and has a test of its own. */
const TUTORIAL = "docs/campaign-tutorial.md";

async function finishedSimulation() {
  const { id } = await api.ask(
    `mutation { startSimulation(input: { scenario: "dogfight/duel", games: 20 }) { id } }`,
  );
  await collect(api.subscribe(`subscription { simulationProgress(id: "${id}") { status } }`));
  return id;
}

test.each(pagesWith("graphql").filter((page) => page !== TUTORIAL))(
  "%s: its operations run",
  async (page) => {
    const variables = { text: bundledScenarioText("dogfight/duel") };
    const caller = page === "docs/clubs.md" ? withKey(club) : api;
    let token;
    for (const { code } of blocksOf(page, "graphql")) {
      if (code.includes("$simulation")) variables.simulation ??= await finishedSimulation();
      const answer = code.startsWith("subscription")
        ? (await caller.subscribe(code, variables, token).next()).value
        : await caller.ask(code, variables, token);
      expect(answer).toBeTruthy();
      expect(answer).not.toHaveProperty("errors");
      if (code.includes("createGame")) [variables.game, token] = [answer.game.id, answer.seats[0].token];
      if (code.includes("startSimulation")) variables.simulation = answer.id;
    }
  },
);

test.each(pagesWith("yaml"))("%s: its scenarios play", async (page) => {
  const scenarios = blocksOf(page, "yaml").filter(({ code }) => /^ruleset:/m.test(code));
  const runs = scenarios.map(({ code }) => simulate({ scenarioText: code, games: 2, threads: 1 }));
  expect((await Promise.all(runs)).map(({ games }) => games)).toEqual(scenarios.map(() => 2));
});

const prose = (page) => readFileSync(page, "utf8").replace(/^```[\s\S]*?^```/gm, "");
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link within the project leads to a file, and to its heading", () => {
  const anchors = new Map(PAGES.map((page) => [page, anchorsOf(page)]));
  const broken = PAGES.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(target) || (anchor && !anchors.get(target)?.includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

/** @@NAME@@, {{name}}, a note to the writer, or a line that is only a NAME_IN_CAPITALS. */
const PLACEHOLDER = /@@\w+@@|\{\{ ?\w+ ?\}\}|\b(?:TODO|TBD|FIXME|PLACEHOLDER)\b|^[A-Z][A-Z\d_]{3,}$/gm;

test("no page holds a placeholder", () => {
  const found = PAGES.flatMap((page) =>
    (readFileSync(page, "utf8").match(PLACEHOLDER) ?? []).map((text) => `${page}: ${text}`),
  );
  expect(found).toEqual([]);
});
