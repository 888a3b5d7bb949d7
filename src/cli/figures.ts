import type { Interval } from "../sdk/odds/intervals.js";
import { percent as percentTo } from "../sdk/wording.js";

/** Not by Intl, whose first use would add a tenth to a short command. */
export const whole = (value: number): string =>
  String(Math.round(value) || 0).replace(/\B(?=(\d{3})+$)/g, ",");
export const percent = (share: number, digits = 1): string => percentTo(share, digits);
export const percents = ({ low, high }: Interval): string => `${percent(low)} to ${percent(high)}`;
export const inWords = (name: string): string => name.toLowerCase().replaceAll("_", " ");

/** A table that lines up in a terminal and is also Markdown. Columns after the first `labels` hold figures. */
export function tableOf(header: readonly string[], rows: readonly (readonly string[])[], labels = 1): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => cell.replaceAll("|", "\\|")));
  const widths = header.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const [head, ...body] = cells.map((row) => {
    const padded = widths.map((width, column) =>
      (row[column] ?? "")[column < labels ? "padEnd" : "padStart"](width),
    );
    return `| ${padded.join(" | ")} |`;
  });
  const rule = widths.map((width, column) => "-".repeat(width + 1) + (column < labels ? "-" : ":"));
  return [head, `|${rule.join("|")}|`, ...body].join("\n");
}

export function matchUp(sides: readonly string[], bots: readonly string[]): string {
  return sides.map((side, index) => `${side} (${bots[index]})`).join(" against ");
}
