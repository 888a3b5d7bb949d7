import {
  both,
  type Content,
  count,
  drawSheet,
  FAINT,
  french,
  HEX_DIRECTIONS,
  type Hex,
  HexGrid,
  hexesOf,
  hexName,
  INK,
  type Language,
  type LegendEntry,
  label,
  type Markup,
  PAPER,
  shorten,
  sideColour,
  svg,
  titleOf,
} from "../../sdk/index.js";
import { aircraftTypes } from "./aircraft-types.js";
import type { AircraftView, DogfightView } from "./model.js";
import type { DogfightScenario } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";

const grid = new HexGrid(24);
const HEX_PITCH = Math.sqrt(3) * grid.size;
const AIRCRAFT_SCALE = 1.5;
const PANEL_WIDTH = 250;
const ROW = 30;
const SCALE_HEXES = 4;

const FIGHTER = "M0-12l2 3v4l9 3v3l-9 1-1 5 4 2v2h-10v-2l4-2-1-5-9-1v-3l9-3v-4z";
const BOMBER = "M0-12l2 2v4h3v-3h2v3l7 2v4l-12 1v7l5 1v3h-14v-3l5-1v-7l-12-1v-4l7-2v-3h2v3h3v-4z";
const DAMAGE = svg`<circle r="13" fill="none" stroke="${INK}" stroke-width="1.2" stroke-dasharray="3 2"/>`;
const TO_MOVE = svg`<circle r="13" fill="#f0e442" fill-opacity="0.85"/>`;

interface Piece extends AircraftView {
  sideIndex: number;
  isFighter: boolean;
}

/** One side is solid and the other hollow, so that they differ without colour too. */
function silhouette({ sideIndex, isFighter }: Pick<Piece, "sideIndex" | "isFighter">): Markup {
  const colour = sideColour(sideIndex);
  return svg`<path d="${isFighter ? FIGHTER : BOMBER}" fill="${sideIndex === 0 ? colour : "#ffe9d6"}" stroke="${colour}" stroke-width="1.1" stroke-linejoin="round"/>`;
}

function wreck(colour: string): Markup {
  return svg`<path d="M-6-6l12 12m0-12l-12 12" stroke="${colour}" stroke-width="2.5" stroke-linecap="round"/>`;
}

function altitudeBadge(altitude: number): Markup {
  return svg`<circle r="7.5" fill="${INK}"/><text y="3.8" font-size="10.5" font-weight="bold" text-anchor="middle" fill="${PAPER}">${altitude}</text>`;
}

/** Northwards, a dot to a hex. */
function track(hexes: number, pitch: number, colour: string): Markup {
  const dots = Array.from({ length: hexes }, (_, hex) => svg`<circle cy="${-(hex + 1) * pitch}" r="2.8"/>`);
  return svg`<g fill="${colour}" opacity="0.55"><path d="M0 0V${-hexes * pitch}" stroke="${colour}"/>${dots}</g>`;
}

function distance(a: Hex, b: Hex): number {
  return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
}

/** In three layers, so that no wing covers a neighbour's name. */
function drawFlying(
  flying: readonly Piece[],
  language: Language,
): Record<"tracks" | "bodies" | "names", Content> {
  const layers = flying.map((piece) => {
    const { id, pose, condition, toMove, doomed } = piece;
    const { x, y } = grid.centre(pose);
    const colour = sideColour(piece.sideIndex);
    const turned = svg`rotate(${60 * HEX_DIRECTIONS.indexOf(pose.facing)})`;
    // Aircraft that share a hex stand side by side, smaller.
    const stack = flying.filter((other) => distance(other.pose, pose) === 0);
    const shift = ((stack.indexOf(piece) + 0.5) / stack.length - 0.5) * 2 * grid.size;
    const place = svg`translate(${x + shift} ${y}) scale(${1 / Math.sqrt(stack.length)})`;
    const marks = [toMove && TO_MOVE, condition === "DAMAGED" && DAMAGE];
    return {
      track: svg`<g transform="translate(${x} ${y}) ${turned}">${track(pose.speed, HEX_PITCH, colour)}</g>`,
      body: svg`<g data-unit="${id}" transform="${place} ${turned} scale(${AIRCRAFT_SCALE})"><title>${id} ${both("at", "en")[language]} ${hexName(pose)}</title>${marks}${silhouette(piece)}</g>`,
      name: svg`<g transform="${place}">${label(0, 27, shorten(id, 7) + (doomed ? "!" : ""), 12)}<g transform="translate(15 -13)">${altitudeBadge(pose.altitude)}</g></g>`,
    };
  });
  return {
    tracks: layers.map((layer) => layer.track),
    bodies: layers.map((layer) => layer.body),
    names: layers.map((layer) => layer.name),
  };
}

function drawRow(piece: Piece, language: Language): Markup {
  const { id, aircraftType, condition, pose, withdrawn } = piece;
  const isLost = condition === "LOST";
  const symbol = isLost
    ? wreck(sideColour(piece.sideIndex))
    : [condition === "DAMAGED" && DAMAGE, silhouette(piece)];
  const standing = isLost
    ? svg`<text x="224" y="4" text-anchor="end">${(withdrawn ? both("withdrawn", "retiré") : both("lost", "perdu"))[language]}</text>`
    : svg`<text x="178" y="4" text-anchor="end">${pose.altitude}</text><text x="216" y="4" text-anchor="end">${pose.speed}</text>`;
  return svg`<g transform="translate(12 0)">${symbol}</g><g fill="${isLost ? FAINT : INK}"><text x="32" y="-1">${shorten(id, 13)}</text><text x="32" y="11" font-size="10.5" fill="${FAINT}">${shorten(aircraftType, 16)}</text>${standing}</g>`;
}

