import { kernelValues, numberIn } from "../../sdk/index.js";
import type { FleetKernel } from "./kernel.js";
import { parameters } from "./parameters.js";
import { type Roster, units } from "./roster.js";
import { type FleetScenario, ordersOf, shipClasses } from "./scenario.js";

export function setUp(kernel: FleetKernel, scenario: FleetScenario, roster: Roster): void {
  const { rules, table, turnLimit, sides } = scenario;
  const [firstOrders = 0, secondOrders = 0] = sides.map((side) => ordersOf(scenario, side));
  const size = { width: units(table.width), height: units(table.height) };
  kernel.beginSetup(
    { ...kernelValues(kernel, parameters, rules), ...size, turnLimit },
    firstOrders,
    secondOrders,
  );

  const classes = shipClasses(scenario);
  for (const [index, shipClass] of classes.entries()) {
    kernel.addClass(index, { ...shipClass, speed: units(shipClass.speed) });
    for (const weapon of shipClass.weapons) {
      kernel.addWeapon(index, {
        ...weapon,
        kind: numberIn(kernel.WeaponKind, weapon.kind),
        range: units(weapon.range),
        delta: units(weapon.delta),
        arc: numberIn(kernel.Arc, weapon.arc),
      });
    }
  }
  for (const [slot, ship] of roster.ships.entries()) {
    kernel.addShip(slot, {
      side: ship.group.side,
      group: ship.group.place,
      shipClass: classes.findIndex(({ id }) => id === ship.class),
      x: units(ship.x),
      y: units(ship.y),
      heading: ship.heading,
    });
  }
}
