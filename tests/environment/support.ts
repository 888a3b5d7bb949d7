import { Environment } from "../../src/simulation/environment/environment.js";

export const STRAIGHT_ON = 24;
export const open = (options) =>
  Environment.open({ scenario: "dogfight/duel", seed: "tests", ...options }, "checked");
export const fighter = (id, r, facing, speed = 3) => ({
  id,
  type: "fighter",
  q: 0,
  r,
  facing,
  speed,
  altitude: 3,
});
export const sky = (blue, red, rest = {}) => ({
  scenario: null,
  scenarioText: JSON.stringify({
    ruleset: "dogfight",
    name: "Test",
    board: { radius: 10 },
    turnLimit: 20,
    sides: [
      { id: "blue", aircraft: [blue] },
      { id: "red", aircraft: [red] },
    ],
    ...rest,
  }),
});
/** Blue is one hex from the northern edge, flying north. */
export const BRINK = sky(fighter("b", -9, "N"), fighter("r", 5, "N"));
export const row = (values, index, size) => values.slice(index * size, (index + 1) * size);
