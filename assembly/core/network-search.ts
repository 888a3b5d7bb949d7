import { ActionSet, NO_ACTION } from "./action-set";
import { BatchMemory, NO_SEAT } from "./batch-memory";
import { BatchScenarios } from "./batch-scenarios";
import { Blocks } from "./blocks";
import { Dice } from "./dice";
import { Flat } from "./flat";
import { Branch, GumbelNode, Improvement } from "./gumbel-node";
import { Lanes, RANDOM_BYTES } from "./lanes";
import { Observer } from "./observer";
import { Questions } from "./questions";
import { Random } from "./random";
import { DRAW, Rules } from "./rules";

/** Stands for an infinite logit, so that differences stay numbers. */
const GREATEST_LOGIT: f32 = 1e30;
const NOISE_STREAM = u64.MAX_VALUE;

@unmanaged
export class NetworkSearchOptions {
  simulations: i32;
  considered: i32;
  noise: f32;
  valueScale: f32;
  /** Whether the dice come from `source`, in place of each side's own stream. */
  isSeeded: bool;
}

/** Where a search's results lie, a row for each game of the batch. They follow each other in this order. */
export class SearchLayout {
  actions: usize = 0;
  values: usize = 0;
  policies: usize = 0;
  actionValues: usize = 0;
  visits: usize = 0;
}

/** One game's search. Its seed follows. */
@unmanaged
@final
class Progress {
  /** 0 until the root has been asked about. */
  root: usize;
  simulationsLeft: i32;
  /** How many rounds have been played. Each visits every action that is still considered once. */
  rounds: i32;
  roundsLeftInPhase: i32;
  considered: i32;
  phases: i32;

  @inline get seed(): usize {
    return changetype<usize>(this) + offsetof<Progress>();
  }
}

const PROGRESS_BYTES = <i32>offsetof<Progress>() + RANDOM_BYTES;

/**
 * A tree search in each game of a batch, whose leaves a network in the host judges: Gumbel sampling and sequential
 * halving at the root. A simulation imagines a world from what the root's seat knows, and rolls dice of its own. The
 * nth visit of every first action meets the same world and dice, so that luck cancels out between them.
 *
 * The simulations of one round go down different first actions, so their leaves can be judged together.
 */
@final
export class NetworkSearch<State, R extends Rules<State>> {
  readonly layout: SearchLayout = new SearchLayout();
  private readonly options: NetworkSearchOptions = Blocks.allocate<NetworkSearchOptions>(
    <i32>offsetof<NetworkSearchOptions>(),
  );
  private readonly improvement: Improvement = new Improvement();
  private readonly legal: ActionSet = ActionSet.allocate();
  private readonly candidates: ActionSet = ActionSet.allocate();
  private readonly seed: Random = new Random();
  private readonly random: Random = new Random();
  private readonly dice: Dice = new Dice();
  private readonly imagined: State;
  private readonly world: State;
  private readonly progress: usize;
  /** The node of each row of the questions, each game's noise for each root branch, then the nodes. */
  private block: usize = 0;
  private blockBytes: i32 = 0;
  private noises: usize = 0;
  private free: usize = 0;
  /** The game from which the next leaves are gathered. */
  private cursor: i32 = 0;

  constructor(
    private readonly rules: R,
    private readonly batch: BatchMemory,
    private readonly scenarios: BatchScenarios,
    private readonly observer: Observer<State, R>,
    private readonly questions: Questions,
  ) {
    this.imagined = Blocks.reserve<State>(batch.layout.gameBytes);
    this.world = Blocks.reserve<State>(batch.layout.gameBytes);
    this.progress = Blocks.reserve<usize>(batch.count * PROGRESS_BYTES);
    const layout = this.layout;
    const tableBytes = batch.count * batch.actionCount * 4;
    layout.actions = Blocks.reserve<usize>(batch.count * 8 + 3 * tableBytes);
    layout.values = layout.actions + batch.count * 4;
    layout.policies = layout.values + batch.count * 4;
    layout.actionValues = layout.policies + tableBytes;
    layout.visits = layout.actionValues + tableBytes;
  }

  begin(options: NetworkSearchOptions, source: Random): void {
    const batch = this.batch;
    Flat.copy(this.options, options);
    this.improvement.valueScale = options.valueScale;
    this.cursor = 0;
    this.questions.count = 0;
    let games = 0;
    for (let index = 0; index < batch.count; index++) {
      const game = batch.game(index);
      const progress = this.progressOf(index);
      const isSearched = batch.isChosen(index) && game.seat !== NO_SEAT;
      progress.root = 0;
      progress.simulationsLeft = isSearched ? options.simulations : 0;
      progress.rounds = progress.roundsLeftInPhase = progress.phases = 0;
      if (!isSearched) continue;
      games++;
      if (options.isSeeded) {
        this.seed.branch(source, index);
      } else {
        this.scenarios.use(game.scenario);
        const stream = game.botRandom(this.rules.sideOf(game.seat));
        const random = this.random;
        Lanes.loadRandom(random, stream);
        this.seed.seed(random.next(), random.next(), random.next(), random.next());
        Lanes.saveRandom(random, stream);
      }
      Lanes.saveRandom(this.seed, progress.seed);
    }
    this.makeRoom(games * (options.simulations + 1));
  }

