import { LRUCache } from "lru-cache";
import { pause } from "../engine/slices.js";
import { quote, SandtableError } from "../errors.js";
import type { StoredTables } from "../simulation/scenarios/stored-tables.js";
import { ROWS_A_READ } from "../store/log-store.js";
import type { Store } from "../store/store.js";
import { endOf } from "./entries.js";
import type { EventReader } from "./event-log.js";
import type { GameEnded } from "./game-events.js";
import { History } from "./history.js";

/** Room for some sixty whole games of the 1799 campaign. */
const CACHE_BYTES = 450_000_000;
const GAMES_KEPT = 10_000;

export function noSuchGame(id: string): SandtableError {
  return new SandtableError("NOT_FOUND", `There is no game ${quote(id)}.`);
}

/** The logs of the games in use. Each is brought up to date from the store whenever it is opened. */
export class Histories {
  private readonly cache = new LRUCache<string, History>({
    max: GAMES_KEPT,
    maxSize: CACHE_BYTES,
    // A log too large for the cache would be replayed at every request.
    sizeCalculation: (history) => Math.min(history.bytes, CACHE_BYTES / 4),
  });
  /** The reading of each long log that is under way, which all who want it share. */
  private readonly readings = new Map<History, Promise<void>>();

  constructor(
    private readonly store: Store,
    private readonly tables: StoredTables,
  ) {}

  async find(id: string): Promise<History | null> {
    const history = this.cache.get(id) ?? (await this.load(id));
    if (!history) return null;
    for (;;) {
      await this.readings.get(history);
      const count = await this.readPage(history);
      if (count === null) return null;
      if (count < ROWS_A_READ) return history;
      if (!this.readings.has(history))
        this.readings.set(
          history,
          this.readRest(history).finally(() => this.readings.delete(history)),
        );
    }
  }

  async get(id: string): Promise<History> {
    const history = await this.find(id);
    if (!history) throw noSuchGame(id);
    return history;
  }

  /** Caches a history, or weighs it again after it has grown. */
  keep(history: History): History {
    this.cache.delete(history.id);
    this.cache.set(history.id, history);
    return history;
  }

  /** Of a game that is over, without reading the rest of its log. */
  async endOf(id: string): Promise<GameEnded | null> {
    return (
      this.cache.peek(id)?.end ??
      endOf({ events: JSON.parse((await this.store.games.log.lastEvents(id)) ?? "[]") })
    );
  }

  forget(id: string): void {
    this.cache.delete(id);
  }

  eventReader(id: string): EventReader {
    return async (numbers) => {
      const texts = await this.store.games.log.eventsOf(id, numbers);
      if (texts.length < numbers.length) throw noSuchGame(id);
      return texts;
    };
  }

  /** Gives how many rows there were; null if the game has gone. */
  private async readPage(history: History): Promise<number | null> {
    const rows = await this.store.games.log.entriesAfter(history.id, history.entries.length);
    if (!rows) this.forget(history.id);
    for (const row of rows ?? []) history.add(row);
    if (rows?.length) this.keep(history);
    return rows?.length ?? null;
  }

  private async readRest(history: History): Promise<void> {
    do await pause(history);
    while ((await this.readPage(history)) === ROWS_A_READ);
  }

  private async load(id: string): Promise<History | null> {
    const row = await this.store.games.find(id);
    if (!row) return null;
    const table = await this.tables.open(row);
    return this.cache.get(id) ?? this.keep(new History(row, table, this.eventReader(id)));
  }
}
