// What the adapter calls. Only `play` touches the true position: the rest read the known block, and so cannot leak.
import { dice, KernelFor } from "sandtable/assembly/core/kernel";
import { Refusal } from "sandtable/assembly/core/refusal";
import { Event, journal } from "./events";
import { commit, refusalOf } from "./play";
import { BridgeRules } from "./rules";
import { NOT_YET, STATE_BYTES, State, setup } from "./state";

export * from "sandtable/assembly/core/index";
export { EventKind } from "./events";
export { bonusOf, Ending, Reason } from "./play";

const rules = new BridgeRules();
const kernel = new KernelFor<State, BridgeRules>(rules, STATE_BYTES);

export function setUp(rounds: i32, companies: i32, companyBonus: i32): void {
  setup.rounds = rounds;
  setup.companies = companies;
  setup.companyBonus = companyBonus;
}

class ForceView {
  reserve: i32 = 0;
  fightsWon: i32 = 0;
  hasCommitted: bool = false;
  committed: i32 = 0;
}

class View {
  round: i32 = 0;
  forces: ForceView[] = [];
}

function viewForce(side: i32): ForceView {
  const force = kernel.known.force(side);
  const committed = force.committed;
  return {
    reserve: force.reserve,
    fightsWon: force.fightsWon,
    hasCommitted: committed !== NOT_YET,
    committed,
  };
}

export function view(): View {
  return { round: rules.round(kernel.known), forces: [viewForce(0), viewForce(1)] };
}

class Move {
  companies: i32 = 0;
}

export function check(seat: i32, move: Move): Refusal | null {
  return refusalOf(kernel.known, seat, move.companies);
}

export function play(seat: i32, move: Move): void {
  commit(kernel.position, seat, move.companies, dice);
}

export function takeEvents(): Event[] {
  return journal.take();
}
