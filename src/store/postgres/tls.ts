// TLS as libpq, and so psql, reads it from a URL and the environment. Left to itself pg connects in clear unless
// told otherwise, and takes every other mode for verify-full.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";

/** For each sslmode, whether to use TLS at the first attempt, and at the second if the server refuses that. */
const ATTEMPTS = new Map([
  ["disable", [false]],
  ["allow", [false, true]],
  ["prefer", [true, false]],
  ["require", [true]],
  ["verify-ca", [true]],
  ["verify-full", [true]],
]);

export class TlsSettings {
  readonly attempts: readonly boolean[];
  private readonly mode: string;
  private readonly trustsSystem: boolean;

  constructor(private readonly parameters: URLSearchParams) {
    const ssl = parameters.get("ssl");
    if (ssl !== null && ssl !== "true") throw new Error("ssl can only be true: use sslmode");
    this.trustsSystem = this.setting("sslrootcert") === "system";
    const usual = this.trustsSystem ? "verify-full" : "prefer";
    this.mode = parameters.get("sslmode") ?? (ssl ? "require" : (this.setting("sslmode") ?? usual));
    const attempts = ATTEMPTS.get(this.mode);
    if (!attempts) throw new Error(`sslmode must be one of ${[...ATTEMPTS.keys()].join(", ")}`);
    if (this.trustsSystem && this.mode !== usual)
      throw new Error("sslrootcert=system needs sslmode=verify-full");
    this.attempts = attempts;
  }

  /** Reads the files anew, since certificates are renewed while a server runs. */
  options(): ConnectionOptions {
    const cert = this.file("sslcert", "postgresql.crt");
    const passphrase = this.parameters.get("sslpassword") ?? undefined;
    const identity = cert && { cert, key: this.file("sslkey", "postgresql.key"), passphrase };
    // Where a connection in clear would do, so does one with a doubtful certificate.
    const ca =
      this.trustsSystem || this.attempts.length > 1 ? undefined : this.file("sslrootcert", "root.crt");
    const authority = ca && { ca, crl: this.file("sslcrl", "root.crl") };
    if (this.mode === "verify-full") return { ...identity, ...authority };
    if (authority) return { ...identity, ...authority, checkServerIdentity: () => undefined };
    if (this.mode === "verify-ca") throw new Error("sslmode=verify-ca needs sslrootcert");
    return { ...identity, rejectUnauthorized: false };
  }

  private setting(name: string): string | undefined {
    return this.parameters.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  }

  private file(name: string, usualName: string): Buffer | undefined {
    const named = this.setting(name);
    const path = named ?? join(homedir(), ".postgresql", usualName);
    return named || existsSync(path) ? readFileSync(path) : undefined;
  }
}
