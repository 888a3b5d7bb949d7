// Writes what is generated from the code and checked in. With --check, fails if any of it is stale.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { minifyIntrospection, outputIntrospectionFile } from "@gql.tada/internal";
import { introspectionFromSchema, printSchema } from "graphql";
import { z } from "zod";
import { NOT_FOR_THE_GAME } from "../src/catalogue/parse.js";
import { rulesets } from "../src/catalogue/registry.js";
import { buildSchema } from "../src/graphql/schema.js";
import { describeRange } from "../src/sdk/parameters.js";
import type { Ruleset } from "../src/sdk/ruleset.js";
import { apiReference } from "./api-reference.js";
import { entityReference } from "./entity-reference.js";

const schema = buildSchema(rulesets);
const PARAMETER_TABLE = /(?<=<!-- parameters -->\n)[\s\S]*(?=<!-- \/parameters -->)/;

function withParameterTable(page: string, { parameters }: Ruleset): string {
  const rows = Object.entries(parameters).map(
    ([name, parameter]) =>
      `| \`${name}\` | ${parameter.rule} | ${parameter.default} | ${describeRange(parameter)} | ${parameter.description} |\n`,
  );
  const table = `| Parameter | Rule | Our default | Range | Meaning |\n|---|---|---|---|---|\n${rows.join("")}`;
  return page.replace(PARAMETER_TABLE, () => table);
}

/** The schema as gql.tada's types. Its global declaration is cut: a user's own gql.tada may have another schema. */
function clientTypes(): string {
  const types = outputIntrospectionFile(minifyIntrospection(introspectionFromSchema(schema)), {
    fileType: ".d.ts",
    shouldPreprocess: true,
  });
  const body = types.slice(types.indexOf("export type"), types.indexOf("import * as"));
  const header = "// Written by npm run generate.\n// biome-ignore-all format lint: generated\n";
  return `${header}${body.replace(/\/\*\*[\s\S]*?\*\/\n/, "").trimEnd()}\n`;
}

const files = new Map([
  ["schema/schema.graphql", `${printSchema(schema)}\n`],
  ["src/client/introspection.ts", clientTypes()],
  ...apiReference(schema),
  ["docs/reference/entities.md", entityReference(rulesets)],
]);
for (const ruleset of rulesets) {
  const page = `docs/rules/${ruleset.id}.md`;
  if (existsSync(page)) files.set(page, withParameterTable(readFileSync(page, "utf8"), ruleset));
  const jsonSchema = {
    ...z.toJSONSchema(ruleset.scenarioSchema, { io: "input" }),
    patternProperties: { [NOT_FOR_THE_GAME.source]: {} },
  };
  files.set(`schema/${ruleset.id}.scenario.json`, `${JSON.stringify(jsonSchema, null, 2)}\n`);
}

for (const [path, text] of files) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is stale: run npm run generate`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
