import { expect, test } from "vitest";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { useServer } from "../support/server.js";
import { FRONT } from "./campaign-support.js";

const api = useServer();
const CHECK = `query ($text: String!) { checkScenario(text: $text) { id name seats svg } }`;

test("a scenario is checked and drawn as its game would open, and nothing is stored", async () => {
  const text = bundledScenarioText("dogfight/duel").replace("name: Duel", "name: Mine");
  const checked = await api.ask(CHECK, { text });
  expect(checked).toMatchObject({ name: "Mine", seats: ["blue", "red"] });
  expect(await api.ask("{ savedScenarios { id } }")).toEqual([]);
  expect((await api.ask(CHECK, { text: `${text}\n# more` })).id).not.toBe(checked.id);
  const { id } = await api.createGame({ scenarioText: text });
  expect((await api.read(id, "svg")).svg).toBe(checked.svg);
});

test("a faulty one gives the faults that saving it would", async () => {
  const text = bundledScenarioText("dogfight/duel").replace("turnLimit: 20", "turnLimit: -1");
  const refusal = await api.refusal(CHECK, { text });
  expect(refusal).toMatchObject({ code: "BAD_INPUT", faults: [{ line: 5 }] });
  expect(refusal).toEqual(
    await api.refusal("mutation ($text: String!) { saveScenario(text: $text) { id } }", { text }),
  );
});

test("its author sees each seat's opening, and the players of its game see none", async () => {
  const text = JSON.stringify(FRONT);
  const { truth, blue } = await api.ask(
    `query ($text: String!) { checkScenario(text: $text) { truth: svg blue: svg(seat: "Blue") } }`,
    { text },
  );
  expect(truth).toContain("The truth");
  expect(blue).toContain("What Blue knows");
  const { id, tokens } = await api.createGame({ scenarioText: text });
  expect(await api.read(id, "scenario { svg }", tokens.Blue)).toEqual({ scenario: { svg: null } });
});
