import { badInput, itemAt, NONE, quote } from "../../sdk/index.js";
import { type Chart, chartOf, type Point } from "./chart.js";
import {
  type CommanderSource,
  detachmentsOf,
  type FormationSource,
  type SideSource,
} from "./scenario/forces.js";
import type { CampaignScenario } from "./scenario.js";
import { Calendar } from "./time.js";

/** Things with ids, as the kernel numbers them. */
export class Register<Entry extends { id: string }> {
  private readonly numbers: ReadonlyMap<string, number>;

  constructor(
    private readonly noun: string,
    readonly entries: readonly Entry[],
  ) {
    this.numbers = new Map(entries.map(({ id }, number) => [id, number]));
  }

  at(number: number): Entry {
    return itemAt(this.entries, number);
  }

  id(number: number): string {
    return this.at(number).id;
  }

  idOrNull(number: number): string | null {
    return number === NONE ? null : this.id(number);
  }

  has(id: string): boolean {
    return this.numbers.has(id);
  }

  /** NONE for no id. An unknown one is refused as the value of `field`. */
  numberOf(id: string | undefined, field: string = this.noun): number {
    const number = id === undefined ? NONE : this.numbers.get(id);
    if (number === undefined) throw badInput(field, `this game has no ${this.noun} ${quote(id)}`);
    return number;
  }
}

type Enrolled = FormationSource & { side: string; commander: string; parent?: string };

/** CAM-D41: a detachment is of its parent's kind, but the park stays behind. */
function withDetachments(formations: readonly Enrolled[]): Enrolled[] {
  const detachments = formations.flatMap((parent) =>
    detachmentsOf(parent).map((id) => ({
      ...parent,
      id,
      parent: parent.id,
      detachment: true,
      park: false,
      deployed: false,
    })),
  );
  return [...formations, ...detachments];
}

/** A scenario's names, places and times, beside the kernel's numbers for them. */
export class Roster {
  readonly chart: Chart;
  readonly calendar: Calendar;
  readonly sides: Register<SideSource>;
  readonly seats: Register<CommanderSource & { side: string }>;
  /** Those of the order of battle, then the detachments that they may raise. */
  readonly formations: Register<Enrolled>;
  readonly towns: Register<Chart["towns"][number]>;
  readonly theatres: Register<CampaignScenario["map"]["theatres"][number]>;

  constructor(scenario: CampaignScenario) {
    const seats = scenario.sides.flatMap(({ id, commanders }) =>
      commanders.map((seat) => ({ ...seat, side: id })),
    );
    this.chart = chartOf(scenario.map);
    this.calendar = new Calendar(scenario);
    this.sides = new Register("side", scenario.sides);
    this.seats = new Register("commander", seats);
    this.formations = new Register(
      "formation",
      withDetachments(
        seats.flatMap(({ id, side, formations }) =>
          formations.map((formation) => ({ ...formation, side, commander: id })),
        ),
      ),
    );
    this.towns = new Register("town", this.chart.towns);
    this.theatres = new Register("theatre", scenario.map.theatres);
  }

  /** The kernel numbers formations, seats, towns, then roads. */
  subject(number: number): { kind: "formation" | "seat" | "town" | "road"; number: number } {
    const seat = number - this.formations.entries.length;
    const town = seat - this.seats.entries.length;
    const road = town - this.towns.entries.length;
    if (road >= 0) return { kind: "road", number: road };
    if (seat < 0) return { kind: "formation", number };
    return town < 0 ? { kind: "seat", number: seat } : { kind: "town", number: town };
  }

  subjectId(subject: number): string {
    const { kind, number } = this.subject(subject);
    if (kind === "road") return this.endsOf(number).join(" – ");
    return { formation: this.formations, seat: this.seats, town: this.towns }[kind].id(number);
  }

  endsOf(road: number): [string, string] {
    const { from, to } = itemAt(this.chart.roads, road);
    return [from.id, to.id];
  }

  /** NONE for no towns. Two that no road joins are refused as the value of `field`. */
  roadBetween(towns: readonly string[] | undefined, field: string): number {
    if (!towns) return NONE;
    for (const id of towns) this.towns.numberOf(id, field);
    const road = this.chart.roads.findIndex(
      ({ from, to }) => towns.includes(from.id) && towns.includes(to.id),
    );
    if (road === NONE) throw badInput(field, `no road runs straight from ${towns.map(quote).join(" to ")}`);
    return road;
  }

  timeOrNull(minute: number): string | null {
    return minute < 0 ? null : this.calendar.timeAt(minute);
  }
}

/** Users are given kilometres. */
export function inKm({ x, y }: Point): Point {
  return { x: Math.round(x) / 1000, y: Math.round(y) / 1000 };
}
