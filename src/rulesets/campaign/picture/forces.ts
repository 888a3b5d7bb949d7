// The armies, as they are or as a commander believes them to be.
import { both, INK, type LegendEntry, type Markup, PAPER, shorten, svg } from "../../../sdk/index.js";
import { type Point, pairsOf } from "../chart.js";
import type { Belief } from "../model/belief.js";
import type { FormationNote } from "../model/notes.js";
import type { Truth } from "../model/truth.js";
import { describeAge, hoursOld } from "./age.js";
import type { Canvas } from "./canvas.js";
import type { Palette } from "./palette.js";
import { drawPlates, type Layers, type Line } from "./plates.js";
import type { Room } from "./room.js";
import { BATTLE, columnSign, courier, flag, formationSign, party, routeSign } from "./signs.js";

type Counter = Pick<
  FormationNote,
  "id" | "side" | "point" | "infantry" | "cavalry" | "state" | "retreating" | "sheltered" | "supply"
>;

const LONGEST_NAME = 18;
const SAMPLE_LINE = [
  { x: -10, y: 0 },
  { x: 10, y: 0 },
];
const STATE_MARKS: Record<Counter["state"], string> = {
  RESTING: "",
  MARCHING: " M",
  BATTLE_ORDER: " B",
  REGROUPING: " G",
  DISPERSED: " D",
  ROUTED: " !",
};

export const COUNTER_NOTE = both(
  "7.5k M, 3h: 7,500 men marching, 3 hours ago. B battle order, G regrouping, R retreat, D dispersed, ! rout, F in a fortress, U unsupplied.",
  "7.5k M, 3h : 7 500 hommes en marche, il y a 3 heures (d : jours). B en bataille, G regroupement, R retraite, D dispersés, ! déroute, F en place forte, U sans vivres.",
);

/** What is left of a route for one who is last known at a point on it or near it. */
function restOf(route: readonly Point[], point: Point): Point[] {
  const km = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const asides = pairsOf(route).map(([from, to]) => km(from, point) + km(point, to) - km(from, to));
  return [point, ...route.slice(asides.lastIndexOf(Math.min(...asides)) + 1)].slice(0, route.length);
}

/** Draws the armies of one picture. */
export class Forces {
  constructor(
    private readonly canvas: Canvas,
    private readonly room: Room,
    private readonly palette: Palette,
  ) {}

  believed(belief: Belief): Layers {
    const formations = belief.formations.filter(({ destroyed }) => !destroyed);
    const fighting = formations.filter(({ inBattle, side }) => inBattle && side === belief.side);
    const battles = fighting.map(({ point }) => this.battle(point));
    const { under, over } = drawPlates(this.room, [
      ...belief.headquarters.map((note) => this.headquarters(note, hoursOld(note, belief))),
      ...formations.map((note) => this.counter(note, note.side !== belief.side, hoursOld(note, belief))),
    ]);
    const routes = belief.sent.map(({ formation, town, route }) => {
      const note = formations.find(({ id, near }) => id === formation && near !== town);
      const rest = note && route ? restOf(route, note.point) : [];
      return rest.length > 1 && routeSign(this.palette.of(belief.side), this.pixels(rest));
    });
    return { under: [routes, under], over: [battles, over] };
  }

  actual(truth: Truth): Layers {
    const formations = truth.formations.filter(({ destroyed }) => !destroyed);
    const battles = truth.battles.map(({ point }) => this.battle(point));
    const couriers = truth.couriers.map(({ point, side }) =>
      this.mark(point, courier(this.palette.of(side))),
    );
    const parties = formations.map(({ side, parties }) =>
      parties.map(({ point, radiusKm }) =>
        this.mark(point, party(this.palette.of(side), this.canvas.scale * (radiusKm ?? 0))),
      ),
    );
    const { under, over } = drawPlates(this.room, [
      ...truth.commanders.map(({ id, side, headquarters: point }) =>
        this.headquarters({ id, side, point }, 0),
      ),
      ...formations.map((formation) => this.counter(formation, false, 0)),
    ]);
    const columns = formations.map(
      ({ side, column }) =>
        column && column.length > 1 && columnSign(this.palette.of(side), this.pixels(column)),
    );
    return { under: [columns, couriers, parties, under], over: [battles, over] };
  }

  private pixels(points: readonly Point[]): Point[] {
    return points.map((point) => this.canvas.at(point));
  }

  private mark(point: Point, symbol: Markup): Markup {
    const { x, y } = this.canvas.at(point);
    return svg`<g transform="translate(${x} ${y})">${symbol}</g>`;
  }

  private battle(point: Point): Markup {
    this.room.take({ ...this.canvas.at(point), width: 26, height: 26 });
    return this.mark(point, BATTLE);
  }

  private headquarters({ id, side, point }: Pick<Counter, "id" | "side" | "point">, hoursOld: number): Line {
    const colour = this.palette.of(side);
    const text = shorten(id, LONGEST_NAME) + describeAge(hoursOld);
    return { spot: this.canvas.at(point), colour, symbol: flag(colour), text, hoursOld };
  }

  private counter(counter: Counter, isSighted: boolean, hoursOld: number): Line {
    const { id, side, point, infantry, cavalry, state, retreating, sheltered, supply } = counter;
    const colour = this.palette.of(side);
    const strength = `${((infantry + cavalry) / 1000).toFixed(1)}k`;
    const doing = retreating && state !== "ROUTED" ? " R" : STATE_MARKS[state];
    return {
      spot: this.canvas.at(point),
      colour,
      symbol: formationSign(colour, infantry === 0, isSighted),
      text: `${shorten(id.replace(/ detachment(?=( \d)?$)/, " det."), LONGEST_NAME)} ${strength}${doing}${sheltered ? " F" : ""}${supply && supply !== "SUPPLIED" ? " U" : ""}${describeAge(hoursOld)}`,
      hoursOld,
      unit: id,
    };
  }
}

export function forcesLegend(palette: Palette, belief: Belief | null): LegendEntry[] {
  const stale = svg`<g opacity="0.5">${formationSign(palette.of(belief?.side ?? null), false, false)}</g>`;
  return [
    ...palette.sides.map((side) => {
      const isSighted = belief !== null && belief.side !== side;
      return {
        symbol: formationSign(palette.of(side), false, isSighted),
        label: isSighted
          ? both(`${shorten(side, 14)}, as sighted`, `${shorten(side, 14)}, signalé`)
          : shorten(side, 14),
      };
    }),
    { symbol: formationSign(INK, true, false), label: both("cavalry", "cavalerie") },
    { symbol: flag(PAPER), label: both("headquarters", "quartier général") },
    { symbol: svg`<g transform="scale(0.8)">${BATTLE}</g>`, label: both("battle", "bataille") },
    ...(belief
      ? [
          { symbol: stale, label: both("pale: news over a day old", "pâle : plus d'un jour") },
          {
            symbol: routeSign(palette.of(belief.side), SAMPLE_LINE),
            label: both("route ordered", "route ordonnée"),
          },
        ]
      : [
          { symbol: columnSign(INK, SAMPLE_LINE), label: both("column", "colonne") },
          { symbol: courier(INK), label: both("courier", "estafette") },
          { symbol: party(INK, 0), label: both("party on a mission", "parti en mission") },
          { symbol: party(INK, 10), label: both("screen", "rideau de cavalerie") },
        ]),
  ];
}
