// Names and structure bars. Battles are crowded, so each goes wherever it covers least.
import { type Content, INK, label, PAPER, type Point, shorten, svg } from "../../sdk/index.js";
import type { AircraftView } from "./model/view.js";

/** An aircraft in the picture's pixels. */
export interface Marker extends Point {
  aircraft: AircraftView;
  colour: string;
  radius: number;
}

/** About its centre. */
interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

const SECTION_WIDTH = 8;
const LETTER_WIDTH = 6.2;
const HALF_HEIGHT = 9;
const NAME_LETTERS = 14;
/** Above, below, beside, then the corners; at each of these gaps from the base. */
const BEARINGS = [0, 180, 90, 270, 45, 315, 135, 225].map((degrees) => (degrees * Math.PI) / 180);
const GAPS = [2, 16, 32];

function overlap(a: Box, b: Box): number {
  const along = (centre: "x" | "y", half: "halfWidth" | "halfHeight"): number =>
    Math.max(
      0,
      Math.min(a[centre] + a[half], b[centre] + b[half]) - Math.max(a[centre] - a[half], b[centre] - b[half]),
    );
  return along("x", "halfWidth") * along("y", "halfHeight");
}

function place({ aircraft, x, y, radius }: Marker, taken: readonly Box[], table: Box): Box {
  const letters = Math.min(aircraft.id.length, NAME_LETTERS);
  const halfWidth = Math.max(letters * LETTER_WIDTH, aircraft.structure.length * SECTION_WIDTH) / 2;
  const choices = GAPS.flatMap((gap) =>
    BEARINGS.map((bearing) => {
      const box = {
        x: x + Math.sin(bearing) * (radius + gap + halfWidth),
        y: y - Math.cos(bearing) * (radius + gap + HALF_HEIGHT),
        halfWidth,
        halfHeight: HALF_HEIGHT,
      };
      const offTable = overlap(box, box) - overlap(box, table);
      return {
        box,
        cost: Math.round(taken.reduce((sum, other) => sum + overlap(box, other), offTable + gap)),
      };
    }),
  );
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best)).box;
}

/** One box for each section, from the bow, filled by the share of structure left. */
function drawStructure({ structure, sheet }: AircraftView, colour: string, { x, y }: Point): Content {
  return structure.map((left, section) => {
    const box = svg`x="${x + (section - structure.length / 2) * SECTION_WIDTH}" y="${y + 3}" height="5"`;
    const filled = (SECTION_WIDTH * left) / (sheet.sections[section] ?? left);
    return [
      svg`<rect ${box} width="${SECTION_WIDTH}" fill="${left === 0 ? INK : PAPER}"/>`,
      svg`<rect ${box} width="${filled}" fill="${colour}"/>`,
      svg`<rect ${box} width="${SECTION_WIDTH}" fill="none" stroke="${INK}" stroke-width="0.5"/>`,
    ];
  });
}

export function drawCaptions(markers: readonly Marker[], width: number, height: number): Content {
  const table = { x: width / 2, y: height / 2, halfWidth: width / 2, halfHeight: height / 2 };
  const taken: Box[] = markers.map(({ x, y, radius }) => ({ x, y, halfWidth: radius, halfHeight: radius }));
  return markers.map((marker) => {
    const { aircraft, colour, x, y, radius } = marker;
    const box = place(marker, taken, table);
    taken.push(box);
    const rim = radius / Math.hypot(box.x - x, box.y - y);
    return [
      svg`<path d="M${x + rim * (box.x - x)} ${y + rim * (box.y - y)}L${box.x} ${box.y}" stroke="${colour}" stroke-width="0.6"/>`,
      label(box.x, box.y, shorten(aircraft.id, NAME_LETTERS), 10.5, colour),
      drawStructure(aircraft, colour, box),
    ];
  });
}
