// Those of a side who stand together share one plate, a line each, tied to their place on the map.
import { type Content, FAINT, type Markup, PAPER, svg } from "../../../sdk/index.js";
import type { Point } from "../chart.js";
import { STALE_HOURS } from "./age.js";
import { around, type Box, type Room, textWidth } from "./room.js";

export interface Line {
  /** In pixels. */
  spot: Point;
  colour: string;
  symbol: Markup;
  text: string;
  hoursOld: number;
  /** The formation that it stands for, if any. */
  unit?: string | undefined;
}

export interface Layers {
  under: Content;
  over: Content;
}

interface Stack {
  spot: Point;
  colour: string;
  lines: Line[];
}

const FONT = 10.5;
/** DejaVu Sans, which many machines fall back on, is this much wider than Helvetica. */
const WIDEST_FONT = 1.08;
const LINE = 14;
const SYMBOL = 23;
/** Lines whose places are this many pixels apart, or fewer, share a plate. */
const TOGETHER = 7;
const MOST_LINES = 12;
const GAPS = [8, 14, 20, 27, 35, 44, 54, 65, 78, 94, 114, 140, 175, 220];

function abridged(lines: Line[]): Line[] {
  const [next, ...rest] = lines.slice(MOST_LINES - 1);
  if (!next || rest.length === 0) return lines;
  return [
    ...lines.slice(0, MOST_LINES - 1),
    { ...next, symbol: svg``, unit: undefined, text: `and ${1 + rest.length} more` },
  ];
}

function stacksOf(lines: readonly Line[]): Stack[] {
  const stacks: Stack[] = [];
  for (const line of lines) {
    const stack = stacks.find(
      ({ spot, colour }) =>
        colour === line.colour && Math.hypot(spot.x - line.spot.x, spot.y - line.spot.y) <= TOGETHER,
    );
    if (stack) stack.lines.push(line);
    else stacks.push({ spot: line.spot, colour: line.colour, lines: [line] });
  }
  return stacks.map((stack) => ({ ...stack, lines: abridged(stack.lines) }));
}

function nearestPoint({ x, y, width, height }: Box, to: Point): Point {
  return {
    x: Math.max(x - width / 2, Math.min(x + width / 2, to.x)),
    y: Math.max(y - height / 2, Math.min(y + height / 2, to.y)),
  };
}

function drawLine({ symbol, text, hoursOld, unit }: Line, row: number): Markup {
  const line = svg`${symbol}<text x="11" y="4">${text}</text>`;
  return svg`<g${unit && svg` data-unit="${unit}"`} transform="translate(12 ${8 + LINE * row})"${hoursOld > STALE_HOURS && svg` opacity="0.6" font-style="italic"`}>${line}</g>`;
}

function drawPlate({ colour, lines }: Stack, { x, y, width, height }: Box): Markup {
  const isStale = lines.every(({ hoursOld }) => hoursOld > STALE_HOURS);
  const frame = svg`<rect width="${width - 2}" height="${height - 2}" rx="2" fill="${PAPER}" stroke="${isStale ? FAINT : colour}"${isStale && svg` stroke-dasharray="2 2"`}/>`;
  // An animation writes the inner group once, wherever the plate moves.
  return svg`<g transform="translate(${x - width / 2 + 1} ${y - height / 2 + 1})"><g>${frame}${lines.map(drawLine)}</g></g>`;
}

/** The ties belong under the towns and their names, and the plates over them. */
export function drawPlates(room: Room, lines: readonly Line[]): Layers {
  const stacks = stacksOf(lines).sort((a, b) => b.lines.length - a.lines.length);
  for (const { spot } of stacks) room.take({ ...spot, width: 8, height: 8 });
  const placed = stacks.flatMap((stack) => {
    const longest = Math.max(...stack.lines.map(({ text }) => textWidth(text, FONT)));
    const width = 2 * Math.ceil((SYMBOL + WIDEST_FONT * longest + 3) / 2);
    const box = room.best(around(stack.spot, width, LINE * stack.lines.length + 4, GAPS), 8);
    if (!box) return [];
    const end = nearestPoint({ ...box, width: box.width - 2, height: box.height - 2 }, stack.spot);
    room.take(box);
    room.takeLine(stack.spot, end, 8);
    return { stack, box, end };
  });
  const ties = [...new Set(stacks.map(({ colour }) => colour))].map((colour) => {
    const own = placed.filter(({ stack }) => stack.colour === colour);
    const threads = own.map(({ stack: { spot }, end }) => svg`M${end.x} ${end.y}L${spot.x} ${spot.y}`);
    const pins = own.map(({ stack: { spot } }) => svg`M${spot.x} ${spot.y}h0`);
    return svg`<g stroke="${colour}" stroke-linecap="round"><path d="${threads}" stroke-width="1.4"/><path d="${pins}" stroke-width="6"/></g>`;
  });
  return {
    under: ties,
    over: svg`<g font-size="${FONT}">${placed.map(({ stack, box }) => drawPlate(stack, box))}</g>`,
  };
}
