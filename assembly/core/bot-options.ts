export enum BotKind {
  RANDOM,
  GREEDY,
  MCTS,
}

/** All but `kind` are for MCTS. */
@unmanaged
export class BotOptions {
  kind: BotKind;
  iterations: i32;
  /** Decisions played beyond the tree before the position is evaluated. */
  depth: i32;
  /** The most actions tried in one position. */
  width: i32;
  exploration: f32;
  /** How often an action is tried before the position that follows earns a node. */
  expandAfter: i32;
  /** Who plays beyond the tree: RANDOM or GREEDY. */
  rollout: BotKind;
  /** A playout stops at the seat's first decision this many rounds on, even inside the tree. 0 is no limit. */
  rounds: i32;
  /** How often a playout's move that rolls dice is played again, to tell how lucky it was. */
  rerolls: i32;
  /** The share of playouts in which the other side plays as GREEDY, and does not search. */
  trust: f32;
}
