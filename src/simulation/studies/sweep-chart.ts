// The first side's score against the first axis, and under it the share of draws, with a line for each combination of the other axes.
import { itemAt } from "../../engine/kernel.js";
import { GRID, STYLES } from "../../sdk/drawing/chart.js";
import { type Markup, shorten, svg } from "../../sdk/drawing/markup.js";
import { drawSheet, FAINT, INK } from "../../sdk/drawing/sheet.js";
import { type Axis, valueText } from "./axes.js";
import { type Cell, cellCount, type SweepResult } from "./sweep.js";

const LEFT = 64;
const TOP = 14;
const WIDTH = 560;
const HEIGHT = 280;
const DRAWS_TOP = TOP + HEIGHT + 26;
const DRAWS_HEIGHT = 80;
const BOTTOM = DRAWS_TOP + DRAWS_HEIGHT;
const INSET = 36;
const PANEL = BOTTOM + 56;
const KEY_WIDTH = 210;
const LETTER = 7;

interface Scales {
  /** By a value's index on the first axis. */
  x: number[];
  y(score: number): number;
  /** In percent. */
  levels: number[];
  drawsY(share: number): number;
  drawLevels: number[];
  isNumeric: boolean;
}

interface Line {
  label: string;
  /** In the order of the first axis. An unfinished sweep lacks the last. */
  cells: Cell[];
}

const drawShare = ({ summary }: Cell): number => summary.draws / summary.games;

function scalesOf({ values }: Axis, cells: readonly Cell[]): Scales {
  const numbers = values.filter((value) => typeof value === "number");
  const isNumeric = numbers.length === values.length && values.length > 1;
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const x = isNumeric
    ? numbers.map((value) => LEFT + INSET + ((WIDTH - 2 * INSET) * (value - least)) / (most - least))
    : values.map((_, index) => LEFT + (WIDTH * (index + 0.5)) / values.length);
  // The 50% line is always in sight.
  const low = Math.min(48, ...cells.map(({ scoreInterval }) => 100 * scoreInterval.low));
  const high = Math.max(52, ...cells.map(({ scoreInterval }) => 100 * scoreInterval.high));
  const step = [1, 2, 5].find((size) => (high - low) / size <= 8) ?? 10;
  const [bottom, top] = [step * Math.floor(low / step), step * Math.ceil(high / step)];
  const drawsTop = [10, 20, 50].find((level) => cells.every((cell) => 100 * drawShare(cell) <= level)) ?? 100;
  return {
    x,
    drawsY: (share) => BOTTOM - (DRAWS_HEIGHT * 100 * share) / drawsTop,
    drawLevels: [0, drawsTop / 2, drawsTop],
    y: (score) => TOP + (HEIGHT * (top - 100 * score)) / (top - bottom),
    levels: Array.from({ length: (top - bottom) / step + 1 }, (_, index) => bottom + index * step),
    isNumeric,
  };
}

function drawFrame({ field, values }: Axis, side: string, scales: Scales): Markup {
  const { x, y, levels, drawsY, drawLevels } = scales;
  const rule = (level: number, top: number, isHalf = false): Markup => {
    const stroke = isHalf ? svg`stroke="${INK}" stroke-dasharray="5 4"` : svg`stroke="${GRID}"`;
    return svg`<path d="M${LEFT} ${top}h${WIDTH}" ${stroke}/><text x="${LEFT - 8}" y="${top + 4}" text-anchor="end">${level}%</text>`;
  };
  const grid = [
    ...levels.map((level) => rule(level, y(level / 100), level === 50)),
    ...drawLevels.map((level) => rule(level, drawsY(level / 100))),
  ];
  const letters = Math.max(10, Math.floor(WIDTH / values.length / LETTER) - 1);
  const labels = values
    .map((value, index) => ({ text: shorten(valueText(value), letters), at: itemAt(x, index) }))
    .toSorted((a, b) => a.at - b.at);
  let free = 0;
  const ticks = labels.map(({ text, at }) => {
    const half = (LETTER * text.length) / 2 + 5;
    if (at - half < free) return null;
    free = at + half;
    return svg`<path d="M${at} ${BOTTOM}v5" stroke="${FAINT}"/><text x="${at}" y="${BOTTOM + 19}">${text}</text>`;
  });
  return svg`${grid}<path d="M${LEFT} ${TOP}v${HEIGHT}h${WIDTH}M${LEFT} ${DRAWS_TOP}V${BOTTOM}h${WIDTH}" fill="none" stroke="${FAINT}"/>
<g text-anchor="middle">${ticks}<text x="${LEFT + WIDTH / 2}" y="${BOTTOM + 40}" font-weight="bold">${shorten(field, 70)}</text>
<text transform="translate(12 ${TOP + HEIGHT / 2}) rotate(-90)" font-weight="bold">Score of ${shorten(side, 24)}</text>
<text transform="translate(12 ${BOTTOM - DRAWS_HEIGHT / 2}) rotate(-90)" font-weight="bold">Draws</text></g>`;
}

