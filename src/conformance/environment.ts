// What the batch environment promises. The referee and the runs, which share none of its code, give the expected values.
import assert from "node:assert/strict";
import { itemAt } from "../engine/kernel.js";
import { DRAW, type Position } from "../engine/machine.js";
import type { Table } from "../sdk/table.js";
import { Environment } from "../simulation/environment/environment.js";
import type { Step } from "../simulation/environment/frame.js";
import type { EnvironmentOptions } from "../simulation/environment/options.js";
import type { Snapshot } from "../simulation/environment/snapshots.js";
import { planRun } from "../simulation/runs/plan.js";
import { beginRun, stepGame } from "../simulation/runs/play.js";
import { OUTCOME } from "../simulation/runs/tally.js";
import { type Checks, hex, RANDOM_RUN, refusalOf, type Subject, spread } from "./subject.js";

const GAMES = 3;
/** So many decisions of a game are compared in full, from among its first few hundred. */
const SAMPLES = 25;
const POSITIONS_KEPT = 500;
const { seed } = RANDOM_RUN;

interface Decision {
  seat: number;
  before: Position | null;
  action: number;
}

const row = (values: Float32Array | Uint8Array, index: number, size: number): number[] => [
  ...values.subarray(index * size, (index + 1) * size),
];
const sideOf = (table: Table, seat: number): number => table.sides.indexOf(itemAt(table.seats, seat).side);

function open({ scenarioText }: Subject, options: EnvironmentOptions = {}): Promise<Environment> {
  return Environment.open({ scenarioText, games: GAMES, seed, ...options }, "checked");
}

/** Random play for some steps, as text that is equal only if every frame is. */
function course(environment: Environment, steps: number): string {
  return Array.from({ length: steps }, () =>
    hex(environment.step(environment.botActions("random")).bytes),
  ).join();
}

/** One game of a run between random bots. */
function gameOfRun(table: Table, game: number): { decisions: Decision[]; winner: number; end: Position } {
  const kernel = beginRun(table.machine, planRun(table, RANDOM_RUN));
  const decisions: Decision[] = [];
  const outcome = stepGame(kernel, game, (seat) => {
    const before = decisions.length < POSITIONS_KEPT ? table.machine.save() : null;
    const action = kernel.botAction(seat);
    decisions.push({ seat, before, action });
    return action;
  });
  return { decisions, winner: itemAt(outcome, OUTCOME.winner), end: table.machine.save() };
}

/** In the batch's second place. */
function assertChoice(table: Table, step: Step, decision: Decision | undefined): void {
  assert(decision?.before, "a side makes no decision early in a game");
  const { seat, before } = decision;
  const { observationSize, actionCount } = table.machine.layout;
  const legal = table.legalActions(before, seat);
  assert.equal(step.seats[1], seat);
  assert.deepEqual(row(step.observations, 1, observationSize), [...table.observe(before, seat)]);
  assert.deepEqual(
    row(step.masks, 1, actionCount),
    Array.from({ length: actionCount }, (_, action) => Number(legal.includes(action))),
  );
}

/** Plays the caller's part of the run's game 1, and then sees game 1 + GAMES begin in its place. */
function assertTheRunsGames(
  table: Table,
  environment: Environment,
  isCallers: (decision: Decision) => boolean,
): void {
  const { decisions, winner, end } = gameOfRun(table, 1);
  const own = decisions.filter(isCallers);
  const sampled = new Set(
    spread(
      own.filter(({ before }) => before),
      SAMPLES,
    ),
  );
  const results = ({ rewards, terminated, truncated }: Step): unknown[] => [
    rewards[1],
    terminated[1],
    truncated[1],
  ];
  let step = environment.reset({ seed });
  for (const decision of own) {
    if (sampled.has(decision)) assertChoice(table, step, decision);
    assert.deepEqual(results(step), [0, 0, 0]);
    step = environment.step(environment.botActions("random").with(1, decision.action));
  }
  const { seat } = itemAt(own, own.length - 1);
  const reward = winner === DRAW ? 0 : winner === sideOf(table, seat) ? 1 : -1;
  assert.deepEqual(results(step), [reward, 1, 0]);
  assert.deepEqual(row(step.finalObservations, itemAt(step.terminated, 0), environment.observationSize), [
    ...table.observe(end, seat),
  ]);
  assertChoice(table, step, gameOfRun(table, 1 + GAMES).decisions.find(isCallers));
}

export const ENVIRONMENT: Checks = {
  async "self-play gives the games of a run, each seat seeing what the referee would show it"(subject) {
    assertTheRunsGames(subject.table, await subject.once(open), () => true);
  },

  async "against a bot, each side meets the games of a run and is asked only for its own seats"(subject) {
    const { table } = subject;
    for (const [number, side] of table.sides.entries())
      assertTheRunsGames(
        table,
        await open(subject, { opponent: "random", side }),
        ({ seat }) => sideOf(table, seat) === number,
      );
  },

  async "a masked-out action is refused, and no game moves"(subject) {
    const selfPlay = await subject.once(open);
    selfPlay.reset({ seed });
    const step = selfPlay.step(selfPlay.botActions("random"));
    const actions = selfPlay.botActions("random");
    const maskedOut = row(step.masks, GAMES - 1, selfPlay.actionCount).indexOf(0);
    const standing = (): string => hex(step.bytes) + hex(selfPlay.clone());
    const before = standing();
    for (const action of [maskedOut, -1, selfPlay.actionCount, 2 ** 31 - 1]) {
      assert.equal(refusalOf(() => selfPlay.step(actions.with(GAMES - 1, action))).code, "ILLEGAL_MOVE");
      assert(standing() === before, "a game moved");
    }
  },

  async "a restored snapshot plays on alike, in another environment too"(subject) {
    const [first, second] = [
      await open(subject, { opponent: "greedy" }),
      await open(subject, { opponent: "greedy" }),
    ];
    course(first, 3);
    const [snapshot, standing] = [first.clone(), hex(first.current().bytes)];
    const expected = course(first, 12);
    for (const environment of [first, second]) {
      assert(hex(environment.restore(snapshot).bytes) === standing, "it is restored to another position");
      assert(course(environment, 12) === expected, "it plays on otherwise");
    }
  },

  async "resampling keeps what the seat knows, and takes nothing from what it does not"(subject) {
    const selfPlay = await subject.once(open);
    selfPlay.reset({ seed });
    for (let round = 0; round < 5; round++) {
      course(selfPlay, 7);
      const [snapshot, standing] = [selfPlay.clone(), hex(selfPlay.current().bytes)];
      const resampled = (from: Snapshot, resample: string): Snapshot => {
        assert(
          hex(selfPlay.restore(from, { resample }).bytes) === standing,
          "what the seat knows has changed",
        );
        return selfPlay.clone();
      };
      const otherWorld = resampled(snapshot, "a");
      assert(hex(resampled(otherWorld, "b")) === hex(resampled(snapshot, "b")), "something hidden was kept");
      assert(hex(otherWorld) !== hex(selfPlay.clone()), "two seeds give one world");
      selfPlay.restore(snapshot);
    }
  },

  async "stepping allocates nothing"(subject) {
    const selfPlay = await subject.once(open);
    const { buffer } = selfPlay.reset({ seed }).bytes;
    for (let step = 0; step < 1000; step++) selfPlay.step(selfPlay.botActions("random"));
    assert(selfPlay.current().bytes.buffer === buffer, "the memory grew");
  },
};
