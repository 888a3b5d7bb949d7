import { Blocks } from "./blocks";
import { BotKind, BotOptions } from "./bot-options";
import { Flat } from "./flat";
import { greedyAction } from "./greedy";
import { Random } from "./random";
import { Rules, SIDES } from "./rules";
import { Searcher } from "./searcher";

/** One bot for each side, with a stream of its own. None is handed more than its seat knows. */
@final
export class Bots<State, R extends Rules<State>> {
  private readonly firstRandom: Random = new Random();
  private readonly secondRandom: Random = new Random();
  private readonly options: usize = Blocks.allocate<usize>(SIDES * Flat.stride<BotOptions>());

  constructor(
    private readonly rules: R,
    private readonly known: State,
    readonly search: Searcher<State>,
  ) {}

  @inline optionsOf(side: i32): BotOptions {
    return Flat.record<BotOptions>(this.options, side, SIDES);
  }

  @inline randomOf(side: i32): Random {
    return side === 0 ? this.firstRandom : this.secondRandom;
  }

  get areAllRandom(): bool {
    return this.optionsOf(0).kind === BotKind.RANDOM && this.optionsOf(1).kind === BotKind.RANDOM;
  }

  choose(state: State, seat: i32): i32 {
    const side = this.rules.sideOf(seat);
    const options = this.optionsOf(side);
    const random = this.randomOf(side);
    if (options.kind === BotKind.RANDOM) return this.rules.randomAction(state, seat, random);
    if (options.kind === BotKind.GREEDY) {
      this.learn(state, seat);
      return this.chooseGreedily(seat, random);
    }
    this.beginSearch(state, seat);
    if (this.search.hasChoice()) this.search.run(options.iterations);
    return this.search.bestAction();
  }

  beginSearch(state: State, seat: i32): void {
    const side = this.rules.sideOf(seat);
    this.learn(state, seat);
    this.search.begin(this.known, seat, this.optionsOf(side), this.randomOf(side));
  }

  @inline private chooseGreedily(seat: i32, random: Random): i32 {
    const rules = this.rules;
    if (isDefined(rules.greedyAction)) return rules.greedyAction(this.known, seat);
    rules.imagine(this.known, seat, random);
    return greedyAction<State, R>(rules, this.known, seat, random);
  }

  private learn(state: State, seat: i32): void {
    Blocks.clear(this.known, this.rules.stateBytes());
    this.rules.reveal(state, seat, this.known);
  }
}
