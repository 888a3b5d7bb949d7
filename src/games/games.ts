import type { StoredTables } from "../simulation/scenarios/stored-tables.js";
import type { Pool } from "../simulation/threads/pool.js";
import type { Store } from "../store/store.js";
import { Access } from "./access.js";
import { Archive } from "./archive.js";
import { Attendant } from "./attendant.js";
import type { GameView } from "./game-view.js";
import { Histories } from "./histories.js";
import { Moves } from "./moves.js";
import type { Networks } from "./networks.js";
import { News } from "./news.js";
import { Notices } from "./notices.js";
import { Rematches } from "./rematches.js";
import { Seating } from "./seating.js";
import { Streams } from "./streams.js";
import { Thinker } from "./thinker.js";

/** Stored, live games: the parts, put together. */
export class Games {
  readonly access: Access;
  readonly archive: Archive;
  readonly moves: Moves;
  readonly news: News;
  readonly notices: Notices;
  readonly seating: Seating;
  readonly rematches: Rematches;
  readonly streams: Streams;
  readonly thinker: Thinker;
  readonly attendant: Attendant;

  constructor(
    store: Store,
    tables: StoredTables,
    pool: Pool,
    readonly networks: Networks,
    onError: (error: unknown) => void,
  ) {
    const histories = new Histories(store, tables);
    const wakeBots = ({ history }: GameView): void => {
      if (history.bots.some(Boolean) && !history.isOver) this.attendant.wake(history.id);
    };
    this.access = new Access(store, histories, tables);
    this.news = new News(onError);
    this.notices = new Notices(store);
    this.archive = new Archive(store, tables, histories, pool, networks, this.news, wakeBots);
    this.moves = new Moves(store, histories, this.news, wakeBots);
    this.seating = new Seating(store, histories, this.access, this.moves);
    this.rematches = new Rematches(store, histories, this.archive, this.seating);
    this.streams = new Streams(store.changes, this.access);
    this.thinker = new Thinker(pool, networks, store.changes, histories, onError);
    this.attendant = new Attendant(store, histories, this, onError);
  }
}
