// Chapter C: a formation in battle, and the men that it has lost.
import { Intensity, Tactic } from "./order";

export const MAX_COMBAT_UNITS = 8;

/** CAM-C4, CAM-C5: a part of a formation on a battlefield. */
@unmanaged
export class CombatUnit {
  formation: i32;
  men: i32;
  x: i32;
  y: i32;
  sector: i32;
  tactic: Tactic;
  intensity: Intensity;
  target: i32;
  goalX: i32;
  goalY: i32;
  /** A player's order that takes effect at `pendingAt`, which is NONE without one. */
  pendingAt: i32;
  pendingTactic: Tactic;
  pendingIntensity: Intensity;
  pendingTarget: i32;
  pendingX: i32;
  pendingY: i32;
  /** How many enemy units it fought in the last round. */
  duels: i32;
  /** In that round: the unit that it attacked, by its place on the field, how many attacked it, and its losses. */
  foe: i32;
  assailants: i32;
  hits: f32;
  shock: f32;
  wasAttacked: bool;
  isHolding: bool;
  isCavalry: bool;
  isUnderOrders: bool;
  /** It has broken contact, and is out of reach for this round. */
  isClear: bool;
  /** Cavalry that broke off spends a round re-forming. */
  isBlown: bool;
}

@unmanaged
export class Combat {
  battle: i32;
  nextInBattle: i32;
  unitCount: i32;
  moraleBeforeBattle: i32;
  foughtAt: i32;
  /** The seat that leads it in person. */
  leader: i32;
  /** Of its present battle, or its last: the town, the start, and the men that it lost. */
  town: i32;
  began: i32;
  losses: i32;
  /** The waypoints that it had passed on the march that it left to pursue. */
  interruptedWaypoint: i32;
  /** CAM-C24: it has found no way to retreat, and so does not give up. */
  isAtBay: bool;
}

/** CAM-A2: those who are not with the colours. */
@unmanaged
export class Casualties {
  stragglers: i32;
  wounded: i32;
  dead: i32;
  missing: i32;
  captured: i32;
  /** Those of the present battle, not yet sorted into dead and wounded. */
  fallen: i32;
  hospital: i32;
}
