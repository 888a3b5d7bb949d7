import { Formation } from "../state/formation";
import { LONG_AGO, NONE, POINT, share } from "../state/measures";
import { OrderKind } from "../state/order";
import { Setup } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { shedStragglers } from "./strength";
import { baseMoraleOf } from "./units";

/** Into a zeroed record. CAM-G26 */
export function raise(formation: Formation, index: i32): void {
  const muster = Setup.muster(index);
  formation.index = index;
  formation.exists = formation.isRaised = muster.parent === NONE;
  formation.side = muster.side;
  formation.commander = muster.commander;
  formation.nation = muster.nation;
  formation.cavalryClass = muster.cavalryClass;
  formation.quality = muster.quality;
  formation.grade = muster.grade;
  formation.artillery = muster.artillery;
  formation.hasPark = muster.hasPark;
  formation.isAdvanceGuard = muster.isAdvanceGuard;
  formation.isDetachment = muster.isDetachment;
  formation.hasEngineers = muster.hasEngineers;
  formation.infantry = formation.exists ? muster.infantry : 0;
  formation.cavalry = formation.exists ? muster.cavalry : 0;
  formation.baseMorale = baseMoraleOf(muster.grade);
  formation.morale = share(formation.baseMorale, muster.moralePercent);
  formation.fatigue = muster.fatigue * POINT;
  formation.stance = formation.nextStance = muster.isDeployed ? Stance.BATTLE_ORDER : Stance.RESTING;
  formation.stanceSince = world.now;
  formation.column.haltedAt =
    formation.column.marchOrderedAt =
    formation.column.marchDayBegan =
    formation.combat.foughtAt =
    formation.mission.bridgedAt =
    formation.column.harassedUntil =
    formation.watch.reportedAt =
      LONG_AGO;
  formation.casualties.hospital =
    formation.column.ahead =
    formation.threat =
    formation.combat.battle =
    formation.combat.nextInBattle =
    formation.combat.leader =
      NONE;
  formation.mail.taken =
    formation.mail.takenBefore =
    formation.mail.transferTo =
    formation.mail.expectedBy =
      NONE;
  formation.mission.road =
    formation.mail.bridgeSeen =
    formation.stores.closesTown =
    formation.stores.closesRoad =
      NONE;
  formation.place.setTown(muster.town);
  formation.order.reset(muster.isDeployed ? OrderKind.STAND : OrderKind.REST);
  shedStragglers(formation);
}
