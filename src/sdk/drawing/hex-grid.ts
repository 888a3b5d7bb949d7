import type { Hex } from "../hexes.js";
import { type Markup, svg } from "./markup.js";
import type { Sheet } from "./sheet.js";

const HALF_ROOT_3 = Math.sqrt(3) / 2;

/** Flat-topped hexes, `size` pixels from centre to corner. */
export class HexGrid {
  constructor(readonly size: number) {}

  centre({ q, r }: Hex): { x: number; y: number } {
    return { x: 1.5 * this.size * q, y: HALF_ROOT_3 * this.size * (2 * r + q) };
  }

  /** One path for all the hexes, with these attributes. */
  draw(hexes: readonly Hex[], attributes: Markup): Markup {
    const half = this.size / 2;
    const rise = HALF_ROOT_3 * this.size;
    const outline = svg`l${half} ${-rise}h${this.size}l${half} ${rise}l${-half} ${rise}h${-this.size}z`;
    const cells = hexes
      .map((hex) => this.centre(hex))
      .map(({ x, y }) => svg`M${x - this.size} ${y}${outline}`);
    return svg`<path d="${cells}" ${attributes}/>`;
  }

  bounds(hexes: readonly Hex[]): Sheet["bounds"] {
    const centres = hexes.map((hex) => this.centre(hex));
    const margin = 1.4 * this.size;
    const left = Math.min(...centres.map(({ x }) => x)) - margin;
    const top = Math.min(...centres.map(({ y }) => y)) - margin;
    const right = Math.max(...centres.map(({ x }) => x)) + margin;
    const bottom = Math.max(...centres.map(({ y }) => y)) + margin;
    return { left, top, width: right - left, height: bottom - top };
  }
}
