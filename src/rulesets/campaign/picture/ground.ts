// The country: terrain, rivers and roads.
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
import type { PublicMap } from "../model/map.js";
import type { Canvas } from "./canvas.js";

export type Area = PublicMap["areas"][number];

const WATER = "#5b9fc7";
const ROAD = "#7a5c3a";
/** Hexes smaller than this many pixels would only grey the map. */
const LEAST_HEX = 14;

/** What slows an army has a texture as well as a tint, for readers who cannot tell the tints apart. */
const TERRAIN: Record<Area["terrain"], { fill: string; label: Bilingual; texture?: Markup }> = {
  PLAIN: { fill: "#f8f5e6", label: both("plain", "plaine") },
  FOREST: {
    fill: "#cfe0b8",
    label: both("forest", "forêt"),
    texture: svg`<path d="M5 9a3 3 0 1 1 .1 0v3M22 22a3 3 0 1 1 .1 0v3" stroke="#9dba80"/>`,
  },
  MARSH: {
    fill: "#dcebdf",
    label: both("marsh", "marais"),
    texture: svg`<path d="M2 9h10M7 9V4M5 9L3 6M9 9l2-3M19 22h10M24 22v-5M22 22l-2-3M26 22l2-3" stroke="#8fb8ad"/>`,
  },
  BROKEN: { fill: "#ece2c4", label: both("hills and valleys", "collines et vallées") },
  MOUNTAIN: {
    fill: "#d8ccb8",
    label: both("mountains", "montagnes"),
    texture: svg`<path d="M1 11l6-8 6 8M7 3l1 6M18 24l5-7 3 4 2-2 4 5" stroke="#bfb098"/>`,
  },
  LAKE: { fill: "#bcdcee", label: both("water", "eau") },
};

function paintOf(terrain: Area["terrain"]): string {
  return TERRAIN[terrain].texture ? `url(#${terrain.toLowerCase()})` : TERRAIN[terrain].fill;
}

function kindsOf({ areas }: PublicMap): Area["terrain"][] {
  return [...new Set(areas.map(({ terrain }) => terrain))].filter((terrain) => terrain !== "PLAIN");
}

function drawTextures(map: PublicMap): Content {
  return kindsOf(map).map((terrain) => {
    const { fill, texture } = TERRAIN[terrain];
    return (
      texture &&
      svg`<pattern id="${terrain.toLowerCase()}" width="34" height="26" patternUnits="userSpaceOnUse"><rect width="34" height="26" fill="${fill}"/><g fill="none">${texture}</g></pattern>`
    );
  });
}

function hexGrid(canvas: Canvas, { hexKm }: PublicMap): Content {
  const height = hexKm * canvas.scale;
  const side = (0.866 * height) / 1.5;
  if (height < LEAST_HEX) return null;
  const rise = height / 2;
  const edges = svg`M0 ${rise}h${side / 2}L${side} 0h${side}l${side / 2} ${rise}h${side / 2}M${side / 2} ${rise}L${side} ${height}h${side}l${side / 2} ${-rise}`;
  // Pictures of two maps may stand in one page.
  const id = `hexes${Math.round(100 * height)}`;
  return svg`<pattern id="${id}" x="${-1.5 * side}" y="${-rise}" width="${3 * side}" height="${height}" patternUnits="userSpaceOnUse"><path d="${edges}" fill="none" stroke="${INK}" stroke-opacity="0.06"/></pattern><rect width="${canvas.width}" height="${canvas.height}" fill="url(#${id})"/>`;
}

const RIVER_PEN = svg`fill="none" stroke="${WATER}" stroke-width="2"`;
const MAJOR_PEN = svg`fill="none" stroke="${ROAD}" stroke-width="2"`;
const SECONDARY_PEN = svg`fill="none" stroke="${ROAD}" stroke-dasharray="4 3"`;

function bridges(spots: readonly Point[]): Markup {
  return svg`<path d="${spots.map(({ x, y }) => svg`M${x - 2} ${y - 2}h4v4h-4z`)}" fill="${PAPER}" stroke="${INK}"/>`;
}

/** The ends of each road, in pixels. */
export function roadEnds(canvas: Canvas, { towns, roads }: PublicMap): [Point, Point][] {
  const spots = new Map(towns.map(({ id, point }) => [id, canvas.at(point)]));
  return roads.map(({ from, to }) => [spots.get(from), spots.get(to)] as [Point, Point]);
}

export function drawGround(canvas: Canvas, map: PublicMap): Markup {
  const ends = roadEnds(canvas, map);
  const roads = (major: boolean): Content =>
    ends.map(([a, b], index) => map.roads[index]?.major === major && svg`M${a.x} ${a.y}L${b.x} ${b.y}`);
  const drawArea = ({ terrain, outline }: Area): Markup =>
    svg`<path d="${canvas.curve(outline, true)}" fill="${paintOf(terrain)}"${terrain === "LAKE" && svg` stroke="${WATER}"`}/>`;
  // The lakes that nothing lies over hide the rivers that run through them.
  const topLakes = map.areas.findLastIndex(({ terrain }) => terrain !== "LAKE") + 1;
  // An inner document clips whatever runs over the edge.
  return svg`<defs>${drawTextures(map)}</defs><svg width="${canvas.width}" height="${canvas.height}" stroke-linejoin="round">${[
    svg`<rect width="${canvas.width}" height="${canvas.height}" fill="${TERRAIN.PLAIN.fill}"/>`,
    map.areas.slice(0, topLakes).map(drawArea),
    svg`<path d="${map.rivers.map(({ course }) => canvas.curve(course, false))}" ${RIVER_PEN}/>`,
    map.areas.slice(topLakes).map(drawArea),
    hexGrid(canvas, map),
    svg`<path d="${roads(false)}" ${SECONDARY_PEN}/><path d="${roads(true)}" ${MAJOR_PEN}/>`,
    bridges(map.roads.flatMap(({ bridge }) => (bridge ? canvas.at(bridge.point) : []))),
    svg`<rect width="${canvas.width}" height="${canvas.height}" fill="none" stroke="${INK}"/>`,
  ]}</svg>`;
}

export function groundLegend(map: PublicMap): LegendEntry[] {
  return [
    { symbol: svg`<path d="M-10 0h20" ${MAJOR_PEN}/>`, label: both("major road", "grande route") },
    {
      symbol: svg`<path d="M-10 0h20" ${SECONDARY_PEN}/>`,
      label: both("secondary road", "route secondaire"),
    },
    {
      symbol: svg`<path d="M-10 0h20" ${RIVER_PEN}/>${bridges([{ x: 0, y: 0 }])}`,
      label: both("river and bridge", "rivière et pont"),
    },
    ...kindsOf(map).map((terrain) => ({
      symbol: svg`<rect x="-2" width="18" height="14" transform="translate(-7 -7)" fill="${paintOf(terrain)}"/>`,
      label: TERRAIN[terrain].label,
    })),
  ];
}
