// What armies have built and broken.
import {
  type Bilingual,
  both,
  type Content,
  INK,
  type LegendEntry,
  type Markup,
  PAPER,
  svg,
} from "../../../sdk/index.js";
import type { Point } from "../chart.js";
import type { Canvas } from "./canvas.js";
import type { Works } from "./holdings.js";

const SIGNS: readonly { kind: keyof Works; label: Bilingual; strokes: string }[] = [
  { kind: "brokenBridges", label: both("broken bridge", "pont coupé"), strokes: "m-5-5l10 10m0-10l-10 10" },
  {
    kind: "pontoons",
    label: both("bridge of boats", "pont de bateaux"),
    strokes: "m-7 0h14m-11-4v8m4-8v8m4-8v8",
  },
  { kind: "earthworks", label: both("field works", "retranchements"), strokes: "m-9 0h3v-4h4v4h4v-4h4v4h3" },
];

function drawSigns(spots: readonly Point[], strokes: string): Markup {
  const path = spots.map(({ x, y }) => svg`M${x} ${y}${strokes}`);
  return svg`<path d="${path}" fill="none" stroke="${PAPER}" stroke-width="4.5"/><path d="${path}" fill="none" stroke="${INK}" stroke-width="2"/>`;
}

export function drawWorks(canvas: Canvas, works: Works): Content {
  return SIGNS.map(({ kind, strokes }) => {
    const spots = works[kind].map((point) => canvas.at(point));
    return spots.length > 0 && drawSigns(spots, strokes);
  });
}

export const WORKS_LEGEND: readonly LegendEntry[] = SIGNS.map(({ label, strokes }) => ({
  symbol: drawSigns([{ x: 0, y: 0 }], strokes),
  label,
}));
