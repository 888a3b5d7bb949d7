import type { Bilingual, Language } from "../wording.js";
import { type Content, type Markup, shorten, svg } from "./markup.js";

/** From Okabe and Ito's palette, which colour-blind readers can tell apart. */
const SIDE_COLOURS = ["#0072b2", "#d55e00"] as const;
export const INK = "#1f2933";
export const FAINT = "#66727f";
export const PAPER = "#ffffff";

/** Named, since a PNG renderer has no browser to choose one for it. */
export const FONTS = "Helvetica, Arial, Liberation Sans, DejaVu Sans, Noto Sans, sans-serif";

export const MARGIN = 16;
const HEADER = 56;
const LEGEND_ROW = 26;
const LEGEND_COLUMN = 200;
const MIN_WIDTH = 600;

export function sideColour(side: number): string {
  return SIDE_COLOURS[side === 0 ? 0 : 1];
}

/** A plain string is the same in every language. */
type Words = string | Bilingual;

export interface LegendEntry {
  /** Drawn about (0, 0), within about 11 pixels. */
  symbol: Markup;
  label: Words;
}

export interface Sheet {
  /** English by default. */
  language?: Language;
  title: Words;
  subtitle: Words;
  /** The box that `body` fills, in its own pixels. */
  bounds: { left: number; top: number; width: number; height: number };
  body: Content;
  /** Pixels of `body` to the board's unit of length, or from a hex's centre to its corner. A page needs it to read clicks. */
  scale?: number;
  legend: readonly LegendEntry[];
  /** One line under the legend: the scale, or how to read a label. */
  note: Words;
}

/** Text with a rim of paper, legible over anything. */
export function label(x: number, y: number, text: string, size: number, colour: string = INK): Markup {
  const place = svg`x="${x}" y="${y}" font-size="${size}" text-anchor="middle"`;
  return svg`<text ${place} fill="${colour}" stroke="${PAPER}" stroke-width="2.5" paint-order="stroke">${text}</text>`;
}

/** The page around every ruleset's picture: a heading above it and a legend below. */
export function drawSheet({ language = "en", bounds, body, scale, legend, ...heading }: Sheet): string {
  const say = (words: Words): string => (typeof words === "string" ? words : words[language]);
  const [title, subtitle, note] = [say(heading.title), say(heading.subtitle), say(heading.note)];
  const inner = Math.max(MIN_WIDTH, bounds.width);
  const columns = Math.floor(inner / LEGEND_COLUMN);
  const legendTop = HEADER + bounds.height + LEGEND_ROW;
  const noteTop = legendTop + Math.ceil(legend.length / columns) * LEGEND_ROW;
  const width = inner + 2 * MARGIN;
  const height = noteTop + MARGIN;
  const entries = legend.map((entry, index) => {
    const x = MARGIN + 12 + (index % columns) * LEGEND_COLUMN;
    const y = legendTop + Math.floor(index / columns) * LEGEND_ROW;
    return svg`<g transform="translate(${x} ${y})">${entry.symbol}<text x="18" y="4" font-size="12">${shorten(say(entry.label), 27)}</text></g>`;
  });
  return svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img" font-family="${FONTS}" fill="${INK}">
<title>${title}: ${subtitle}</title>
<rect width="${width}" height="${height}" fill="${PAPER}"/>
<text x="${MARGIN}" y="26" font-size="18" font-weight="bold">${shorten(title, Math.floor(inner / 12))}</text>
<text data-part="subtitle" x="${MARGIN}" y="45" font-size="13">${shorten(subtitle, Math.floor(inner / 7))}</text>
<g data-part="board"${scale !== undefined && svg` data-scale="${String(scale)}"`} transform="translate(${MARGIN + (inner - bounds.width) / 2 - bounds.left} ${HEADER - bounds.top})">${body}</g>
<g data-part="legend">${entries}</g>
<text data-part="note" x="${MARGIN}" y="${noteTop}" font-size="11" fill="${FAINT}">${note}</text>
</svg>
`.text;
}
