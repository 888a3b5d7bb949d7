// Selections of all that a type holds, made from the schema, so that a new type is covered with no change here.
import { readFileSync } from "node:fs";
import { buildSchema, getNamedType, isAbstractType, isLeafType, isRequiredArgument } from "graphql";
import { rulesets } from "../../src/catalogue/registry.js";

export const SCHEMA_FILE = "schema/schema.graphql";
export const schema = buildSchema(readFileSync(SCHEMA_FILE, "utf8"));

/** Slow to make, or refused while a game lasts. None has an object of the game in it that another field lacks. */
const LEFT_OUT = ["svg", "chart", "exportFile", "hints", "diceProof"];

function belongsTo(ruleset, { name }) {
  const owner = rulesets.find(({ id }) => name.toLowerCase().startsWith(id));
  return owner === undefined || owner.id === ruleset;
}

/** `seen` holds the type of each name in the selection so far: a name with a second type needs an alias. */
function fieldsOf(type, ruleset, above, seen = new Map()) {
  return Object.values(type.getFields()).flatMap((field) => {
    const inner = getNamedType(field.type);
    const isOut = LEFT_OUT.includes(field.name) || field.args.some(isRequiredArgument);
    if (isOut || above.includes(inner) || inner.name === "GameSnapshot") return [];
    if (!seen.has(field.name)) seen.set(field.name, String(field.type));
    const alias = seen.get(field.name) === String(field.type) ? "" : `${field.name}Of${type.name}: `;
    return alias + field.name + (isLeafType(inner) ? "" : selectionOf(inner, ruleset, above));
  });
}

function selectionOf(type, ruleset, outer) {
  const above = [...outer, type];
  if (!isAbstractType(type)) return ` { __typename ${fieldsOf(type, ruleset, above).join(" ")} }`;
  const seen = new Map();
  const members = schema.getPossibleTypes(type).filter((member) => belongsTo(ruleset, member));
  const parts = members.map(
    (member) => `... on ${member} { ${fieldsOf(member, ruleset, above, seen).join(" ")} }`,
  );
  return ` { __typename ${parts.join(" ")} }`;
}

/** Every field that needs no argument, in braces. Of an interface or a union, the members of this ruleset. */
export function allOf(typeName, ruleset = null) {
  return selectionOf(schema.getType(typeName), ruleset, []);
}
