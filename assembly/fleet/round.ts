// The sequence of play (FLT-5). Every function takes a legal decision, and runs on to the next one.
import { Dice } from "../core/dice";
import { Journal } from "../core/journal";
import { SIDES, UNDECIDED } from "../core/rules";
import { Battle, Ending, NO_GROUP, Phase, Ships, UNKNOWN } from "./battle";
import { EventKind, record, recordOrders, recordSalvo } from "./events";
import { Gunnery } from "./gunnery";
import { plotted } from "./movement";
import { salvo } from "./salvo";
import { Initiative, Setup } from "./setup";
import { closeRound, finish, pointsLost } from "./victory";

export function openGame(battle: Battle): void {
  for (let slot = 0; slot < Setup.shipCount; slot++) {
    const placement = Setup.placement(slot);
    const ship = battle.ship(slot);
    ship.x = placement.x;
    ship.y = placement.y;
    ship.heading = placement.heading;
    ship.structure = Setup.classOf(slot).hull.structure;
    battle.afloat |= Ships.only(slot);
  }
  battle.winner = UNDECIDED;
  openRound(battle);
}

function openRound(battle: Battle): void {
  const initiative = Setup.parameters.initiative;
  battle.side =
    initiative === Initiative.ALTERNATING ? battle.round & 1 : i32(initiative === Initiative.SECOND);
  battle.round++;
  battle.phase = Phase.ORDERS;
  battle.group = NO_GROUP;
  battle.fired = 0;
  for (let side = 0; side < SIDES; side++) {
    const command = battle.command(side);
    command.detection = UNKNOWN;
    command.activations = 0;
    command.waiting = battle.groupsAfloat(side);
    command.hasOrdered = false;
    command.isRevealed = false;
  }
  if (Journal.isOpen) record(EventKind.ROUND_BEGAN, battle.side, battle.round);
}

/** FLT-17: both fleets divide their orders at once, in secret. */
export function giveOrders(battle: Battle, side: i32, detection: i32): void {
  battle.command(side).detection = detection;
  battle.command(side).hasOrdered = true;
  if (Journal.isOpen) recordOrders(side, detection);
  if (battle.command(1 - side).hasOrdered) battle.phase = Phase.ACTIVATION;
}

export function activate(battle: Battle, group: i32): void {
  const command = battle.command(battle.side);
  command.activations++;
  command.waiting &= ~(1 << group);
  battle.group = group;
  battle.toMove = battle.members(battle.side, group);
  battle.phase = Phase.MOVEMENT;
  if (Journal.isOpen) record(EventKind.GROUP_ACTIVATED, battle.side, group);
}

/** A fleet that is out of orders passes like any other, since skipping its turn would give its secret away. */
export function pass(battle: Battle, dice: Dice): void {
  battle.command(battle.side).waiting = 0;
  if (Journal.isOpen) record(EventKind.PASSED, battle.side);
  handOver(battle, dice);
}

/** Moves the ship to the pose just plotted. */
export function move(battle: Battle, slot: i32, dice: Dice): void {
  const ship = battle.ship(slot);
  ship.x = plotted.x;
  ship.y = plotted.y;
  ship.heading = plotted.heading;
  battle.toMove &= ~Ships.only(slot);
  if (battle.toMove === 0) seekTargets(battle, battle.fleet(1 - battle.side), dice);
}

/** Those of `ships` that bear fire together (FLT-12). */
export function fire(battle: Battle, ships: u64, target: i32, dice: Dice): void {
  const command = battle.command(battle.side);
  // The number that the aim dice need is there for all to see.
  if (Journal.isOpen && !command.isRevealed)
    record(EventKind.ORDERS_REVEALED, battle.side, command.detection);
  command.isRevealed = true;
  // FLT-22
  battle.fired |= Gunnery.aim(battle, ships, target);
  const damage = salvo.roll(dice);
  // FLT-9
  const ship = battle.ship(target);
  const structure = ship.structure;
  ship.structure = max(structure - damage, 0);
  if (ship.structure === 0) destroy(battle, target);
  if (Journal.isOpen)
    recordSalvo(battle, dice.rolled, damage, structure, pointsLost(battle, 1 - battle.side));
  if (battle.fleet(1 - battle.side) === 0) finish(battle, battle.side, Ending.FLEET_DESTROYED);
  else seekTargets(battle, battle.targets & battle.afloat, dice);
}

export function holdFire(battle: Battle, dice: Dice): void {
  if (Journal.isOpen) record(EventKind.FIRE_HELD, battle.side, battle.group);
  handOver(battle, dice);
}

/** FLT-10 */
function destroy(battle: Battle, slot: i32): void {
  const side = Setup.placement(slot).side;
  battle.afloat &= ~Ships.only(slot);
  battle.command(side).waiting &= battle.groupsAfloat(side);
}

function seekTargets(battle: Battle, enemies: u64, dice: Dice): void {
  battle.targets = Gunnery.targets(battle, battle.loaded, enemies);
  if (battle.targets === 0) handOver(battle, dice);
  else battle.phase = Phase.FIRE;
}

/** The fleets take turns while both have groups waiting. */
function handOver(battle: Battle, dice: Dice): void {
  battle.phase = Phase.ACTIVATION;
  battle.group = NO_GROUP;
  battle.targets = 0;
  if (battle.command(1 - battle.side).waiting !== 0) battle.side = 1 - battle.side;
  if (battle.command(battle.side).waiting !== 0) return;
  closeRound(battle, dice);
  if (battle.phase !== Phase.OVER) openRound(battle);
}
