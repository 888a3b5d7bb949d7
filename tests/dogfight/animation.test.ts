// A client that holds no rule follows whole games from the opening view and the events alone.
import { expect, test } from "vitest";
import { SPECTATOR } from "../../src/engine/machine.js";
import { seedWords } from "../../src/engine/seeds.js";
import { checkedTable, recordedGame } from "../support/tables.js";
import { scenarioOf } from "./skies.js";

function shown({ round, aircraft, sides, objectives }) {
  const score = {
    pointsLost: sides.map(({ pointsLost }) => pointsLost),
    progress: objectives.map(({ progress }) => progress),
  };
  return { round, score, aircraft: Object.fromEntries(aircraft.map((one) => [one.id, one])) };
}

function follow(state, event) {
  const aircraft = state.aircraft[event.aircraft];
  state.score = event.score ?? state.score;
  if (event.type === "DogfightMoved") {
    expect(event.from).toEqual(aircraft.pose);
    expect([event.path.length, event.path.at(-1)]).toEqual([
      event.steps.length,
      { ...event.to, speed: event.from.speed },
    ]);
    Object.assign(aircraft, { pose: event.to, doomed: event.doomed, toMove: false });
  } else if (event.type === "DogfightFired" && event.result === "DAMAGED") {
    state.aircraft[event.shot.target].condition = "DAMAGED";
  } else if (event.type === "DogfightAircraftLost") {
    Object.assign(aircraft, { condition: "LOST", withdrawn: event.withdrawn, doomed: false, toMove: false });
  } else if (event.type === "DogfightTurnBegan") {
    state.round = event.round;
    for (const id of event.toMove) state.aircraft[id].toMove = true;
  }
}

/** So cramped that aircraft collide, stall and leave the board. */
const CRAMPED = scenarioOf({
  board: { radius: 2 },
  rules: { fatalSpeedAtOnce: false, leavingBoard: "withdrawn" },
  types: { slow: { maxSpeed: 1 } },
  blue: [{ type: "slow", speed: 1, q: 1 }, { r: 1 }, { q: -1, speed: 6 }, { r: 2, speed: 1 }],
  red: [
    { q: 0, r: -2, facing: "S" },
    { q: 1, r: -2, facing: "S", speed: 1 },
  ],
  blueObjectives: [{ kind: "reach", aircraft: ["b1", "b2", "b3"], zone: { q: 0, r: 0, radius: 1 } }],
  redObjectives: [{ kind: "destroy", aircraft: ["b1", "b2", "b4"] }],
});

test("every position follows from the events", async () => {
  const met = new Set();
  for (const scenario of ["dogfight/escort", "dogfight/sweep", CRAMPED]) {
    const table = await checkedTable(scenario);
    const games = [recordedGame(table, 0, ["greedy", "greedy"])];
    if (scenario === CRAMPED) games.push(...[1, 2, 3, 4, 5, 6].map((game) => anyMoves(table, game)));
    for (const moves of games) {
      for (const viewer of [0, 1, SPECTATOR]) {
        const state = shown(table.view(table.opening, viewer));
        for (const { events, position } of moves) {
          for (const { event } of events.filter(({ audience }) => (audience >>> viewer) & 1)) {
            follow(state, event);
            met.add(event.doomed ? "doomed" : event.withdrawn ? "withdrawn" : (event.result ?? event.type));
          }
          // The end of the game is the host's event, after which nobody is to move.
          if (table.result(position)) for (const one of Object.values(state.aircraft)) one.toMove = false;
          expect(state).toEqual(shown(table.view(position, viewer)));
        }
      }
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining(["doomed", "withdrawn", "DAMAGED", "DESTROYED", "DogfightZoneReached"]),
  );
});

/** Bots avoid fatal moves, and this does not. */
function anyMoves(table, game) {
  const moves = [];
  for (let { opening: position } = table; !table.result(position); { position } = moves.at(-1)) {
    const [seat] = table.toAct(position);
    const actions = table.legalActions(position, seat);
    const action = actions[(7 * game + 13 * moves.length) % actions.length];
    moves.push(table.play(position, seat, { action }, { seed: seedWords(`${game} ${moves.length}`) }));
  }
  return moves;
}
