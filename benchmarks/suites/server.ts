import { equal } from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { ask } from "../../tests/harness/client.js";
import { type Launched, launchNode, serve, sqliteFile } from "../../tests/harness/processes.js";
import type { Row, Suite } from "../measure.js";
import { matchMovesASecond, matchScript } from "../serving/boardgame-matches.js";
import { onConnections, overHttp, overWebSocket } from "../serving/connections.js";
import { movesASecond, playScript, readOf, SCENARIO } from "../serving/games.js";
import { inTurns } from "../serving/rounds.js";
import { workerRows } from "../serving/workers.js";

const ROUNDS = 5;
const READERS = 16;
const READS_EACH = 200;
const GAMES = 64;
const MOVES_EACH = 40;

function rival(file: string, ...args: string[]): Promise<Launched> {
  return launchNode([
    "--import",
    "tsx",
    fileURLToPath(new URL(`../serving/${file}`, import.meta.url)),
    ...args,
  ]);
}

async function readRows(url: string): Promise<Row[]> {
  const read = readOf((await playScript(url, 8)).game);
  const answer = JSON.stringify(await ask(url, read));
  const yoga = await rival("stock-yoga.ts", answer);
  const readsASecond = (server: string) => async (): Promise<number> => {
    const started = performance.now();
    await onConnections(
      () => overHttp(server),
      READERS,
      async (connection) => {
        for (let done = 0; done < READS_EACH; done++) await connection.send(read);
      },
    );
    return (1000 * READERS * READS_EACH) / (performance.now() - started);
  };
  try {
    equal(JSON.stringify(await ask(yoga.line, read)), answer);
    const { ours, throughYoga, stock } = await inTurns(ROUNDS, {
      ours: readsASecond(url),
      // A query string keeps a request off the path of src/server/direct.ts.
      throughYoga: readsASecond(`${url}?through-yoga`),
      stock: readsASecond(yoga.line),
    });
    return [
      { measure: "Reading an 8-aircraft game over HTTP, with a seat's token", value: ours, unit: "reads/s" },
      { measure: "Stock Yoga returning the same answer as a constant", value: stock, unit: "reads/s" },
      { measure: "Reads against stock Yoga", value: ours / stock, unit: "times", atLeast: 1 },
      {
        measure: "Against the same reads through our own Yoga",
        value: ours / throughYoga,
        unit: "times",
        atLeast: 1.5,
      },
    ];
  } finally {
    await yoga.kill();
  }
}

async function moveRows(url: string): Promise<Row[]> {
  const { script } = await playScript(url, MOVES_EACH);
  const theirScript = matchScript(MOVES_EACH);
  const boardgame = await rival("boardgame-server.ts");
  try {
    const { http, socket, theirs } = await inTurns(ROUNDS, {
      http: () => movesASecond(url, overHttp, GAMES, script),
      socket: () => movesASecond(url, overWebSocket, GAMES, script),
      theirs: () => matchMovesASecond(boardgame.line, GAMES, theirScript),
    });
    return [
      { measure: `Durable moves in ${GAMES} games at once, over HTTP`, value: http, unit: "moves/s" },
      { measure: "The same over graphql-ws", value: socket, unit: "moves/s" },
      { measure: "boardgame.io's in-memory server", value: theirs, unit: "moves/s" },
      {
        measure: "The faster against boardgame.io",
        value: Math.max(http, socket) / theirs,
        unit: "times",
        atLeast: 1.2,
      },
    ];
  } finally {
    await boardgame.kill();
  }
}

export const suite: Suite = {
  title: `The server on SQLite, and workers on PostgreSQL, on ${SCENARIO}`,
  async run() {
    const server = await serve(sqliteFile());
    const rows: Row[] = [];
    try {
      rows.push(...(await readRows(server.line)), ...(await moveRows(server.line)));
    } finally {
      await server.kill();
    }
    return [...rows, ...(await workerRows())];
  },
};
