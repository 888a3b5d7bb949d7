import { tagged } from "../../../sdk/index.js";
import { Belief } from "./belief.js";
import { PublicMap } from "./map.js";
import { time } from "./names.js";
import { Truth } from "./truth.js";

export const State = tagged(
  "CampaignState",
  "A campaign, as one viewer knows it. Game times have no zone, and read 1799-03-26T06:15.",
  {
    time: time("The game time. For a seat it is when he last woke, and for a spectator the start."),
    start: time("When the campaign began."),
    end: time("When points decide it."),
    map: PublicMap("The map, with nothing of the armies."),
    belief: Belief(
      "What has reached this seat. Null for other viewers; once the game is over, use viewedBy.",
    ).orNull(),
    truth: Truth("Null for all but the umpire until the game is over.").orNull(),
  },
);
