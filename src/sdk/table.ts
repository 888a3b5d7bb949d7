import { itemAt, type KernelBuild, loadKernel } from "../engine/kernel.js";
import {
  bitsOf,
  DRAW,
  LOADED,
  Machine,
  type Position,
  SPECTATOR,
  UMPIRE,
  UNDECIDED,
} from "../engine/machine.js";
import type { SeedWords } from "../engine/seeds.js";
import { badInput, checkInteger, gameOver, parseInput, quote, SandtableError } from "../errors.js";
import { specOf } from "./observation-spec.js";
import type { Encoding, ObservationSpec } from "./observations.js";
import { refusals } from "./refusals.js";
import type { Adapter, Addressed, Extent, Ruleset, RulesetTypes, Seat } from "./ruleset.js";
import type { Language } from "./wording.js";

export const MAX_DICE_IN_A_MOVE = 100_000;
const MOVES_A_COLLECTION = 32;
const MAX_FACE = 1_000_000;

const refusalOf = refusals(
  { NO_SUCH_ACTION: "Action {action} is not a legal move here: choose one from legalMoves" },
  { NO_SUCH_ACTION: "L'action {action} n'est pas un coup permis ici : choisissez-en un dans legalMoves" },
);

/** An action number, or the ruleset's typed move. Either is checked when it is played. */
export type MoveRequest<T extends RulesetTypes = RulesetTypes> =
  { action: number } | { typed: T["moveInput"] };

/** The faces in order, or a seed for the generator. */
export type DiceSource = { faces: readonly number[] } | { seed: SeedWords };

export interface Played<T extends RulesetTypes, Move = T["move"]> {
  position: Position;
  move: Move;
  faces: number[];
  events: Addressed<T["event"]>[];
}

export interface Result {
  /** A side's id; null for a draw. */
  winner: string | null;
  ending: string;
}

/**
 * One scenario, set up and ready to referee any number of games. It keeps no game: positions go in and come
 * out. Seats and viewers are numbers: a place in `seats`, or SPECTATOR or UMPIRE.
 */
export class Table<T extends RulesetTypes = RulesetTypes> {
  readonly seats: readonly Seat[];
  readonly sides: readonly string[];
  readonly machine: Machine<T["kernel"]>;
  private readonly adapter: Adapter<T>;
  private readonly specs = new Map<Encoding, ObservationSpec>();
  private movesInPlace = 0;

  constructor(
    readonly ruleset: Ruleset<T>,
    readonly scenario: T["scenario"],
    kernel: T["kernel"],
    /** As another thread has built it for this scenario. */
    setup?: Uint8Array,
  ) {
    this.seats = ruleset.seats(scenario);
    this.sides = scenario.sides.map((side) => side.id);
    this.adapter = ruleset.adapter(kernel, scenario);
    this.machine = setup ? new Machine(kernel, setup) : Machine.build(kernel, () => this.adapter.setUp());
  }

  /** `scenario` must have passed the ruleset's schema. */
  static async open<T extends RulesetTypes>(
    ruleset: Ruleset<T>,
    scenario: T["scenario"],
    build: KernelBuild = "fast",
  ): Promise<Table<T>> {
    return new Table(ruleset, scenario, await loadKernel<T["kernel"]>(ruleset.kernel, build));
  }

  get opening(): Position {
    return this.machine.opening;
  }

  /** The seats that owe a move, as far as the viewer may know. */
  toAct(position: Position, viewer: number = UMPIRE): number[] {
    if (viewer === UMPIRE) return bitsOf(this.machine.load(position).seatsToAct());
    return bitsOf(this.look(position, viewer).knownSeatsToAct());
  }

  result(position: Position): Result | null {
    const kernel = this.machine.load(position);
    const winner = kernel.winner();
    if (winner === UNDECIDED) return null;
    return {
      winner: winner === DRAW ? null : itemAt(this.sides, winner),
      ending: this.endingName(kernel.ending()),
    };
  }

  endingName(ending: number): string {
    return this.adapter.endingName(ending);
  }

  pointInPlay(position: Position, seat: number): bigint {
    return this.machine.load(position).pointInPlay(this.checkSeat(seat));
  }

  /** Whether any seat knows less than the umpire does. */
  hasSecrets(position: Position): boolean {
    const { knownAddress, positionBytes } = this.machine.layout;
    const knownTo = (viewer: number): Uint8Array => {
      this.look(position, viewer);
      return this.machine.bytes(knownAddress, positionBytes);
    };
    const truth = knownTo(UMPIRE).slice();
    return this.seats.some((_, seat) => knownTo(seat).some((byte, place) => byte !== truth[place]));
  }

  view(position: Position, viewer: number): T["view"] {
    this.look(position, viewer);
    return this.adapter.view(viewer);
  }

  draw(position: Position, viewer: number, language: Language = "en"): string {
    return this.ruleset.draw(this.scenario, this.view(position, viewer), language);
  }

  /** Empty when the seat owes no move. */
  legalActions(position: Position, seat: number): number[] {
    return this.owesMove(position, seat) ? this.machine.legalActions(seat) : [];
  }

