import { Formation } from "../state/formation";
import { squareOf } from "../state/measures";
import { PARTIES_EACH, Party } from "../state/mission";
import { Place } from "../state/place";
import { MAX_FORMATIONS, plan } from "../state/setup";
import { world } from "../state/world";
import { List } from "./list";

const CAPACITY = MAX_FORMATIONS * PARTIES_EACH;
/** The most that a piece may move between being plotted and being looked for. */
const SLACK = 3000;
/** Bands are at least 4,096 m wide, and wider on a map that would need more than 256. */
const LEAST_BAND_BITS = 12;
const MAX_BANDS = 256;
/** One to spare, since they are cleared in pairs. */
const EDGES = MAX_BANDS + 2;
/** For 64 pieces: a word for each edge of a band, from west to east and then from north to south. */
const HALF_PAGE_BYTES = 2 * EDGES * sizeof<u64>();
/** The first half is for where pieces begin, and the second for where they end. */
const PAGE_BYTES = 2 * HALF_PAGE_BYTES;

let bandBits = LEAST_BAND_BITS;
let lastColumn = 0;
let lastRow = 0;

function fitBands(): void {
  const width = plan.hexColumns * plan.hexMetres;
  const height = plan.hexRows * plan.hexMetres;
  bandBits = max(LEAST_BAND_BITS, 32 - clz(max(width, height) / MAX_BANDS));
  lastColumn = width >> bandBits;
  lastRow = height >> bandBits;
}

class Edge {
  /** The offset in a page of the edge to the west of this place, or to its north. */
  @inline static west(x: i32): usize {
    return max(0, min(lastColumn, x >> bandBits)) * sizeof<u64>();
  }

  @inline static north(y: i32): usize {
    return (EDGES + max(0, min(lastRow, y >> bandBits))) * sizeof<u64>();
  }

  @inline static next(edge: usize): usize {
    return edge + sizeof<u64>();
  }
}

function clearEdges(first: usize, bands: i32): void {
  for (let edge = first; edge <= first + bands * sizeof<u64>(); edge += sizeof<v128>())
    v128.store(edge, i64x2.splat(0));
}

function accumulate(first: usize, bands: i32): void {
  let before: u64 = 0;
  for (let edge = first; edge <= first + bands * sizeof<u64>(); edge = Edge.next(edge)) {
    before |= load<u64>(edge);
    store<u64>(edge, before);
  }
}

function mark(half: usize, x: i32, y: i32, entry: i32): void {
  const east = half + Edge.next(Edge.west(x));
  const south = half + Edge.next(Edge.north(y));
  store<u64>(east, load<u64>(east) | ((<u64>1) << entry));
  store<u64>(south, load<u64>(south) | ((<u64>1) << entry));
}

/** By the box round its head and its corners. */
function markColumn(page: usize, formation: Formation, entry: i32): void {
  const column = formation.column;
  const head = formation.place;
  let west = head.x;
  let east = head.x;
  let north = head.y;
  let south = head.y;
  for (let back = 0, behind = 0; behind < column.stretch && back < column.cornersKept; back++) {
    const corner = column.corner(back);
    west = min(west, corner.place.x);
    east = max(east, corner.place.x);
    north = min(north, corner.place.y);
    south = max(south, corner.place.y);
    behind = column.odometer - corner.odometer;
  }
  mark(page, max(west, head.x - column.stretch), max(north, head.y - column.stretch), entry);
  mark(
    page + HALF_PAGE_BYTES,
    min(east, head.x + column.stretch),
    min(south, head.y + column.stretch),
    entry,
  );
}

/** One side's pieces. Each edge has a bit for every piece before it, so two edges give all those between them. */
@final
class Sheet<Piece> {
  readonly pieces: List<Piece> = new List<Piece>(CAPACITY);
  private readonly pages: usize = heap.alloc((CAPACITY / 64) * PAGE_BYTES);

  /** From a page to where its pieces end. A party ends where it begins. */
  @inline private get ends(): usize {
    return changetype<Piece>(0) instanceof Formation ? HALF_PAGE_BYTES : 0;
  }

