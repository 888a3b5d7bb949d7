// What a human umpire may do to a campaign, and the events that record it.

import * as z from "zod";
import {
  boolean,
  hidden,
  id,
  int,
  NONE,
  oneOf,
  record,
  tagged,
  text,
  type ValueOf,
} from "../../../sdk/index.js";
import { MAX_CAVALRY, MAX_INFANTRY, MAX_SEATS } from "../scenario/forces.js";
import { DAY_MINUTES, STEP_MINUTES, timeSchema } from "../time.js";
import { Artillery, Quality, Weather } from "./enums.js";
import { textSchema } from "./moves.js";
import { townId } from "./names.js";

const MAX_ROUND_MINUTES = 4 * 60;
const MAX_MISSION_MINUTES = 30 * DAY_MINUTES;

const infantry = z.int().min(0).max(MAX_INFANTRY);
const cavalry = z.int().min(0).max(MAX_CAVALRY);
const minutes = (most: number) => z.int().min(STEP_MINUTES).max(most).multipleOf(STEP_MINUTES);

/** What the kernel is given for a figure that stays as it is. */
const UNCHANGED = { infantry: NONE, cavalry: NONE, moralePercent: NONE, fatigue: NONE };

export const ChangeInput = record(
  "CampaignChangeInput",
  "New figures for a formation. In a battle its strength and its place cannot change.",
  {
    formation: id("The formation."),
    infantry: int("Its foot with the colours.").check(infantry).optional(),
    cavalry: int("Its horse with the colours.").check(cavalry).optional(),
    moralePercent: int("Its morale, as a percentage of its base: 1 to 100.")
      .check(z.int().min(1).max(100))
      .optional(),
    fatigue: int("From 0 to 100.").check(z.int().min(0).max(100)).optional(),
    quality: Quality("Its quality.").optional(),
    artillery: Artillery("Its share of guns.").optional(),
    town: townId("A town to set it down in, at rest and with no order.").optional(),
  },
  { blank: () => UNCHANGED },
).checkedBy((fields) =>
  z
    .strictObject(fields)
    .refine(
      (change) => Object.values(change).filter((value) => value !== undefined).length > 1,
      "needs something to change",
    ),
);

const commanders = z
  .array(z.string().max(200))
  .min(1)
  .max(MAX_SEATS)
  .refine((ids) => new Set(ids).size === ids.length, "names a commander twice");

const MessageInput = record("CampaignMessageInput", "Words from the umpire, which need no courier.", {
  commanders: id("Those who get it. None is told who else did.").list().check(commanders),
  text: text("Plain text, as long as a letter may be.").check(textSchema),
  wake: boolean("End their waits too, which tells them the hour.").optional(),
});

const RumourInput = record(
  "CampaignRumourInput",
  "A sighting, true or false. It wakes the commander, and reads as one of his own.",
  {
    commander: id("Who hears it."),
    formation: id("The formation said to have been seen."),
    town: id("Where."),
    infantry: int("With how many foot.").check(infantry),
    cavalry: int("With how many horse.").check(cavalry),
  },
);

const WeatherInput = record("CampaignWeatherInput", "A theatre's weather, until it is next drawn.", {
  theatre: id("The theatre."),
  weather: Weather("Its weather."),
});

const BridgeInput = record("CampaignBridgeInput", "The bridge on a road between two neighbouring towns.", {
  from: id("One town."),
  to: id("The other."),
  broken: boolean("Whether it is now down."),
});

const TownInput = record("CampaignTownInput", "A town's new master.", {
  town: id("The town."),
  owner: id("A side; nobody by default.").optional(),
});

const RoundInput = record(
  "CampaignRoundInput",
  "The length of a battle's rounds, from the present one on (CAM-C3).",
  {
    formation: id("Any formation in that battle."),
    minutes: int("In multiples of 15, up to 240.").check(minutes(MAX_ROUND_MINUTES)),
  },
);

const RulingInput = record(
  "CampaignRulingInput",
  "A ruling on a mission that the rules do not list (CAM-D1). Other acts give it its effects.",
  {
    formation: id("A formation whose standing order is a SPECIAL_MISSION."),
    text: text("What came of it, which a courier takes from there to the commander who asked.").check(
      textSchema,
    ),
    minutes: int(
      "How long it keeps the formation from marching: multiples of 15, up to 43200. None by default.",
    )
      .check(minutes(MAX_MISSION_MINUTES))
      .optional(),
  },
);

const ClockInput = record(
  "CampaignClockInput",
  "Names the next hour at which the game waits for the umpire, and lets it go on if it is waiting for him now.",
  {
    stopAt: text("A later quarter of an hour, such as 1799-03-26T12:00; by default none.")
      .check(timeSchema)
      .optional(),
  },
);

export const UmpireAct = oneOf(
  "CampaignUmpireActInput",
  "One act of a campaign's umpire, at the present game time. It tells only those that it names.",
  {
    change: ChangeInput("Change a formation."),
    message: MessageInput("Send a message."),
    rumour: RumourInput("Start a rumour."),
    weather: WeatherInput("Change the weather."),
    bridge: BridgeInput("Break or mend a bridge."),
    town: TownInput("Give a town to a side."),
    round: RoundInput("Lengthen or shorten a battle's rounds."),
    mission: RulingInput("Rule on an unlisted mission."),
    clock: ClockInput("Stop the clock at an hour of his own, or start it again."),
  },
);

export type CampaignUmpireAct = ValueOf<typeof UmpireAct>;
export type Acts = { [Kind in keyof CampaignUmpireAct]-?: NonNullable<CampaignUmpireAct[Kind]> };

/** Something for each kind of act to give. */
export type ByAct<Result> = { [Kind in keyof Acts]: (act: Acts[Kind]) => Result };

export function byAct<Result>(act: CampaignUmpireAct, cases: ByAct<Result>): Result {
  const [[kind, details]] = Object.entries(act).filter(([, value]) => value) as [[keyof Acts, never]];
  return cases[kind](details);
}

export const UMPIRE_EVENTS = [
  tagged("CampaignUmpireActed", "The umpire stepped in. Only the umpire sees it.", {
    time: text("The game time."),
    act: hidden(UmpireAct),
  }).with((t) => ({
    act: t(text("The act, as the JSON of its CampaignUmpireActInput."), ({ act }) => JSON.stringify(act)),
  })),
  tagged("CampaignUmpireMessage", "The umpire wrote to this commander.", {
    time: text("When he last woke."),
    commander: id("The commander."),
    message: text("Plain text."),
  }),
];

export type UmpireEvent = ValueOf<(typeof UMPIRE_EVENTS)[number]>;
