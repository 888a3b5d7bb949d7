import { SPECTATOR } from "../engine/machine.js";
import type { Addressed, EventBase } from "../sdk/ruleset.js";
import type { History } from "./history.js";

/** What an application may want to tell its players. */
export interface Notice {
  kind: "TURN_OWED" | "SEAT_CLAIMED" | "GAME_ENDED";
  gameId: string;
  /** The name of the API key that created the game, whose players these are. */
  owner: string | null;
  /** The end of a game is told once for each seat that a person holds, or once with no seat if there is none. */
  seat: string | null;
  player: { id: string | null; name: string | null } | null;
  /** In ISO 8601. */
  createdAt: string;
}

/** An event of a live game, with who may know of it. */
export interface CommittedEvent {
  gameId: string;
  owner: string | null;
  ruleset: string;
  event: EventBase;
  /** The seats that saw it. Show it to no other while the game lasts. */
  seenBy: string[];
  /** Whether spectators saw it too. */
  isPublic: boolean;
}

export interface Listener {
  onNotice?: ((notice: Notice) => unknown) | undefined;
  onEvent?: ((event: CommittedEvent) => unknown) | undefined;
}

/** Tells this process of what it has itself committed, so that of several servers only one hears of each thing. */
export class News {
  private readonly listeners = new Set<Listener>();

  constructor(private readonly onError: (error: unknown) => void) {}

  get isHeard(): boolean {
    return this.listeners.size > 0;
  }

  /** Gives the function that stops it. A listener is not awaited, and what it throws undoes nothing. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  tell({ row, table }: History, events: readonly Addressed<EventBase>[], notices: readonly Notice[]): void {
    for (const { onEvent, onNotice } of this.listeners) {
      if (onEvent) {
        for (const { audience, event } of events) {
          this.call(onEvent, {
            gameId: row.id,
            owner: row.owner,
            ruleset: row.ruleset,
            event,
            seenBy: table.seats.filter((_, seat) => (audience >>> seat) & 1).map(({ id }) => id),
            isPublic: ((audience >>> SPECTATOR) & 1) === 1,
          });
        }
      }
      if (onNotice) for (const notice of notices) this.call(onNotice, notice);
    }
  }

  /** Each gets a copy, since the log keeps its last events. */
  private call<Value>(hear: (value: Value) => unknown, value: Value): void {
    Promise.resolve(structuredClone(value)).then(hear).catch(this.onError);
  }
}
