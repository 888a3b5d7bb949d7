// The rules only note what is worth reporting. command/reports.ts writes it at the end of the step.

import { Topic } from "./dispatch";
import { Formation } from "./formation";
import { NONE } from "./measures";
import { world } from "./world";

/** The report goes at the end of the step, or when a courier is free. */
export function tell(formation: Formation, topic: Topic): void {
  formation.mail.news |= 1 << topic;
}

/** It goes with the next report, and calls for none. */
export function remark(formation: Formation, topic: Topic): void {
  formation.mail.remarks |= 1 << topic;
}

/** CAM-G20: the topics on which a general asks for orders. */
export const ASKS_FOR_ORDERS: u32 =
  (1 << Topic.BLOCKED) |
  (1 << Topic.UNABLE) |
  (1 << Topic.CONTACT) |
  (1 << Topic.VICTORY) |
  (1 << Topic.DEFEAT) |
  (1 << Topic.BATTLE_UNDECIDED) |
  (1 << Topic.RALLIED) |
  (1 << Topic.ASSAULT_FAILED) |
  (1 << Topic.WORK_STOPPED) |
  (1 << Topic.REPORTING_IN);

export const BATTLE_TOPICS: u32 =
  (1 << Topic.BATTLE) | (1 << Topic.VICTORY) | (1 << Topic.DEFEAT) | (1 << Topic.BATTLE_UNDECIDED);

/** CAM-G20: those that end a wait for urgent news. */
export const URGENT_TOPICS: u32 =
  ASKS_FOR_ORDERS |
  BATTLE_TOPICS |
  (1 << Topic.RETREATING) |
  (1 << Topic.ROUTED) |
  (1 << Topic.DESTROYED) |
  (1 << Topic.SURRENDER) |
  (1 << Topic.SUPPLY);

/** The town will write to every commander of a side. */
export function announce(town: i32, side: i32, topic: Topic, road: i32 = NONE): void {
  const state = world.town(town);
  if (side === 0) state.firstNews |= 1 << topic;
  else state.secondNews |= 1 << topic;
  if (road !== NONE) state.newsRoad = road;
}
