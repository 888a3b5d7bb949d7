// The API reference as Markdown: a page for each ruleset's own types, and one for all the rest.
import {
  astFromValue,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  getNamedType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isIntrospectionType,
  isObjectType,
  isSpecifiedScalarType,
  print,
} from "graphql";
import { rulesets } from "../src/catalogue/registry.js";

const COMMON_PAGE = "README.md";
const NOTICE =
  "Written by `npm run generate` from [the schema](../../schema/schema.graphql). A `!` marks what is never null.";

function pageOf({ name }: GraphQLNamedType): string {
  const owner = rulesets.find(({ id }) => name.toLowerCase().startsWith(id));
  return owner ? `${owner.id}.md` : COMMON_PAGE;
}

function table(headings: readonly string[], rows: readonly string[][]): string {
  const cell = (text: string): string => text.replaceAll("|", "\\|").replaceAll("\n", " ");
  const line = (cells: readonly string[]): string => `| ${cells.map(cell).join(" | ")} |`;
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)].join("\n");
}

class Page {
  constructor(
    private readonly schema: GraphQLSchema,
    private readonly file: string,
  ) {}

  section(type: GraphQLNamedType): string {
    return [`## ${type.name}`, type.description, this.kinship(type), this.members(type)]
      .filter(Boolean)
      .join("\n\n");
  }

  private link(type: GraphQLType): string {
    const named = getNamedType(type);
    if (isSpecifiedScalarType(named)) return `\`${type}\``;
    return `[\`${type}\`](${pageOf(named) === this.file ? "" : pageOf(named)}#${named.name.toLowerCase()})`;
  }

  private kinship(type: GraphQLNamedType): string {
    const links = (types: readonly GraphQLType[]): string => types.map((one) => this.link(one)).join(", ");
    if (isAbstractType(type)) return `One of ${links(this.schema.getPossibleTypes(type))}.`;
    if (isInputObjectType(type))
      return type.isOneOf ? "An input: give exactly one of its fields." : "An input.";
    const interfaces = isObjectType(type) ? type.getInterfaces() : [];
    return interfaces.length > 0 ? `Also has the fields of ${links(interfaces)}.` : "";
  }

  private members(type: GraphQLNamedType): string {
    if (isEnumType(type)) {
      const values = type.getValues().map(({ name, description }) => [`\`${name}\``, description ?? ""]);
      return values.some(([, meaning]) => meaning)
        ? table(["Value", "Meaning"], values)
        : values.map(([name]) => name).join(", ");
    }
    const headings = ["Field", "Type", "Meaning"];
    if (isInputObjectType(type))
      return table(
        headings,
        Object.values(type.getFields()).map((field) => this.inputRow(`\`${field.name}\``, field)),
      );
    if (!isObjectType(type) && !isInterfaceType(type)) return "";
    const own = Object.values(type.getFields()).filter(
      ({ name }) => !type.getInterfaces().some((one) => name in one.getFields()),
    );
    return own.length > 0
      ? table(
          headings,
          own.flatMap((field) => this.fieldRows(field)),
        )
      : "";
  }

  private fieldRows({ name, type, description, args }: GraphQLField<unknown, unknown>): string[][] {
    return [
      [`\`${name}\``, this.link(type), description ?? ""],
      ...args.map((argument) => this.inputRow(`↳ \`${argument.name}:\``, argument)),
    ];
  }

  private inputRow(
    label: string,
    { type, description, defaultValue }: GraphQLArgument | GraphQLInputField,
  ): string[] {
    const preset = defaultValue === undefined ? null : astFromValue(defaultValue, type);
    return [label, this.link(type) + (preset ? ` = \`${print(preset)}\`` : ""), description ?? ""];
  }
}

/** Each page's path and text. */
export function apiReference(schema: GraphQLSchema): [string, string][] {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()].filter(
    (root) => root != null,
  );
  const named = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const types = [...new Set([...roots, ...named])];
  const others = rulesets.map(({ id }) => `[${id}](${id}.md)`).join(", ");
  const pages = [
    {
      file: COMMON_PAGE,
      head: `# API reference\n\n${NOTICE}\nA ↳ marks an argument of the field above it. [Games over GraphQL](../api.md) shows how the parts fit together.\n\nEach ruleset's own types have a page: ${others}.`,
    },
    ...rulesets.map(({ id, name }) => ({
      file: `${id}.md`,
      head: `# API reference: ${name}\n\n${NOTICE}\nThe operations and the shared types are on [the main page](${COMMON_PAGE}).`,
    })),
  ];
  return pages.map(({ file, head }) => {
    const page = new Page(schema, file);
    const sections = types.filter((type) => pageOf(type) === file).map((type) => page.section(type));
    return [`docs/reference/${file}`, `${[head, ...sections].join("\n\n")}\n`];
  });
}
