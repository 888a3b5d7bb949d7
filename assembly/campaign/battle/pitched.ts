// A battle with no campaign round it, for the odds.

import { plotEveryone } from "../map/grid";
import { isDaylight } from "../map/ground";
import { placeOf, travel } from "../map/ways";
import { march } from "../operations/march";
import { radiusOfMen } from "../operations/units";
import { Formation } from "../state/formation";
import { HOUR, STEP } from "../state/measures";
import { OrderKind } from "../state/order";
import { plan, rulings, Setup } from "../state/setup";
import { Battle, world } from "../state/world";
import { callToArms, fightBattles } from "./encounters";
import { openBattle } from "./field";
import { sufferPursuit } from "./pursuit";

function leadingFormation(side: i32): Formation {
  let index = 0;
  while (world.formation(index).side !== side) index++;
  return world.formation(index);
}

/** Each side comes from its own town, and they stand in contact half way, free to pursue. */
function drawUp(): void {
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (!formation.exists) continue;
    const short = radiusOfMen(leadingFormation(formation.side).men) + rulings.contactDistance / 2;
    travel(formation.place, placeOf(1 - formation.side), Setup.road(0).length / 2 - short);
    formation.order.reset(OrderKind.REST);
  }
  plotEveryone();
}

/** The lines of play/clock.ts that bear on a battle, with the pursuit's toll added to the battle's. */
function step(battle: Battle): void {
  world.now += STEP;
  for (let index = 0; index < plan.formations; index++)
    if (world.formation(index).exists) march(world.formation(index));
  if (world.now % HOUR === 0) plotEveryone();
  fightBattles();
  if (world.now % HOUR !== 0 || !isDaylight(world.now)) return;
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (!formation.exists || !formation.isRetreating || formation.isFighting) continue;
    const before = formation.men;
    sufferPursuit(formation);
    if (formation.side === 0) battle.firstLosses += before - formation.men;
    else battle.secondLosses += before - formation.men;
  }
}

/**
 * On a map of one road, from the first side's town to the second's: the first side attacks, every general acts on his
 * own, and the victor pursues. The battle's `roundBegan` is left at the end of the fighting.
 */
export function fightPitchedBattle(): Battle {
  drawUp();
  const battle = openBattle(leadingFormation(0), leadingFormation(1));
  callToArms(battle);
  while (battle.isRaging && world.now < plan.end) step(battle);
  while (isDaylight(world.now) && world.now < battle.roundBegan + rulings.pursuitHours * HOUR) step(battle);
  return battle;
}