function drawLine({ label, cells }: Line, index: number, lines: number, scales: Scales): Markup {
  const { x, y, drawsY, isNumeric } = scales;
  const { colour, shape } = itemAt(STYLES, index);
  const marker = (left: number, top: number): Markup =>
    svg`<path transform="translate(${left} ${top})" d="${shape}" stroke="none"/>`;
  // The lines stand a little apart, since on shared seeds two often have the very same score.
  const shift = (index - (lines - 1) / 2) * Math.min(isNumeric ? 5 : 16, WIDTH / x.length / (2 * lines));
  const points = cells
    .map((cell, at) => ({ ...cell, left: itemAt(x, at) + shift, drawn: drawsY(drawShare(cell)) }))
    .toSorted((a, b) => a.left - b.left);
  const path = points.map(({ left, score }) => svg`${left},${y(score)} `);
  const drawsPath = points.map(({ left, drawn }) => svg`${left},${drawn} `);
  const marks = points.map(
    ({ left, drawn, score, scoreInterval: { low, high } }) =>
      svg`<path d="M${left - 4} ${y(low)}h8m-4 0V${y(high)}m-4 0h8" fill="none"/>${marker(left, y(score))}${marker(left, drawn)}`,
  );
  const [keyLeft, keyTop] = [LEFT + WIDTH + 22, TOP + 28 + 22 * index];
  return svg`<g fill="${colour}" stroke="${colour}" stroke-width="1.5">${isNumeric && svg`<polyline points="${path}" fill="none"/><polyline points="${drawsPath}" fill="none"/>`}${marks}${label && marker(keyLeft, keyTop - 4)}</g>
${label && svg`<text x="${keyLeft + 12}" y="${keyTop}">${shorten(label, 25)}</text>`}`;
}

/** An SVG document. */
export function sweepChart({ scenario, axes, cells, sides, bots, seed, rulesVersion }: SweepResult): string {
  const [across, others] = [itemAt(axes, 0), axes.slice(1)];
  const lineCount = cellCount(others);
  const lines = cells.slice(0, lineCount).map(({ values }, line) => ({
    label: values.slice(1).map(valueText).join(", "),
    cells: cells.filter((_, index) => index % lineCount === line),
  }));
  const scales = scalesOf(across, cells);
  const panelCount = Math.ceil(lineCount / STYLES.length);
  const linesInPanel = Math.ceil(lineCount / panelCount);
  // A path ends in what tells it from others, so a long one loses its head.
  const key = others
    .map(({ field }) => field)
    .join(", ")
    .replace(/^.{2,}(.{24})$/u, "…$1");
  const panels = Array.from({ length: panelCount }, (_, panel) => {
    const shown = lines.slice(panel * linesInPanel, (panel + 1) * linesInPanel);
    return svg`<g transform="translate(0 ${panel * PANEL})" font-size="12">${drawFrame(across, itemAt(sides, 0), scales)}
${key && svg`<text x="${LEFT + WIDTH + 16}" y="${TOP + 6}" font-weight="bold">${key}</text>`}
${shown.map((line, index) => drawLine(line, index, shown.length, scales))}</g>`;
  });
  return drawSheet({
    title: scenario,
    subtitle: sides.map((side, index) => `${side} (${bots[index]})`).join(" against "),
    bounds: { left: 0, top: 0, width: LEFT + WIDTH + (key ? KEY_WIDTH : 0), height: panelCount * PANEL - 20 },
    body: panels,
    legend: [],
    note: `A draw scores half. Bars are 95% intervals; the dashed line is 50%. Seed ${shorten(seed, 16)}, rules version ${rulesVersion}.`,
  });
}
