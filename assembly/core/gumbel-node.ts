// The arithmetic of Danihelka, Guez, Schrittwieser and Silver, "Policy improvement by planning with Gumbel" (2022),
// with the defaults of DeepMind's mctx.
import { MAX_ACTIONS } from "./action-set";
import { Blocks } from "./blocks";
import { Flat } from "./flat";

/** The paper's c_visit. */
const VISIT_OFFSET: f32 = 50;
/** Values that differ by less are taken for equal: it is more than rounding leaves between sums of one value. */
const LEAST_SPREAD: f32 = 1e-4;
/** A visited action's prior is never quite 0, so that a mean weighted by priors exists. */
const LEAST_LOGIT: f32 = -60;

@unmanaged
@final
export class Branch {
  action: u16;
  visits: u16;
  /** Less the node's highest. */
  logit: f32;
  /** Of the values that came back through it, for the side that chooses it. */
  total: f32;
  /** The first of the nodes that it has led to, or 0. Dice and what is hidden make them many. */
  firstChild: usize;
}

/** A decision as its seat knows it. A Branch follows for each legal action. */
@unmanaged
@final
export class GumbelNode {
  key: u64;
  /** 0 at the root. */
  parent: usize;
  parentBranch: usize;
  nextSibling: usize;
  /** The network's, for `side`. */
  value: f32;
  side: i32;
  branchCount: i32;

  @inline branch(index: i32): Branch {
    return Flat.record<Branch>(changetype<usize>(this) + offsetof<GumbelNode>(), index, this.branchCount);
  }

  @inline static bytes(branches: i32): i32 {
    return <i32>offsetof<GumbelNode>() + branches * Flat.stride<Branch>();
  }
}

/** What the visits so far say of one node's actions. Each call to `weigh` writes over the last. */
@final
export class Improvement {
  /** The paper's c_scale. */
  valueScale: f32 = 0;
  visits: i32 = 0;
  mostVisits: i32 = 0;
  private readonly values: usize = Blocks.reserve<usize>(MAX_ACTIONS * 4);
  private readonly scores: usize = Blocks.reserve<usize>(MAX_ACTIONS * 4);

  /** The completed Q-value. */
  @inline value(index: i32): f32 {
    return Flat.get<f32>(this.values, index, MAX_ACTIONS);
  }

  /** The improved logit after `weigh`, and the improved probability after `normalise`. */
  @inline score(index: i32): f32 {
    return Flat.get<f32>(this.scores, index, MAX_ACTIONS);
  }

  weigh(node: GumbelNode): void {
    const count = node.branchCount;
    const mixed = this.mixedValue(node);
    let least = f32.MAX_VALUE;
    let most = -f32.MAX_VALUE;
    for (let index = 0; index < count; index++) {
      const branch = node.branch(index);
      const value = branch.visits === 0 ? mixed : branch.total / <f32>branch.visits;
      Flat.set<f32>(this.values, index, MAX_ACTIONS, value);
      if (value < least) least = value;
      if (value > most) most = value;
    }
    const spread = most - least;
    const scale: f32 =
      spread < LEAST_SPREAD ? 0 : ((VISIT_OFFSET + <f32>this.mostVisits) * this.valueScale) / spread;
    for (let index = 0; index < count; index++) {
      const score = node.branch(index).logit + scale * (this.value(index) - least);
      Flat.set<f32>(this.scores, index, MAX_ACTIONS, score);
    }
  }

  normalise(count: i32): void {
    let top = this.score(0);
    for (let index = 1; index < count; index++) if (this.score(index) > top) top = this.score(index);
    let sum: f32 = 0;
    for (let index = 0; index < count; index++) {
      const weight = Mathf.exp(this.score(index) - top);
      Flat.set<f32>(this.scores, index, MAX_ACTIONS, weight);
      sum += weight;
    }
    for (let index = 0; index < count; index++)
      Flat.set<f32>(this.scores, index, MAX_ACTIONS, this.score(index) / sum);
  }

  /** Below the root: the branch whose share of the visits falls furthest short of the improved policy. */
  select(node: GumbelNode): Branch {
    this.weigh(node);
    this.normalise(node.branchCount);
    const share = <f32>1 / <f32>(this.visits + 1);
    let best = 0;
    let widest = -f32.MAX_VALUE;
    for (let index = 0; index < node.branchCount; index++) {
      const gap = this.score(index) - share * <f32>node.branch(index).visits;
      if (gap <= widest) continue;
      widest = gap;
      best = index;
    }
    return node.branch(best);
  }

  /** What stands for an untried action's value: the network's, mixed with the tried ones' by their priors. */
  private mixedValue(node: GumbelNode): f32 {
    let visits = 0;
    let mostVisits = 0;
    let priors: f32 = 0;
    let weighted: f32 = 0;
    for (let index = 0; index < node.branchCount; index++) {
      const branch = node.branch(index);
      if (branch.visits === 0) continue;
      const prior = Mathf.exp(max(branch.logit, LEAST_LOGIT));
      visits += branch.visits;
      mostVisits = max(mostVisits, <i32>branch.visits);
      priors += prior;
      weighted += (prior * branch.total) / <f32>branch.visits;
    }
    this.visits = visits;
    this.mostVisits = mostVisits;
    return visits === 0 ? node.value : (node.value + (<f32>visits * weighted) / priors) / <f32>(visits + 1);
  }
}
