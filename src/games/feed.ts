import { UMPIRE } from "../engine/machine.js";
import type { EventBase } from "../sdk/ruleset.js";

export interface SeenEvent {
  event: EventBase;
  sequence: number;
  /** The viewer's version once it had happened. */
  version: number;
  /** Null where the time is not known, or would give something away. */
  recordedAt: number | null;
}

/** A point of the log: after `length` entries, or after the move of the last and before its sequel. */
export interface Moment {
  length: number;
  isBeforeSequel: boolean;
}

/** Who saw each event of a log. The events themselves are bulky, and stay in the store. */
export class Audiences {
  /** Of every event, in order. */
  readonly masks: number[] = [];
  /** By the log's length: how many events it has, and how many of them come before its last entry's sequel. */
  readonly totals = [0];
  readonly beforeSequel = [0];
}

/** How much of an entry a version shows. */
const [MOVE, WHOLE, SEQUEL] = [0, 1, 2];
const PARTS = 3;

/** How many of these ascending numbers are at most `highest`. */
export function countUpTo(numbers: readonly number[], highest: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle] ?? 0) <= highest) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * What one viewer has seen of a log. It is numbered for that viewer alone: a shared count would show activity.
 * A sequel has a version of its own, so that the count is the same whoever's move it followed.
 */
export class Feed {
  /** The place of each of its events among all those of the log. */
  readonly places: number[] = [];
  /** By version: PARTS × the log's length + the part shown, and how many events there were. */
  private readonly moments = [WHOLE];
  private readonly eventCounts = [0];
  private entriesRead = 0;

  constructor(private readonly viewer: number) {}

  catchUp({ masks, totals, beforeSequel }: Audiences): this {
    const { places, viewer } = this;
    const see = (from: number, to: number): void => {
      for (let place = from; place < to; place++)
        if (((masks[place] ?? 0) >>> viewer) & 1) places.push(place);
    };
    while (this.entriesRead < totals.length - 1) {
      const length = ++this.entriesRead;
      const sequelStart = beforeSequel[length] ?? 0;
      see(totals[length - 1] ?? 0, sequelStart);
      const afterMove = places.length;
      see(sequelStart, totals[length] ?? 0);
      const isSplit = viewer !== UMPIRE && places.length > afterMove;
      if (isSplit) this.addVersion(length, MOVE, afterMove);
      this.addVersion(length, isSplit ? SEQUEL : WHOLE, places.length);
    }
    return this;
  }

  versionAt(length: number, isBeforeSequel = false): number {
    return countUpTo(this.moments, PARTS * length + (isBeforeSequel ? WHOLE : SEQUEL)) - 1;
  }

  /** The version that began with the event of this sequence number. */
  versionOf(sequence: number): number {
    return countUpTo(this.eventCounts, sequence - 1);
  }

  /** When a version began. */
  momentOf(version: number): Moment {
    const moment = this.moments[version] ?? WHOLE;
    return { length: Math.floor(moment / PARTS), isBeforeSequel: moment % PARTS === MOVE };
  }

  isSequel(version: number): boolean {
    return (this.moments[version] ?? WHOLE) % PARTS === SEQUEL;
  }

  eventCountAt(version: number): number {
    return this.eventCounts[version] ?? 0;
  }

  private addVersion(length: number, part: number, eventCount: number): void {
    if (eventCount === this.eventCounts.at(-1)) return;
    this.moments.push(PARTS * length + part);
    this.eventCounts.push(eventCount);
  }
}
