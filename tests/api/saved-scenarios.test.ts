import { describe, expect, test } from "vitest";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { Api, useServer } from "../support/server.js";

const SAVE = "mutation ($text: String!) { saveScenario(text: $text) { id name rulesetId seats text } }";
const READ = "query ($id: ID!) { scenario(id: $id) { name text } }";
const LIST = "query ($after: ID) { savedScenarios(after: $after) { name } }";
const DELETE = "mutation ($id: ID!) { deleteScenario(id: $id) }";
const CREATE = "mutation ($id: ID!) { createGame(input: { scenario: $id }) { game { id } } }";
const named = (name) => `# Mine\n${bundledScenarioText("dogfight/duel").replace("Duel", name)}`;

describe("on a server with no keys", () => {
  const api = useServer();

  test("a saved scenario is read back as written, played and simulated by its id", async () => {
    const text = named("Rencontre à l'aube");
    const { id, ...saved } = await api.ask(SAVE, { text });
    expect(saved).toEqual({
      name: "Rencontre à l'aube",
      rulesetId: "dogfight",
      seats: ["blue", "red"],
      text,
    });
    expect((await api.ask(SAVE, { text })).id).toBe(id);
    expect(await api.ask(READ, { id })).toEqual({ name: saved.name, text });

    const byId = await api.createGame({ scenario: id });
    const byText = await api.createGame({ scenarioText: text });
    expect(await api.read(byId.id, "svg")).toEqual(await api.read(byText.id, "svg"));
    const run = "mutation ($id: ID!) { startSimulation(input: { scenario: $id, games: 2 }) { games } }";
    expect(await api.ask(run, { id })).toEqual({ games: 2 });
  });

  test("a game shows neither its id nor its text, and outlives it", async () => {
    const { id } = await api.ask(SAVE, { text: named("Secret") });
    const game = await api.createGame({ scenario: id });
    await api.ask(DELETE, { id });
    const { scenario } = await api.read(game.id, "scenario { id name text }");
    expect(scenario).toEqual({ id: expect.stringMatching(/^[0-9a-f]{64}$/), name: "Secret", text: null });
    expect(await api.ask(READ, { id })).toBeNull();
    expect((await api.refusal(CREATE, { id })).code).toBe("NOT_FOUND");
  });

  test("a faulty one is refused with its lines, and not kept", async () => {
    const before = await api.ask(LIST);
    expect(await api.refusal(SAVE, { text: `turnLimit: 0\nruleset: dogfight` })).toMatchObject({
      code: "BAD_INPUT",
      faults: expect.arrayContaining([{ line: 1, field: "turnLimit", cause: "must be at least 1, not 0" }]),
    });
    expect((await api.refusal(SAVE, { text: `${named("Nul")}# \0` })).code).toBe("BAD_INPUT");
    expect(await api.ask(LIST)).toEqual(before);
  });

  test("a bundled one is read by its id, and cannot be deleted", async () => {
    expect((await api.ask(READ, { id: "dogfight/duel" })).name).toBe("Duel");
    expect((await api.refusal(DELETE, { id: "dogfight/duel" })).code).toBe("NOT_FOUND");
  });
});

describe("under API keys", () => {
  const apiKeys = [
    { name: "club", key: "club-key-0123456789", savedScenarios: 2 },
    { name: "lab", key: "lab-key-0123456789" },
  ];
  const api = useServer({ apiKeys });

  test("each key keeps, lists and deletes its own, up to its quota", async () => {
    const [club, lab] = apiKeys.map(({ key }) => new Api(api.url, { "x-api-key": key }));
    expect((await api.refusal(SAVE, { text: named("A") })).code).toBe("UNAUTHENTICATED");
    expect((await api.refusal(LIST)).code).toBe("UNAUTHENTICATED");
    const first = await club.ask(SAVE, { text: named("A") });
    const second = await club.ask(SAVE, { text: named("B") });
    expect(await club.refusal(SAVE, { text: named("C") })).toMatchObject({ limit: "savedScenarios" });
    expect(await club.ask(LIST)).toEqual([{ name: "B" }, { name: "A" }]);
    expect(await club.ask(LIST, { after: second.id })).toEqual([{ name: "A" }]);
    expect(await lab.ask(LIST)).toEqual([]);
    expect((await lab.refusal(DELETE, { id: first.id })).code).toBe("FORBIDDEN");
    await lab.ask(CREATE, { id: first.id });
    await club.ask(DELETE, { id: first.id });
    expect((await club.ask(SAVE, { text: named("C") })).name).toBe("C");
  });
});
