// The acts of a campaign's umpire.
import type { Atlas, Campaign, Summary, UmpireAct } from "./api.js";
import { fill, html } from "./dom.js";
import { type Field, fieldRow, select, type Values } from "./form.js";
import { term, words } from "./words.js";

type Truth = NonNullable<Campaign["truth"]>;

/** The fields of each member of CampaignUmpireActInput. */
function actsOf(game: Summary, map: Atlas, truth: Truth): Record<string, Field[]> {
  const oneOf = (name: string, choices: readonly string[]): Field => ({
    name,
    type: "TOWN",
    required: true,
    choices: [...choices],
  });
  const number = (name: string): Field => ({ name, type: "INT", required: true });
  const optional = (field: Field): Field => ({ ...field, required: false });
  const seats = game.seats.map(({ key }) => key);
  const town = oneOf("town", map.towns.map(({ key }) => key).toSorted());
  const formation = oneOf(
    "formation",
    truth.formations.flatMap(({ key, destroyed }) => (destroyed ? [] : key)),
  );
  const text: Field = { name: "text", type: "TEXT", required: true };
  const men = [number("infantry"), number("cavalry")];
  return {
    message: [
      { name: "commanders", type: "COMMANDER", choices: seats, maxItems: seats.length },
      text,
      { name: "wake", type: "BOOLEAN" },
    ],
    rumour: [oneOf("commander", seats), formation, town, ...men],
    weather: [
      oneOf("theatre", [...new Set(map.towns.map(({ theatre }) => theatre))]),
      { name: "weather", type: "ENUM", required: true, choices: ["FAIR", "RAIN", "STORM", "SNOW"] },
    ],
    change: [formation, ...[town, ...men, number("fatigue"), number("moralePercent")].map(optional)],
    town: [town, optional(oneOf("owner", game.scenario.sides))],
    bridge: [
      { name: "bridge", type: "BRIDGE", required: true, bridges: map.roads.filter(({ bridge }) => bridge) },
      { name: "broken", type: "BOOLEAN" },
    ],
    mission: [formation, text, optional(number("minutes"))],
    round: [formation, number("minutes")],
    clock: [{ name: "stopAt", type: "TIME" }],
  };
}

export class UmpireForm {
  private readonly missions = html("div");
  private readonly form = html("form", { class: "orders" });
  readonly element = html("div", { class: "orders" }, this.missions, this.form);
  private acts: Record<string, Field[]> = {};

  constructor(
    private readonly game: Summary,
    private readonly map: Atlas,
    private readonly intervene: (act: UmpireAct) => Promise<unknown>,
  ) {}

  show(truth: Truth): void {
    this.acts = actsOf(this.game, this.map, truth);
    if (!this.form.hasChildNodes()) this.begin("message");
    const asked = truth.formations.filter(({ order }) => order.kind === "SPECIAL_MISSION");
    fill(
      this.missions,
      asked.map(({ key, order }) =>
        html("p", { class: "urgent" }, `${key}, ${term(order.kind)}: ${order.text}`),
      ),
    );
  }

  private begin(kind: string): void {
    const values: Values = kind === "message" ? { commanders: [] } : {};
    this.form.onsubmit = async (event) => {
      event.preventDefault();
      const [from, to] = (values.bridge ?? []) as string[];
      const act = kind === "bridge" ? { from, to, broken: values.broken ?? false } : values;
      await this.intervene({ campaign: { [kind]: act } } as UmpireAct);
      this.begin(kind);
    };
    const kinds = select("act", Object.entries(words.acts), kind, (chosen) => this.begin(chosen));
    fill(
      this.form,
      html("label", { class: "field" }, html("span", {}, term("act")), kinds),
      this.acts[kind]?.map((field) =>
        fieldRow(field, undefined, (value) => {
          values[field.name] = value ?? (field.maxItems && []);
        }),
      ),
      html("button", { class: "primary", name: "apply" }, words.apply),
    );
  }
}
