import { Flat } from "../../core/flat";
import { NONE, span, squareOf } from "./measures";
import { Setup } from "./setup";

/** In a town, on a road, or in the fields (neither). */
@unmanaged
export class Place {
  x: i32;
  y: i32;
  town: i32;
  road: i32;
  /** Metres from the road's `from`. */
  along: i32;
  /** The town whose country this is. */
  near: i32;

  @inline get isInFields(): bool {
    return this.town === NONE && this.road === NONE;
  }

  setTown(town: i32): Place {
    this.setPoint(Setup.town(town).x, Setup.town(town).y, town);
    this.town = town;
    return this;
  }

  setPoint(x: i32, y: i32, near: i32): Place {
    this.x = x;
    this.y = y;
    this.town = NONE;
    this.road = NONE;
    this.along = 0;
    this.near = near;
    return this;
  }

  copy(other: Place): Place {
    this.x = other.x;
    this.y = other.y;
    this.town = other.town;
    this.road = other.road;
    this.along = other.along;
    this.near = other.near;
    return this;
  }

  @inline isWithin(other: Place, metres: i32): bool {
    return squareOf(this.x - other.x, this.y - other.y) <= squareOf(metres, 0);
  }

  /** As the crow flies. */
  @inline distanceTo(other: Place): i32 {
    return span(this.x - other.x, this.y - other.y);
  }
}

export const PLACE_BYTES = <i32>offsetof<Place>();

/** The way round something that a traveller cannot pass through. The Place where he regains his route follows it. */
@unmanaged
export class Detour {
  /** The circle that he keeps out of. */
  x: i32;
  y: i32;
  radius: i32;
  /** 1 or -1 for the way that he turns; 0 while he is on his route. */
  turn: i32;

  @inline get exit(): Place {
    return changetype<Place>(changetype<usize>(this) + Flat.stride<Detour>());
  }
}

export const DETOUR_BYTES = Flat.stride<Detour>() + PLACE_BYTES;
