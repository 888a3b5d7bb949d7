import { stringify } from "yaml";
import { shorten, svg } from "./markup.js";
import { drawSheet } from "./sheet.js";

const LINE_PIXELS = 16;
const MAX_LINES = 200;
const MAX_COLUMNS = 80;
const CHARACTER_PIXELS = 7;

/** The picture of a ruleset that draws none: its view, as an outline. */
export function drawPlainly({ name }: { name: string }, { type: _, ...view }: { type: string }): string {
  const lines = stringify(view, { lineWidth: 0 }).trimEnd().split("\n");
  const shown = lines.slice(0, MAX_LINES).map((line, row) => {
    const [x, y] = [CHARACTER_PIXELS * line.search(/\S|$/), LINE_PIXELS * (row + 1)];
    return svg`<text x="${x}" y="${y}" font-size="13">${shorten(line.trim(), MAX_COLUMNS)}</text>`;
  });
  return drawSheet({
    title: name,
    subtitle: "The position, as this viewer knows it",
    bounds: { left: 0, top: 0, width: 600, height: LINE_PIXELS * shown.length },
    body: shown,
    legend: [],
    note: lines.length > MAX_LINES ? `${lines.length - MAX_LINES} more lines are left out.` : "",
  });
}
