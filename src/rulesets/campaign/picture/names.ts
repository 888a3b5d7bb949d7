// The names on the map. Towns come first; a river or a region goes unnamed if there is no room.
import { type Content, type Markup, PAPER, shorten, svg } from "../../../sdk/index.js";
import { type Point, pairsOf } from "../chart.js";
import type { PublicMap, PublicTown } from "../model/map.js";
import type { Canvas } from "./canvas.js";
import type { Area } from "./ground.js";
import { around, type Box, type Room, textWidth } from "./room.js";
import { reachOf } from "./towns.js";

const WATER_INK = "#1f6390";
const LAND_INK = "#6b5638";
const LONGEST = 24;
/** A town worth this many points is named in bold. */
const GREAT_POINTS = 6;
/** A region is tried at this many points each way. */
const SAMPLES = 14;
/** Regions, and rivers. Finding room for each is slow. */
const MOST_NAMED = 40;

function nameTown(canvas: Canvas, room: Room, town: PublicTown): Content {
  const isGreat = town.points >= GREAT_POINTS;
  const size = town.points > 0 ? (isGreat ? 13 : 12) : 10.5;
  const name = `${shorten(town.id, LONGEST)}${town.points > 0 ? ` (${town.points})` : ""}`;
  const width = textWidth(name, isGreat ? 1.06 * size : size);
  const gap = reachOf(town) + 1;
  const box = room.best(around(canvas.at(town.point), width, size + 1, [gap, gap + 5, gap + 11]), 5);
  if (!box) return null;
  room.take(box);
  return svg`<text data-town="${town.id}" x="${box.x}" y="${box.y + 4}"${town.points > 0 && svg` font-size="${size}"`}${isGreat && svg` font-weight="bold"`}>${name}</text>`;
}

function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  return outline.reduce((isInside, a, index) => {
    const b = outline.at(index - 1) ?? a;
    return isInside !== (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
  }, false);
}

function byDistanceFrom(centre: Point): (a: Point, b: Point) => number {
  const distance = ({ x, y }: Point): number => (x - centre.x) ** 2 + (y - centre.y) ** 2;
  return (a, b) => distance(a) - distance(b);
}

/** Points where an area shows, from its middle outwards. */
function pointsWithin(area: Area, { widthKm, heightKm, areas }: PublicMap): Point[] {
  const { outline } = area;
  const above = areas.slice(areas.indexOf(area) + 1);
  const spread = (values: number[], most: number): number[] => {
    const [low, high] = [Math.max(0, Math.min(...values)), Math.min(most, Math.max(...values))];
    return Array.from({ length: SAMPLES }, (_, step) => low + ((step + 0.5) * (high - low)) / SAMPLES);
  };
  const across = outline.map(({ x }) => x);
  const down = outline.map(({ y }) => y);
  const points = spread(across, widthKm)
    .flatMap((x) => spread(down, heightKm).map((y) => ({ x, y })))
    .filter((point) => encloses(outline, point) && !above.some((other) => encloses(other.outline, point)));
  const mean = (key: keyof Point): number =>
    points.reduce((sum, point) => sum + point[key], 0) / points.length;
  return points.sort(byDistanceFrom({ x: mean("x"), y: mean("y") }));
}

function nameArea(canvas: Canvas, room: Room, map: PublicMap, area: Area): Content {
  if (area.name === null) return null;
  const isRange = area.terrain === "MOUNTAIN";
  const name = shorten(isRange ? area.name.toUpperCase() : area.name, LONGEST);
  const [size, spacing] = isRange ? [15, 4] : [12, 0];
  const width = textWidth(name, size) + spacing * name.length;
  const boxes = pointsWithin(area, map).map((point) => ({ ...canvas.at(point), width, height: size + 4 }));
  const box = room.best(boxes, 3);
  if (!box || !room.isClear(box)) return null;
  room.take(box);
  return svg`<text x="${box.x}" y="${box.y + 4}" font-size="${size}" letter-spacing="${spacing}" fill="${area.terrain === "LAKE" ? WATER_INK : LAND_INK}">${name}</text>`;
}

/** On either bank of a reach, and slanting with it. */
function banksOf(a: Point, b: Point, length: number): (Box & { degrees: number })[] {
  const angle = a.x === b.x ? Math.PI / 2 : Math.atan((b.y - a.y) / (b.x - a.x));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [9, -9].map((offset) => ({
    x: Math.round((a.x + b.x) / 2 + offset * sin),
    y: Math.round((a.y + b.y) / 2 - offset * cos),
    width: Math.round(length * cos + 11 * Math.abs(sin)),
    height: Math.round(length * Math.abs(sin) + 11 * cos),
    degrees: Math.round((180 * angle) / Math.PI),
  }));
}

function nameRiver(canvas: Canvas, room: Room, map: PublicMap, river: PublicMap["rivers"][number]): Content {
  const name = shorten(river.name, LONGEST);
  const lakes = map.areas.filter(({ terrain }) => terrain === "LAKE");
  const banks = pairsOf(river.course)
    .filter(([, end]) => !lakes.some(({ outline }) => encloses(outline, end)))
    .flatMap(([a, b]) => banksOf(canvas.at(a), canvas.at(b), textWidth(name, 11)))
    .filter((bank) => canvas.shows(bank));
  const middle = banks[Math.floor(0.6 * banks.length)];
  const box = middle && room.best(banks.toSorted(byDistanceFrom(middle)), 2);
  if (!box || !room.isClear(box)) return null;
  room.take(box);
  return svg`<text transform="translate(${box.x} ${box.y})rotate(${box.degrees})" y="4">${name}</text>`;
}

export function drawNames(canvas: Canvas, room: Room, map: PublicMap): Markup {
  const towns = map.towns.toSorted((a, b) => b.points - a.points).map((town) => nameTown(canvas, room, town));
  const areas = map.areas
    .filter(({ name }) => name)
    .slice(0, MOST_NAMED)
    .map((area) => nameArea(canvas, room, map, area));
  const rivers = map.rivers.slice(0, MOST_NAMED).map((river) => nameRiver(canvas, room, map, river));
  return svg`<g text-anchor="middle"><g font-size="11" font-style="italic" fill="${WATER_INK}">${areas}${rivers}</g><g font-size="10.5" stroke="${PAPER}" stroke-opacity="0.8" stroke-width="2.5" stroke-linejoin="round" paint-order="stroke">${towns}</g></g>`;
}
