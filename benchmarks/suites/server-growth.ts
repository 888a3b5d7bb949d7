import { DatabaseSync } from "@photostructure/sqlite";
import { type Launched, serve, sqliteFile } from "../../tests/harness/processes.js";
import type { Suite } from "../measure.js";
import { overHttp } from "../serving/connections.js";
import { movesASecond, playScript, SCENARIO } from "../serving/games.js";
import { inTurns } from "../serving/rounds.js";

const STORED_MOVES = 4;
const ROUNDS = 41;
const MOVES = 40;

/** Copies the file's one game, with its log and its tokens. The ids are older than any that a server gives. */
function multiply(file: string, games: number): void {
  const db = new DatabaseSync(file);
  db.exec(`pragma synchronous = off; pragma cache_size = -500000; begin;
    create temp table copies as with recursive numbers (n) as (select 2 union all select n + 1 from numbers where n < ${games})
    select printf('%032x', n) as copy from numbers`);
  const fresh: Record<string, string> = { id: "copy", game_id: "copy", hash: "lower(hex(randomblob(32)))" };
  for (const table of ["games", "credentials", "entries"]) {
    const columns = db
      .prepare(`pragma table_info(${table})`)
      .all()
      .map(({ name }) => fresh[name] ?? name);
    db.exec(`create temp table original as select * from ${table};
      insert into ${table} select ${columns.join()} from copies cross join original; drop table original`);
  }
  db.exec("commit; pragma synchronous = full; pragma wal_checkpoint(truncate)");
  db.close();
}

async function serverWith(games: number): Promise<Launched> {
  const file = sqliteFile();
  const first = await serve(file);
  await playScript(first.line, STORED_MOVES).finally(() => first.kill("SIGTERM"));
  multiply(file, games);
  return serve(file);
}

export const suite: Suite = {
  title: `A move as the SQLite file grows, on ${SCENARIO}`,
  async run() {
    const servers = [await serverWith(100), await serverWith(100_000)] as const;
    try {
      const [{ script }] = await Promise.all([
        playScript(servers[0].line, MOVES),
        playScript(servers[1].line, MOVES),
      ]);
      const msAMove =
        ({ line }: Launched) =>
        async (): Promise<number> =>
          1000 / (await movesASecond(line, overHttp, 1, script));
      const { few, many } = await inTurns(ROUNDS, { few: msAMove(servers[0]), many: msAMove(servers[1]) });
      return [
        { measure: "One move at a time, with 100 stored games", value: few, unit: "ms" },
        { measure: "With 100,000", value: many, unit: "ms" },
        // The disk's own noise is about this large.
        { measure: "The larger store against the smaller", value: many / few, unit: "times", atMost: 1.2 },
      ];
    } finally {
      await Promise.all(servers.map(({ kill }) => kill()));
    }
  },
};
