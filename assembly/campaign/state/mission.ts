// Chapters D and E: a formation's work, and the riders that it has out.

import { Flat } from "../../core/flat";
import { WATCH_BYTES, Watch } from "./column";
import { OrderKind } from "./order";
import { DETOUR_BYTES, Detour, PLACE_BYTES, Place } from "./place";

/** Each kind of party has a slot of its own, and reconnaissances the first two. */
export const SCREEN_SLOT = 2;
export const HARASSERS_SLOT = 3;
export const PRISONERS_SLOT = 4;
export const PARTIES_EACH = 5;

export enum PartyKind {
  IDLE,
  SCOUTS,
  SCOUTS_IN_FORCE,
  SCREEN,
  HARASSERS,
  PRISONERS,
}

/** A few riders away from their formation. Its Place, Watch and Detour follow it. */
@unmanaged
export class Party {
  kind: PartyKind;
  formation: i32;
  /** With any escort. */
  riders: i32;
  /** A column of prisoners, and the infantry who guard it. */
  prisoners: i32;
  guards: i32;
  /** The formation that it harasses or screens, or NONE. */
  target: i32;
  /** When it moves again after being stopped, and when its harassment ends. */
  stoppedUntil: i32;
  until: i32;
  /** When a rider set out to call it back, or NONE. */
  recalledAt: i32;
  /** The last enemy that it met, and the last formation to have had a chance of noticing it. */
  met: i32;
  spottedBy: i32;
  bridgeSeen: i32;
  /** The town of its goal, and the point there if x is not NONE. */
  town: i32;
  x: i32;
  y: i32;
  isReturning: bool;
  /** It has been dispersed: its riders straggle home and report nothing. */
  isScattered: bool;
  isEscorted: bool;
  /** A screen that is in place. */
  isPosted: bool;

  @inline get place(): Place {
    return changetype<Place>(changetype<usize>(this) + Flat.stride<Party>());
  }

  @inline get watch(): Watch {
    return changetype<Watch>(changetype<usize>(this.place) + PLACE_BYTES);
  }

  @inline get detour(): Detour {
    return changetype<Detour>(changetype<usize>(this.watch) + WATCH_BYTES);
  }
}

export const PARTY_BYTES = Flat.stride<Party>() + PLACE_BYTES + WATCH_BYTES + DETOUR_BYTES;

/** The Place of its site follows it. */
@unmanaged
export class Mission {
  /** What it is to do at its site: REST for nothing. Its order is then the march there. */
  task: OrderKind;
  /** The bridge, or the formation to join. */
  road: i32;
  partner: i32;
  minutesWorked: i32;
  bridgedAt: i32;
  /** CAM-D43: the positions that a detachment has been sent to. */
  marchesMade: i32;
  /** CAM-D17: riders away with couriers or a commander, and riders to send with its next prisoners. */
  escorts: i32;
  escortsBackAt: i32;
  prisonerEscort: i32;
  prisonersHeld: i32;
  /** A bit for each slot whose party is out. */
  parties: i32;
  offersHonours: bool;
  leavesNoGarrison: bool;
  /** It counts towards the blockade of the fortress at `place.near`. */
  isInvesting: bool;

  @inline get site(): Place {
    return changetype<Place>(changetype<usize>(this) + Flat.stride<Mission>());
  }
}
