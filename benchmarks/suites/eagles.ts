import { EaglesReferee } from "../../src/rulesets/eagles/referee/referee.js";
import { rates, type Suite, type Work } from "../measure.js";
import { playouts } from "../playouts.js";

const CALLS_A_SLICE = 50;
const MELEE = {
  kind: "MELEE",
  flags: true,
  attacker: { figures: 12, factor: 4, charisma: 3, charging: true },
  defender: { figures: 18, factor: 1, charisma: 1 },
} as const;

function repeated(call: () => unknown): Work {
  return () => Array.from({ length: CALLS_A_SLICE }, call).length;
}

export const suite: Suite = {
  title: "Les Aigles",
  async run() {
    const referee = await EaglesReferee.open();
    const { dogfight, crossroads, ridge, melees, odds } = await rates({
      dogfight: await playouts("dogfight/sweep", "random"),
      crossroads: await playouts("eagles/crossroads", "random"),
      ridge: await playouts("eagles/ridge", "random"),
      melees: repeated(() => referee.engagement(MELEE, { seed: "bench" })),
      odds: repeated(() => referee.engagementOdds(MELEE)),
    });
    return [
      ...Object.entries({ crossroads, ridge }).flatMap(([name, rate]) => [
        { measure: `eagles/${name}, random playouts`, value: rate, unit: "decisions/s" },
        {
          measure: `eagles/${name} over dogfight/sweep`,
          value: rate / dogfight,
          unit: "ratio",
          atLeast: 1 / 10,
        },
      ]),
      { measure: "Referee, a melee with its working", value: melees, unit: "calls/s" },
      { measure: "Referee, the exact odds of that melee", value: odds, unit: "calls/s" },
    ];
  },
};
