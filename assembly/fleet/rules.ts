import { ActionSet } from "../core/action-set";
import { Dice } from "../core/dice";
import { Random } from "../core/random";
import { Rules, SIDES } from "../core/rules";
import { Scores } from "../core/scores";
import { ACTION_COUNT, ACTIVATE, DETECT, FIRE, HOLD_FIRE, PASS } from "./actions";
import { Battle, battleBytes, Phase, Ships } from "./battle";
import { ENTITY_SIZE, observeEntities } from "./entities";
import { Movement } from "./movement";
import { observationSize, observeBattle } from "./observation";
import { evaluateBattle } from "./prospects";
import { activate, fire, giveOrders, holdFire, move, openGame, pass } from "./round";
import { imagineOrders, revealBattle } from "./secrets";
import { SETUP, SETUP_BYTES, Setup } from "./setup";
import { weighDecisions } from "./tactics";
import { pointsLost } from "./victory";

/** Each side is one seat. A numbered manoeuvre moves the active group's first ship yet to move. */
@final
export class Fleet implements Rules<Battle> {
  setupAddress(): usize {
    return SETUP;
  }

  setupBytes(): i32 {
    return SETUP_BYTES;
  }

  @inline stateBytes(): i32 {
    return battleBytes(Setup.shipCount);
  }

  actionCount(): i32 {
    return ACTION_COUNT;
  }

  maxDecisions(): i32 {
    // In a round: each side's orders, an activation or a pass for each group, and a move and a shot for each ship.
    const groups = Setup.force(0).groupCount + Setup.force(1).groupCount;
    return Setup.parameters.turnLimit * (SIDES + groups + 2 * Setup.shipCount);
  }

  @inline sideOf(seat: i32): i32 {
    return seat;
  }

  start(battle: Battle): void {
    openGame(battle);
  }

  @inline seatsToAct(battle: Battle): u32 {
    if (battle.phase === Phase.ORDERS)
      return u32(!battle.command(0).hasOrdered) | (u32(!battle.command(1).hasOrdered) << 1);
    return u32(battle.phase !== Phase.OVER) << battle.side;
  }

  legalActions(battle: Battle, seat: i32, actions: ActionSet): void {
    if (battle.phase === Phase.MOVEMENT) {
      const slot = Ships.first(battle.toMove);
      Movement.addLegal(battle.ship(slot), Setup.classOf(slot), actions);
    } else {
      actions.addAll(firstChoice(battle), choices(battle, seat));
    }
  }

  @inline randomAction(battle: Battle, seat: i32, random: Random): i32 {
    if (battle.phase === Phase.MOVEMENT) return randomManoeuvre(battle, random);
    if (battle.phase === Phase.ORDERS) return DETECT + random.below(Setup.force(seat).orders + 1);
    let left = choices(battle, seat);
    for (let rank = random.below(<i32>popcnt(left)); rank > 0; rank--) left &= left - 1;
    return firstChoice(battle) + <i32>ctz(left);
  }

  @inline apply(battle: Battle, seat: i32, action: i32, dice: Dice): void {
    if (action < FIRE) {
      const slot = Ships.first(battle.toMove);
      Movement.plot(battle.ship(slot), Setup.classOf(slot).hull.speed, action);
      move(battle, slot, dice);
    } else if (action >= DETECT) giveOrders(battle, seat, action - DETECT);
    else if (action >= ACTIVATE) activate(battle, action - ACTIVATE);
    else if (action === PASS) pass(battle, dice);
    else if (action === HOLD_FIRE) holdFire(battle, dice);
    else fire(battle, battle.loaded, Setup.force(1 - seat).firstShip + action - FIRE, dice);
  }

  winner(battle: Battle): i32 {
    return battle.winner;
  }

  ending(battle: Battle): i32 {
    return battle.ending;
  }

  round(battle: Battle): i32 {
    return battle.round;
  }

  losses(battle: Battle, side: i32): i32 {
    return <i32>popcnt(Setup.force(side).ships & ~battle.afloat);
  }

  points(battle: Battle, side: i32): i32 {
    return pointsLost(battle, 1 - side);
  }

  pointInPlay(battle: Battle, _seat: i32): u64 {
    // A move that rolls either fires a ship or ends the round.
    return ((<u64>battle.round) << 8) | popcnt(battle.fired);
  }

  reveal(battle: Battle, viewer: i32, known: Battle): void {
    revealBattle(battle, viewer, known);
  }

  imagine(known: Battle, _seat: i32, random: Random): void {
    imagineOrders(known, random);
  }

  weighActions(battle: Battle, seat: i32, actions: ActionSet): void {
    weighDecisions(battle, seat, actions);
  }

  @inline scoreAction(_battle: Battle, _seat: i32, action: i32): f32 {
    return Scores.of(action);
  }

  evaluate(battle: Battle): f32 {
    return evaluateBattle(battle);
  }

  observationSize(): i32 {
    return observationSize();
  }

  observe(known: Battle, seat: i32, observation: usize): void {
    observeBattle(known, seat, observation);
  }

  entitySize(): i32 {
    return ENTITY_SIZE;
  }

  entityActionCount(): i32 {
    return ACTION_COUNT;
  }

  observeEntities(known: Battle, seat: i32, observation: usize): void {
    observeEntities(known, seat, observation);
  }
}

/** Outside movement, the legal actions are `firstChoice` + n for each bit n of `choices`. */
function firstChoice(battle: Battle): i32 {
  if (battle.phase === Phase.ORDERS) return DETECT;
  return battle.phase === Phase.ACTIVATION ? PASS : FIRE;
}

function choices(battle: Battle, seat: i32): u64 {
  if (battle.phase === Phase.ORDERS) return ((<u64>2) << Setup.force(seat).orders) - 1;
  if (battle.phase === Phase.FIRE)
    return (battle.targets >> Setup.force(1 - seat).firstShip) | ((<u64>1) << (HOLD_FIRE - FIRE));
  const groups = battle.activationsLeft(seat) > 0 ? battle.command(seat).waiting : 0;
  return ((<u64>groups) << (ACTIVATE - PASS)) | 1;
}

/** Staying put is always on the table, so this ends. */
function randomManoeuvre(battle: Battle, random: Random): i32 {
  const slot = Ships.first(battle.toMove);
  const shipClass = Setup.classOf(slot);
  let action = 0;
  do action = shipClass.manoeuvre(random.below(shipClass.manoeuvreCount));
  while (!Movement.plot(battle.ship(slot), shipClass.hull.speed, action));
  return action;
}
