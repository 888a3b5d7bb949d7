import { badInput, NONE, numberIn, quote, type ValueOf } from "../../../sdk/index.js";
import { Forecast } from "../model/forecast.js";
import { Limits } from "../model/limits.js";
import type { Names } from "../model/names.js";
import { orderForms } from "./order-forms.js";

const unknown = (field: string, id: string): Error =>
  badInput(field, `this game has no formation ${quote(id)}`);

/** Answers from one commander's desk in the known block, whether or not he is awake. */
export class Planner {
  constructor(private readonly names: Names) {}

  /**
   * The seat whose beliefs answer a viewer about some formations: his own or, for one who knows all, that of the first
   * one's commander. A formation of which that seat has no news is refused as one that the game does not have.
   */
  seatFor(viewer: number, formations: readonly string[], field: string): number {
    const { kernel, roster } = this.names;
    let seat = viewer < roster.seats.entries.length ? viewer : NONE;
    for (const id of formations) {
      const formation = roster.formations.numberOf(id, field);
      if (seat === NONE && kernel.knownWorld().isWhole) seat = kernel.commanderOf(formation);
      if (seat === NONE || (this.isEnemy(seat, formation) && kernel.noteOn(seat, formation).time === NONE))
        throw unknown(field, id);
    }
    if (seat === NONE) throw badInput(field, "only a commander can preview an order that names no formation");
    return seat;
  }

  /** Of the kernel's draft, which its judge has passed. */
  forecast(seat: number): ValueOf<typeof Forecast> {
    return Forecast.read(this.names.kernel.forecast(seat, this.enemyNation(seat)), this.names);
  }

  limits(viewer: number, unit: string): Limits | null {
    const { names } = this;
    const { kernel, roster } = names;
    const { formations, seats } = roster;
    const commander = seats.has(unit) ? seats.numberOf(unit) : NONE;
    if (commander === viewer || (commander !== NONE && kernel.knownWorld().isWhole))
      return Limits.read({ abilities: [], reach: [] }, names, { unit, orders: orderForms(names, commander) });
    const seat = this.seatFor(viewer, [unit], "unit");
    const formation = formations.numberOf(unit);
    const { time, isGone, task } = kernel.noteOn(seat, formation);
    // His view lists no detachment that he does not believe to be out.
    if (seat === viewer && (time === NONE || (isGone && task === kernel.OrderKind.REJOIN)))
      throw unknown("unit", unit);
    if (time === NONE || isGone) return null;
    const orders = this.isEnemy(seat, formation) ? [] : orderForms(names, seat, unit);
    return Limits.read(kernel.means(seat, formation, this.enemyNation(seat)), names, { unit, orders });
  }

  private isEnemy(seat: number, formation: number): boolean {
    const { formations, seats } = this.names.roster;
    return formations.at(formation).side !== seats.at(seat).side;
  }

  private enemyNation(seat: number): number {
    const { kernel, roster } = this.names;
    const own = roster.sides.numberOf(roster.seats.at(seat).side);
    return numberIn(kernel.Nation, roster.sides.at(1 - own).nation);
  }
}
