import { type Adapter, NONE, nameOf, readEvent } from "../../sdk/index.js";
import type { DogfightKernel } from "./kernel.js";
import { type DogfightTypes, EVENTS, LegalMove, Limits, Move, State } from "./model.js";
import { refusalOf } from "./refusals.js";
import { type Names, Roster } from "./roster.js";
import { type DogfightScenario, SIDE_CAPACITY } from "./scenario.js";
import { setUp } from "./set-up.js";

export function adapter(kernel: DogfightKernel, scenario: DogfightScenario): Adapter<DogfightTypes> {
  const roster = new Roster(scenario);
  const names: Names = { kernel, scenario, roster };
  const idOf = (slot: number): string => roster.at(slot).id;

  function refuse(refusal: ReturnType<DogfightKernel["check"]>, aircraft: string): void {
    if (refusal)
      throw refusalOf(refusal.rule, nameOf(kernel.RefusalReason, refusal.reason), { aircraft, ...refusal });
  }

  return {
    setUp: () => setUp(kernel, scenario, roster),
    view: () => State.read(kernel.view(), names),
    legalMoves(seat, unit) {
      const slot = unit === undefined ? kernel.nextAircraft() : roster.slotOf(unit);
      refuse(kernel.checkAircraft(seat, slot), idOf(slot));
      return kernel.legalMoves(slot).map((preview) => LegalMove.read(preview, names));
    },
    moveOf: (_seat, action) => Move.read(kernel.typedMove(action), names),
    check: (seat, move) => refuse(kernel.check(seat, Move.write(move, names)), move.aircraft),
    preview: (_seat, move) => LegalMove.read(kernel.preview(Move.write(move, names)), names),
    play: (_seat, move) => kernel.play(Move.write(move, names)),
    limits(_viewer, unit) {
      const limits = kernel.limits(roster.slotOf(unit));
      return limits && Limits.read(limits, names);
    },
    previewMove(_viewer, move) {
      const slot = roster.slotOf(move.aircraft);
      const isItsTurn = kernel.supposeTurnOf(slot);
      const seat = Math.floor(slot / SIDE_CAPACITY);
      this.check(seat, move);
      return { ...this.preview(seat, move), ...(!isItsTurn && { action: NONE }) };
    },
    actingUnit: () => idOf(kernel.nextAircraft()),
    takeEvents: () => kernel.takeEvents().map((event) => readEvent(EVENTS, event, names)),
    describeRoll: ({ purpose, subject, object }) =>
      purpose === kernel.Roll.SHOT
        ? `${idOf(subject)}'s shot at ${idOf(object)} (MBA-34)`
        : `${idOf(subject)}'s collision test with ${idOf(object)} (MBA-28)`,
    endingName: (ending) => nameOf(kernel.Ending, ending),
  };
}
