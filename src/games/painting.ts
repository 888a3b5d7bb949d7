// What pool threads do for the Painter.
import { type Footage, filmOf } from "./film.js";

export type Commission = { picture: string; width: number | undefined } | Footage;

export async function paint(commission: Commission): Promise<string | Uint8Array> {
  if (!("picture" in commission)) return filmOf(commission);
  return (await import("../sdk/drawing/png.js")).toPng(commission.picture, commission.width);
}
