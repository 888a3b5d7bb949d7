/** The stored format. Columns named in comments as JSON hold its text; times are milliseconds since 1970. */
export interface Tables {
  scenarios: ScenarioRow;
  saved_scenarios: SavedScenarioRow;
  games: GameRow;
  credentials: CredentialRow;
  seats: SeatRow;
  entries: EntryRow;
  notices: NoticeRow;
  notice_counts: { owner: string; count: number };
  runs: RunRow;
  usage: UsageRow;
}

export interface ScenarioRow {
  /** The SHA-256 of `body`. */
  hash: string;
  /** JSON, with every default filled in, so that a later default cannot change a stored game. */
  body: string;
}

export interface SavedScenarioRow extends Pick<ScenarioRow, "body"> {
  id: string;
  /** The name of the API key that saved it; empty on a server with no keys. */
  owner: string;
  ruleset: string;
  /** By which it was checked. */
  rules_version: number;
  name: string;
  /** The text as it was sent, comments and all. */
  source: string;
}

export interface GameRow {
  /** Ids sort by the time of creation. */
  id: string;
  ruleset: string;
  rules_version: number;
  scenario_hash: string;
  /** The bundled scenario that it was made from, if any. */
  scenario_id: string | null;
  dice: "ENGINE" | "SEEDED" | "MANUAL" | "RUN";
  secret: string;
  /** JSON: for each seat, its bot or null. */
  bots: string;
  /** Nobody can find a PARTIAL game: its log is being written or deleted, a part at a time. */
  status: "ACTIVE" | "FINISHED" | "PARTIAL";
  visibility: "PUBLIC" | "PRIVATE";
  /** The name of the API key that created it. */
  owner: string | null;
  /** The seat of a creator who also plays. */
  creator_seat: number | null;
  /** JSON: the clock's settings, and the deadlines before the first entry. */
  clock: string | null;
  /** JSON: how many moves were copied from other games, and which games those were. */
  inheritance: string;
  /** When a server should next look at it, for a clock or a bot. */
  due_at: number | null;
  /** JSON, for lists: whose turn it is, and when each viewer last saw a change. Null in a game that can have no player. */
  glance: string | null;
  /** The game whose players it is for, and 1 if they change sides. */
  rematch_of: string | null;
  swaps_sides: number;
  created_at: number;
}

export interface CredentialRow {
  /** The SHA-256 of the token, which is itself never stored. */
  hash: string;
  game_id: string;
  /** A `url` token only reads, and expires. A `recovery` code gives its seat a new token. */
  kind: "token" | "invitation" | "url" | "recovery";
  /** A seat's place in the scenario, SPECTATOR or UMPIRE. */
  viewer: number;
  expires_at: number | null;
}

export interface SeatRow {
  game_id: string;
  seat: number;
  /** The application's id for its player, among those of the game's owner. */
  player_id: string | null;
  name: string | null;
  /** 1 while the seat is only kept for him. */
  is_invited: number;
}

/** It outlasts its game, so that a key's numbers have no gap. */
export interface NoticeRow extends Pick<SeatRow, "game_id" | "player_id" | "name"> {
  owner: string;
  sequence: number;
  kind: "TURN_OWED" | "SEAT_CLAIMED" | "GAME_ENDED";
  /** The seat's id. */
  seat: string | null;
  created_at: number;
}

/** One entry of a game's log, which is never rewritten. */
export interface EntryRow {
  game_id: string;
  /** From 1, without gaps. */
  number: number;
  seat: number;
  /** JSON: what was done, such as a typed move with its dice. */
  act: string;
  /** JSON: each event with its audience. */
  events: string;
  /** A hash of the position that followed, as the umpire sees it. */
  digest: string;
  /** JSON: each seat's deadline from here on, while clocks run. */
  deadlines: string | null;
  idempotency_key: string | null;
  /** A hash of the request that carried the key. */
  request_hash: string | null;
  /** 0 for one that was copied from a file, a run or another game. */
  created_at: number;
}

/** The simulation work that one API key has been charged in one day, counted in UTC from 1970. */
export interface UsageRow {
  owner: string;
  day: number;
  work: number;
}

export type RunStatus = "QUEUED" | "RUNNING" | "DONE" | "FAILED" | "CANCELLED";

export interface RunRow {
  id: string;
  kind: string;
  rules_version: number;
  scenario_hash: string;
  /** JSON, as is `progress`, from which the run resumes. */
  settings: string;
  progress: string | null;
  status: RunStatus;
  error: string | null;
  seconds: number;
  /** The name of the API key that started it. */
  owner: string | null;
  /** A public run is read by whoever has its id. A private one was made from a secret. */
  visibility: "PUBLIC" | "PRIVATE";
  /** The game that it started from, and the SHA-256 of the token that started it, which outlasts that game. */
  game_id: string | null;
  token_hash: string | null;
  /** Its owner's workPerDay when it started; null if its work is not charged. */
  work_quota: number | null;
  /** Its estimate until it ends, and then 0. Its owner has been charged the greater of this and `work_done`. */
  work_reserved: number;
  work_done: number;
  created_at: number;
}
