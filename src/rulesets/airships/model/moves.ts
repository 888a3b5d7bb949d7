import * as z from "zod";
import {
  type Checks,
  distribution,
  enumeration,
  float,
  headingSchema,
  id,
  int,
  itemAt,
  legalMove,
  lengthSchema,
  MAX_TABLE_CM,
  nameOf,
  record,
  type ValueOf,
} from "../../../sdk/index.js";
import type { KernelMove, KernelPreview } from "../kernel.js";
import type { Names } from "../roster.js";
import { aircraftId, centimetres, Place } from "./view.js";

/** Far wider than any sheet allows, so that an illegal move is refused by its rule. */
const WIDEST = 1_000_000;

const length = lengthSchema(0, WIDEST);
const turn = z.int().min(-WIDEST).max(WIDEST).default(0);

/** A point may be off the table, for a flight that leaves it. */
const coordinate = lengthSchema(-MAX_TABLE_CM, 2 * MAX_TABLE_CM);

export const Goal = Place.sentAs(
  "AirshipsPointInput",
  "A place on the table or off it, from -1,000 to 2,000 cm.",
).checkedBy(() => z.strictObject({ x: coordinate, y: coordinate }));

export const MoveKind = enumeration(
  "AirshipsMoveKind",
  "What a move decides.",
  {
    OPEN: "Roll to see who starts, then for the first wind (AIR-2).",
    FLY: "Move an aircraft that is in open air (AIR-10 to AIR-13).",
    STAY: "Leave an aircraft in its cloud, without rolling.",
    TRY_TO_LEAVE: "Roll to leave a cloud (AIR-20).",
    EMERGE: "After passing that roll, come out in a direction (AIR-21).",
    FIRE: "Fire one weapon at one target.",
    HOLD_FIRE: "Pass with one weapon.",
    STEER:
      "Make the FLY or EMERGE that ends nearest a point. Previews and events show the move that it stands for.",
  },
  "MoveKind",
);

/** The fields of each kind of move. */
const FORMS = {
  OPEN: [],
  FLY: ["aircraft", "distance", "turnAfter", "turn", "endTurn"],
  STAY: ["aircraft"],
  TRY_TO_LEAVE: ["aircraft"],
  EMERGE: ["aircraft", "direction"],
  FIRE: ["aircraft", "weapon", "target"],
  HOLD_FIRE: ["aircraft", "weapon"],
  STEER: ["aircraft", "to", "face"],
} as const;

const FIELDS = {
  aircraft: aircraftId("For all but OPEN: any of the side's aircraft that may decide now.").optional(),
  distance: centimetres("FLY: the whole distance, in cm, to the nearest hundredth.").check(length).optional(),
  turnAfter: centimetres("FLY: the cm flown before `turn`; 0 by default.")
    .check(length.default(0))
    .optional(),
  turn: int("FLY: an aeroplane's turn on the way, in degrees; negative is to port.").check(turn).optional(),
  endTurn: int("FLY: the turn at the end, in degrees; negative is to port.").check(turn).optional(),
  direction: int("EMERGE: from the cloud's centre, 0 to 359° clockwise from north.")
    .check(headingSchema)
    .optional(),
  weapon: id("FIRE and HOLD_FIRE: one of the aircraft's ready weapons.").optional(),
  target: aircraftId("FIRE: the enemy aircraft.").optional(),
  to: Goal("STEER: the point to end nearest to, whatever is in the way.").optional(),
  face: Goal("STEER: the point to turn towards at the end, unless it is under the base; `to` by default.")
    .check(Goal.schema().optional())
    .optional(),
};

type Kind = keyof typeof FORMS;
type Needed = { [Key in keyof typeof FIELDS]: ReturnType<Checks<typeof FIELDS>[Key]["unwrap"]> };
type Form<K extends Kind> = K extends Kind
  ? z.ZodObject<{ kind: z.ZodLiteral<K> } & Pick<Needed, (typeof FORMS)[K][number]>, z.core.$strict>
  : never;

