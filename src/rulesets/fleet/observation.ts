import { type ObservationField, type Range, repeated, SIGNED, UNIT, within } from "../../sdk/index.js";
import type { FleetScenario } from "./scenario.js";

const COMMAND_VALUES = 4;
const SHIP_VALUES = 13;
const SHIP =
  "not destroyed, share of its structure, is the viewpoint, its group is waiting, yet to move, has fired, can be " +
  "fired at now, x / width, y / height, cosine and sine of its heading, cm ahead / 50 and cm to starboard / 50 of " +
  "the viewpoint (my next ship to move or fire, or else my first); all 0 once destroyed";

function shipCount({ sides }: FleetScenario): number {
  return sides.flatMap(({ groups }) => groups.flatMap((group) => group.ships)).length;
}

/** What assembly/fleet/observation.ts writes. */
export function observationLayout(scenario: FleetScenario): ObservationField[] {
  return [
    { name: "round", size: 1, description: "The round over the turn limit" },
    { name: "phase", size: 4, description: "1 for the present one of orders, activation, movement and fire" },
    { name: "active", size: 1, description: "1 if my side is active or, during orders, will activate first" },
    {
      name: "myOrders",
      size: COMMAND_VALUES,
      description:
        "Has divided its orders, the division is known to me, detection / orders, activations made / groups",
    },
    {
      name: "enemyOrders",
      size: COMMAND_VALUES,
      description: "The same for the enemy; detection is 0 while secret",
    },
    {
      name: "ships",
      size: SHIP_VALUES * shipCount(scenario),
      description: `My ships, then the enemy's, in scenario order: ${SHIP}`,
    },
  ];
}

export function observationRanges(scenario: FleetScenario): Range[] {
  const offset = within(Math.hypot(scenario.table.width, scenario.table.height), 50);
  return [
    ...repeated(6 + 2 * COMMAND_VALUES, UNIT),
    ...repeated(shipCount(scenario), ...repeated(9, UNIT), SIGNED, SIGNED, offset, offset),
  ];
}