  /** Fills the questions with leaves, at most one round of each game, and gives how many. 0 ends the search. */
  gather(): i32 {
    const questions = this.questions;
    const count = this.batch.count;
    questions.count = 0;
    for (let left = count; left > 0; left--) {
      const index = this.cursor;
      const progress = this.progressOf(index);
      if (progress.simulationsLeft > 0) {
        const mostLeaves = progress.root === 0 ? 1 : progress.considered;
        const before = questions.count;
        if (before + mostLeaves > questions.capacity) break;
        this.scenarios.use(this.batch.game(index).scenario);
        if (progress.root === 0) this.plant(index, progress);
        // A round whose every simulation ends the game has nothing to ask.
        while (questions.count === before && progress.simulationsLeft > 0) this.playRound(index, progress);
      }
      this.cursor = index + 1 === count ? 0 : index + 1;
    }
    if (questions.count === 0) this.finish();
    return questions.count;
  }

  /** Takes the network's answers. Gives the first row whose answer is not made of numbers, or -1. */
  absorb(): i32 {
    const questions = this.questions;
    for (let row = 0; row < questions.count; row++) {
      const node = changetype<GumbelNode>(Flat.get<usize>(this.block, row, questions.capacity));
      let top = -GREATEST_LOGIT;
      node.value = questions.value(row);
      if (!F32.isFinite(node.value)) return row;
      for (let index = 0; index < node.branchCount; index++) {
        const branch = node.branch(index);
        let logit = questions.logit(row, branch.action);
        if (!(abs(logit) <= GREATEST_LOGIT)) {
          if (F32.isNaN(logit)) return row;
          logit = copysign(GREATEST_LOGIT, logit);
        }
        branch.logit = logit;
        if (logit > top) top = logit;
      }
      for (let index = 0; index < node.branchCount; index++) node.branch(index).logit -= top;
      this.backUp(node.parent, node.parentBranch, node.side === 0 ? node.value : -node.value);
    }
    return -1;
  }

  @inline private progressOf(index: i32): Progress {
    return changetype<Progress>(this.progress + index * PROGRESS_BYTES);
  }

  @inline private noisesOf(index: i32): usize {
    return this.noises + index * this.batch.actionCount * 4;
  }

  /** For nodes that have every action. They are packed, so the pages that they do not reach cost nothing. */
  private makeRoom(nodes: i32): void {
    const batch = this.batch;
    const rowBytes = this.questions.capacity * 4;
    const headBytes = (rowBytes + batch.count * batch.actionCount * 4 + 7) & ~7;
    const bytes = headBytes + nodes * GumbelNode.bytes(batch.actionCount);
    if (bytes > this.blockBytes) {
      heap.free(this.block);
      this.block = heap.alloc(bytes);
      this.blockBytes = bytes;
    }
    this.noises = this.block + rowBytes;
    this.free = this.block + headBytes;
  }

  private plant(index: i32, progress: Progress): void {
    const game = this.batch.game(index);
    const root = this.ask(index, this.observer.look(changetype<State>(game.position), game.seat), game.seat);
    progress.root = changetype<usize>(root);
    progress.considered = min(this.options.considered, root.branchCount);
    progress.phases = max(1, 32 - clz(progress.considered - 1));
    if (root.branchCount === 1) progress.simulationsLeft = 0;
    Lanes.loadRandom(this.seed, progress.seed);
    this.random.branch(this.seed, NOISE_STREAM);
    for (let place = 0; place < root.branchCount; place++) {
      // Strictly between 0 and 1.
      const uniform = (<f32>(this.random.next() >> 41) + 0.5) / 8388608;
      const gumbel = -Mathf.log(-Mathf.log(uniform));
      Flat.set<f32>(this.noisesOf(index), place, root.branchCount, this.options.noise * gumbel);
    }
  }

  private playRound(index: i32, progress: Progress): void {
    const rules = this.rules;
    const game = this.batch.game(index);
    const root = changetype<GumbelNode>(progress.root);
    const round = progress.rounds++;
    if (progress.roundsLeftInPhase === 0)
      progress.roundsLeftInPhase = max(1, this.options.simulations / (progress.phases * progress.considered));
    const visits = min(progress.considered, progress.simulationsLeft);
    const candidates = this.candidates;
    candidates.clear();
    this.improvement.weigh(root);
    for (let left = visits; left > 0; left--) candidates.add(this.bestCandidate(index, root, round));
    progress.simulationsLeft -= visits;
    if (--progress.roundsLeftInPhase === 0 && progress.considered > 2)
      progress.considered = max(2, progress.considered >> 1);

    Lanes.loadRandom(this.seed, progress.seed);
    this.random.branch(this.seed, 2 * <u64>round);
    const known = this.observer.look(changetype<State>(game.position), game.seat);
    Blocks.copy(this.imagined, known, rules.stateBytes());
    rules.imagine(this.imagined, game.seat, this.random);
    for (let place = candidates.next(0); place !== NO_ACTION; place = candidates.next(place + 1)) {
      Blocks.copy(this.world, this.imagined, rules.stateBytes());
      this.dice.generator.branch(this.seed, 2 * <u64>round + 1);
      this.simulate(index, root, root.branch(place), game.seat);
    }
  }

