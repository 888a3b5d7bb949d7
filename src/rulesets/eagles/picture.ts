import {
  type Bilingual,
  both,
  type Content,
  count,
  drawSheet,
  FAINT,
  french,
  HEX_DIRECTIONS,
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
import type { ObjectiveView, UnitView } from "./model/view.js";
import type { EaglesView } from "./model.js";
import { type Arm, type Formation, spoken, Terrain } from "./names.js";
import type { EaglesScenario } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";
import { describeStanding } from "./wording.js";
import * as fr from "./wording-fr.js";

const grid = new HexGrid(38);
const EDGE = "#d3d6c3";
const GROUND: Readonly<Record<Terrain, string>> = {
  HILL: "#e6d3a7",
  WOOD: "#a9cf9c",
  VILLAGE: "#cfc4bf",
  FORD: "#d9ecf5",
  WATER: "#9cc9e6",
};

const TERRAIN_IN_FRENCH: Readonly<Record<Terrain, string>> = {
  HILL: "colline",
  WOOD: "bois",
  VILLAGE: "village",
  FORD: "gué",
  WATER: "eau",
};
const STATUS_IN_FRENCH: Readonly<Record<string, string>> = {
  STEADY: "en ordre",
  DISORDERED: "en désordre",
  ROUTED: "en déroute",
};

/** Each terrain has a sign as well, since its tint alone may be lost on a colour-blind reader. */
const SIGNS: Readonly<Record<Terrain, Markup>> = {
  HILL: svg`<path d="M-9 4q5-14 10 0M-1-1q5-8 10 5" fill="none" stroke="#8a6d2f" stroke-width="1.4"/>`,
  WOOD: svg`<path d="M0-9l6 12h-5v5h-2v-5h-5z" fill="#3d7036"/>`,
  VILLAGE: svg`<path d="M-6 6v-7l6-6 6 6v7h-4v-5h-4v5z" fill="#6b5b54"/>`,
  FORD: svg`<path d="M-8-2h16M-8 3h16" stroke="#3f7ea6" stroke-width="1.6" stroke-dasharray="3 3.500"/>`,
  WATER: svg`<path d="M-8-3q2-3 4 0t4 0t4 0t4 0M-8 3q2-3 4 0t4 0t4 0t4 0" fill="none" stroke="#27658f" stroke-width="1.3"/>`,
};

/** Width and depth, drawn facing north. */
const BLOCKS: Partial<Record<Formation, readonly [number, number]>> = {
  LINE: [34, 7],
  MARCH_COLUMN: [7, 22],
  DIVISION_COLUMN: [17, 15],
};
const STAR = svg`<path d="M0-7l2 4.600 5 .400-3.800 3.300 1.200 5-4.400-2.700-4.400 2.700 1.200-5-3.800-3.300 5-.400z" fill="#f0c419" stroke="${INK}" stroke-width="0.7"/>`;
const FLAG = svg`<path d="M-3 7v-13h8v6h-8" fill="${PAPER}" stroke="${INK}" stroke-width="1.2"/>`;
const AWAITING = svg`<circle r="11" fill="#f0e442" fill-opacity="0.6"/>`;

function counter(arm: Arm, formation: Formation, colour: string): Markup {
  const block = BLOCKS[formation];
  if (block) {
    const [width, depth] = block;
    const [x, y] = [-width / 2, -depth / 2];
    const sabre = arm === "CAVALRY" && svg`<path d="M${x} ${y}h${width}L${x} ${-y}z" fill="${PAPER}"/>`;
    return svg`<g fill="${colour}" stroke="${colour}"><path d="M-3 ${y}l3-4 3 4z"/><rect x="${x}" y="${y}" width="${width}" height="${depth}"/>${sabre}</g>`;
  }
  if (formation === "SQUARE")
    return svg`<rect x="-8" y="-8" width="16" height="16" fill="none" stroke="${colour}" stroke-width="4.5"/>`;
  if (formation === "UNLIMBERED")
    return svg`<path d="M0-11v17M-7-2v10M7-2v10M-7 3h14" stroke="${colour}" stroke-width="3"/>`;
  if (formation === "LIMBERED")
    return svg`<path d="M0-4v15M-5 1v8M5 1v8M-5 5h10M-5-6h10M0-6v-5" stroke="${colour}" stroke-width="2.5"/>`;
  const dots = [-14, -7, 0, 7, 14].map(
    (x, index) => svg`<circle cx="${x}" cy="${index % 2 ? 3 : -3}" r="2.6"/>`,
  );
  return svg`<g stroke="${colour}" fill="${arm === "CAVALRY" ? PAPER : colour}">${dots}</g>`;
}

const at = (x: number, y: number, content: Content): Markup =>
  svg`<g transform="translate(${x} ${y})">${content}</g>`;

function drawUnit(unit: UnitView, side: number, language: Language): Markup {
  const { id, pose, status, figures, remainder, general } = unit;
  const { x, y } = grid.centre(pose);
  const mark = { DISORDERED: " D", ROUTED: " R" }[String(status)] ?? (unit.nextFormation ? " F" : "");
  const shape = counter(unit.arm, pose.formation, sideColour(side));
  const angle = pose.formation === "SQUARE" ? 0 : 60 * HEX_DIRECTIONS.indexOf(pose.facing);
  const title = both(
    `${id} at ${hexName(pose)}: ${spoken(pose.formation)}, ${spoken(status)}${general ? `, with ${general}` : ""}`,
    `${id} en ${hexName(pose)} : ${fr.FORMATIONS[pose.formation]}, ${STATUS_IN_FRENCH[status]}${general ? `, avec ${general}` : ""}`,
  );
  return at(x, y, [
    svg`<title>${title[language]}</title>`,
    unit.awaitingOrder && svg`<g transform="scale(1.6)">${AWAITING}</g>`,
    svg`<g data-unit="${id}" transform="rotate(${angle})" opacity="${status === "ROUTED" ? 0.45 : 1}">${shape}</g>`,
    general !== null && at(26, unit.hasFlag ? 7 : 0, svg`<g data-unit="${general}">${STAR}</g>`),
    unit.hasFlag && at(25, general === null ? 0 : -8, FLAG),
    label(0, -20, shorten(id, 10), 10.5, sideColour(side)),
    label(0, 29, `${figures}${remainder > 0 ? ` (${remainder})` : ""}${mark}`, 11),
  ]);
}

/** The rim is dashed while nobody holds the objective, so that this does not rest on colour alone. */
function rim(size: number, side: number): Markup {
  const stroke = side < 0 ? svg`stroke="${INK}" stroke-dasharray="5 3"` : svg`stroke="${sideColour(side)}"`;
  return new HexGrid(size).draw([{ q: 0, r: 0 }], svg`fill="none" stroke-width="2.5" ${stroke}`);
}

/** Its points go at the upper left, the one corner that a unit's marks leave free. */
function drawObjective(objective: ObjectiveView, side: number, language: Language): Markup {
  const { x, y } = grid.centre(objective);
  const { id, points, heldBy } = objective;
  const title = both(
    `${id}: ${count(points, "point")}, held by ${heldBy ?? "nobody"}`,
    `${id} : ${french.count(points, "point")}, ${heldBy === null ? "à prendre" : `à ${heldBy}`}`,
  );
  return at(x, y, [
    svg`<title>${title[language]}</title>`,
    rim(grid.size - 1, side),
    label(-27, -8, String(objective.points), 11, side < 0 ? INK : sideColour(side)),
  ]);
}

const sideIndex = ({ sides }: EaglesView, side: string | null): number =>
  sides.findIndex(({ id }) => id === side);

function legendOf({ terrain, rules }: EaglesScenario, view: EaglesView): LegendEntry[] {
  const swatch = (colour: string): Markup =>
    svg`<rect x="-9" y="-9" width="18" height="18" fill="${colour}"/>`;
  const sample = (arm: Arm, formation: Formation, text: Bilingual): LegendEntry => ({
    symbol: svg`<g transform="scale(0.7)">${counter(arm, formation, FAINT)}</g>`,
    label: text,
  });
  return [
    ...view.sides.map(({ id, pointsLost, budget }, side) => ({
      symbol: swatch(sideColour(side)),
      label: both(
        `${shorten(id, 9)}: lost ${pointsLost} of ${budget}`,
        `${shorten(id, 8)} : perd ${pointsLost} sur ${budget}`,
      ),
    })),
    ...view.objectives.map(({ id, points, heldBy }) => ({
      symbol: rim(10, sideIndex(view, heldBy)),
      label: both(
        `${shorten(id, 11)}: ${points}, ${heldBy === null ? "not held" : shorten(heldBy, 9)}`,
        `${shorten(id, 11)} : ${points}, ${heldBy === null ? "à prendre" : shorten(heldBy, 9)}`,
      ),
    })),
    sample("INFANTRY", "LINE", both("infantry in line", "infanterie en ligne")),
    sample("CAVALRY", "LINE", both("cavalry in line", "cavalerie en ligne")),
    sample("INFANTRY", "DIVISION_COLUMN", both("column of divisions", "colonne de division")),
    sample("INFANTRY", "MARCH_COLUMN", both("march column", "colonne de marche")),
    sample("INFANTRY", "SQUARE", both("square", "carré")),
    sample("INFANTRY", "SKIRMISHERS", both("open order", "ordre dispersé")),
    sample("ARTILLERY", "UNLIMBERED", both("battery", "batterie")),
    sample("ARTILLERY", "LIMBERED", both("limbered battery", "batterie attelée")),
    { symbol: STAR, label: both("general", "général") },
    ...(rules.flags ? [{ symbol: FLAG, label: both("flag", "drapeau") }] : []),
    { symbol: AWAITING, label: both("awaits an order", "attend un ordre") },
    ...Terrain.values
      .filter((kind) => terrain[kind]?.length)
      .map((kind) => ({
        symbol: svg`${swatch(GROUND[kind])}${SIGNS[kind]}`,
        label: both(spoken(kind), TERRAIN_IN_FRENCH[kind]),
      })),
    {
      symbol: new HexGrid(10).draw([{ q: 0, r: 0 }], svg`fill="none" stroke="${FAINT}"`),
      label: both(
        `muskets ${count(rules.musketRange, "hex", "hexes")}, guns ${rules.gunRange}`,
        `fusils ${french.count(rules.musketRange, "case")}, canons ${rules.gunRange}`,
      ),
    },
  ];
}

export function draw(scenario: EaglesScenario, view: EaglesView, language: Language = "en"): string {
  const hexes = hexesOf(scenario.board);
  const units = view.units.filter(({ status }) => ["STEADY", "DISORDERED", "ROUTED"].includes(status));
  const occupied = new Set(units.map(({ pose }) => hexName(pose)));
  const ground = Terrain.values.map((kind) => {
    const patch = scenario.terrain[kind]?.map(([q, r]) => ({ q, r }));
    const signs = patch?.map((hex) => {
      const { x, y } = grid.centre(hex);
      return occupied.has(hexName(hex))
        ? at(x - 27, y, svg`<g transform="scale(0.65)">${SIGNS[kind]}</g>`)
        : at(x, y, SIGNS[kind]);
    });
    return patch && [grid.draw(patch, svg`fill="${GROUND[kind]}" stroke="${PAPER}"`), signs];
  });
  const coordinates = hexes
    .filter((hex) => !occupied.has(hexName(hex)))
    .map(
      (hex) => svg`<text x="${grid.centre(hex).x}" y="${grid.centre(hex).y + 28}">${hex.q},${hex.r}</text>`,
    );
  const progress =
    view.activeSide === null
      ? both(describeStanding(view.standing), fr.describeStanding(view.standing))
      : both(`${view.activeSide} to give an order`, `à ${view.activeSide} de donner un ordre`);
  return drawSheet({
    language,
    title: titleOf(scenario, scenarios),
    subtitle: both(
      `Round ${view.round} of ${scenario.turnLimit}: ${progress.en}`,
      `Tour ${view.round} sur ${scenario.turnLimit} : ${progress.fr}`,
    ),
    bounds: grid.bounds(hexes),
    body: [
      grid.draw(hexes, svg`fill="#f7f8ee" stroke="${EDGE}"`),
      ground,
      svg`<g font-size="9" text-anchor="middle" fill="${INK}" fill-opacity="0.6">${coordinates}</g>`,
      view.objectives.map((objective) =>
        drawObjective(objective, sideIndex(view, objective.heldBy), language),
      ),
      units.map((unit) => drawUnit(unit, sideIndex(view, unit.side), language)),
    ],
    scale: grid.size,
    legend: legendOf(scenario, view),
    note: both(
      "15 (2): 15 figures, 2 losses carried. D disordered, R routed, F changing formation. North is up.",
      "15 (2) : 15 figurines, 2 pertes reportées. D désordre, R déroute, F change de formation. Nord en haut.",
    ),
  });
}
