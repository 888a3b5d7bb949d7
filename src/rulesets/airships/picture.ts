import {
  both,
  type Content,
  drawSheet,
  FAINT,
  french,
  INK,
  type Language,
  type LegendEntry,
  type Markup,
  PAPER,
  type Point,
  pointName,
  shorten,
  sideColour,
  svg,
  titleOf,
} from "../../sdk/index.js";
import { drawCaptions } from "./captions.js";
import type { AircraftView } from "./model/view.js";
import type { AirshipsView } from "./model.js";
import type { AirshipsScenario, Circle } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";
import { silhouette } from "./silhouettes.js";
import { describeWind } from "./wording.js";

/** The table's longer side, and the room around it for the rulers, in pixels. */
const TABLE_PIXELS = 900;
const BORDER = 26;
const CLOUD_PUFFS = 14;
const SMALLEST_SILHOUETTE = 9;

const TO_ACT = "#f0e442";
/** In ink, since a red would pass for the second side's colour with a colour-blind reader. */
const TRACER = svg`stroke="${INK}" stroke-width="1" stroke-dasharray="7 3"`;
const WAKE = svg`fill="none" stroke-width="1.5" stroke-dasharray="1 4" stroke-linecap="round"`;
const WRECK = svg`<path d="M-5-5l10 10m0-10l-10 10" stroke-width="2.5" opacity="0.55"/>`;

function drawHill(radius: number): Markup {
  const contours = ["#c9b98f", "#b39f6e", "#9a8353"].map(
    (fill, level) =>
      svg`<circle r="${radius * (1 - level / 3)}" fill="${fill}" stroke="#7d6a40" stroke-width="0.6"/>`,
  );
  return svg`${contours}`;
}

/** The scalloped rim straddles the cloud's true edge. */
function drawCloud(radius: number): Markup {
  const rim = Array.from({ length: CLOUD_PUFFS + 1 }, (_, puff) => {
    const angle = (2 * Math.PI * puff) / CLOUD_PUFFS;
    const point = svg`${0.95 * radius * Math.cos(angle)} ${0.95 * radius * Math.sin(angle)}`;
    return puff === 0 ? svg`M${point}` : svg`A${radius / 3.5} ${radius / 3.5} 0 0 1 ${point}`;
  });
  return svg`<path d="${rim}z" fill="${PAPER}" fill-opacity="0.85" stroke="#9fb3c8"/>`;
}

/** Along the x axis. */
function drawTracer(from: number, to: number): Markup {
  return svg`<path d="M${from} 0H${to}" ${TRACER}/><path d="M${to} 0l-7-3v6z" fill="${INK}"/>`;
}

class Picture {
  /** Pixels to the centimetre. */
  readonly scale: number;

  constructor(
    private readonly view: AirshipsView,
    private readonly language: Language,
  ) {
    this.scale = TABLE_PIXELS / Math.max(view.table.width, view.table.height);
  }

  get width(): number {
    return this.view.table.width * this.scale;
  }

  get height(): number {
    return this.view.table.height * this.scale;
  }

  private at({ x, y }: Point, content: Content): Markup {
    return svg`<g transform="translate(${x * this.scale} ${y * this.scale})">${content}</g>`;
  }

  private line(points: readonly Point[], style: Markup): Markup {
    return svg`<polyline points="${points.map(({ x, y }) => svg`${x * this.scale},${y * this.scale} `)}" ${style}/>`;
  }

  private colour({ side }: AircraftView): string {
    return sideColour(this.view.sides.findIndex(({ id }) => id === side));
  }

  private circles(circles: readonly Circle[], shape: (radius: number) => Markup, ink: string): Content {
    return circles.map((circle, index) =>
      this.at(circle, [
        shape(circle.radius * this.scale),
        svg`<text y="4" font-size="11" text-anchor="middle" fill="${ink}">${index + 1}</text>`,
      ]),
    );
  }

