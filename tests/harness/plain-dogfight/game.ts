import { fire, testCollisions } from "./combat.js";
import { greedyMove } from "./greedy.js";
import { isOnBoard } from "./hexes.js";
import { type Aircraft, enemyOf, type Pose, type RollDie, type Setup, type State, typeOf } from "./model.js";
import { falls, isFatalSpeed, type Move, sensibleMoves } from "./moves.js";
import { judge, noteArrivals } from "./victory.js";

export function start(setup: Setup): State {
  return {
    round: 1,
    activeSide: setup.firstSide,
    aircraft: setup.deployment.map((aircraft) => ({
      ...aircraft,
      toMove: aircraft.side === setup.firstSide,
    })),
    arrivals: setup.objectives.map(() => []),
    result: null,
  };
}

export function copyOf(state: State): State {
  return {
    ...state,
    aircraft: state.aircraft.map((aircraft) => ({ ...aircraft })),
    arrivals: state.arrivals.map((arrivals) => [...arrivals]),
  };
}

export function nextToMove(state: State): Aircraft | undefined {
  return state.aircraft.find((aircraft) => aircraft.toMove && aircraft.status === "flying");
}

/** MBA-24 */
function beginTurn(setup: Setup, state: State): void {
  for (const aircraft of state.aircraft) {
    if (aircraft.side !== state.activeSide || aircraft.status !== "flying") continue;
    if (isFatalSpeed(typeOf(setup, aircraft), aircraft.speed)) aircraft.status = "destroyed";
    else aircraft.toMove = true;
  }
}

/** MBA-4 */
function endTurn(setup: Setup, state: State, roll: RollDie): void {
  if (setup.rules.collisionTiming === "afterSide") {
    for (const aircraft of state.aircraft)
      if (aircraft.side === state.activeSide) testCollisions(setup, state, aircraft, roll);
  }
  noteArrivals(setup, state);
  fire(setup, state, roll);
  const endsRound = state.activeSide !== setup.firstSide;
  state.result = judge(setup, state, endsRound && state.round === setup.turnLimit);
  if (state.result) return;
  if (endsRound) state.round++;
  state.activeSide = enemyOf(state.activeSide);
  beginTurn(setup, state);
  state.result = judge(setup, state, false);
}

/** Plays one of `legalMoves`, changing the state in place. */
export function play(setup: Setup, state: State, aircraft: Aircraft, move: Pose, roll: RollDie): void {
  const { rules } = setup;
  const hasFallen = falls(setup, aircraft, move.q, move.r, move.altitude);
  aircraft.q = move.q;
  aircraft.r = move.r;
  aircraft.facing = move.facing;
  aircraft.altitude = move.altitude;
  aircraft.speed = move.speed;
  aircraft.toMove = false;
  if (!isOnBoard(setup.board, move.q, move.r))
    aircraft.status = rules.leavingBoard === "lost" ? "destroyed" : "withdrawn";
  else if (hasFallen || (rules.fatalSpeedAtOnce && isFatalSpeed(typeOf(setup, aircraft), move.speed)))
    aircraft.status = "destroyed";
  if (rules.collisionTiming === "afterEachMove") testCollisions(setup, state, aircraft, roll);
  if (!nextToMove(state)) endTurn(setup, state, roll);
}

function rollAtRandom(): number {
  return 1 + Math.floor(6 * Math.random());
}

function randomMove(setup: Setup, aircraft: Aircraft): Move {
  const moves = sensibleMoves(setup, aircraft);
  return moves[Math.floor(moves.length * Math.random())] as Move;
}

export const playRandomGame = (setup: Setup): number => playGame(setup, randomMove);
export const playGreedyGame = (setup: Setup): number => playGame(setup, greedyMove);

/** Plays a whole game between two like bots, and gives the number of decisions. */
function playGame(setup: Setup, choose: typeof greedyMove): number {
  const state = start(setup);
  let decisions = 0;
  for (; !state.result; decisions++) {
    const aircraft = nextToMove(state) as Aircraft;
    play(setup, state, aircraft, choose(setup, aircraft, state), rollAtRandom);
  }
  return decisions;
}
