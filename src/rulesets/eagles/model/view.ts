import {
  boolean,
  data,
  float,
  hex,
  hexBoard,
  hexDirection,
  hidden,
  id,
  int,
  itemAt,
  mapped,
  record,
  tagged,
  type ValueOf,
} from "../../../sdk/index.js";
import type { KernelView } from "../kernel.js";
import { Arm, Formation, Margin, OfficerFate, Quality, Status, Terrain } from "../names.js";
import { fullCompanies, type Names } from "../roster.js";
import type { EaglesScenario } from "../scenario.js";

type KernelUnit = KernelView["units"][number];
type KernelScore = KernelView["score"];

/** Of a unit or a general. */
export const pieceId = mapped(
  id,
  (slot: number, { roster }: Names) => roster.id(slot),
  (name, { roster }, field) => roster.slotOf(field, name),
);
/** From a piece's slot, or from a side's own number. */
export const sideId = mapped(id, (slot: number, { roster }: Names) => roster.side(slot));

export const Pose = record("EaglesPose", "Where and how a unit stands.", {
  q: int("The column of its hex."),
  r: int("The place of its hex down that column."),
  facing: hexDirection("The middle of its front."),
  formation: Formation("Its formation."),
});

export const Company = record(
  "EaglesCompany",
  "A company, which loses figures in proportion to the others (AIG-9, AIG-10).",
  {
    initial: int("Its figures at full strength."),
    figures: int("Its figures now."),
    centre: boolean("A centre company, not a flank one."),
    removed: hidden(int).optional(),
  },
).with((t) => ({
  removed: t(
    int("The figures to take off now, in a referee's answer; all that it has lost, in a game."),
    ({ removed, initial, figures }) => removed ?? initial - figures,
  ),
}));

/** What a battle changes in a unit, apart from its turn to act. */
const UNIT_CONDITION = {
  pose: Pose("Its last, once it has left the field."),
  status: Status("Its condition."),
  nextFormation: Formation("The formation that it is changing to, if any.").orNull(),
  roundsToForm: int("The further rounds that the change takes."),
  figures: int("Its figures now."),
  remainder: int("The losses carried, 0 to 5 (AIG-8)."),
  companies: Company("Empty if the scenario lists none.").list(),
  sections: int("The gun sections left (AIG-11)."),
  strengthPercent: int("From the strength table (AIG-26)."),
  morale: int("What it brings to a morale test, by our house rule (AIG-H8)."),
  lossesThisRound: int("These set its penalty (AIG-55)."),
  meleesWon: int("In a row, counted up to 3 (AIG-40)."),
  hasFlag: boolean("It carries a flag (AIG-37)."),
  flagLost: boolean("Its flag has been taken (AIG-51)."),
  general: pieceId("The general who is with it.").orNull(),
};

function conditionOf({ slot, figures, roundsToForm }: KernelUnit, { kernel, roster }: Names) {
  const listed = roster.unit(slot);
  const removed = listed.companies.length > 0 ? listed.figures - figures : 0;
  return {
    companies: kernel.companiesAfter(roster.rules, fullCompanies(listed), removed),
    ...(roundsToForm <= 0 && { nextFormation: null }),
  };
}

const Unit = record(
  "EaglesUnit",
  "A battalion, a cavalry regiment or a battery.",
  {
    id: pieceId("Its id in the scenario.").from("slot"),
    side: sideId("Its side.").from("slot"),
    arm: Arm("Its kind."),
    quality: Quality("Its grade."),
    initialFigures: int("Its figures at the start."),
    ...UNIT_CONDITION,
    awaitingOrder: boolean("It has yet to act in this round."),
    hasFired: boolean("It cannot fire again in this round."),
  },
  {
    fromKernel(unit: KernelUnit, names: Names) {
      const { arm, quality, figures } = names.roster.unit(unit.slot);
      return { arm, quality, initialFigures: figures, ...conditionOf(unit, names) };
    },
  },
);

const GENERAL_CONDITION = {
  unit: pieceId("Null once he is dead or has left the field.").orNull(),
  charisma: int("0 to 5, after any wounds."),
  fate: OfficerFate("The worst that has befallen him."),
};

const General = record(
  "EaglesGeneral",
  "A general, who by our house rule always rides with a unit (AIG-H10).",
  {
    id: pieceId("His id in the scenario.").from("slot"),
    side: sideId("His side.").from("slot"),
    ...GENERAL_CONDITION,
    awaitingOrder: boolean("He has yet to act in this round."),
  },
);

