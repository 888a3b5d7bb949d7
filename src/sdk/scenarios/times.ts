// A date and time as people write them, in English or French.
import type { ParsedResult } from "chrono-node";
import { host } from "../../engine/host.js";
import { quote } from "../../errors.js";

const MAX_CHARACTERS = 100;
const EXAMPLE = "such as 1799-03-26 06:15 or 26 March 1799 6:15";

/** The library knows "à 4h15" only beside some of its forms of date, and "4:15" beside all. */
function withPlainHour(written: string): string {
  return written
    .replace(/\s+/g, " ")
    .replace(/^ ?(le|on)(?= )| [àa](?= )/gi, "")
    .replace(
      /(?<![:\d])(\d\d?) ?h(?:eures?)?(?: ?(\d\d))?\b/i,
      (_, hour, minute = "00") => `${hour}:${minute}`,
    )
    .replace(/\bmidi\b(?<!-midi)/i, "12:00")
    .trim();
}

function timeOf({ start }: ParsedResult): string {
  const [year, month, day, hour, minute] = (["year", "month", "day", "hour", "minute"] as const).map((part) =>
    String(start.get(part)).padStart(2, "0"),
  );
  const hasSeconds = start.get("second") !== 0 || start.get("millisecond") !== 0;
  return `${year}-${month}-${day}T${hour}:${minute}${hasSeconds ? `:${start.get("second")}` : ""}`;
}

/** The time as 1799-03-26T06:15, or else why it has no single reading. */
export function readTime(written: string): { time: string } | { cause: string } {
  const text = withPlainHour(written.slice(0, MAX_CHARACTERS));
  const readings = host
    .dateParsers()
    .flatMap((parser) => parser.parse(text))
    .filter(
      ({ text: covered, start, end }) =>
        covered.length === text.length &&
        !end &&
        // Neither "tomorrow" nor a year of two digits.
        new RegExp(`\\b${start.get("year")}\\b`).test(text) &&
        start.isCertain("day"),
    );
  const [first] = readings;
  if (!first || written.length > MAX_CHARACTERS)
    return {
      cause: `must be a day of the calendar, with its year in full and a time, ${EXAMPLE}, not ${quote(written)}`,
    };
  const timed = readings.filter(({ start }) => start.isCertain("hour"));
  const [time, other] = new Set(timed.map(timeOf));
  if (time === undefined) return { cause: `needs a time of day, ${EXAMPLE}` };
  if (other !== undefined)
    return { cause: `${text} could be ${time} or ${other}: write the one that you mean` };
  if (first.start.isCertain("timezoneOffset") && first.start.get("timezoneOffset") !== 0)
    return { cause: "game time has no zone, so leave it out" };
  if (
    first.start.isCertain("weekday") &&
    first.start.get("weekday") !== new Date(`${time.slice(0, 10)}T00:00Z`).getUTCDay()
  )
    return { cause: `${time.slice(0, 10)} is not that day of the week` };
  return { time };
}
