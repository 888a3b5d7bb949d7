// A scenario's map on the plane: whole metres east (x) and south (y) of its north-west corner.
import type { MapSource } from "./scenario/map.js";

const METRES_A_DEGREE = 111_195;

export interface Point {
  x: number;
  y: number;
}

export type ChartTown = MapSource["towns"][number] & Point;

export interface ChartRoad {
  from: ChartTown;
  to: ChartTown;
  /** The entry of `roads` that it is a stage of. */
  index: number;
  length: number;
  major: boolean;
  /** Where it first crosses a river, and how far along its length that is. */
  bridge: (Point & { river: string; along: number; broken: boolean }) | null;
}

export interface Chart {
  width: number;
  height: number;
  /** Flat-topped, with odd columns half a hex lower. `metres` is from a centre to the next. */
  hexes: { columns: number; rows: number; metres: number; columnMetres: number };
  towns: ChartTown[];
  roads: ChartRoad[];
  rivers: { name: string; course: Point[] }[];
  areas: (Omit<MapSource["terrain"][number], "outline"> & { outline: Point[] })[];
}

interface Stage {
  from: string;
  to: string;
  index: number;
  km: number | undefined;
  major: boolean;
  brokenBridge: boolean;
}

export function distance(a: Point, b: Point): number {
  return Math.floor(Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2));
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index] as Item, item]);
}

export function stagesOf(map: MapSource): Stage[] {
  return map.roads.flatMap(({ towns, km, major, brokenBridge }, index) =>
    pairsOf(towns).map(([from, to], stage) => ({ from, to, index, km: km?.[stage], major, brokenBridge })),
  );
}

/** Degrees are drawn equirectangular about the towns' middle latitude. */
function projectionOf({ coordinates, towns, marginKm }: MapSource): (spot: readonly number[]) => Point {
  const latitudes = towns.map(({ at: [latitude = 0] }) => latitude);
  const middle = (Math.min(...latitudes) + Math.max(...latitudes)) / 2;
  // Rounded, so that no machine's cosine can move a town.
  const eastward = Math.round(METRES_A_DEGREE * Math.cos((middle * Math.PI) / 180));
  const flatten = ([first = 0, second = 0]: readonly number[]): Point =>
    coordinates === "km"
      ? { x: 1000 * first, y: -1000 * second }
      : { x: eastward * second, y: -METRES_A_DEGREE * first };
  const points = towns.map(({ at }) => flatten(at));
  const west = Math.min(...points.map(({ x }) => x)) - 1000 * marginKm;
  const north = Math.min(...points.map(({ y }) => y)) - 1000 * marginKm;
  return (spot) => ({ x: Math.round(flatten(spot).x - west), y: Math.round(flatten(spot).y - north) });
}

/** How far from `a` to `b`, from 0 to 1, that line meets the line from `c` to `d`; null if it does not. */
function crossing(a: Point, b: Point, c: Point, d: Point): number | null {
  const slant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const part = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / slant;
  const otherPart = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / slant;
  return part >= 0 && part <= 1 && otherPart >= 0 && otherPart <= 1 ? part : null;
}

type Box = Record<"west" | "east" | "north" | "south", number>;

function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { west: Math.min(...xs), east: Math.max(...xs), north: Math.min(...ys), south: Math.max(...ys) };
}

function overlap(a: Box, b: Box): boolean {
  return a.west <= b.east && b.west <= a.east && a.north <= b.south && b.north <= a.south;
}

type Basin = { name: string; box: Box; reaches: [Point, Point][] };

/**
 * How far along the straight line it first crosses a river. A road that ends on the bank where it began only follows a
 * bend, and needs no bridge.
 */
function firstCrossing(
  from: Point,
  to: Point,
  basins: readonly Basin[],
): { part: number; river: string } | null {
  const box = boxAround([from, to]);
  let first: ReturnType<typeof firstCrossing> = null;
  // A large map has millions of pairs of a road and a reach, and most lie far apart.
  for (const basin of basins) {
    if (!overlap(basin.box, box)) continue;
    const parts = new Set<number>();
    for (const reach of basin.reaches) {
      const part = crossing(from, to, reach[0], reach[1]);
      // Two reaches meet the road at their common end.
      if (part !== null) parts.add(Number(part.toFixed(9)));
    }
    const part = Math.min(...parts);
    if (parts.size % 2 === 1 && part < (first?.part ?? 2)) first = { part, river: basin.name };
  }
  return first;
}

function roadsOf(map: MapSource, towns: readonly ChartTown[], rivers: Chart["rivers"]): ChartRoad[] {
  const byId = new Map(towns.map((town) => [town.id, town]));
  const basins = rivers.map(({ name, course }) => ({
    name,
    box: boxAround(course),
    reaches: pairsOf(course),
  }));
  return stagesOf(map).map((stage) => {
    const { index, km, major, brokenBridge: broken } = stage;
    const [from, to] = [byId.get(stage.from), byId.get(stage.to)] as [ChartTown, ChartTown];
    const length = Math.round(km === undefined ? (distance(from, to) * map.winding) / 100 : 1000 * km);
    const met = firstCrossing(from, to, basins);
    const bridge = met && {
      x: from.x + met.part * (to.x - from.x),
      y: from.y + met.part * (to.y - from.y),
      river: met.river,
      along: Math.max(1, Math.min(length - 1, Math.round(met.part * length))),
      broken,
    };
    return { from, to, index, length, major, bridge };
  });
}

function survey(map: MapSource): Chart {
  const project = projectionOf(map);
  const towns = map.towns.map((town) => ({ ...town, ...project(town.at) }));
  const rivers = map.rivers.map(({ name, course }) => ({ name, course: course.map(project) }));
  const width = Math.round(Math.max(...towns.map(({ x }) => x)) + 1000 * map.marginKm);
  const height = Math.round(Math.max(...towns.map(({ y }) => y)) + 1000 * map.marginKm);
  const metres = Math.round(1000 * map.hexKm);
  const columnMetres = Math.floor((metres * 866) / 1000);
  return {
    width,
    height,
    hexes: {
      columns: Math.ceil(width / columnMetres) + 1,
      rows: Math.ceil(height / metres) + 1,
      metres,
      columnMetres,
    },
    towns,
    roads: roadsOf(map, towns, rivers),
    rivers,
    areas: map.terrain.map((area) => ({ ...area, outline: area.outline.map(project) })),
  };
}

const charts = new WeakMap<MapSource, Chart>();

/** For a map whose roads all lead to its towns. */
export function chartOf(map: MapSource): Chart {
  const chart = charts.get(map) ?? survey(map);
  charts.set(map, chart);
  return chart;
}
