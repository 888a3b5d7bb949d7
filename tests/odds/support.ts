import { expect } from "vitest";
import { openOdds } from "../../src/library.js";

export const odds = await openOdds("checked");

export const EXAMPLE = { aimDice: 6, aimTarget: 4, power: 6, weapon: "LASER", shield: 3, armor: 3 };

/** Pearson's test, pooling rare values. A fair sampler fails it about once in a million seeds. */
export function expectToFit(samples, distribution) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect([...counts.keys()].filter((value) => distribution.exactly(value) === 0)).toEqual([]);
  const bins = [{ expected: 0, seen: 0 }];
  for (const { value, probability } of distribution.outcomes) {
    if (bins.at(-1).expected >= 20 && distribution.atLeast(value) * samples.length >= 20)
      bins.push({ expected: 0, seen: 0 });
    bins.at(-1).expected += probability * samples.length;
    bins.at(-1).seen += counts.get(value) ?? 0;
  }
  const statistic = bins.reduce((sum, { expected, seen }) => sum + (seen - expected) ** 2 / expected, 0);
  expect(statistic).toBeLessThan(bins.length + 5 * Math.sqrt(2 * bins.length) + 12);
}
