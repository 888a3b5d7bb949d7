import { Dice } from "sandtable/assembly/core/dice";
import { EVERYONE, Journal } from "sandtable/assembly/core/journal";
import { Refusal, refuse } from "sandtable/assembly/core/refusal";
import { DRAW, SIDES, UMPIRE, UNDECIDED } from "sandtable/assembly/core/rules";
import { EventKind, journal } from "./events";
import { HIDDEN, NOT_YET, State, setup } from "./state";

export enum Reason {
  TOO_MANY,
}

export enum Ending {
  MORE_FIGHTS,
  EQUAL_FIGHTS,
}

/** BRG-1: a side commits from none to all of its reserve. */
export function mostToCommit(state: State, side: i32): i32 {
  return state.force(side).reserve;
}

export function refusalOf(state: State, side: i32, companies: i32): Refusal | null {
  const most = mostToCommit(state, side);
  return companies > most ? refuse("BRG-1", Reason.TOO_MANY, most, companies) : null;
}

/** BRG-2: only the side and the umpire know how many it has committed. A bit for each viewer. */
export function inTheSecret(side: i32): u32 {
  return (1 << side) | (1 << UMPIRE);
}

export function commit(state: State, side: i32, companies: i32, dice: Dice): void {
  state.force(side).committed = companies;
  if (Journal.isOpen) {
    journal.add({ kind: EventKind.COMMITTED, audience: inTheSecret(side), side, companies });
    journal.add({ kind: EventKind.COMMITTED, audience: ~inTheSecret(side), side, companies: HIDDEN });
  }
  if (state.force(1 - side).committed !== NOT_YET) fight(state, dice);
}

/** BRG-3: each side adds a bonus for each company to a die. */
export function bonusOf(companies: i32): i32 {
  return companies * setup.companyBonus;
}

function roll(state: State, side: i32, dice: Dice): i32 {
  const companies = state.force(side).committed;
  const die = dice.d6(0, side, 0);
  const total = die + bonusOf(companies);
  if (Journal.isOpen)
    journal.add({ kind: EventKind.ROLLED, audience: EVERYONE, side, companies, die, total });
  return total;
}

function higherSide(first: i32, second: i32): i32 {
  return first === second ? DRAW : i32(second > first);
}

/** BRG-3: the higher total wins, and all the committed companies are spent. */
function fight(state: State, dice: Dice): void {
  const winner = higherSide(roll(state, 0, dice), roll(state, 1, dice));
  for (let side = 0; side < SIDES; side++) {
    const force = state.force(side);
    if (side === winner) force.fightsWon++;
    force.reserve -= force.committed;
    force.committed = NOT_YET;
  }
  state.fights++;
  if (Journal.isOpen) journal.add({ kind: EventKind.FIGHT_ENDED, audience: EVERYONE, side: winner });
}

/** BRG-4: after the last round, the side that has won more fights wins. */
export function winnerOf(state: State): i32 {
  if (state.fights < setup.rounds) return UNDECIDED;
  return higherSide(state.force(0).fightsWon, state.force(1).fightsWon);
}
