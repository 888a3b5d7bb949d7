// The thread that serves requests does long work a slice at a time, and reads its sockets between slices.
import { setImmediate } from "node:timers";

const SLICE_MS = 5;

/** Those who wait for a slice, by whose work it is. An owner that has used up a slice goes behind newcomers. */
const newcomers = new Map<object, (() => void)[]>();
const returning = new Map<object, (() => void)[]>();
const haveUsedASlice = new WeakSet<object>();
let sliceEnd: number | undefined;

/** Whether the present slice has time left. The first to ask in a turn of the event loop begins one. */
export function hasTime(): boolean {
  const now = performance.now();
  if (sliceEnd === undefined) {
    sliceEnd = now + SLICE_MS;
    setImmediate(nextSlice);
  }
  return now < sliceEnd;
}

/** Does a short piece of work: now if the slice has time, and else when its owner's turn comes. */
export function inTurn<Result>(owner: object, work: () => Result): Result | Promise<Awaited<Result>> {
  if (hasTime()) return work();
  const queues = haveUsedASlice.has(owner) ? returning : newcomers;
  const queue = queues.get(owner) ?? [];
  queues.set(owner, queue);
  return new Promise<void>((resolve) => queue.push(resolve)).then(work) as Promise<Awaited<Result>>;
}

/** For a loop: waits for the owner's turn if the slice is spent. */
export function pause(owner: object): void | Promise<void> {
  return inTurn(owner, () => undefined);
}

/** Gives the first owner the rest of the slice, and at least one piece of work. */
async function serveFirst(queues: typeof newcomers): Promise<void> {
  for (const [owner, queue] of queues) {
    queues.delete(owner);
    let served = 0;
    do {
      queue[served++]?.();
      // A tick that a microtask asks for comes after all other microtasks, and so after the work.
      await undefined;
      await new Promise((resolve) => process.nextTick(resolve));
    } while (served < queue.length && hasTime());
    if (!hasTime()) haveUsedASlice.add(owner);
    if (served < queue.length) returning.set(owner, queue.slice(served).concat(returning.get(owner) ?? []));
    return;
  }
}

async function nextSlice(): Promise<void> {
  sliceEnd = undefined;
  if (newcomers.size + returning.size === 0) return;
  const wereWaiting = returning.size > 0;
  while (hasTime() && newcomers.size > 0) await serveFirst(newcomers);
  // However many newcomers there are, the others get on.
  if (wereWaiting) await serveFirst(returning);
  while (returning.size > 0 && hasTime()) await serveFirst(returning);
}
