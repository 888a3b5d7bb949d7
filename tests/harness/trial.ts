import { isDeepStrictEqual } from "node:util";
import { simulate } from "../../src/simulation/runs/simulate.js";
import { cancelRun, readRun, startRun } from "./client.js";
import { Players } from "./players.js";
import { type Launched, launch, serve, until } from "./processes.js";

const RUN = { scenario: "dogfight/duel", seed: "faults", bots: ["mcts:iterations=20", "greedy"] };

export interface Findings {
  counts: Record<string, number>;
  /** Each must be 0. */
  faults: Record<string, number>;
  /** The errors that clients were given. */
  messages: string[];
}

export interface Trial {
  players: Players;
  /** One on SQLite, two on PostgreSQL. Replace any that is killed. */
  servers: Launched[];
  /** Resolves once moves are acknowledged again, and the simulation, if there is one, has advanced. */
  recovery(): Promise<void>;
}

/** Puts a store under load, lets `harm` do its work, and then counts what was lost. */
export async function runTrial(
  { db, withRun }: { db: string; withRun: boolean },
  harm: (trial: Trial) => Promise<Record<string, number>>,
): Promise<Findings> {
  const isShared = db.startsWith("postgres://");
  const servers = await Promise.all(Array.from({ length: isShared ? 2 : 1 }, () => serve(db)));
  const others = isShared && withRun ? [await launch(["worker", "--db", db])] : [];
  try {
    const url = (): string => servers[0]?.line ?? "";
    const run = withRun ? await startRun(url(), { ...RUN, games: 2_000_000_000 }) : null;
    const gamesDone = async (id: string): Promise<number> => (await readRun(url(), id)).gamesDone;
    const players = new Players(servers);
    const recovery = async (): Promise<void> => {
      await players.playOn(20);
      if (run === null) return;
      const before = await gamesDone(run);
      await until("the run to go on", async () => (await gamesDone(run)) > before);
    };
    await recovery();
    const harmDone = await harm({ players, servers, recovery });
    await players.stop();
    const faults = { processesDied: [...servers, ...others].filter(({ isAlive }) => !isAlive()).length };
    const ran = run === null ? null : await auditRun(url(), run);
    await Promise.all([...servers, ...others].map(({ kill }) => kill()));
    const fresh = await serve(db);
    others.push(fresh);
    await players.audit(fresh);
    return {
      counts: { ...harmDone, ...players.counts, ...(ran && { simulatedGames: ran.games }) },
      faults: { ...players.faults, ...faults, ...(ran && { checksumsWrong: Number(!ran.isRight) }) },
      messages: [...players.messages],
    };
  } finally {
    await Promise.all([...servers, ...others].map(({ kill }) => kill()));
  }
}

/** Stops the run, and plays as many games in this process. */
async function auditRun(url: string, id: string): Promise<{ games: number; isRight: boolean }> {
  await cancelRun(url, id);
  const { gamesDone: games, summary } = await readRun(url, id);
  const { checksum } = await simulate({ ...RUN, games, threads: 1 });
  return { games, isRight: isDeepStrictEqual(summary, { checksum }) };
}

const LABELS: Readonly<Record<string, string>> = {
  kills: "Servers killed",
  fastRestarts: "Orderly restarts of PostgreSQL",
  crashes: "Crashes of PostgreSQL",
  fillings: "Times the disk was filled",
  postgresStops: "Times PostgreSQL stopped itself and was started again",
  games: "Games",
  acknowledged: "Moves acknowledged",
  repeated: "Moves repeated after a failure",
  storedUnanswered: "Of those, already stored",
  resubscribed: "Subscriptions broken and resumed",
  brokenConnections: "Failed connections",
  unavailable: "UNAVAILABLE errors",
  simulatedGames: "Games simulated meanwhile",
  lost: "Moves lost",
  doubled: "Moves doubled",
  logsChanged: "Logs that differ from what was acknowledged",
  eventsMissed: "Events that a subscriber missed",
  streamsWrong: "Subscribers whose events differ from the log",
  unclearErrors: "Errors with any other code",
  processesDied: "Servers or workers that died by themselves",
  checksumsWrong: "Checksums that differ from one process's",
};

/** A script's whole life: it prints the findings, fails on any fault, and stops by itself. */
export async function report(limitMinutes: number, trial: () => Promise<Findings>): Promise<never> {
  setTimeout(() => {
    console.error(`Stopped after ${limitMinutes} minutes.`);
    process.exit(1);
  }, limitMinutes * 60_000);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  const { counts, faults, messages } = await trial();
  console.log("| Count | Figure |\n|---|---|");
  for (const [name, figure] of Object.entries({ ...counts, ...faults }))
    console.log(`| ${LABELS[name]} | ${figure.toLocaleString("en")} |`);
  for (const message of messages) console.log(`\n${message}`);
  process.exit(Object.values(faults).some(Boolean) ? 1 : 0);
}