  /** The best of the root's branches that have so many visits and are not yet among the candidates, once weighed. */
  private bestCandidate(index: i32, root: GumbelNode, visits: i32): i32 {
    const noises = this.noisesOf(index);
    let best = -1;
    let bestScore = -f32.MAX_VALUE;
    for (let place = 0; place < root.branchCount; place++) {
      const score = Flat.get<f32>(noises, place, root.branchCount) + this.improvement.score(place);
      if (best >= 0 && score <= bestScore) continue;
      if (<i32>root.branch(place).visits !== visits || this.candidates.has(place)) continue;
      best = place;
      bestScore = score;
    }
    return best;
  }

  private simulate(index: i32, root: GumbelNode, first: Branch, firstSeat: i32): void {
    const rules = this.rules;
    const world = this.world;
    let node = root;
    let branch = first;
    let seat = firstSeat;
    while (true) {
      rules.apply(world, seat, branch.action, this.dice);
      const seats = rules.seatsToAct(world);
      if (seats === 0) break;
      seat = ctz(seats);
      const known = this.observer.look(world, seat);
      const key = this.observer.keyOf(known, seat);
      let child = branch.firstChild;
      while (child !== 0 && changetype<GumbelNode>(child).key !== key)
        child = changetype<GumbelNode>(child).nextSibling;
      if (child === 0) {
        const leaf = this.ask(index, known, seat);
        leaf.key = key;
        leaf.parent = changetype<usize>(node);
        leaf.parentBranch = changetype<usize>(branch);
        leaf.nextSibling = branch.firstChild;
        branch.firstChild = changetype<usize>(leaf);
        return;
      }
      node = changetype<GumbelNode>(child);
      branch = this.improvement.select(node);
    }
    const winner = rules.winner(world);
    const result: f32 = winner === DRAW ? 0 : winner === 0 ? 1 : -1;
    this.backUp(changetype<usize>(node), changetype<usize>(branch), result);
  }

  /** Makes a node with no parent, and puts it to the network. */
  private ask(index: i32, known: State, seat: i32): GumbelNode {
    const questions = this.questions;
    const legal = this.legal;
    const node = changetype<GumbelNode>(this.free);
    legal.clear();
    this.rules.legalActions(known, seat, legal);
    node.parent = node.parentBranch = 0;
    node.side = this.rules.sideOf(seat);
    node.branchCount = 0;
    for (let action = legal.next(0); action !== NO_ACTION; action = legal.next(action + 1)) {
      const branch = node.branch(node.branchCount++);
      branch.action = <u16>action;
      branch.visits = 0;
      branch.total = 0;
      branch.firstChild = 0;
    }
    this.free += GumbelNode.bytes(node.branchCount);
    Flat.set<usize>(this.block, questions.count, questions.capacity, changetype<usize>(node));
    this.observer.encode(known, seat, questions.asEntities, questions.add(index, seat, legal));
    return node;
  }

  /** `value` is the first side's. A side may act many times in a row, so the sign goes by side and not by depth. */
  private backUp(lastNode: usize, lastBranch: usize, value: f32): void {
    let branch = changetype<Branch>(lastBranch);
    for (let at = lastNode; at !== 0; ) {
      const node = changetype<GumbelNode>(at);
      branch.visits++;
      branch.total += node.side === 0 ? value : -value;
      branch = changetype<Branch>(node.parentBranch);
      at = node.parent;
    }
  }

  private finish(): void {
    const layout = this.layout;
    const count = this.batch.count;
    const actionCount = this.batch.actionCount;
    const improvement = this.improvement;
    memory.fill(layout.values, 0, count * (4 + 3 * 4 * actionCount));
    this.candidates.clear();
    for (let index = 0; index < count; index++) {
      Flat.set<i32>(layout.actions, index, count, NO_ACTION);
      if (this.progressOf(index).root === 0) continue;
      const root = changetype<GumbelNode>(this.progressOf(index).root);
      improvement.weigh(root);
      const chosen = root.branch(this.bestCandidate(index, root, improvement.mostVisits));
      Flat.set<i32>(layout.actions, index, count, chosen.action);
      improvement.normalise(root.branchCount);
      const row = index * actionCount * 4;
      let value: f32 = 0;
      for (let place = 0; place < root.branchCount; place++) {
        const branch = root.branch(place);
        Flat.set<f32>(layout.policies + row, branch.action, actionCount, improvement.score(place));
        Flat.set<f32>(layout.actionValues + row, branch.action, actionCount, improvement.value(place));
        Flat.set<i32>(layout.visits + row, branch.action, actionCount, branch.visits);
        value += improvement.score(place) * improvement.value(place);
      }
      Flat.set<f32>(layout.values, index, count, value);
    }
  }
}
