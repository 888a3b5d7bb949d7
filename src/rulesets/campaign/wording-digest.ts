// A digest's layout, which is the same in both languages.
import type { Digest } from "./model/digest.js";

type Section = Exclude<keyof Digest, "since">;

export interface DigestWords {
  /** For one that holds no news. */
  nothing: string;
  /** In the order of reading: each section's heading, and a line for one of its items. */
  sections: { [Name in Section]: [heading: string, line: (item: Digest[Name][number]) => string] };
}

export function describeDigest(digest: Digest, { nothing, sections }: DigestWords): string {
  const lines = (Object.keys(sections) as Section[]).flatMap((name) => {
    const [heading, line] = sections[name];
    const items = digest[name].map((item) => `\n  - ${line(item as never)}.`);
    return items.length > 0 ? [`\n  ${heading}`, ...items] : [];
  });
  return lines.join("") || ` ${nothing}`;
}

type Topics = Digest["formations"][number]["topics"];

/** What the rest of its line shows, or the sections above it. */
const SAID_ELSEWHERE: Topics = ["HALTED", "ENEMY_SIGHTED", "BATTLE", "RETREATING"];

export function worthTelling(topics: Topics): Topics {
  return topics.filter((topic) => !SAID_ELSEWHERE.includes(topic));
}
