import { defineRuleset, seatForEachSide } from "../../sdk/index.js";
import { adapter } from "./adapter.js";
import { entities } from "./entities.js";
import { generateScenario } from "./generator.js";
import { type FleetTypes, model } from "./model.js";
import { observationLayout, observationRanges } from "./observation.js";
import { commands } from "./odds/commands.js";
import { odds } from "./odds/odds.js";
import { parameters } from "./parameters.js";
import { draw } from "./picture.js";
import { scenarioSchema } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";
import * as en from "./wording.js";
import * as fr from "./wording-fr.js";

export const fleet = defineRuleset<FleetTypes>({
  id: "fleet",
  name: "Space fleet battles",
  credit: "From a designer's beta notes, in French, completed with house rules",
  rulesVersion: 1,
  parameters,
  scenarioSchema,
  generateScenario,
  model,
  actionRule: "FLT-5",
  lossUnit: "ships",
  luckUnit: "points of damage",
  observationVersion: 1,
  manualDice: true,
  revealsNothing: ({ activate, manoeuvre }) => activate !== undefined || manoeuvre !== undefined,
  seats: seatForEachSide,
  adapter,
  // The dice spread results widely, and trying seldom-tried moves again mostly measures that.
  search: { depth: 32, exploration: 0.1, rounds: 2, rerolls: 4, trust: 0.8 },
  wording: { en, fr: { ...fr, scenarios } },
  luckOf: (event) =>
    event.type === "FleetFired"
      ? { side: event.side, expected: event.expectedDamage, actual: event.damage }
      : null,
  observationLayout,
  observationRanges,
  entities,
  draw,
  fingerprint: ({ round, phase, activeSide, activeGroup, sides, groups, ships }) => [
    [round, phase, activeSide, activeGroup],
    sides.map(({ detection, activations, isRevealed }) => [detection, activations, isRevealed]),
    groups.map(({ waiting }) => waiting),
    ships.map(({ pose, structure, toMove, hasFired }) => [
      pose.x,
      pose.y,
      pose.heading,
      structure,
      toMove,
      hasFired,
    ]),
  ],
  questions: { odds },
  commands,
});
