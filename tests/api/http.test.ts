import { isEnumType, isObjectType, parse, validate } from "graphql";
import fetch from "node-fetch";
import { expect, test } from "vitest";
import { rulesets } from "../../src/catalogue/registry.js";
import { buildSchema } from "../../src/graphql/schema.js";
import { FIRST_GAME } from "../../src/server/first-game.js";
import { LIMITS } from "../../src/server/limits.js";
import { useServer } from "../support/server.js";

const schema = buildSchema(rulesets);

const api = useServer();
const QUERY = "{ rulesets { id } }";

test("every type, field, argument and enum value has a description", () => {
  const missing = Object.values(schema.getTypeMap())
    .filter(({ name }) => !name.startsWith("__"))
    .flatMap((type) => {
      const members = isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {});
      const args = isObjectType(type) ? members.flatMap((field) => field.args) : [];
      return [type, ...members, ...args]
        .filter(({ description }) => !description)
        .map(({ name }) => `${type.name}.${name}`);
    });
  expect(missing).toEqual([]);
});

test("GraphiQL loads nothing from elsewhere, and its opening operations play", async () => {
  const page = await (await fetch(api.url, { headers: { accept: "text/html" } })).text();
  expect(page).toContain("mutation NewGame");
  expect(page).not.toMatch(/<(script|link)[^>]+(src|href)="(https?:)?\/\//);
  expect(validate(schema, parse(FIRST_GAME))).toEqual([]);
  const operation = (name) => FIRST_GAME.match(new RegExp(`^\\w+ ${name}\\b[^]*?^}`, "m"))[0];
  for (const move of ["Move", "Turn"]) {
    const { game, seats } = await api.ask(operation("NewGame"));
    const variables = { game: game.id, action: 24 };
    expect((await api.ask(operation("Look"), variables, seats[0].token)).legalMoves).toHaveLength(44);
    expect((await api.ask(operation(move), variables, seats[0].token)).events[0].description).toMatch(
      /^b1: /,
    );
  }
});

test("only pages on loopback may call it from a browser", async () => {
  const allowed = async (origin) =>
    (await api.post(QUERY, {}, null, { headers: { origin } })).headers.get("access-control-allow-origin");
  expect(await allowed("http://localhost:5173")).toBe("http://localhost:5173");
  expect(await allowed("http://localhost.example")).toBeNull();
  expect((await api.post(QUERY, {}, null, { headers: { host: "rebound.example" } })).status).toBe(403);
  expect((await fetch(api.url, { method: "POST", body: new URLSearchParams({ query: QUERY }) })).status).toBe(
    415,
  );
});

test("malformed requests get one of our codes", async () => {
  expect((await api.refusal("{")).code).toBe("BAD_INPUT");
  expect((await api.refusal("{ nothing }")).code).toBe("BAD_INPUT");
  expect((await api.refusal(QUERY, {}, "two words")).code).toBe("UNAUTHENTICATED");
  expect((await api.refusal(QUERY, { padding: "x".repeat(LIMITS.bodyBytes) })).code).toBe("LIMIT_EXCEEDED");
});
