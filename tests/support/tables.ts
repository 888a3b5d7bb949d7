import { openTable } from "../../src/catalogue/open-table.js";
import { UMPIRE } from "../../src/engine/machine.js";
import { seedWords } from "../../src/engine/seeds.js";

export { assertInRanges as expectInRanges } from "../../src/conformance/observations.js";
export { recordedGame, spread } from "../../src/conformance/subject.js";

/** A bundled scenario's id, or a scenario as data, on the kernel built with assertions. */
export function checkedTable(scenario) {
  return openTable(
    typeof scenario === "string" ? { scenario } : { scenarioText: JSON.stringify(scenario) },
    "checked",
  );
}

/** The error that `act` throws. */
export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was refused");
}

/** One game, played by hand, for the tests of a rule. */
export class Match {
  events = [];

  constructor(table) {
    this.table = table;
    this.position = table.opening;
  }

  static async of(scenario) {
    return new Match(await checkedTable(scenario));
  }

  get seat() {
    return this.table.toAct(this.position)[0];
  }

  get view() {
    return this.table.view(this.position, UMPIRE);
  }

  get result() {
    return this.table.result(this.position);
  }

  legalMoves(unit) {
    return this.table.legalMoves(this.position, this.seat, unit);
  }

  /** Plays an action number or a typed move with exactly these faces, or from a seed, and gives its events. */
  play(move, dice = [], seat = this.seat) {
    const request = typeof move === "number" ? { action: move } : { typed: move };
    const source = typeof dice === "string" ? { seed: seedWords(dice) } : { faces: dice };
    const played = this.table.play(this.position, seat, request, source);
    const events = played.events.map(({ event }) => event);
    this.position = played.position;
    this.events.push(...events);
    return events;
  }

  refusal(move, dice = [], seat = this.seat) {
    return refusalOf(() => this.play(move, dice, seat));
  }
}
