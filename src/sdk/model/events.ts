import type { Addressed } from "../ruleset.js";
import type { ValueOf } from "./fields.js";

type Readers = Readonly<Record<string, { read(raw: object, names: object): unknown }>>;

/**
 * For a kernel's event that has a field for each kind, of which one is set. `events` has the same keys. Dice that
 * stand beside those fields are the event's own.
 */
export function readEvent<Events extends Readers>(
  events: Events,
  raw: { audience: number; dice?: number[] },
  names: object,
): Addressed<ValueOf<Events[keyof Events]>> {
  for (const kind in events) {
    const part: object | null = Reflect.get(raw, kind);
    if (!part) continue;
    const event = events[kind]?.read(raw.dice ? { dice: raw.dice, ...part } : part, names);
    return { audience: raw.audience, event: event as ValueOf<Events[keyof Events]> };
  }
  throw new RangeError("The kernel recorded an event that the model does not have");
}
