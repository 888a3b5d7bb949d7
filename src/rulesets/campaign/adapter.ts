import { type Adapter, type Extent, NONE, nameOf, UMPIRE } from "../../sdk/index.js";
import { fingerprinter, readFacts } from "./fingerprint.js";
import type { CampaignKernel } from "./kernel.js";
import { Letters } from "./letters.js";
import { beliefOf } from "./model/belief.js";
import { eventOf } from "./model/events.js";
import { publicMap } from "./model/map.js";
import { LegalMove, readMove, writeMove } from "./model/moves.js";
import type { Names } from "./model/names.js";
import { State } from "./model/view.js";
import type { CampaignLegalMove, CampaignMove, CampaignTypes } from "./model.js";
import { Planner } from "./planning/planner.js";
import { refusalOf } from "./refusals.js";
import { Roster } from "./roster.js";
import type { CampaignScenario } from "./scenario.js";
import { setUp } from "./set-up.js";
import { changesSince } from "./umpire/changes.js";
import { withClockStopped } from "./umpire/hindsight.js";
import { Umpire } from "./umpire/umpire.js";

export function adapter(kernel: CampaignKernel, scenario: CampaignScenario): Adapter<CampaignTypes> {
  const [roster, letters] = [new Roster(scenario), new Letters()];
  const names: Names = {
    kernel,
    scenario,
    roster,
    letters,
    blankOrder: kernel.blankOrder(kernel.OrderKind.REST),
  };
  const umpire = new Umpire(names);
  const planner = new Planner(names);
  const map = publicMap(scenario.map, roster);
  /** The facts before the wait or the act whose events are to be taken. */
  let before: Int32Array | null = null;

  function draft(seat: number, move: CampaignMove): void {
    const { order, via, formations } = writeMove(move, names, kernel.nextTextHandle(seat));
    kernel.writeDraft(order, via, formations);
  }

  /** With a formation for `unit`, only the moves that concern it. */
  function legalMoves(seat: number, unit?: string): CampaignLegalMove[] {
    const formation = roster.formations.numberOf(unit, "unit");
    return kernel
      .numberedMoves(seat)
      .filter(({ formations }) => formation === NONE || formations.includes(formation))
      .map((move) => LegalMove.read(move, names));
  }

  function judge(seat: number, move: CampaignMove, check: CampaignKernel["check"]): void {
    draft(seat, move);
    const refusal = check(seat);
    if (!refusal) return;
    const reason = nameOf(kernel.RefusalReason, refusal.reason);
    throw refusalOf(reason, move, refusal, roster);
  }

  function preview(seat: number, move: CampaignMove): CampaignLegalMove {
    const plain = readMove(writeMove(move, names, NONE), names);
    const text = JSON.stringify(plain);
    const listed =
      move.text === undefined &&
      legalMoves(seat, move.formations?.[0]).find((other) => JSON.stringify(other.move) === text);
    draft(seat, move);
    const forecast = planner.forecast(seat);
    if (listed) return { ...listed, forecast };
    return { type: "CampaignLegalMove", action: -1, fatal: false, move: { ...move, ...plain }, forecast };
  }

  function play(seat: number, move: CampaignMove, extent: Extent): void {
    if (move.text !== undefined) letters.add(kernel.nextTextHandle(seat), move.text);
    draft(seat, move);
    if (extent === "MOVE_ALONE") withClockStopped(kernel, 0, () => kernel.play(seat));
    else kernel.play(seat);
  }

  return {
    annex: letters,
    fingerprint: fingerprinter(names),
    setUp: () => setUp(kernel, scenario, roster),
    view(viewer) {
      const { now, isWhole } = kernel.knownWorld();
      const { start, end } = roster.calendar;
      const belief = viewer < roster.seats.entries.length ? beliefOf(names, viewer) : null;
      return State.read({ time: now, start, end, truth: isWhole ? kernel.viewTruth() : null }, names, {
        map,
        belief,
      });
    },
    legalMoves,
    moveOf(seat, action) {
      const move = kernel.typedMove(seat, action);
      return move && readMove(move, names);
    },
    check: (seat, move) => judge(seat, move, kernel.check),
    preview,
    previewMove(viewer, move) {
      const seat = planner.seatFor(viewer, move.formations ?? [], "formations");
      judge(seat, move, kernel.checkPlan);
      return preview(seat, move);
    },
    limits: (viewer, unit) => planner.limits(viewer, unit),
    play(seat, move, extent) {
      if (move.kind === "WAIT") before = readFacts(names).slice();
      play(seat, move, extent);
    },
    repeat(seat, move) {
      // Only the handle of a text comes from the known block.
      if (move.text !== undefined) kernel.lookAtDesk(seat);
      play(seat, move, "WITH_SEQUEL");
    },
    lookToJudge: (seat) => kernel.lookAtDesk(seat),
    intervene(act) {
      before = readFacts(names).slice();
      return umpire.intervene(act);
    },
    awaitedAt: () => roster.timeOrNull(kernel.umpireHour()),
    takeEvents() {
      const events = kernel.takeEvents();
      const isWait = events[0]?.order?.kind === kernel.OrderKind.WAIT;
      const told = events.map((event) => ({ audience: event.audience, event: eventOf(event, names) }));
      const changes = before && changesSince(before, names);
      before = null;
      // The end of the game stays the last event.
      const last = told.at(-1)?.event.type === "CampaignEnded" ? -1 : told.length;
      if (changes) told.splice(last, 0, { audience: 2 ** UMPIRE, event: changes });
      return [
        ...umpire.takeEvents(),
        ...told.map((event, index) => (isWait && index > 0 ? { ...event, isSequel: true as const } : event)),
      ];
    },
    describeRoll() {
      throw new Error("The campaign takes no dice from a tape");
    },
    endingName: (ending) => nameOf(kernel.Ending, ending),
  };
}
