// A commander's desk as tables, in both encodings. src/rulesets/campaign/observation.ts describes them; change
// both, and their versions, together.
import { describe, noteBridge, noteTown } from "../command/reports";
import { colleague, fillSlots, Own, SLOTS, slots } from "../play/options";
import { pointsOf } from "../play/victory";
import { Desk, deskBytes, Subjects } from "../state/commander";
import { Scope } from "../state/dispatch";
import { NONE } from "../state/measures";
import { MAX_FORMATIONS, MAX_ROADS, MAX_SEATS, MAX_TOWNS, plan, Setup } from "../state/setup";
import { bind, layout, World, world } from "../state/world";
import { ColleagueRow, CommanderRow, POINTS_UNIT, putColleague, putCommander } from "./commander";
import { putRoad, putTowns, RoadRow, TOWN_BYTES } from "./country";
import { AIMS_BYTES, COMMAND_BYTES, FormationRow, putAims, putCommand, putFormation } from "./formations";
import { scaled } from "./scales";

const COLLEAGUE_ROWS = Own.CONFIRM - Own.WRITE;
/** Of entities. A flat observation has as many rows as its scenario needs. */
const FORMATION_ROWS = 128;
const TOWN_ROWS = 192;
const ROAD_ROWS = 320;

const COLLEAGUES = <i32>offsetof<CommanderRow>();
const COMMANDS = COLLEAGUES + COLLEAGUE_ROWS * <i32>offsetof<ColleagueRow>();

function commandBytes(asEntities: bool): i32 {
  return COMMAND_BYTES + (asEntities ? AIMS_BYTES : 0);
}

function formationsAt(asEntities: bool): i32 {
  return COMMANDS + SLOTS * commandBytes(asEntities);
}

function townsAt(asEntities: bool): i32 {
  return (
    formationsAt(asEntities) + (asEntities ? FORMATION_ROWS : plan.formations) * <i32>offsetof<FormationRow>()
  );
}

function roadsAt(asEntities: bool): i32 {
  return townsAt(asEntities) + (asEntities ? TOWN_ROWS : plan.towns) * TOWN_BYTES;
}

export function observationSize(asEntities: bool): i32 {
  return (roadsAt(asEntities) + (asEntities ? ROAD_ROWS : plan.roads) * <i32>offsetof<RoadRow>()) / 4;
}

const truth = changetype<Desk>(
  heap.alloc(deskBytes(MAX_FORMATIONS, MAX_FORMATIONS + MAX_SEATS + MAX_TOWNS + MAX_ROADS)),
);

/** His desk as it would be if he saw everything, exactly and now. */
function trueDesk(seat: i32): Desk {
  memory.copy(changetype<usize>(truth), changetype<usize>(world.desk(seat)), layout.deskBytes);
  truth.clock = world.now;
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (formation.isRaised) describe(truth.note(index), formation, 0);
    else truth.note(index).reset(index, NONE);
  }
  for (let other = 0; other < plan.seats; other++) {
    const subject = Subjects.ofSeat(other);
    truth.note(subject).reset(subject, world.now).locate(world.commander(other).headquarters);
  }
  for (let town = 0; town < plan.towns; town++) noteTown(truth.town(town), town, Scope.WHOLE);
  for (let road = 0; road < plan.roads; road++) noteBridge(truth.road(road), road);
  return truth;
}

function putDesk(desk: Desk, values: usize, asEntities: bool): void {
  const formations = values + formationsAt(asEntities);
  const towns = values + townsAt(asEntities);
  const roads = values + roadsAt(asEntities);
  fillSlots(desk);
  putCommander(changetype<CommanderRow>(values), desk);
  for (let place = 0; place < COLLEAGUE_ROWS && colleague(desk.seat, place) !== NONE; place++) {
    const row = changetype<ColleagueRow>(values + COLLEAGUES + place * offsetof<ColleagueRow>());
    putColleague(row, desk, colleague(desk.seat, place), place);
  }
  putTowns(towns, desk);
  for (let slot = 0; slot < slots.length; slot++) {
    const own = desk.note(slots.at(slot));
    // In the true state, one that he believes in may be no more.
    if (own.time === NONE || own.isGone) continue;
    const row = values + COMMANDS + desk.rowOf(own.subject) * commandBytes(asEntities);
    putCommand(row, desk, own);
    if (asEntities) putAims(row + COMMAND_BYTES, towns, desk, own);
  }
  for (let index = 0; index < plan.formations; index++)
    putFormation(
      changetype<FormationRow>(formations + index * offsetof<FormationRow>()),
      desk,
      desk.note(index),
    );
  for (let road = 0; road < plan.roads; road++)
    putRoad(changetype<RoadRow>(roads + road * offsetof<RoadRow>()), desk, road);
}

export function observeCampaign(known: World, seat: i32, values: usize, asEntities: bool): void {
  memory.fill(values, 0, 4 * observationSize(asEntities));
  // The host refuses such a scenario first.
  if (asEntities && (plan.formations > FORMATION_ROWS || plan.towns > TOWN_ROWS || plan.roads > ROAD_ROWS))
    return;
  if (!known.isWhole) {
    putDesk(known.desk(seat), values, asEntities);
    return;
  }
  const row = changetype<CommanderRow>(values);
  const side = Setup.seat(seat).side;
  bind(known);
  putDesk(trueDesk(seat), values, asEntities);
  row.myPoints = scaled(pointsOf(side), POINTS_UNIT);
  row.enemyPoints = scaled(pointsOf(1 - side), POINTS_UNIT);
}
