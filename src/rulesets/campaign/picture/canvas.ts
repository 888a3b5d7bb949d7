import { type Markup, svg } from "../../../sdk/index.js";
import type { Point } from "../chart.js";
import type { PublicMap } from "../model/map.js";

/** The longer side, in pixels, grows with the towns so that their names still fit. */
const PIXELS = { least: 900, most: 4000, perRootTown: 135 };
/** A corner is rounded off over at most this many pixels, so that the picture stays true to the hexes. */
const ROUNDING = 14;

function towards(from: Point, to: Point): Point {
  const part = Math.min(0.5, ROUNDING / Math.hypot(to.x - from.x, to.y - from.y));
  return { x: Math.round(from.x + part * (to.x - from.x)), y: Math.round(from.y + part * (to.y - from.y)) };
}

/** The map's kilometres as whole pixels. */
export class Canvas {
  /** Pixels to the kilometre. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;

  constructor({ widthKm, heightKm, towns }: PublicMap) {
    const longer = Math.max(
      PIXELS.least,
      Math.min(PIXELS.most, PIXELS.perRootTown * Math.sqrt(towns.length)),
    );
    this.scale = longer / Math.max(widthKm, heightKm);
    this.width = Math.ceil(this.scale * widthKm);
    this.height = Math.ceil(this.scale * heightKm);
  }

  at({ x, y }: Point): Point {
    return { x: Math.round(x * this.scale), y: Math.round(y * this.scale) };
  }

  shows({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  /** A path through these points of the map, with its corners rounded. */
  curve(points: readonly Point[], isClosed: boolean): Markup {
    const corners = points.map((point) => this.at(point));
    let pen: Point | undefined;
    const steps = corners.map((corner, index) => {
      const neighbour = (step: number): Point =>
        (isClosed ? corners.at((index + step) % corners.length) : corners[index + step]) ?? corner;
      const [entry, exit] = [towards(corner, neighbour(-1)), towards(corner, neighbour(1))];
      const [dx, dy] = [entry.x - (pen?.x ?? 0), entry.y - (pen?.y ?? 0)];
      const approach = pen ? (dx !== 0 || dy !== 0) && svg`l${dx} ${dy}` : svg`M${dx} ${dy}`;
      pen = exit;
      return svg`${approach}q${corner.x - entry.x} ${corner.y - entry.y} ${exit.x - entry.x} ${exit.y - entry.y}`;
    });
    return svg`${steps}${isClosed && "z"}`;
  }
}
