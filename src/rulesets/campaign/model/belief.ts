// What has reached one commander.
import { id, int, NONE, record, type ValueOf } from "../../../sdk/index.js";
import type { KernelEvent } from "../kernel.js";
import { inKm } from "../roster.js";
import { Digest, digestOf, Letter } from "./digest.js";
import { Presence, Weather } from "./enums.js";
import { OrderKind } from "./forms.js";
import { formationId, type Names, Point, pointsOf, seatId, time, townId } from "./names.js";
import { BridgeNote, FormationNote, HeadquartersNote, sortNotes, TownNote } from "./notes.js";

const SentOrder = record(
  "CampaignSentOrder",
  "What a commander last told a formation. He does not know that it arrived.",
  {
    formation: id("The formation."),
    sentAt: time("When he last sent it anything.").from("time"),
    kind: OrderKind("His last standing order to it."),
    town: townId("The town that the order sent it to; null for an order to a point.").orNull(),
    point: Point("The point that the order named, if any. Null under rules version 1.").orNull(),
    route: Point("The way there, from where he then believed it to be. Null under rules version 1.")
      .list()
      .orNull()
      .price({ field: 1, multiplier: 1 }),
  },
);

const HIMSELF = {
  wakeAt: time("The end of his wait; null while he is awake, or waits only for news.").orNull(),
  presence: Presence("What he is doing in person."),
  point: Point("Where he is in person."),
  escort: formationId("The formation that his headquarters follows.").orNull(),
  weather: Weather("The weather where he is."),
  ordersLeft: int("How many more he may give before he must wait."),
  lettersLeft: int("How many more texts he may write in this game."),
};

export const Belief = record(
  "CampaignBelief",
  "All that has reached one commander, even of his own troops and his allies.",
  {
    commander: seatId("His seat.").from("seat"),
    side: id("His side."),
    time: time("When he last woke.").from("clock"),
    ...HIMSELF,
    formations: FormationNote("His latest news of each formation that he has any of.")
      .list()
      .price({ field: 1, multiplier: 80 }),
    headquarters: HeadquartersNote("His latest news of each headquarters that he has any of.").list(),
    towns: TownNote("His latest news of each town.").list().price({ field: 1, multiplier: 200 }),
    bridges: BridgeNote("His latest news of each bridge that he has any of.")
      .list()
      .price({ field: 1, multiplier: 80 }),
    sent: SentOrder("His last order to each formation.").list().price({ field: 1, multiplier: 80 }),
    letters: Letter("The last few that came, oldest first. His events hold them all.").list(),
    digest: Digest("What has come since he last waited. Null under rules version 1.").orNull(),
  },
);

export type Belief = ValueOf<typeof Belief>;
export type LetterView = ValueOf<typeof Letter>;

export const Update = record(
  "CampaignBeliefUpdate",
  "What an event changed in a commander's belief. Each value replaces the one there, and each item the one of the same " +
    "subject. A formation that has rejoined is dropped.",
  {
    time: time("When he last woke.").from("clock"),
    ...HIMSELF,
    formations: FormationNote("Those of which he has fresh news.").list().price({ field: 1, multiplier: 5 }),
    headquarters: HeadquartersNote("The same.").list().price({ field: 1, multiplier: 1 }),
    towns: TownNote("The same.").list().price({ field: 1, multiplier: 2 }),
    bridges: BridgeNote("The same.").list().price({ field: 1, multiplier: 1 }),
    sent: SentOrder("For the formations that he has just written to.")
      .list()
      .price({ field: 1, multiplier: 1 }),
  },
);

/** The fields of a belief or an update that do not follow by name. */
function partsOf({ desk, notes, sent }: NonNullable<KernelEvent["update"]>, names: Names) {
  const { kernel, scenario, roster } = names;
  return {
    ...sortNotes(notes, names),
    point: inKm(desk),
    ordersLeft: scenario.rules.ordersPerStep - desk.ordersGiven,
    lettersLeft: kernel.LETTERS_A_GAME.value - desk.lettersWritten,
    sent: sent.map(({ formation, sent: order, route }) => {
      const point = order.town === NONE || order.x === NONE ? null : inKm(order);
      return SentOrder.read(order, names, {
        formation: roster.formations.id(formation),
        town: point ? null : undefined,
        point,
        route: pointsOf(route),
      });
    }),
  };
}

export function updateOf({ update }: KernelEvent, names: Names): ValueOf<typeof Update> | null {
  return update && Update.read(update.desk, names, partsOf(update, names));
}

export function beliefOf(names: Names, seat: number): Belief {
  const view = names.kernel.viewDesk(seat);
  const parts = partsOf(view, names);
  return Belief.read(view.desk, names, {
    ...parts,
    formations: parts.formations.filter(({ rejoined }) => !rejoined),
    side: names.roster.seats.at(seat).side,
    digest: digestOf(view.digest, names),
    letters: view.letters.map((letter) => Letter.read(letter, names)),
  });
}
