/** The first is the default. */
export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Bilingual = Readonly<Record<Language, string>>;

export function both(en: string, fr: string): Bilingual {
  return { en, fr };
}

export type ScenarioWords = ReadonlyMap<string, { name: string; description: string }>;

export function titleOf({ name }: { name: string }, french: ScenarioWords): Bilingual {
  return both(name, french.get(name)?.name ?? name);
}

/** "1 hex", "2 hexes". */
export function count(amount: number, singular: string, plural: string = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function list(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? "");
}

/** Never rounds what can happen to 0%, nor what can fail to 100%: those read "<1%" and ">99%". */
export function percent(share: number, digits = 0): string {
  const scale = 10 ** digits;
  const write = (steps: number): string => `${(steps / scale).toFixed(digits)}%`;
  const [steps, all] = [Math.round(100 * scale * share), 100 * scale];
  if (steps === 0 && share > 0) return `<${write(1)}`;
  // A certainty that was added up from parts may fall short of 1 in its last digits.
  return steps === all && share < 1 - 1e-13 ? `>${write(all - 1)}` : write(steps);
}
