import { ActionSet, NO_ACTION } from "./action-set";
import { Random } from "./random";
import { Rules } from "./rules";

const candidates = ActionSet.allocate();

/** Lists the seat's legal actions, ready for `scoreAction`. The set is good until the next call. */
export function weighedActions<State, R extends Rules<State>>(rules: R, world: State, seat: i32): ActionSet {
  candidates.clear();
  rules.legalActions(world, seat, candidates);
  if (isDefined(rules.weighActions)) rules.weighActions(world, seat, candidates);
  return candidates;
}

/** The action that the ruleset's heuristic likes best, drawing lots among equals. */
export function greedyAction<State, R extends Rules<State>>(
  rules: R,
  world: State,
  seat: i32,
  random: Random,
): i32 {
  const actions = weighedActions<State, R>(rules, world, seat);
  let best = NO_ACTION;
  let bestScore = f32.NEGATIVE_INFINITY;
  let equals = 0;
  for (let first = 0, count = rules.actionCount(); first < count; first += 64) {
    for (let left = actions.word(first >> 6); left !== 0; left &= left - 1) {
      const action = first + <i32>ctz(left);
      const score = rules.scoreAction(world, seat, action);
      if (score < bestScore) continue;
      if (score > bestScore || best === NO_ACTION) {
        best = action;
        bestScore = score;
        equals = 1;
      } else if (score === bestScore && random.below(++equals) === 0) {
        best = action;
      }
    }
  }
  return best;
}
