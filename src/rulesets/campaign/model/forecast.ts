// What a commander can expect of an order.
import { boolean, record } from "../../../sdk/index.js";
import type { CampaignKernel } from "../kernel.js";
import { inKm } from "../roster.js";
import { FatigueGrade } from "./enums.js";
import { formationId, kilometres, Point, points, pointsOf, subjectId, time, townId } from "./names.js";

type KernelMarch = ReturnType<CampaignKernel["forecast"]>["marches"][number];

const Delivery = record("CampaignDelivery", "The ride of one message.", {
  recipient: subjectId("The formation, commander or town that it is for."),
  deliveredAt: time("When it would come; null if its courier would give up first.").orNull(),
});

const Halt = record(
  "CampaignHalt",
  "Where a march would stop, to go on later.",
  { time: time("When."), point: Point("Where.") },
  { fromKernel: (halt: KernelMarch["halts"][number]) => ({ point: inKm(halt) }) },
);

const March = record(
  "CampaignMarch",
  "One formation's march, followed for at most 60 days.",
  {
    formation: formationId("The formation."),
    route: Point("Its way, from where it was last reported.").list().price({ field: 1, multiplier: 20 }),
    towns: townId("The towns on that way, in order.").list(),
    halts: Halt("The end of each day's march but the last.").list(),
    km: kilometres("The length of the way.").from("metres"),
    departsAt: time("When it would set off; null if it would not.").orNull(),
    arrivesAt: time("Null if it is blocked, or would still be on its way at the end.").orNull(),
    fatigue: points("The points of fatigue that the march would add, of 100 at most."),
    fatigueGrade: FatigueGrade("Its fatigue at the end, starting from one typical of its reported grade."),
    blocked: boolean("It could not obey, or would be stopped by impassable ground.").from("isBlocked"),
  },
  { fromKernel: ({ route }: KernelMarch) => ({ route: pointsOf(route) }) },
);

export const Forecast = record(
  "CampaignForecast",
  "An order, played out on one commander's beliefs: each formation is where it was last reported, no enemy is met, " +
    "the weather stays as he sees it, and nothing goes wrong by chance.",
  {
    deliveries: Delivery("One for each message that it sends.").list().price({ field: 1, multiplier: 2 }),
    marches: March("One for each formation that it reaches and sends somewhere.")
      .list()
      .price({ field: 1, multiplier: 2 }),
  },
);
