// The odds of a campaign battle, from fighting it many times.
import {
  byWork,
  float,
  type Interval,
  int,
  interval,
  type KernelBuild,
  loadKernel,
  Machine,
  record,
  resolvers,
  seedWords,
  studentT95,
  text,
  type ValueOf,
  wilsonInterval,
} from "../../../sdk/index.js";
import type { CampaignKernel } from "../kernel.js";
import { Roster } from "../roster.js";
import { setUp } from "../set-up.js";
import {
  type Battle,
  BattleInput,
  type BattleQuestion,
  battleScenario,
  battleWork,
  checkBattle,
} from "./battle.js";

const [ATTACKER, DEFENDER] = [0, 1];

export interface BattleSample {
  /** Null if both still stood when the fighting stopped. */
  victor: "attacker" | "defender" | null;
  attackerLosses: number;
  defenderLosses: number;
  hours: number;
}

const BattleEstimate = record("BattleEstimate", "What came of fighting one battle many times.", {
  attackerWinRate: float("From 0 to 1."),
  defenderWinRate: float("How often the attacker retreats."),
  undecidedRate: float("How often both keep their ground."),
  attackerLosses: float("Mean men lost in the battle and the pursuit, prisoners included."),
  defenderLosses: float("Mean men lost in the battle and the pursuit, prisoners included."),
  hours: float("Mean length of the fighting, without the pursuit."),
  attackerWinRateInterval: interval("The sampling error of attackerWinRate."),
  attackerLossesInterval: interval("The sampling error of attackerLosses."),
  defenderLossesInterval: interval("The sampling error of defenderLosses."),
  hoursInterval: interval("The sampling error of hours."),
  samples: int("Battles fought."),
  seed: text("The seed of their dice."),
});
export type BattleEstimate = ValueOf<typeof BattleEstimate>;

/** Sample i depends on the seed and on i alone. */
export async function sampleBattles(battle: Battle, build: KernelBuild = "fast"): Promise<BattleSample[]> {
  const kernel = await loadKernel<CampaignKernel>("campaign", build);
  const scenario = battleScenario(battle);
  Machine.build(kernel, () => setUp(kernel, scenario, new Roster(scenario)));
  kernel.beginRun(...seedWords(battle.seed));
  return Array.from({ length: battle.samples }, (_, index) => {
    kernel.beginGame(index);
    const { victor, firstLosses, secondLosses, began, roundBegan } = kernel.pitchedBattle();
    return {
      victor: victor === ATTACKER ? "attacker" : victor === DEFENDER ? "defender" : null,
      attackerLosses: firstLosses,
      defenderLosses: secondLosses,
      hours: (roundBegan - began) / 60,
    };
  });
}

function meanOf(values: number[]): [number, Interval] {
  const count = values.length;
  const mean = values.reduce((total, value) => total + value, 0) / count;
  const squares = values.reduce((total, value) => total + (value - mean) ** 2, 0);
  const margin = count > 1 ? studentT95(count) * Math.sqrt(squares / (count - 1) / count) : Infinity;
  return [mean, { low: Math.max(0, mean - margin), high: mean + margin }];
}

/** It runs on the caller's thread. */
export async function battleOdds(question: BattleQuestion): Promise<BattleEstimate> {
  const battle = checkBattle(question);
  const { samples, seed } = battle;
  const fought = await sampleBattles(battle);
  const wins = (side: BattleSample["victor"]): number =>
    fought.filter(({ victor }) => victor === side).length;
  const [attackerLosses, attackerLossesInterval] = meanOf(fought.map((one) => one.attackerLosses));
  const [defenderLosses, defenderLossesInterval] = meanOf(fought.map((one) => one.defenderLosses));
  const [hours, hoursInterval] = meanOf(fought.map((one) => one.hours));
  return {
    attackerWinRate: wins("attacker") / samples,
    defenderWinRate: wins("defender") / samples,
    undecidedRate: wins(null) / samples,
    attackerLosses,
    defenderLosses,
    hours,
    attackerWinRateInterval: wilsonInterval(wins("attacker"), samples),
    attackerLossesInterval,
    defenderLossesInterval,
    hoursInterval,
    samples,
    seed,
  };
}

export const odds = resolvers((t) => ({
  battle: t(
    BattleEstimate(
      "A campaign battle and its pursuit, by default on open ground between fresh, experienced troops; sampled, not exact.",
    ).price(byWork(({ input }: { input: BattleQuestion }) => battleWork(checkBattle(input)))),
    {
      input: BattleInput("The two forces and the field."),
    },
    (_, { input }, { onThread }) => {
      const battle = checkBattle(input as BattleQuestion);
      return onThread<BattleEstimate>("campaign", "battleOdds", battle, battleWork(battle));
    },
  ),
}));
