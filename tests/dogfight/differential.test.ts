// The kernel against tests/harness/plain-dogfight/, move by move on the same dice.
import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HEX_DIRECTIONS } from "../../src/sdk/hexes.js";
import { firingDistance, isTarget, sharesAirspace, shotResult } from "../harness/plain-dogfight/combat.js";
import { play, start } from "../harness/plain-dogfight/game.js";
import { isOnBoard } from "../harness/plain-dogfight/hexes.js";
import { setUp, typeOf } from "../harness/plain-dogfight/model.js";
import { falls, isFatalSpeed, legalMoves } from "../harness/plain-dogfight/moves.js";
import { pointsLost, progress } from "../harness/plain-dogfight/victory.js";
import { Match } from "../support/tables.js";
import { randomScenarios } from "./random-scenarios.js";

const SCENARIOS = Number(process.env.DIFFERENTIAL_SCENARIOS ?? 80);
const FACES = [1, 2, 3, 4, 5, 6];

const poseOf = ({ q, r, facing, altitude, speed }) => ({
  q,
  r,
  facing: HEX_DIRECTIONS[facing],
  altitude,
  speed,
});
const keyOf = ({ q, r, facing, altitude, speed }) => `${q} ${r} ${facing} ${altitude} ${speed}`;

/** The plain game, reporting in the words of the kernel's views. */
class Oracle {
  constructor(scenario) {
    this.sides = scenario.sides.map(({ id }) => id);
    this.ids = scenario.sides.flatMap((side) => side.aircraft.map(({ id }) => id));
    this.setup = setUp(scenario);
    this.state = start(this.setup);
  }

  get facts() {
    const { setup, state } = this;
    return {
      round: state.round,
      result: state.result && { ...state.result, winner: this.sides[state.result.winner] ?? null },
      pointsLost: [0, 1].map((side) => pointsLost(setup, state, side)),
      progress: progress(setup, state),
      aircraft: state.aircraft.map((aircraft) => {
        const flies = aircraft.status === "flying";
        return {
          pose: poseOf(aircraft),
          condition: flies ? (aircraft.damaged ? "DAMAGED" : "INTACT") : "LOST",
          toMove: flies && aircraft.toMove && !state.result,
          doomed: flies && isFatalSpeed(typeOf(setup, aircraft), aircraft.speed),
          withdrawn: aircraft.status === "withdrawn",
        };
      }),
    };
  }

  preview(aircraft, move) {
    const { setup, state } = this;
    const moved = { ...aircraft, ...move };
    const isGone =
      !isOnBoard(setup.board, move.q, move.r) ||
      falls(setup, aircraft, move.q, move.r, move.altitude) ||
      (move.fatal && setup.rules.fatalSpeedAtOnce);
    const others = isGone ? [] : state.aircraft;
    const targets = others.filter((other) => isTarget(setup, moved, other));
    const staysPut = (other) => !other.toMove || setup.rules.collisionTiming === "afterEachMove";
    return {
      fatal: move.fatal,
      shots: targets.slice(0, typeOf(setup, aircraft).shots).map((target) => {
        const results = FACES.map((die) => shotResult(setup, moved, target, die));
        return [
          this.ids[target.index],
          firingDistance(setup, moved, target),
          results.filter((result) => result !== "missed").length / 6,
          results.filter((result) => result === "destroyed").length / 6,
        ];
      }),
      collisionRisks: others
        .filter((other) => sharesAirspace(moved, other) && staysPut(other))
        .map(({ index }) => this.ids[index]),
    };
  }
}

function factsOf({ view, result }) {
  return {
    round: view.round,
    result,
    pointsLost: view.sides.map((side) => side.pointsLost),
    progress: view.objectives.map((objective) => objective.progress),
    aircraft: view.aircraft.map(({ id, side, aircraftType, ...facts }) => facts),
  };
}

function previewOf({ fatal, shots, collisionRisks }) {
  const chances = shots.map((shot) => [shot.target, shot.distance, shot.hitChance, shot.destroyChance]);
  return { fatal, shots: chances, collisionRisks };
}

const byKey = (entries) => entries.toSorted(([a], [b]) => (a < b ? -1 : 1));

/** Plays one game in both, and adds what happened in it to `met`. */
async function playBoth(scenario, choices, met) {
  const match = await Match.of(scenario);
  const oracle = new Oracle(match.table.scenario);
  const { setup, state } = oracle;
  const choose = (items) => items[choices.next().value % items.length];
  deepStrictEqual(factsOf(match), oracle.facts);
  while (!state.result) {
    const aircraft = choose(state.aircraft.filter(({ toMove, status }) => toMove && status === "flying"));
    const moves = legalMoves(setup, aircraft);
    const listed = match.legalMoves(oracle.ids[aircraft.index]);
    deepStrictEqual(
      byKey(listed.map((move) => [keyOf(move.end), previewOf(move)])),
      byKey(moves.map((move) => [keyOf(poseOf(move)), oracle.preview(aircraft, move)])),
    );

    // A second draw makes fatal moves rarer, so that games last.
    const move = [choose(moves), choose(moves)].find(({ fatal }) => !fatal) ?? choose(moves);
    const twin = listed.find(({ end }) => keyOf(end) === keyOf(poseOf(move)));
    const events = match.play(twin.action >= 0 ? twin.action : twin.move, String(choices.next().value));
    const faces = events.flatMap((event) => event.dice ?? []);
    const tape = [...faces];
    let rolls = 0;
    play(setup, state, aircraft, move, () => tape[rolls++]);
    deepStrictEqual({ rolls: faces.length, ...factsOf(match) }, { rolls, ...oracle.facts });
    for (const event of events) met.add(event.cause ?? event.result ?? event.type);
  }
  met.add(state.result.ending).add(`winner ${state.result.winner}`).add(`${state.aircraft.length} aircraft`);
}

test("the kernel and the plain game agree on every move of random scenarios", async () => {
  const met = new Set();
  const choices = fc.infiniteStream(fc.noBias(fc.nat()));
  await fc.assert(
    fc.asyncProperty(fc.noBias(randomScenarios), choices, (scenario, stream) =>
      playBoth(scenario, stream, met),
    ),
    // Shrinking a game of 64 aircraft would take minutes.
    { seed: 1940, numRuns: SCENARIOS, endOnFailure: true },
  );
  // Agreement means little unless the games reached every kind of event and ending.
  expect([...met]).toEqual(
    expect.arrayContaining([
      ...["LEFT_BOARD", "FELL", "STALLED", "BROKE_UP", "COLLIDED", "SHOT_DOWN"],
      ...["MISSED", "DAMAGED", "DESTROYED", "DogfightZoneReached", "64 aircraft"],
      ...["ENEMY_CLEARED", "OBJECTIVE_MET", "TURN_LIMIT", "winner 0", "winner 1", "winner null"],
    ]),
  );
});
