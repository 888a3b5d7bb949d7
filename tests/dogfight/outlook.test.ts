// What the kernel works out for all of an aircraft's moves at once, against the plain game, which takes them one by one.
import fc from "fast-check";
import { expect, test } from "vitest";
import { HEX_DIRECTIONS } from "../../src/sdk/hexes.js";
import { parseBot, seatBot } from "../../src/simulation/bots/bots.js";
import { isTarget, sharesAirspace } from "../harness/plain-dogfight/combat.js";
import { nextToMove, play, start } from "../harness/plain-dogfight/game.js";
import { scoreMove, worthOfShot, worthOfShots } from "../harness/plain-dogfight/greedy.js";
import { isOnBoard } from "../harness/plain-dogfight/hexes.js";
import { setUp, typeOf } from "../harness/plain-dogfight/model.js";
import { isFatalSpeed, legalMoves } from "../harness/plain-dogfight/moves.js";
import { seenBy } from "../observations/support.js";
import { Match } from "../support/tables.js";
import { randomScenarios } from "./random-scenarios.js";

const MOVES_A_GAME = 30;
const endOf = ({ end }) => ({ ...end, facing: HEX_DIRECTIONS.indexOf(end.facing) });

/** Has the kernel's greedy bot play both sides, and shows each decision with the plain game beside it. */
async function eachDecision(visit) {
  const playBoth = async (scenario) => {
    const match = await Match.of(scenario);
    const { table } = match;
    const setup = setUp(table.scenario);
    const state = start(setup);
    for (let moves = 0; moves < MOVES_A_GAME && !state.result; moves++) {
      const aircraft = nextToMove(state);
      const listed = table.legalMoves(match.position, aircraft.side);
      const kernel = table.machine.load(match.position);
      seatBot(kernel, aircraft.side, parseBot("greedy", table.ruleset));
      const action = kernel.botAction(aircraft.side);
      const chosen = listed.find((move) => move.action === action);
      visit({ match, setup, state, aircraft, listed, chosen });
      const faces = match.play(action, String(moves)).flatMap((event) => event.dice ?? []);
      play(setup, state, aircraft, endOf(chosen), () => faces.shift());
    }
  };
  await fc.assert(fc.asyncProperty(fc.noBias(randomScenarios), playBoth), {
    seed: 1940,
    numRuns: 50,
    endOnFailure: true,
  });
}

test("greedy plays a move that the plain bot scores as high as any", async () => {
  let shots = 0;
  await eachDecision(({ setup, state, aircraft, chosen }) => {
    const most = Math.max(
      ...legalMoves(setup, aircraft).map((move) => scoreMove(setup, state, aircraft, move)),
    );
    expect(scoreMove(setup, state, aircraft, { ...endOf(chosen), fatal: chosen.fatal })).toBeCloseTo(most, 4);
    shots += chosen.shots.length;
  });
  expect(shots).toBeGreaterThan(100);
});

/** Each enemy's best shot after any of its legal moves, added up. */
function threatsTo(setup, state, target) {
  const best = (enemy) => {
    const ends = legalMoves(setup, enemy).map((move) => ({ ...enemy, ...move }));
    return Math.max(
      0,
      ...ends.map((end) => (isTarget(setup, end, target) ? worthOfShot(setup, end, target) : 0)),
    );
  };
  return state.aircraft
    .filter((enemy) => enemy.side !== target.side && enemy.status === "flying")
    .filter((enemy) => typeOf(setup, enemy).shots > 0 && !isFatalSpeed(typeOf(setup, enemy), enemy.speed))
    .reduce((sum, enemy) => sum + best(enemy), 0);
}

test("the row of each legal path says what its three ends offer and risk", async () => {
  const COLUMNS = {
    1: ["safe", "shots", "threats"],
    3: ["climbSafe", "climbShots", "climbThreats"],
    4: ["diveSafe", "diveShots", "diveThreats"],
  };
  let threatened = 0;
  await eachDecision(({ match, setup, state, aircraft, listed }) => {
    const { sides } = match.table.scenario;
    if (sides.some((side) => side.aircraft.length > 8) || setup.objectives.length > 4) return;
    const { paths } = seenBy(match, aircraft.side);
    const rows = listed.filter(({ action }) => action >= 24 && action < 48).map(({ action }) => action - 24);
    expect(paths.flatMap((row, path) => (row ? [path] : []))).toEqual(rows);
    for (const move of listed) {
      const columns = COLUMNS[Math.floor(move.action / 24)];
      if (!columns) continue;
      const moved = { ...aircraft, ...endOf(move) };
      const isTaken = state.aircraft.some((other) => sharesAirspace(moved, other) && !other.toMove);
      const expected = [
        Number(isOnBoard(setup.board, moved.q, moved.r) && !isTaken),
        worthOfShots(setup, state, moved),
        threatsTo(setup, state, moved),
      ];
      const misses = columns.map((column, place) =>
        Math.abs(paths[move.action % 24][column] - expected[place]),
      );
      if (Math.max(...misses) > 1e-5)
        expect(columns.map((column) => paths[move.action % 24][column])).toEqual(expected);
      threatened += Math.sign(expected[2]);
    }
  });
  expect(threatened).toBeGreaterThan(500);
});
