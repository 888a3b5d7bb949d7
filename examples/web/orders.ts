// A campaign's orders. The server says which kinds a formation may be given, and what each field may hold.
import type { Atlas, MoveInput, OrderForm } from "./api.js";
import type { Spot } from "./board.js";
import { button, fill, html } from "./dom.js";
import { type Field, fieldRow, select, type Values } from "./form.js";
import { distance, least } from "./geometry.js";
import type { Aim, Mover } from "./mover.js";
import { hundredths } from "./sketch.js";
import { term, words } from "./words.js";

const WAIT_HOURS = [1, 4, 12, 24];
const WAKE_FOR = ["ANY", "URGENT", "NOTHING"] as const;
/** The kinds that a form opens on. */
const USUAL = ["MARCH", "LETTER"];
/** The fields that are never folded away. */
const PLAIN = ["town", "target", "text", "onContact"];

const aimOf = (order: Values): Aim => ({
  key: (order.target ?? order.town) as string | undefined,
  choices: () => [{ input: { campaign: order } as MoveInput }],
});

export class Orders {
  readonly element = html("div", { class: "orders" });
  private order: Values = {};
  private isUnfolded = false;

  /** `formation` is null for the commander's own doings. */
  constructor(
    private readonly forms: readonly OrderForm[],
    private readonly formation: string | null,
    private readonly map: Atlas,
    private readonly mover: Mover,
  ) {
    this.begin((forms.find(({ kind }) => USUAL.includes(kind)) ?? forms[0])?.kind);
  }

  /** A click on the map fills in a formation, a town or a point: whichever the order takes. */
  aim({ at, unit, town: named, slack }: Spot): Aim | undefined {
    const town = least(this.map.towns, ({ point }) => distance(point, at));
    const place = unit
      ? { target: unit }
      : {
          town: town && distance(town.point, at) < 1.5 * slack ? town.key : named,
          point: { x: hundredths(at.x), y: hundredths(at.y) },
        };
    for (const [name, value] of Object.entries(place)) {
      const field = this.fields.find((one) => one.name === name);
      if (!field || !value || field.choices?.includes(value as string) === false) continue;
      const order = this.with(field, value);
      const onChosen = (): void => {
        this.order = order;
        this.draw();
      };
      return { ...aimOf(order), onChosen };
    }
    return undefined;
  }

  private get fields(): OrderForm["fields"] {
    const { order } = this;
    const fields = this.forms.find(({ kind }) => kind === order.kind)?.fields ?? [];
    return fields.filter(
      ({ onlyWith }) => !onlyWith || onlyWith.values.includes(order[onlyWith.field] as string),
    );
  }

  private begin(kind: string | undefined): void {
    this.order = { kind, ...(this.formation && { formations: [this.formation] }) };
    this.draw();
  }

  private with({ name, excludes }: Field, value: unknown): Values {
    const rivals = value === undefined ? [] : (excludes ?? []);
    const entries = Object.entries({ ...this.order, [name]: value });
    return Object.fromEntries(
      entries.filter(([other, held]) => held !== undefined && !rivals.includes(other)),
    );
  }

  /** Previews the order as soon as it is whole. */
  private offer(): void {
    const { fields } = this;
    const order = Object.fromEntries(
      Object.entries(this.order).filter(
        ([name]) => name === "kind" || fields.some((one) => one.name === name),
      ),
    );
    this.order = order;
    const isWhole = fields.every(
      ({ name, required, alternatives }) => !required || [name, ...alternatives].some((one) => one in order),
    );
    if (isWhole) this.mover.choose(aimOf(order));
    else this.mover.cancel();
  }

  private draw(): void {
    const towns = this.map.towns.map(({ key }) => key).toSorted();
    const row = (field: Field): HTMLElement =>
      fieldRow({ ...field, choices: field.choices ?? towns }, this.order[field.name], (value) => {
        this.order = this.with(field, value);
        this.offer();
        // A choice may rule other fields in or out. What is being typed is left alone.
        if (document.activeElement?.matches("select")) this.draw();
      });
    const isPlain = ({ name, required, type }: Field): boolean =>
      name === "formations"
        ? !this.formation
        : type === "POINT"
          ? name in this.order || !this.fields.some((one) => one.name === "town")
          : Boolean(required) || PLAIN.includes(name);
    const kinds = this.forms.flatMap(({ kind }) => (kind === "WAIT" ? [] : [[kind, term(kind)] as const]));
    const kind = select("kind", kinds, this.order.kind, (chosen) => {
      this.begin(chosen);
      this.offer();
    });
    const more = this.fields.filter((field) => !isPlain(field));
    const ontoggle = ({ target }: Event): void => {
      this.isUnfolded = (target as HTMLDetailsElement).open;
    };
    fill(
      this.element,
      html("label", { class: "field" }, html("span", {}, term("order")), kind),
      this.fields.filter(isPlain).map(row),
      more.length > 0 &&
        html("details", { open: this.isUnfolded, ontoggle }, html("summary", {}, words.more), more.map(row)),
    );
  }
}

/** Ends a commander's orders. It is made once, so that it keeps what he wants to be woken for. */
export function waiting(play: (move: MoveInput) => unknown): HTMLElement {
  let wakeFor: (typeof WAKE_FOR)[number] | undefined;
  const choices = WAKE_FOR.map((news) => [news === "ANY" ? undefined : news, term(news)] as const);
  const waits = WAIT_HOURS.map((hours) =>
    button(`${hours} h`, () =>
      play({ campaign: { kind: "WAIT", minutes: 60 * hours, wakeFor } } as MoveInput),
    ),
  );
  const news = select("wakeFor", choices, wakeFor, (chosen) => {
    wakeFor = chosen;
  });
  return html(
    "section",
    { class: "card waiting" },
    html("div", { class: "row" }, html("h2", {}, words.wait), waits),
    html("label", { class: "field" }, html("span", {}, term("wakeFor")), news),
  );
}
