import { Journal } from "../../core/journal";
import { DRAW } from "../../core/rules";
import { distanceToTown } from "../map/ground";
import { EventKind, journal } from "../state/events";
import { HOUR } from "../state/measures";
import { plan, rulings, Setup } from "../state/setup";
import { Ending, world } from "../state/world";

/** Dead, missing, prisoners and those in hospital. */
export function lossesOf(side: i32): i32 {
  let men = world.tally(side).garrisonsLost;
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (formation.side === side)
      men +=
        formation.casualties.dead +
        formation.casualties.missing +
        formation.casualties.captured +
        formation.casualties.wounded +
        formation.casualties.fallen;
  }
  return men;
}

/** CAM-C33: whether its holder has a garrison in it, or troops near enough to count as holding it. */
function isHeld(town: i32): bool {
  const state = world.town(town);
  if (state.isManned || rulings.holdingDistance === 0) return true;
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (formation.side !== state.owner || !formation.exists || formation.men < rulings.leastForce) continue;
    if (distanceToTown(formation.place.x, formation.place.y, town) <= rulings.holdingDistance) return true;
  }
  return false;
}

/** A town that was only walked through still scores for the side that began with it, if any. */
function scorerOf(town: i32): i32 {
  const first = Setup.town(town).owner;
  return world.town(town).owner === first || !isHeld(town) ? first : world.town(town).owner;
}

/** CAM-C33: the scenario's points for towns held, major battles won, fortresses and depots taken, and the enemy's losses. */
export function pointsOf(side: i32): i32 {
  let points = world.tally(side).points + (lossesOf(1 - side) / 1000) * plan.pointsPerThousand;
  for (let town = 0; town < plan.towns; town++)
    if (Setup.town(town).points > 0 && scorerOf(town) === side) points += Setup.town(town).points;
  return points;
}

function hasArmy(side: i32): bool {
  for (let index = 0; index < plan.formations; index++)
    if (world.formation(index).side === side && world.formation(index).exists) return true;
  return false;
}

export function judgeCampaign(): void {
  if (world.now % HOUR !== 0 && world.now < plan.end) return;
  const hasFirst = hasArmy(0);
  const hasSecond = hasArmy(1);
  if (hasFirst && hasSecond && world.now < plan.end) return;
  const lead = hasFirst === hasSecond ? pointsOf(0) - pointsOf(1) : i32(hasFirst) - i32(hasSecond);
  world.winner = lead === 0 ? DRAW : i32(lead < 0);
  world.ending = hasFirst && hasSecond ? Ending.TIME_LIMIT : Ending.ARMY_DESTROYED;
  world.toAct = 0;
  if (Journal.isOpen)
    journal.add({
      kind: EventKind.ENDED,
      time: world.now,
      points: [pointsOf(0), pointsOf(1)],
    });
}
