import { appendFileSync, cpSync, mkdtempSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { simulate } from "../../src/index.js";
import { startServer } from "../../src/server/server.js";
import { openQueue } from "../../src/simulation/cluster/queue.js";
import { rulesHash } from "../../src/simulation/cluster/rules-hash.js";
import { startWorker } from "../../src/simulation/cluster/shard-worker.js";
import { Api, collect, temporaryFolder } from "../../tests/support/server.js";
import { cancelRun, readRun, startRun } from "../harness/client.js";
import { until } from "../harness/processes.js";
import { runWhen, server, worker } from "./cluster.js";
import { newDatabase, query } from "./databases.js";

const folder = temporaryFolder();
const SHORT = { scenario: "dogfight/sweep", seed: "cluster", games: 5000, bots: ["greedy", "random"] };
const ENDLESS = { ...SHORT, games: 2_000_000_000 };
/** One game of this takes minutes. */
const SLOW = { ...SHORT, games: 1, bots: ["mcts:iterations=100000", "mcts:iterations=100000"] };
const isDone = ({ status }) => status === "DONE";

async function queueOf(db) {
  const queue = await openQueue(db, await rulesHash());
  onTestFinished(() => queue.close());
  return queue;
}

async function expectOneProcessAgrees(api, id) {
  await cancelRun(api.url, id);
  const { gamesDone, summary } = await readRun(api.url, id);
  expect(summary.checksum).toBe((await simulate({ ...SHORT, games: gamesDone })).checksum);
}

/** A second installation: its command, and a way to add a harmless section to a kernel. */
function installation() {
  const root = mkdtempSync(join(folder, "copy-"));
  for (const part of ["package.json", "dist", "build"]) cpSync(part, join(root, part), { recursive: true });
  for (const part of ["node_modules", "scenarios"]) symlinkSync(join(process.cwd(), part), join(root, part));
  const changeKernel = () => appendFileSync(join(root, "build/dogfight.wasm"), Uint8Array.of(0, 2, 1, 120));
  return { cli: join(root, "dist/cli/main.js"), changeKernel };
}

test("a run is QUEUED until a worker starts, and then has one process's checksum", async () => {
  const db = await newDatabase();
  const api = await server(db);
  const id = await startRun(api.url, SHORT);
  await sleep(1500);
  expect(await readRun(api.url, id)).toMatchObject({ status: "QUEUED", gamesDone: 0 });
  await Promise.all([worker(db), worker(db)]);
  const { checksum } = await simulate(SHORT);
  expect(await runWhen(api, id, isDone)).toMatchObject({ gamesDone: SHORT.games, summary: { checksum } });
  const queue = await queueOf(db);
  await until("the jobs to be removed", async () => (await queue.getJobs()).length === 0);
});

test("a killed worker's shard is redone within 30 seconds, and counted once", async () => {
  const db = await newDatabase();
  const [api, doomed, queue] = await Promise.all([server(db), worker(db), queueOf(db)]);
  const id = await startRun(api.url, ENDLESS);
  await runWhen(api, id, ({ gamesDone }) => gamesDone > 1000);
  // Frozen first, to be sure that it dies holding a shard.
  const held = await until("a shard in play", async () => {
    doomed.signal("SIGSTOP");
    await sleep(500);
    const [job] = await queue.getActive();
    if (!job) doomed.signal("SIGCONT");
    return job;
  });
  const { gamesDone: before } = await readRun(api.url, id);
  await doomed.kill();
  const isRedone = async () => ["completed", "unknown"].includes(await held.getState());
  await Promise.all([worker(db), until("the shard to be redone", isRedone, 30_000)]);
  await runWhen(api, id, ({ gamesDone }) => gamesDone > before);
  await expectOneProcessAgrees(api, id);
});

test("a worker that is asked to stop hands its shard back, and a cancelled run frees its worker", async () => {
  const db = await newDatabase();
  const [api, other, first, queue] = await Promise.all([server(db), server(db), worker(db), queueOf(db)]);
  const id = await startRun(api.url, SLOW);
  await until("the shard to be taken", () => queue.getActiveCount());
  expect(await first.kill("SIGTERM")).toBe(0);
  expect([await queue.getActiveCount(), await queue.count()]).toEqual([0, 1]);
  await worker(db);
  await until("the shard to be taken again", () => queue.getActiveCount());
  await cancelRun(other.url, id);
  await runWhen(api, await startRun(api.url, SHORT), isDone);
});

test("a shard that is withdrawn just as a worker takes it is dropped without an alarm", async () => {
  const db = await newDatabase();
  const errors = [];
  const [api, queue] = await Promise.all([server(db), queueOf(db)]);
  const only = await startWorker({ db, threads: 1, onError: ({ message }) => errors.push(message) });
  onTestFinished(() => only.close());
  const id = await startRun(api.url, SLOW);
  await until("the shard to be taken", () => queue.getActiveCount());
  await cancelRun(api.url, id);
  // What is left when the server's removal and the worker's claim cross.
  await query(db, "delete from bullmq.job");
  await runWhen(api, await startRun(api.url, SHORT), isDone);
  expect(errors).toEqual([]);
});

test("one server at a time drives a run, and another carries on when it dies", async () => {
  const db = await newDatabase();
  const [first, queue] = await Promise.all([server(db), queueOf(db), worker(db)]);
  const id = await startRun(first.url, ENDLESS);
  await runWhen(first, id, ({ gamesDone }) => gamesDone > 0);
  const second = await server(db);
  // A second driver would keep three more shards in the queue.
  for (let look = 0; look < 20; look++, await sleep(100))
    expect(await queue.getJobCountByTypes("active", "waiting", "prioritized")).toBeLessThanOrEqual(3);
  await first.kill();
  await until(
    "the server's writes to end",
    async () =>
      (
        await query(
          db,
          "select from pg_stat_activity where application_name = 'sandtable server' and datname = current_database()",
        )
      ).length === 1,
  );
  const { gamesDone: before } = await readRun(second.url, id);
  await runWhen(second, id, ({ gamesDone }) => gamesDone > before);
  await expectOneProcessAgrees(second, id);
});

test("a worker with another kernel refuses shards, and both sides say so", async () => {
  const db = await newDatabase();
  const { cli, changeKernel } = installation();
  changeKernel();
  const [api, stranger] = await Promise.all([server(db), worker(db, cli)]);
  const id = await startRun(api.url, SHORT);
  await until("both to complain", () => [api, stranger].every(({ log }) => log().includes("other rules")));
  expect(await readRun(api.url, id)).toMatchObject({ status: "QUEUED", gamesDone: 0 });
  await worker(db);
  await runWhen(api, id, isDone);
});

test("a worker whose kernel is replaced under it leaves the shard to others", async () => {
  const db = await newDatabase();
  const { cli, changeKernel } = installation();
  const [api, upgraded] = await Promise.all([server(db), worker(db, cli)]);
  changeKernel();
  const id = await startRun(api.url, SHORT);
  await until("the worker to leave", () => !upgraded.isAlive());
  expect(upgraded.log()).toContain("The rules on disk have changed");
  expect((await readRun(api.url, id)).gamesDone).toBe(0);
  await worker(db);
  await runWhen(api, id, isDone);
});

test("a worker runs only the tasks that it knows", async () => {
  const db = await newDatabase();
  const [queue] = await Promise.all([queueOf(db), worker(db)]);
  const job = await queue.add("chooseAction", { input: "" });
  await until("the job to fail", () => job.isFailed());
  expect((await queue.getJob(job.id)).failedReason).toBe('there is no task "chooseAction"');
});

test("workers play sweeps and tournaments as one process does", async () => {
  const db = await newDatabase();
  const alone = await startServer({ port: 0, db: join(folder, "alone.db"), threads: 1 });
  onTestFinished(() => alone.close());
  const [shared] = await Promise.all([server(db), worker(db)]);
  const common = 'scenario: "dogfight/duel", seed: "cluster"';
  for (const [kind, input, fields] of [
    [
      "Sweep",
      'vary: [{ field: "turnLimit", values: ["2", "9"] }], maxGames: 300',
      "cells { summary { checksum } }",
    ],
    [
      "Tournament",
      'entrants: ["random", "greedy", "mcts:iterations=5"], games: 20',
      "standings { name wins draws losses }",
    ],
  ]) {
    const outcomeOn = async (api) => {
      const { id } = await api.ask(`mutation { start${kind}(input: { ${common}, ${input} }) { id } }`);
      const progress = `subscription { ${kind.toLowerCase()}Progress(id: "${id}") { status ${fields} } }`;
      return (await collect(api.subscribe(progress))).at(-1);
    };
    const [onWorkers, inOne] = await Promise.all([shared, new Api(alone.url)].map(outcomeOn));
    expect(onWorkers).toEqual({ ...inOne, status: "DONE" });
  }
});

test("a short run passes one whose games hold every worker's threads, and no shard is left in hand", async () => {
  const db = await newDatabase();
  const [api, queue] = await Promise.all([server(db), queueOf(db)]);
  const only = await startWorker({ db, threads: 1 });
  onTestFinished(() => only.close());
  const slow = await startRun(api.url, { ...SLOW, games: 100, bots: ["mcts:ms=60000", "mcts:ms=60000"] });
  await until("a shard in play", async () => (await queue.getActive()).length > 0);
  const { summary } = await runWhen(api, await startRun(api.url, SHORT), isDone);
  expect(summary.checksum).toBe((await simulate(SHORT)).checksum);
  expect(await readRun(api.url, slow)).toMatchObject({ status: "RUNNING", gamesDone: 0 });
  await only.close();
  expect(await queue.getActive()).toEqual([]);
});
