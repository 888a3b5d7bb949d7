import * as z from "zod";
import {
  badInput,
  boolean,
  type Checks,
  id,
  int,
  legalMove,
  list,
  NONE,
  nameOf,
  record,
  type ValueOf,
} from "../../../sdk/index.js";
import type { KernelOrder } from "../kernel.js";
import { inKm } from "../roster.js";
import { DAY_MINUTES, STEP_MINUTES, timeSchema } from "../time.js";
import { Intensity, OnContact, Tactic, WakeFor } from "./enums.js";
import { Forecast } from "./forecast.js";
import { FIELDS_OF, FORMS, type Form, type MoveKind, OrderKind } from "./forms.js";
import { formationId, letterText, type Names, ordinal, Point, seatId, time, townId } from "./names.js";

export const MAX_LETTER_CHARACTERS = 2000;
/** The capacities of the kernel's draft. */
const MAX_ADDRESSEES = 16;
const MAX_VIA = 16;

const count = z.int().min(1).max(100);
const men = z.int().min(1).max(100_000);

export const textSchema = z
  .string()
  .overwrite((text) => text.replace(/\r\n?/g, "\n"))
  .min(1)
  .max(MAX_LETTER_CHARACTERS, `a letter is at most ${MAX_LETTER_CHARACTERS} characters`)
  .regex(
    /^(?:[^\p{Cc}\p{Cs}\uFFFE\uFFFF]|[\n\t])*$/u,
    "must hold no control character but line feeds and tabs",
  );

/** Their checks are wider than the rules, so that an illegal move is refused by its rule. */
export const FIELDS = {
  formations: formationId("The formations that it concerns.")
    .list({ min: 1, max: MAX_ADDRESSEES })
    .optional(),
  town: townId("The town to make for.").optional(),
  point: Point("The point to make for, in place of a town.").optional(),
  via: townId("Towns to pass through, in order; by default the shortest way.")
    .list({ max: MAX_VIA })
    .optional(),
  target: formationId("The formation that it is aimed at.").optional(),
  commander: seatId("The commander written to, or who takes the formations over.").optional(),
  time: time(
    "When a march starts, or a wait or a pursuit ends: a quarter of an hour, such as 1799-03-26T06:15.",
  )
    .check(timeSchema)
    .optional(),
  minutes: int("How long to wait, in multiples of 15.")
    .check(
      z
        .int()
        .min(STEP_MINUTES)
        .max(365 * DAY_MINUTES)
        .multipleOf(STEP_MINUTES),
    )
    .optional(),
  wakeFor: WakeFor("The news that ends the wait early; ANY by default.").optional(),
  hoursPerDay: int("Hours of marching in each day; 8 by default (CAM-B23).").check(count).optional(),
  byNight: boolean("March in the dark too.").optional(),
  crossCountry: boolean("Leave the roads.").optional(),
  onContact: OnContact("What to do on meeting the enemy; JUDGE by default.").optional(),
  tactic: Tactic("The tactical order.").optional(),
  intensity: Intensity("How hard to attack or defend; NORMAL by default.").optional(),
  unit: ordinal("One of the formation's combat units, from 1; all by default.").check(count).optional(),
  text: letterText("Plain text, of at most 2000 characters.").check(textSchema).optional(),
  binding: boolean("The letter is an order to a commander of lower rank.").optional().from("isBinding"),
  couriers: int("How many couriers carry it; 1 by default.").check(count).optional(),
  courierVia: townId("A town for the couriers to ride by.").optional(),
  bridge: id("A bridge, by the two towns whose road it carries.")
    .list()
    .check(z.array(z.string().max(200)).length(2))
    .optional(),
  courierEscort: int("How many riders go with the couriers.").check(men).optional(),
  infantry: int("How many foot to detach.").check(men).optional(),
  riders: int("How many horse to send, or to detach.").check(men).optional(),
  escort: int("How many men go along as an escort.").check(men).optional(),
  inForce: boolean("Make it a reconnaissance in force.").optional().from("isInForce"),
  honours: boolean("Offer the garrison the honours of war.").optional().from("offersHonours"),
  noGarrison: boolean("Leave no garrison in the fortress once it is taken.")
    .optional()
    .from("leavesNoGarrison"),
};

export type MoveField = keyof typeof FIELDS;
type Typed = z.output<z.ZodObject<Checks<typeof FIELDS>>> & { kind: MoveKind };

const FIELD_NAMES = Object.keys(FIELDS) as MoveField[];

