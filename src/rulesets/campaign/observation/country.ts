// What assembly/campaign/observation/country.ts writes.
import { type Columns, SIGNED, UNIT } from "../../../sdk/index.js";
import { AMOUNT, OFFSET } from "./scales.js";

export const stakes: Columns = {
  points: [AMOUNT, "The town's points / 10"],
  holder: [SIGNED, "1 if I believe it my side's, -1 if the enemy's, else 0"],
  fortress: [UNIT, "The level of its fortress, if manned, / 5"],
  investment: [UNIT, "Free, surrounded, blockaded, besieged or assaulted, as 0 to 1"],
  depot: [UNIT, "1 for a major depot and 0.5 for a secondary one"],
  assigned: [UNIT, "It is the objective that a superior has given me"],
  enemyAtHand: [
    AMOUNT,
    "Enemy men / 10,000, each counting for less up to 15 km of road and five days of age",
  ],
  enemyNearby: [AMOUNT, "The same up to 45 km"],
  friendsAtHand: [AMOUNT, "The same for my side, up to 15 km"],
  friendsSent: [AMOUNT, "The men whom I last ordered there / 10,000"],
  pull: [AMOUNT, "The points of the towns that my side lacks / 20, each counting for less up to 100 km"],
  base: [AMOUNT, "My side's major depots, each counting for less up to 200 km"],
};

export const town: Columns = {
  ...stakes,
  east: [OFFSET, "Km east of me / 100"],
  south: [OFFSET, "Km south of me / 100"],
  news: [UNIT, "The recency of my news of it"],
  firstHolder: [SIGNED, "As holder, at the start"],
  garrison: [AMOUNT, "The men in its fortress / 10,000"],
  building: [UNIT, "A depot is being built"],
  ruined: [UNIT, "It is ruined"],
  works: [UNIT, "0.5 for field works and 1 for improved ones"],
  hostile: [SIGNED, "1 if its country is hostile to my side, and -1 if to the enemy"],
  terrain: [UNIT, "Plain, forest, marsh, broken, mountain or lake, as 0 to 1"],
};

export const road: Columns = {
  from: [AMOUNT, "The row of the town at one end / 256"],
  to: [AMOUNT, "That at the other"],
  fromEast: [OFFSET, "The first's km east of me / 100"],
  fromSouth: [OFFSET, "Its km south"],
  toEast: [OFFSET, "The other's km east"],
  toSouth: [OFFSET, "Its km south"],
  length: [AMOUNT, "Km / 30"],
  major: [UNIT, "It is a major road"],
  terrain: [UNIT, "The terrain half way along"],
  bridge: [UNIT, "It has a bridge"],
  broken: [UNIT, "0.5 if I believe that damaged, and 1 if destroyed"],
};
