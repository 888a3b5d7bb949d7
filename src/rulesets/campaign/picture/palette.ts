import { INK, PAPER, sideColour } from "../../../sdk/index.js";

/** Each side's colour at a third of its strength. */
const PALE = ["#a6cee4", "#f0c7a6"];

/** The sides' colours, by their ids; null is neither side. */
export class Palette {
  constructor(readonly sides: readonly string[]) {}

  of(side: string | null): string {
    return side === null ? PAPER : sideColour(this.sides.indexOf(side));
  }

  pale(side: string | null): string {
    return PALE[this.sides.indexOf(side ?? "")] ?? PAPER;
  }

  against(side: string | null): string {
    return side === null ? INK : sideColour(1 - this.sides.indexOf(side));
  }
}