  private rulers(): Markup {
    const { width, height } = this.view.table;
    const step = [10, 20, 50].find((cm) => cm * this.scale >= 45) ?? 100;
    const marks = (length: number): number[] =>
      Array.from({ length: Math.floor(length / step) + 1 }, (_, n) => n * step);
    return svg`<g font-size="10" fill="${FAINT}">${[
      marks(width).map(
        (x) =>
          svg`<path d="M${x * this.scale} 0v${this.height}" stroke="#c8dcee"/><text x="${x * this.scale}" y="-5" text-anchor="middle">${x}</text>`,
      ),
      marks(height).map(
        (y) =>
          svg`<path d="M0 ${y * this.scale}h${this.width}" stroke="#c8dcee"/><text x="-4" y="${y * this.scale + 3}" text-anchor="end">${y}</text>`,
      ),
    ]}</g>`;
  }

  /** A burst stays drawn until its target moves. */
  private tracers(shooter: AircraftView): Content {
    const { aircraft, activeSide, phase } = this.view;
    const isLatest = shooter.side === activeSide || (phase === "OVER" && shooter.fate === "FLYING");
    return aircraft
      .filter(({ id }) => shooter.firedAt.includes(id))
      .filter(({ toAct, fate }) => isLatest || (phase === "MOVEMENT" && (toAct || fate === "SHOT_DOWN")))
      .map((target) => this.tracer(shooter, target));
  }

  /** Its head stands on the rim of the target's base. */
  private tracer(shooter: Point, target: AircraftView): Markup {
    const [dx, dy] = [target.x - shooter.x, target.y - shooter.y];
    const rim = target.fate === "FLYING" ? this.radius(target) : 0;
    const length = Math.max(0, Math.hypot(dx, dy) * this.scale - rim);
    const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
    return this.at(shooter, svg`<g transform="rotate(${degrees})">${drawTracer(0, length)}</g>`);
  }

  private aircraft(one: AircraftView): Markup {
    const { id, sheet, heading, cloud, toAct } = one;
    const colour = this.colour(one);
    const radius = sheet.baseRadius * this.scale;
    const parts = [
      svg`<title>${id}, ${sheet.id}, ${both("at", "en")[this.language]} ${pointName(one)} ${both("heading", "cap")[this.language]} ${heading}°</title>`,
      svg`<circle r="${radius}" fill="${toAct ? TO_ACT : PAPER}" fill-opacity="0.55" stroke="${colour}" stroke-width="0.8"/>`,
      svg`<g transform="rotate(${heading}) scale(${this.radius(one) / 10})" opacity="${cloud === null ? 1 : 0.4}">${silhouette(sheet.class, colour)}</g>`,
    ];
    return this.at(one, svg`<g data-unit="${id}">${parts}</g>`);
  }

  private radius({ sheet }: AircraftView): number {
    return Math.max(sheet.baseRadius * this.scale, SMALLEST_SILHOUETTE);
  }

  private captions(flying: readonly AircraftView[]): Content {
    const markers = flying.map((one) => ({
      aircraft: one,
      colour: this.colour(one),
      x: one.x * this.scale,
      y: one.y * this.scale,
      radius: this.radius(one),
    }));
    return drawCaptions(markers, this.width, this.height);
  }

  get body(): Content {
    const { aircraft, clouds, hills } = this.view;
    const flying = aircraft.filter(({ fate }) => fate === "FLYING");
    const wrecks = aircraft.filter(({ fate }) => fate !== "FLYING" && fate !== "LEFT_TABLE");
    const table = svg`width="${this.width}" height="${this.height}"`;
    return [
      svg`<rect ${table} fill="#dcebf7"/>`,
      this.rulers(),
      // An inner picture cuts off whatever has drifted over the edge.
      svg`<svg ${table}>${[
        this.circles(hills, drawHill, PAPER),
        wrecks.map((one) =>
          this.at(one, svg`<g stroke="${this.colour(one)}"><title>${one.id}</title>${WRECK}</g>`),
        ),
        this.circles(clouds, drawCloud, FAINT),
        flying.map((one) => this.line(one.wake, svg`${WAKE} stroke="${this.colour(one)}"`)),
      ]}</svg>`,
      svg`<rect ${table} fill="none" stroke="${FAINT}"/>`,
      flying.map((one) => this.tracers(one)),
      // The largest first, so that none hides an aircraft that has landed on its base.
      [...flying].sort((a, b) => b.sheet.baseRadius - a.sheet.baseRadius).map((one) => this.aircraft(one)),
      this.captions(flying),
    ];
  }
}

