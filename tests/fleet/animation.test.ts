// A client that holds no rule follows whole games from the opening view and its own events alone.
import { expect, test } from "vitest";
import { bundledScenario } from "../../src/catalogue/scenarios.js";
import { SPECTATOR, UMPIRE } from "../../src/engine/machine.js";
import { checkedTable, recordedGame } from "../support/tables.js";

const byId = (items, keep) => Object.fromEntries(items.map((item) => [item.id, keep(item)]));

/** All but the choices that are open, which a client reads from the game when the animation ends. */
function shown({ round, sides, ships }) {
  return {
    round,
    sides: byId(sides, ({ hasOrdered, isRevealed, detection, activations, pointsLost }) => ({
      hasOrdered,
      isRevealed,
      detection,
      activations,
      pointsLost,
    })),
    ships: byId(ships, ({ isTarget, ...ship }) => ship),
  };
}

function follow(state, event) {
  const [side, ships] = [state.sides[event.side], Object.values(state.ships)];
  switch (event.type) {
    case "FleetRoundBegan":
      state.round = event.round;
      for (const ship of ships) ship.hasFired = false;
      for (const one of Object.values(state.sides))
        Object.assign(one, { hasOrdered: false, isRevealed: false, detection: null, activations: 0 });
      break;
    case "FleetOrdersGiven":
      Object.assign(side, { hasOrdered: true, detection: event.detection });
      break;
    case "FleetOrdersRevealed":
      Object.assign(side, { isRevealed: true, detection: event.detection });
      break;
    case "FleetGroupActivated":
      side.activations++;
      for (const ship of ships) ship.toMove = ship.group === event.group && !ship.destroyed;
      break;
    case "FleetShipMoved":
      expect(event.from).toEqual(state.ships[event.ship].pose);
      expect([event.path.length, event.path.at(-1) ?? event.from]).toEqual([event.steps.length, event.to]);
      Object.assign(state.ships[event.ship], { pose: event.to, toMove: false });
      break;
    case "FleetFired":
      for (const { ship } of event.shots) state.ships[ship].hasFired = true;
      state.ships[event.target].structure = event.structureLeft;
      state.sides[state.ships[event.target].side].pointsLost = event.pointsLost;
      break;
    case "FleetShipDestroyed":
      state.ships[event.ship].destroyed = true;
  }
}

const patrol = bundledScenario("fleet/patrol").scenario;

test.each([
  ["fleet/ambush", "fleet/ambush"],
  ["a patrol scored by ships", { ...patrol, rules: { ...patrol.rules, scoring: "ships" } }],
])("every position of %s follows from each viewer's events", async (_, scenario) => {
  const table = await checkedTable(scenario);
  const moves = recordedGame(table, 0, ["greedy", "greedy"]);
  for (const viewer of [0, 1, SPECTATOR, UMPIRE]) {
    const state = shown(table.view(table.opening, viewer));
    for (const { events, position } of moves) {
      for (const { audience, event } of events) if ((audience >>> viewer) & 1) follow(state, event);
      expect(state).toEqual(shown(table.view(position, viewer)));
    }
    expect(Object.values(state.ships).some(({ destroyed }) => destroyed)).toBe(true);
  }
});
