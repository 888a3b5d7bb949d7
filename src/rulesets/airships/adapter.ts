import { type Adapter, nameOf, readEvent } from "../../sdk/index.js";
import type { AirshipsKernel, KernelMove } from "./kernel.js";
import { EVENTS } from "./model/events.js";
import { Limits } from "./model/limits.js";
import { Goal, LegalMove, Move } from "./model/moves.js";
import { SCATTER_HIT, State } from "./model/view.js";
import type { AirshipsMove, AirshipsTypes } from "./model.js";
import { refusalOf } from "./refusals.js";
import { type Names, Roster } from "./roster.js";
import type { AirshipsScenario } from "./scenario.js";
import { setUp } from "./set-up.js";

export function adapter(kernel: AirshipsKernel, scenario: AirshipsScenario): Adapter<AirshipsTypes> {
  const roster = new Roster(scenario);
  const names: Names = { kernel, scenario, roster };

  function refuse(
    refusal: ReturnType<AirshipsKernel["check"]>,
    about: Parameters<typeof refusalOf>[1],
  ): void {
    if (refusal) throw refusalOf(nameOf(kernel.RefusalReason, refusal.reason), about, refusal);
  }

  /** A STEER reaches the kernel as the move that it stands for. */
  function written(move: AirshipsMove): KernelMove {
    if (move.kind !== "STEER") return Move.write(move, names);
    const { aircraft, to, face = to } = move;
    return kernel.steered(roster.slotOf(aircraft), Goal.write(to, names), Goal.write(face, names));
  }

  return {
    setUp: () => setUp(kernel, scenario, roster),
    view: () => State.read(kernel.view(), names),
    legalMoves(_seat, unit) {
      const slot = unit === undefined ? kernel.nextAircraft() : roster.slotOf(unit);
      if (unit !== undefined) refuse(kernel.checkAircraft(slot), { aircraft: unit });
      return kernel.legalMoves(slot).map((preview) => LegalMove.read(preview, names));
    },
    moveOf(_seat, action) {
      const move = kernel.typedMove(action);
      return move && Move.read(move, names);
    },
    check: (_seat, move) => refuse(kernel.check(written(move)), move.kind === "OPEN" ? {} : move),
    preview: (_seat, move) => LegalMove.read(kernel.preview(written(move)), names),
    play: (_seat, move) => kernel.play(written(move)),
    limits(_viewer, unit) {
      const limits = kernel.limits(roster.slotOf(unit, "unit"));
      return limits && Limits.read(limits, names);
    },
    previewMove(_viewer, move) {
      const raw = written(move);
      refuse(kernel.checkAnyTime(raw), move.kind === "OPEN" ? {} : move);
      return LegalMove.read(kernel.previewAnyTime(raw), names);
    },
    actingUnit: () => roster.aircraft[kernel.nextAircraft()]?.id ?? null,
    takeEvents: () => kernel.takeEvents().map((event) => readEvent(EVENTS, event, names)),
    describeRoll({ purpose, subject, object }) {
      const id = roster.id(subject);
      switch (nameOf(kernel.Roll, purpose)) {
        case "OPENING":
          return `${roster.side(subject)}'s opening roll (AIR-2)`;
        case "WIND_FORCE":
          return "the wind's strength (AIR-4)";
        case "SCATTER":
          return `the wind's direction, on the scatter die: ${SCATTER_HIT} for a Hit, or the arrow in degrees clockwise from north (AIR-5)`;
        case "LEAVE_CLOUD":
          return `${id}'s roll to leave its cloud (AIR-20)`;
        case "EXIT_DISTANCE":
          return `${id}'s distance from its cloud (AIR-21)`;
        case "CLOUD_TEST":
          return `${id}'s collision test in cloud ${object + 1} (AIR-17)`;
        case "RAM":
          return `${id}'s roll to ram ${roster.id(object)} (AIR-22)`;
        case "SHOT":
          return `${id}'s burst at ${roster.id(object)} (AIR-28)`;
        case "LOCATION":
          return `where a hit falls on ${id}, counting from the bow the sections that can be hit (AIR-26)`;
        case "DAMAGE":
          return `the damage to section ${object + 1} of ${id} (AIR-25, AIR-34)`;
      }
    },
    endingName: (ending) => nameOf(kernel.Ending, ending),
  };
}
