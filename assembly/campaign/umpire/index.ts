// The umpire's acts, as the host calls them: each works on the true position.

import { dice, Kernel } from "../../core/kernel";
import { UNDECIDED } from "../../core/rules";
import { runClock } from "../play/clock";
import { Luck } from "../state/luck";
import { NONE } from "../state/measures";
import { Weather } from "../state/setup";
import { bind, World, world } from "../state/world";
import {
  breakOrMend,
  Change,
  change,
  handOver,
  Obstacle,
  rouse,
  ruleOn,
  spreadRumour,
  timeRounds,
} from "./acts";

export { Obstacle } from "./acts";

function truth(): World {
  Luck.use(dice.generator);
  return bind(changetype<World>((Kernel.installed as Kernel).layout().positionAddress));
}

export function changeFormation(formation: i32, to: Change): Obstacle {
  return change(truth().formation(formation), to);
}

export function setRoundLength(formation: i32, minutes: i32): Obstacle {
  return timeRounds(truth().formation(formation), minutes);
}

export function ruleOnMission(formation: i32, minutes: i32, text: i32): Obstacle {
  return ruleOn(truth().formation(formation), minutes, text);
}

export function wakeCommander(seat: i32): void {
  truth();
  rouse(seat);
}

export function tellRumour(seat: i32, formation: i32, town: i32, infantry: i32, cavalry: i32): void {
  truth();
  spreadRumour(seat, formation, town, infantry, cavalry);
}

export function setWeather(theatre: i32, weather: Weather): void {
  truth().setWeather(theatre, weather);
}

export function setBridge(road: i32, isBroken: bool): void {
  breakOrMend(truth().road(road), isBroken);
}

export function setOwner(town: i32, side: i32): void {
  handOver(truth().town(town), side);
}

/** Names the next hour at which the clock stops for the umpire, or NONE, and lets it run. */
export function setClock(stopAt: i32): void {
  truth().umpireAt = stopAt;
  runClock();
}

/** NONE if the game can go on to its end without him. */
export function umpireHour(): i32 {
  return truth().winner === UNDECIDED ? world.umpireAt : NONE;
}
