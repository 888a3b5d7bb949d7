// What a formation can do, and the orders that may be given, as one commander knows them.
import { boolean, enumeration, id, int, record, tagged, text, type ValueOf } from "../../../sdk/index.js";
import { OrderKind } from "./forms.js";
import { kilometres, townId } from "./names.js";

const Ability = enumeration(
  "CampaignAbility",
  "What decides which orders a formation may be given. Of an enemy, only the first three are known.",
  {
    INFANTRY: "It has infantry, for works and garrisons.",
    CAVALRY: "It has cavalry, and sees further (CAM-B32).",
    PARK: "An artillery park is with it (CAM-A50).",
    ENGINEERS: "It can do the work of engineers (CAM-D31).",
    SCOUTING: "Its cavalry can scout, screen and escort (CAM-B35).",
    HARASSING: "It can spare light cavalry to harass (CAM-D8).",
    DISPERSING: "It can scatter and rally elsewhere (CAM-B8).",
    DETACHING: "It may raise a detachment (CAM-D40).",
    DETACHMENT: "It is a detachment, and cannot attack (CAM-D44).",
    ADVANCE_GUARD: "It is an advance guard, and marches faster (CAM-A57).",
  },
  "Ability",
);

const FieldType = enumeration("CampaignFieldType", "What a field of an order holds.", {
  FORMATION: "The name of a formation.",
  COMMANDER: "The name of a commander.",
  TOWN: "The name of a town.",
  BRIDGE: "The two towns of one of `bridges`.",
  POINT: "A point on the map. previewMove says whether the ground there will do.",
  TIME: "A game time on a quarter of an hour, from `earliest` on.",
  INT: "A whole number from `min` to `max`, in multiples of `step`.",
  BOOLEAN: "True or false.",
  ENUM: "One of `choices`.",
  TEXT: "Plain text of `min` to `max` characters.",
});

const Bridge = record("CampaignBridgeChoice", "A bridge, by the towns whose road it carries.", {
  from: id("One town."),
  to: id("The other."),
});

const Condition = record("CampaignFieldCondition", "What another field must hold.", {
  field: text("That field's name."),
  values: id("It holds one of these.").list().price({ field: 1, multiplier: 2 }),
});

const OrderField = record("CampaignOrderField", "One field of CampaignMoveInput, in one kind of order.", {
  name: text("Its name there."),
  type: FieldType("What it holds."),
  required: boolean("It or one of its `alternatives` must be given, whenever `onlyWith` is met."),
  alternatives: text("The fields that can stand in for it.").list().price({ field: 1, multiplier: 1 }),
  excludes: text("The fields that cannot be given with it.").list().price({ field: 1, multiplier: 1 }),
  onlyWith: Condition("When it may be given; null for always.").orNull(),
  maxItems: int("For a list of formations or towns, its greatest length; else null.").orNull(),
  choices: id("The names or enum values that it may hold. Null for other types, and if any town will do.")
    .list()
    .orNull(),
  bridges: Bridge("The bridges that it may name.").list().orNull().price({ field: 1, multiplier: 4 }),
  min: int("The least number or length.").orNull(),
  max: int(
    "The greatest. Men given in two fields count together against what a formation can spare.",
  ).orNull(),
  step: int("A number is a multiple of this.").orNull(),
  earliest: text("The earliest time.").orNull(),
});

const OrderForm = record("CampaignOrderForm", "A kind of order that may be given, and how to fill it in.", {
  kind: OrderKind("The kind."),
  fields: OrderField("Those that it needs, then the others. One that could hold nothing is left out.").list(),
});

export const Limits = tagged(
  "CampaignLimits",
  "What a formation or the commander himself can do, as far as he knows. An enemy is taken for ordinary troops of its " +
    "side's nation.",
  {
    unit: id("The formation, or the commander."),
    abilities: Ability("Empty for a commander.").list(),
    paceKmh: kilometres("By road, in the weather that he sees; null for a commander.").orNull().from("pace"),
    dayKm: kilometres("A normal day's march at that pace (CAM-B23).").orNull().from("dayMarch"),
    sightKm: kilometres("How far it sees by day over open ground.").orNull().from("sight"),
    reach: townId("The towns within dayKm by road, whatever may be in the way.").list(),
    orders: OrderForm(
      "Those that he may give it; for the commander, those that need no formation. None for an enemy.",
    )
      .list()
      .price({ field: 1, multiplier: 25 }),
  },
);

export type Limits = ValueOf<typeof Limits>;
export type OrderForm = ValueOf<typeof OrderForm>;
export type OrderField = ValueOf<typeof OrderField>;