export const Move = record(
  "AirshipsMove",
  "A decision as AirshipsMoveInput takes it.",
  { kind: MoveKind("Which of the other fields apply."), ...FIELDS },
  {
    only: ({ kind }: KernelMove, { kernel }: Names) => ["kind", ...FORMS[nameOf(kernel.MoveKind, kind)]],
    fromKernel: ({ kind, aircraft, weapon }: KernelMove, { kernel, roster }: Names) =>
      kind === kernel.MoveKind.FIRE || kind === kernel.MoveKind.HOLD_FIRE
        ? { weapon: roster.weaponId(aircraft, weapon) }
        : {},
    toKernel({ aircraft, weapon, target }, { roster }: Names) {
      // The kernel takes 0 for what a kind of move does not name.
      const slot = aircraft === undefined ? 0 : roster.slotOf(aircraft);
      return {
        aircraft: slot,
        weapon: weapon === undefined ? 0 : roster.weaponOf(slot, weapon),
        ...(target === undefined && { target: 0 }),
      };
    },
  },
)
  .sentAs("AirshipsMoveInput", "One decision, with any legal distances and angles.")
  .checkedBy((fields) => {
    const formOf = (kind: Kind): z.ZodObject =>
      z.strictObject({
        kind: z.literal(kind),
        ...Object.fromEntries(FORMS[kind].map((key) => [key, fields[key].unwrap()])),
      });
    return z.discriminatedUnion("kind", MoveKind.values.map(formOf) as [Form<Kind>]);
  });

const Stop = enumeration(
  "AirshipsStop",
  "What cuts a flight short.",
  {
    CLOUD: "It is held there (AIR-15).",
    HILL: "It is destroyed (AIR-7).",
    EDGE: "It leaves the table (AIR-8).",
  },
  "Stop",
);

export const Flight = record(
  "AirshipsFlight",
  "Where a move takes an aircraft.",
  {
    path: Place("The start, the corner if any, and the end.").list().price({ field: 1, multiplier: 3 }),
    end: Place("The last point of the path."),
    heading: int("At the end, in degrees clockwise from north."),
    stop: Stop("Null if it flies the whole way.").orNull(),
    obstacle: int("The number of that cloud or hill.").orNull(),
  },
  {
    fromKernel({ path, stop, obstacle }: NonNullable<KernelPreview["flight"]>, names: Names) {
      const { CLOUD, HILL } = names.kernel.Stop;
      return {
        end: Place.read(itemAt(path, path.length - 1), names),
        obstacle: stop === CLOUD || stop === HILL ? obstacle + 1 : null,
      };
    },
  },
);

const Harm = record(
  "AirshipsHarm",
  "What an attack may do to one aircraft, misses included.",
  {
    structureLost: distribution(
      "The points that it loses. Excess damage, and hits after it is destroyed, do not count.",
    ),
    destroyChance: float("From 0 to 1."),
  },
  {
    fromKernel: ({ destroyChance }: { destroyChance: number }) => ({
      destroyChance: Math.min(destroyChance, 1),
    }),
  },
);

export const BurstOdds = record("AirshipsBurstOdds", "The exact odds of one weapon's burst in 1899.", {
  toHit: int("What each D6 needs (AIR-29 to AIR-32)."),
  hitChance: float("For each die."),
  hits: distribution("How many dice hit."),
  target: Harm("What becomes of the target."),
});

export const RamOdds = record("AirshipsRamOdds", "The exact odds of a ram in 1899.", {
  toHit: int("What the mover's D6 needs (AIR-22)."),
  hitChance: float("The chance that the two trade damage."),
  target: Harm("What becomes of the one that is rammed."),
  rammer: Harm("What becomes of the mover."),
});

const Shot = record("AirshipsShot", "A weapon that would have a target in range, in arc and in sight.", {
  weapon: id("Its mount's name."),
  target: aircraftId("The enemy."),
});

const Ram = record("AirshipsRam", "A base on which a flight lands (AIR-22).", {
  target: aircraftId("The other aircraft, which may be a friend."),
  odds: RamOdds("For this ram alone, with both as they are now."),
});

export const LegalMove = legalMove(
  "AirshipsLegalMove",
  "legalMoves lists a grid of choices for the first aircraft, and weapon, that must decide.",
  {
    move: Move("The same move, typed."),
    flight: Flight("For FLY and EMERGE.").orNull(),
    rams: Ram("The rams that the flight would roll for.").list().price({ field: 200, multiplier: 2 }),
    shots: Shot("The shots that its end would offer.").list(),
    burst: BurstOdds("For FIRE: its exact odds.").orNull().price({ field: 200 }),
  },
  {
    fromKernel: ({ move, shots }: KernelPreview, names: Names) => ({
      shots: shots.map((shot) =>
        Shot.read(shot, names, { weapon: names.roster.weaponId(move.aircraft, shot.weapon) }),
      ),
    }),
  },
);

export type Harm = ValueOf<typeof Harm>;
export type BurstOdds = ValueOf<typeof BurstOdds>;
export type RamOdds = ValueOf<typeof RamOdds>;
export type Flight = ValueOf<typeof Flight>;
