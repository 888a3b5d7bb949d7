// src/rulesets/fleet/observation.ts names these values; raise observationVersion with any change.
import { Flat } from "../core/flat";
import { CM, Plane, SINE_ONE } from "../core/plane";
import { Battle, Phase, Ship, Ships, UNKNOWN } from "./battle";
import { Setup } from "./setup";

const HEADER_VALUES = 6;
const COMMAND_VALUES = 4;
const SHIP_VALUES = 13;
/** Offsets between ships are in units of this length. */
const SCALE: f32 = 50 * <f32>CM;

let output: usize = 0;
let written = 0;
let capacity = 0;

export function observationSize(): i32 {
  return HEADER_VALUES + 2 * COMMAND_VALUES + SHIP_VALUES * Setup.shipCount;
}

export function observeBattle(known: Battle, seat: i32, observation: usize): void {
  output = observation;
  written = 0;
  capacity = observationSize();
  put(<f32>known.round / <f32>Setup.parameters.turnLimit);
  for (let phase = 0; phase < Phase.OVER; phase++) put(f32(known.phase === phase));
  put(f32(known.side === seat));
  observeCommand(known, seat);
  observeCommand(known, 1 - seat);
  const viewpoint = known.ship(Ships.first(leadingShips(known, seat)));
  observeFleet(known, seat, viewpoint);
  observeFleet(known, 1 - seat, viewpoint);
}

function put(value: f32): void {
  Flat.set<f32>(output, written++, capacity, value);
}

export function leadingShips(known: Battle, seat: i32): u64 {
  if (known.side === seat && known.phase === Phase.MOVEMENT) return known.toMove;
  if (known.side === seat && known.phase === Phase.FIRE) return known.loaded;
  return known.fleet(seat) !== 0 ? known.fleet(seat) : Setup.force(seat).ships;
}

function observeCommand(known: Battle, side: i32): void {
  const command = known.command(side);
  const force = Setup.force(side);
  put(f32(command.hasOrdered));
  put(f32(command.detection !== UNKNOWN));
  put(<f32>max(command.detection, 0) / <f32>force.orders);
  put(<f32>command.activations / <f32>force.groupCount);
}

function observeFleet(known: Battle, side: i32, viewpoint: Ship): void {
  for (let left = Setup.force(side).ships; left !== 0; left &= left - 1) {
    const slot = Ships.first(left);
    if (Ships.has(known.afloat, slot)) observeShip(known, slot, viewpoint);
    else for (let value = 0; value < SHIP_VALUES; value++) put(0);
  }
}

function observeShip(known: Battle, slot: i32, viewpoint: Ship): void {
  const ship = known.ship(slot);
  const placement = Setup.placement(slot);
  const dx = ship.x - viewpoint.x;
  const dy = ship.y - viewpoint.y;
  put(1);
  put(<f32>ship.structure / <f32>Setup.classOf(slot).hull.structure);
  put(f32(ship === viewpoint));
  put(<f32>((known.command(placement.side).waiting >> placement.group) & 1));
  put(f32(Ships.has(known.toMove, slot)));
  put(f32(Ships.has(known.fired, slot)));
  put(f32(Ships.has(known.targets, slot)));
  put(<f32>ship.x / <f32>Setup.parameters.width);
  put(<f32>ship.y / <f32>Setup.parameters.height);
  put(<f32>Plane.cosine(ship.heading) / <f32>SINE_ONE);
  put(<f32>Plane.sine(ship.heading) / <f32>SINE_ONE);
  put(<f32>Plane.ahead(viewpoint.heading, dx, dy) / (SCALE * <f32>SINE_ONE));
  put(<f32>Plane.across(viewpoint.heading, dx, dy) / (SCALE * <f32>SINE_ONE));
}
