import * as z from "zod";
import {
  boolean,
  data,
  enumeration,
  float,
  type Hex,
  hex,
  hexBoard,
  hexDirection,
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
} from "../../sdk/index.js";
import { aircraftTypes } from "./aircraft-types.js";
import type { DogfightKernel, KernelEvent, KernelPreview, KernelView } from "./kernel.js";
import type { Names } from "./roster.js";
import type { DogfightScenario } from "./scenario.js";

const MAX_STEPS = 32;

const aircraftId = mapped(
  id,
  (slot: number, { roster }: Names) => roster.at(slot).id,
  (name, { roster }) => roster.slotOf(name),
);
const sideId = mapped(id, (side: number, { scenario }: Names) => itemAt(scenario.sides, side).id);

// The view

const Pose = record("DogfightPose", "Where an aircraft is and how it flies (MBA-1, MBA-2).", {
  q: int("Its hex's column."),
  r: int("Its hex's place down the column."),
  facing: hexDirection("The hex side that it faces."),
  altitude: int("In levels."),
  speed: int("The movement points that it must spend."),
});
const Condition = enumeration(
  "AircraftCondition",
  "The state of an aircraft.",
  {
    INTACT: "Never hit.",
    DAMAGED: "Hit once: another hit destroys it.",
    LOST: "Out of the game.",
  },
  "Condition",
);

const Aircraft = record(
  "DogfightAircraft",
  "One aircraft.",
  {
    id: aircraftId("Its id in the scenario.").from("slot"),
    side: id("Its side."),
    aircraftType: id("The id of one of the state's types.").as("type"),
    pose: Pose("For a lost aircraft, its last."),
    condition: Condition("Its state."),
    toMove: boolean("It has yet to move in this turn."),
    doomed: boolean("Its speed is fatal: it is lost when its side's next turn starts (MBA-24)."),
    withdrawn: boolean("It left the board in a scenario where that costs no points."),
  },
  {
    fromKernel: ({ slot }: KernelView["aircraft"][number], { roster }: Names) => ({
      side: roster.at(slot).side,
      aircraftType: roster.at(slot).type,
    }),
  },
);

const FiringArc = enumeration("DogfightFiringArc", "The hexes that count as ahead (MBA-31).", {
  cone60: "A 60° cone, edges included.",
  cone120: "A 120° cone, edges included.",
  line: "Straight ahead only.",
});

const AircraftTypeShape = record(
  "DogfightAircraftType",
  "The limits and bonuses of a kind of aircraft (MBA-38).",
  {
    id: id("Its id in the scenario."),
    fighter: boolean("Whether it is a fighter (MBA-17)."),
    maxSpeed: int("Its highest safe speed."),
    ceiling: int("Its highest altitude."),
    maxTurns: int("The hex sides that it may turn in a complex manoeuvre."),
    freeTurnAfter: int("The hexes that it must enter before a free turn."),
    range: int("How many hexes its guns reach."),
    firingArc: FiringArc("Where they bear."),
    shots: int("The most targets that it engages in a turn."),
    fireBonus: int("Added to its margin when it fires."),
    defenceBonus: int("Taken from the margin of shots at it."),
    points: int("What its loss costs at the turn limit."),
  },
);

const ObjectiveKind = enumeration("DogfightObjectiveKind", "What an objective asks (MBA-6).", {
  REACH: "Own aircraft end a turn in a zone.",
  DESTROY: "Enemy aircraft are lost.",
  PROTECT: "Own aircraft survive to the turn limit.",
});

const Objective = record("DogfightObjective", "A way for a side to win.", {
  side: id("Whose it is."),
  kind: ObjectiveKind("What it asks."),
  aircraft: id("The aircraft that count.").list(),
  count: int("How many of them are needed."),
  progress: int("How many count so far."),
  zone: data<Hex & { radius: number }>().orNull(),
}).with((t) => ({
  zoneCentre: t(hex("The centre of a zone to reach.").orNull(), ({ zone }) => zone),
  zoneRadius: t(
    int("That zone holds the hexes this near its centre.").orNull(),
    ({ zone }) => zone?.radius ?? null,
  ),
}));

const Side = record("DogfightSide", "A side's standing.", {
  id: id("The side."),
  pointsLost: int("At the turn limit, the side that has lost fewer wins."),
});

