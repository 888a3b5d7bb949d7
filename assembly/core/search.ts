import { MAX_ACTIONS } from "./action-set";
import { Blocks } from "./blocks";
import { BotKind, BotOptions } from "./bot-options";
import { Dice } from "./dice";
import { greedyAction, weighedActions } from "./greedy";
import { Random } from "./random";
import { DRAW, Rules, UNDECIDED } from "./rules";
import { Edge, Node, SearchTree } from "./search-tree";
import { RankedAction, Searcher } from "./searcher";

const MAX_TREE_DEPTH = 64;
const ROOT_HASH: u64 = 0;
/** The fractions of its multiples lie evenly between 0 and 1, however few are taken. */
const GOLDEN_RATIO: f64 = 1.618033988749895;

/**
 * Monte Carlo tree search from what one seat knows. Each iteration imagines a whole world and rolls dice of
 * its own. The nth visit of every first action meets the same world and dice, so that luck cancels out
 * between them.
 */
@final
export class Search<State, R extends Rules<State>> implements Searcher<State> {
  private readonly tree: SearchTree = new SearchTree();
  private readonly seed: Random = new Random();
  private readonly random: Random = new Random();
  private readonly dice: Dice = new Dice();
  private readonly pathEdges: StaticArray<usize> = new StaticArray<usize>(MAX_TREE_DEPTH);
  private readonly pathSides: StaticArray<i32> = new StaticArray<i32>(MAX_TREE_DEPTH);
  private readonly pathLuck: StaticArray<f64> = new StaticArray<f64>(MAX_TREE_DEPTH);
  /** The world before the move that is being rolled again. */
  private before: usize = heap.alloc(8);
  /** What the dice have given the first side so far in this playout, beyond what it could expect. */
  private luck: f64 = 0;
  private lastRound: i32 = 0;
  private options: BotOptions = changetype<BotOptions>(0);
  private root: Node = changetype<Node>(0);
  private seat: i32 = 0;

  constructor(
    private readonly rules: R,
    private readonly known: State,
    private readonly world: State,
  ) {}

  begin(known: State, seat: i32, options: BotOptions, random: Random): void {
    Blocks.copy(this.known, known, this.rules.stateBytes());
    this.seat = seat;
    this.options = options;
    this.seed.seed(random.next(), random.next(), random.next(), random.next());
    this.tree.clear();
    this.imagineWorld(0);
    this.lastRound = options.rounds > 0 ? this.rules.round(this.world) + options.rounds : i32.MAX_VALUE;
    if (options.rerolls > 0) this.before = heap.realloc(this.before, this.rules.stateBytes());
    this.root = this.tree.slotOf(ROOT_HASH);
    this.expand(this.root, ROOT_HASH, seat);
  }

  hasChoice(): bool {
    return this.root.edgeCount > 1;
  }

  run(iterations: i32): void {
    for (let iteration = 0; iteration < iterations; iteration++) this.iterate();
  }

  /** The most visited action; between equals, the one with the better results. */
  bestAction(): i32 {
    let best = this.tree.edge(this.root, 0);
    for (let index = 1; index < this.root.edgeCount; index++) {
      const edge = this.tree.edge(this.root, index);
      if (edge.visits > best.visits || (edge.visits === best.visits && edge.total > best.total)) best = edge;
    }
    return best.action;
  }

  triedActions(): RankedAction[] {
    const tried: RankedAction[] = [];
    for (let index = 0; index < this.root.edgeCount; index++) {
      const edge = this.tree.edge(this.root, index);
      if (edge.visits === 0) continue;
      // Results less their luck can stray past either end.
      const value = min(max(edge.total / edge.visits, 0), 1);
      tried.push({ action: edge.action, visits: edge.visits, value });
    }
    return tried;
  }

  private imagineWorld(sample: i32): void {
    this.random.branch(this.seed, 2 * <u64>sample);
    this.dice.generator.branch(this.seed, 2 * <u64>sample + 1);
    Blocks.copy(this.world, this.known, this.rules.stateBytes());
    this.rules.imagine(this.world, this.seat, this.random);
  }

