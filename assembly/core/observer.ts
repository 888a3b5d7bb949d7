import { Blocks } from "./blocks";
import { Random } from "./random";
import { Rules } from "./rules";

/** What a batch shows a seat of a position. */
@final
export class Observer<State, R extends Rules<State>> {
  private readonly known: State;

  constructor(
    private readonly rules: R,
    positionBytes: i32,
  ) {
    this.known = Blocks.allocate<State>(positionBytes);
  }

  /** The block is good until the next call. */
  @inline look(state: State, seat: i32): State {
    Blocks.clear(this.known, this.rules.stateBytes());
    this.rules.reveal(state, seat, this.known);
    return this.known;
  }

  encode(known: State, seat: i32, asEntities: bool, observation: usize): void {
    const rules = this.rules;
    if (isDefined(rules.observeEntities)) {
      if (asEntities) {
        rules.observeEntities(known, seat, observation);
        return;
      }
    }
    rules.observe(known, seat, observation);
  }

  @inline keyOf(known: State, seat: i32): u64 {
    return Random.mix(Blocks.hash(known, this.rules.stateBytes()) + seat);
  }
}