  legalMoves(position: Position, seat: number, unit?: string): T["legalMove"][] {
    return this.owesMove(position, seat) ? this.adapter.legalMoves(seat, unit) : [];
  }

  /** Refuses an encoding that the ruleset lacks, or that the scenario is too large for. */
  observationSpec(encoding: Encoding = "flat"): ObservationSpec {
    const spec =
      this.specs.get(encoding) ?? specOf(this.ruleset, this.scenario, this.machine.layout, encoding);
    this.specs.set(encoding, spec);
    return spec;
  }

  observe(position: Position, seat: number, encoding: Encoding = "flat"): Float32Array {
    return this.encode(position, seat, encoding, seat);
  }

  /** The seat's observation with nothing hidden, for a critic in training. It must never reach a player. */
  trueState(position: Position, seat: number, encoding: Encoding = "flat"): Float32Array {
    return this.encode(position, seat, encoding, UMPIRE);
  }

  /** What the move would do, or the refusal that playing it would meet. */
  preview(position: Position, seat: number, request: MoveRequest<T>): T["legalMove"] {
    return this.adapter.preview(seat, this.accept(position, seat, request));
  }

  /**
   * The same for any viewer, as though it were the turn of the move's unit. Only the seat that is to act
   * may ask of an action number, of a move that is no unit's, or in a ruleset that has no such preview.
   */
  previewMove(position: Position, viewer: number, request: MoveRequest<T>): T["legalMove"] {
    if ("typed" in request && this.adapter.previewMove) {
      const move = parseInput(this.ruleset.id, this.ruleset.moveSchema, request.typed);
      this.look(position, viewer);
      const preview = this.adapter.previewMove(viewer, move);
      if (preview) return preview;
    }
    if (viewer !== SPECTATOR && viewer !== UMPIRE) return this.preview(position, viewer, request);
    const what = "action" in request ? "an action number" : "this move";
    throw badInput("move", `only the seat that is to act can preview ${what}`);
  }

  /** How far a unit may move and fire. Null once it is out of the game, and in a ruleset that declares no limits. */
  limits(position: Position, viewer: number, unit: string): T["limits"] | null {
    this.look(position, viewer);
    return this.adapter.limits?.(viewer, unit) ?? null;
  }

  /** The unit that action numbers move now, as far as the viewer may know. */
  actingUnit(position: Position, viewer: number): string | null {
    if (this.toAct(position, viewer).length === 0) return null;
    this.look(position, viewer);
    return this.adapter.actingUnit?.(viewer) ?? null;
  }

  play(
    position: Position,
    seat: number,
    request: MoveRequest<T>,
    dice: DiceSource,
    extent: Extent = "WITH_SEQUEL",
  ): Played<T> {
    const move = this.accept(position, seat, request);
    return this.record(position, dice, () => {
      this.adapter.play(seat, move, extent);
      return move;
    });
  }

  /** An act of the umpire's, in a ruleset that has any. It replays as a move does. */
  intervene(position: Position, act: unknown, dice: DiceSource): Played<T, unknown> {
    const intervene = this.adapter.intervene?.bind(this.adapter);
    if (!intervene) throw badInput("act", `the umpire of ${this.ruleset.id} cannot change the position`);
    if (this.result(position)) throw gameOver();
    this.look(position, UMPIRE);
    return this.record(position, dice, () => intervene(act));
  }

  /** The game time at which it will wait for an act of the umpire's; null if it never will. */
  awaitsUmpireAt(position: Position): string | null {
    this.load(position);
    return this.adapter.awaitedAt?.() ?? null;
  }

  /** Refuses a position, as the value of `field`, that could not be played to its end with no umpire. */
  checkNeedsNoUmpire(position: Position, field: string): void {
    const time = this.awaitsUmpireAt(position);
    if (time)
      throw badInput(
        field,
        `this game waits for its umpire at ${time}: have him let the clock run, or give another version`,
      );
  }

  /** The JSON by which a stored game's position is checked. */
  fingerprint(position: Position): string {
    if (!this.adapter.fingerprint)
      return JSON.stringify(this.ruleset.fingerprint?.(this.view(position, UMPIRE)));
    this.machine.load(position);
    return this.adapter.fingerprint();
  }

  /**
   * Gives the position that `work` leaves, having copied it only in and out. `work` passes `loaded` to this
   * table's methods in the place of a position, and must not await or use any other. The result may be written
   * over `spare`, a position that nothing else holds.
   */
  inPlace(position: Position, work: (loaded: Position) => void, spare?: Position): Position {
    this.load(position);
    work(LOADED);
    return this.save(spare);
  }

  /** Within `inPlace`: plays a move that `play` once gave back, unjudged. False if the ruleset has no such way. */
  repeat(seat: number, move: T["move"], seed: SeedWords): boolean {
    if (!this.adapter.repeat) return false;
    this.countMoveInPlace();
    this.machine.kernel.seedDice(...seed);
    this.adapter.repeat(seat, move);
    return true;
  }