export const State = tagged(
  "DogfightState",
  "A game of Mini-bataille aérienne. Nothing in it is hidden.",
  {
    round: int("From 1. In a round each side has one turn."),
    activeSide: id("Whose turn it is; null once the rules have ended the game.").orNull(),
    aircraft: Aircraft("Every aircraft of the scenario, the lost ones too.").list(),
    sides: Side("Both sides, in order.").list(),
    objectives: Objective("Both sides' objectives.").list(),
    scenario: data<DogfightScenario>(),
  },
  {
    fromKernel: (
      { side, aircraft, pointsLost, objectiveProgress }: KernelView,
      { scenario, roster }: Names,
    ) => ({
      activeSide: aircraft.some(({ toMove }) => toMove) ? itemAt(scenario.sides, side).id : null,
      sides: scenario.sides.map(({ id }, index) => ({ id, pointsLost: itemAt(pointsLost, index) })),
      objectives: roster.objectives.map((one, index) => ({
        ...one,
        progress: itemAt(objectiveProgress, index),
      })),
      scenario,
    }),
  },
).with((t) => ({
  turnLimit: t(int("The last round."), ({ scenario }) => scenario.turnLimit),
  board: t(hexBoard("The sky."), ({ scenario }) => scenario.board),
  types: t(AircraftTypeShape("The kinds of aircraft.").list(), ({ scenario }) => aircraftTypes(scenario)),
}));

// Moves. Their checks are wider than the rules, so that an illegal move is refused by its rule.

const Step = enumeration(
  "DogfightStep",
  "One step of a move.",
  {
    FORWARD: "Enter the hex ahead, for 1 point.",
    LEFT: "Turn one hex side left: 1 point in the starting hex, or the move's one free turn later.",
    RIGHT: "The same to the right.",
    CLIMB: "Climb, for 1 point, losing 1 of speed.",
    DIVE: "Dive, for 1 point, gaining 1 of speed.",
  },
  "Step",
);

export const Move = record("DogfightMove", "A move in the form that DogfightMoveInput takes.", {
  aircraft: aircraftId("Any of the side's aircraft that has yet to move."),
  steps: Step("In order. They must spend exactly the aircraft's speed.").list({ max: MAX_STEPS }),
  speedChange: int("-1, 0 or 1 for the next turn; only 0 with a climb or a dive.")
    .check(z.int().min(-100).max(100))
    .optional()
    .default(0, { isListed: true }),
}).sentAs("DogfightMoveInput", "One aircraft's move, step by step.");

const Loss = enumeration(
  "DogfightLoss",
  "How an aircraft is lost.",
  {
    LEFT_BOARD: "It ends its move off the board (MBA-3).",
    FELL: "It changes neither hex nor altitude (MBA-5).",
    STALLED: "Its speed drops to 0 (MBA-25).",
    BROKE_UP: "It passes its maximum speed (MBA-26).",
    COLLIDED: "It fails a collision test (MBA-28).",
    SHOT_DOWN: "By a 6, or by a second hit (MBA-34, MBA-37).",
  },
  "Loss",
);

const Shot = record("DogfightShot", "A shot and its exact chances, with the target as it is now.", {
  target: aircraftId("The aircraft fired at."),
  distance: int("Hexes plus the difference in altitude (MBA-33)."),
  bonus: int("The shooter's fireBonus less the target's defenceBonus."),
  hitChance: float("The chance of damaging or destroying it."),
  destroyChance: float("The chance of destroying it."),
});

export const LegalMove = legalMove(
  "DogfightLegalMove",
  "legalMoves lists those of the side's first aircraft that has yet to move.",
  {
    move: Move("Its typed form."),
    path: Pose("The pose after each step, at the speed being flown.").list(),
    end: Pose("Where the move ends; speed is the one for the next turn."),
    loss: Loss("Why it is fatal, if it is.").orNull(),
    shots: Shot("The shots that it would give once the side has moved.").list(),
    collisionRisks: aircraftId("The aircraft that it would test for collision against.").list(),
  },
  {
    fromKernel: ({ loss }: KernelPreview, { kernel }: Names) => ({ fatal: loss !== kernel.Loss.NONE }),
  },
);

// Limits

const place = { q: int("The hex's column."), r: int("Its place down the column.") };

const Way = record("DogfightWay", "A legal move. previewMove gives its path, shots and risks.", {
  move: Move("Its typed form."),
  end: Pose("Where it ends; speed is the one for the next turn."),
  loss: Loss("Why it is fatal, if it is.").orNull(),
});

const Destination = record("DogfightDestination", "A hex where a move ends, which may be off the board.", {
  ...place,
  ways: Way("The moves that end there, with each facing, altitude and speed.")
    .list()
    .price({ field: 1, multiplier: 5 }),
});

const ArcHex = record("DogfightArcHex", "A hex under an aircraft's guns, at any altitude (MBA-30).", {
  ...place,
  distance: int("That of a shot at the aircraft's own altitude (MBA-33)."),
  hitChance: float("That shot's chance against a target with no defenceBonus."),
});

