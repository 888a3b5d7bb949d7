import * as z from "zod";

export const HEX_DIRECTIONS = ["N", "NE", "SE", "S", "SW", "NW"] as const;
export type HexDirection = (typeof HEX_DIRECTIONS)[number];

/** These keep a coordinate, and the difference of two, apart in a byte. */
export const MAX_RADIUS = 60;
export const MAX_BOARD_SIDE = 100;

export interface Hex {
  q: number;
  r: number;
}

export type HexBoard = { radius: number } | { width: number; height: number };

const boardSide = z.int().min(1).max(MAX_BOARD_SIDE);

export const hexBoardSchema: z.ZodType<HexBoard> = z
  .strictObject({
    radius: z.int().min(1).max(MAX_RADIUS).optional(),
    width: boardSide.optional(),
    height: boardSide.optional(),
  })
  .transform(({ radius, width, height }, context): HexBoard => {
    if (radius !== undefined && width === undefined && height === undefined) return { radius };
    if (radius === undefined && width !== undefined && height !== undefined) return { width, height };
    context.addIssue({ code: "custom", message: "give either radius, or both width and height" });
    return z.NEVER;
  });

/** Column by column. A rectangle is centred on (0, 0), with its odd columns half a hex lower. */
export function hexesOf(board: HexBoard): Hex[] {
  const width = "radius" in board ? 2 * board.radius + 1 : board.width;
  return Array.from({ length: width }, (_, column) => column - (width >> 1)).flatMap((q) => {
    const top = "radius" in board ? -board.radius - Math.min(q, 0) : -(board.height >> 1) - (q >> 1);
    const height = "radius" in board ? width - Math.abs(q) : board.height;
    return Array.from({ length: height }, (_, row) => ({ q, r: top + row }));
  });
}

export function hexName({ q, r }: Hex): string {
  return `(${q}, ${r})`;
}
