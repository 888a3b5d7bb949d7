// What the kernel numbers, by name. Times read 1799-03-26T06:15, and points are kilometres from the map's corner.
import { badInput, float, id, int, mapped, record, text } from "../../../sdk/index.js";
import type { CampaignKernel, KernelOrder } from "../kernel.js";
import type { Letters } from "../letters.js";
import { inKm, type Roster } from "../roster.js";
import type { CampaignScenario } from "../scenario.js";

/** All that the model needs to put names to the kernel's numbers. */
export interface Names {
  kernel: CampaignKernel;
  scenario: CampaignScenario;
  roster: Roster;
  letters: Letters;
  /** What each field of an order holds when a move leaves it out. */
  blankOrder: KernelOrder;
}

function idAmong(register: "sides" | "seats" | "formations" | "towns" | "theatres"): typeof id {
  return mapped(
    id,
    (number: number, { roster }: Names) => roster[register].id(number),
    (name, { roster }, field) => roster[register].numberOf(name, field),
  );
}

export const sideId = idAmong("sides");
export const seatId = idAmong("seats");
export const formationId = idAmong("formations");
export const townId = idAmong("towns");
/** Of a formation, a commander or a town. */
export const subjectId = mapped(id, (subject: number, { roster }: Names) => roster.subjectId(subject));

export const time = mapped(
  text,
  (minute: number, { roster }: Names) => roster.calendar.timeAt(minute),
  (written, { roster: { calendar } }, field) => {
    const minute = calendar.minuteOf(written);
    if (minute >= calendar.start) return minute;
    throw badInput(
      field,
      `is before the campaign's start, ${calendar.timeAt(calendar.start)}`,
      "Cette heure précède le début de la campagne.",
    );
  },
);

/** The kernel holds a text by its handle. */
export const letterText = mapped(text, (handle: number, { letters }: Names) => letters.text(handle) ?? "");

/** The kernel counts from 0, and players from 1. */
export const ordinal = mapped(
  int,
  (place: number) => place + 1,
  (number) => number - 1,
);

/** A figure that the kernel holds in so many parts. */
export const inParts = (parts: number): typeof float => mapped(float, (figure: number) => figure / parts);
export const kilometres = inParts(1000);

/** The kernel keeps morale and fatigue in these parts of a point. */
export const POINT = 10_000;
export const points = inParts(POINT);

/** From a list of x and y in turn. */
export function pointsOf(metres: readonly number[]): { x: number; y: number }[] {
  return Array.from({ length: metres.length / 2 }, (_, index) =>
    inKm({ x: metres[2 * index] ?? 0, y: metres[2 * index + 1] ?? 0 }),
  );
}

export const Point = mapped(
  record("CampaignPoint", "A point on the map, to a metre.", {
    x: float("Kilometres east of the map's west edge."),
    y: float("Kilometres south of the map's north edge."),
  }).sentAs("CampaignPointInput", "A point on the map."),
  inKm,
);
