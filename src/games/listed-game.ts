import type { Table } from "../sdk/table.js";
import type { StoredTables } from "../simulation/scenarios/stored-tables.js";
import type { GameRow } from "../store/tables.js";
import { GameView } from "./game-view.js";
import type { Histories } from "./histories.js";
import type { Glance } from "./turns.js";

/** A game in a list, as a spectator or a player sees it. Its log is read only if something is asked that its row does not say. */
export class ListedGame {
  private opened: Promise<GameView> | undefined;

  constructor(
    readonly row: GameRow,
    readonly viewer: number,
    private readonly histories: Histories,
    private readonly tables: StoredTables,
  ) {}

  get table(): Promise<Table> {
    return this.tables.open(this.row);
  }

  get end(): Promise<GameView["end"]> | null {
    return this.row.status === "FINISHED" ? this.histories.endOf(this.row.id) : null;
  }

  /** What the row says of the viewer's turn and times; null if it keeps none. */
  get glance(): { toAct: number[]; updatedAt: number } | null {
    if (this.row.glance === null) return null;
    const { owing, shown, times }: Glance = JSON.parse(this.row.glance);
    return {
      toAct: owing.includes(this.viewer) ? [...shown, this.viewer] : shown,
      updatedAt: times[this.viewer] ?? this.row.created_at,
    };
  }

  open(): Promise<GameView> {
    this.opened ??= this.histories.get(this.row.id).then((history) => new GameView(history, this.viewer));
    return this.opened;
  }
}
