// The page that lists every column of every ruleset's entities.
import type { Columns, EntityTable } from "../src/sdk/observations.js";
import type { Ruleset } from "../src/sdk/ruleset.js";

/** A column that is repeated under several prefixes has one line. */
function columnLines(columns: Columns): string[] {
  const entries = Object.entries(columns);
  return [...new Set(Object.values(columns))].map((column) => {
    const names = entries.filter(([, each]) => each === column).map(([name]) => `\`${name}\``);
    return `| ${names.length > 2 ? `${names[0]} to ${names.at(-1)}` : names.join(", ")} | ${column[1]} |`;
  });
}

function summaryLine({ name, rows, columns, actions = [], description }: EntityTable): string {
  const links = actions.map(({ name, first, perRow }) => `${first} to ${first + perRow * rows - 1}: ${name}`);
  return `| \`${name}\` | ${rows} | ${Object.keys(columns).length + 1} | ${description} | ${links.join("; ")} |`;
}

function section({ id, entities }: Ruleset): string[] {
  if (!entities) return [];
  const { version, tables, limits } = entities;
  const size = tables.reduce((sum, { rows, columns }) => sum + rows * (Object.keys(columns).length + 1), 0);
  const sizes = limits.map(({ what, most }) => `${most} ${what}`).join("; ");
  return [
    `## ${id}\n\nVersion ${version} has ${size.toLocaleString("en")} values. It holds at most: ${sizes}.\n`,
    "| Table | Rows | Columns | Holds | Actions |\n|---|--:|--:|---|---|",
    ...tables.map(summaryLine),
    ...[...new Set(tables.map(({ columns }) => columns))].flatMap((columns) => {
      const names = tables.filter((table) => table.columns === columns).map(({ name }) => `\`${name}\``);
      return [`\n| Column of ${names.join(", ")} | Meaning |\n|---|---|`, ...columnLines(columns)];
    }),
    "",
  ];
}

export function entityReference(rulesets: readonly Ruleset[]): string {
  return [
    "# Entities\n",
    "Written by `npm run generate`. [Observations](../observations.md) says how to read these tables. Each row opens",
    "with `present`. A statement is 1 when it is true, and otherwise 0. Columns that are repeated, as for each weapon,",
    "share a line here, and `layout` gives their exact order.\n",
    ...rulesets.flatMap(section),
  ].join("\n");
}
