// npm run check-prices: times every field of the schema against what it is charged, and fails if one is underpriced.
// The fields are found from the schema, so a new one is timed without being named here.
import {
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLObjectType,
  getNamedType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isObjectType,
  isRequiredArgument,
  isRequiredInputField,
} from "graphql";
import { rulesets } from "../../src/catalogue/registry.js";
import { buildSchema } from "../../src/graphql/schema.js";
import { Meter } from "../../src/server/meter.js";
import { startServer } from "../../src/server/server.js";
import { ask, type Operation, Refused } from "../../tests/harness/client.js";
import { sqliteFile } from "../../tests/harness/processes.js";
import { mutationsOn, type Setting, settingsOn } from "./samples.js";

const schema = buildSchema(rulesets);

/** A unit of price may take as long as this many plain fields. It leaves room for a noisy machine. */
const MOST_PLAIN_FIELDS_A_UNIT = 20;
const COPIES = 8;
/** A field that seems too slow is timed again, and its best time counts. */
const TRIES = 5;
/** Any difference smaller than this may be noise. */
const NOISE_MS = 2;

type Field = GraphQLField<unknown, unknown>;
type Cost = { ms: number; units: number };

const { url, close } = await startServer({
  port: 0,
  db: sqliteFile(),
  limits: { queryCost: 2 ** 30 },
  player: ({ headers: { authorization: id } }) =>
    id?.startsWith("Bearer login-") ? { id: id.slice(7) } : null,
});

let charged = 0;
const { charge } = Meter.prototype;
Meter.prototype.charge = function (units, characters) {
  charged += units;
  charge.call(this, units, characters);
};

async function costOf(operation: Operation): Promise<Cost & { value: unknown }> {
  const [started, before] = [performance.now(), charged];
  const value = await ask(url, operation);
  return { ms: performance.now() - started, units: charged - before, value };
}

/** What the second operation costs beyond the first. Each is sent once before, to be parsed and checked. */
async function extraCost(without: Operation, within: Operation): Promise<Cost> {
  for (const operation of [without, within]) await costOf(operation);
  const [less, more] = [await costOf(without), await costOf(within)];
  return { ms: more.ms - less.ms, units: more.units - less.units };
}

function sampleOf(type: GraphQLInputType): string {
  const plain = getNullableType(type);
  if (isListType(plain)) return "[]";
  if (isEnumType(plain)) return plain.getValues()[0]?.name ?? "";
  if (!isInputObjectType(plain)) return plain.name === "Boolean" ? "true" : "6";
  const required = Object.values(plain.getFields()).filter(isRequiredInputField);
  return `{ ${required.map(({ name, type: inner }) => `${name}: ${sampleOf(inner)}`).join(", ")} }`;
}

function call(field: Field, given: string | undefined): string {
  const args =
    given ??
    field.args
      .filter(isRequiredArgument)
      .map(({ name, type }) => `${name}: ${sampleOf(type)}`)
      .join(", ");
  return args ? `${field.name}(${args})` : field.name;
}

const least = ({ type }: Field): string => (isLeafType(getNamedType(type)) ? "" : " { __typename }");
const copies = (count: number, text: string): string =>
  Array.from({ length: count }, (_, index) => `a${index}: ${text}`).join(" ");

let plainMs = Number.POSITIVE_INFINITY;
const ratios = new Map<string, { ratio: number; setting: string }>();
const refusals = new Map<string, string>();

async function judge(name: string, setting: string, measure: () => Promise<Cost>): Promise<void> {
  let ratio = Number.POSITIVE_INFINITY;
  for (let tries = 0; tries < TRIES && ratio > MOST_PLAIN_FIELDS_A_UNIT / 2; tries++) {
    const { ms, units } = await measure();
    ratio = Math.min(ratio, Math.max(0, ms - NOISE_MS) / Math.max(1, units) / plainMs);
  }
  if (ratio >= (ratios.get(name)?.ratio ?? 0)) ratios.set(name, { ratio, setting });
}

/** Times each field of a type, and goes on to the types that they really give. `around` makes a selection a query. */
async function walk(
  setting: Setting,
  type: GraphQLObjectType,
  around: (selection: string) => string,
  seen: Set<string>,
): Promise<void> {
  const operation = (selection: string): Operation => ({ query: around(selection), token: setting.token });
  for (const field of Object.values(type.getFields())) {
    if (type === schema.getQueryType() && !setting.roots.test(field.name)) continue;
    const name = `${type.name}.${field.name}`;
    const called = call(field, setting.args[name]);
    try {
      const { value } = await costOf(operation(called + least(field)));
      await judge(name, setting.name, () =>
        extraCost(operation("__typename"), operation(copies(COPIES, called + least(field)))),
      );
      const inner = getNamedType(field.type);
      for (const next of isAbstractType(inner) ? schema.getPossibleTypes(inner) : [inner]) {
        if (!isObjectType(next) || seen.has(next.name) || !JSON.stringify(value).includes(`"${next.name}"`))
          continue;
        await walk(
          setting,
          next,
          (selection) => around(`${called} { ... on ${next.name} { ${selection} } }`),
          seen.add(next.name),
        );
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusals.set(name, error.message);
    }
  }
}

async function timePlainFields(): Promise<void> {
  const parameters = (selection: string): Operation => ({
    query: `{ rulesets { parameters { ${selection} } } }`,
  });
  for (let tries = 0; tries < 20; tries++) {
    const { ms, units } = await extraCost(parameters("name"), parameters(copies(100, "name")));
    plainMs = Math.min(plainMs, ms > 0 ? ms / units : plainMs);
  }
}

async function timeMutations(): Promise<void> {
  const mutations = await mutationsOn(url);
  const fields = schema.getMutationType()?.getFields() ?? {};
  for (const name of Object.keys(fields))
    if (!mutations[name]) refusals.set(`Mutation.${name}`, "It has no sample.");
  for (const [name, prepare] of Object.entries(mutations)) {
    await judge(`Mutation.${name}`, "a mutation", async () => {
      const { args, token, variables = {} } = await prepare();
      const declared = Object.keys(variables).map((variable) => `($${variable}: String!)`);
      return costOf({
        query: `mutation ${declared} { ${name}(${args})${least(fields[name] as Field)} }`,
        token,
        variables,
      });
    });
  }
}

try {
  await timePlainFields();
  for (const setting of await settingsOn(
    url,
    rulesets.map(({ id }) => id),
  )) {
    // A snapshot has the fields of a game, with the same resolvers.
    const seen = new Set(["GameSnapshot", ...(setting.token ? [] : ["Game"])]);
    await walk(setting, schema.getQueryType() as GraphQLObjectType, (selection) => `{ ${selection} }`, seen);
  }
  await timeMutations();
} finally {
  await close();
}

const dearest = [...ratios].toSorted(([, a], [, b]) => b.ratio - a.ratio);
console.log(`${ratios.size} fields were timed. A plain one takes ${(1000 * plainMs).toFixed(2)} µs.\n`);
console.log("| Field | Where | Plain fields' time for each unit charged |\n|---|---|--:|");
for (const [name, { ratio, setting }] of dearest.slice(0, 20))
  console.log(`| ${name} | ${setting} | ${ratio.toFixed(1)} |`);
const faults = [
  ...dearest
    .filter(([, { ratio }]) => ratio > MOST_PLAIN_FIELDS_A_UNIT)
    .map(([name]) => `${name} is underpriced: raise it in src/server/prices.ts.`),
  ...[...refusals]
    .filter(([name]) => !ratios.has(name))
    .map(([name, why]) => `${name} needs arguments in benchmarks/prices/samples.ts. ${why}`),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