function legendOf({ sides, aircraft, wind }: AirshipsView): LegendEntry[] {
  const types = new Map(aircraft.map(({ sheet }) => [sheet.id, sheet.class]));
  const arrow =
    wind?.heading == null
      ? svg`<circle r="5" fill="none" stroke="${INK}"/>`
      : svg`<path d="M0 9v-18m-4 6l4-6l4 6" transform="rotate(${wind.heading})" fill="none" stroke="${INK}" stroke-width="1.5"/>`;
  return [
    ...sides.map(({ id, pointsLost }, side) => ({
      symbol: svg`<circle r="7" fill="${sideColour(side)}"/>`,
      label: both(
        `${shorten(id, 10)}: ${pointsLost} points lost`,
        `${shorten(id, 8)} : ${french.count(pointsLost, "point perdu", "points perdus")}`,
      ),
    })),
    {
      symbol: arrow,
      label: wind
        ? both(
            describeWind(wind),
            wind.heading === null
              ? "pas de vent"
              : `vent de ${french.decimal(wind.force)} cm vers ${wind.heading}°`,
          )
        : both("wind not yet rolled", "vent à tirer"),
    },
    {
      symbol: svg`<circle r="9" fill="${TO_ACT}" fill-opacity="0.7"/>`,
      label: both("yet to act", "reste à jouer"),
    },
    ...[...types].map(([id, aircraftClass]) => ({ symbol: silhouette(aircraftClass, INK), label: id })),
    { symbol: drawCloud(10), label: both("cloud", "nuage") },
    { symbol: drawHill(10), label: both("high ground", "relief") },
    {
      symbol: svg`<path d="M-10 0h20" ${WAKE} stroke="${INK}"/>`,
      label: both("latest move", "dernier déplacement"),
    },
    { symbol: drawTracer(-10, 10), label: both("latest fire", "dernier tir") },
    { symbol: svg`<g stroke="${INK}">${WRECK}</g>`, label: both("destroyed here", "détruit ici") },
  ];
}

export function draw(scenario: AirshipsScenario, view: AirshipsView, language: Language = "en"): string {
  const picture = new Picture(view, language);
  const { activeSide, phase } = view;
  const stages = {
    OPENING: both("before the opening roll", "avant le jet d'ouverture"),
    MOVEMENT: both(`${activeSide} to move`, `à ${activeSide} de se déplacer`),
    FIRE: both(`${activeSide} to fire`, `à ${activeSide} de tirer`),
    OVER: both("game over", "partie terminée"),
  };
  return drawSheet({
    language,
    title: titleOf(scenario, scenarios),
    subtitle: both(
      `Round ${view.round} of ${view.turnLimit}: ${stages[phase].en}`,
      `Tour ${view.round} sur ${view.turnLimit} : ${stages[phase].fr}`,
    ),
    bounds: {
      left: -BORDER,
      top: -BORDER,
      width: picture.width + 2 * BORDER,
      height: picture.height + BORDER,
    },
    body: picture.body,
    scale: picture.scale,
    legend: legendOf(view),
    note: both(
      "Rulers in cm; north is up. Boxes: structure by section, bow first, black if wrecked. Pale: in a cloud.",
      "En cm, nord en haut. Cases : structure par section depuis l'avant, noires si détruites. Pâle : dans un nuage.",
    ),
  });
}
