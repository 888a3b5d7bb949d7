import { defineRuleset } from "../../sdk/index.js";
import { adapter } from "./adapter.js";
import { generateScenario } from "./generator.js";
import { type CampaignTypes, model } from "./model.js";
import { entities, observationLayout, observationRanges } from "./observation.js";
import { commands } from "./odds/commands.js";
import { battleOdds, odds } from "./odds/estimate.js";
import { parameters } from "./parameters/index.js";
import { draw } from "./picture.js";
import { scenarioSchema } from "./scenario.js";
import { scenarios } from "./scenarios-fr.js";
import { game } from "./umpire/questions.js";
import { withUmpire } from "./umpire/wording.js";
import * as en from "./wording.js";
import * as fr from "./wording-fr.js";

export const campaign = defineRuleset<CampaignTypes>({
  id: "campaign",
  name: "The 1799 campaign in Italy and Switzerland",
  credit: "Rules by SP, umpire of the Ludis Universalis forum",
  rulesVersion: 2,
  parameters,
  scenarioSchema,
  generateScenario,
  model,
  actionRule: "CAM-G1",
  actionsPerUnit: 32,
  lossUnit: "men",
  luckUnit: "rolls",
  observationVersion: 2,
  // A player who rolled would learn of what is hidden from him.
  manualDice: false,
  hidesSetUp: true,
  blindsSpectators: true,
  // An order takes hours to tell, which is dozens of decisions, and little beyond the first two choices makes sense.
  search: { depth: 2 },
  seats: ({ sides }) => sides.flatMap((side) => side.commanders.map(({ id }) => ({ id, side: side.id }))),
  adapter,
  wording: { en: withUmpire(en, "en"), fr: withUmpire({ ...fr, scenarios }, "fr") },
  luckOf: () => null,
  observationLayout,
  observationRanges,
  entities,
  draw,
  questions: { odds, game },
  tasks: { battleOdds },
  commands,
});
