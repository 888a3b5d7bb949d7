import { draftOfGameFile } from "../../src/games/game-file.js";
import { History } from "../../src/games/history.js";
import type { EntryRow } from "../../src/store/tables.js";
import { ask } from "../../tests/harness/client.js";
import { CLI, launchNode, sqliteFile } from "../../tests/harness/processes.js";
import type { Suite } from "../measure.js";
import { type Connection, overHttp } from "../serving/connections.js";
import {
  type Created,
  finishedGame,
  forkOf,
  IMPORT,
  nextMove,
  read,
  THEATRE,
} from "../serving/long-games.js";
import { inTurns } from "../serving/rounds.js";

const LIVE_GAMES = 50;
const MOVES = 20;
const ROUNDS = 5;
const REPORT_PEAK = new URL("../report-peak-memory.js", import.meta.url).href;
const MOVE =
  "mutation ($input: SubmitMoveInput!) { submitMove(input: $input) { game { version toAct } events { description } } }";

interface Turn {
  seat: string;
  action: number;
}

async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function move(connection: Connection, { game, seats }: Created, { seat, action }: Turn): Promise<string> {
  const token = seats.find((key) => key.seat === seat)?.token;
  return connection.send({ query: MOVE, variables: { input: { gameId: game.id, move: { action } } }, token });
}

/** The mean time of a move, when each move of the script is made in every game before the next. */
async function msAMove(url: string, games: readonly Created[], script: readonly Turn[]): Promise<number> {
  const connection = await overHttp(url);
  const ms = await timed(async () => {
    for (const turn of script) for (const game of games) await move(connection, game, turn);
  });
  connection.close();
  return ms / (script.length * games.length);
}

/** The import is timed over HTTP, to its commit. The replays are in this process, from rows that are in memory. */
async function importAndReplay(
  url: string,
  file: string,
): Promise<Record<"imported" | "replayed" | "moves", number>> {
  const draft = await draftOfGameFile(file);
  const rows: EntryRow[] = [];
  draft.write = (written) => void rows.push(...written);
  await draft.past?.();
  const reopen = (): History => {
    const history = new History(draft.history.row, draft.table, async () => []);
    for (const row of rows) history.add(row);
    return history;
  };
  return inTurns(ROUNDS, {
    imported: () => timed(() => ask(url, { query: IMPORT, variables: { file } })),
    replayed: () => timed(() => reopen().positions.at(rows.length)),
    moves: () => {
      const { positions } = reopen();
      return timed(() => positions.at(rows.length));
    },
  });
}

export const suite: Suite = {
  title: `Long games: ${THEATRE} between greedy bots`,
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
    const url = server.line;
    try {
      const whole = await finishedGame(url, { scenario: THEATRE });
      const scout = await forkOf(url, whole, 0.95);
      const connection = await overHttp(url);
      const script: Turn[] = [];
      while (script.push(await nextMove(url, scout)) < MOVES)
        await move(connection, scout, script.at(-1) as Turn);
      connection.close();

      // Each is played through before the next is made, so that no other is in use.
      const alone: number[] = [];
      while (alone.length < ROUNDS) alone.push(await msAMove(url, [await forkOf(url, whole, 0.95)], script));
      const one = alone.toSorted((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN;
      const games: Created[] = [];
      while (games.length < LIVE_GAMES) games.push(await forkOf(url, whole, 0.95));
      await ask(url, { query: "{ games(first: 100) { games { id status version } } }" });
      const many = await msAMove(url, games, script);

      const { exportFile } = await read<{ exportFile: string }>(url, whole.game.id, "exportFile");
      const { imported, replayed, moves } = await importAndReplay(url, exportFile);
      await server.kill("SIGTERM");
      const peak = (Number(server.log().split("\n").at(-1)) * 1024) / 1e6;
      return [
        { measure: "A move on the 29th day, in one live game", value: one, unit: "ms" },
        {
          measure: `With ${LIVE_GAMES} such games, against one`,
          value: many / one,
          unit: "times",
          atMost: 2,
        },
        { measure: "The server's peak memory", value: peak, unit: "MB", atMost: 1000 },
        { measure: "Importing the whole game", value: imported, unit: "ms" },
        {
          measure: "Against replaying it from its stored rows",
          value: imported / replayed,
          unit: "times",
          atMost: 5,
        },
        {
          measure: "Against replaying its moves alone, with no event",
          value: imported / moves,
          unit: "times",
        },
      ];
    } finally {
      await server.kill();
    }
  },
};
