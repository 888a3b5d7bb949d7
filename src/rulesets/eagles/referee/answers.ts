import {
  boolean,
  data,
  distribution,
  enumeration,
  float,
  inLanguage,
  int,
  type Language,
  record,
  text,
  type ValueOf,
} from "../../../sdk/index.js";
import { FlagTest } from "../model/flag-test.js";
import { Company, type CompanyView } from "../model/view.js";
import { Margin, OfficerFate } from "../names.js";
import { Dice, MeleeWinner } from "./inputs.js";

const TableName = enumeration("EaglesTable", "A printed table.", {
  MELEE_BONUS: "Rows are charisma, and columns the die.",
  FIRE_BONUS: "One row; columns are the die.",
  LOSSES: "Rows are factors, and columns figures.",
  STRENGTH: "Rows are initial sizes, and columns percentages.",
  PENALTY: "Rows are figures left, and columns penalties; a cell is a band of losses.",
  OFFICER: "Rows are figures left, and columns the die; a cell is the band of losses that wounds.",
});

const Cell = record("EaglesCell", "A cell of a table.", {
  column: int("Its column's heading."),
  value: text("A number, or a band such as 34-50."),
});

const Reading = record("EaglesReading", "Where a step looked in the book.", {
  table: TableName("The table."),
  row: int("The row's heading, if it has one.").orNull(),
  column: int("The column's heading; null below the first band.").orNull(),
  cells: Cell("The whole row, without its empty cells.").list(),
  printed: boolean("False where our ruling goes beyond the printed table."),
});

const Step = record("EaglesStep", "One step of the referee's working.", {
  rule: text("The rule applied, such as AIG-7."),
  unit: text("The unit concerned."),
  reading: Reading("Null if it needs no table.").orNull(),
  description: data<Record<Language, string>>(),
}).with((t) => ({
  description: t(
    text("The step in words."),
    inLanguage,
    ({ description }, { language }, request) => description[language ?? request.language],
  ),
}));

const Lessened = Company.backedBy<CompanyView & { removed: number }>();

const CASUALTIES = {
  name: text("The unit's name."),
  losses: int("The losses that it took."),
  removed: int("The figures to take off (AIG-7)."),
  figures: int("The figures left."),
  remainder: int("The losses now carried (AIG-8)."),
  companies: Lessened("In the order given.").list(),
  sections: int("A battery's sections left (AIG-11).").orNull(),
  strengthPercent: int("Its strength now (AIG-27)."),
  penalty: int("For losses per figure (AIG-55); null with no figure left.").orNull(),
  steps: Step("The working for this unit's losses.").list(),
};

export const Casualties = record("EaglesCasualties", "A unit after its losses.", CASUALTIES);

const UnitResult = record("EaglesUnitResult", "A unit after an engagement.", {
  inflicted: int("The losses that it dealt."),
  officerFate: OfficerFate("Null with no officer.").orNull(),
  charisma: int("His charisma now, by our ruling (AIG-54).").orNull(),
  flagLost: boolean("Its flag is gone, now or earlier."),
  moraleChange: int("-1 if it has just lost its flag (AIG-51)."),
  ...CASUALTIES,
});

export const EngagementResult = record("EaglesEngagement", "A volley or a melee, resolved.", {
  seed: text("It gives the same dice again; null for the players' own.").orNull(),
  dice: Dice("The dice used."),
  attacker: UnitResult("The attacker afterwards."),
  defender: UnitResult("The defender afterwards."),
  winner: MeleeWinner("Null for a volley.").orNull(),
  flag: FlagTest("The flag test, if there was one.").orNull(),
  steps: Step("All the working, in order.").list(),
});

const UnitOdds = record("EaglesUnitOdds", "What an engagement may do to one unit. Chances run from 0 to 1.", {
  name: text("The unit's name."),
  losses: distribution("The losses that it takes."),
  removed: distribution("The figures that it loses."),
  strengthPercent: distribution("Its strength afterwards."),
  penalty: distribution("Its penalty; the heaviest if it is wiped out."),
  wins: float("It wins the melee."),
  destroyed: float("It loses its last figure."),
  officerWounded: float("Its officer is wounded."),
  officerKilled: float("Its officer is killed."),
  flagLost: float("Its flag is taken."),
});

export const EngagementOdds = record(
  "EaglesEngagementOdds",
  "The exact odds of an engagement, over every roll of its dice.",
  {
    attacker: UnitOdds("For the attacker."),
    defender: UnitOdds("For the defender."),
    drawn: float("The chance that a melee has no winner."),
  },
);

const Army = enumeration("EaglesArmy", "One of the two armies given to `victory`.", {
  FIRST: "The first.",
  SECOND: "The second.",
});

export const VictoryResult = record("EaglesVictory", "A battle judged by budget.", {
  winner: Army("Null for a draw.").orNull(),
  margin: Margin("The grade of victory."),
  gapPercent: float("The difference in losses, in percent of the budget."),
  firstLost: float("The first army's losses, in points."),
  secondLost: float("The second's."),
});

export type Reading = ValueOf<typeof Reading>;
export type Step = ValueOf<typeof Step>;
export type Casualties = ValueOf<typeof Casualties>;
export type UnitResult = ValueOf<typeof UnitResult>;
export type EngagementResult = ValueOf<typeof EngagementResult>;
export type UnitOdds = ValueOf<typeof UnitOdds>;
export type EngagementOdds = ValueOf<typeof EngagementOdds>;
export type VictoryResult = ValueOf<typeof VictoryResult>;
