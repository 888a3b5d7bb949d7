import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { openTable } from "../../src/catalogue/open-table.js";
import { campaign } from "../../src/rulesets/campaign/ruleset.js";
import { ask, cancelRun, type Operation, startRun } from "../../tests/harness/client.js";
import { CLI, type Launched, launchNode, sqliteFile } from "../../tests/harness/processes.js";
import type { Row, Suite } from "../measure.js";
import { overHttp } from "../serving/connections.js";
import { playScript, readOf } from "../serving/games.js";
import {
  CREATED,
  type Created,
  FORK,
  finishedGame,
  forkOf,
  IMPORT,
  nextMove,
  read,
  THEATRE,
} from "../serving/long-games.js";
import { tiled } from "../tiled-campaign.js";

const WORST_READ_MS = 100;
const PAUSE_MS = 2;
const CREATE = `mutation ($input: CreateGameInput!) { createGame(input: $input) { ${CREATED} } }`;

const aliases = (count: number, field: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field(index)}`).join(" ");

/** Takes an answer without decoding it, which would hold up this process's own reads. It must hold `expected`. */
function heavy(url: string, operation: Operation | null, expected = '{"data":{'): () => Promise<void> {
  const { token, ...parameters } = operation ?? { query: "" };
  const body = Buffer.from(JSON.stringify(parameters));
  const headers = {
    "content-type": "application/json",
    accept: parameters.query.startsWith("subscription") ? "text/event-stream" : "*/*",
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return async () => {
    const sent = request(url, { method: operation ? "POST" : "GET", headers });
    const [response] = await once(sent.end(operation ? body : undefined), "response");
    let start = "";
    for await (const chunk of response) if (start.length < 1000) start += chunk.toString("latin1", 0, 1000);
    if (!start.includes(expected)) throw new Error(`Expected ${expected}, and got ${start}`);
  };
}

/** Of reads of a dogfight, made one at a time for as long as the work lasts. */
async function worstRead(url: string, probe: Operation, work: () => Promise<unknown>): Promise<number> {
  const connection = await overHttp(url);
  for (let warming = 0; warming < 20; warming++) await connection.send(probe);
  let [worst, isDone] = [0, false];
  const reading = async (): Promise<void> => {
    for (; !isDone; await sleep(PAUSE_MS)) {
      const started = performance.now();
      await connection.send(probe);
      worst = Math.max(worst, performance.now() - started);
    }
  };
  const finish = (): void => {
    isDone = true;
  };
  await Promise.all([reading(), work().finally(finish)]).finally(connection.close);
  return worst;
}

async function whileLocked(db: string, write: () => Promise<unknown>): Promise<void> {
  const outsider = new DatabaseSync(db);
  outsider.exec("pragma busy_timeout = 5000; begin immediate");
  await Promise.all([write(), sleep(2000).then(() => outsider.close())]);
}

export const suite: Suite = {
  title: `Another client's worst read, beside heavy use of a finished ${THEATRE}`,
  async run() {
    const db = sqliteFile();
    const start = (): Promise<Launched> => launchNode([CLI, "serve", "--port", "0", "--db", db]);
    let server = await start();
    try {
      const probe = readOf((await playScript(server.line, 8)).game);
      const whole = await finishedGame(server.line, { scenario: THEATRE });
      const live = await forkOf(server.line, whole, 0.9);
      const { id, version } = whole.game;
      const token = whole.umpireToken;
      const { exportFile: file } = await read<{ exportFile: string }>(server.line, id, "exportFile");
      const { scenario } = await openTable({ ruleset: campaign, scenario: THEATRE });
      const scenarioText = JSON.stringify(tiled(scenario, 10));
      await server.kill("SIGTERM");
      server = await start();

      const url = server.line;
      const ofGame = (fields: string, expected?: string): (() => Promise<void>) =>
        heavy(url, { query: `{ game(id: "${id}") { ${fields} } }`, token }, expected);
      const create = (input: object): Promise<Created> => ask(url, { query: CREATE, variables: { input } });
      const cases: Record<string, () => Promise<unknown>> = {
        "The first list of scenarios after a start": heavy(url, {
          query: "{ rulesets { scenarios { id name } } }",
        }),
        "A list of games": heavy(url, { query: "{ games { games { id status result { winner } } } }" }),
        "Opening the game": ofGame("toAct"),
        "A page of 10,000 events": ofGame("events { sequence description }"),
        "178 such pages, which are refused": ofGame(
          aliases(178, () => "events { description }"),
          "queryCost",
        ),
        "100 pictures of past versions, of which the last pass the cost limit": ofGame(
          aliases(100, (n) => `at(version: ${(n * 7919) % version}) { svg }`),
          "queryCost",
        ),
        "A subscriber from the first event": heavy(url, {
          query: `subscription { gameEvents(gameId: "${id}", after: 0) { sequence description } }`,
          token,
        }),
        "Its animation": heavy(new URL(`/games/${id}/animation.svg`, url).href, null, "<svg"),
        "Exporting it": ofGame("exportFile"),
        "Importing it": heavy(url, { query: IMPORT, variables: { file } }),
        "Forking it near its end": heavy(url, {
          query: FORK,
          variables: { input: { from: { gameId: id, version: version - 1 } } },
          token,
        }),
        "Creating and drawing a map ten times as large": heavy(url, {
          query: "mutation ($input: CreateGameInput!) { createGame(input: $input) { game { svg } } }",
          variables: { input: { scenarioText } },
        }),
        "A hint, beside an mcts seat and a long run": async () => {
          const run = await startRun(url, {
            from: { gameId: id, version: version - 1000 },
            games: 1_000_000,
          });
          const bots = await create({
            scenario: THEATRE,
            bots: [{ seat: live.seats[0]?.seat, bot: "mcts" }],
          });
          await read(
            url,
            live.game.id,
            'hints(bot: "mcts:ms=3000") { value }',
            (await nextMove(url, live)).token,
          );
          await ask(url, {
            query: `mutation { deleteGame(id: "${bots.game.id}") }`,
            token: bots.umpireToken,
          });
          await cancelRun(url, run);
        },
        "A write that waits for another program's lock": () =>
          whileLocked(db, () => create({ scenario: "dogfight/duel" })),
        "Deleting the game": heavy(url, { query: `mutation { deleteGame(id: "${id}") }`, token }),
      };
      const rows: Row[] = [];
      for (const [measure, work] of Object.entries(cases))
        rows.push({ measure, value: await worstRead(url, probe, work), unit: "ms", atMost: WORST_READ_MS });
      return rows;
    } finally {
      await server.kill();
    }
  },
};
