import { defineRuleset, seatForEachSide } from "../../sdk/index.js";
import { adapter } from "./adapter.js";
import { entities } from "./entities.js";
import { generateScenario } from "./generator.js";
import { query } from "./model/catalogue.js";
import { type AirshipsTypes, model } from "./model.js";
import { observationLayout, observationRanges } from "./observation.js";
import { odds } from "./odds.js";
import { parameters } from "./parameters.js";
import { draw } from "./picture.js";
import { scenarioSchema } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";
import * as en from "./wording.js";
import * as fr from "./wording-fr.js";

export const airships = defineRuleset<AirshipsTypes>({
  id: "airships",
  name: "1899",
  credit: "Rules by Droopy, from the blog Système Arcadie",
  rulesVersion: 1,
  parameters,
  scenarioSchema,
  generateScenario,
  model,
  actionRule: "AIR-9",
  lossUnit: "points",
  luckUnit: "hits",
  observationVersion: 1,
  manualDice: true,
  hidesNothing: true,
  seats: seatForEachSide,
  adapter,
  wording: { en, fr: { ...fr, scenarios } },
  luckOf: (event) =>
    "hitChance" in event
      ? { side: event.side, expected: event.dice.length * event.hitChance, actual: event.hits }
      : null,
  observationLayout,
  observationRanges,
  entities,
  draw,
  fingerprint: ({ round, phase, activeSide, aircraft, clouds }) => [
    round,
    phase,
    activeSide,
    clouds.map(({ x, y }) => [x, y]),
    aircraft.map((one) => [
      [one.x, one.y, one.heading, one.fate, one.cloud, one.exitDistance, one.toAct],
      one.structure,
      one.weapons.map(({ ready }) => ready),
    ]),
  ],
  questions: { odds, query },
});
