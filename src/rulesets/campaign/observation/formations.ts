// What assembly/campaign/observation/formations.ts writes.
import { type Columns, prefixed, SIGNED, UNIT } from "../../../sdk/index.js";
import { stakes } from "./country.js";
import { AMOUNT, OFFSET } from "./scales.js";

export const formation: Columns = {
  side: [SIGNED, "1 if it is my side's, and -1 if the enemy's"],
  commanded: [UNIT, "I believe it under my command"],
  news: [UNIT, "The recency of my last news of it, which the rest gives"],
  east: [OFFSET, "Km east of me / 100"],
  south: [OFFSET, "Km south of me / 100"],
  town: [AMOUNT, "The row of its nearest town / 256"],
  infantry: [AMOUNT, "Its infantry / 10,000"],
  cavalry: [AMOUNT, "Its cavalry / 10,000"],
  losses: [AMOUNT, "Its dead, wounded and missing / 10,000"],
  morale: [UNIT, "Its grade of morale, as up to 1; 0 if unknown"],
  fatigue: [UNIT, "The same for fatigue"],
  supply: [UNIT, "The same for its stage of want"],
  stance: [UNIT, "Resting, marching, in battle order, regrouping, dispersed or routed, as 0 to 1"],
  marching: [UNIT, "It is marching"],
  inBattle: [UNIT, "It is in battle"],
  retreating: [UNIT, "It is retreating"],
  sheltered: [UNIT, "It is in a fortress"],
  besieging: [UNIT, "Its task is a blockade, a siege or an assault"],
  park: [UNIT, "It has an artillery park"],
  detachment: [UNIT, "It is a detachment. From here on, its sheet is 0 for an enemy."],
  nation: [UNIT, "French, Austrian or Russian, as 0 to 1"],
  quality: [UNIT, "Militia to elite, as 0 to 1"],
  grade: [UNIT, "Its own grade of morale, as up to 1"],
  artillery: [UNIT, "Under-equipped to well equipped, as 0 to 1"],
  cavalryClass: [UNIT, "Light, cossack, medium or heavy, as 0 to 1"],
  advanceGuard: [UNIT, "It is an advance guard"],
  engineers: [UNIT, "It has engineers"],
};

export const command: Columns = {
  ...formation,
  row: [UNIT, "This row's number / 15"],
  escort: [UNIT, "My headquarters goes with it"],
  referred: [UNIT, "It waits for my word on another commander's order"],
  ride: [AMOUNT, "Its km from my headquarters by road / 30"],
  meanRide: [AMOUNT, "Its mean km from all my formations by road / 30"],
  fromTown: [AMOUNT, "Its km from its nearest town / 30"],
  task: [UNIT, "The place of its reported task in CampaignOrderKind, as up to 1"],
  scoutsOut: [UNIT, "Its parties of scouts that are out / 2"],
  screenOut: [UNIT, "It has a screen out"],
  harassersOut: [UNIT, "It has harassers out"],
  mayOrder: [UNIT, "Four hours have passed since my last order to it"],
  ordered: [UNIT, "The recency of that order"],
  ridersSent: [UNIT, "The recency of my last order for its riders"],
  detached: [UNIT, "The recency of my last order to detach"],
  heardSince: [UNIT, "Its last report is later than my order should have reached it"],
  lent: [UNIT, "My last standing order was another commander's, which I confirmed"],
  orderKind: [UNIT, "That order's place in CampaignOrderKind, as 0 to 1"],
  toMarch: [UNIT, "It was to march"],
  toStand: [UNIT, "It was to stand"],
  toPursue: [UNIT, "It was to pursue"],
  toBesiege: [UNIT, "It was to blockade, besiege or assault"],
  goalEast: [OFFSET, "Km east from the formation to that order's town, its goal, / 100; 0 for none"],
  goalSouth: [OFFSET, "Km south"],
  goalLeft: [AMOUNT, "Km in a straight line / 30"],
  goalWhole: [AMOUNT, "Km by road from where it was when I wrote / 30"],
  foeKnown: [
    UNIT,
    "An enemy has been seen within two days. The nearest is the one that options 3 and 20 aim at.",
  ],
  foeDistance: [AMOUNT, "Its km from the formation / 30"],
  foeMen: [AMOUNT, "Its men / 10,000"],
  foeNews: [UNIT, "The recency of my news of it"],
  foeInBattle: [UNIT, "It is in battle"],
  foeRetreating: [UNIT, "It is retreating"],
};

const aim: Columns = {
  exists: [
    UNIT,
    "There is such a town. They are where the formation is, its goal, and the aims of options 3, 4, 12 to 14, 15, " +
      "18, 23 to 27 and 28 to 31.",
  ],
  distance: [AMOUNT, "Its km from the formation by road / 30"],
  isGoal: [UNIT, "It is the formation's goal"],
  towardsGoal: [SIGNED, "The km nearer to that goal for each km of the march"],
  ...stakes,
};

const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${name}${index + 1}`);

export const aims: Columns = prefixed(
  [
    ...["atHere", "atGoal", "atFoe", "atHeadquarters", "atFortress", "atRefuge", "atBase"],
    ...numbered("atRoad", 5),
    ...numbered("atObjective", 4),
  ],
  aim,
);
