import { type Distribution, type Outcome, USUAL_SHARES } from "../sdk/odds/distribution.js";
import { percent } from "../sdk/wording.js";

const MOST_ROWS = 40;
const BAR_WIDTH = 40;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/** A long distribution is drawn between these quantiles, and each tail joins the row at its end. */
const TAIL = 0.0001;

export const chance = (probability: number): string => percent(probability, 2);

function bar(share: number): string {
  const eighths = Math.round(8 * BAR_WIDTH * share);
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths % 8];
}

function rowsOf(distribution: Distribution): Outcome[][] {
  const tail = distribution.outcomes.length > MOST_ROWS / 2 ? TAIL : 0;
  const [lowest = 0, highest = 0] = distribution.quantiles([tail, 1 - tail]);
  const width = Math.ceil((highest - lowest + 1) / MOST_ROWS);
  const rows: Outcome[][] = Array.from({ length: Math.floor((highest - lowest) / width) + 1 }, () => []);
  for (const outcome of distribution.outcomes) {
    const held = Math.min(Math.max(outcome.value, lowest), highest);
    rows[Math.floor((held - lowest) / width)]?.push(outcome);
  }
  return rows.filter((row) => row.length > 0);
}

export function histogram(heading: string, distribution: Distribution): string {
  const rows = rowsOf(distribution).map((outcomes) => {
    const [first = 0, last = 0] = [outcomes[0]?.value, outcomes.at(-1)?.value];
    return {
      label: first === last ? `${first}` : `${first} to ${last}`,
      probability: outcomes.reduce((sum, { probability }) => sum + probability, 0),
      atLeast: distribution.atLeast(first),
    };
  });
  const tallest = Math.max(...rows.map(({ probability }) => probability));
  const width = Math.max(heading.length, ...rows.map(({ label }) => label.length));
  const line = (label: string, exactly: string, atLeast: string, drawn: string): string =>
    `${label.padStart(width)} ${exactly.padStart(8)} ${atLeast.padStart(9)}  ${drawn}`.trimEnd();
  return [
    line(heading, "chance", "at least", ""),
    ...rows.map(({ label, probability, atLeast }) =>
      line(label, chance(probability), chance(atLeast), bar(probability / tallest)),
    ),
    "",
    `Mean ${distribution.mean.toFixed(4).replace(/^-(?=0\.0+$)/, "")}, deviation ${distribution.deviation.toFixed(4)}`,
    `Quantiles ${USUAL_SHARES.map((share) => `${100 * share}%: ${distribution.quantile(share)}`).join(", ")}`,
  ].join("\n");
}
