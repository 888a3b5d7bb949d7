// Towns, fortresses, depots and sieges: what changes hands.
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
import type { PublicTown } from "../model/map.js";
import { FORTRESSES } from "../scenario/map.js";
import { STALE_HOURS } from "./age.js";
import type { Canvas } from "./canvas.js";
import type { Holding } from "./holdings.js";
import type { Palette } from "./palette.js";

const CENTRE = { x: 0, y: 0 };
const SIEGE_RADIUS = 14;

/** The pixels to keep clear round a town, whatever becomes of it. */
export function reachOf(town: PublicTown): number {
  if (town.firstFortress !== "NONE") return SIEGE_RADIUS - 1;
  return town.pass ? 7 : 6;
}

function disc({ x, y }: Point, radius: number): Markup {
  return svg`M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

function square({ x, y }: Point, half: number): Markup {
  return svg`M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`;
}

function townShape(spot: Point, { town, depot }: Holding): Markup {
  if (depot !== "NONE" && depot !== "BUILDING") return square(spot, depot === "MAJOR" ? 5 : 4);
  if (town.points > 0) return disc(spot, 4.5);
  return disc(spot, town.village ? 2.5 : 3.5);
}

/** Four bastions for a minor fortress, and one more for each level above. */
function ramparts({ x, y }: Point, fortress: Holding["fortress"], isManned = true): Markup {
  const level = FORTRESSES.findIndex((name) => name.toUpperCase() === fortress);
  const corners = 2 * (3 + level);
  const outline = Array.from({ length: corners }, (_, corner) => {
    const radius = corner % 2 === 0 ? 10.5 + level / 2 : 5 + level * 0.7;
    const angle = (2 * Math.PI * corner) / corners;
    return svg`${corner === 0 ? "M" : "L"}${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
  });
  return svg`<path d="${outline}z" fill="${PAPER}" stroke="${INK}" stroke-width="1.3"${!isManned && svg` stroke-dasharray="1.5 2"`}/>`;
}

function ring(spot: Point, investment: Holding["investment"], colour: string): Markup {
  const pen =
    investment === "BESIEGED" || investment === "ASSAULTED"
      ? svg`stroke-width="3.5"`
      : svg`stroke-width="2" stroke-dasharray="4 3"`;
  return svg`<path d="${disc(spot, SIEGE_RADIUS)}" fill="none" stroke="${colour}" ${pen}/>`;
}

function passes(spots: readonly Point[]): Markup {
  return svg`<path d="${spots.map(({ x, y }) => svg`M${x - 7} ${y - 6}q5 6 0 12m14 0q-5-6 0-12`)}" fill="none" stroke="${INK}" stroke-width="1.3"/>`;
}

function stores(spots: readonly Point[]): Markup {
  return svg`<path d="${spots.map((spot) => square(spot, 2))}" fill="${PAPER}"/>`;
}

function filled(shapes: Content, colour: string): Markup {
  return svg`<path d="${shapes}" fill="${colour}" stroke="${INK}"/>`;
}

export function drawTowns(canvas: Canvas, holdings: readonly Holding[], palette: Palette): Markup {
  const spotOf = ({ town }: Holding): Point => canvas.at(town.point);
  const shapes = new Map<string, Markup[]>();
  for (const holding of holdings) {
    const colour = holding.hoursOld > STALE_HOURS ? palette.pale(holding.owner) : palette.of(holding.owner);
    shapes.set(colour, [...(shapes.get(colour) ?? []), townShape(spotOf(holding), holding)]);
  }
  return svg`${[
    svg`<g>${holdings.map((holding) => holding.fortress !== "NONE" && ramparts(spotOf(holding), holding.fortress, holding.isManned))}</g>`,
    holdings.map(
      (holding) =>
        holding.investment !== "FREE" &&
        ring(spotOf(holding), holding.investment, palette.against(holding.owner)),
    ),
    passes(holdings.filter(({ town }) => town.pass).map(spotOf)),
    [...shapes].map(([colour, paths]) => filled(paths, colour)),
    stores(holdings.filter(({ depot }) => depot === "MAJOR").map(spotOf)),
  ]}`;
}

/** `hasArmies` adds the signs of what they may do. */
export function townsLegend(holdings: readonly Holding[], hasArmies: boolean): LegendEntry[] {
  const town = filled(disc(CENTRE, 3.5), PAPER);
  const small = (symbol: Markup): Markup => svg`<g transform="scale(0.8)">${symbol}</g>`;
  const hasFortresses = holdings.some(({ town }) => town.firstFortress !== "NONE");
  const entries: [isShown: boolean, symbol: Markup, label: Bilingual][] = [
    [true, town, both("town (its points)", "ville (ses points)")],
    [
      holdings.some(({ town }) => town.pass),
      svg`${passes([CENTRE])}${filled(disc(CENTRE, 2.5), PAPER)}`,
      both("pass", "col"),
    ],
    [
      hasFortresses,
      svg`${ramparts(CENTRE, "MINOR")}${town}`,
      both("minor fortress: 4 bastions", "petite place : 4 bastions"),
    ],
    [
      hasFortresses,
      small(svg`${ramparts(CENTRE, "IMPREGNABLE")}${town}`),
      both("impregnable: 8 bastions", "imprenable : 8 bastions"),
    ],
    [
      hasFortresses && hasArmies,
      svg`${ramparts(CENTRE, "MINOR", false)}${town}`,
      both("no garrison", "sans garnison"),
    ],
    [
      hasFortresses && hasArmies,
      small(ring(CENTRE, "BLOCKADED", INK)),
      both("surrounded or blockaded", "cernée ou bloquée"),
    ],
    [hasFortresses && hasArmies, small(ring(CENTRE, "BESIEGED", INK)), both("siege", "siège")],
    [true, svg`${filled(square(CENTRE, 5), INK)}${stores([CENTRE])}`, both("major depot", "dépôt principal")],
    [true, filled(square(CENTRE, 4), INK), both("secondary depot", "dépôt secondaire")],
  ];
  return entries.flatMap(([isShown, symbol, label]) => (isShown ? { symbol, label } : []));
}
