// The truth as it changes, for the umpire to follow without reading it whole.
import { boolean, id, int, record, tagged, type ValueOf } from "../../../sdk/index.js";
import { Stance, Weather } from "./enums.js";
import { formationId, Point, points, seatId, time } from "./names.js";
import { BRIDGE, TOWN } from "./notes.js";

export const FormationChange = record("CampaignFormationChange", "A formation as it now is.", {
  id: formationId("Its name."),
  rejoined: boolean("It is a detachment that is no longer out, and is dropped from the truth."),
  destroyed: boolean("It no longer exists."),
  point: Point("Where the head of its column is."),
  state: Stance("What it is doing."),
  commander: seatId("The seat that it answers to."),
  infantry: int("Foot with the colours."),
  cavalry: int("Horse with the colours."),
  morale: points("In points."),
  fatigue: points("In points."),
});

export const TownChange = record("CampaignTownChange", "A town as it now is.", {
  id: TOWN.id,
  owner: TOWN.owner,
  garrison: TOWN.garrison,
  depot: TOWN.depot,
});

export const BridgeChange = record("CampaignBridgeChange", "A road's bridge as it now is.", BRIDGE);

export const WeatherChange = record("CampaignWeatherChange", "A theatre's new weather.", {
  theatre: id("The theatre."),
  weather: Weather("Its weather."),
});

const TruthUpdate = record(
  "CampaignTruthUpdate",
  "Each item renews the one of the same subject in the truth.",
  {
    formations: FormationChange("Those that have changed.").list().price({ field: 1, multiplier: 15 }),
    towns: TownChange("The same.").list().price({ field: 1, multiplier: 1 }),
    bridges: BridgeChange("The same.").list().price({ field: 1, multiplier: 1 }),
    weather: WeatherChange("The same.").list().price({ field: 1, multiplier: 1 }),
  },
);

export const TruthChanged = tagged(
  "CampaignTruthChanged",
  "What has changed while the clock ran, or by an act of the umpire's. Only the umpire sees it.",
  {
    time: time("The game time."),
    truth: TruthUpdate("The changes."),
  },
);

export type TruthChanged = ValueOf<typeof TruthChanged>;
