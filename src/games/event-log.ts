import { itemAt } from "../engine/kernel.js";
import { pause } from "../engine/slices.js";
import type { Addressed, EventBase, Luck, Ruleset } from "../sdk/ruleset.js";
import { hasSequel } from "./entries.js";
import { Audiences, countUpTo, Feed, type SeenEvent } from "./feed.js";
import { isCommonEvent } from "./game-events.js";

/** One read of the store takes entries until they hold this many events. */
const EVENTS_A_READ = 250;
const BYTES_AN_EVENT = 60;
const BYTES_A_LUCKY_EVENT = 100;

/** Gives the JSON of the events of each of these entries, whose numbers ascend. */
export type EventReader = (numbers: readonly number[]) => Promise<string[]>;

/** A game's events. Those of a campaign come to tens of megabytes, so only an index of them is kept in memory. */
export class EventLog {
  private readonly audiences = new Audiences();
  private readonly feeds = new Map<number, Feed>();
  private readonly rolls: { place: number; luck: Luck }[] = [];
  /** Those of the last entry, which its mover and every subscriber ask for at once. */
  private latest: readonly Addressed<EventBase>[] = [];

  constructor(
    private readonly ruleset: Ruleset,
    public readStored: EventReader,
  ) {}

  /** An estimate, with the feeds. */
  get bytes(): number {
    return BYTES_AN_EVENT * this.audiences.masks.length + BYTES_A_LUCKY_EVENT * this.rolls.length;
  }

  /** Takes the events of the next entry. */
  add(events: readonly Addressed<EventBase>[]): void {
    const { masks, totals, beforeSequel } = this.audiences;
    const sequelAt = hasSequel({ events }) ? events.findIndex(({ isSequel }) => isSequel) : events.length;
    beforeSequel.push(masks.length + sequelAt);
    for (const { audience, event } of events) {
      const luck = isCommonEvent(event) ? null : this.ruleset.luckOf(event);
      if (luck) this.rolls.push({ place: masks.length, luck });
      masks.push(audience | 0);
    }
    totals.push(masks.length);
    this.latest = events;
  }

  feed(viewer: number): Feed {
    const feed = this.feeds.get(viewer) ?? new Feed(viewer);
    this.feeds.set(viewer, feed);
    return feed.catchUp(this.audiences);
  }

  /** Of the first `count` events that the viewer saw. */
  luck(viewer: number, count: number): Luck[] {
    const last = this.feed(viewer).places[count - 1] ?? -1;
    return this.rolls
      .filter(({ place }) => place <= last && (itemAt(this.audiences.masks, place) >>> viewer) & 1)
      .map(({ luck }) => luck);
  }

  /** The viewer's events with a sequence above `after`, up to `last`. */
  async read(
    viewer: number,
    after: number,
    last: number,
    timeOf: (version: number) => number | null,
  ): Promise<SeenEvent[]> {
    const feed = this.feed(viewer);
    const { totals } = this.audiences;
    const seen: SeenEvent[] = [];
    while (after + seen.length < last) {
      if (seen.length > 0) await pause(this);
      const places = feed.places.slice(
        after + seen.length,
        Math.min(last, after + seen.length + EVENTS_A_READ),
      );
      const entries = await this.readEntries(this.entriesHolding(places));
      for (const place of places) {
        const number = countUpTo(totals, place);
        const addressed = entries.get(number)?.[place - itemAt(totals, number - 1)];
        if (!addressed) break;
        const sequence = after + seen.length + 1;
        const version = feed.versionOf(sequence);
        seen.push({ event: addressed.event, sequence, version, recordedAt: timeOf(version) });
      }
    }
    return seen;
  }

  /** Whoever saw them. Entries are numbered from 1. */
  async ofEntry(number: number): Promise<readonly Addressed<EventBase>[]> {
    await pause(this);
    return (await this.readEntries([number])).get(number) ?? [];
  }

  /** As many of them as make one read. */
  private entriesHolding(places: readonly number[]): number[] {
    const { totals } = this.audiences;
    const numbers: number[] = [];
    let events = 0;
    for (const number of new Set(places.map((place) => countUpTo(totals, place)))) {
      if (events >= EVENTS_A_READ) break;
      numbers.push(number);
      events += itemAt(totals, number) - itemAt(totals, number - 1);
    }
    return numbers;
  }

  private async readEntries(numbers: number[]): Promise<Map<number, EventLog["latest"]>> {
    const newest = this.audiences.totals.length - 1;
    if (numbers[0] === newest) return new Map([[newest, this.latest]]);
    const texts = await this.readStored(numbers);
    return new Map(numbers.map((number, index) => [number, JSON.parse(itemAt(texts, index))]));
  }
}
