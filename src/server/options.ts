import type { CommittedEvent, Notice } from "../games/news.js";
import type { ApiKeyOptions } from "./api-keys.js";
import type { Limits } from "./limits.js";
import type { LogLevel } from "./log.js";
import type { PlayerHook } from "./login.js";

/** Those with no comment are the flags of `sandtable serve`, whose help describes each. */
export interface HandlerOptions {
  /** Where it is mounted. With "/wargames", GraphQL is at /wargames/graphql. */
  path: string;
  db?: string | undefined;
  threads?: number | undefined;
  runShards?: boolean | undefined;
  /** Built rulesets to serve beside the bundled ones: each a folder, a file, a package's name or the module. */
  rulesets?: readonly (string | object)[] | undefined;
  /** ONNX files by name. Callers may give `onnx:NAME` a seat, or ask it for hints. */
  networks?: Readonly<Record<string, string>> | undefined;
  /** Turns your login into a player. It is asked at each request, and at each operation on a WebSocket. */
  player?: PlayerHook | undefined;
  /** Told of each event once it is stored, secret ones too. It is not awaited. */
  onEvent?: ((event: CommittedEvent) => unknown) | undefined;
  /** Told of turns owed, seats claimed and games ended. It is not awaited. */
  onNotice?: ((notice: Notice) => unknown) | undefined;
  apiKeys?: readonly ApiKeyOptions[] | undefined;
  allowAnyone?: boolean | undefined;
  /** Only this machine can reach the server, so anyone may create games, and no caller's rate is limited. */
  local?: boolean | undefined;
  allowHost?: readonly string[] | undefined;
  corsOrigin?: readonly string[] | undefined;
  trustProxy?: boolean | undefined;
  limits?: Partial<Limits> | undefined;
  logLevel?: LogLevel | undefined;
  /** Told of errors that are not a user's, in place of the log. */
  onError?: ((error: unknown) => void) | undefined;
}
