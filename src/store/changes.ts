import { setTimeout as sleep } from "node:timers/promises";
import { StoreUnavailable } from "./unavailable.js";

const REREAD_MS = 500;

/** Announced when another server has gone, perhaps with work left undone. */
export const SERVER_LEFT = "server left";

/** Tells waiters that a game, a run or a key's notices have changed. It carries only the id or the name: they read the rest from the store. */
export class Changes {
  private readonly listeners = new Map<string, Set<() => void>>();

  /** Tells this process. Other servers hear of a commit from the triggers of postgres/triggers.ts. */
  announce(id: string): void {
    for (const listener of this.listeners.get(id) ?? []) listener();
  }

  /** For when news may have been lost: everyone reads again. */
  announceAll(): void {
    for (const id of this.listeners.keys()) this.announce(id);
  }

  /**
   * Yields what `read` gives, now and after each change, and again for as long as the last value `hasMore`. It
   * waits out a store that is unavailable.
   */
  async *follow<Value>(
    id: string,
    signal: AbortSignal,
    read: () => Promise<Value>,
    hasMore?: (value: Value) => boolean,
  ): AsyncGenerator<Value> {
    for await (const _ of this.watch(id, signal)) {
      while (!signal.aborted) {
        try {
          const value = await read();
          yield value;
          if (!hasMore?.(value)) break;
        } catch (error) {
          if (!(error instanceof StoreUnavailable)) throw error;
          await sleep(REREAD_MS, undefined, { signal }).catch(() => undefined);
        }
      }
    }
  }

  /**
   * Yields at once, and again whenever the id has changed since the last time, until the signal aborts. Changes
   * that come while the reader is busy count as one, so a slow reader holds no queue.
   */
  async *watch(id: string, signal: AbortSignal): AsyncGenerator<void> {
    let hasChanged = true;
    let wake: (() => void) | undefined;
    const listener = (): void => {
      hasChanged = true;
      wake?.();
    };
    const listeners = this.listeners.get(id) ?? new Set();
    this.listeners.set(id, listeners.add(listener));
    signal.addEventListener("abort", listener);
    try {
      while (!signal.aborted) {
        if (hasChanged) {
          hasChanged = false;
          yield;
        } else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
    } finally {
      signal.removeEventListener("abort", listener);
      listeners.delete(listener);
      if (listeners.size === 0) this.listeners.delete(id);
    }
  }
}
