import { EaglesReferee } from "../../src/rulesets/eagles/referee/referee.js";
import { Match } from "../support/tables.js";

export const refereeWith = (rulings = {}) => EaglesReferee.open(rulings, "checked");

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const foot = (id, q, r, facing, more = {}) => ({
  id,
  arm: "INFANTRY",
  figures: 18,
  q,
  r,
  facing,
  ...more,
});
export const horse = (id, q, r, facing, more = {}) =>
  foot(id, q, r, facing, { arm: "CAVALRY", figures: 12, ...more });
export const guns = (id, q, r, facing, more = {}) =>
  foot(id, q, r, facing, { arm: "ARTILLERY", figures: 6, ...more });

/** Blue, whose rear is south, against red. A piece with a charisma is a general. The budgets keep a loss from ending it. */
export function field(blue, red, { budget = 1000, ...more } = {}) {
  const side = (id, rear, pieces) => ({
    id,
    rear,
    ...(budget && { budget }),
    units: pieces.filter((piece) => piece.arm),
    generals: pieces.filter((piece) => !piece.arm),
  });
  const sides = [side("blue", "S", blue), side("red", "N", red)];
  return { ruleset: "eagles", name: "Test", board: { radius: 8 }, sides, ...more };
}

export class Battle extends Match {
  static async between(blue, red, more) {
    return new Battle((await Match.of(field(blue, red, more))).table);
  }

  unit(id) {
    return [...this.view.units, ...this.view.generals].find((piece) => piece.id === id);
  }

  preview(move) {
    return this.table.preview(this.position, this.seat, { typed: move });
  }

  /** The last event of a type, named without its prefix. */
  last(type) {
    return this.events.findLast((event) => event.type === `Eagles${type}`);
  }

  /** Every piece that still awaits an order in this round holds, and rolls a 6 if it must. */
  finishRound() {
    const { round } = this.view;
    while (this.view.round === round && !this.result) {
      const move = hold(this.view.nextPiece);
      this.play(move, this.unit(move.unit).status === "DISORDERED" ? [6] : []);
    }
  }
}

export const hold = (unit) => ({ unit, order: "HOLD" });
export const fire = (unit, target) => ({ unit, order: "FIRE", target });
export const charge = (unit, target) => ({ unit, order: "CHARGE", target });
export const form = (unit, formation) => ({ unit, order: "FORM", formation });
export const march = (unit, q, r, facing) => ({ unit, order: "MOVE", to: { q, r }, facing });
export const objective = (q, r, points, heldBy) => ({ id: "mill", q, r, points, heldBy });
