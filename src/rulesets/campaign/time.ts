import * as z from "zod";
import { readTime } from "../../sdk/index.js";

export const STEP_MINUTES = 15;
export const DAY_MINUTES = 24 * 60;
const MS_A_MINUTE = 60_000;
const CLEAN_TIME = /^[12]\d{3}-\d\d-\d\dT\d\d:(00|15|30|45)$/;

/** Minutes since 1970, or NaN for a day that the calendar lacks. */
function epochMinutes(time: string): number {
  const ms = Date.parse(`${time}:00Z`);
  return !Number.isNaN(ms) && new Date(ms).toISOString().startsWith(time) ? ms / MS_A_MINUTE : Number.NaN;
}

/** Reads any spelling, and gives 1799-03-26T06:15. Game time has no zone, and such texts sort in order. */
export const timeSchema = z
  .string()
  .check((payload) => {
    if (CLEAN_TIME.test(payload.value)) return;
    const read = readTime(payload.value);
    if ("time" in read) payload.value = read.time;
    else payload.issues.push({ code: "custom", message: read.cause, input: payload.value });
  })
  .regex(CLEAN_TIME, {
    error: "must be a time on a quarter of an hour, such as 1799-03-26T06:15",
    abort: true,
  })
  .refine((time) => !Number.isNaN(epochMinutes(time)), "is not in the calendar");

/** The kernel counts minutes from the midnight that opens the first day. */
export class Calendar {
  readonly start: number;
  readonly end: number;
  private readonly midnight: number;
  /** Every note of every report has a time, and a game has few. */
  private readonly times = new Map<number, string>();

  constructor({ start, days }: { start: string; days: number }) {
    this.midnight = epochMinutes(`${start.slice(0, 10)}T00:00`);
    this.start = this.minuteOf(start);
    this.end = this.start + days * DAY_MINUTES;
  }

  /** Of a time that `timeSchema` has passed. */
  minuteOf(time: string): number {
    return Date.parse(`${time}:00Z`) / MS_A_MINUTE - this.midnight;
  }

  timeAt(minute: number): string {
    let time = this.times.get(minute);
    if (time !== undefined) return time;
    time = new Date((this.midnight + minute) * MS_A_MINUTE).toISOString().slice(0, 16);
    if (minute <= this.end) this.times.set(minute, time);
    return time;
  }
}

export function minutesBetween(earlier: string, later: string): number {
  return epochMinutes(later) - epochMinutes(earlier);
}
