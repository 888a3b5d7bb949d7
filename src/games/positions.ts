import { LRUCache } from "lru-cache";
import { itemAt } from "../engine/kernel.js";
import type { Position } from "../engine/machine.js";
import { hasTime, inTurn } from "../engine/slices.js";
import { SandtableError } from "../errors.js";
import { repeatStep } from "../sdk/steps.js";
import type { Table } from "../sdk/table.js";
import { digestOf, type LoggedEntry } from "./entries.js";

const LEAST_ENTRIES_A_CHECKPOINT = 64;
/** A large position is kept less often, so that checkpoints take no more than this for each entry. */
const CHECKPOINT_BYTES_AN_ENTRY = 2000;
const BYTES_OF_CHECKPOINTS = 96_000_000;
const BYTES_A_KEY = 300;

/** All games share these, so that looking through one's past never drives another's present out of memory. */
const checkpoints = new LRUCache<string, Reached>({
  maxSize: BYTES_OF_CHECKPOINTS,
  sizeCalculation: ({ position }) => position.length + BYTES_A_KEY,
});
let logsOpened = 0;

interface Reached {
  /** How many entries of the log led to it. */
  length: number;
  position: Position;
}

/** The positions of one log. They are never stored: a few are kept, and the rest are replayed from those. */
export class Positions {
  private readonly key = logsOpened++;
  private readonly checkpointEvery: number;
  private latest: Reached;
  /** The one that was latest before it, from which a mover's answer may have to be worked out. */
  private previous: Reached;
  private replays: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly gameId: string,
    private readonly table: Table,
    private readonly entries: readonly LoggedEntry[],
  ) {
    this.checkpointEvery = Math.max(
      LEAST_ENTRIES_A_CHECKPOINT,
      Math.ceil(table.opening.length / CHECKPOINT_BYTES_AN_ENTRY),
    );
    this.previous = this.latest = { length: 0, position: table.opening };
  }

  /** Without the checkpoints. */
  get bytes(): number {
    return 2 * this.latest.position.length;
  }

  isCheckpoint(length: number): boolean {
    return length % this.checkpointEvery === 0;
  }

  /** The position after the first `length` entries, if it needs no replay. */
  kept(length: number): Position | undefined {
    if (length === this.latest.length) return this.latest.position;
    if (length === this.previous.length) return this.previous.position;
    if (length === 0) return this.table.opening;
    return this.isCheckpoint(length) ? checkpoints.get(`${this.key} ${length}`)?.position : undefined;
  }

  keep(length: number, position: Position): void {
    if (this.isCheckpoint(length)) checkpoints.set(`${this.key} ${length}`, { length, position });
    if (length > this.latest.length) [this.previous, this.latest] = [this.latest, { length, position }];
  }

  /** It holds the thread for as long as the replay takes, so a server calls `reach` first. */
  at(length: number): Position {
    let reached = this.advance(length, () => true);
    while (reached.length < length) reached = this.advance(length, () => true, reached);
    return reached.position;
  }

  /** As `at`, a slice at a time. Replays of one log take turns, so that each finds what the last has kept. */
  reach(length: number): Promise<Position> {
    const replay = this.replays.then(async () => {
      // Whoever steps through a game asks next for a position a little after the last.
      let reached = checkpoints.get(`${this.key} last`);
      do reached = await inTurn(this, () => this.advance(length, hasTime, reached));
      while (reached.length < length);
      checkpoints.set(`${this.key} last`, reached);
      return reached.position;
    });
    this.replays = replay.then(
      () => undefined,
      () => undefined,
    );
    return replay;
  }

  private rulesChanged(): SandtableError {
    const { id, rulesVersion } = this.table.ruleset;
    const cause = `the rules of ${id} have changed since it was played, and their rulesVersion is still ${rulesVersion}`;
    return new SandtableError("BAD_INPUT", `Game ${this.gameId} no longer replays: ${cause}.`, {
      ruleset: id,
      rulesVersion,
    });
  }

  /** Replays towards `length` from the nearest known position, up to the next checkpoint or until told to stop. */
  private advance(length: number, goesOn: () => boolean, known?: Reached): Reached {
    const { table, entries } = this;
    // Walking back, a take-back leads straight to the position that it returned to.
    const way: number[] = [];
    let at = length;
    let start: Position | undefined;
    for (;;) {
      start = at === known?.length ? known.position : this.kept(at);
      if (start) break;
      way.push(at);
      const { act } = itemAt(entries, at - 1);
      at = ("backTo" in act ? act.backTo : undefined) ?? at - 1;
    }
    if (way.length === 0) return { length, position: start };
    const position = table.inPlace(start, (loaded) => {
      do {
        at = way.pop() ?? length;
        const { seat, act } = itemAt(entries, at - 1);
        try {
          if (act.kind === "move") repeatStep(table, loaded, { seat, move: act.move, dice: act.dice });
        } catch (error) {
          throw error instanceof SandtableError ? this.rulesChanged() : error;
        }
      } while (at < length && !this.isCheckpoint(at) && goesOn());
    });
    if (at === length && digestOf(table, position) !== entries[at - 1]?.digest) throw this.rulesChanged();
    if (at === length || this.isCheckpoint(at)) this.keep(at, position);
    return { length: at, position };
  }
}
