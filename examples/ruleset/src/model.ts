// Every shape, declared once. A field is read from the kernel's field of the same name, and a negative number as null.
import {
  boolean,
  hidden,
  id,
  int,
  itemAt,
  legalMove,
  mapped,
  record,
  type TypesOf,
  tagged,
  type ValueOf,
} from "sandtable/sdk";
import * as z from "zod";
import type { instantiate } from "../build/kernel.js";
import type { BridgeScenario } from "./scenario.js";

export type BridgeKernel = Awaited<ReturnType<typeof instantiate>>;

/** What the model needs to put names to the kernel's numbers. */
export interface Names {
  kernel: BridgeKernel;
  scenario: BridgeScenario;
}

const sideId = mapped(id, (side: number, { scenario }: Names) => itemAt(scenario.sides, side).id);

const Force = record(
  "BridgeForce",
  "One side's companies.",
  {
    side: id("Whose they are."),
    reserve: int("Companies not yet spent, the committed ones among them."),
    fightsWon: int("Fights won so far."),
    hasCommitted: boolean("Whether it has moved in this round."),
    committed: int(
      "Companies committed in this round; null until it has moved, or if that is a secret.",
    ).orNull(),
  },
  {
    fromKernel: (_: object, { scenario }: Names, side: number) => ({ side: itemAt(scenario.sides, side).id }),
  },
);

export const State = tagged("BridgeState", "A game of The Bridge, as far as the viewer may know it.", {
  round: int("From 1."),
  forces: Force("In the order of the scenario's sides.").list(),
});

/** Its check is wider than the rules, so that too many companies are refused by BRG-1. */
export const Move = record("BridgeMove", "A secret commitment to this round's fight.", {
  companies: int("From 0 to the whole reserve.").check(z.int().min(0).max(1000)),
}).sentAs("BridgeMoveInput", "A secret commitment to this round's fight.");

export const LegalMove = legalMove("BridgeLegalMove", "A number of companies to commit.", {
  move: Move("Its typed form."),
  bonus: int("What they would add to the die."),
});

/** By the kernel's EventKind. A field that two events share needs one type, or a client cannot select it on both. */
export const EVENTS = {
  COMMITTED: tagged("BridgeCommitted", "A side made its move.", {
    side: sideId("The side."),
    companies: int("How many; null if that is a secret.").orNull(),
  }),
  ROLLED: tagged(
    "BridgeRolled",
    "A side showed its companies and rolled.",
    {
      side: sideId("The side."),
      committed: int("How many it had committed.").from("companies"),
      total: int("The die and their bonus."),
      dice: hidden(int).list(),
    },
    { fromKernel: ({ die }: { die: number }) => ({ dice: [die] }) },
  ),
  FIGHT_ENDED: tagged("BridgeFightEnded", "The totals were compared.", {
    winner: sideId("The side with the higher; null for a tie.").orNull().from("side"),
  }),
};

export const model = { state: State, move: Move, legalMoves: [LegalMove], events: Object.values(EVENTS) };

export type BridgeTypes = TypesOf<typeof model, BridgeKernel, BridgeScenario>;
export type BridgeView = BridgeTypes["view"];
export type BridgeLegalMove = BridgeTypes["legalMove"];
export type BridgeEvent = BridgeTypes["event"];
export type BridgeForce = ValueOf<typeof Force>;
