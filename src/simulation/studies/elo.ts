// Ratings from a round robin. No finite rating fits entrants who won every game against the rest, or lost every one,
// so the field is cut into groups at such clean sweeps. Each group is fitted alone, and one of them sets the scale.
import { itemAt } from "../../engine/kernel.js";
import { type Interval, TAIL } from "../../sdk/odds/intervals.js";
import { expectedScore, type Group, type Strength, strengthsOf, sum } from "./bradley-terry.js";
import { type PairingScores, pairingsOf, type Scores } from "./round-robin.js";

const ELO_A_LOGIT = 400 / Math.LN10;

export interface Rating {
  /** Beyond a clean sweep, the rating at which that sweep would be as likely as not. */
  elo: number;
  eloInterval: Interval;
}

const logOdds = (share: number): number => Math.log(share / (1 - share));

/** What each entrant took from each other. */
function pointsOf({ seeds, pairings, products }: Scores): number[][] {
  const points = products.map((row) => row.map(() => 0));
  for (const [index, [first, second]] of pairingsOf(points.length).entries()) {
    const { wins, draws } = itemAt(pairings, index);
    itemAt(points, first)[second] = wins + draws / 2;
    itemAt(points, second)[first] = 2 * seeds - wins - draws / 2;
  }
  return points;
}

/** Best first. Each group won every game against all the later ones. */
function splitAtSweeps(points: readonly number[][]): number[][] {
  const ranked = [...points.keys()].sort((a, b) => sum(itemAt(points, b)) - sum(itemAt(points, a)));
  const groups: number[][] = [];
  for (let start = 0, end = 1; end <= ranked.length; end++) {
    const members = ranked.slice(start, end);
    if (ranked.slice(end).some((lower) => members.some((member) => itemAt(points, lower)[member]))) continue;
    groups.push(members);
    start = end;
  }
  return groups;
}

/** Games against other groups went the same way on every seed, so they add nothing to the scatter. */
function groupOf(members: readonly number[], points: readonly number[][], scores: Scores): Group {
  const { seeds, pairings, products } = scores;
  const draws = pairingsOf(points.length).flatMap((pair, index) =>
    pair.every((entrant) => members.includes(entrant)) ? itemAt(pairings, index).draws : [],
  );
  const totals = points.map(sum);
  const byMembers = (cell: (one: number, other: number) => number): number[][] =>
    members.map((one) => members.map((other) => cell(one, other)));
  return {
    seeds,
    drawShare: sum(draws) / (2 * seeds * draws.length),
    points: byMembers((one, other) => itemAt(itemAt(points, one), other)),
    scatter: byMembers(
      (one, other) =>
        itemAt(itemAt(products, one), other) / 4 - (itemAt(totals, one) * itemAt(totals, other)) / seeds,
    ),
  };
}

/** The lead that a clean sweep shows. The bound is exact even if all the games of a seed go together. */
function sweepLead(seeds: number): Strength {
  return { estimate: logOdds(0.5 ** (1 / (2 * seeds))), low: logOdds(TAIL ** (1 / seeds)), high: Infinity };
}

const mirrored = ({ estimate, low, high }: Strength): Strength => ({
  estimate: -estimate,
  low: -high,
  high: -low,
});

/** Puts each group a sweep's lead above the best of the one before. A group comes best first. */
function stackedOn(base: Strength, groups: readonly Strength[][], lead: Strength): Strength[][] {
  let below = base;
  return groups.map((group) => {
    const shift = below.estimate + lead.estimate - itemAt(group, group.length - 1).estimate;
    const low = below.low + lead.low;
    const placed = group.map(({ estimate }) => ({ estimate: estimate + shift, low, high: Infinity }));
    below = itemAt(placed, 0);
    return placed;
  });
}

/** 0 is the mean of the largest group (the best, of equals) or, if every entrant is alone, the median entrant. */
function onOneScale(groups: readonly Strength[][], lead: Strength): Strength[] {
  const turned = (list: readonly Strength[]): Strength[] => list.map(mirrored).reverse();
  const largest = Math.max(...groups.map(({ length }) => length));
  const at = largest > 1 ? groups.findIndex(({ length }) => length === largest) : (groups.length - 1) >> 1;
  const half = { estimate: lead.estimate / 2, low: lead.low / 2, high: Infinity };
  const isBetweenTwo = largest === 1 && groups.length % 2 === 0;
  const middle = isBetweenTwo ? [half, mirrored(half)] : itemAt(groups, at);
  const above = stackedOn(itemAt(middle, 0), groups.slice(0, at).reverse(), lead);
  const below = stackedOn(
    itemAt(turned(middle), 0),
    groups.slice(at + (isBetweenTwo ? 2 : 1)).map(turned),
    lead,
  );
  return [...above.reverse().flat(), ...middle, ...below.flatMap(turned)];
}

/** For each entrant, from at least one seed. */
export function rate(scores: Scores): Rating[] {
  const points = pointsOf(scores);
  const groups = splitAtSweeps(points);
  const fitted = groups.map((members) => strengthsOf(groupOf(members, points, scores)));
  const strengths = onOneScale(fitted, sweepLead(scores.seeds));
  const ranked = groups.flat();
  return points.map((_, entrant) => {
    const { estimate, low, high } = itemAt(strengths, ranked.indexOf(entrant));
    return { elo: ELO_A_LOGIT * estimate, eloInterval: { low: ELO_A_LOGIT * low, high: ELO_A_LOGIT * high } };
  });
}

/** The 95% interval for the first's score, which is what the two entrants' ratings would say if they were alone. */
export function pairingInterval({ wins, draws, losses, halfPoints }: PairingScores): Interval {
  const seeds = sum(halfPoints);
  const [won, lost] = [wins + draws / 2, losses + draws / 2];
  if (won === 0 || lost === 0) {
    const least = expectedScore(sweepLead(seeds).low);
    return won === 0 ? { low: 0, high: 1 - least } : { low: least, high: 1 };
  }
  const spread = sum(halfPoints.map((count, half) => count * (half / 2 - won / seeds) ** 2));
  const points = [
    [0, won],
    [lost, 0],
  ];
  const scatter = [
    [spread, -spread],
    [-spread, spread],
  ];
  const { low, high } = itemAt(strengthsOf({ seeds, drawShare: draws / (2 * seeds), points, scatter }), 0);
  return { low: expectedScore(2 * low), high: expectedScore(2 * high) };
}
