// What assembly/campaign/observation/commander.ts writes.
import { type Columns, UNIT } from "../../../sdk/index.js";
import { AMOUNT, OFFSET } from "./scales.js";

export const commander: Columns = {
  elapsed: [UNIT, "The part of the campaign that had gone when I last woke"],
  daysLeft: [AMOUNT, "The days that were left / 16"],
  hour: [UNIT, "The part of the day that had gone, from two hours before dawn"],
  morning: [UNIT, "It was within four hours of that"],
  halfDay: [UNIT, "Which of the four halves of two days it was, as 0 to 1"],
  slept: [UNIT, "The recency of the start of my last wait"],
  daily: [UNIT, "The pace is daily"],
  weather: [UNIT, "Where I am: fair, rain, storm or snow, as 0 to 1"],
  atHeadquarters: [UNIT, "I am at my headquarters"],
  presence: [UNIT, "There, riding, leading, returning or fallen, as 0 to 1"],
  east: [OFFSET, "My km from the map's west edge / 100"],
  south: [OFFSET, "My km from its north edge / 100"],
  town: [AMOUNT, "The row of the town nearest my headquarters / 256"],
  rank: [UNIT, "Division, corps, army or commander-in-chief, as 0 to 1"],
  ordersGiven: [AMOUNT, "The orders that I have given at this waking / 8"],
  ordersLeft: [AMOUNT, "Those that I may still give / 16"],
  wrote: [UNIT, "The recency of my last letter"],
  wroteToTown: [UNIT, "The recency of my last order to a town"],
  assigned: [UNIT, "A superior has given me an objective"],
  referral: [UNIT, "There is a referred order for action 9 to give"],
  referrerRank: [UNIT, "The rank of the commander who first gave it"],
  referralKind: [UNIT, "Its kind's place in CampaignOrderKind, as 0 to 1"],
  referralTown: [AMOUNT, "1 + the row of its town, / 256; 0 for none"],
  myPoints: [AMOUNT, "My side's points for towns and losses, as my reports give them, / 50"],
  enemyPoints: [AMOUNT, "The same for the enemy"],
  myLosses: [AMOUNT, "The men that my side has reported lost / 10,000"],
  enemyLosses: [AMOUNT, "The same for the enemy, from captured reports"],
  battlePoints: [AMOUNT, "The scenario's points for a major battle / 10"],
  thousandPoints: [AMOUNT, "For a thousand losses"],
  fortressPoints: [AMOUNT, "For a level of fortress"],
  majorDepotPoints: [AMOUNT, "For a major depot"],
  secondaryDepotPoints: [AMOUNT, "For a secondary depot"],
};

export const colleague: Columns = {
  row: [UNIT, "This row's number / 3"],
  rank: [UNIT, "His rank, as 0 to 1"],
  news: [UNIT, "The recency of my news of his headquarters"],
  east: [OFFSET, "Its km east of me / 100"],
  south: [OFFSET, "Its km south of me / 100"],
  ride: [AMOUNT, "Its km from my headquarters by road / 30"],
};