  private iterate(): void {
    const rules = this.rules;
    const world = this.world;
    let edge = this.select(this.root);
    let seat = this.seat;
    let length = 0;
    this.imagineWorld(edge.visits);
    this.luck = 0;
    const turns = GOLDEN_RATIO * edge.visits;
    const isTrusting = turns - floor(turns) < this.options.trust;
    while (true) {
      this.pathEdges[length] = changetype<usize>(edge);
      this.pathLuck[length] = this.luck;
      this.pathSides[length++] = rules.sideOf(seat);
      this.play(seat, edge.action);
      if (edge.visits < this.options.expandAfter || length === MAX_TREE_DEPTH) break;
      if (isTrusting) this.answerGreedily();
      const seats = this.seatsToPlay();
      if (seats === 0) break;
      seat = ctz(seats);
      const hash = Blocks.hash(world, rules.stateBytes()) | 1;
      const node = this.tree.slotOf(hash);
      if (!this.tree.holds(node)) {
        if (!this.tree.hasRoom(this.options.width)) break;
        this.expand(node, hash, seat);
      }
      edge = this.select(node);
    }
    this.rollOut();
    const result = this.judge() - this.luck;
    for (let step = 0; step < length; step++) {
      // The luck that came before an edge is part of its position.
      const value = result + this.pathLuck[step];
      changetype<Edge>(this.pathEdges[step]).record(this.pathSides[step] === 0 ? value : 1 - value);
    }
  }

  private expand(node: Node, hash: u64, seat: i32): void {
    const actions = weighedActions<State, R>(this.rules, this.world, seat);
    for (let first = 0, count = this.rules.actionCount(); first < count; first += 64) {
      for (let left = actions.word(first >> 6); left !== 0; left &= left - 1) {
        const action = first + <i32>ctz(left);
        this.tree.offer(action, this.rules.scoreAction(this.world, seat, action));
      }
    }
    this.tree.claim(node, hash, this.options.width);
  }

  /** An upper confidence bound, over more of the node's actions as its visits grow. */
  private select(node: Node): Edge {
    const reach = sqrt<f32>(<f32>++node.visits);
    const open = min(node.edgeCount, node === this.root ? <i32>(reach * 2) : 1 + <i32>(reach / 2));
    // The fourth root stands in for sqrt(ln n), which it follows closely at these counts.
    const optimism = this.options.exploration * sqrt(reach);
    // Bounds are not negative, so their bits order as they do, and the best is found with no branch.
    let best = i64.MIN_VALUE;
    for (let index = 0; index < open; index++) {
      const edge = this.tree.edge(node, index);
      if (edge.visits === 0) return edge;
      const bound = reinterpret<i32>(max<f32>(edge.mean + optimism * edge.doubt, 0));
      best = max(best, ((<i64>bound) << 32) | (MAX_ACTIONS - index));
    }
    return this.tree.edge(node, MAX_ACTIONS - <i32>best);
  }

  /** Nobody, once the playout has reached its last round: lines that stop at one time can be fairly compared. */
  @inline private seatsToPlay(): u32 {
    const seats = this.rules.seatsToAct(this.world);
    return this.rules.round(this.world) >= this.lastRound && ((seats >> this.seat) & 1) !== 0 ? 0 : seats;
  }

  /** Plays the other side's decisions, up to the searching side's next. */
  private answerGreedily(): void {
    const rules = this.rules;
    for (let seats = this.seatsToPlay(); seats !== 0; seats = this.seatsToPlay()) {
      const seat = ctz(seats);
      if (rules.sideOf(seat) === rules.sideOf(this.seat)) return;
      this.play(seat, greedyAction<State, R>(rules, this.world, seat, this.random));
    }
  }

  @inline private play(seat: i32, action: i32): void {
    if (this.options.rerolls > 0) this.playAndWeighLuck(seat, action);
    else this.rules.apply(this.world, seat, action, this.dice);
  }

  /** The last roll stands, and its luck is its value less the mean of all. That averages 0, so it biases nothing. */
  private playAndWeighLuck(seat: i32, action: i32): void {
    const rules = this.rules;
    const rerolls = this.options.rerolls;
    const before = changetype<State>(this.before);
    const mark = this.dice.generator.mark;
    Blocks.copy(before, this.world, rules.stateBytes());
    rules.apply(this.world, seat, action, this.dice);
    if (this.dice.generator.mark === mark) return;
    let others: f64 = 0;
    for (let left = rerolls; left > 0; left--) {
      others += this.judge();
      Blocks.copy(this.world, before, rules.stateBytes());
      rules.apply(this.world, seat, action, this.dice);
    }
    this.luck += (rerolls * this.judge() - others) / (rerolls + 1);
  }

  private rollOut(): void {
    const rules = this.rules;
    const world = this.world;
    const random = this.random;
    const isGreedy = this.options.rollout === BotKind.GREEDY;
    for (let left = this.options.depth; left > 0; left--) {
      const seats = this.seatsToPlay();
      if (seats === 0) break;
      const seat = ctz(seats);
      const action = isGreedy
        ? greedyAction<State, R>(rules, world, seat, random)
        : rules.randomAction(world, seat, random);
      this.play(seat, action);
    }
  }

  /** The first side's result, or its prospects. */
  private judge(): f64 {
    const winner = this.rules.winner(this.world);
    if (winner === UNDECIDED) return this.rules.evaluate(this.world);
    return winner === DRAW ? 0.5 : <f64>(1 - winner);
  }
}
