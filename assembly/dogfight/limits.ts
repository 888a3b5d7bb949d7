// What an aircraft could do if it were its turn, for a client to draw.
import { Hex } from "../core/hex";
import { isInArc } from "./arcs";
import { Pose, poseOf } from "./events";
import { Fate } from "./fate";
import { Fire, hitChance } from "./fire";
import { Gunnery } from "./gunnery";
import { Altitude } from "./manoeuvres";
import { Setup } from "./setup";
import { Sky, Slots } from "./sky";
import { Preview, previewAll } from "./typed-moves";

export class Place {
  q: i32 = 0;
  r: i32 = 0;
}

export class Destination {
  q: i32 = 0;
  r: i32 = 0;
  ways: Preview[] = [];
}

export class ArcHex {
  q: i32 = 0;
  r: i32 = 0;
  distance: i32 = 0;
  hitChance: f64 = 0;
}

export class Limits {
  aircraft: i32 = 0;
  movementPoints: i32 = 0;
  maxTurns: i32 = 0;
  freeTurnAfter: i32 = 0;
  canClimb: bool = false;
  canDive: bool = false;
  destinations: Destination[] = [];
  arc: ArcHex[] = [];
  threatened: Place[] = [];
}

/** Begins the turn of the aircraft's side in a known block, unless it is already to move. True if it was. */
export function supposeTurn(known: Sky, slot: i32): bool {
  if (Slots.has(known.toMove, slot)) return true;
  known.side = Slots.sideOf(slot);
  // MBA-24
  known.flying &= ~(known.doomed & Slots.ofSide(known.side));
  known.toMove = known.flying & Slots.ofSide(known.side);
  return false;
}

export function limitsOf(known: Sky, slot: i32): Limits | null {
  if (!Slots.has(known.flying, slot)) return null;
  supposeTurn(known, slot);
  const type = Setup.typeOf(slot);
  const pose = poseOf(known.aircraft(slot));
  const moves = Slots.has(known.toMove, slot);
  const ways = moves ? previewAll(known, slot) : ([] as Preview[]);
  return {
    aircraft: slot,
    movementPoints: moves ? pose.speed : 0,
    maxTurns: type.maxTurns,
    freeTurnAfter: type.freeTurnAfter,
    canClimb: moves && Altitude.allowsClimb(type, pose.altitude),
    canDive: moves && Altitude.allowsDive(pose.altitude),
    destinations: destinationsOf(ways),
    arc: arcOf(slot, pose),
    threatened: threatenedAfter(slot, ways),
  };
}

/** A number of its own for each hex. */
function keyOf(q: i32, r: i32): i32 {
  return (q << 8) + r;
}

function destinationsOf(ways: Preview[]): Destination[] {
  const destinations = new Map<i32, Destination>();
  for (let index = 0; index < ways.length; index++) {
    const end = ways[index].end;
    const key = keyOf(end.q, end.r);
    if (!destinations.has(key)) destinations.set(key, { q: end.q, r: end.r });
    destinations.get(key).ways.push(ways[index]);
  }
  return destinations.values();
}

/** The hexes of the board that the aircraft would fire at from this pose. */
function hexesInArc(slot: i32, from: Pose): Place[] {
  const type = Setup.typeOf(slot);
  const places: Place[] = [];
  if (Fire.engaged(slot, 1) === 0) return places;
  for (let q = from.q - type.range; q <= from.q + type.range; q++) {
    for (let r = from.r - type.range; r <= from.r + type.range; r++)
      if (isInArc(type, from.facing, q - from.q, r - from.r) && Setup.board.contains(q, r))
        places.push({ q, r });
  }
  return places;
}

function arcOf(slot: i32, from: Pose): ArcHex[] {
  const places = hexesInArc(slot, from);
  const arc: ArcHex[] = [];
  for (let index = 0; index < places.length; index++) {
    const place = places[index];
    const hexes = Hex.distance(place.q - from.q, place.r - from.r);
    const distance = Gunnery.distance(hexes, 0, Setup.parameters.countTargetHex);
    arc.push({
      q: place.q,
      r: place.r,
      distance,
      hitChance: hitChance(distance, Setup.typeOf(slot).fireBonus),
    });
  }
  return arc;
}

function threatenedAfter(slot: i32, ways: Preview[]): Place[] {
  const threatened = new Map<i32, Place>();
  for (let index = 0; index < ways.length; index++) {
    if (!Fate.fliesOn(ways[index].loss)) continue;
    const places = hexesInArc(slot, ways[index].end);
    for (let next = 0; next < places.length; next++)
      threatened.set(keyOf(places[next].q, places[next].r), places[next]);
  }
  return threatened.values();
}
