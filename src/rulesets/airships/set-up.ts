import { kernelValues, numberIn, toFixedPoint } from "../../sdk/index.js";
import type { AirshipsKernel } from "./kernel.js";
import { parameters } from "./parameters.js";
import type { Roster } from "./roster.js";
import type { AirshipsScenario, Circle } from "./scenario.js";
import { packHull } from "./sheets.js";

function fixedCircle({ x, y, radius }: Circle): Circle {
  return { x: toFixedPoint(x), y: toFixedPoint(y), radius: toFixedPoint(radius) };
}

export function setUp(kernel: AirshipsKernel, scenario: AirshipsScenario, roster: Roster): void {
  const { table, turnLimit } = scenario;
  const rulings = kernelValues(kernel, parameters, scenario.rules);
  kernel.beginSetup(
    { ...rulings, turnLimit, width: toFixedPoint(table.width), height: toFixedPoint(table.height) },
    rulings,
  );
  for (const cloud of scenario.clouds) kernel.addCloud(fixedCircle(cloud));
  for (const hill of scenario.hills) kernel.addHill(fixedCircle(hill));
  for (const [slot, { side, sheet, x, y, heading }] of roster.aircraft.entries()) {
    kernel.addAircraft(roster.sides.indexOf(side), {
      hull: packHull(sheet.sections),
      sections: sheet.sections.length,
      aircraftClass: numberIn(kernel.AircraftClass, sheet.class),
      speed: toFixedPoint(sheet.speed),
      turn: sheet.turn,
      baseRadius: toFixedPoint(sheet.baseRadius),
      points: sheet.points,
      mountCount: sheet.mounts.length,
      longestRange: toFixedPoint(Math.max(0, ...sheet.mounts.map(({ range }) => range))),
      x: toFixedPoint(x),
      y: toFixedPoint(y),
      heading,
    });
    for (const [weapon, mount] of sheet.mounts.entries())
      kernel.setMount(slot, weapon, {
        ...mount,
        range: toFixedPoint(mount.range),
        section: mount.section - 1,
      });
  }
}
