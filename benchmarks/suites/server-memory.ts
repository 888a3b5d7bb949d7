import { setMaxListeners } from "node:events";
import { subscribe } from "../../tests/harness/client.js";
import { CLI, launchNode, sqliteFile, until } from "../../tests/harness/processes.js";
import type { Suite } from "../measure.js";
import { type Connection, onConnections, overHttp } from "../serving/connections.js";
import { createGame, type Game, moveOf, playScript, readOf, SCENARIO } from "../serving/games.js";

const GAMES = 10_000;
const SUBSCRIBERS = 1000;
const MOVES_EACH = 8;
const CONNECTIONS = 50;
const REPORT_PEAK = new URL("../report-peak-memory.js", import.meta.url).href;
const FOLLOW = "subscription ($id: ID!) { gameEvents(gameId: $id) { version description } }";

/** Every game is played and read in turn, so that all are in use, and each subscriber must hear every move. */
async function load(url: string, signal: AbortSignal): Promise<void> {
  const { script } = await playScript(url, MOVES_EACH);
  const games: Game[] = [];
  const forEachGame = (use: (connection: Connection, index: number) => Promise<unknown>): Promise<unknown> =>
    onConnections(
      () => overHttp(url),
      CONNECTIONS,
      async (connection, first) => {
        for (let index = first; index < GAMES; index += CONNECTIONS) await use(connection, index);
      },
    );
  await forEachGame(async (connection) => games.push(await createGame(connection)));
  const heard = games.slice(0, SUBSCRIBERS).map(({ id, tokens }) => {
    const versions = new Set<number>();
    const follow = async (): Promise<void> => {
      const operation = { query: FOLLOW, variables: { id }, token: tokens.red };
      for await (const { version } of subscribe<{ version: number }>(url, operation, signal))
        versions.add(version);
    };
    follow().catch(() => versions.clear());
    return versions;
  });
  for (const [version, turn] of script.entries())
    await forEachGame((connection, index) => connection.send(moveOf(games[index] as Game, turn, version)));
  await forEachGame((connection, index) => connection.send(readOf(games[index] as Game)));
  await until("every subscriber to hear every move", () => heard.every(({ size }) => size === script.length));
}

export const suite: Suite = {
  title: `The server's memory, on ${SCENARIO}`,
  async run() {
    const server = await launchNode([
      "--import",
      REPORT_PEAK,
      CLI,
      "serve",
      "--port",
      "0",
      "--db",
      sqliteFile(),
    ]);
    const leave = new AbortController();
    setMaxListeners(0, leave.signal);
    try {
      await load(server.line, leave.signal);
    } finally {
      leave.abort();
      await server.kill("SIGTERM");
    }
    const value = (Number(server.log().split("\n").at(-1)) * 1024) / 1e6;
    return [
      {
        measure: `Peak, with 10,000 open games of ${MOVES_EACH} moves and 1,000 subscribers`,
        value,
        unit: "MB",
        atMost: 500,
      },
    ];
  },
};
