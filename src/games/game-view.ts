import { itemAt } from "../engine/kernel.js";
import { type Position, SPECTATOR, UMPIRE } from "../engine/machine.js";
import { sha256 } from "../engine/seeds.js";
import { inTurn } from "../engine/slices.js";
import { badInput, checkInteger, gameOver, limitExceeded, quote, SandtableError } from "../errors.js";
import type { LegalMoveBase, Luck, Seat } from "../sdk/ruleset.js";
import { indexOfWord } from "../sdk/scenarios/words.js";
import { playStep, type Step } from "../sdk/steps.js";
import type { MoveRequest, Table } from "../sdk/table.js";
import type { GameRow } from "../store/tables.js";
import type { Feed, SeenEvent } from "./feed.js";
import type { GameEnded } from "./game-events.js";
import type { History } from "./history.js";
import { lastTime, timeOfVersion } from "./times.js";

export const MAX_EVENTS_A_PAGE = 10_000;
const MAX_SEQUENCE = 2 ** 31 - 1;

export interface DiceProof {
  secretHash: string;
  secret: string | null;
  seeded: boolean;
}

export function seatNamed(table: Table, field: string, id: string): number {
  const seat = indexOfWord(
    id,
    table.seats.map((known) => known.id),
  );
  if (seat >= 0) return seat;
  throw badInput(
    field,
    `there is no seat ${quote(id)}; the seats are ${table.seats.map((known) => known.id).join(", ")}`,
  );
}

interface Standpoint {
  /** How many entries of the log it includes; all by default. */
  length?: number;
  /** The last of them is shown without its sequel. */
  isBeforeSequel?: boolean;
  /** Whether the fog stays when the game is over. */
  keepsFog?: boolean;
  /** It was opened with a URL token. */
  isReadOnly?: boolean;
}

/** A game at one point of its log, as one viewer knows it. Later moves do not change it. */
export class GameView {
  /** This counts hidden entries too, and so must never be shown. */
  readonly length: number;

  constructor(
    readonly history: History,
    readonly viewer: number,
    private readonly standpoint: Standpoint = {},
    private knownPosition?: Position,
  ) {
    this.length = standpoint.length ?? history.entries.length;
  }

  get table(): Table {
    return this.history.table;
  }

  get row(): GameRow {
    return this.history.row;
  }

  /** A server first awaits `load`, since this may otherwise replay a long game. */
  get position(): Position {
    const { positions } = this.history;
    this.knownPosition ??= this.positionFrom(positions.kept(this.replayed) ?? positions.at(this.replayed));
    return this.knownPosition;
  }

  /** Whether `position` needs no replay. */
  get isLoaded(): boolean {
    return (this.knownPosition ?? this.history.positions.kept(this.replayed)) !== undefined;
  }

  /** Works the position out, a slice at a time. */
  async load(): Promise<this> {
    const { positions } = this.history;
    if (this.knownPosition) return this;
    const reached = positions.kept(this.replayed) ?? (await positions.reach(this.replayed));
    await inTurn(this.history, () => {
      this.knownPosition ??= this.positionFrom(reached);
    });
    return this;
  }

  /** Null for a spectator and for the umpire. */
  get seat(): Seat | null {
    return this.table.seats[this.viewer] ?? null;
  }

  get version(): number {
    return this.versions.versionAt(this.length, this.standpoint.isBeforeSequel);
  }

  get end(): GameEnded | null {
    return this.length === this.history.entries.length ? this.history.end : null;
  }

  get updatedAt(): number {
    return lastTime(this.history, this.viewer, this.length);
  }

  get isPaused(): boolean {
    return !this.end && this.history.isPausedAt(this.length);
  }

  get toAct(): Seat[] {
    const seats = this.end || this.isPaused ? [] : this.table.toAct(this.position, this.viewer);
    return this.table.seats.filter((_, index) => seats.includes(index));
  }

  /** When each seat of `toAct` runs out of time, while clocks run. */
  get deadlines(): { seat: string; at: number }[] {
    const deadlines = this.history.deadlinesAt(this.length) ?? [];
    return this.toAct.flatMap((seat) => {
      const at = deadlines[this.table.seats.indexOf(seat)];
      return at == null ? [] : [{ seat: seat.id, at }];
    });
  }

  get state(): { type: string } {
    return this.table.view(this.position, this.onlooker);
  }

  get diceProof(): DiceProof | null {
    const { dice, secret } = this.history.row;
    if (dice === "MANUAL" || dice === "RUN") return null;
    const secretHash = sha256(Buffer.from(secret, "hex")).toString("hex");
    return { secretHash, secret: this.end ? secret : null, seeded: dice === "SEEDED" };
  }

  /** Over the rolls that this viewer has seen. */
  get luck(): Luck[] {
    const totals = this.table.sides.map((side) => ({ side, expected: 0, actual: 0 }));
    for (const luck of this.history.events.luck(this.viewer, this.eventCount)) {
      const total = totals.find(({ side }) => side === luck.side);
      if (!total) continue;
      total.expected += luck.expected;
      total.actual += luck.actual;
    }
    return totals;
  }

  get eventCount(): number {
    const { feed } = this;
    return feed.eventCountAt(feed.versionAt(this.length, this.standpoint.isBeforeSequel));
  }

  legalMoves(unit?: string): LegalMoveBase[] {
    return this.seat && !this.end && !this.isPaused
      ? this.table.legalMoves(this.position, this.viewer, unit)
      : [];
  }

