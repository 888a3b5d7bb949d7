// Building the umpire's view after every move would cost more than the move, and most moves change almost nothing.
import { nameOf } from "../../sdk/index.js";
import { type Names, POINT } from "./model/names.js";
import { inKm } from "./roster.js";

/** The words of the time and the couriers, and of a row of each table, in the order of assembly/campaign/fingerprint.ts. */
export const WIDTHS = { header: 2, town: 3, road: 1, theatre: 1, formation: 9 };

/** The loaded position's facts, in the kernel's memory: good until the next call. */
export function readFacts({ kernel, roster: { chart, formations, theatres } }: Names): Int32Array {
  const size =
    WIDTHS.header +
    WIDTHS.town * chart.towns.length +
    WIDTHS.road * chart.roads.length +
    WIDTHS.theatre * theatres.entries.length +
    WIDTHS.formation * formations.entries.length;
  const address = kernel.fingerprint();
  return new Int32Array(kernel.memory.buffer, address, size);
}

/** The JSON of a list, from a row of words for each item. Only rows that have changed are written again. */
class List {
  private readonly words: Int32Array;
  private readonly items: (string | null)[];
  private text: string | undefined;

  constructor(
    rows: number,
    private readonly width: number,
    /** Null leaves the row out. */
    private readonly itemOf: (words: Int32Array, row: number) => unknown,
  ) {
    this.words = new Int32Array(rows * width);
    this.items = Array(rows).fill(null);
  }

  get size(): number {
    return this.words.length;
  }

  write(source: Int32Array, start: number): string {
    const { words, width } = this;
    let isChanged = this.text === undefined;
    for (let at = 0; at < words.length; at++) {
      if (words[at] === source[start + at] && this.text !== undefined) continue;
      const row = Math.floor(at / width);
      for (at = row * width; at < (row + 1) * width; at++) words[at] = source[start + at] ?? 0;
      const item = this.itemOf(words.subarray(row * width, at--), row);
      this.items[row] = item === null ? null : JSON.stringify(item);
      isChanged = true;
    }
    if (isChanged) this.text = `[${this.items.filter((item) => item !== null).join()}]`;
    return this.text ?? "";
  }
}

/** Gives a function that writes the fingerprint of the loaded position. */
export function fingerprinter(names: Names): () => string {
  const { kernel, roster } = names;
  const { calendar, chart, formations, seats, sides, theatres } = roster;
  const lists = [
    new List(chart.towns.length, WIDTHS.town, ([owner = 0, garrison, depot = 0]) => [
      sides.idOrNull(owner),
      garrison,
      nameOf(kernel.Depot, depot),
    ]),
    new List(chart.roads.length, WIDTHS.road, ([bridge = 0], road) =>
      chart.roads[road]?.bridge ? nameOf(kernel.Bridge, bridge) : null,
    ),
    new List(theatres.entries.length, WIDTHS.theatre, ([weather = 0]) => nameOf(kernel.Weather, weather)),
    new List(formations.entries.length, WIDTHS.formation, (words) => {
      const word = (place: number): number => words[place] ?? 0;
      if (word(0) === 0) return null;
      const { x, y } = inKm({ x: word(1), y: word(2) });
      const [state, commander] = [nameOf(kernel.Stance, word(3)), seats.id(word(4))];
      return [x, y, state, commander, word(5), word(6), word(7) / POINT, word(8) / POINT];
    }),
  ];
  let last = { parts: [""], text: "" };
  return () => {
    const words = readFacts(names);
    const parts = [`"${calendar.timeAt(words[0] ?? 0)}",${words[1]}`];
    let start = WIDTHS.header;
    for (const list of lists) {
      parts.push(list.write(words, start));
      start += list.size;
    }
    // The very same string is known again without being read.
    if (parts.some((part, place) => part !== last.parts[place])) last = { parts, text: `[${parts.join()}]` };
    return last.text;
  };
}