export const Limits = tagged(
  "DogfightLimits",
  "What an aircraft could do if it were its turn now. A doomed one has no move.",
  {
    aircraft: aircraftId("The aircraft."),
    movementPoints: int("Its move spends exactly these (MBA-8, MBA-11)."),
    maxTurns: int("The hex sides that it may turn in its starting hex (MBA-17)."),
    freeTurnAfter: int("The hexes that it must enter before a free turn (MBA-14)."),
    canClimb: boolean("Its ceiling allows a climb (MBA-20)."),
    canDive: boolean("The floor allows a dive (MBA-20)."),
    destinations: Destination("Every hex that it can reach.").list().price({ field: 1, multiplier: 25 }),
    arc: ArcHex("The hexes that it bears on as it now stands.").list().price({ field: 1, multiplier: 25 }),
    threatened: hex("The hexes that it could fire at after a move.")
      .list()
      .price({ field: 1, multiplier: 150 }),
  },
);

// Events, by the field that each has in the kernel's event

const ShotResult = enumeration(
  "DogfightShotResult",
  "What a shot did.",
  {
    MISSED: "Nothing.",
    DAMAGED: "A first hit.",
    DESTROYED: "A 6, or a second hit.",
  },
  "ShotResult",
);

const Score = record("DogfightScore", "The state's counts, once an event has changed them.", {
  pointsLost: int("Each side's, in order.").list(),
  progress: int("Each objective's, in order.").list(),
});
const SINCE = "Null in an event stored by version 0.1.";

export const EVENTS = {
  moved: tagged("DogfightMoved", "An aircraft moved.", {
    aircraft: aircraftId("The aircraft."),
    steps: Step("How it flew.").list(),
    from: Pose("Where it began."),
    path: Pose(`The pose after each step. ${SINCE}`).list().optional(),
    to: Pose("Where it ended, with its next speed."),
    doomed: boolean(`That speed will lose it when its side's next turn starts (MBA-24). ${SINCE}`).optional(),
    score: Score("Null unless it is doomed.").optional(),
  }),
  collisionTested: tagged(
    "DogfightCollisionTested",
    "Two aircraft in one hex and at one altitude each rolled a die (MBA-28).",
    {
      aircraft: aircraftId("The one that rolled the first die."),
      other: aircraftId("The one that rolled the second."),
      collided: boolean("The total was 7 or more, which destroys both."),
      dice: hidden(int).list(),
    },
  ),
  fired: tagged(
    "DogfightFired",
    "An aircraft fired at one target.",
    {
      aircraft: aircraftId("The shooter."),
      shot: Shot("The shot, before its die was rolled."),
      result: ShotResult("What it did."),
      side: hidden(id),
      dice: hidden(int).list(),
    },
    {
      fromKernel: ({ aircraft, die }: NonNullable<KernelEvent["fired"]>, { roster }: Names) => ({
        side: roster.at(aircraft).side,
        dice: [die],
      }),
    },
  ),
  lost: tagged("DogfightAircraftLost", "An aircraft left the game.", {
    aircraft: aircraftId("The aircraft."),
    cause: Loss("Why."),
    withdrawn: boolean("It costs its side no points."),
    score: Score(SINCE).optional(),
  }),
  arrived: tagged("DogfightZoneReached", "An aircraft ended its side's turn in an objective's zone.", {
    aircraft: aircraftId("The aircraft."),
    objective: int("The objective's place in the state's objectives, from 0."),
    score: Score(SINCE).optional(),
  }),
  turnBegan: tagged("DogfightTurnBegan", "One side handed over to the other.", {
    round: int("The round."),
    side: sideId("The side now to move."),
    toMove: aircraftId(`Its aircraft that are still flying. ${SINCE}`).list().optional(),
  }),
};

export const model = {
  state: State,
  move: Move,
  legalMoves: [LegalMove],
  events: Object.values(EVENTS),
  limits: Limits,
};

export type DogfightTypes = TypesOf<typeof model, DogfightKernel, DogfightScenario>;
export type DogfightView = DogfightTypes["view"];
export type DogfightMove = DogfightTypes["move"];
export type DogfightLegalMove = DogfightTypes["legalMove"];
export type DogfightLimits = DogfightTypes["limits"];
export type DogfightEvent = DogfightTypes["event"];
export type AircraftView = ValueOf<typeof Aircraft>;
export type LossCause = ValueOf<typeof Loss>;
export type Pose = ValueOf<typeof Pose>;
export type Step = ValueOf<typeof Step>;
