// Several distributions in one chart: the chance of each total, and under it the chance of that total or more.
import { GRID, STYLES } from "../sdk/drawing/chart.js";
import {
  checkLimit,
  type Distribution,
  drawSheet,
  FAINT,
  itemAt,
  type Markup,
  PAPER,
  shorten,
  svg,
} from "../sdk/index.js";

export interface Series {
  label: string;
  distribution: Distribution;
}

const LEFT = 64;
const WIDTH = 640;
const INSET = 16;
const HEIGHT = 220;
const [CHANCES_TOP, AT_LEAST_TOP] = [14, 280];
const KEY_TOP = AT_LEAST_TOP + HEIGHT + 66;
const KEY_ROW = 22;
/** A long distribution is drawn between these quantiles. */
const [LONG, TAIL] = [40, 0.0005];
/** A wider range is drawn in runs of several totals, and a longer line has no markers. */
const [MOST_POINTS, MOST_MARKERS] = [320, 64];

interface Point {
  value: number;
  chance: number;
  atLeast: number;
}

interface Range {
  low: number;
  high: number;
  /** How many totals share a point. */
  run: number;
}

/** The least of 1, 2, 5, 10, 20… that is at least this much, and likewise below 1. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function rangeOf(series: readonly Series[]): Range {
  const ends = series.flatMap(({ distribution }) => {
    const tail = distribution.outcomes.length > LONG ? TAIL : 0;
    return distribution.quantiles([tail, 1 - tail]);
  });
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const isCrowded = series.some(
    ({ distribution }) =>
      distribution.outcomes.filter(({ value }) => value >= low && value <= high).length > MOST_POINTS,
  );
  return { low, high, run: isCrowded ? roundStep((high - low + 1) / MOST_POINTS) : 1 };
}

function pointsOf(distribution: Distribution, { low, high, run }: Range): Point[] {
  const points: Point[] = [];
  for (const { value, probability } of distribution.outcomes) {
    if (value < low || value > high) continue;
    const first = value - ((value - low) % run);
    const last = points.at(-1);
    if (last?.value === first) last.chance += probability;
    else points.push({ value: first, chance: probability, atLeast: distribution.atLeast(first) });
  }
  return points;
}

const across = (value: number, { low, high }: Range): number =>
  LEFT + (high === low ? WIDTH / 2 : INSET + ((WIDTH - 2 * INSET) * (value - low)) / (high - low));

function drawFrame(title: string, top: number, level: number, levels: number, range: Range): Markup {
  const bottom = top + HEIGHT;
  const rules = Array.from({ length: levels + 1 }, (_, index) => {
    const y = bottom - (HEIGHT * index) / levels;
    const percent = String(Number((100 * level * index).toPrecision(3)));
    return svg`<path d="M${LEFT} ${y}h${WIDTH}" stroke="${GRID}"/><text x="${LEFT - 8}" y="${y + 4}" text-anchor="end">${percent}%</text>`;
  });
  const { low, high } = range;
  const letters = Math.max(`${low}`.length, `${high}`.length);
  const step = roundStep(Math.max(1, ((high - low) * (7 * letters + 14)) / WIDTH));
  const ticks = [];
  for (let value = step * Math.ceil(low / step); value <= high; value += step) {
    const x = across(value, range);
    ticks.push(
      svg`<path d="M${x} ${bottom}v5" stroke="${FAINT}"/><text x="${x}" y="${bottom + 19}">${value}</text>`,
    );
  }
  return svg`${rules}<path d="M${LEFT} ${top}V${bottom}h${WIDTH}" fill="none" stroke="${FAINT}"/>
<g text-anchor="middle">${ticks}<text transform="translate(10 ${top + HEIGHT / 2}) rotate(-90)" font-weight="bold">${title}</text></g>`;
}

/** Once the styles are used up they come again, dashed and hollow. */
function drawLine(index: number, places: (readonly [number, number])[], marked = places): Markup {
  const { colour, shape } = itemAt(STYLES, index % STYLES.length);
  const isSecond = index >= STYLES.length;
  const path = places.map(([x, y]) => svg`${x},${y} `);
  const markers =
    marked.length <= MOST_MARKERS &&
    marked.map(([x, y]) => svg`<path transform="translate(${x} ${y}) scale(0.8)" d="${shape}"/>`);
  return svg`<g stroke="${colour}" fill="${isSecond ? PAPER : colour}"><polyline points="${path}" fill="none" stroke-width="1.5"${isSecond && svg` stroke-dasharray="5 3"`}/>${markers}</g>`;
}

function drawKey({ label, distribution: { mean, deviation } }: Series, index: number): Markup {
  const y = KEY_TOP + KEY_ROW * index;
  const rounded = (value: number): string => String(Number(value.toFixed(2)));
  return svg`${drawLine(
    index,
    [
      [LEFT, y],
      [LEFT + 28, y],
    ],
    [[LEFT + 14, y]],
  )}<text x="${LEFT + 36}" y="${y + 4}">${shorten(label.replace(/\s+/g, " "), 50)}</text>
<text x="${LEFT + WIDTH}" y="${y + 4}" text-anchor="end" fill="${FAINT}">mean ${rounded(mean)}, deviation ${rounded(deviation)}</text>`;
}

/** An SVG document. */
export function oddsChart(series: readonly Series[]): string {
  checkLimit("chart", series.length, 2 * STYLES.length, "expressions");
  const range = rangeOf(series);
  const lines = series.map(({ distribution }) => pointsOf(distribution, range));
  const tallest = Math.min(1, Math.max(...lines.flat().map(({ chance }) => chance)));
  const level = roundStep(tallest / 6);
  const levels = Math.ceil(tallest / level);
  const drawLines = (top: number, share: (point: Point) => number): Markup[] =>
    lines.map((points, index) =>
      drawLine(
        index,
        points.map((point) => [across(point.value, range), top + HEIGHT * (1 - share(point))]),
      ),
    );
  const isCut = series.some(
    ({ distribution }) => distribution.atMost(range.low - 1) + distribution.atLeast(range.high + 1) > 0,
  );
  return drawSheet({
    title: "Exact odds",
    subtitle: "The chance of each total, and of that total or more",
    bounds: { left: 0, top: 0, width: LEFT + WIDTH + INSET, height: KEY_TOP + KEY_ROW * (series.length - 1) },
    body: svg`<g font-size="12">${drawFrame(range.run > 1 ? `In a run of ${range.run}` : "Exactly", CHANCES_TOP, level, levels, range)}${drawLines(CHANCES_TOP, ({ chance }) => chance / (level * levels))}
${drawFrame("At least", AT_LEAST_TOP, 0.25, 4, range)}${drawLines(AT_LEAST_TOP, ({ atLeast }) => atLeast)}
<text x="${LEFT + WIDTH / 2}" y="${AT_LEAST_TOP + HEIGHT + 40}" text-anchor="middle" font-weight="bold">Total</text>${series.map(drawKey)}</g>`,
    legend: [],
    note: [
      range.run > 1 ? `Each point of the upper chart is the chance of a run of ${range.run} totals.` : "",
      isCut ? `Tails of less than ${100 * TAIL}% are not drawn.` : "",
    ]
      .join(" ")
      .trim(),
  });
}
