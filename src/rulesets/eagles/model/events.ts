import { boolean, enumeration, hidden, id, int, nameOf, tagged } from "../../../sdk/index.js";
import type { KernelEvent } from "../kernel.js";
import { OfficerFate, Status } from "../names.js";
import type { Names } from "../roster.js";
import { FlagTest } from "./flag-test.js";
import { GIVEN_ORDER, Move, Prospect } from "./moves.js";
import { Changes, Objective, Pose, pieceId, Standing, sideId } from "./view.js";

type Raw<Kind extends keyof KernelEvent> = NonNullable<KernelEvent[Kind]>;

const dice = hidden(int).list();

const changes = Changes("What it did to the state. Null in an event that version 0.1 stored.").optional();

const Change = enumeration(
  "EaglesChange",
  "What befalls a piece.",
  {
    FORMED: "It completes a change of formation.",
    FELL_BACK: "It gives a hex after a lost melee.",
    RAN: "It runs in rout.",
    FLED: "It flees the field.",
    DESTROYED: "It loses its last figure.",
    SPIKED: "Its guns are spiked.",
    JOINED: "A general whose unit is gone joins another.",
    LEFT_FIELD: "Such a general finds none to join.",
  },
  "Change",
);

export const RoundBegan = tagged("EaglesRoundBegan", "Every piece awaits a new order.", {
  round: int("The new round.").from("roundBegan"),
  changes,
});

/** By the field that each has in the kernel's event. */
export const EVENTS = {
  ordered: tagged("EaglesOrderGiven", "A piece was given its order.", {
    ...GIVEN_ORDER,
    move: Move("The order."),
    changes,
  }),
  struck: tagged(
    "EaglesBlowStruck",
    "A volley, or one unit's half of a melee.",
    {
      melee: boolean("False for a volley.").from("isMelee"),
      flank: boolean("It struck a flank or the rear.").from("isFlank"),
      prospect: Prospect("Who struck whom, and with what."),
      bonus: int("What the die gave (AIG-13 to AIG-20)."),
      factor: int("The row of the loss table that was read."),
      losses: int("What it gave."),
      removed: int("The figures that the target lost (AIG-7)."),
      figuresLeft: int("The figures that it has left."),
      remainder: int("The losses that it now carries (AIG-8)."),
      side: hidden(id),
      dice,
      changes,
    },
    {
      fromKernel: (
        { prospect, blow: { die, bonus, factor, losses }, toll }: Raw<"struck">,
        { roster }: Names,
      ) => ({
        bonus,
        factor,
        losses,
        side: roster.side(prospect.unit),
        dice: [die],
        removed: toll.removed,
        figuresLeft: toll.figures,
        remainder: toll.remainder,
      }),
    },
  ),
  officerTested: tagged(
    "EaglesOfficerTested",
    "A general's unit took losses (AIG-52).",
    {
      general: pieceId("The general."),
      unit: pieceId("His unit."),
      fate: OfficerFate("The result of this test."),
      charisma: int("His charisma afterwards."),
      dice,
      changes,
    },
    {
      fromKernel: ({ toll }: Raw<"officerTested">, { kernel }: Names) => ({
        dice: toll.officerDie > 0 ? [toll.officerDie] : [],
        fate: nameOf(kernel.OfficerFate, toll.officerFate),
        charisma: toll.charisma,
      }),
    },
  ),
  meleeDecided: tagged(
    "EaglesMeleeDecided",
    "A melee ended; by our house rule, whoever inflicted more wins.",
    {
      attacker: pieceId("The unit that attacked."),
      defender: pieceId("Its target."),
      winner: id("One of the two; null for a tie.").orNull(),
      changes,
    },
    {
      fromKernel: ({ attacker, defender, winner }: Raw<"meleeDecided">, { kernel, roster }: Names) => ({
        winner:
          winner === kernel.Winner.NEITHER
            ? null
            : roster.id(winner === kernel.Winner.ATTACKER ? attacker : defender),
      }),
    },
  ),
  moraleTested: tagged(
    "EaglesMoraleTested",
    "A unit took our house morale test (AIG-H8).",
    {
      unit: pieceId("The unit."),
      rally: boolean("It was trying to recover.").from("isRally"),
      bonus: int("What the die gave (AIG-20)."),
      strengthPercent: int("Its strength (AIG-26)."),
      lossPenalty: int("For its losses in this round (AIG-55)."),
      total: int("The bonus and every modifier."),
      needed: int("The least total that passes."),
      status: Status("Its condition afterwards."),
      dice,
      changes,
    },
    { fromKernel: ({ die }: Raw<"moraleTested">) => ({ dice: [die] }) },
  ),
  flagTested: tagged(
    "EaglesFlagTested",
    "A melee's winner reached for the loser's flag.",
    {
      unit: pieceId("The winner."),
      enemy: pieceId("The loser."),
      test: FlagTest("The test."),
      dice,
      changes,
    },
    { fromKernel: ({ test }: Raw<"flagTested">) => ({ dice: [test.winnerDie, test.loserDie] }) },
  ),
  changed: tagged(
    "EaglesPieceChanged",
    "Something befell a unit or a general.",
    {
      unit: pieceId("The unit or general."),
      change: Change("What it was."),
      pose: Pose("Where it left the piece.").orNull(),
      joined: id("A general's new unit.").orNull(),
      changes,
    },
    {
      fromKernel: ({ change, partner }: Raw<"changed">, { kernel, roster }: Names) => ({
        ...(change === kernel.Change.LEFT_FIELD && { pose: null }),
        joined: change === kernel.Change.JOINED ? roster.id(partner) : null,
      }),
    },
  ),
  objectiveTaken: tagged(
    "EaglesObjectiveTaken",
    "An objective changed hands at the end of a round, by our house rule (AIG-H12).",
    {
      objective: Objective("The objective, with its new holder."),
      unit: pieceId("The unit that stands on it."),
      formerHolder: sideId("The side that held it, if either did.").orNull(),
      changes,
    },
    {
      fromKernel: ({ index, unit }: Raw<"objectiveTaken">, names: Names) => ({
        objective: Objective.read({ index, holder: unit }, names),
      }),
    },
  ),
  ended: tagged(
    "EaglesBattleEnded",
    "The budgets were compared.",
    {
      standing: Standing("The result."),
      changes,
    },
    { fromKernel: (verdict: object, names: Names) => ({ standing: Standing.read(verdict, names) }) },
  ),
};