/** The rows beside the board: each side's aircraft, then the scale. */
function panelRows({ sides }: DogfightView, pieces: readonly Piece[], language: Language): Content[] {
  const lost = (points: number): string =>
    both(`${count(points, "point")} lost`, french.count(points, "point perdu", "points perdus"))[language];
  const rosters = sides.flatMap(({ id, pointsLost }, side) => [
    svg`<text y="-8" font-size="15" font-weight="bold" fill="${sideColour(side)}">${shorten(id, 20)}</text><g font-size="10.5" fill="${FAINT}"><text y="7">${lost(pointsLost)}</text><text x="184" y="7" text-anchor="end">altitude</text><text x="226" y="7" text-anchor="end">${both("speed", "vitesse")[language]}</text></g><path d="M0 12H226" stroke="${sideColour(side)}"/>`,
    ...pieces.filter(({ sideIndex }) => sideIndex === side).map((piece) => drawRow(piece, language)),
    null,
  ]);
  const ticks = Array.from({ length: SCALE_HEXES + 1 }, (_, hex) => svg`M${hex * HEX_PITCH} -4v8`);
  const scale = svg`<path d="M0 0H${SCALE_HEXES * HEX_PITCH}${ticks}" stroke="${INK}"/><text y="19" font-size="11">${SCALE_HEXES} ${both("hexes", "cases")[language]}</text><path d="M212-14l6 18-6-4-6 4z"/><text x="212" y="19" font-size="11" text-anchor="middle">N</text>`;
  return [...rosters, scale];
}

function legendOf(view: DogfightView): LegendEntry[] {
  const zone = svg`<rect x="-9" y="-9" width="18" height="18" fill="${FAINT}" fill-opacity="0.3"/>`;
  const small = (symbol: Markup): Markup => svg`<g transform="scale(0.8)">${symbol}</g>`;
  return [
    { symbol: altitudeBadge(3), label: "altitude" },
    {
      symbol: svg`<g transform="translate(-11 0) rotate(90)">${track(2, 10, INK)}</g>`,
      label: both("speed, a dot to a hex", "vitesse, un point par case"),
    },
    { symbol: small(TO_MOVE), label: both("yet to move", "reste à déplacer") },
    { symbol: small(DAMAGE), label: both("damaged", "endommagé") },
    { symbol: wreck(INK), label: both("lost here", "perdu ici") },
    ...(view.objectives.some((objective) => objective.zone)
      ? [{ symbol: zone, label: both("zone to reach", "zone à atteindre") }]
      : []),
  ];
}

export function draw(scenario: DogfightScenario, view: DogfightView, language: Language = "en"): string {
  const hexes = hexesOf(scenario.board);
  const onBoard = new Set(hexes.map(hexName));
  const fighters = new Set(aircraftTypes(scenario).flatMap(({ id, fighter }) => (fighter ? [id] : [])));
  const sideOf = (id: string): number => scenario.sides.findIndex((side) => side.id === id);
  const pieces = view.aircraft.map((one) => ({
    ...one,
    sideIndex: sideOf(one.side),
    isFighter: fighters.has(one.aircraftType),
  }));
  const zones = view.objectives.map(({ zone, side }) => {
    const inside = hexes.filter((hex) => zone && distance(hex, zone) <= zone.radius);
    return zone && grid.draw(inside, svg`fill="${sideColour(sideOf(side))}" fill-opacity="0.18"`);
  });
  const coordinates = hexes
    .filter(({ q, r }) => q % 4 === 0 && r % 4 === 0)
    .map(
      (hex) => svg`<text x="${grid.centre(hex).x}" y="${grid.centre(hex).y + 3}">${hex.q},${hex.r}</text>`,
    );
  const wrecks = pieces
    .filter(({ condition, pose }) => condition === "LOST" && onBoard.has(hexName(pose)))
    .map(({ id, sideIndex, pose }) => {
      const { x, y } = grid.centre(pose);
      return svg`<g transform="translate(${x} ${y})" opacity="0.7"><title>${id}</title>${wreck(sideColour(sideIndex))}</g>`;
    });
  const { tracks, bodies, names } = drawFlying(
    pieces.filter(({ condition }) => condition !== "LOST"),
    language,
  );
  const { left, top, width, height } = grid.bounds(hexes);
  const rows = panelRows(view, pieces, language).map(
    (row, index) =>
      row &&
      svg`<g transform="translate(${left + width + 12} ${top + (index + 1.2) * ROW})" font-size="13">${row}</g>`,
  );
  return drawSheet({
    language,
    title: titleOf(scenario, scenarios),
    subtitle: both(
      `Round ${view.round} of ${scenario.turnLimit}: ${view.activeSide === null ? "game over" : `${view.activeSide} to move`}`,
      `Tour ${view.round} sur ${scenario.turnLimit} : ${view.activeSide === null ? "partie terminée" : `à ${view.activeSide} de jouer`}`,
    ),
    bounds: { left, top, width: width + PANEL_WIDTH, height: Math.max(height, (rows.length + 1) * ROW) },
    body: [
      grid.draw(hexes, svg`fill="#f1f7fc" stroke="#d0dde8"`),
      zones,
      svg`<g font-size="9" text-anchor="middle" fill="${FAINT}">${coordinates}</g>`,
      // This clips the tracks that run off the board.
      svg`<svg x="${left}" y="${top}" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}">${tracks}</svg>`,
      wrecks,
      bodies,
      names,
      rows,
    ],
    scale: grid.size,
    legend: legendOf(view),
    note: both(
      "Small pairs are hex coordinates q,r. A ! after a name marks a fatal speed.",
      "Les petits nombres sont les coordonnées q,r. Un ! après un nom signale une vitesse fatale.",
    ),
  });
}
