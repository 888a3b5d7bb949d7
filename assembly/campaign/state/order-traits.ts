// What each kind of order is. A kind with no row concerns the commander himself.

import { Flat } from "../../core/flat";
import { NONE } from "./measures";
import { OrderKind } from "./order";

export enum Trait {
  TO_FORMATIONS = 1 << 0,
  TO_A_TOWN = 1 << 1,
  /** It replaces the formation's standing order. */
  STANDING = 1 << 2,
  /** The formation has somewhere to go for as long as it stands. */
  MOVEMENT = 1 << 3,
  /** A march to a site, and something to do there (missions/tasks.ts). */
  TASK = 1 << 4,
  AT_FORTRESS = 1 << 5,
  SIEGE = 1 << 6,
  WORK = 1 << 7,
  /** CAM-D31: it needs them. */
  ENGINEERS = 1 << 8,
  /** CAM-D45: a detachment may be forbidden it. */
  MISSION = 1 << 9,
  /** It takes riders from the formation. */
  RIDERS = 1 << 10,
}

const MAX_KINDS = 64;
const TRAITS = memory.data(MAX_KINDS * sizeof<u16>(), 2);

function setTraits(kind: OrderKind, traits: i32): void {
  Flat.set<u16>(TRAITS, kind, MAX_KINDS, <u16>traits);
}

const A_STANDING_ORDER = Trait.TO_FORMATIONS | Trait.STANDING;
const A_TASK = A_STANDING_ORDER | Trait.TASK;
const A_WORK = A_TASK | Trait.WORK | Trait.MISSION;

setTraits(OrderKind.REST, A_STANDING_ORDER);
setTraits(OrderKind.STAND, A_STANDING_ORDER);
setTraits(OrderKind.MARCH, A_STANDING_ORDER | Trait.MOVEMENT);
setTraits(OrderKind.PURSUE, A_STANDING_ORDER | Trait.MOVEMENT);
setTraits(OrderKind.WITHDRAW, A_STANDING_ORDER | Trait.MOVEMENT);
setTraits(OrderKind.DISPERSE, A_STANDING_ORDER | Trait.MOVEMENT);
setTraits(OrderKind.SPECIAL_MISSION, A_STANDING_ORDER);
setTraits(OrderKind.BLOCKADE, A_TASK | Trait.AT_FORTRESS | Trait.SIEGE);
setTraits(OrderKind.BESIEGE, A_TASK | Trait.AT_FORTRESS | Trait.SIEGE);
setTraits(OrderKind.ASSAULT, A_TASK | Trait.AT_FORTRESS | Trait.SIEGE);
setTraits(OrderKind.SHELTER, A_TASK | Trait.AT_FORTRESS);
setTraits(OrderKind.SORTIE, A_TASK);
setTraits(OrderKind.GARRISON, A_TASK | Trait.AT_FORTRESS);
setTraits(OrderKind.REJOIN, A_TASK);
setTraits(OrderKind.DAMAGE_BRIDGE, A_WORK);
setTraits(OrderKind.REPAIR_BRIDGE, A_WORK);
setTraits(OrderKind.RAZE, A_WORK);
setTraits(OrderKind.FORTIFY, A_WORK);
setTraits(OrderKind.DESTROY_BRIDGE, A_WORK | Trait.ENGINEERS);
setTraits(OrderKind.BUILD_BRIDGE, A_WORK | Trait.ENGINEERS);
setTraits(OrderKind.IMPROVE_WORKS, A_WORK | Trait.ENGINEERS);
setTraits(OrderKind.REINFORCE_FORTRESS, A_WORK | Trait.ENGINEERS | Trait.AT_FORTRESS);
setTraits(OrderKind.DISMANTLE_FORTRESS, A_WORK | Trait.ENGINEERS | Trait.AT_FORTRESS);
setTraits(OrderKind.SCOUT, Trait.TO_FORMATIONS | Trait.MISSION | Trait.RIDERS);
setTraits(OrderKind.HARASS, Trait.TO_FORMATIONS | Trait.MISSION | Trait.RIDERS);
setTraits(OrderKind.SCREEN, Trait.TO_FORMATIONS | Trait.MISSION | Trait.RIDERS);
setTraits(OrderKind.ESCORT_PRISONERS, Trait.TO_FORMATIONS | Trait.RIDERS);
setTraits(OrderKind.RECALL, Trait.TO_FORMATIONS);
setTraits(OrderKind.DETACH, Trait.TO_FORMATIONS);
setTraits(OrderKind.TACTIC, Trait.TO_FORMATIONS);
setTraits(OrderKind.TRANSFER, Trait.TO_FORMATIONS);
setTraits(OrderKind.REQUEST_REPORTS, Trait.TO_FORMATIONS);
setTraits(OrderKind.BUILD_DEPOT, Trait.TO_A_TOWN);
setTraits(OrderKind.DESTROY_DEPOT, Trait.TO_A_TOWN);
setTraits(OrderKind.LABOUR, Trait.TO_A_TOWN);

/** A note's task is NONE when it is unknown, and that has no trait. */
export function hasTrait(kind: OrderKind, trait: Trait): bool {
  return kind !== NONE && (Flat.get<u16>(TRAITS, kind, MAX_KINDS) & trait) !== 0;
}
