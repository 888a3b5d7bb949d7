import { badInput, quote } from "../errors.js";
import { StoreUnavailable } from "./unavailable.js";

/** libpq lets a URL leave its host out, as in postgres://user@/db?host=/run/postgresql. The URL standard does not. */
export function withHost(url: string): string {
  const named = new URLSearchParams(url.split("?")[1]).has("host");
  const host = encodeURIComponent((!named && process.env.PGHOST) || "localhost");
  return url.replace(/^\w+:\/\/([^/?#]*@)?(?=(:\d*)?([/?]|$))/, (start) => start + host);
}

/** Whether `--db` names PostgreSQL rather than a SQLite file. A refusal never repeats it: it may hold a password. */
export function isPostgres(db: string): boolean {
  if (db !== "" && !/^\s*(\w+:\/\/|postgres(ql)?:)|\bpassword\s*=/i.test(db)) return false;
  if (!/^postgres(ql)?:\/\//.test(db))
    throw badInput("db", "must be the path of a SQLite file or a postgres:// URL");
  // With a stray / ? or # in a password, part of it would be taken for the host and shown in errors.
  if (!URL.canParse(withHost(db)) || /^\w+:\/\/[^/?#]*[/?#].*@/s.test(db)) {
    throw badInput(
      "db",
      "must look like postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any / ? # or @ in its parts percent-encoded",
    );
  }
  return true;
}

/** The refusal for a database that could not be opened. Of a URL it shows only the host and the database. */
export function cannotOpen(db: string, error: unknown): Error {
  const url = isPostgres(db) ? new URL(withHost(db)) : null;
  const cause = error instanceof StoreUnavailable ? error.cause : error;
  // A host with several addresses fails once for each.
  const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
  const name = quote(url ? `postgres://${url.searchParams.get("host") ?? url.host}${url.pathname}` : db);
  return badInput("db", `cannot open ${name}: ${first instanceof Error ? first.message : first}`);
}
