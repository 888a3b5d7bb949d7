import { defineRuleset, seatForEachSide } from "../../sdk/index.js";
import { adapter } from "./adapter.js";
import { entities } from "./entities.js";
import { generateScenario } from "./generator.js";
import { type DogfightTypes, model } from "./model.js";
import { observationLayout, observationRanges } from "./observation.js";
import { commands, odds } from "./odds.js";
import { parameters } from "./parameters.js";
import { draw } from "./picture.js";
import { scenarioSchema } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";
import * as en from "./wording.js";
import * as fr from "./wording-fr.js";

export const dogfight = defineRuleset<DogfightTypes>({
  id: "dogfight",
  name: "Mini-bataille aérienne",
  credit: "Rules by the club Jeux d'Histoire du Ponant",
  rulesVersion: 1,
  parameters,
  scenarioSchema,
  generateScenario,
  model,
  actionRule: "MBA-12",
  lossUnit: "aircraft",
  luckUnit: "hits",
  observationVersion: 1,
  manualDice: true,
  hidesNothing: true,
  // The heuristic ranks last the moves that keep out of range, and a search needs them.
  search: { depth: 32, width: 40, rounds: 2, rerolls: 4, trust: 0.5 },
  seats: seatForEachSide,
  adapter,
  wording: { en, fr: { ...fr, scenarios } },
  luckOf: (event) =>
    event.type === "DogfightFired"
      ? { side: event.side, expected: event.shot.hitChance, actual: event.result === "MISSED" ? 0 : 1 }
      : null,
  observationLayout,
  observationRanges,
  entities,
  draw,
  fingerprint: ({ round, activeSide, aircraft }) => [
    round,
    activeSide,
    aircraft.map(({ pose, condition, toMove }) => [
      pose.q,
      pose.r,
      pose.facing,
      pose.altitude,
      pose.speed,
      condition,
      toMove,
    ]),
  ],
  questions: { odds },
  commands,
});
