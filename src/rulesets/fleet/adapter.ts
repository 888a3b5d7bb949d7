import { type Adapter, Distribution, itemAt, NONE, nameOf } from "../../sdk/index.js";
import type { FleetKernel, KernelEvent, KernelMove } from "./kernel.js";
import { Fired, ShipMoved, SIMPLE_EVENTS } from "./model/events.js";
import { Limits } from "./model/limits.js";
import { LEGAL_MOVES, Move } from "./model/moves.js";
import { State } from "./model/view.js";
import type { FleetEvent, FleetLegalMove, FleetMove, FleetTypes } from "./model.js";
import { refusalOf } from "./refusals.js";
import { type Names, Roster } from "./roster.js";
import type { FleetScenario } from "./scenario.js";
import { setUp } from "./set-up.js";

export function adapter(kernel: FleetKernel, scenario: FleetScenario): Adapter<FleetTypes> {
  const roster = new Roster(scenario);
  const names: Names = { kernel, scenario, roster };

  function check(seat: number, move: FleetMove): void {
    const refusal = kernel.check(seat, Move.write(move, names));
    if (refusal) throw refusalOf(kernel, roster, move, refusal);
  }

  function preview(seat: number, move: FleetMove): FleetLegalMove {
    const raw = kernel.preview(seat, Move.write(move, names));
    const { detection, activate, manoeuvre, fire } = move;
    const listed = { move, fatal: false };
    if (detection !== undefined) return LEGAL_MOVES.detection.read(raw, names, { ...listed, detection });
    if (activate !== undefined) return LEGAL_MOVES.activate.read(raw, names, { ...listed, group: activate });
    if (manoeuvre) return LEGAL_MOVES.manoeuvre.read(raw, names, { ...listed, ...manoeuvre });
    if (!fire || !raw.attack) return LEGAL_MOVES[move.pass ? "pass" : "holdFire"].read(raw, names, listed);
    const damage = Distribution.of(raw.attack.damage);
    const odds = { damage, destroyChance: damage.atLeast(raw.structure) };
    return LEGAL_MOVES.fire.read(raw.attack, names, {
      ...listed,
      ...odds,
      action: raw.action,
      isAimKnown: raw.isAimKnown,
      target: fire.target,
    });
  }

  function eventOf(raw: KernelEvent): FleetEvent {
    const side = roster.side(raw.side);
    if (raw.moved) return ShipMoved.read(raw.moved, names, { side });
    if (raw.fired) return Fired.read(raw.fired, names, { side });
    return SIMPLE_EVENTS[nameOf(kernel.EventKind, raw.kind) as keyof typeof SIMPLE_EVENTS].read(raw, names);
  }

  return {
    setUp: () => setUp(kernel, scenario, roster),
    view: () => State.read(kernel.view(), names),
    legalMoves(seat, unit) {
      if (unit !== undefined) check(seat, { manoeuvre: { ship: unit, steps: [] } });
      const slot = unit === undefined ? kernel.shipToMove(seat) : roster.slotOf("unit", unit);
      return kernel.legalMoves(seat, slot).map((move) => preview(seat, Move.read(move, names)));
    },
    moveOf(seat, action) {
      const move = kernel.typedMove(seat, action);
      return move && Move.read(move, names);
    },
    check,
    preview,
    play: (seat, move) => kernel.play(seat, Move.write(move, names)),
    limits(_viewer, unit) {
      const limits = kernel.limits(roster.slotOf("unit", unit));
      return limits && Limits.read(limits, names);
    },
    previewMove(_viewer, move) {
      const raw = Move.write<KernelMove>(move, names);
      const slot = kernel.shipOfMove(raw);
      if (slot === NONE) return null;
      const isItsTurn = kernel.supposeTurnOf(slot, raw.kind);
      const seat = itemAt(roster.ships, slot).group.side;
      check(seat, move);
      return { ...preview(seat, move), ...(!isItsTurn && { action: NONE }) };
    },
    actingUnit: () => roster.ships[kernel.actingShip()]?.id ?? null,
    takeEvents: () => kernel.takeEvents().map((raw) => ({ audience: raw.audience, event: eventOf(raw) })),
    describeRoll({ purpose, subject, object }) {
      const roll = nameOf(kernel.Roll, purpose);
      if (roll === "MORALE") return `${roster.side(subject)}'s morale test (FLT-11)`;
      const [ship, target] = [roster.ship(subject), roster.ship(object)];
      return {
        AIM: `${ship}'s aim at ${target} (FLT-18)`,
        POWER: `the power of ${ship}'s hits on ${target} (FLT-20)`,
        SHIELD: `${ship}'s shield (FLT-21)`,
        ARMOR: `${ship}'s armour (FLT-21)`,
      }[roll];
    },
    endingName: (ending) => nameOf(kernel.Ending, ending),
  };
}
