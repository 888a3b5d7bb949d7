import { randomInt, randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ask, type Operation, Refused, subscribe } from "./client.js";
import { type Launched, until } from "./processes.js";

const PLAYERS = 8;
const RETRY_MS = 200;
/** A subscriber that is still without an event this long after its move was acknowledged has missed it. */
const DELIVERY_MS = 60_000;

const EVENT = "sequence description dice";
const CREATE = `mutation { createGame(input: { scenario: "dogfight/sweep" }) { game { id toAct } seats { seat token } } }`;
const LOOK = "query ($id: ID!) { game(id: $id) { version legalMoves { action fatal } } }";
const MOVE = `mutation ($input: SubmitMoveInput!) { submitMove(input: $input) { game { version toAct } events { ${EVENT} } } }`;
const FOLLOW = `subscription ($id: ID!, $after: Int) { gameEvents(gameId: $id, after: $after) { ${EVENT} } }`;
const AUDIT = `query ($id: ID!) { game(id: $id) { version svg events { ${EVENT} } } }`;

interface Look {
  version: number;
  legalMoves: { action: number; fatal: boolean }[];
}

interface Played {
  id: string;
  moves: number;
  acknowledged: unknown[];
  received: unknown[];
}

/**
 * Clients that play game after game through whichever servers are up, each with a subscriber, and write down all
 * that they are told. A move that fails is repeated with its key and no expectedVersion, so nothing but the key
 * keeps it from being played twice. The next waits for the subscriber, so that it cannot cover for a lost notice.
 */
export class Players {
  readonly counts = {
    games: 0,
    acknowledged: 0,
    repeated: 0,
    storedUnanswered: 0,
    resubscribed: 0,
    brokenConnections: 0,
    unavailable: 0,
  };
  /** Each of these must stay at 0. */
  readonly faults = {
    lost: 0,
    doubled: 0,
    logsChanged: 0,
    eventsMissed: 0,
    streamsWrong: 0,
    unclearErrors: 0,
  };
  readonly messages = new Set<string>();
  private readonly movesThrough = new Map<string, number>();
  private readonly games: Played[] = [];
  private isStopping = false;
  private readonly playing: Promise<void>[];

  /** The caller keeps `servers` up to date. */
  constructor(private readonly servers: readonly Launched[]) {
    this.playing = Array.from({ length: PLAYERS }, async () => {
      while (!this.isStopping) await this.playGame();
    });
  }

  /** Resolves once each server has acknowledged that many more moves. */
  async playOn(moves: number): Promise<void> {
    const through = ({ line }: Launched): number => this.movesThrough.get(line) ?? 0;
    const goals = new Map(this.servers.map((server) => [server, through(server) + moves]));
    await until(
      "play to go on",
      () => [...goals].every(([server, goal]) => through(server) >= goal),
      120_000,
    );
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.playing);
  }

  /** Holds what the players were told against what a newly started server replays from the store. */
  async audit(fresh: Launched): Promise<void> {
    for (const { id, moves, acknowledged, received } of this.games) {
      const stored = await ask<{ version: number; events: unknown[] } | null>(fresh.line, {
        query: AUDIT,
        variables: { id },
      });
      this.compare(stored?.version ?? 0, moves);
      if (!isDeepStrictEqual(stored?.events, acknowledged)) this.faults.logsChanged++;
      if (!isDeepStrictEqual(stored?.events, received)) this.faults.streamsWrong++;
    }
  }

  private compare(version: number, moves: number): void {
    this.faults.lost += Math.max(0, moves - version);
    this.faults.doubled += Math.max(0, version - moves);
  }

  private anyServer(): string {
    return this.servers[randomInt(this.servers.length)]?.line ?? "";
  }

  private async note(error: unknown): Promise<void> {
    if (!(error instanceof Refused)) this.counts.brokenConnections++;
    else {
      this.messages.add(`${error.code}: ${error.message}`);
      if (error.code === "UNAVAILABLE") this.counts.unavailable++;
      else this.faults.unclearErrors++;
    }
    await sleep(RETRY_MS);
  }

  private async insist<Value>(operation: Operation, onFailure?: () => Promise<void>): Promise<Value> {
    for (;;) {
      const url = this.anyServer();
      try {
        const value = await ask<Value>(url, operation);
        if (operation.query === MOVE) this.movesThrough.set(url, (this.movesThrough.get(url) ?? 0) + 1);
        return value;
      } catch (error) {
        await this.note(error);
        await onFailure?.();
      }
    }
  }

  private async playGame(): Promise<void> {
    const { game, seats } = await this.insist<{
      game: { id: string; toAct: string[] };
      seats: { seat: string; token: string }[];
    }>({ query: CREATE });
    const played: Played = { id: game.id, moves: 0, acknowledged: [], received: [] };
    this.counts.games = this.games.push(played);
    const leave = new AbortController();
    // Each broken subscription leaves a listener, and a game outlives many servers.
    setMaxListeners(0, leave.signal);
    const following = this.follow(played, leave.signal);
    for (let { toAct } = game; toAct.length > 0 && !this.isStopping; ) {
      toAct = await this.playMove(played, seats.find(({ seat }) => seat === toAct[0])?.token);
      const missing = (): number => played.acknowledged.length - played.received.length;
      await until("an event", () => missing() <= 0, DELIVERY_MS).catch(() => {
        this.faults.eventsMissed += missing();
      });
    }
    leave.abort();
    await following;
  }

  /** Gives the seats that are next to act. */
  private async playMove(played: Played, token: string | undefined): Promise<string[]> {
    const look = (): Promise<Look> => this.insist({ query: LOOK, variables: { id: played.id }, token });
    const { version, legalMoves } = await look();
    this.compare(version, played.moves);
    const safe = legalMoves.filter(({ fatal }) => !fatal);
    const action = (safe[randomInt(Math.max(safe.length, 1))] ?? legalMoves[0])?.action;
    const input = { gameId: played.id, move: { action }, idempotencyKey: randomUUID() };
    let versionAtRepeat: number | undefined;
    const { game, events } = await this.insist<{
      game: { version: number; toAct: string[] };
      events: unknown[];
    }>({ query: MOVE, variables: { input }, token }, async () => {
      versionAtRepeat = (await look()).version;
    });
    if (versionAtRepeat !== undefined) this.counts.repeated++;
    if (versionAtRepeat === game.version) this.counts.storedUnanswered++;
    this.counts.acknowledged++;
    this.compare(game.version, version + 1);
    played.moves = game.version;
    played.acknowledged.push(...events);
    return game.toAct;
  }

  private async follow({ id, received }: Played, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const before = received.length;
      try {
        for await (const event of subscribe(
          this.anyServer(),
          { query: FOLLOW, variables: { id, after: before } },
          signal,
        ))
          received.push(event);
        await sleep(RETRY_MS);
      } catch (error) {
        if (signal.aborted) return;
        if (received.length > before) this.counts.resubscribed++;
        await this.note(error);
      }
    }
  }
}
