import { randomBytes } from "node:crypto";
import { itemAt } from "../engine/kernel.js";
import { LOADED, type Position, UMPIRE } from "../engine/machine.js";
import { checkSeed, sha256 } from "../engine/seeds.js";
import { hasTime, inTurn } from "../engine/slices.js";
import { badInput, quote } from "../errors.js";
import type { Step } from "../sdk/steps.js";
import type { Table } from "../sdk/table.js";
import { scenarioRow } from "../simulation/scenarios/stored-tables.js";
import { newId } from "../store/ids.js";
import type { EntryRow, GameRow, ScenarioRow } from "../store/tables.js";
import { repeatMove } from "./acts.js";
import type { ClockOptions } from "./clock.js";
import { digestOf, entryRow, type Outcome } from "./entries.js";
import { GameView, seatNamed } from "./game-view.js";
import { History, type Inheritance } from "./history.js";
import { checkLiveBot } from "./networks.js";
import type { SeatedPlayer } from "./players.js";

/** A long past is handed on once this much of it has been played, so that it is never all in memory. */
const CHARACTERS_A_WRITE = 1_000_000;

export interface PlayOptions {
  seed?: string | null | undefined;
  dice?: "ENGINE" | "MANUAL" | null | undefined;
  /** The creator's own seat. The others are then given by invitation, and there is no umpire. */
  playAs?: string | null | undefined;
  bots?: readonly { seat: string; bot: string }[] | null | undefined;
  players?: readonly SeatedPlayer[] | null | undefined;
  clock?: ClockOptions | null | undefined;
  private?: boolean | null | undefined;
}

function botsBySeat(table: Table, { bots, dice, playAs }: PlayOptions): (string | null)[] {
  const bySeat: (string | null)[] = table.seats.map(() => null);
  for (const { seat: id, bot } of bots ?? []) {
    const seat = seatNamed(table, "bots", id);
    if (bySeat[seat] !== null) throw badInput("bots", `seat ${quote(id)} is given two bots`);
    if (playAs != null && seat === seatNamed(table, "playAs", playAs))
      throw badInput("playAs", `seat ${quote(id)} is also given to a bot`);
    if (dice === "MANUAL") throw badInput("bots", "a bot cannot roll real dice: leave dice at ENGINE");
    checkLiveBot(bot, "bots");
    bySeat[seat] = bot.trim();
  }
  return bySeat;
}

function diceOf(table: Table, { seed, dice, playAs, bots }: PlayOptions): Pick<GameRow, "dice" | "secret"> {
  if (dice === "MANUAL" && !table.ruleset.manualDice) {
    throw badInput(
      "dice",
      `${table.ruleset.id} takes no manual dice, since they would give away its hidden rolls`,
    );
  }
  if (seed == null) return { dice: dice ?? "ENGINE", secret: randomBytes(32).toString("hex") };
  if (dice === "MANUAL") throw badInput("seed", "a game with manual dice has no use for one");
  if (playAs != null && (bots?.length ?? 0) < table.seats.length - 1) {
    throw badInput("seed", "it would let the creator foresee the dice of the players invited");
  }
  return { dice: "SEEDED", secret: sha256(checkSeed(seed)).toString("hex") };
}

/** A game that is not stored yet, and may be given a past. */
export class Draft {
  readonly scenario: ScenarioRow;
  readonly history: History;
  /** Plays the moves that it begins with, if it has any. */
  past: (() => Promise<void>) | undefined;
  /** Takes the rows of the log as they are made. By default their events are kept, to be read from here. */
  write: (rows: EntryRow[]) => void | Promise<void>;
  private readonly unwritten: EntryRow[] = [];
  private unwrittenCharacters = 0;

  constructor(
    readonly table: Table,
    readonly options: PlayOptions,
    inheritance: Inheritance = { moves: 0, sources: [] },
    overrides: Partial<GameRow> = {},
  ) {
    this.scenario = scenarioRow(table.scenario);
    const row: GameRow = {
      id: newId(),
      ruleset: table.ruleset.id,
      rules_version: table.ruleset.rulesVersion,
      scenario_hash: this.scenario.hash,
      scenario_id: null,
      ...diceOf(table, options),
      bots: JSON.stringify(botsBySeat(table, options)),
      status: "ACTIVE",
      visibility: options.private ? "PRIVATE" : "PUBLIC",
      owner: null,
      creator_seat: options.playAs == null ? null : seatNamed(table, "playAs", options.playAs),
      clock: null,
      inheritance: JSON.stringify(inheritance),
      due_at: null,
      glance: null,
      rematch_of: null,
      swaps_sides: 0,
      created_at: Date.now(),
    };
    const events: string[] = [];
    this.write = (rows) => {
      for (const written of rows) events.push(written.events);
    };
    this.history = new History({ ...row, ...overrides }, table, async (numbers) =>
      numbers.map((number) => itemAt(events, number - 1)),
    );
  }

  /** The umpire's view of it so far. */
  get game(): GameView {
    return new GameView(this.history, UMPIRE);
  }

  /**
   * Gives it a past, a slice at a time. `addOne` judges an item in the game as it then stands, and calls `add`.
   * It must keep no position, since that may be only the kernel's own.
   */
  async addEach<Item>(items: Iterable<Item>, addOne: (game: GameView, item: Item) => void): Promise<void> {
    const { table, history } = this;
    const { entries, positions } = history;
    const iterator = items[Symbol.iterator]();
    let next = iterator.next();
    const addSome = (loaded?: Position): void => {
      while (!next.done) {
        addOne(new GameView(history, UMPIRE, {}, loaded), next.value);
        next = iterator.next();
        if (!hasTime() || positions.isCheckpoint(entries.length)) return;
      }
    };
    /** The position between slices. One buffer serves, since hundreds of large ones would swell the process. */
    let between: Position | undefined;
    while (!next.done) {
      await inTurn(this, () => {
        // Only a ruleset with manual dice has take-backs, which need other positions than the last.
        if (table.ruleset.manualDice) return addSome();
        between = table.inPlace(between ?? this.game.position, addSome, between);
        if (!next.done && !positions.isCheckpoint(entries.length)) return;
        positions.keep(entries.length, between);
        between = undefined;
      });
      if (!next.done && this.unwrittenCharacters < CHARACTERS_A_WRITE) continue;
      this.unwrittenCharacters = 0;
      await inTurn(this, () => this.write(this.unwritten.splice(0)));
    }
  }

  /** Within `addEach`. Gives the digest of the new position. */
  add({ seat, act, events, position }: Outcome): string {
    const { history } = this;
    const digest = digestOf(this.table, position);
    const entry = { seat, act, events, digest, deadlines: null, idempotency: null, createdAt: 0 };
    const row = entryRow(history.id, history.entries.length + 1, entry);
    this.unwritten.push(row);
    this.unwrittenCharacters += row.act.length + row.events.length;
    history.add(row, events);
    if (position !== LOADED) history.positions.keep(row.number, position);
    return digest;
  }

  repeat(steps: readonly Step[]): Promise<void> {
    return this.addEach(steps, (game, step) => this.add(repeatMove(game, step)));
  }
}
