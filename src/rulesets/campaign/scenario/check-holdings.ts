import { quote, type Report } from "../../../sdk/index.js";
import { type ChartTown, chartOf } from "../chart.js";
import type { MapSource } from "./map.js";

/** The ranges of assembly/campaign/supply/lines.ts, in metres. */
const RANGES = { major: 200_000, secondary: 100_000 };

/** The towns that a side's depots could reach on empty roads. */
function townsInRange(map: MapSource, side: string): ReadonlyMap<ChartTown, number> {
  const { towns, roads } = chartOf(map);
  const rangeLeft = new Map<ChartTown, number>();
  for (const town of towns)
    if (town.owner === side && town.depot === "major") rangeLeft.set(town, RANGES.major);
  const extend = (from: ChartTown, to: ChartTown, length: number): boolean => {
    const left = (rangeLeft.get(from) ?? -1) - length;
    if (left < 0) return false;
    const onward = to.owner === side && to.depot ? Math.max(left, RANGES[to.depot]) : left;
    if (onward <= (rangeLeft.get(to) ?? -1)) return false;
    rangeLeft.set(to, onward);
    return true;
  };
  for (let isGrowing = true; isGrowing; ) {
    isGrowing = false;
    for (const { from, to, length } of roads)
      if (extend(from, to, length) || extend(to, from, length)) isGrowing = true;
  }
  return rangeLeft;
}

/** Fortresses and depots, on a map that is otherwise sound. */
export function checkHoldings(map: MapSource, report: Report): void {
  const ranges = new Map<string, ReadonlyMap<ChartTown, number>>();
  for (const [index, town] of chartOf(map).towns.entries()) {
    const { id, owner, depot } = town;
    for (const key of ["fortress", "depot"] as const)
      if (town[key] && owner === undefined)
        report(["map", "towns", index, key], `${quote(id)} needs an owner to have a ${key}`);
    if (depot !== "secondary" || owner === undefined) continue;
    const inRange = ranges.get(owner) ?? townsInRange(map, owner);
    ranges.set(owner, inRange);
    if (!inRange.has(town))
      report(
        ["map", "towns", index, "depot"],
        `no depot of ${owner} can feed the one at ${quote(id)}: by road, a major depot reaches ` +
          `${RANGES.major / 1000} km and a secondary one ${RANGES.secondary / 1000} (CAM-F9)`,
      );
  }
}
