import { readFacts, WIDTHS } from "../fingerprint.js";
import { BridgeChange, FormationChange, TownChange, TruthChanged, WeatherChange } from "../model/changes.js";
import type { Names } from "../model/names.js";
import { inKm } from "../roster.js";

/** Compares the facts of the loaded position with those that `readFacts` gave earlier; null if they are the same. */
export function changesSince(before: Int32Array, names: Names): TruthChanged | null {
  const { chart, formations, theatres, towns } = names.roster;
  const after = readFacts(names);
  let at = WIDTHS.header;
  /** Each call takes the next table. */
  function changed<Item>(
    rows: number,
    width: number,
    itemOf: (words: Int32Array, row: number) => Item,
  ): Item[] {
    const items: Item[] = [];
    for (let row = 0; row < rows; row++, at += width) {
      let word = at;
      while (word < at + width && after[word] === before[word]) word++;
      if (word < at + width) items.push(itemOf(after.subarray(at, at + width), row));
    }
    return items;
  }
  const changes = {
    towns: changed(chart.towns.length, WIDTHS.town, ([owner, garrison, depot], row) =>
      TownChange.read({ id: towns.id(row), owner, garrison, depot }, names),
    ),
    bridges: changed(chart.roads.length, WIDTHS.road, ([bridge], row) => {
      const [from, to] = names.roster.endsOf(row);
      return BridgeChange.read({ from, to, bridge }, names);
    }),
    weather: changed(theatres.entries.length, WIDTHS.theatre, ([weather], row) =>
      WeatherChange.read({ theatre: theatres.id(row), weather }, names),
    ),
    formations: changed(formations.entries.length, WIDTHS.formation, (words, id) => {
      const [isRaised, x = 0, y = 0, state, commander, infantry, cavalry, morale, fatigue] = words;
      return FormationChange.read({ id, state, commander, infantry, cavalry, morale, fatigue }, names, {
        rejoined: !isRaised,
        destroyed: isRaised === 1 && infantry === 0 && cavalry === 0,
        point: inKm({ x, y }),
      });
    }),
  };
  if (Object.values(changes).every((items) => items.length === 0)) return null;
  return TruthChanged.read({ time: after[0] }, names, { truth: changes });
}
