import { BotOptions } from "./bot-options";
import { Random } from "./random";

export class RankedAction {
  action: i32 = 0;
  visits: i32 = 0;
  /** The mean result for the searching side: 1 for a win, 0.5 for a draw. */
  value: f64 = 0;
}

/** What `mcts` asks of a search: the tree search, or one that a ruleset gives by a `searcher` method on its Rules. */
export interface Searcher<State> {
  /** From a block that `reveal` filled. */
  begin(known: State, seat: i32, options: BotOptions, random: Random): void;
  /** Whether running it could change its answer. */
  hasChoice(): bool;
  /** The result depends on the sum of the iterations alone, however they are split between calls. */
  run(iterations: i32): void;
  bestAction(): i32;
  triedActions(): RankedAction[];
}
