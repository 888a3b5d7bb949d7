import { describeRange, float, int, parameterFields, record, resolvers, text } from "../../../sdk/index.js";
import { FlagTest } from "../model/flag-test.js";
import { OfficerFate } from "../names.js";
import { rulings } from "../rulings.js";
import { Casualties, EngagementOdds, EngagementResult, VictoryResult } from "./answers.js";
import { CASUALTIES, Dice, EngagementInput, FLAG_TEST, VICTORY } from "./inputs.js";
import { CloseOrder, EaglesReferee, OpenOrder, Test } from "./referee.js";

const RulingsInput = record(
  "EaglesRulingsInput",
  "Sandtable's readings of what the printed pages leave open. None is the authors'.",
  parameterFields(
    rulings,
    (one) => `${one.description} (${one.rule}). Takes ${describeRange(one)}; ours is ${one.default}.`,
  ),
);

const Referee = record(
  "EaglesReferee",
  "The tables of Les Aigles, by Jean-Michel Hautefort and Jean-Jacques Petit, for players who own the book. Beyond the printed cells it follows Sandtable's rulings; it uses none of the battle's house rules.",
  {},
)
  .backedBy<EaglesReferee>()
  .with((t) => ({
    losses: t(
      int("The loss table (AIG-1), printed for factors -7 to 20 and 1 to 30 figures."),
      {
        factor: int("With the die's bonus; -100 to 100."),
        figures: int("Those that count; 1 to 1000."),
      },
      (referee, { factor, figures }) => referee.losses(factor, figures),
    ),
    dieBonus: t(
      int("What a die gives (AIG-13 to AIG-20)."),
      {
        test: Test("What it is rolled for."),
        die: int("1 to 6."),
        charisma: int("Of an officer in contact, 0 to 5; 0 by default.").optional(),
      },
      (referee, { test, die, charisma }) => referee.dieBonus(test, die, charisma),
    ),
    strengthPercent: t(
      int("The strength table (AIG-26 to AIG-28): 100 down to 10, or 0 with no figure left."),
      {
        initial: int("Figures at the start; 1 to 1000."),
        remaining: int("Figures now."),
      },
      (referee, { initial, remaining }) => referee.strengthPercent(initial, remaining),
    ),
    officerFate: t(
      OfficerFate("The officer table (AIG-52), printed for 1 to 23 figures."),
      {
        figures: int("Those left; 0 to 1000."),
        losses: int("Those just taken."),
        die: int("1 to 6."),
      },
      (referee, { figures, losses, die }) => referee.officerFate(figures, losses, die),
    ),
    lossPenalty: t(
      int("The penalty for losses per figure (AIG-55), from 0 down to -10."),
      {
        figures: int("Those left; 1 to 1000."),
        losses: int("Those just taken."),
      },
      (referee, { figures, losses }) => referee.lossPenalty(figures, losses),
    ),
    deploymentPeriods: t(
      float("The periods needed to take open order (AIG-30 to AIG-36)."),
      {
        into: OpenOrder("The new formation."),
        from: CloseOrder("The present one."),
        size: int("Figures from a line, and ranks from a column."),
      },
      (referee, { into, from, size }) => referee.deploymentPeriods(into, from, size),
    ),
    casualties: t(
      Casualties("Takes a known number of losses off a unit (AIG-7 to AIG-11).").price({ field: 1000 }),
      CASUALTIES,
      (referee, input) => referee.casualties(input),
    ),
    flagTest: t(
      FlagTest("The flag test alone, for when the loser's morale test must come first."),
      FLAG_TEST,
      (referee, input) => referee.flagTest(input),
    ),
    victory: t(
      VictoryResult("Judges a battle by budget (AIG-22 to AIG-25).").price({ field: 1000 }),
      VICTORY,
      (referee, input) => referee.victory(input),
    ),
    engagement: t(
      EngagementResult("Resolves a whole volley or melee, with the table row of each step.").price({
        field: 2000,
      }),
      {
        input: EngagementInput("The units and their factors."),
        dice: Dice("The players' own dice. Give these or a seed.").optional(),
        seed: text("Rolls the dice; a new one is drawn by default.").optional(),
      },
      (referee, { input, ...rolling }) => referee.engagement(input, rolling),
    ),
    engagementOdds: t(
      EngagementOdds("The exact odds of the same engagement.").price({ field: 10_000 }),
      {
        input: EngagementInput("The units and their factors."),
      },
      (referee, { input }) => referee.engagementOdds(input),
    ),
  }));

export const query = resolvers((t) => ({
  eagles: t(
    Referee("A referee for Les Aigles played with figures. It keeps nothing."),
    {
      rulings: RulingsInput("Rulings to use in place of ours.").optional(),
    },
    (_, given) => EaglesReferee.open(given.rulings),
  ),
}));
