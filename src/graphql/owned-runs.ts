import type { GameView } from "../games/game-view.js";
import type { Table } from "../sdk/table.js";
import type { Run, RunKind } from "../simulation/runs/run.js";
import type { Runs } from "../simulation/runs/runs.js";
import type { SimulationRun } from "../simulation/runs/simulation-run.js";
import type { RequestBill } from "../simulation/work/bills.js";

/** The server's runs as one caller may use them. A private one is refused, and only its owner may stop one. */
export interface OwnedRuns extends Pick<Runs, "find" | "get" | "watch" | "cancel" | "delete"> {
  /** Spends the caller's quota. `source` is the game that it starts from. */
  start<Settings, Progress>(
    kind: RunKind<Settings, Progress>,
    table: Table,
    settings: Settings,
    source?: GameView,
  ): Promise<Run<Settings, Progress>>;
  /** Reserves the work of playing some of a run's games again; null on a server with no keys. The caller closes it. */
  billForReplay(run: SimulationRun, games: number): Promise<RequestBill | null>;
}