export const Objective = record(
  "EaglesObjective",
  "A hex that counts towards the result at the turn limit, by our house rule (AIG-H12).",
  {
    id: id("Its id in the scenario."),
    q: int("The column of its hex."),
    r: int("The place of its hex down that column."),
    points: int("The budget points that count as lost by its holder's enemy."),
    heldBy: sideId("The side that holds it, if either does.").orNull().from("holder"),
  },
  {
    fromKernel: ({ index }: KernelView["objectives"][number], { roster }: Names) => roster.objective(index),
  },
);

const Side = record("EaglesSide", "A side's account.", {
  id: id("The side's id."),
  budget: int("In points."),
  pointsLost: float("Spiked guns can make it end in a half."),
  pointsHeld: int("What the objectives that it holds are worth (AIG-H12)."),
});

export const Standing = record(
  "EaglesStanding",
  "Victory by budget (AIG-22 to AIG-25).",
  {
    winner: sideId("The side ahead; null for a draw.").orNull(),
    margin: Margin("By how much."),
    gapPercent: float("The gap in losses, with any objectives that count, in percent of the budget."),
  },
  {
    fromKernel: ({ lead }: KernelScore["verdict"]) => ({ gapPercent: Math.abs(lead) }),
  },
);

function accountsOf({ halfPointsLost, pointsHeld, verdict }: KernelScore, names: Names) {
  return {
    sides: names.scenario.sides.map(({ id }, side) => ({
      id,
      budget: itemAt(names.roster.budgets, side),
      pointsLost: itemAt(halfPointsLost, side) / 2,
      pointsHeld: itemAt(pointsHeld, side),
    })),
    standing: Standing.read(verdict, names),
  };
}

const UnitChange = record(
  "EaglesUnitChange",
  "A unit as an event left it, with the fields of EaglesUnit.",
  { id: pieceId("Its id in the scenario.").from("slot"), ...UNIT_CONDITION },
  { fromKernel: conditionOf },
);

const GeneralChange = record(
  "EaglesGeneralChange",
  "A general as an event left him, with the fields of EaglesGeneral.",
  {
    id: pieceId("His id in the scenario.").from("slot"),
    ...GENERAL_CONDITION,
  },
);

const FEW = { field: 1, multiplier: 2 };

export const Changes = record(
  "EaglesChanges",
  "What has changed in the state since the event before. Lay each part over its like.",
  {
    units: UnitChange("The units that have changed.").list().price(FEW),
    generals: GeneralChange("The generals who have changed.").list().price(FEW),
    sides: Side("Both accounts, or null if neither has changed.").list().optional().price(FEW),
    standing: Standing("Given with `sides`.").optional(),
  },
  {
    fromKernel: ({ score }: { score: KernelScore | null }, names: Names) =>
      score ? accountsOf(score, names) : {},
  },
);

const Ground = record("EaglesGround", "All the hexes of one kind of terrain.", {
  kind: Terrain("The terrain."),
  hexes: hex("Where it is.").list(),
});

const bySide = (a: { slot: number }, b: { slot: number }): number => (a.slot & 1) - (b.slot & 1);

export const State = tagged(
  "EaglesState",
  "A battle on the tables of Les Aigles, with nothing hidden. Movement, combat factors and the morale test are Sandtable's house rules (AIG-H1 to AIG-H12), not the authors'.",
  {
    round: int("From 1. In a round each piece gets one order."),
    activeSide: sideId("Who gives the next order; null at the end.").orNull().from("next"),
    nextPiece: pieceId("The unit or general that action numbers go to.").orNull().from("next"),
    units: Unit("Every unit, those that have left the field too.").list(),
    generals: General("Every general.").list(),
    objectives: Objective("Empty if the scenario lists none.").list(),
    sides: Side("The two sides, as the scenario lists them.").list(),
    standing: Standing("The result, were the battle to end now. Objectives count unless a side has broken."),
    scenario: data<EaglesScenario>(),
  },
  {
    fromKernel: ({ units, generals, score }: KernelView, names: Names) => ({
      units: units.toSorted(bySide).map((unit) => Unit.read(unit, names)),
      generals: generals.toSorted(bySide).map((general) => General.read(general, names)),
      ...accountsOf(score, names),
      scenario: names.scenario,
    }),
  },
).with((t) => ({
  turnLimit: t(int("The round after which budgets are compared."), ({ scenario }) => scenario.turnLimit),
  board: t(hexBoard("The battlefield."), ({ scenario }) => scenario.board),
  terrain: t(Ground("The hexes that are not clear.").list(), ({ scenario }) =>
    Terrain.values.map((kind) => ({
      kind,
      hexes: (scenario.terrain[kind] ?? []).map(([q, r]) => ({ q, r })),
    })),
  ),
}));

export type CompanyView = ValueOf<typeof Company>;
export type ObjectiveView = ValueOf<typeof Objective>;
export type UnitView = ValueOf<typeof Unit>;
export type Standing = ValueOf<typeof Standing>;
