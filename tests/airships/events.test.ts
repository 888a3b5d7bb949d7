import { expect, test } from "vitest";
import { SPECTATOR } from "../../src/engine/machine.js";
import { Match } from "../support/tables.js";

/** All but who must decide what, which is the state's to say. */
function shown({ round, wind, clouds, sides, aircraft }) {
  return structuredClone({
    round,
    wind,
    clouds,
    sides,
    aircraft: aircraft.map(({ toAct, weapons, wake, sheet, ...rest }) => ({
      ...rest,
      working: weapons.filter(({ working }) => working).map(({ id }) => id),
    })),
  });
}

/** It copies what an event says, and works nothing out. */
function follow(sky, event) {
  const named = (name) => sky.aircraft.find(({ id }) => id === name);
  const aircraft = named(event.aircraft);
  switch (event.type) {
    case "AirshipsTurnBegan":
      sky.round = event.round;
      for (const one of sky.aircraft) if (one.side === event.side) one.firedAt = [];
      break;
    case "AirshipsWindRolled":
      Object.assign(sky, { wind: event.wind, clouds: event.clouds });
      for (const { aircraft, x, y } of event.drifted) Object.assign(named(aircraft), { x, y });
      break;
    case "AirshipsMoved": {
      const { end, heading, stop, obstacle } = event.flight;
      Object.assign(aircraft, end, {
        heading,
        cloud: stop === "CLOUD" ? obstacle : null,
        exitDistance: null,
      });
      break;
    }
    case "AirshipsExitRolled":
      aircraft.exitDistance = event.distance;
      break;
    case "AirshipsFired":
      aircraft.firedAt = sky.aircraft
        .map(({ id }) => id)
        .filter((id) => id === event.target || aircraft.firedAt.includes(id));
      break;
    case "AirshipsDamaged":
      for (const { section, left } of event.damage) aircraft.structure[section - 1] = left;
      aircraft.working = aircraft.working.filter((id) => !event.silenced.includes(id));
      break;
    case "AirshipsAircraftRemoved":
      Object.assign(aircraft, { fate: event.fate, cloud: null, exitDistance: null, working: [] });
      sky.sides.find(({ id }) => id === aircraft.side).pointsLost = event.pointsLost;
  }
}

test("every position of a game follows from its opening and its events", async () => {
  const met = new Set();
  for (const name of ["cloudbank", "squadrons", "giants"])
    for (let game = 0; game < 4; game++) {
      const match = await Match.of(`airships/${name}`);
      const { table } = match;
      const sky = shown(table.view(match.position, SPECTATOR));
      for (let step = 0; !match.result; step++) {
        // Even games go straight for the enemy, and odd ones wander into the scenery.
        const actions = table.legalActions(match.position, match.seat);
        const straight = actions.find((action) => action === 54 || action === 59) ?? actions.at(-1);
        const action =
          game % 2 === 0 && match.view.round < 4 ? straight : actions[(step * 7 + game) % actions.length];
        for (const event of match.play(action, `${name} ${game} ${step}`)) {
          follow(sky, event);
          met.add(
            event.byWind ? "wind" : event.silenced?.length ? "silenced" : (event.fate ?? event.move?.kind),
          );
        }
        expect(JSON.stringify(sky)).toBe(JSON.stringify(shown(table.view(match.position, SPECTATOR))));
      }
    }
  expect([...met]).toEqual(
    expect.arrayContaining(["wind", "silenced", "EMERGE", "SHOT_DOWN", "CRASHED", "LEFT_TABLE"]),
  );
});
