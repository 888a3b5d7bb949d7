// The `paths` table of the entities: what the aircraft to move would find at the end of each path.
import { Hex } from "../core/hex";
import { Action, Mode, PATHS } from "./actions";
import { Displacement } from "./displacement";
import { DIE_FACES } from "./gunnery";
import { Altitude } from "./manoeuvres";
import { Moves } from "./move-lists";
import { PER_HALF_HEX, PER_HEX } from "./observation";
import { EIGHT, Ends, Outlook, Prospects } from "./outlook";
import { Setup, SIDE_CAPACITY } from "./setup";
import { Sky, Slots } from "./sky";
import { Threats } from "./threats";

/** A row is one of these, and then an EndColumns for a dive, for level flight and for a climb. */
@unmanaged
class PathColumns {
  present: f32;
  facesEdge: f32;
  toZone: f32;
  distance: f32;
  ahead: f32;
  meAhead: f32;
}

@unmanaged
class EndColumns {
  safe: f32;
  shots: f32;
  threats: f32;
}

const ROW_BYTES = <i32>(offsetof<PathColumns>() + 3 * offsetof<EndColumns>());
export const PATH_ROWS_BYTES = PATHS * ROW_BYTES;

/** For the altitude in hand, in the outlook's order. */
const THREATS = memory.data(4 * PATHS, 16);

class PathRows {
  /** Where a path's lane of this type would lie in a record of eight, if that lane's field came first. */
  @inline static lane<T, Record>(record: Record, place: i32): usize {
    return changetype<usize>(record) + sizeof<T>() * (place & (EIGHT - 1));
  }

  static putEnds(sky: Sky, slot: i32, mode: Mode, rows: usize): void {
    const self = sky.aircraft(slot);
    const climb = Action.climb(Action.of(mode, 0));
    const altitude = Altitude.after(self.altitude, climb);
    for (let eight = Outlook.eightsAt(self.speed) - 1; eight >= 0; eight--)
      Threats.write(Ends.of(climb, eight), sky, slot, altitude, THREATS + 4 * EIGHT * eight);
    const first = rows + offsetof<PathColumns>() + (climb + 1) * offsetof<EndColumns>();
    for (let left = Moves.paths(self, Setup.typeOf(slot), mode); left !== 0; left &= left - 1) {
      const end = changetype<EndColumns>(first + <i32>ctz(left) * ROW_BYTES);
      const place = Outlook.placeOf(ctz(left));
      const prospects = Prospects.of(climb, place >> 3);
      const risk =
        load<i16>(PathRows.lane<i16, Ends>(Ends.of(climb, place >> 3), place), offsetof<Ends>("isOffBoard")) |
        load<i16>(PathRows.lane<i16, Prospects>(prospects, place), offsetof<Prospects>("isTaken"));
      const shots = load<f32>(
        PathRows.lane<f32, Prospects>(prospects, place),
        offsetof<Prospects>("firstShots"),
      );
      end.safe = <f32>(risk + 1);
      end.shots = shots / <f32>DIE_FACES;
      end.threats = load<f32>(THREATS + 4 * place);
    }
  }
}

/** Into zeroed rows. */
export function putPaths(sky: Sky, slot: i32, rows: usize): void {
  const self = sky.aircraft(slot);
  const type = Setup.typeOf(slot);
  const zone = Outlook.zoneOf(sky, slot);
  const firstEnemy = (1 - Slots.sideOf(slot)) * SIDE_CAPACITY;
  Outlook.survey(sky, slot);
  PathRows.putEnds(sky, slot, Mode.STEADY, rows);
  if (Altitude.allowsClimb(type, self.altitude)) PathRows.putEnds(sky, slot, Mode.CLIMB, rows);
  if (Altitude.allowsDive(self.altitude)) PathRows.putEnds(sky, slot, Mode.DIVE, rows);
  for (let left = Moves.paths(self, type, Mode.STEADY); left !== 0; left &= left - 1) {
    const path = <i32>ctz(left);
    const row = changetype<PathColumns>(rows + path * ROW_BYTES);
    const way = Displacement.of(self.speed, self.facing, Action.of(Mode.STEADY, path));
    const q = self.q + way.dq;
    const r = self.r + way.dr;
    const place = Outlook.placeOf(path);
    const lane = PathRows.lane<i16, Prospects>(Prospects.of(0, place >> 3), place);
    const enemy = sky.aircraft(
      firstEnemy + (load<i16>(lane, offsetof<Prospects>("nearest")) & (SIDE_CAPACITY - 1)),
    );
    row.present = 1;
    row.facesEdge = f32(
      !Setup.board.contains(q + self.speed * Hex.stepQ(way.facing), r + self.speed * Hex.stepR(way.facing)),
    );
    if (zone) row.toZone = <f32>Hex.distance(zone.q - q, zone.r - r) * PER_HEX;
    row.distance = <f32>Hex.distance(enemy.q - q, enemy.r - r) * PER_HEX;
    row.ahead = <f32>load<i16>(lane, offsetof<Prospects>("ahead")) * PER_HALF_HEX;
    row.meAhead = <f32>Hex.ahead(enemy.facing, q - enemy.q, r - enemy.r) * PER_HALF_HEX;
  }
}
