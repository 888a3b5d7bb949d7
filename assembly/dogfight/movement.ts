import { Journal } from "../core/journal";
import { Action } from "./actions";
import { Displacement } from "./displacement";
import { recordLoss } from "./events";
import { Fate, Loss } from "./fate";
import { Altitude } from "./manoeuvres";
import { LeavingBoard, Setup } from "./setup";
import { Aircraft, Sky, Slots } from "./sky";
import { scoreOf } from "./victory";

export function lose(sky: Sky, slot: i32, cause: Loss): void {
  const others = ~Slots.only(slot);
  // MBA-3
  const withdraws = cause === Loss.LEFT_BOARD && Setup.parameters.leavingBoard === LeavingBoard.WITHDRAWN;
  sky.flying &= others;
  sky.doomed &= others;
  sky.toMove &= others;
  if (withdraws) sky.withdrawn |= Slots.only(slot);
  if (Journal.isOpen) recordLoss(slot, cause, withdraws, scoreOf(sky));
}

export class Movement {
  @inline static fly(sky: Sky, slot: i32, action: i32): void {
    const aircraft = sky.aircraft(slot);
    const way = Displacement.of(aircraft.speed, aircraft.facing, action);
    const loss = Fate.of(aircraft, Setup.typeOf(slot), action, way);
    Movement.advance(aircraft, action, way);
    sky.toMove &= ~Slots.only(slot);
    sky.movesPlayed++;
    if (loss === Loss.NONE) return;
    if (Fate.isDelayed(loss)) sky.doomed |= Slots.only(slot);
    else lose(sky, slot, loss);
  }

  @inline static advance(aircraft: Aircraft, action: i32, way: Displacement): void {
    aircraft.place(
      aircraft.q + way.dq,
      aircraft.r + way.dr,
      way.facing,
      Altitude.after(aircraft.altitude, Action.climb(action)),
      aircraft.speed + Action.speedChange(action),
    );
  }
}