  tryMove(request: MoveRequest): LegalMoveBase {
    return this.table.preview(this.position, this.playingSeat(), request);
  }

  /** How many events a page holds. */
  countEvents(after = 0, first: number = MAX_EVENTS_A_PAGE): number {
    if (first > MAX_EVENTS_A_PAGE) {
      throw limitExceeded("pageSize", `first: a page is at most ${MAX_EVENTS_A_PAGE} events.`);
    }
    const left = this.eventCount - checkInteger("after", after, 0, MAX_SEQUENCE);
    return Math.max(0, Math.min(left, checkInteger("first", first, 0, MAX_EVENTS_A_PAGE)));
  }

  async events(after = 0, first?: number): Promise<SeenEvent[]> {
    const { feed, versions } = this;
    const events = await this.readEvents(after, after + this.countEvents(after, first));
    if (versions === feed) return events;
    return events.map((seen) => ({
      ...seen,
      version: versions.versionAt(feed.momentOf(seen.version).length),
    }));
  }

  /** The events of the last entry alone. */
  latestEvents(): Promise<SeenEvent[]> {
    const { feed } = this;
    const before = feed.eventCountAt(feed.versionAt(this.length - 1));
    return this.readEvents(before, this.eventCount);
  }

  at(version: number): GameView {
    const moment = this.versions.momentOf(checkInteger("version", version, 0, this.version));
    return new GameView(this.history, this.viewer, { ...this.standpoint, ...moment });
  }

  /** The game as it is shown to whoever wrote the last of these entries. */
  static afterEntry(history: History, viewer: number, length: number): GameView {
    const feed = history.events.feed(viewer);
    return new GameView(history, viewer, { length, isBeforeSequel: feed.isSequel(feed.versionAt(length)) });
  }

  /** The viewer whose knowledge the past is shown with. A spectator who saw nothing sees all once it is over. */
  get witness(): number {
    const isBlind = this.viewer === SPECTATOR && this.table.ruleset.blindsSpectators;
    return isBlind && this.history.isOver && !this.standpoint.keepsFog ? UMPIRE : this.viewer;
  }

  /** The viewer whose knowledge the position is shown with. */
  get onlooker(): number {
    return this.end && !this.standpoint.keepsFog ? UMPIRE : this.witness;
  }

  checkMaySeeAll(): void {
    if (this.viewer !== UMPIRE && !this.history.isOver)
      throw new SandtableError(
        "FORBIDDEN",
        "Until the game is over, only the umpire may look through other eyes.",
      );
  }

  /** The same moment through a seat's eyes, or the umpire's. */
  viewedBy(seatId: string | null): GameView {
    this.checkMaySeeAll();
    const viewer = seatId === null ? UMPIRE : seatNamed(this.table, "seat", seatId);
    return new GameView(this.history, viewer, { ...this.standpoint, length: this.length, keepsFog: true });
  }

  /** The moves that led to this unfinished position and the games they came from, for a viewer who may see all. */
  pastInFullView(): { steps: Step[]; sources: string[] } {
    if (this.viewer !== UMPIRE && !this.history.isOver && !this.table.ruleset.hidesNothing) {
      throw new SandtableError(
        "FORBIDDEN",
        "This game has secrets: use the umpire's token, or wait until it is over.",
      );
    }
    if (this.end && !["RESIGNATION", "TIMEOUT", "WITHDRAWN"].includes(this.end.ending))
      throw badInput("version", "the game was over by then: give an earlier one");
    const { history } = this;
    const steps = history.line(this.length).map(({ step }) => step);
    return { steps, sources: [...history.inheritance.sources, history.id] };
  }

  checkMayWrite(): void {
    if (this.standpoint.isReadOnly) throw new SandtableError("FORBIDDEN", "A URL token only reads.");
  }

  /** The viewer's seat, if it has one in a game that is not over. */
  playingSeat(): number {
    if (this.viewer === UMPIRE)
      throw new SandtableError("FORBIDDEN", "The umpire plays no seat: use a seat's token.");
    if (!this.seat)
      throw new SandtableError("UNAUTHENTICATED", "Send a seat's token as Authorization: Bearer TOKEN.");
    if (this.end) throw gameOver();
    return this.viewer;
  }

  /** UMPIRE, if that is the viewer and the game is not over. */
  actingUmpire(): number {
    if (this.viewer !== UMPIRE) {
      const code = this.seat ? "FORBIDDEN" : "UNAUTHENTICATED";
      throw new SandtableError(code, "Send the umpire's token as Authorization: Bearer TOKEN.");
    }
    if (this.end) throw gameOver();
    return UMPIRE;
  }

  private readEvents(after: number, last: number): Promise<SeenEvent[]> {
    const { history, viewer } = this;
    return history.events.read(viewer, after, last, (version) => timeOfVersion(history, viewer, version));
  }

  private get feed(): Feed {
    return this.history.events.feed(this.viewer);
  }

  /** The feed by which versions are counted. Events keep their own numbers, so that a subscriber can resume. */
  private get versions(): Feed {
    return this.history.events.feed(this.witness);
  }

  /** The length of the log from whose position this one follows. */
  private get replayed(): number {
    return this.standpoint.isBeforeSequel ? this.length - 1 : this.length;
  }

  private positionFrom(replayed: Position): Position {
    if (!this.standpoint.isBeforeSequel) return replayed;
    const { seat, act } = itemAt(this.history.entries, this.length - 1);
    return act.kind === "move"
      ? playStep(this.table, replayed, { seat, ...act }, "MOVE_ALONE").position
      : replayed;
  }
}
