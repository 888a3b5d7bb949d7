import { boolean, id, int, NONE, record, tagged, text, type ValueOf } from "../../../sdk/index.js";
import type { KernelEvent } from "../kernel.js";
import { Update, updateOf } from "./belief.js";
import { TruthChanged } from "./changes.js";
import { Digest, digestOf, topicsOf } from "./digest.js";
import { DispatchKind } from "./enums.js";
import { IncidentKind, Topic } from "./event-kinds.js";
import { Move, readMove } from "./moves.js";
import { letterText, type Names, Point, seatId, sideId, subjectId, time, townId } from "./names.js";
import { BridgeNote, FormationNote, HeadquartersNote, sortNotes, TownNote } from "./notes.js";

const OrderGiven = tagged("CampaignOrderGiven", "A commander gave an order. Only he and the umpire see it.", {
  time: time("The game time."),
  commander: seatId("The commander.").from("subject"),
  move: Move("The order."),
  update: Update("What giving it changed in his belief. Null under rules version 1.").orNull(),
});

const Woke = tagged("CampaignWoke", "A commander's wait ended, and he is to give orders.", {
  time: time("The game time."),
  commander: seatId("The commander.").from("subject"),
  update: Update(
    "All that he learnt on waking, the news that follows included. Null under rules version 1.",
  ).orNull(),
});

const Briefed = tagged(
  "CampaignBriefed",
  "A commander woke from a wait during which news was kept for him.",
  {
    time: time("The game time."),
    commander: seatId("The commander.").from("subject"),
    digest: Digest("That news."),
  },
);

const BattleNews = record("CampaignBattleNews", "The battle that a report tells of.", {
  near: townId("The nearest town.").from("battleTown"),
  began: time("When it began.").from("battleBegan"),
  losses: int("The men that its writer has lost there, as counted.").from("battleLosses"),
});

const News = tagged("CampaignNewsReceived", "A commander read a message, or looked about him.", {
  time: text("The game time."),
  commander: id("The commander."),
  kind: DispatchKind("What it is."),
  sender: subjectId("The formation, commander or town that wrote it."),
  addressee: subjectId("Whom it was written to."),
  sentAt: time("When it was written."),
  captured: boolean("It was taken from an enemy courier.").from("isCaptured"),
  topics: Topic("What a report is about.").list(),
  asksForOrders: boolean("Its sender wants new orders."),
  order: Move("The order that it holds.").orNull(),
  issuer: id("Who gave that order.").orNull(),
  text: letterText("A letter's words, as plain text.").orNull(),
  binding: boolean("The letter is a superior's order.").from("isBinding"),
  objective: townId("The town that a letter names as an objective, if any.").orNull(),
  battle: BattleNews("Null if it tells of none, and under rules version 1.").orNull(),
  formations: FormationNote("Its news of formations.").list().price({ field: 1, multiplier: 4 }),
  headquarters: HeadquartersNote("Its news of headquarters.").list().price({ field: 1, multiplier: 1 }),
  towns: TownNote("Its news of towns.").list().price({ field: 1, multiplier: 2 }),
  bridges: BridgeNote("Its news of bridges.").list().price({ field: 1, multiplier: 1 }),
  update: Update(
    "Only for news that comes while he is already awake: what it changed in his belief.",
  ).orNull(),
});

const Losses = record("CampaignLosses", "What a fight cost one side.", {
  side: id("The side."),
  men: int("The men that it lost."),
});

const Incident = tagged("CampaignIncident", "Something that really happened. Only the umpire sees it.", {
  time: time("The game time."),
  incident: IncidentKind("What, and so which fields are set."),
  subject: subjectId("The formation or commander concerned.").orNull(),
  object: subjectId("The other one concerned.").orNull(),
  town: townId("The nearest town.").orNull(),
  point: Point("Where `subject` was, if it is a formation. Null under rules version 1.")
    .orNull()
    .from("place"),
  detail: text("The name of a value of one of the campaign's enums.").orNull(),
  side: sideId("The side that won, or whose depot it is.").orNull(),
  men: int("How many men it concerned.").orNull(),
  losses: Losses("For a round or a battle, each side's.").list().price({ field: 1, multiplier: 2 }),
});

const Score = record("CampaignScore", "A side's final score.", {
  side: id("The side."),
  points: int("Its victory points."),
});

const Ended = tagged("CampaignEnded", "The time ran out, or an army ceased to exist.", {
  time: time("The game time."),
  points: Score("Each side's.").list().price({ field: 1, multiplier: 2 }),
});

export const EVENTS = [OrderGiven, Woke, Briefed, News, Incident, TruthChanged, Ended];

export type CampaignEvent = ValueOf<(typeof EVENTS)[number]>;
export type CampaignNews = ValueOf<typeof News>;
export type CampaignIncident = ValueOf<typeof Incident>;

function detailOf(event: KernelEvent, { kernel }: Names): string | null {
  return (
    kernel.Weather[event.weather] ??
    kernel.OrderKind[event.orderKind] ??
    kernel.Stance[event.stance] ??
    kernel.PartyKind[event.party] ??
    kernel.Investment[event.investment] ??
    kernel.Supply[event.supply] ??
    null
  );
}

function newsOf(
  event: KernelEvent,
  dispatch: NonNullable<KernelEvent["dispatch"]>,
  names: Names,
): CampaignNews {
  const { kernel, roster } = names;
  const { order, via, formations: addressees } = event;
  const { formations, headquarters, towns, bridges } = sortNotes(event.notes, names);
  return News.read(dispatch, names, {
    time: roster.calendar.timeAt(event.time),
    commander: roster.seats.id(event.subject),
    topics: topicsOf(dispatch.topics, names),
    battle: dispatch.battleTown === NONE ? null : BattleNews.read(dispatch, names),
    asksForOrders: !dispatch.isCaptured && (dispatch.topics & kernel.ASKS_FOR_ORDERS.value) !== 0,
    order: order && readMove({ order, via, formations: addressees }, names),
    issuer: order && roster.seats.idOrNull(order.issuer),
    formations,
    headquarters,
    towns,
    bridges,
    update: updateOf(event, names),
  });
}

export function eventOf(event: KernelEvent, names: Names): CampaignEvent {
  const { kernel, roster } = names;
  const { kind, order, via, formations, dispatch } = event;
  if (dispatch) return newsOf(event, dispatch, names);
  if (order)
    return OrderGiven.read(event, names, {
      move: readMove({ order, via, formations }, names),
      update: updateOf(event, names),
    });
  if (event.digest) return Briefed.read(event, names, { digest: digestOf(event.digest, names) });
  if (kind === kernel.EventKind.WOKE) return Woke.read(event, names, { update: updateOf(event, names) });
  if (kind === kernel.EventKind.ENDED)
    return Ended.read(event, names, {
      points: event.points.map((points, side) => ({ side: roster.sides.id(side), points })),
    });
  return Incident.read(event, names, {
    subject: roster.theatres.idOrNull(event.theatre) ?? undefined,
    detail: detailOf(event, names),
    losses: event.losses.map((men, side) => ({ side: roster.sides.id(side), men })),
  });
}
