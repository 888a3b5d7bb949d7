import {
  type Bilingual,
  both,
  drawSheet,
  FAINT,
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
import { type Box, placeLabel } from "./label-places.js";
import type { ShipView, SideView } from "./model/view.js";
import type { FleetView } from "./model.js";
import { type FleetScenario, type ShipClass, shipClasses, type Weapon } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";

const LONGER_SIDE = 840;
/** Room for the scale along two edges, and for ships that stand on one. */
const RIM = 30;
const GRID_STEPS = [1, 2, 5, 10, 20, 50, 100];
const MOST_GRID_LINES = 16;

const LABEL = { size: 11, letterWidth: 6.6, height: 19, barWidth: 30 };

/** The sides differ in shape as well as colour, for a reader or a printer without colours. */
const FIRST_HULL = "M0-11l4 8v4l4 5v3l-5-2-3 2-3-2-5 2v-3l4-5v-4z";
const SECOND_HULL = "M0-11l8 20-8-6-8 6z";
const TARGET = svg`<path d="M-13-7v-6h6M7-13h6v6M13 7v6h-6M-7 13h-6v-6" fill="none" stroke="${INK}" stroke-width="1.5"/>`;
const WRECK = svg`<path d="M-5-5l10 10m0-10l-10 10" stroke-width="2" opacity="0.6"/>`;
const TO_MOVE = svg`<circle r="12" fill="#f0e442"/>`;
const WAITING = svg`<circle r="12" fill="none" stroke="${FAINT}" stroke-dasharray="3 2"/>`;

/** The quarters that each arc covers, in degrees from the bow. */
const QUARTERS: Record<Weapon["arc"], number[]> = {
  fore: [0],
  broadside: [90, 270],
  foreAndBroadside: [0, 90, 270],
  aft: [180],
  all: [0, 90, 180, 270],
};

function hull(side: number): Markup {
  return svg`<path d="${side === 0 ? FIRST_HULL : SECOND_HULL}" fill="${sideColour(side)}" stroke="${PAPER}" stroke-width="0.6"/>`;
}

function quarter(radius: number, degrees: number): Markup {
  const corner = radius * Math.SQRT1_2;
  return svg`<path transform="rotate(${degrees})" d="M0 0L${-corner} ${-corner}A${radius} ${radius} 0 0 1 ${corner} ${-corner}z"/>`;
}

function structureBar(width: number, share: number, colour: string): Markup {
  const box = svg`x="${-width / 2}" y="-2" height="4"`;
  return svg`<rect ${box} width="${width}" fill="${PAPER}" stroke="${colour}" stroke-width="0.6"/><rect ${box} width="${width * share}" fill="${colour}"/>`;
}

/** Ships may share a point, so a line ties each label to its own. */
function drawLabel(ship: Box, place: Box, text: string, share: number, colour: string): Markup {
  const nearest = (from: number, centre: number, size: number): number =>
    Math.min(Math.max(from, centre - size / 2), centre + size / 2);
  const end = svg`${nearest(ship.x, place.x, place.width)} ${nearest(ship.y, place.y, place.height)}`;
  return svg`<path d="M${ship.x} ${ship.y}L${end}" stroke="${colour}" stroke-width="0.7"/>${label(place.x, place.y + 1, text, LABEL.size)}<g transform="translate(${place.x} ${place.y + 6})">${structureBar(LABEL.barWidth, share, colour)}</g>`;
}

function drawGrid({ width, height }: FleetScenario["table"], scale: number): Markup {
  const step = GRID_STEPS.find((size) => Math.max(width, height) / size <= MOST_GRID_LINES) ?? 1;
  const marks = (length: number): number[] =>
    Array.from({ length: Math.floor(length / step) + 1 }, (_, n) => n * step);
  const lines = [
    marks(width).map((x) => svg`M${x * scale} 0V${height * scale}`),
    marks(height).map((y) => svg`M0 ${y * scale}H${width * scale}`),
  ];
  return svg`<rect width="${width * scale}" height="${height * scale}" fill="#f4f4fa" stroke="${FAINT}"/><path d="${lines}" stroke="#dcdde8"/><g font-size="10" fill="${INK}" opacity="0.75">${[
    marks(width).map(
      (x) => svg`<text x="${x * scale}" y="-5" text-anchor="middle">${x === 0 ? "0 cm" : x}</text>`,
    ),
    marks(height).map((y) => svg`<text x="-5" y="${y * scale + 3}" text-anchor="end">${y}</text>`),
  ]}</g>`;
}

function describeOrders({ hasOrdered, detection, aimTarget }: SideView): Bilingual {
  if (!hasOrdered) return both("no orders yet", "pas d'ordres");
  return detection === null
    ? both("orders secret", "ordres secrets")
    : both(`detection ${detection}, ${aimTarget}+`, `détection ${detection}, ${aimTarget}+`);
}

function describeTurn({ phase, activeSide, activeGroup }: FleetView): Bilingual {
  return {
    ORDERS: both("the fleets divide their orders", "les flottes répartissent leurs ordres"),
    ACTIVATION: both(`${activeSide} to activate a group`, `${activeSide} active un groupe`),
    MOVEMENT: both(
      `${activeSide} to move group ${activeGroup}`,
      `${activeSide} déplace le groupe ${activeGroup}`,
    ),
    FIRE: both(
      `${activeSide} to fire with group ${activeGroup}`,
      `${activeSide} tire avec le groupe ${activeGroup}`,
    ),
    OVER: both("game over", "partie terminée"),
  }[phase];
}

function legendOf({ sides }: FleetView, language: Language): LegendEntry[] {
  return [
    ...sides.map((side, index) => ({
      symbol: hull(index),
      label: `${shorten(side.id, 9)}${both(":", " :")[language]} ${describeOrders(side)[language]}`,
    })),
    { symbol: WAITING, label: both("group yet to be activated", "groupe à activer") },
    { symbol: TO_MOVE, label: both("yet to move", "reste à déplacer") },
    {
      symbol: svg`<g transform="translate(0 7)" fill="${FAINT}" opacity="0.4">${quarter(14, 0)}</g>`,
      label: both("arc, to standard range", "arc, à portée normale"),
    },
    {
      symbol: svg`<g transform="scale(0.7)">${TARGET}</g>`,
      label: both("can be fired at now", "cible possible"),
    },
    { symbol: structureBar(22, 0.6, INK), label: both("structure left", "structure restante") },
    { symbol: svg`<g stroke="${INK}">${WRECK}</g>`, label: both("destroyed here", "détruit ici") },
  ];
}

export function draw(scenario: FleetScenario, view: FleetView, language: Language = "en"): string {
  const { table } = scenario;
  const scale = LONGER_SIDE / Math.max(table.width, table.height);
  const classes = new Map(shipClasses(scenario).map((shipClass) => [shipClass.id, shipClass]));
  const classOf = (ship: ShipView): ShipClass => classes.get(ship.shipClass) as ShipClass;
  const sideOf = (ship: ShipView): number => view.sides.findIndex(({ id }) => id === ship.side);
  const at = ({ pose }: ShipView): Markup => svg`translate(${pose.x * scale} ${pose.y * scale})`;
  const sizeOf = (ship: ShipView): number => Math.min(0.7 + Math.sqrt(classOf(ship).structure) / 9, 1.5);
  const boxOf = (ship: ShipView): Box => {
    const side = ship.destroyed ? 12 : 26 * sizeOf(ship);
    return { x: ship.pose.x * scale, y: ship.pose.y * scale, width: side, height: side };
  };
  const [width, height] = [table.width * scale, table.height * scale];
  const afloat = view.ships.filter(({ destroyed }) => !destroyed);

  const arcs = afloat
    .filter(({ group, hasFired }) => group === view.activeGroup && !hasFired)
    .map((ship) => {
      const sectors = classOf(ship).weapons.map(({ arc, range }) =>
        QUARTERS[arc].map((degrees) => quarter(range * scale, degrees)),
      );
      return svg`<g transform="${at(ship)} rotate(${ship.pose.heading})" fill="${sideColour(sideOf(ship))}" fill-opacity="0.08">${sectors}</g>`;
    });
  const wrecks = view.ships
    .filter(({ destroyed }) => destroyed)
    .map(
      (ship) =>
        svg`<g transform="${at(ship)}" stroke="${sideColour(sideOf(ship))}"><title>${ship.id}</title>${WRECK}</g>`,
    );
  const rings = afloat.map((ship) => {
    const isWaiting = view.groups.some(({ id, waiting }) => waiting && id === ship.group);
    const marks = [ship.toMove && TO_MOVE, isWaiting && WAITING, ship.isTarget && TARGET];
    return marks.some(Boolean) && svg`<g transform="${at(ship)} scale(${sizeOf(ship)})">${marks}</g>`;
  });
  // The largest first, so that none hides a smaller one.
  const ships = afloat
    .toSorted((a, b) => sizeOf(b) - sizeOf(a))
    .map(
      (ship) =>
        svg`<g data-unit="${ship.id}" transform="${at(ship)} rotate(${ship.pose.heading}) scale(${sizeOf(ship)})"><title>${ship.id}, ${ship.shipClass} ${both("of group", "du groupe")[language]} ${ship.group}, ${both("at", "en")[language]} (${ship.pose.x}, ${ship.pose.y})</title>${hull(sideOf(ship))}</g>`,
    );
  const surface = { x: width / 2, y: height / 2, width, height };
  const taken = view.ships.map(boxOf);
  const labels = afloat.map((ship) => {
    const { structure } = classOf(ship);
    const text = `${shorten(ship.id, 8)} ${ship.structure}/${structure}`;
    const place = placeLabel(boxOf(ship), text.length * LABEL.letterWidth, LABEL.height, surface, taken);
    taken.push(place);
    return drawLabel(boxOf(ship), place, text, ship.structure / structure, sideColour(sideOf(ship)));
  });
  const losses = view.sides.map(({ id, pointsLost }) => `${shorten(id, 12)} ${pointsLost}`);
  return drawSheet({
    language,
    title: titleOf(scenario, scenarios),
    subtitle: both(
      `Round ${view.round} of ${scenario.turnLimit}: ${describeTurn(view).en}. Points lost: ${losses.join(", ")}.`,
      `Tour ${view.round} sur ${scenario.turnLimit} : ${describeTurn(view).fr}. Points perdus : ${losses.join(", ")}.`,
    ),
    bounds: {
      left: -RIM,
      top: -RIM / 2,
      width: width + 2 * RIM,
      height: height + RIM,
    },
    body: [
      drawGrid(table, scale),
      svg`<svg width="${width}" height="${height}">${arcs}</svg>`,
      rings,
      wrecks,
      labels,
      ships,
    ],
    scale,
    legend: legendOf(view, language),
    note: both(
      "f1 6/8: ship f1 has 6 of its 8 structure points left. The scale is in centimetres. North is up.",
      "f1 6/8 : il reste à f1 6 de ses 8 points de structure. Échelle en centimètres. Le nord est en haut.",
    ),
  });
}