  index(): void {
    for (let first = 0; first < this.pieces.length; first += 64) {
      const page = this.pages + (first >> 6) * PAGE_BYTES;
      for (let half = page; half <= page + this.ends; half += HALF_PAGE_BYTES) {
        clearEdges(half + Edge.west(0), lastColumn + 1);
        clearEdges(half + Edge.north(0), lastRow + 1);
      }
      for (let entry = first; entry < min(first + 64, this.pieces.length); entry++) {
        const piece = this.pieces.at(entry);
        if (piece instanceof Formation) markColumn(page, piece, entry);
        else mark(page, piece.place.x, piece.place.y, entry);
      }
      for (let half = page; half <= page + this.ends; half += HALF_PAGE_BYTES) {
        accumulate(half + Edge.west(0), lastColumn + 1);
        accumulate(half + Edge.north(0), lastRow + 1);
      }
    }
  }

  /** Of the 64 pieces from `first`, a bit for each that may be within `radius`. */
  @inline about(first: i32, x: i32, y: i32, radius: i32): u64 {
    const page = this.pages + (first >> 6) * PAGE_BYTES;
    const reach = radius + SLACK;
    const begun =
      load<u64>(page + Edge.next(Edge.west(x + reach))) & load<u64>(page + Edge.next(Edge.north(y + reach)));
    const ended =
      load<u64>(page + this.ends + Edge.west(x - reach)) |
      load<u64>(page + this.ends + Edge.north(y - reach));
    return begun & ~ended;
  }
}

/** Finds who is near a point. It is plotted afresh each step. */
@final
class Grid<Piece> {
  private readonly first: Sheet<Piece> = new Sheet<Piece>();
  private readonly second: Sheet<Piece> = new Sheet<Piece>();

  @inline sheet(side: i32): Sheet<Piece> {
    return select<Sheet<Piece>>(this.first, this.second, side === 0);
  }

  clear(): void {
    this.first.pieces.length = this.second.pieces.length = 0;
  }

  /** It is found only after the next `index`. */
  @inline add(piece: Piece, side: i32): void {
    this.sheet(side).pieces.push(piece);
  }

  index(): void {
    this.first.index();
    this.second.index();
  }

  /** Fills `found` with the side's pieces within `radius`, the last plotted first, and gives it back. */
  find(found: List<Piece>, side: i32, x: i32, y: i32, radius: i32): List<Piece> {
    const sheet = this.sheet(side);
    found.length = 0;
    for (let first = (sheet.pieces.length - 1) & -64; first >= 0; first -= 64) {
      for (let left = sheet.about(first, x, y, radius); left !== 0; ) {
        const bit = 63 - clz(left);
        const piece = sheet.pieces.at(first + <i32>bit);
        left ^= (<u64>1) << bit;
        found.pushIf(piece, squareOf(piece.place.x - x, piece.place.y - y) <= squareOf(radius, 0));
      }
    }
    return found;
  }
}

/** One that is destroyed stays in the grid until the next step, with no men. */
export const formationGrid = new Grid<Formation>();
export const partyGrid = new Grid<Party>();

/** Each caller of `find` keeps a list of its own, so that searches can nest. */
export function formationList(): List<Formation> {
  return new List<Formation>(MAX_FORMATIONS);
}

/** As `formationGrid.find`, with any whose tail may be within `radius`. */
export function findColumns(found: List<Formation>, side: i32, place: Place, radius: i32): List<Formation> {
  const sheet = formationGrid.sheet(side);
  found.length = 0;
  for (let first = (sheet.pieces.length - 1) & -64; first >= 0; first -= 64) {
    for (let left = sheet.about(first, place.x, place.y, radius); left !== 0; ) {
      const bit = 63 - clz(left);
      const formation = sheet.pieces.at(first + <i32>bit);
      left ^= (<u64>1) << bit;
      found.pushIf(formation, formation.place.isWithin(place, radius + formation.column.stretch));
    }
  }
  return found;
}

export function plotEveryone(): void {
  fitBands();
  formationGrid.clear();
  partyGrid.clear();
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (!formation.exists) continue;
    formationGrid.add(formation, formation.side);
    for (let left = formation.mission.parties; left !== 0; left &= left - 1)
      partyGrid.add(formation.party(ctz(left)), formation.side);
  }
  formationGrid.index();
  partyGrid.index();
}
