import { type DestinationStream, type Logger, pino } from "pino";
import { readWord } from "../sdk/scenarios/words.js";
import { type Outage, StoreUnavailable } from "../store/unavailable.js";

const REPEAT_OUTAGE_AFTER_MS = 10_000;

export const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/**
 * On a full disk pino's stream throws, and keeps every line in memory. This one keeps only the line that was cut
 * short, finishes it once there is room, and drops those in between.
 */
function standardError(): DestinationStream {
  let isStuck = false;
  const stream = pino.destination({ fd: 2, sync: true }).on("error", () => {
    isStuck = true;
  });
  return {
    write(line) {
      if (isStuck) {
        isStuck = false;
        stream.write("");
      }
      if (!isStuck) stream.write(line);
    },
  };
}

/** One for the process, or a line of one log could land in the middle of another's. */
let destination: DestinationStream | undefined;

/** JSON lines on standard error. */
export function createLog(written: LogLevel): Logger {
  const level = readWord("logLevel", written, LOG_LEVELS);
  // A database's error can carry the row that failed, and with it a game's secret: keep only the stack.
  const err = (error: unknown): unknown =>
    error instanceof Error ? (error.stack ?? error.message) : typeof error;
  destination ??= standardError();
  return pino({ level, serializers: { err } }, destination);
}

/** Sends our own faults to `onFault`. An outage of the store is none, and fails many calls: it is logged now and then. */
export function reporter(log: Logger, onFault?: (error: unknown) => unknown): (error: unknown) => void {
  const loggedAt = new Map<Outage, number>();
  const logFault = (err: unknown): void => log.error({ err }, "internal error");
  // The application's own function may fail too, and whatever reports an error must carry on.
  const report = async (error: unknown): Promise<unknown> => (onFault ?? logFault)(error);
  return (error) => {
    if (!(error instanceof StoreUnavailable)) return void report(error).catch(logFault);
    const { outage, cause } = error;
    if (Date.now() - (loggedAt.get(outage) ?? 0) < REPEAT_OUTAGE_AFTER_MS) return;
    loggedAt.set(outage, Date.now());
    log.warn({ outage, err: cause }, "the database is unavailable");
  };
}
