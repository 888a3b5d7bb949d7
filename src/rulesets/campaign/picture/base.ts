// All that never changes in a game. It is laid out once, so that no name moves between two pictures.
import { INK, type Markup, PAPER, svg } from "../../../sdk/index.js";
import { pairsOf } from "../chart.js";
import type { PublicMap } from "../model/map.js";
import { Canvas } from "./canvas.js";
import { drawGround, roadEnds } from "./ground.js";
import { drawNames } from "./names.js";
import { Room } from "./room.js";
import { reachOf } from "./towns.js";

export interface Base {
  canvas: Canvas;
  ground: Markup;
  lettering: Markup;
  /** What is left for the armies. Copy it before taking any. */
  room: Room;
}

const SCALE_PIXELS = 200;

function drawScale(canvas: Canvas, room: Room): Markup {
  const km = [500, 200, 100, 50, 20, 10, 5, 2].find((length) => length * canvas.scale <= SCALE_PIXELS) ?? 1;
  const length = km * canvas.scale;
  const [width, height] = [Math.ceil(length) + 40, 30];
  const corners = [canvas.height - 24, 24].flatMap((y) =>
    [8 + width / 2, canvas.width - 8 - width / 2].map((x) => ({ x, y, width, height })),
  );
  const box = room.best(corners, 1) ?? { x: 0, y: 0, width, height };
  room.take(box);
  return svg`<g transform="translate(${box.x - width / 2 + 12} ${box.y + 4})" font-size="10" text-anchor="middle"><rect x="-12" y="-19" width="${width}" height="${height}" rx="3" fill="${PAPER}" fill-opacity="0.85"/><rect width="${length}" height="5" fill="${PAPER}" stroke="${INK}"/><rect width="${length / 2}" height="5"/><text y="-5">0</text><text x="${length}" y="-5">${km} km</text></g>`;
}

export function layOut(map: PublicMap): Base {
  const canvas = new Canvas(map);
  const room = new Room(canvas.width, canvas.height);
  for (const [from, to] of roadEnds(canvas, map)) room.takeLine(from, to);
  for (const { course } of map.rivers)
    for (const [from, to] of pairsOf(course.map((point) => canvas.at(point))))
      if (canvas.shows(from) && canvas.shows(to)) room.takeLine(from, to);
  for (const { bridge } of map.roads)
    if (bridge) room.take({ ...canvas.at(bridge.point), width: 8, height: 8 }, 2);
  for (const town of map.towns)
    room.take({ ...canvas.at(town.point), width: 2 * reachOf(town), height: 2 * reachOf(town) });
  const scale = drawScale(canvas, room);
  return {
    canvas,
    ground: drawGround(canvas, map),
    lettering: svg`${drawNames(canvas, room, map)}${scale}`,
    room,
  };
}
