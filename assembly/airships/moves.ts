export enum MoveKind {
  OPEN,
  FLY,
  STAY,
  TRY_TO_LEAVE,
  EMERGE,
  FIRE,
  HOLD_FIRE,
}

export class Point {
  x: i32 = 0;
  y: i32 = 0;
}

/** One decision. A field that its kind does not use is 0. */
export class Move {
  kind: MoveKind = MoveKind.OPEN;
  aircraft: i32 = 0;
  /** FLY: the whole distance, how much of it comes before the turn on the way, and the two turns. */
  distance: i32 = 0;
  turnAfter: i32 = 0;
  turn: i32 = 0;
  endTurn: i32 = 0;
  /** EMERGE: from the cloud's centre. */
  direction: i32 = 0;
  /** FIRE and HOLD_FIRE: the mount's number on the sheet. */
  weapon: i32 = 0;
  target: i32 = 0;
}

export function isSameMove(a: Move, b: Move): bool {
  return memory.compare(changetype<usize>(a), changetype<usize>(b), offsetof<Move>()) === 0;
}
