// What is drawn over the board: the unit in hand, where it may go, and what a move would do.
import type { Limits, Move } from "./api.js";
import { type Board, sign } from "./board.js";
import { type Child, fill, svg } from "./dom.js";
import { hexagon, line, type Point } from "./geometry.js";
import { type Sketch, zonesOf } from "./sketch.js";

const ARROW = "M0-14l10 24l-10-6l-10 6z";

/** `offered` comes best first, and is null for a unit that is only being looked at. */
export function markChoices(
  board: Board,
  unit: string | null,
  limits: Limits | null,
  offered: readonly (Sketch & { move: Move })[] | null,
): void {
  const targets = offered?.flatMap(({ on }) => on ?? []) ?? [];
  for (const [key, element] of board.units) {
    element.classList.toggle("acting", key === unit);
    element.classList.toggle("offered", targets.includes(key));
  }
  const { reach, fire, threat } = zonesOf(limits);
  const zones = !offered ? { threat, reach } : offered.some(({ isFree }) => isFree) ? { reach } : { fire };
  const label = (at: Point | undefined, text: string | undefined, x: number, y: number): Child =>
    at && text && sign(at, {}, svg("text", { x, y }, text));
  const places = new Map<string, Child>();
  for (const { hex, on = [], odds, move } of offered?.toReversed() ?? []) {
    for (const key of on) places.set(key, label(board.placeOf(key), odds?.figure, -38, 4));
    if (!hex) continue;
    const [kind, text] = move.fatal ? ["fatal", "✕"] : [odds ? "shot" : "", odds?.figure];
    const d = hexagon(hex);
    places.set(d, svg("g", { class: `mark ${kind}` }, svg("path", { d }), label(hex, text, 0, 4)));
  }
  fill(
    board.layers.marks,
    Object.entries(zones).map(([name, d]) => d && svg("path", { class: name, d })),
    [...places.values()],
  );
}

export function drawMove(board: Board, unit: string | null, sketch: Sketch): Child {
  const { path = [], routes = [], stops = [], targets = [], heading } = sketch;
  const start = board.placeOf(unit ?? "");
  const end = path.at(-1) ?? start;
  const ways = start && path.length > 0 ? [[start, ...path]] : routes.filter((route) => route.length > 0);
  const aims = [...new Set(targets)].flatMap((key) => board.placeOf(key) ?? []);
  const dot = (at: Point | undefined, r: number): Child =>
    at && sign(at, {}, svg("circle", { class: "stop", r }));
  const arrow = svg("path", { class: "arrow", d: ARROW, transform: `rotate(${heading ?? 0})` });
  return [
    ["casing", "course"].map((kind) => ways.map((way) => svg("path", { class: kind, d: line(way) }))),
    aims.map((aim) => [
      end && svg("path", { class: "aim", d: line([end, aim]) }),
      sign(aim, {}, svg("circle", { class: "aim", r: 24 })),
    ]),
    stops.map((stop) => dot(stop, 4)),
    routes.map((route) => dot(route.at(-1), 7)),
    end && heading !== undefined && sign(end, {}, arrow),
  ];
}
