// When things happened, for those who may know. A time must not tell when someone unseen moved.
import { itemAt } from "../engine/kernel.js";
import type { History } from "./history.js";

/** Of the events that began this version of the viewer's. */
export function timeOfVersion({ entries, events }: History, viewer: number, version: number): number | null {
  const feed = events.feed(viewer);
  const { timedFor, createdAt } = itemAt(entries, feed.momentOf(version).length - 1);
  return (timedFor >>> viewer) & 1 && !feed.isSequel(version) ? createdAt : null;
}

/** The last time that the viewer may know of, among the first `length` entries. */
export function lastTime({ entries, row }: History, viewer: number, length: number): number {
  for (let index = length - 1; index >= 0; index--) {
    const { timedFor, createdAt } = itemAt(entries, index);
    if ((timedFor >>> viewer) & 1) return createdAt;
  }
  return row.created_at;
}
