// src/rulesets/campaign/observation.ts names these values.

import { Flat } from "../../core/flat";
import { sideOf } from "../command/dispatches";
import { Desk, Presence } from "../state/commander";
import { Depot, isStocked } from "../state/holdings";
import { DAY, NONE } from "../state/measures";
import { plan, Setup } from "../state/setup";

const HEADER_VALUES = 6;
const FORMATION_VALUES = 14;
const TOWN_VALUES = 4;
const HUNDRED_KM: f32 = 100000;

let output: usize = 0;
let written = 0;

export function observationSize(): i32 {
  return HEADER_VALUES + FORMATION_VALUES * plan.formations + TOWN_VALUES * plan.towns + plan.roads;
}

function put(value: f32): void {
  Flat.set<f32>(output, written++, observationSize(), value);
}

export function observeDesk(desk: Desk, observation: usize): void {
  const side = Setup.seat(desk.seat).side;
  output = observation;
  written = 0;
  put(<f32>(desk.clock - plan.start) / <f32>(plan.end - plan.start));
  put(<f32>(desk.clock % DAY) / <f32>DAY);
  put(<f32>desk.weather / 3);
  put(f32(desk.presence === Presence.AT_HEADQUARTERS));
  put(<f32>desk.x / HUNDRED_KM);
  put(<f32>desk.y / HUNDRED_KM);
  for (let index = 0; index < plan.formations; index++) {
    const note = desk.note(index);
    if (note.time === NONE || note.isGone) {
      for (let value = 0; value < FORMATION_VALUES; value++) put(0);
      continue;
    }
    put(sideOf(index) === side ? 1 : -1);
    put(f32(note.holder === desk.seat));
    put(<f32>(desk.clock - note.time) / <f32>DAY);
    put(<f32>(note.x - desk.x) / HUNDRED_KM);
    put(<f32>(note.y - desk.y) / HUNDRED_KM);
    put(<f32>note.infantry / 10000);
    put(<f32>note.cavalry / 10000);
    put(<f32>(note.morale + 1) / 6);
    put(<f32>(note.fatigue + 1) / 4);
    put(<f32>note.stance / 5);
    put(f32(note.isInBattle));
    put(f32(note.isRetreating));
    put(<f32>(note.supply + 1) / 5);
    put(f32(note.isSheltered));
  }
  for (let town = 0; town < plan.towns; town++) {
    const note = desk.town(town);
    put(note.holder === NONE ? 0 : note.holder === side ? 1 : -1);
    put(note.infantry > 0 ? <f32>note.fortress / 5 : 0);
    put(<f32>note.investment / 4);
    put(note.depot === Depot.MAJOR ? 1 : isStocked(note.depot) ? 0.5 : 0);
  }
  for (let road = 0; road < plan.roads; road++) put(<f32>desk.road(road).bridge / 2);
}
