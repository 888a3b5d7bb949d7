// Whole games between bots, put on a server the quick way.
import { ask, readRun, startRun } from "../../tests/harness/client.js";
import { until } from "../../tests/harness/processes.js";

export const THEATRE = "campaign/1799";
export const CREATED = "game { id version } seats { seat token } umpireToken";
export const FORK = `mutation ($input: ForkGameInput!) { forkGame(input: $input) { ${CREATED} } }`;
export const IMPORT = `mutation ($file: String!) { importGame(file: $file) { ${CREATED} } }`;

export interface Created {
  game: { id: string; version: number };
  seats: { seat: string; token: string }[];
  umpireToken: string;
}

/** `source` gives `scenario` or `scenarioText`. */
export async function finishedGame(
  url: string,
  source: object,
  bot = "greedy",
): Promise<Created & { run: string }> {
  const run = await startRun(url, { ...source, games: 1, seed: "long", bots: [bot, bot] });
  await until("the game to be played", async () => (await readRun(url, run)).status === "DONE");
  const query = `mutation ($run: ID!) { openSimulatedGame(simulationId: $run, index: 0) { ${CREATED} } }`;
  return { ...(await ask<Created>(url, { query, variables: { run } })), run };
}

/** A live game that has come this share of the way. Every such fork has the same dice to come. */
export function forkOf(url: string, { game, umpireToken: token }: Created, share: number): Promise<Created> {
  const from = { gameId: game.id, version: Math.floor(share * game.version) };
  return ask(url, { query: FORK, variables: { input: { from, seed: "fork", private: false } }, token });
}

export function read<Value>(url: string, id: string, fields: string, token?: string): Promise<Value> {
  return ask(url, { query: `{ game(id: "${id}") { ${fields} } }`, token });
}

/** The seat that is to act, and a move of its own. */
export async function nextMove(
  url: string,
  { game, seats, umpireToken }: Created,
): Promise<{ seat: string; token: string; action: number }> {
  const { toAct } = await read<{ toAct: string[] }>(url, game.id, "toAct", umpireToken);
  const mover = seats.find(({ seat }) => seat === toAct[0]);
  if (!mover) throw new Error(`Nobody is to act in game ${game.id}`);
  type Moves = { legalMoves: { action: number; fatal: boolean }[] };
  const { legalMoves } = await read<Moves>(url, game.id, "legalMoves { action fatal }", mover.token);
  return { ...mover, action: (legalMoves.find(({ fatal }) => !fatal) ?? legalMoves[0])?.action ?? 0 };
}
