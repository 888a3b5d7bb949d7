import { Flat } from "../../core/flat";
import { COLUMN_BYTES, Column, WATCH_BYTES, Watch } from "./column";
import { Casualties, Combat, CombatUnit, MAX_COMBAT_UNITS } from "./combat";
import { Mail } from "./mail";
import { NONE } from "./measures";
import { Mission, PARTIES_EACH, PARTY_BYTES, Party } from "./mission";
import { ORDER_BYTES, Order } from "./order";
import { PLACE_BYTES, Place } from "./place";
import { Stores } from "./stores";
import { Artillery, Cavalry, MoraleGrade, Nation, Quality, Stance } from "./troops";

/**
 * CAM-A1: the men, and the state that they are in. Each chapter keeps a record of its own behind it:
 *
 *     | Formation | Place | Watch | Combat | Mail | Stores | Casualties | Mission | Order × 2 | Column | CombatUnit × 8 | Party × 5 |
 */
@unmanaged
export class Formation {
  index: i32;
  side: i32;
  commander: i32;
  nation: Nation;
  cavalryClass: Cavalry;
  quality: Quality;
  grade: MoraleGrade;
  artillery: Artillery;
  exists: bool;
  hasPark: bool;
  isAdvanceGuard: bool;
  isDetachment: bool;
  hasEngineers: bool;
  /** False for a detachment that is with its parent, as against one that was destroyed. */
  isRaised: bool;
  isRetreating: bool;
  isSheltered: bool;

  /** CAM-A2: those with the colours. */
  infantry: i32;
  cavalry: i32;
  morale: i32;
  baseMorale: i32;
  fatigue: i32;

  stance: Stance;
  /** The state that it is changing to, and when that or its regrouping ends. */
  nextStance: Stance;
  readyAt: i32;
  stanceSince: i32;
  /** The nearest enemy that keeps it on the alert. */
  threat: i32;
  enemiesInSight: i32;
  /** It sees more than a token force. */
  seesEnemy: bool;
  /** Seen or not, an enemy may be within a step of contact. */
  isEnemyNear: bool;

  @inline get men(): i32 {
    return this.infantry + this.cavalry;
  }

  @inline get isFighting(): bool {
    return this.combat.battle !== NONE && this.exists && this.stance !== Stance.ROUTED;
  }

  @inline get place(): Place {
    return changetype<Place>(changetype<usize>(this) + PLACE_AT);
  }

  @inline get watch(): Watch {
    return changetype<Watch>(changetype<usize>(this) + WATCH_AT);
  }

  @inline get combat(): Combat {
    return changetype<Combat>(changetype<usize>(this) + COMBAT_AT);
  }

  @inline get mail(): Mail {
    return changetype<Mail>(changetype<usize>(this) + MAIL_AT);
  }

  @inline get stores(): Stores {
    return changetype<Stores>(changetype<usize>(this) + STORES_AT);
  }

  @inline get casualties(): Casualties {
    return changetype<Casualties>(changetype<usize>(this) + CASUALTIES_AT);
  }

  @inline get mission(): Mission {
    return changetype<Mission>(changetype<usize>(this) + MISSION_AT);
  }

  @inline get order(): Order {
    return changetype<Order>(changetype<usize>(this) + ORDER_AT);
  }

  /** The march that it takes up again after a pursuit; REST for none. */
  @inline get interrupted(): Order {
    return changetype<Order>(changetype<usize>(this) + ORDER_AT + ORDER_BYTES);
  }

  @inline get column(): Column {
    return changetype<Column>(changetype<usize>(this) + COLUMN_AT);
  }

  @inline unit(index: i32): CombatUnit {
    return Flat.record<CombatUnit>(changetype<usize>(this) + UNITS_AT, index, MAX_COMBAT_UNITS);
  }

  @inline party(index: i32): Party {
    assert(<u32>index < <u32>PARTIES_EACH);
    return changetype<Party>(changetype<usize>(this) + PARTIES_AT + index * PARTY_BYTES);
  }
}

const PLACE_AT = Flat.stride<Formation>();
const WATCH_AT = PLACE_AT + PLACE_BYTES;
const COMBAT_AT = WATCH_AT + WATCH_BYTES;
const MAIL_AT = COMBAT_AT + Flat.stride<Combat>();
const STORES_AT = MAIL_AT + Flat.stride<Mail>();
const CASUALTIES_AT = STORES_AT + Flat.stride<Stores>();
const MISSION_AT = CASUALTIES_AT + Flat.stride<Casualties>();
const ORDER_AT = MISSION_AT + Flat.stride<Mission>() + PLACE_BYTES;
const COLUMN_AT = ORDER_AT + 2 * ORDER_BYTES;
const UNITS_AT = COLUMN_AT + COLUMN_BYTES;
const PARTIES_AT = UNITS_AT + MAX_COMBAT_UNITS * Flat.stride<CombatUnit>();
export const FORMATION_BYTES = PARTIES_AT + PARTIES_EACH * PARTY_BYTES;
