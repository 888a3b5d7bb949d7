// Chapter B: a formation on the march, and on the watch.

import { Flat } from "../../core/flat";
import { DETOUR_BYTES, Detour, PLACE_BYTES, Place } from "./place";

export const ROADS_REMEMBERED = 12;
/** A power of two. */
const CORNERS_KEPT = 16;

/** What a formation or a party has lately reported seeing. */
@unmanaged
export class Watch {
  /** Bit n % 32 for each enemy n. */
  seen: u32;
  reportedAt: i32;
}

@unmanaged
export class Passage {
  road: i32;
  time: i32;
}

export const WATCH_BYTES = <i32>offsetof<Watch>();

/** Where the head of a column began a straight leg. Its Place follows it. */
@unmanaged
export class Corner {
  odometer: i32;
  isOnRoad: bool;
  isOutbound: bool;

  @inline get place(): Place {
    return changetype<Place>(changetype<usize>(this) + Flat.stride<Corner>());
  }
}

const CORNER_BYTES = Flat.stride<Corner>() + PLACE_BYTES;

/**
 *     | Column | Detour | Passage × 12 | Corner × 16 |
 */
@unmanaged
export class Column {
  /** How many of the order's waypoints it has passed. */
  waypoint: i32;
  /** CAM-A28: the metres from its head to its tail, back through the corners that it has turned. */
  stretch: i32;
  corners: i32;
  /** Its odometer when its retreat began. */
  retreatFrom: i32;
  haltedAt: i32;
  marchOrderedAt: i32;
  /** The start of the 24 hours in which `minutesMarched` counts. */
  marchDayBegan: i32;
  minutesMarched: i32;
  delayedUntil: i32;
  harassedUntil: i32;
  odometer: i32;
  odometerAtHalt: i32;
  /** The column that took its road before it, and how far that one's odometer reads ahead at one spot. */
  ahead: i32;
  aheadOffset: i32;
  passages: i32;
  isRetracing: bool;
  /** It is heading away from its road's `from`. */
  isOutbound: bool;
  isOnMajorRoad: bool;
  /** It has spent the time to cross the river before it. */
  hasCrossing: bool;

  @inline get detour(): Detour {
    return changetype<Detour>(changetype<usize>(this) + Flat.stride<Column>());
  }

  @inline passage(index: i32): Passage {
    return Flat.record<Passage>(changetype<usize>(this) + PASSAGES_AT, index, ROADS_REMEMBERED);
  }

  @inline get cornersKept(): i32 {
    return min(this.corners, CORNERS_KEPT);
  }

  /** The latest is 0. */
  @inline corner(back: i32): Corner {
    assert(<u32>back < <u32>this.cornersKept);
    const slot = (this.corners - 1 - back) & (CORNERS_KEPT - 1);
    return changetype<Corner>(changetype<usize>(this) + CORNERS_AT + slot * CORNER_BYTES);
  }

  /** Its tail is with its head. */
  @inline closeUp(): void {
    this.stretch = this.corners = 0;
  }
}

const PASSAGES_AT = Flat.stride<Column>() + DETOUR_BYTES;
const CORNERS_AT = PASSAGES_AT + ROADS_REMEMBERED * Flat.stride<Passage>();
export const COLUMN_BYTES = CORNERS_AT + CORNERS_KEPT * CORNER_BYTES;
