import { type Adapter, NONE, nameOf, readEvent } from "../../sdk/index.js";
import type { EaglesKernel, KernelMove, KernelPreview } from "./kernel.js";
import { EVENTS, RoundBegan } from "./model/events.js";
import { Limits } from "./model/limits.js";
import { LegalMove, Move } from "./model/moves.js";
import { Changes, State } from "./model/view.js";
import type { EaglesLegalMove, EaglesMove, EaglesTypes } from "./model.js";
import { refusalOf } from "./refusals.js";
import { type Names, Roster } from "./roster.js";
import type { EaglesScenario } from "./scenario.js";

export function adapter(kernel: EaglesKernel, scenario: EaglesScenario): Adapter<EaglesTypes> {
  const roster = new Roster(kernel, scenario);
  const names: Names = { kernel, scenario, roster };
  const listed = (preview: KernelPreview): EaglesLegalMove =>
    LegalMove.read(Object.assign(preview, preview.ordered), names);

  function refuse(refusal: ReturnType<EaglesKernel["check"]>, move: EaglesMove): void {
    if (refusal) throw refusalOf(nameOf(kernel.Reason, refusal.reason), move, refusal);
  }

  return {
    setUp: () => roster.setUp(kernel),
    view: () => State.read(kernel.view(), names),
    legalMoves(seat, unit) {
      const slot = unit === undefined ? kernel.nextPiece() : roster.slotOf("unit", unit);
      refuse(kernel.checkPiece(seat, slot), { unit: roster.id(slot), order: "HOLD" });
      return kernel.legalMoves(slot).map(listed);
    },
    moveOf(_seat, action) {
      const move = kernel.typedMove(action);
      return move.target !== NONE && roster.idOrNull(move.target) === null ? null : Move.read(move, names);
    },
    check: (seat, move) => refuse(kernel.check(seat, Move.write(move, names)), move),
    preview: (_seat, move) => listed(kernel.preview(Move.write(move, names))),
    play: (_seat, move) => kernel.play(Move.write(move, names)),
    limits(_viewer, unit) {
      const limits = kernel.limits(roster.slotOf("unit", unit));
      return limits && Limits.read(limits, names);
    },
    previewMove(_viewer, move) {
      const raw = Move.write<KernelMove>(move, names);
      refuse(kernel.checkAnyTime(raw), move);
      return listed(kernel.previewAnyTime(raw));
    },
    actingUnit: () => roster.idOrNull(kernel.nextPiece()),
    takeEvents: () =>
      kernel.takeEvents().map((raw) => {
        if (raw.roundBegan > 0) return { audience: raw.audience, event: RoundBegan.read(raw, names) };
        const { audience, event } = readEvent(EVENTS, raw, names);
        if (raw.changes) event.changes = Changes.read(raw.changes, names);
        return { audience, event };
      }),
    describeRoll({ purpose, subject, object }) {
      const [one, other] = [roster.id(subject), roster.id(object)];
      return {
        FIRE: `${one}'s fire at ${other} (AIG-20)`,
        MELEE: `${one}'s melee with ${other} (AIG-13)`,
        OFFICER: `the fate of ${one}, with ${other} (AIG-52)`,
        MORALE: `${one}'s morale test (AIG-H8)`,
        FLAG_WINNER: `${one}'s attempt on the flag of ${other} (AIG-48)`,
        FLAG_LOSER: `${one}'s defence of its flag against ${other} (AIG-48)`,
      }[nameOf(kernel.Roll, purpose)];
    },
    endingName: (ending) => nameOf(kernel.Margin, ending),
  };
}
