import { Blocks } from "../core/blocks";
import { Gunnery } from "./gunnery";
import { MoveKind } from "./moves";
import { Slots } from "./setup";
import { Phase, SKY_CAPACITY, Sky, skyBytes } from "./sky";

const supposed = Blocks.allocate<Sky>(SKY_CAPACITY);

/** A copy of the position in which it is the time for that aircraft to make that kind of move. */
export function supposeTurn(sky: Sky, slot: i32, kind: MoveKind): Sky {
  Blocks.copy(supposed, sky, skyBytes());
  if (kind === MoveKind.OPEN) return supposed;
  supposed.side = Slots.sideOf(slot);
  supposed.phase = kind >= MoveKind.FIRE ? Phase.FIRE : Phase.MOVEMENT;
  supposed.waiting = Slots.bit(slot);
  if (supposed.phase === Phase.FIRE) Gunnery.readyWeapons(supposed);
  return supposed;
}
