import { defineRuleset, repeated, seatForEachSide, UNIT } from "sandtable/sdk";
import { adapter } from "./adapter.js";
import { type BridgeTypes, model } from "./model.js";
import { draw } from "./picture.js";
import { parameters, scenarioSchema } from "./scenario.js";
import * as en from "./wording.js";
import * as fr from "./wording-fr.js";

const MEAN_OF_A_DIE = 3.5;

export default defineRuleset<BridgeTypes>({
  id: "bridge",
  name: "The Bridge",
  credit: "From Sandtable's template",
  rulesVersion: 1,
  parameters,
  scenarioSchema,
  model,
  actionRule: "BRG-1",
  lossUnit: "companies",
  luckUnit: "pips",
  observationVersion: 1,
  manualDice: true,
  seats: seatForEachSide,
  adapter,
  wording: { en, fr },
  luckOf: (event) =>
    event.type === "BridgeRolled"
      ? { side: event.side, expected: MEAN_OF_A_DIE, actual: event.dice[0] ?? 0 }
      : null,
  observationLayout: () => [
    {
      name: "reserve",
      size: 2,
      description: "The share of its companies left to this side, then the enemy.",
    },
    { name: "fightsWon", size: 2, description: "The share of the rounds won by this side, then the enemy." },
    { name: "progress", size: 1, description: "The share of the rounds that have been fought." },
  ],
  observationRanges: () => repeated(5, UNIT),
  draw,
  fingerprint: ({ round, forces }) => [
    round,
    forces.map(({ reserve, fightsWon, committed }) => [reserve, fightsWon, committed]),
  ],
});