  /** Loading a position is what otherwise collects the kernel's garbage. */
  private countMoveInPlace(): void {
    if (++this.movesInPlace % MOVES_A_COLLECTION === 0) this.machine.kernel.__collect();
  }

  private save(spare?: Position): Position {
    return this.machine.save(this.adapter.annex?.save(), spare);
  }

  /** Makes a change to the loaded position, and gathers what came of it. */
  private record<Move>(before: Position, dice: DiceSource, change: () => Move): Played<T, Move> {
    const { kernel } = this.machine;
    const tape = "faces" in dice ? checkFaces(dice.faces) : null;
    if ("seed" in dice) kernel.seedDice(...dice.seed);
    let move: Move;
    let events: Addressed<T["event"]>[];
    kernel.startRecording(tape);
    try {
      move = change();
    } finally {
      kernel.stopRecording();
      events = this.adapter.takeEvents();
    }
    const faces = kernel.facesRolled();
    if (tape) this.checkTapeFitted(tape, faces.length);
    if (before === LOADED) this.countMoveInPlace();
    return { position: before === LOADED ? LOADED : this.save(), move, faces, events };
  }

  private encode(position: Position, seat: number, encoding: Encoding, viewer: number): Float32Array {
    if (encoding !== "flat") this.observationSpec(encoding);
    this.machine.load(position);
    return this.machine.observation(this.checkSeat(seat), encoding === "entities", viewer);
  }

  private checkSeat(seat: number): number {
    return checkInteger("seat", seat, 0, this.seats.length - 1);
  }

  private load(position: Position): T["kernel"] {
    if (position !== LOADED) this.adapter.annex?.load(position.subarray(this.machine.layout.positionBytes));
    return this.machine.load(position);
  }

  private look(position: Position, viewer: number): T["kernel"] {
    const kernel = this.load(position);
    kernel.look(viewer === SPECTATOR || viewer === UMPIRE ? viewer : this.checkSeat(viewer));
    return kernel;
  }

  private owesMove(position: Position, seat: number): boolean {
    this.checkSeat(seat);
    if (position === LOADED && this.adapter.lookToJudge) this.adapter.lookToJudge(seat);
    else this.look(position, seat);
    return bitsOf(this.machine.kernel.knownSeatsToAct()).includes(seat);
  }

  /** Gives the typed form of a legal move, leaving the position loaded and looked at by the seat. */
  private accept(position: Position, seat: number, request: MoveRequest<T>): T["move"] {
    if (!this.owesMove(position, seat)) {
      if (this.result(position)) throw gameOver();
      const { id } = itemAt(this.seats, seat);
      throw new SandtableError(
        "NOT_YOUR_TURN",
        `Seat ${id} owes no move: wait until toAct lists it.`,
        { seat: id },
        `Ce n'est pas à ${id} de jouer.`,
      );
    }
    if ("action" in request) return this.acceptAction(seat, request.action);
    const move = parseInput(this.ruleset.id, this.ruleset.moveSchema, request.typed);
    this.adapter.check(seat, move);
    return move;
  }

  private acceptAction(seat: number, action: number): T["move"] {
    if (!Number.isInteger(action)) throw badInput("action", `must be a whole number, not ${quote(action)}`);
    const move =
      action >= 0 && action < this.machine.layout.actionCount ? this.adapter.moveOf(seat, action) : null;
    // The typed form is judged first because its refusal names the very rule that is broken.
    if (move !== null) this.adapter.check(seat, move);
    if (move !== null && this.machine.legalActions(seat).includes(action)) return move;
    throw refusalOf(this.ruleset.actionRule, "NO_SUCH_ACTION", { action });
  }

  private checkTapeFitted(tape: readonly number[], used: number): void {
    const roll = this.machine.kernel.failedRoll();
    if (!roll) {
      if (used < tape.length)
        throw badInput("dice", `this move rolls ${used} dice, and ${tape.length} were given`);
      return;
    }
    const { position, lowest, highest } = roll;
    const purpose = this.adapter.describeRoll(roll);
    if (position < tape.length) {
      throw badInput(
        `dice[${position}]`,
        `the die for ${purpose} shows ${lowest} to ${highest}, not ${tape[position]}`,
      );
    }
    const message = `A die (${lowest} to ${highest}) is needed for ${purpose}: send the move again with its face added to dice.`;
    throw new SandtableError(
      "DICE_NEEDED",
      message,
      { purpose, diceGiven: position, lowest, highest },
      `Il manque un dé (de ${lowest} à ${highest}) : rejouez le coup en ajoutant son résultat.`,
    );
  }
}

function checkFaces(faces: readonly number[]): number[] {
  if (faces.length > MAX_DICE_IN_A_MOVE) {
    throw new SandtableError("LIMIT_EXCEEDED", `dice: a move takes at most ${MAX_DICE_IN_A_MOVE} faces.`);
  }
  return faces.map((face, index) => checkInteger(`dice[${index}]`, face, -MAX_FACE, MAX_FACE));
}
