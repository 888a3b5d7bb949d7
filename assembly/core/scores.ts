import { MAX_ACTIONS } from "./action-set";
import { Flat } from "./flat";

const SCORES = memory.data(MAX_ACTIONS * 4, 16);

/** Where a ruleset's `weighActions` can leave a score for each action, for its `scoreAction` to read. */
export class Scores {
  @inline static of(action: i32): f32 {
    return Flat.get<f32>(SCORES, action, MAX_ACTIONS);
  }

  @inline static set(action: i32, score: f32): void {
    Flat.set<f32>(SCORES, action, MAX_ACTIONS, score);
  }

  @inline static setFour(first: i32, scores: v128): void {
    assert(<u32>first <= <u32>(MAX_ACTIONS - 4));
    v128.store(SCORES + 4 * first, scores);
  }
}
