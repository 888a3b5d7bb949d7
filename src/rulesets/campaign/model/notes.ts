// What a report can say of a formation, a headquarters, a town or a bridge.
import { boolean, id, int, mapped, nameOf, record, type ValueOf } from "../../../sdk/index.js";
import type { KernelNote } from "../kernel.js";
import { inKm } from "../roster.js";
import {
  BridgeCondition,
  Depot,
  FatigueGrade,
  Fortress,
  Investment,
  MoraleGrade,
  Stance,
  Supply,
  Works,
} from "./enums.js";
import { OrderKind } from "./forms.js";
import { formationId, type Names, Point, seatId, sideId, time, townId } from "./names.js";

/** What a formation is doing besides resting and fighting. */
export const Task = mapped(OrderKind, (task: number, { kernel }: Names) =>
  task === kernel.OrderKind.REST ? null : nameOf(kernel.OrderKind, task),
);

export const FormationNote = record(
  "CampaignFormationNote",
  "One observation of a formation, of either side. It may be old, and its figures wrong.",
  {
    id: formationId("The formation.").from("subject"),
    side: id("Its side."),
    observedAt: time("When it was observed, which may be long before the news came.").from("time"),
    point: Point("Where it was."),
    near: townId("The nearest town."),
    infantry: int("Its foot, as counted or guessed."),
    cavalry: int("Its horse, as counted or guessed."),
    errorPercent: int("The most by which those figures may be out.").from("error"),
    state: Stance("What it was doing.").from("stance"),
    inBattle: boolean("It was fighting.").from("isInBattle"),
    retreating: boolean("It was falling back.").from("isRetreating"),
    destroyed: boolean("It no longer existed."),
    park: boolean("An artillery park was with it (CAM-A50).").from("hasPark"),
    commander: seatId("The commander that it answered to; null if it was only seen from afar.")
      .orNull()
      .from("holder"),
    morale: MoraleGrade("Its morale; null if it was only seen from afar.").orNull(),
    fatigue: FatigueGrade("Its fatigue; null if it was only seen from afar.").orNull(),
    dead: int("Its dead; null if it was only seen from afar.").orNull(),
    wounded: int("Its wounded; null if it was only seen from afar.").orNull(),
    missing: int("Its missing; null if it was only seen from afar.").orNull(),
    supply: Supply("Its supply; null if it was only seen from afar.").orNull(),
    task: Task("The siege or work that it was known to be at, or marching to.").orNull(),
    sheltered: boolean("It was inside a fortress.").from("isSheltered"),
    rejoined: boolean("It is a detachment that was no longer out."),
  },
  {
    fromKernel(note: KernelNote, { kernel, roster }: Names) {
      const rejoined = note.isGone && note.task === kernel.OrderKind.REJOIN;
      const { side } = roster.formations.at(note.subject);
      return {
        side,
        point: inKm(note),
        rejoined,
        destroyed: note.isGone && !rejoined,
        task: note.isGone ? null : undefined,
      };
    },
  },
);

export const HeadquartersNote = record(
  "CampaignHeadquartersNote",
  "Where a commander's headquarters was.",
  {
    id: id("The commander."),
    side: id("His side."),
    observedAt: time("When it was observed, which may be long before the news came.").from("time"),
    point: Point("Where it was."),
    near: townId("The nearest town."),
  },
  {
    fromKernel(note: KernelNote, { roster }: Names) {
      const { id, side } = roster.seats.at(roster.subject(note.subject).number);
      return { id, side, point: inKm(note) };
    },
  },
);

/** What both a report and the truth say of a town. */
export const TOWN = {
  id: id("The town."),
  owner: sideId("The side that holds it, if any.").orNull(),
  fortress: Fortress("The strength of its walls."),
  garrison: int("The men in its fortress, which does nothing without them."),
  investment: Investment("How closely the enemy holds it."),
  depot: Depot("Its depot."),
  works: Works("The entrenchments in its country."),
  ruined: boolean("It has been razed.").from("isRuined"),
  prisoners: int("The prisoners held there."),
};

export const TownNote = record(
  "CampaignTownNote",
  "One observation of a town. It may be old.",
  {
    observedAt: time("When it was observed, which may be long before the news came.").from("time"),
    pontoon: boolean("There was a bridge of boats in its country."),
    ...TOWN,
    owner: TOWN.owner.from("holder"),
    garrison: TOWN.garrison.from("infantry"),
    prisoners: TOWN.prisoners.from("missing"),
  },
  {
    fromKernel: ({ subject, bridge }: KernelNote, { kernel, roster }: Names) => ({
      id: roster.subjectId(subject),
      pontoon: bridge === kernel.Bridge.INTACT,
    }),
  },
);

export const BRIDGE = {
  from: id("The town at one end of the road."),
  to: id("The town at the other."),
  state: BridgeCondition("Whether it stands.").from("bridge"),
};

export const BridgeNote = record(
  "CampaignBridgeNote",
  "One observation of a road's bridge. It may be old.",
  {
    observedAt: time("When it was observed, which may be long before the news came.").from("time"),
    ...BRIDGE,
  },
  {
    fromKernel({ subject }: KernelNote, { roster }: Names) {
      const [from, to] = roster.endsOf(roster.subject(subject).number);
      return { from, to };
    },
  },
);

export type FormationNote = ValueOf<typeof FormationNote>;
export type TownNote = ValueOf<typeof TownNote>;
export type BridgeNote = ValueOf<typeof BridgeNote>;
export type TownCondition = Pick<TownNote, keyof typeof TOWN>;

export interface Intelligence {
  formations: FormationNote[];
  headquarters: ValueOf<typeof HeadquartersNote>[];
  towns: TownNote[];
  bridges: BridgeNote[];
}

/** The kernel keeps notes of every kind in one list. */
export function sortNotes(notes: readonly KernelNote[], names: Names): Intelligence {
  const sorted: Intelligence = { formations: [], headquarters: [], towns: [], bridges: [] };
  for (const note of notes) {
    const { kind } = names.roster.subject(note.subject);
    if (kind === "formation") sorted.formations.push(FormationNote.read(note, names));
    else if (kind === "seat") sorted.headquarters.push(HeadquartersNote.read(note, names));
    else if (kind === "town") sorted.towns.push(TownNote.read(note, names));
    else sorted.bridges.push(BridgeNote.read(note, names));
  }
  return sorted;
}
