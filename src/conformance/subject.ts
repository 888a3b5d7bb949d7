// One scenario under test, with the games that the checks share.
import assert from "node:assert/strict";
import { openTable } from "../catalogue/open-table.js";
import type { KernelBuild } from "../engine/kernel.js";
import type { Position } from "../engine/machine.js";
import { seedWords } from "../engine/seeds.js";
import { SandtableError } from "../errors.js";
import type { Encoding } from "../sdk/observations.js";
import type { Table } from "../sdk/table.js";
import { planRun } from "../simulation/runs/plan.js";
import { type RecordedMove, recordGame } from "../simulation/runs/record.js";

export const RANDOM_RUN = { seed: "tests", bots: ["random", "random"] };
/** A scenario gets as many games as fit these counts of decisions, so long games do not slow the suite. */
const RECORDED_DECISIONS = 300;
const BULK_DECISIONS = 30_000;

/** By what each promises. A check throws if the promise is broken. */
export type Checks = Readonly<Record<string, (subject: Subject) => unknown>>;

export class Subject {
  /** Between random bots, with every position. */
  readonly games: RecordedMove[][] = [];
  readonly bulkGames: number;
  private readonly shared = new Map<unknown, unknown>();

  /** `table` has the kernel with assertions. */
  private constructor(
    readonly scenarioText: string,
    readonly table: Table,
  ) {
    while (this.games.flat().length < RECORDED_DECISIONS) {
      this.games.push(recordedGame(table, this.games.length));
      assert(this.games.at(-1)?.length, "nobody is to act in the opening position");
    }
    this.bulkGames = Math.ceil((BULK_DECISIONS * this.games.length) / this.games.flat().length);
  }

  static async open(scenarioText: string): Promise<Subject> {
    return new Subject(scenarioText, await openTable({ scenarioText }, "checked"));
  }

  otherTable(build: KernelBuild): Promise<Table> {
    return openTable({ scenarioText: this.scenarioText }, build);
  }

  sample(count: number): RecordedMove[] {
    return spread(this.games.flat(), count);
  }

  /** What several checks need, made for the first of them. */
  once<Value>(make: (subject: Subject) => Value): Value {
    if (!this.shared.has(make)) this.shared.set(make, make(this));
    return this.shared.get(make) as Value;
  }
}

export function recordedGame(
  table: Table,
  game: number,
  bots: readonly string[] = RANDOM_RUN.bots,
): RecordedMove[] {
  const moves: RecordedMove[] = [];
  for (const move of recordGame(table, planRun(table, { ...RANDOM_RUN, bots }), game))
    assert(moves.push(move) <= table.machine.layout.maxDecisions, "a game goes on past maxDecisions");
  return moves;
}

/** About `count` items, evenly spread, the first and the last among them. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.max(1, Math.floor(items.length / count));
  return items.filter((_, index) => index % step === 0 || index === items.length - 1);
}

export function refusalOf(act: () => unknown): SandtableError {
  try {
    act();
  } catch (error) {
    if (error instanceof SandtableError) return error;
    throw error;
  }
  return assert.fail("Nothing was refused");
}

/** What a viewer receives, be it a refusal. */
export function answerOf(ask: () => unknown): unknown {
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
    return [error.code, error.message, error.details];
  }
}

export function hex({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString("hex");
}

export function assertSameBytes(actual: Uint8Array, expected: Uint8Array): void {
  if (Buffer.compare(actual, expected) !== 0)
    assert.fail(`the bytes first differ at ${expected.findIndex((byte, place) => byte !== actual[place])}`);
}

/** Those that the ruleset has, and that the scenario is not too large for. */
export function encodingsOf({ ruleset: { entities }, scenario }: Table): Encoding[] {
  return entities?.limits.every(({ most, count }) => count(scenario) <= most)
    ? ["flat", "entities"]
    : ["flat"];
}

/** As text that is quick to make and to compare. */
export function knownBlock({ machine }: Table, position: Position, viewer: number): string {
  machine.load(position).look(viewer);
  const { knownAddress, positionBytes } = machine.layout;
  return Buffer.from(machine.kernel.memory.buffer, knownAddress, positionBytes).toString("latin1");
}

/** A whole position that the seat cannot tell from this one. */
export function imagined({ machine }: Table, position: Position, seat: number, seed: string): Position {
  const kernel = machine.load(position);
  kernel.seedDice(...seedWords(seed));
  kernel.look(seat);
  kernel.imagine(seat);
  return machine.save(position.subarray(machine.layout.positionBytes));
}
