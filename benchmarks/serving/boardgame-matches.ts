// Matches on boardgame.io's server, with every advantage: no credentials, no check of moves, and one socket for
// both players, so that each new state is sent once.
import { randomUUID } from "node:crypto";
import { type EventEmitter, once } from "node:events";
import { bundledScenario } from "../../src/catalogue/scenarios.js";
import type { DogfightScenario } from "../../src/rulesets/dogfight/scenario.js";
import { gameOf, type Match } from "../boardgame-io.js";
import { peer } from "../peer.js";
import { SCENARIO } from "./games.js";

interface Action {
  type: "MAKE_MOVE";
  payload: { type: string; args: unknown[]; playerID: string };
}

const { CreateGameReducer, InitializeGame } = peer<{
  InitializeGame(options: object): Match;
  CreateGameReducer(options: object): (match: Match, action: object) => Match;
}>("boardgame.io/internal");

const { io } = peer<{ io(url: string, options: object): EventEmitter & { close(): void } }>(
  "socket.io-client",
);

export function seededGame(): ReturnType<typeof gameOf> {
  const { game, choices } = gameOf(bundledScenario(SCENARIO).scenario as DogfightScenario);
  return { game: { ...game, seed: "bench" }, choices };
}

export function matchScript(length: number): Action[] {
  const { game, choices } = seededGame();
  const reduce = CreateGameReducer({ game });
  const script: Action[] = [];
  for (let match = InitializeGame({ game, numPlayers: 2 }); !match.ctx.gameover && script.length < length; ) {
    const moves = choices(match.G);
    const args = [moves[(7 * script.length) % moves.length]];
    const action: Action = {
      type: "MAKE_MOVE",
      payload: { type: "fly", args, playerID: match.ctx.currentPlayer },
    };
    script.push(action);
    match = reduce(match, action);
  }
  return script;
}

/** Moves a second over `count` matches at once. Creating them is not timed. */
export async function matchMovesASecond(
  url: string,
  count: number,
  script: readonly Action[],
): Promise<number> {
  const matches = await Promise.all(
    Array.from({ length: count }, async () => {
      const id = randomUUID();
      const socket = io(`${url}/dogfight`, {
        transports: ["websocket"],
        forceNew: true,
        reconnection: false,
      });
      socket.emit("sync", id, "0", undefined, 2);
      await once(socket, "sync");
      return { id, socket };
    }),
  );
  // It answers a move that it refuses with silence.
  const signal = AbortSignal.timeout(60_000);
  const played = matches.map(async ({ id, socket }) => {
    for (const [stateId, action] of script.entries()) {
      socket.emit("update", action, stateId, id, action.payload.playerID);
      await new Promise((resolve) => socket.once("update", resolve));
    }
  });
  const started = performance.now();
  await Promise.race([Promise.all(played), once(signal, "abort")]);
  const ms = performance.now() - started;
  for (const { socket } of matches) socket.close();
  signal.throwIfAborted();
  return (1000 * count * script.length) / ms;
}
