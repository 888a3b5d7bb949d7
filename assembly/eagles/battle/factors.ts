// AIG-5: the factor and the figures that count. The book's chapters on these are missing, so all here is ours.
import { Hex } from "../../core/hex";
import { Party } from "../book/engagement";
import { Quality } from "../book/flags";
import { GUNNERS_PER_SECTION, sectionsLeft } from "../book/removal";
import { Field, Piece, Pieces, Status } from "./field";
import { Formations } from "./formations";
import { Ground } from "./ground";
import { Arm, Formation, NOBODY, Setup, Terrain } from "./setup";

export function sectionsOf(field: Field, slot: i32): i32 {
  const profile = Setup.profile(slot);
  const piece = field.piece(slot);
  return sectionsLeft(profile.sections, profile.figures, piece.figures, piece.status === Status.SPIKED);
}

/** AIG-37 */
export function carriesFlag(field: Field, slot: i32): bool {
  return Setup.house.flags && Setup.profile(slot).arm <= Arm.CAVALRY && !field.piece(slot).flagLost;
}

function share(figures: i32, percent: i32): i32 {
  return (figures * percent + 99) / 100;
}

/** Fills in what does not depend on the enemy. */
export function muster(field: Field, slot: i32, party: Party): Party {
  const piece = field.piece(slot);
  party.figures = piece.figures;
  party.remainder = piece.remainder;
  // AIG-19: a general rides with his unit, and so is in contact whenever it is.
  party.hasOfficer = party.inContact = piece.partner !== NOBODY;
  party.charisma = party.hasOfficer ? field.piece(piece.partner).charisma : 0;
  return party;
}

/** AIG-H5 */
export class FireFactors {
  /** 0 for a unit that cannot fire as it stands. */
  static figures(field: Field, slot: i32): i32 {
    const house = Setup.house;
    const piece = field.piece(slot);
    const formation = piece.formation;
    if (formation === Formation.UNLIMBERED)
      return min(<i32>piece.figures, GUNNERS_PER_SECTION * sectionsOf(field, slot));
    if (Formations.isOpen(formation)) return share(piece.figures, house.openFireShare);
    if (Setup.profile(slot).arm !== Arm.INFANTRY || formation === Formation.MARCH_COLUMN) return 0;
    if (formation === Formation.LINE) return share(piece.figures, house.lineFireShare);
    return share(
      piece.figures,
      formation === Formation.SQUARE ? house.squareFireShare : house.columnFireShare,
    );
  }

  /** The factor for the range alone. */
  @inline static atRange(slot: i32, distance: i32): i32 {
    const house = Setup.house;
    if (Setup.profile(slot).arm === Arm.ARTILLERY)
      return distance <= house.canisterRange ? house.canisterFactor : house.gunFactor;
    return distance === 1 ? house.musketFactor : house.longMusketFactor;
  }

  /** For a volley at `target`, were it `distance` hexes away. */
  static aim(field: Field, slot: i32, target: i32, distance: i32, party: Party): Party {
    const house = Setup.house;
    const formation = field.piece(target).formation;
    let factor = FireFactors.atRange(slot, distance);
    if (Setup.profile(slot).arm === Arm.ARTILLERY) {
      if (formation === Formation.SQUARE) factor += house.gunsAtSquareFactor;
      if (formation === Formation.MARCH_COLUMN || formation === Formation.DIVISION_COLUMN)
        factor += house.gunsAtColumnFactor;
    }
    if (Formations.isOpen(formation) || formation === Formation.UNLIMBERED)
      factor += house.dispersedTargetFactor;
    if (Ground.isCover(Ground.under(field, target))) factor += house.coverFactor;
    if (!Formations.faces(field, target, field.q(slot), field.r(slot))) factor += house.enfiladeFactor;
    if (field.piece(slot).status !== Status.STEADY) factor += house.disorderFactor;
    party.factor = factor;
    party.fighting = FireFactors.figures(field, slot);
    return muster(field, slot, party);
  }
}

function isUnready(piece: Piece, arm: Arm): bool {
  if (arm === Arm.ARTILLERY || piece.status === Status.ROUTED) return true;
  return Formations.isUnformed(piece) || piece.formation === Formation.MARCH_COLUMN;
}

/** The unit's steady friends that stand next to the enemy's hex and face it. */
function supportsOf(field: Field, slot: i32, q: i32, r: i32): i32 {
  let supports = 0;
  for (
    let left = field.within(q, r, 1) & field.friendsOf(slot) & ~Pieces.of(slot);
    left !== 0;
    left &= left - 1
  ) {
    const friend = <i32>ctz(left);
    supports += i32(field.piece(friend).status === Status.STEADY && Formations.faces(field, friend, q, r));
  }
  return supports;
}

/** What attacker and defender reckon alike. The enemy fights from the hex (q, r). */
function brace(field: Field, slot: i32, enemy: i32, q: i32, r: i32, party: Party): void {
  const house = Setup.house;
  const profile = Setup.profile(slot);
  const piece = field.piece(slot);
  const supports = supportsOf(field, slot, q, r);
  let factor = profile.arm === Arm.CAVALRY ? house.cavalryMeleeFactor : house.infantryMeleeFactor;
  if (profile.arm === Arm.CAVALRY && Setup.profile(enemy).arm !== Arm.CAVALRY) {
    const isSquare =
      field.piece(enemy).formation === Formation.SQUARE && field.piece(enemy).status < Status.ROUTED;
    factor += isSquare ? house.cavalryAtSquareFactor : house.cavalryAtInfantryFactor;
  }
  if (isUnready(piece, profile.arm)) factor += house.unreadyFactor;
  if (piece.status !== Status.STEADY) factor += house.disorderFactor;
  party.factor =
    factor + (profile.quality - Quality.REGULAR) * house.qualityFactor + supports * house.supportFactor;
  const grenadiers = share(Setup.flankFigures(slot, piece.figures), house.flankCompanyShare);
  party.fighting = min(<i32>piece.figures, share(piece.figures, house.meleeShare) + grenadiers);
  party.bearing.extraUnits = supports;
  muster(field, slot, party);
}

/** AIG-H7: both sides of a melee in which `slot` attacks from the hex (q, r). Says whether it takes a flank. */
export function lineUp(
  field: Field,
  slot: i32,
  target: i32,
  q: i32,
  r: i32,
  isCharging: bool,
  attacker: Party,
  defender: Party,
): bool {
  const house = Setup.house;
  assert(Hex.distance(field.q(target) - q, field.r(target) - r) === 1);
  brace(field, slot, target, field.q(target), field.r(target), attacker);
  brace(field, target, slot, q, r, defender);
  attacker.bearing.charging = isCharging;
  defender.bearing.charging = false;
  if (isCharging) {
    const isColumn = field.piece(slot).formation === Formation.DIVISION_COLUMN;
    attacker.factor +=
      isColumn && Setup.profile(slot).arm === Arm.INFANTRY ? house.columnChargeFactor : house.chargeFactor;
  }
  const ground = Ground.under(field, target);
  if (Ground.isCover(ground)) attacker.factor += house.coverFactor;
  if (ground === Terrain.HILL && Setup.terrain(q, r) !== Terrain.HILL) attacker.factor += house.uphillFactor;
  const isFlank = !Formations.faces(field, target, q, r);
  if (isFlank) {
    attacker.factor += house.flankFactor;
    defender.factor -= house.flankFactor;
  }
  return isFlank;
}
