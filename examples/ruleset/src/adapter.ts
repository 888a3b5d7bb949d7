// Says which of the kernel's functions answers each question. It holds no rule.
import { type Adapter, itemAt, nameOf, refusals } from "sandtable/sdk";
import {
  type BridgeKernel,
  type BridgeLegalMove,
  type BridgeTypes,
  EVENTS,
  LegalMove,
  Move,
  type Names,
  State,
} from "./model.js";
import type { BridgeScenario } from "./scenario.js";

const refusalOf = refusals(
  { TOO_MANY: "You cannot commit {actual} from a reserve of {limit}" },
  { TOO_MANY: "Vous ne pouvez pas engager {actual|compagnie} avec une réserve de {limit}" },
);

export function adapter(kernel: BridgeKernel, scenario: BridgeScenario): Adapter<BridgeTypes> {
  const names: Names = { kernel, scenario };

  /** Action n commits n companies. */
  function listed(companies: number): BridgeLegalMove {
    const preview = {
      action: companies,
      fatal: false,
      move: { companies },
      bonus: kernel.bonusOf(companies),
    };
    return LegalMove.read(preview, names);
  }

  return {
    setUp: () => kernel.setUp(scenario.rounds, scenario.companies, scenario.rules.companyBonus),
    view: () => State.read(kernel.view(), names),
    legalMoves: (seat) =>
      [...Array(kernel.layout().actionCount).keys()]
        .filter((companies) => !kernel.check(seat, { companies }))
        .map(listed),
    moveOf: (_seat, action) => ({ companies: action }),
    check(seat, move) {
      const refusal = kernel.check(seat, Move.write(move, names));
      if (refusal) throw refusalOf(refusal.rule, nameOf(kernel.Reason, refusal.reason), { ...refusal });
    },
    preview: (_seat, { companies }) => listed(companies),
    play: (seat, move) => kernel.play(seat, Move.write(move, names)),
    takeEvents: () =>
      kernel.takeEvents().map((raw) => ({
        audience: raw.audience,
        event: EVENTS[nameOf(kernel.EventKind, raw.kind)].read(raw, names),
      })),
    describeRoll: ({ subject }) => `the fight of ${itemAt(scenario.sides, subject).id}`,
    endingName: (ending) => nameOf(kernel.Ending, ending),
  };
}
