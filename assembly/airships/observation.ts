// The layout is named in src/rulesets/airships/observation.ts; change both, and its version, together.
import { CM, Plane, SINE_ONE } from "../core/plane";
import { CombatTable, D6 } from "./combat-table";
import { Hull } from "./hull";
import { MAX_MOUNTS, Setup, Slots } from "./setup";
import { Aircraft, Phase, Sky } from "./sky";

const HEADER_VALUES = 11 + MAX_MOUNTS;
const AIRCRAFT_VALUES = 13;
const CIRCLE_VALUES = 3;
/** Lengths are divided by 50 cm, to lie near 1. */
export const PER_LENGTH: f32 = 1.0 / (50 * <f32>CM);
export const PER_SINE: f32 = 1.0 / <f32>SINE_ONE;

let cursor: usize = 0;

export function observationSize(): i32 {
  const counts = Setup.counts;
  return HEADER_VALUES + AIRCRAFT_VALUES * counts.aircraft + CIRCLE_VALUES * (counts.clouds + counts.hills);
}

function put(value: f32): void {
  store<f32>(cursor, value);
  cursor += sizeof<f32>();
}

function putLength(length: i32): void {
  put(<f32>length * PER_LENGTH);
}

function putHeading(heading: i32): void {
  put(<f32>Plane.cosine(heading) * PER_SINE);
  put(<f32>Plane.sine(heading) * PER_SINE);
}

function putPlace(self: Aircraft, x: i32, y: i32): void {
  put(<f32>Plane.ahead(self.heading, x - self.x, y - self.y) * (PER_LENGTH * PER_SINE));
  put(<f32>Plane.across(self.heading, x - self.x, y - self.y) * (PER_LENGTH * PER_SINE));
}

function putHeader(sky: Sky, side: i32, self: Aircraft): void {
  put(<f32>sky.round / <f32>Setup.parameters.turnLimit);
  put(f32(sky.phase !== Phase.OPENING && side === sky.startingSide));
  put(f32(sky.phase === Phase.MOVEMENT));
  put(f32(sky.phase === Phase.FIRE));
  put(<f32>self.exitRoll / <f32>D6);
  for (let weapon = 0; weapon < MAX_MOUNTS; weapon++) put(f32(Slots.holds(self.ready, weapon)));
  putHeading(self.heading);
  putLength(self.y);
  putLength(Setup.parameters.width - self.x);
  putLength(Setup.parameters.height - self.y);
  putLength(self.x);
}

function putAircraft(sky: Sky, self: Aircraft, slots: u32): void {
  for (let left = slots; left !== 0; left &= left - 1) {
    const slot = ctz(left);
    if (!Slots.holds(sky.flying, slot)) {
      for (let index = 0; index < AIRCRAFT_VALUES; index++) put(0);
      continue;
    }
    const aircraft = sky.aircraft(slot);
    const sheet = Setup.sheet(slot);
    put(1);
    put(f32(Slots.holds(sky.held, slot)));
    put(f32(Slots.holds(sky.waiting, slot)));
    putPlace(self, aircraft.x, aircraft.y);
    putHeading(Plane.turned(aircraft.heading, -(<i32>self.heading)));
    put(<f32>Hull.total(aircraft.hull) / <f32>Hull.total(sheet.hull));
    put(<f32>Hull.surviving(aircraft.hull) / <f32>sheet.sections);
    put(f32(Setup.isAirship(slot)));
    putLength(sheet.speed);
    putLength(sheet.baseRadius);
    put(<f32>CombatTable.hitChance(Setup.combat, sheet.aircraftClass));
  }
}

/** The side's aircraft that decides next, or else its first. */
export function viewpointOf(sky: Sky, side: i32): i32 {
  const own = Slots.ofSide(side);
  const airborne = (own & sky.flying) !== 0 ? own & sky.flying : own;
  return ctz((own & sky.deciding) !== 0 ? sky.deciding : airborne);
}

/** Itself, its friends, its enemies, clouds, hills. */
export function observeSky(sky: Sky, side: i32, values: usize): void {
  const own = Slots.ofSide(side);
  const slot = viewpointOf(sky, side);
  const self = sky.aircraft(slot);
  cursor = values;
  putHeader(sky, side, self);
  putAircraft(sky, self, Slots.bit(slot));
  putAircraft(sky, self, own & ~Slots.bit(slot));
  putAircraft(sky, self, Slots.ofSide(1 - side));
  for (let cloud = 0; cloud < Setup.counts.clouds; cloud++) {
    putPlace(self, sky.cloudX(cloud), sky.cloudY(cloud));
    putLength(Setup.cloud(cloud).radius);
  }
  for (let hill = 0; hill < Setup.counts.hills; hill++) {
    putPlace(self, Setup.hill(hill).x, Setup.hill(hill).y);
    putLength(Setup.hill(hill).radius);
  }
}
