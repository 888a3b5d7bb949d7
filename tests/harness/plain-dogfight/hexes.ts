import type { Hex, HexBoard } from "../../../src/sdk/hexes.js";

const DIRECTIONS: readonly Hex[] = [
  { q: 0, r: -1 },
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
];

export function direction(facing: number): Hex {
  return DIRECTIONS[facing] as Hex;
}

/** `sides` is positive to the right. */
export function turned(facing: number, sides: number): number {
  return (facing + sides + 6) % 6;
}

export function distance(from: Hex, to: Hex): number {
  const q = to.q - from.q;
  const r = to.r - from.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export function isOnBoard(board: HexBoard, q: number, r: number): boolean {
  if ("radius" in board) return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r)) <= board.radius;
  const column = q + Math.floor(board.width / 2);
  const row = r + Math.floor(q / 2) + Math.floor(board.height / 2);
  return column >= 0 && column < board.width && row >= 0 && row < board.height;
}

/** The angle between a heading and the line to another hex's centre, as its cosine. */
export function cosineOffNose(from: Hex, facing: number, to: Hex): number {
  const nose = direction(facing);
  const q = to.q - from.q;
  const r = to.r - from.r;
  const along = q * nose.q + r * nose.r + (q * nose.r + r * nose.q) / 2;
  return along / Math.sqrt(q * q + r * r + q * r);
}
