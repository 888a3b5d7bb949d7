import { parse } from "yaml";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";

export const bundled = (id) => parse(bundledScenarioText(id));

/** An observation as `{ table: [row, ...] }`, each row by its columns' names, and null if absent. */
export function tablesOf(table, values, encoding = "entities") {
  let end = 0;
  return Object.fromEntries(
    table.observationSpec(encoding).layout.map(({ name, rows, columns }) => [
      name,
      Array.from({ length: rows }, () => {
        const row = Object.fromEntries(columns.map((column) => [column, values[end++]]));
        return row.present ? row : null;
      }),
    ]),
  );
}

export const seenBy = ({ table, position }, seat = 0, encoding = "entities") =>
  tablesOf(table, table.observe(position, seat, encoding), encoding);
