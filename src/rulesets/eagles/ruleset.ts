import { defineRuleset, seatForEachSide } from "../../sdk/index.js";
import { adapter } from "./adapter.js";
import { entities } from "./entities.js";
import { generateScenario } from "./generator.js";
import { type EaglesTypes, model } from "./model.js";
import { observationLayout, observationRanges } from "./observation.js";
import { parameters } from "./parameters.js";
import { draw } from "./picture.js";
import { commands } from "./referee/commands.js";
import { query } from "./referee/questions.js";
import { scenarioSchema } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";
import * as en from "./wording.js";
import * as fr from "./wording-fr.js";

export const eagles = defineRuleset<EaglesTypes>({
  id: "eagles",
  name: "Les Aigles",
  credit:
    "Loss, victory and annex tables by Jean-Michel Hautefort and Jean-Jacques Petit, published by the Asgard " +
    "association. Movement, combat factors and the morale test are Sandtable's house rules, not theirs",
  rulesVersion: 1,
  parameters,
  scenarioSchema,
  generateScenario,
  model,
  actionRule: "AIG-H1",
  lossUnit: "budget points",
  luckUnit: "losses",
  observationVersion: 1,
  manualDice: true,
  hidesNothing: true,
  seats: seatForEachSide,
  adapter,
  wording: { en, fr: { ...fr, scenarios } },
  luckOf: (event) =>
    event.type === "EaglesBlowStruck"
      ? { side: event.side, expected: event.prospect.meanLosses, actual: event.losses }
      : null,
  observationLayout,
  observationRanges,
  entities,
  draw,
  fingerprint: ({ round, activeSide, units, generals, objectives }) => [
    round,
    activeSide,
    units.map(({ pose, ...unit }) => [
      [pose.q, pose.r, pose.facing, pose.formation, unit.nextFormation, unit.roundsToForm],
      [unit.status, unit.figures, unit.remainder, unit.lossesThisRound, unit.meleesWon],
      [unit.flagLost, unit.awaitingOrder, unit.hasFired],
    ]),
    generals.map(({ unit, charisma, fate, awaitingOrder }) => [unit, charisma, fate, awaitingOrder]),
    // Games were stored before there were objectives, and their fingerprints must stay as they are.
    ...objectives.map(({ heldBy }) => heldBy),
  ],
  questions: { query },
  commands,
});
