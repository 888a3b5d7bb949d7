// Whatever is made from a secret is as secret as its source. These say which sources are secrets.
import { UMPIRE } from "../engine/machine.js";
import type { Table } from "../sdk/table.js";
import { bundledIdOf } from "../simulation/scenarios/bundled-id.js";
import type { GameView } from "./game-view.js";

function hasFog({ history, table }: GameView): boolean {
  return !history.isOver && !table.ruleset.hidesNothing;
}

export function seesWholeGame(game: GameView): boolean {
  return game.viewer === UMPIRE || !hasFog(game);
}

/** Whether the public cannot see all of it. */
export function isSecretGame(game: GameView): boolean {
  return game.history.row.visibility === "PRIVATE" || hasFog(game);
}

/** A finished game shows its scenario, which would lift the fog from every other game of it. */
export function hasSecretSetUp(table: Table): boolean {
  return table.ruleset.hidesSetUp === true && bundledIdOf(table) === undefined;
}

/** A run from a game is as secret as that game. Any other is as secret as its scenario. */
export function isSecretRun(table: Table, source: GameView | null): boolean {
  return source ? isSecretGame(source) : bundledIdOf(table) === undefined;
}
