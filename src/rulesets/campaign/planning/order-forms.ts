// The orders that a commander may give, field by field. FORMS gives their shape, and the kernel's judge their values.
import { NONE, numberIn } from "../../../sdk/index.js";
import { FIELDS_OF, FORMS, type Form, type MoveKind } from "../model/forms.js";
import type { OrderField, OrderForm } from "../model/limits.js";
import { FIELDS, type MoveField, writeMove } from "../model/moves.js";
import type { Names } from "../model/names.js";
import type { CampaignMove } from "../model.js";
import { inKm } from "../roster.js";
import { STEP_MINUTES } from "../time.js";
import { shapeOf } from "./field-shapes.js";

/** What a field may hold, and one such value. */
type Holding = Partial<OrderField> & { example: unknown };

/** Asks the judge what one seat may put in a field of a move. */
class Enquiry {
  /** The move that is in the kernel's draft. */
  private drafted: CampaignMove | undefined;

  constructor(
    private readonly names: Names,
    private readonly seat: number,
  ) {}

  accepts(move: CampaignMove): boolean {
    this.draft(move);
    return this.names.kernel.checkPlan(this.seat) === null;
  }

  /** Null if nothing will do, with the rest of the move as it is. */
  holding(move: CampaignMove, field: MoveField): Holding | null {
    const { type, min, max } = shapeOf(field);
    if (type === "INT") return this.range(move, field);
    if (type === "POINT") return this.point(move);
    if (type === "TIME") return this.time(move);
    if (type === "BRIDGE") return this.bridges(move);
    if (type === "TEXT") return this.accepts({ ...move, text: "?" }) ? { min, max, example: "?" } : null;
    if (type === "BOOLEAN") return this.accepts({ ...move, [field]: true }) ? { example: true } : null;
    return this.choices(move, field);
  }

  private draft(move: CampaignMove): void {
    if (move === this.drafted) return;
    const { kernel } = this.names;
    const { order, via, formations } = writeMove(move, this.names, kernel.nextTextHandle(this.seat));
    kernel.writeDraft(order, via, formations);
    this.drafted = move;
  }

  private values(move: CampaignMove, field: MoveField, count: number): number[] {
    const { kernel } = this.names;
    this.draft(move);
    // The kernel puts back all but the addressees.
    if (field === "formations") this.drafted = undefined;
    return kernel.legalValues(this.seat, numberIn(kernel.OrderField, field), count);
  }

  private read(field: MoveField, number: number): unknown {
    return FIELDS[field].spec.type.read(number as never, this.names as never, 0);
  }

  private choices(move: CampaignMove, field: MoveField): Holding | null {
    const { formations, seats, towns } = this.names.roster;
    const { type, values, maxItems } = shapeOf(field);
    const register = type === "TOWN" ? towns : type === "FORMATION" ? formations : seats;
    const count = type === "ENUM" ? values : register.entries.length;
    const numbers = this.values(move, field, count);
    if (numbers[0] === undefined) return null;
    const first = this.read(field, numbers[0]);
    const isAnyTown = type === "TOWN" && numbers.length === count;
    const choices = isAnyTown ? null : numbers.map((number) => this.read(field, number) as string);
    return { choices, example: maxItems === null ? first : [first] };
  }

  private bridges(move: CampaignMove): Holding | null {
    const { roster } = this.names;
    const ends = this.values(move, "bridge", roster.chart.roads.length).map((road) => roster.endsOf(road));
    return ends[0] ? { bridges: ends.map(([from, to]) => ({ from, to })), example: ends[0] } : null;
  }

  private range(move: CampaignMove, field: MoveField): Holding | null {
    const { names, seat } = this;
    const { min: least, max: most, step } = shapeOf(field);
    const write = (value: number) =>
      Number(FIELDS[field].spec.type.write(value as never, names as never, field));
    this.draft(move);
    const [min, max] = names.kernel
      .legalRange(seat, numberIn(names.kernel.OrderField, field), write(least), write(most))
      .map((number) => Number(this.read(field, number)));
    return min === undefined || max === undefined ? null : { min, max, step, example: min };
  }

  private point(move: CampaignMove): Holding | null {
    this.draft(move);
    const [x = NONE, y = NONE] = this.names.kernel.legalPoint(this.seat);
    return x === NONE ? null : { example: inKm({ x, y }) };
  }