function checkForm(move: Typed, report: (field: MoveField, cause: string) => void): void {
  const { kind, formations = [] } = move;
  const form: Form<MoveField> = FORMS[kind];
  const { needs, someOf = [], atMostOneOf = [], byTactic = {}, single } = form;
  const isGiven = (field: MoveField): boolean => move[field] !== undefined;
  const fields = FIELDS_OF[kind] ?? [];
  for (const field of FIELD_NAMES) {
    if (move[field] !== undefined && !fields.includes(field))
      report(field, `is no part of ${kind}, which takes ${list(fields) || "no other field"}`);
  }
  for (const choices of needs) {
    const [first = "formations"] = choices;
    if (choices.filter(isGiven).length !== 1)
      report(first, `${kind} needs ${choices.length > 1 ? `exactly one of ${list(choices)}` : first}`);
  }
  if (single && formations.length > 1) report("formations", `${kind} takes one formation`);
  if (new Set(formations).size < formations.length) report("formations", "names a formation twice");
  const rivals = atMostOneOf.filter(isGiven);
  if (rivals[1]) report(rivals[1], `${kind} takes at most one of ${list(rivals)}`);
  if (someOf[0] && !someOf.some(isGiven)) report(someOf[0], `${kind} needs ${someOf.join(", ")} or both`);
  if (form.hasBridgeByTown && move.bridge && !move.bridge.includes(move.town ?? ""))
    report("bridge", "must be on a road out of the town that does the work");
  for (const field of FIELD_NAMES) {
    const { tactic, isNeeded } = byTactic[field] ?? {};
    if (!tactic || (move.tactic === tactic ? isGiven(field) || !isNeeded : !isGiven(field))) continue;
    report(
      field,
      isNeeded
        ? `the tactic ${tactic} needs it, and no other takes it`
        : `only the tactic ${tactic} takes it`,
    );
  }
}

function inMetres(point: ValueOf<typeof Point>, { roster }: Names): ValueOf<typeof Point> {
  const { width, height } = roster.chart;
  const [x, y] = [Math.round(1000 * point.x), Math.round(1000 * point.y)];
  if (x >= 0 && x <= width && y >= 0 && y <= height) return { x, y };
  throw badInput(
    "point",
    `is off the map, where x runs from 0 to ${width / 1000} and y to ${height / 1000} km`,
    "Ce point est hors de la carte.",
  );
}

/** The kernel keeps an order's lists beside it. */
export type KernelMove = { order: KernelOrder; via: number[]; formations: number[] };

/** It reads back with only the fields that its kind takes, and none that has its default. */
export const Move = record(
  "CampaignOrder",
  "An order, shaped as CampaignMoveInput. A field that has its default is null.",
  { kind: OrderKind("What to do. Each kind takes only some of the other fields."), ...FIELDS },
  {
    blank: ({ blankOrder }: Names) => blankOrder,
    only: ({ kind }: KernelOrder, { kernel }: Names) => [
      "kind",
      ...(FIELDS_OF[nameOf(kernel.OrderKind, kind)] ?? []),
    ],
    fromKernel: (order: KernelOrder, { kernel, roster }: Names) => ({
      // A retreat across country has a point, which no WITHDRAW that a player gives can have.
      town: order.x === NONE || order.kind === kernel.OrderKind.WITHDRAW ? undefined : null,
      point: order.x === NONE ? null : inKm(order),
      tactic: nameOf(kernel.Tactic, order.tactic),
      bridge: order.road === NONE ? null : roster.endsOf(order.road),
    }),
    toKernel: ({ point, bridge }, names: Names) => ({
      ...(point && inMetres(point, names)),
      road: names.roster.roadBetween(bridge, "bridge"),
    }),
  },
)
  .sentAs(
    "CampaignMoveInput",
    "One order. A commander gives as many as he wants, up to his ordersLeft, and then a WAIT.",
  )
  .checkedBy((fields) =>
    z
      .strictObject(fields)
      .superRefine((move, context) =>
        checkForm(move, (field, message) => context.addIssue({ code: "custom", path: [field], message })),
      ),
  );

export function readMove({ order, via, formations }: KernelMove, names: Names): ValueOf<typeof Move> {
  const { roster } = names;
  return Move.read(order, names, {
    formations: formations.length > 0 ? formations.map((number) => roster.formations.id(number)) : null,
    via: via.length > 0 ? via.map((number) => roster.towns.id(number)) : null,
  });
}

/** `text` is the handle that its text will have. */
export function writeMove(move: ValueOf<typeof Move>, names: Names, text: number): KernelMove {
  const order = Move.write<KernelOrder & Omit<KernelMove, "order">>(move, names);
  order.text = move.text === undefined ? NONE : text;
  return { order, via: order.via, formations: order.formations };
}

export const LegalMove = legalMove(
  "CampaignLegalMove",
  "An order that the commander may give. legalMoves lists a useful few; the typed move takes any.",
  {
    move: Move("Its typed form."),
    forecast: Forecast(
      "What would come of it. Only tryMove and previewMove give it, and not under rules version 1.",
    ).optional(),
  },
  {
    fromKernel: (move: KernelMove, names: Names) => ({ fatal: false, move: readMove(move, names) }),
  },
);
