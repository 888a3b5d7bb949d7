import { choice, flag, integer } from "../../sdk/index.js";

/** Our readings of what the printed pages leave open. The referee and the battle both take them. */
export const rulings = {
  factorsBeyondTable: choice({
    rule: "AIG-6",
    choices: ["clamp", "extend"],
    default: "clamp",
    description:
      "A factor outside -7 to 20 is read in the nearest row; or the table goes on, with (factor - 1) a figure above it and no loss below it",
  }),
  figuresBeyondTable: choice({
    rule: "AIG-6",
    choices: ["addColumns", "cap"],
    default: "addColumns",
    description: "More than 30 figures add up columns of 30 and a column for the rest, or count as 30",
  }),
  companyRemoval: choice({
    rule: "AIG-10",
    choices: ["proportion", "centreFirst"],
    default: "proportion",
    description:
      "Companies keep their proportions and a centre company loses on a tie, or the centre companies are emptied first",
  }),
  bonusAddedTo: choice({
    rule: "AIG-21",
    choices: ["factor", "losses"],
    default: "factor",
    description: "What the die's bonus is added to in fire and melee",
  }),
  tenPercentIsVictory: flag({
    rule: "AIG-23",
    default: true,
    description: "A gap of exactly 10% is a victory, not a minor one",
  }),
  drawUnderFivePercent: flag({
    rule: "AIG-25",
    default: true,
    description: "A gap under 5% is a draw; otherwise any lead is a minor victory",
  }),
  budgetBasis: choice({
    rule: "AIG-25",
    choices: ["own", "mean"],
    default: "own",
    description: "A side's losses are a share of its own budget, or of the mean of the two",
  }),
  unlistedSizes: choice({
    rule: "AIG-28",
    choices: ["likePrinted", "roundUp"],
    default: "likePrinted",
    description:
      "A size that the strength table lacks gets a row built like the printed ones, or its true percentage rounded up to a ten",
  }),
  oversizeDeployment: choice({
    rule: "AIG-36",
    choices: ["refuse", "lastBand"],
    default: "refuse",
    description: "A unit too large for its deployment table is refused, or takes the table's longest time",
  }),
  meleeWinsAddUp: flag({
    rule: "AIG-40",
    default: false,
    description: "Melees won in a row give +1, +4, then +9 in the flag test, in place of +1, +3, then +5",
  }),
  enemyStates: choice({
    rule: "AIG-43",
    choices: ["oneOfEachPair", "worstOnly", "all"],
    default: "oneOfEachPair",
    description:
      "Which of the loser's states count in the flag test: unformed or disordered, and routed or fleeing",
  }),
  secondLossLine: choice({
    rule: "AIG-45",
    choices: ["suffered", "inflicted", "ignored"],
    default: "suffered",
    description: "The losses that cost the winner 1 for every 15 in the flag test; the page prints inflicted",
  }),
  chargeStateOf: choice({
    rule: "AIG-46",
    choices: ["winner", "loser"],
    default: "winner",
    description: "Whose being charged (-2) or charging (+1) counts in the flag test",
  }),
  officerTestedUnderFire: flag({
    rule: "AIG-54",
    default: true,
    description: "An officer tests when his unit takes losses from fire, as well as in melee",
  }),
  officerDiesWithUnit: flag({
    rule: "AIG-54",
    default: true,
    description: "An officer whose unit loses its last figure is killed; otherwise he is wounded",
  }),
  woundCharisma: integer({
    rule: "AIG-54",
    default: 1,
    min: 0,
    max: 5,
    unit: "points",
    description: "The charisma that each wound costs an officer",
  }),
  sharedPenaltyLimit: choice({
    rule: "AIG-56",
    choices: ["heavier", "lighter"],
    default: "heavier",
    description: "Which penalty applies to a number of losses printed in two bands",
  }),
  penaltyCap: integer({
    rule: "AIG-57",
    default: 10,
    min: 0,
    max: 100,
    unit: "points",
    description: "The heaviest penalty for losses per figure",
  }),
};