  /** Either any time will do, or only one to come. */
  private time(move: CampaignMove): Holding | null {
    const { kernel, roster } = this.names;
    const from = (minute: number): Holding | null => {
      const time = roster.calendar.timeAt(minute);
      return this.accepts({ ...move, time }) ? { earliest: time, example: time } : null;
    };
    return from(roster.calendar.start) ?? from(kernel.viewDesk(this.seat).desk.clock + STEP_MINUTES);
  }
}

function groupsNeeded({ needs, someOf }: Form<MoveField>): readonly (readonly MoveField[])[] {
  return someOf ? [...needs, someOf] : needs;
}

function othersIn(groups: readonly (readonly MoveField[])[], field: MoveField): MoveField[] {
  return groups.flatMap((group) => (group.includes(field) ? group.filter((other) => other !== field) : []));
}

/** Adds what the kind needs, or gives null if the judge will pass no such order. */
function complete(enquiry: Enquiry, start: CampaignMove): CampaignMove | null {
  let move = start;
  for (const group of groupsNeeded(FORMS[start.kind])) {
    if (group.includes("formations") && start.formations) continue;
    const options = group.flatMap((field) => {
      const holding = field !== "formations" && enquiry.holding(move, field);
      return holding ? [{ ...move, [field]: holding.example }] : [];
    });
    if (!options[0]) return null;
    move = options[0];
  }
  if (enquiry.accepts(move)) return move;
  // The judge may insist on a target that the form only takes.
  const target = FIELDS_OF[move.kind]?.includes("target") ? enquiry.holding(move, "target") : null;
  return target && { ...move, target: target.example as string };
}

function describeField(enquiry: Enquiry, example: CampaignMove, name: MoveField): OrderField | null {
  const form: Form<MoveField> = FORMS[example.kind];
  const alternatives = othersIn(groupsNeeded(form), name);
  const byTactic = form.byTactic?.[name];
  let move = example;
  for (const other of alternatives) move = { ...move, [other]: undefined };
  if (byTactic) move = { ...move, tactic: byTactic.tactic };
  let onlyWith: OrderField["onlyWith"] = byTactic ? { field: "tactic", values: [byTactic.tactic] } : null;
  const { type, maxItems } = shapeOf(name);
  if (type === "BOOLEAN" && move.commander !== undefined) {
    // It may suit only some commanders.
    const values = enquiry.holding({ ...move, [name]: true }, "commander")?.choices ?? [];
    onlyWith = { field: "commander", values };
    move = { ...move, commander: values[0] ?? move.commander };
  }
  const holding = enquiry.holding(move, name);
  if (!holding) return null;
  const { choices = null, bridges = null, min = null, max = null, step = null, earliest = null } = holding;
  return {
    name,
    type,
    required: byTactic?.isNeeded ?? (name in example || alternatives.length > 0),
    alternatives,
    excludes: othersIn([...form.needs, form.atMostOneOf ?? []], name),
    onlyWith,
    maxItems: name === "formations" && form.single ? 1 : maxItems,
    choices,
    bridges,
    min,
    max,
    step,
    earliest,
  };
}

/** Keeps the bridges at one end of which is a town that may be named. */
function keepBridgesByTown(fields: OrderField[]): OrderField[] {
  const towns = fields.find(({ name }) => name === "town")?.choices;
  return fields.flatMap((field) => {
    if (!field.bridges || !towns) return field;
    const bridges = field.bridges.filter(({ from, to }) => towns.includes(from) || towns.includes(to));
    return bridges.length > 0 ? { ...field, bridges } : [];
  });
}

function describeForm(enquiry: Enquiry, example: CampaignMove): OrderForm {
  const { kind } = example;
  const form: Form<MoveField> = FORMS[kind];
  const open = (FIELDS_OF[kind] as MoveField[]).flatMap(
    (name) => describeField(enquiry, example, name) ?? [],
  );
  const fields = form.hasBridgeByTown ? keepBridgesByTown(open) : open;
  const isListed = (other: string): boolean => fields.some(({ name }) => name === other);
  for (const field of fields) {
    field.alternatives = field.alternatives.filter(isListed);
    field.excludes = field.excludes.filter(isListed);
  }
  return { kind, fields };
}

/** Those that he may give a formation or, without one, those that need none. */
export function orderForms(names: Names, seat: number, formation?: string): OrderForm[] {
  const enquiry = new Enquiry(names, seat);
  return (Object.keys(FORMS) as MoveKind[]).flatMap((kind) => {
    if (formation !== undefined && !FIELDS_OF[kind]?.includes("formations")) return [];
    const example = complete(enquiry, formation === undefined ? { kind } : { kind, formations: [formation] });
    return example ? describeForm(enquiry, example) : [];
  });
}
