import { kernelValues, numberIn } from "../../sdk/index.js";
import { aircraftTypes } from "./aircraft-types.js";
import type { DogfightKernel } from "./kernel.js";
import { parameters } from "./parameters.js";
import type { Roster } from "./roster.js";
import type { DogfightScenario } from "./scenario.js";

export function setUp(kernel: DogfightKernel, scenario: DogfightScenario, roster: Roster): void {
  kernel.beginSetup({ ...kernelValues(kernel, parameters, scenario.rules), turnLimit: scenario.turnLimit });
  if ("radius" in scenario.board) kernel.shapeHexagon(scenario.board.radius);
  else kernel.shapeRectangle(scenario.board.width, scenario.board.height);

  const types = aircraftTypes(scenario).filter(({ id }) => roster.aircraft.some(({ type }) => type === id));
  for (const type of types) kernel.addType({ ...type, arc: numberIn(kernel.FiringArc, type.firingArc) });
  for (const aircraft of roster.aircraft) {
    const type = types.findIndex(({ id }) => id === aircraft.type);
    kernel.addAircraft(aircraft.slot, { ...aircraft, type, facing: kernel.HexDirection[aircraft.facing] });
  }
  for (const { side, kind, aircraft, count, zone } of roster.objectives) {
    kernel.addObjective({
      ...(zone ?? { q: 0, r: 0, radius: 0 }),
      side: scenario.sides.findIndex(({ id }) => id === side),
      kind: kernel.ObjectiveKind[kind],
      aircraft: aircraft.reduce((slots, id) => slots | (1n << BigInt(roster.slotOf(id))), 0n),
      count,
    });
  }
}
