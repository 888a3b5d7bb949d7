// In a short campaign the points go to the bold. In a long one the enemy has time to cut off and starve the rash.
import { Desk } from "../state/commander";
import { DAY, share } from "../state/measures";
import { plan } from "../state/setup";

/** He is bold throughout a campaign of the first length in days, and wholly wary in one of the second. */
const SHORT_CAMPAIGN: f32 = 18;
const LONG_CAMPAIGN: f32 = 28;
/** Even then he is bold again for the last days, and grows so over as many before them. */
const FINAL_DAYS: f32 = 3;
/** With so few days left he pays no heed to hunger, if the campaign is short and his troops are still fresh. */
const FASTING_DAYS: f32 = 11;

/** He also grows bold as his side's own towns are lost or invested, from the first count of their points to the second. */
const PIQUED: f32 = 17;
const PROVOKED: f32 = 32;

/** The percentage of their strength at which he reckons his troops in the face of the enemy. */
export const SOBER = 100;
let daring = SOBER;

export function setDaring(percentage: i32): void {
  daring = percentage;
}

export function reckoned(men: i32): i32 {
  return share(men, daring);
}

let length: f32 = 0;
let wariness: f32 = 0;

export function daysLeft(desk: Desk): f32 {
  return <f32>(plan.end - desk.clock) / <f32>DAY;
}

/** Where a value lies between two others, from 0 to 1. */
export function partOf(value: f32, least: f32, most: f32): f32 {
  return max<f32>(0, min<f32>(1, (value - least) / (most - least)));
}

export function setTemper(desk: Desk, pointsAtStake: f32): void {
  length = partOf(<f32>(plan.end - plan.start) / <f32>DAY, SHORT_CAMPAIGN, LONG_CAMPAIGN);
  wariness = length * partOf(daysLeft(desk), FINAL_DAYS, FINAL_DAYS * 2);
  wariness *= 1 - partOf(pointsAtStake, PIQUED, PROVOKED);
}

export function fastingDays(): f32 {
  return FASTING_DAYS + length * (FINAL_DAYS - FASTING_DAYS);
}

/** A figure between the one that he uses when bold and the one when wary, whose name begins with WARY. */
export function tempered(bold: i32, wary: i32): i32 {
  return bold + <i32>(wariness * <f32>(wary - bold));
}

/** The same for percentages, as a part of 1. */
export function temperedPart(bold: i32, wary: i32): f32 {
  return <f32>tempered(bold, wary) / 100;
}
