import { MAX_ACTIONS } from "./action-set";
import { Flat } from "./flat";

const MAX_NODES = 1 << 16;
const SLOTS = 2 * MAX_NODES;
const MAX_EDGES = 1 << 19;

/** For each action offered: its number, its score, and how many are better. */
const OFFERS = memory.data(4 * MAX_ACTIONS, 16);
const SCORES = memory.data(4 * MAX_ACTIONS, 16);
const BETTER = memory.data(4 * MAX_ACTIONS, 16);
/** For each such count, how many actions that have it have been placed. */
const TIES = memory.data(4 * MAX_ACTIONS, 16);

/** An action out of a position. `total` is for the side that plays it. */
@unmanaged
@final
export class Edge {
  action: i32;
  visits: i32;
  /** The mean result and 1 / sqrt(visits), kept so that choosing among edges divides nothing. */
  mean: f32;
  doubt: f32;
  total: f64;

  @inline record(result: f64): void {
    const visits = <f32>++this.visits;
    this.total += result;
    this.mean = <f32>this.total / visits;
    this.doubt = 1 / sqrt<f32>(visits);
  }
}

/** A position, whose edges lie side by side, the heuristic's favourite first. */
@unmanaged
@final
export class Node {
  hash: u64;
  /** The search that wrote this slot, so that starting another clears nothing. */
  search: u32;
  visits: i32;
  firstEdge: i32;
  edgeCount: i32;
}

/** Positions by hash, so each outcome of the dice gets a node of its own. About 20 MB, taken at first use. */
@final
export class SearchTree {
  private nodes: usize = 0;
  private edges: usize = 0;
  private search: u32 = 0;
  private nodeCount: i32 = 0;
  private edgeCount: i32 = 0;
  private offers: i32 = 0;

  clear(): void {
    if (this.nodes === 0) {
      this.nodes = heap.alloc(SLOTS * Flat.stride<Node>());
      this.edges = heap.alloc(MAX_EDGES * Flat.stride<Edge>());
      memory.fill(this.nodes, 0, SLOTS * Flat.stride<Node>());
    }
    this.search++;
    this.nodeCount = 0;
    this.edgeCount = 0;
  }

  /** The position's node, or the free slot where it would go. */
  slotOf(hash: u64): Node {
    let slot = <i32>(hash >> 32) & (SLOTS - 1);
    let node = Flat.record<Node>(this.nodes, slot, SLOTS);
    while (this.holds(node) && node.hash !== hash) {
      slot = (slot + 1) & (SLOTS - 1);
      node = Flat.record<Node>(this.nodes, slot, SLOTS);
    }
    return node;
  }

  @inline holds(node: Node): bool {
    return node.search === this.search;
  }

  @inline hasRoom(width: i32): bool {
    return this.nodeCount < MAX_NODES && this.edgeCount + width <= MAX_EDGES;
  }

  @inline edge(node: Node, index: i32): Edge {
    return Flat.record<Edge>(this.edges, node.firstEdge + index, MAX_EDGES);
  }

  /** Notes an action for the next `claim`. A score that is no number would have no place, so it counts as the worst. */
  @inline offer(action: i32, score: f32): void {
    Flat.set<i32>(OFFERS, this.offers, MAX_ACTIONS, action);
    Flat.set<f32>(SCORES, this.offers++, MAX_ACTIONS, F32.isNaN(score) ? f32.NEGATIVE_INFINITY : score);
  }

  /** Gives a position the `width` best scored of the actions offered. Between equals, the earlier comes first. */
  claim(node: Node, hash: u64, width: i32): void {
    const offers = this.offers;
    node.hash = hash;
    node.search = this.search;
    node.visits = 0;
    node.firstEdge = this.edgeCount;
    node.edgeCount = min(offers, width);
    this.nodeCount++;
    this.edgeCount += node.edgeCount;
    this.offers = 0;
    for (let first = 0; first < offers; first += 4) v128.store(TIES + 4 * first, i32x4.splat(0));
    // Counting the better ones takes no branch, and so beats sorting.
    for (let first = 0; first < offers; first += 4) {
      const scores = v128.load(SCORES + 4 * first);
      let better = i32x4.splat(0);
      for (let other = 0; other < offers; other++)
        better = i32x4.sub(better, f32x4.gt(v128.load32_splat(SCORES + 4 * other), scores));
      v128.store(BETTER + 4 * first, better);
    }
    for (let offer = 0; offer < offers; offer++) {
      const better = Flat.get<i32>(BETTER, offer, MAX_ACTIONS);
      const ties = Flat.get<i32>(TIES, better, MAX_ACTIONS);
      Flat.set<i32>(TIES, better, MAX_ACTIONS, ties + 1);
      if (better + ties >= width) continue;
      const edge = this.edge(node, better + ties);
      edge.action = Flat.get<i32>(OFFERS, offer, MAX_ACTIONS);
      edge.visits = 0;
      edge.total = 0;
    }
  }
}
