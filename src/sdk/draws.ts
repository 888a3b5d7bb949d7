import { itemAt } from "../engine/kernel.js";

/** The chance in a generated scenario. Every draw is exact, so a seed gives the same on any machine. */
export class Draws {
  /** `random` is uniform from 0 up to 1. */
  constructor(private readonly random: () => number) {}

  /** A whole number, with both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  pick<const Item>(items: readonly Item[]): Item {
    return itemAt(items, this.between(0, items.length - 1));
  }
}
