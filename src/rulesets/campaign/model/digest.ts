// What has reached a commander since he last waited, sorted for reading.
import {
  bitsOf,
  boolean,
  enumeration,
  id,
  int,
  nameOf,
  record,
  text,
  type ValueOf,
} from "../../../sdk/index.js";
import type { KernelDigest } from "../kernel.js";
import { Topic } from "./event-kinds.js";
import { letterText, type Names, subjectId, time, townId } from "./names.js";
import { BridgeNote, FormationNote, sortNotes, TownNote } from "./notes.js";

export const Letter = record("CampaignLetter", "A letter that has reached a commander.", {
  sender: subjectId("Who wrote it."),
  addressee: subjectId("Whom it was written to."),
  sentAt: time("When it was written."),
  receivedAt: time("When it came."),
  text: letterText("Plain text, as written: escape it before drawing it."),
  binding: boolean("It is a superior's order.").from("isBinding"),
  objective: townId("The town that it names as an objective, if any.").orNull(),
  captured: boolean("It was taken from an enemy courier.").from("isCaptured"),
});

const Request = record("CampaignRequest", "A formation that asks for orders.", {
  formation: id("The formation."),
  topics: Topic("Why.").list().price({ field: 1, multiplier: 2 }),
  referral: boolean("It asks whether to obey another commander's order, which is in his events."),
});

const Outcome = enumeration("CampaignBattleOutcome", "How a battle went, by its reports.", {
  VICTORY: "His side holds the field.",
  DEFEAT: "It has left the field.",
  UNDECIDED: "Both sides are still there.",
  UNKNOWN: "No word of its end has come.",
});

const Loss = record("CampaignReportedLoss", "What one formation says that a battle has cost it.", {
  formation: id("The formation."),
  men: int("Its losses so far, as counted."),
});

const Battle = record("CampaignReportedBattle", "A battle, as his formations report it.", {
  near: id("The nearest town."),
  began: text("When it began."),
  outcome: Outcome("How it went."),
  losses: Loss("For each formation that has written of it.").list().price({ field: 1, multiplier: 3 }),
});

const Entry = record("CampaignDigestEntry", "The news of one of his side's formations.", {
  note: FormationNote("The latest."),
  topics: Topic("All that it has reported.").list().price({ field: 1, multiplier: 2 }),
  urgent: boolean("One of those would end a wait for urgent news."),
});

export const Digest = record(
  "CampaignDigest",
  "What has reached a commander since he last waited. The fields, and the items of each, come urgent first.",
  {
    since: time("When he began that wait."),
    requests: Request("Those who ask for orders.").list().price({ field: 1, multiplier: 2 }),
    battles: Battle("The latest first.").list().price({ field: 1, multiplier: 1 }),
    letters: Letter("Orders from a superior first.").list().price({ field: 1, multiplier: 1 }),
    enemy: FormationNote("The nearest to him first.").list().price({ field: 1, multiplier: 5 }),
    formations: Entry("His own come before his colleagues'.").list().price({ field: 1, multiplier: 5 }),
    towns: TownNote("Those of which he has fresh news.").list().price({ field: 1, multiplier: 3 }),
    bridges: BridgeNote("Those of which he has fresh news.").list().price({ field: 1, multiplier: 1 }),
  },
);

export type Digest = ValueOf<typeof Digest>;

export function topicsOf(bits: number, { kernel }: Names): ValueOf<typeof Topic>[] {
  return bitsOf(bits).map((topic) => nameOf(kernel.Topic, topic));
}

function battlesOf({ battles }: KernelDigest, names: Names): Digest["battles"] {
  const { roster } = names;
  const firstOf = ({ town, began }: (typeof battles)[number]) =>
    battles.find((other) => other.town === town && other.began === began);
  return battles
    .filter((report) => report === firstOf(report))
    .toSorted((a, b) => b.began - a.began)
    .map((first) => {
      const reports = battles.filter((report) => firstOf(report) === first);
      const topics = reports.flatMap((report) => topicsOf(report.topics, names));
      const isUndecided = topics.includes("BATTLE_UNDECIDED");
      return {
        near: roster.towns.id(first.town),
        began: roster.calendar.timeAt(first.began),
        outcome:
          (["VICTORY", "DEFEAT"] as const).find((outcome) => topics.includes(outcome)) ??
          (isUndecided ? "UNDECIDED" : "UNKNOWN"),
        losses: reports.map(({ formation, losses }) => ({
          formation: roster.formations.id(formation),
          men: losses,
        })),
      };
    });
}

export function digestOf(raw: KernelDigest, names: Names): Digest {
  const { kernel, roster } = names;
  const { id: commander, side } = roster.seats.at(raw.seat);
  const { formations, towns, bridges } = sortNotes(raw.notes, names);
  const bits = new Map(raw.notes.map(({ subject }, index) => [subject, raw.topics[index] ?? 0]));
  const bitsFrom = (formation: string): number => bits.get(roster.formations.numberOf(formation)) ?? 0;
  const entries = formations
    .filter((note) => note.side === side)
    .map((note) => ({
      note,
      topics: topicsOf(bitsFrom(note.id), names),
      urgent: (bitsFrom(note.id) & kernel.URGENT_TOPICS.value) !== 0,
    }));
  const rank = ({ note, urgent }: (typeof entries)[number]): number =>
    2 * Number(note.commander !== commander) + Number(!urgent);
  const metresTo = ({ point }: FormationNote): number =>
    Math.hypot(1000 * point.x - raw.x, 1000 * point.y - raw.y);
  const referrals = raw.referrals.map((number) => roster.formations.id(number));
  const askers = entries.filter(({ note }) => !note.destroyed).map(({ note }) => note.id);
  return Digest.read(raw, names, {
    requests: [...new Set([...askers, ...referrals])]
      .map((formation) => ({
        formation,
        topics: topicsOf(bitsFrom(formation) & kernel.ASKS_FOR_ORDERS.value, names),
        referral: referrals.includes(formation),
      }))
      .filter(({ topics, referral }) => referral || topics.length > 0),
    battles: battlesOf(raw, names),
    letters: raw.letters
      .map((letter) => Letter.read(letter, names))
      .toSorted((a, b) => Number(b.binding && !b.captured) - Number(a.binding && !a.captured)),
    enemy: formations.filter((note) => note.side !== side).toSorted((a, b) => metresTo(a) - metresTo(b)),
    formations: entries.toSorted((a, b) => rank(a) - rank(b)),
    towns,
    bridges,
  });
}
