import {
  type Bilingual,
  both,
  type Content,
  drawSheet,
  INK,
  type Language,
  type LegendEntry,
  shorten,
  svg,
  titleOf,
} from "../../sdk/index.js";
import type { LetterView } from "./model/belief.js";
import type { CampaignView } from "./model.js";
import { describeTime } from "./phrasing.js";
import { describeTime as timeInFrench } from "./phrasing-fr.js";
import { type Base, layOut } from "./picture/base.js";
import type { Canvas } from "./picture/canvas.js";
import { COUNTER_NOTE, Forces, forcesLegend } from "./picture/forces.js";
import { groundLegend } from "./picture/ground.js";
import { holdingsOf, worksOf } from "./picture/holdings.js";
import { Palette } from "./picture/palette.js";
import { drawTowns, townsLegend } from "./picture/towns.js";
import { drawWorks, WORKS_LEGEND } from "./picture/works.js";
import type { CampaignScenario } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";
import { WEATHERS } from "./wording.js";
import { WEATHERS as FRENCH_WEATHERS } from "./wording-fr.js";

const LETTERS_DRAWN = 3;
const LINES_A_LETTER = 4;
const LETTER_LINE = 17;

function subtitleOf({ time, belief, truth }: CampaignView): Bilingual {
  if (belief)
    return both(
      `What ${belief.commander} knows on ${describeTime(belief.time)}: ${WEATHERS[belief.weather]}`,
      `Ce que sait ${belief.commander} le ${timeInFrench(belief.time)} : ${FRENCH_WEATHERS[belief.weather]}`,
    );
  if (!truth)
    return both(
      "The map alone: the armies are hidden until the end",
      "La carte seule : les armées sont cachées jusqu'à la fin",
    );
  const en = truth.weather.map(({ theatre, weather }) => `${WEATHERS[weather]} in ${theatre}`).join(", ");
  const fr = truth.weather
    .map(({ theatre, weather }) => `${FRENCH_WEATHERS[weather]} (${theatre})`)
    .join(", ");
  const points = truth.sides.map(({ id, points }) => `${id} ${points}`).join(", ");
  return both(
    `The truth on ${describeTime(time)}. Points: ${points}; ${en}`,
    `La vérité le ${timeInFrench(time)}. Points : ${points} ; ${fr}`,
  );
}

/** Each keeps its first few lines. */
function linesOf(letters: readonly LetterView[], language: Language): string[] {
  return letters.flatMap(({ sender, sentAt, captured, text }) => {
    const heading = both(
      `${captured ? "Captured, from" : "From"} ${sender}, ${describeTime(sentAt)}:`,
      `${captured ? "Interceptée, de" : "De"} ${sender}, ${timeInFrench(sentAt)} :`,
    );
    const lines = `${heading[language]} ${text}`.split("\n").filter((line) => line.trim());
    const rest = lines.slice(LINES_A_LETTER).length > 0 ? " …" : "";
    return lines
      .slice(0, LINES_A_LETTER)
      .map((line, index) => `${index > 0 ? "\u2003" : ""}${line}${index === LINES_A_LETTER - 1 ? rest : ""}`);
  });
}

function drawLetters(canvas: Canvas, lines: readonly string[]): Content {
  return lines.map(
    (line, index) =>
      svg`<text y="${canvas.height + LETTER_LINE * (index + 1)}" font-size="12" font-style="italic">${shorten(line, Math.floor(canvas.width / 6.6))}</text>`,
  );
}

function ownersLegend(palette: Palette): LegendEntry[] {
  return palette.sides.map((side) => ({
    symbol: svg`<circle r="4.5" fill="${palette.of(side)}" stroke="${INK}"/>`,
    label: both(`${shorten(side, 14)}, at the start`, `${shorten(side, 14)}, au départ`),
  }));
}

const bases = new WeakMap<CampaignScenario, Base>();

/** A seat's picture shows his belief, even once the game is over. */
export function draw(scenario: CampaignScenario, view: CampaignView, language: Language = "en"): string {
  const { map, belief, truth } = view;
  const base = bases.get(scenario) ?? layOut(map);
  bases.set(scenario, base);
  const { canvas } = base;
  const palette = new Palette(scenario.sides.map(({ id }) => id));
  const forces = new Forces(canvas, base.room.copy(), palette);
  const holdings = holdingsOf(view);
  const letters = linesOf(belief?.letters.slice(-LETTERS_DRAWN) ?? [], language);
  const armies = belief ? forces.believed(belief) : truth && forces.actual(truth);
  return drawSheet({
    language,
    title: titleOf(scenario, scenarios),
    subtitle: subtitleOf(view),
    bounds: { left: 0, top: 0, width: canvas.width, height: canvas.height + LETTER_LINE * letters.length },
    body: [
      base.ground,
      armies?.under,
      drawTowns(canvas, holdings, palette),
      drawWorks(canvas, worksOf(view)),
      base.lettering,
      armies?.over,
      drawLetters(canvas, letters),
    ],
    scale: canvas.scale,
    legend: [
      ...(armies ? forcesLegend(palette, belief) : ownersLegend(palette)),
      ...townsLegend(holdings, armies !== null),
      ...(armies ? WORKS_LEGEND : WORKS_LEGEND.slice(0, 1)),
      ...groundLegend(map),
    ],
    note: armies ? COUNTER_NOTE : "",
  });
}
