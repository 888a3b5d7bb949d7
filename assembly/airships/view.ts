import { Courses } from "./course";
import { pathOf } from "./events";
import { Gunnery } from "./gunnery";
import { Hull } from "./hull";
import { Point } from "./moves";
import { Setup, Slots } from "./setup";
import { Fate, Phase, Sky } from "./sky";
import { Victory } from "./victory";

export class WeaponView {
  working: bool = false;
  ready: bool = false;
}

export class AircraftView {
  x: i32 = 0;
  y: i32 = 0;
  heading: i32 = 0;
  fate: Fate = Fate.FLYING;
  cloud: i32 = 0;
  exitDistance: i32 = 0;
  toAct: bool = false;
  structure: i32[] = [];
  weapons: WeaponView[] = [];
  wake: Point[] = [];
  firedAt: u32 = 0;
}

export class View {
  round: i32 = 0;
  side: i32 = 0;
  phase: Phase = Phase.OPENING;
  windForce: i32 = 0;
  windHeading: i32 = 0;
  aircraft: AircraftView[] = [];
  clouds: Point[] = [];
  pointsLost: i32[] = [];
}

function aircraftView(sky: Sky, slot: i32): AircraftView {
  const aircraft = sky.aircraft(slot);
  const x = aircraft.x;
  const y = aircraft.y;
  const view: AircraftView = {
    x,
    y,
    heading: aircraft.heading,
    fate: aircraft.fate,
    cloud: aircraft.cloud,
    exitDistance: Courses.exitDistance(aircraft),
    toAct: Slots.holds(sky.waiting, slot),
    wake: pathOf(
      { x: x + aircraft.startX, y: y + aircraft.startY },
      { x: x + aircraft.cornerX, y: y + aircraft.cornerY },
      { x, y },
    ),
    firedAt: (<u32>aircraft.firedAt) << Slots.firstOfSide(1 - Slots.sideOf(slot)),
  };
  const sheet = Setup.sheet(slot);
  for (let section = 0; section < sheet.sections; section++)
    view.structure.push(Hull.structure(aircraft.hull, section));
  for (let weapon = 0; weapon < sheet.mountCount; weapon++) {
    const working = Slots.holds(sky.flying, slot) && Gunnery.isWorking(sky, slot, Setup.mount(slot, weapon));
    view.weapons.push({ working, ready: Slots.holds(aircraft.ready, weapon) });
  }
  return view;
}

export function cloudsOf(sky: Sky): Point[] {
  const clouds: Point[] = [];
  for (let cloud = 0; cloud < Setup.counts.clouds; cloud++)
    clouds.push({ x: sky.cloudX(cloud), y: sky.cloudY(cloud) });
  return clouds;
}

export function viewOf(sky: Sky): View {
  const view: View = {
    round: sky.round,
    side: sky.side,
    phase: sky.phase,
    windForce: sky.windForce,
    windHeading: sky.windHeading,
    clouds: cloudsOf(sky),
    pointsLost: [Victory.pointsLost(sky, 0), Victory.pointsLost(sky, 1)],
  };
  for (let slot = 0; slot < Setup.counts.aircraft; slot++) view.aircraft.push(aircraftView(sky, slot));
  return view;
}
