import type { Operation } from "../../tests/harness/client.js";
import { type Connect, type Connection, onConnections, overHttp } from "./connections.js";

export const SCENARIO = "dogfight/sweep";

const CREATE = `mutation { createGame(input: { scenario: "${SCENARIO}", seed: "bench" }) { game { id } seats { seat token } } }`;
const LOOK = "query ($id: ID!) { game(id: $id) { toAct legalMoves { action fatal } } }";
const MOVE = `mutation ($input: SubmitMoveInput!) {
  submitMove(input: $input) { game { version toAct } events { sequence description dice } }
}`;
const READ = `query ($id: ID!) {
  game(id: $id) {
    id version status toAct
    state {
      __typename
      ... on DogfightState {
        round activeSide
        aircraft { key side type condition toMove pose { q r facing altitude speed } }
      }
    }
  }
}`;

export interface Game {
  id: string;
  tokens: Record<string, string>;
}

export interface Turn {
  seat: string;
  action: number;
}

async function ask<Value>(connection: Connection, operation: Operation): Promise<Value> {
  return Object.values(JSON.parse(await connection.send(operation)).data)[0] as Value;
}

/** Every game has one seed, so one script plays them all. */
export async function createGame(connection: Connection): Promise<Game> {
  const { game, seats } = await ask<{ game: { id: string }; seats: { seat: string; token: string }[] }>(
    connection,
    { query: CREATE },
  );
  return { id: game.id, tokens: Object.fromEntries(seats.map(({ seat, token }) => [seat, token])) };
}

export function readOf({ id, tokens }: Game): Operation {
  return { query: READ, variables: { id }, token: tokens.blue };
}

export function moveOf({ id, tokens }: Game, { seat, action }: Turn, version: number): Operation {
  const input = { gameId: id, move: { action }, expectedVersion: version };
  return { query: MOVE, variables: { input }, token: tokens[seat] };
}

/** Plays a new game for up to `length` moves that lose no aircraft by themselves. */
export async function playScript(url: string, length: number): Promise<{ game: Game; script: Turn[] }> {
  const connection = await overHttp(url);
  const game = await createGame(connection);
  const look = (
    token?: string,
  ): Promise<{ toAct: string[]; legalMoves: { action: number; fatal: boolean }[] }> =>
    ask(connection, { query: LOOK, variables: { id: game.id }, token });
  const script: Turn[] = [];
  while (script.length < length) {
    const [seat] = (await look()).toAct;
    if (seat === undefined) break;
    const { legalMoves } = await look(game.tokens[seat]);
    const safe = legalMoves.filter(({ fatal }) => !fatal);
    const turn = { seat, action: (safe[(7 * script.length) % safe.length] ?? legalMoves[0])?.action ?? 0 };
    await connection.send(moveOf(game, turn, script.length));
    script.push(turn);
  }
  connection.close();
  return { game, script };
}

/** Moves a second over `count` games at once, each on its own connection. Creating them is not timed. */
export async function movesASecond(
  url: string,
  connect: Connect,
  count: number,
  script: readonly Turn[],
): Promise<number> {
  const games = await onConnections(() => overHttp(url), count, createGame);
  let started = 0;
  await onConnections(
    () => connect(url),
    count,
    async (connection, index) => {
      started ||= performance.now();
      for (const [version, turn] of script.entries())
        await connection.send(moveOf(games[index] as Game, turn, version));
    },
  );
  return (1000 * count * script.length) / (performance.now() - started);
}
