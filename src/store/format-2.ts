// Format 2. It reads nothing from the rest of the program, since a released migration must never change.
import { createHash } from "node:crypto";
import { type Kysely, sql } from "kysely";

const SPECTATOR = 30;
const UMPIRE = 31;
const RULESETS_WITH_FOG = ["fleet", "campaign"];
/** The hashes of the scenarios that were bundled with format 1. */
const BUNDLED = [
  "03a2ca86e9125229e6ce0e4be4ec5b07d8f3b25da2b2c7d82751d87f6332c87e", // dogfight/duel
  "0da3c7e6cbb310bfc0b2e72887a14a9fa3b7fd317356bf85a228dce017932f2e", // dogfight/escort
  "902ed8c7061e5ccf3fe5e62db6d74ed9887d2a55ab6c9d167b8814569af74cf9", // dogfight/sweep
  "0ae13c4164e0da981dc057f79a1d103d5d4a9df3cf38ec5d45625491fbe308b5", // fleet/ambush
  "a89ebd7ca9ba628c1d12c37aeafd4b62d3a52b267233d32f1a8dafeed7858bbb", // fleet/frigates
  "ead4354611c92bed1a2fc9b74ceeb37f4115c65c936e1885d5e9e8120ddfc160", // fleet/patrol
  "ce63f420c99b5125c24e7166073f3407e27e40b9d60bafc9b979adf78af8a052", // airships/cloudbank
  "584761565442c8ce75c2b0d29cbe5d918b6f0736a5521378ea79d9b89a252ba1", // airships/giants
  "513635f3576f717ef8bb6de74c52b2274ce841824ca4fb17f5bc6bb7106a4599", // airships/patrol
  "30f80f2d66392a9cea90c8de0e5a8b415e6efb15a3cc70188268dcb3138453ac", // airships/squadrons
  "c9fe04aedf259ac4377c79c70640145ce8f133933fd409ede1106ce3d6c74404", // eagles/crossroads
  "e5842a9fc8a7f065349a4b1b6e85b3405f94bdbd31215444fe9b7adcaea4bb3f", // eagles/rearguard
  "63e1d52065df2659cecaadf2bb85aaf0d4e348173dfa9e34eb5e1d050429ff4c", // eagles/ridge
  "19e264f63b36277f23168e9efd9e0e2980ebe93b77647d8c4f6b5a15c1f0d12b", // campaign/1799
  "c27a39a33852c3bb3a83abed985caa71c391e6bd4112b49fa0b1d7053b2ec523", // campaign/adige
];
const OF_OWN_SCENARIO = sql`scenario_hash not in (${sql.join(BUNDLED)})`;
/** What `mcts` took for an option that was not given, in general and by ruleset. */
const SEARCH = { iterations: 1000, depth: 8, width: 12, exploration: 0.2, expandAfter: 1, rollout: "greedy" };
/** These came later, and at 0 they do nothing. */
const LATER_OPTIONS = { rounds: 0, rerolls: 0, trust: 0 };
const SEARCH_BY_RULESET: Record<string, object> = {
  dogfight: { width: 40 },
  fleet: { exploration: 0.05 },
  campaign: { depth: 30, width: 2, exploration: 0.02 },
};

async function addColumns({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable("saved_scenarios")
    .addColumn("rules_version", "integer", (column) => column.notNull().defaultTo(1))
    .execute();
  const runs = schema.alterTable("runs");
  await runs.addColumn("visibility", "text", (column) => column.notNull().defaultTo("PUBLIC")).execute();
  await runs.addColumn("game_id", "text").execute();
  await runs.addColumn("token_hash", "text").execute();
  await runs.addColumn("work_quota", "double precision").execute();
  for (const name of ["work_reserved", "work_done"])
    await runs.addColumn(name, "double precision", (column) => column.notNull().defaultTo(0)).execute();
}

async function addPlayersAndNotices({ schema }: Kysely<unknown>): Promise<void> {
  const games = schema.alterTable("games");
  await games.addColumn("glance", "text").execute();
  await games.addColumn("rematch_of", "text").execute();
  await games.addColumn("swaps_sides", "integer", (column) => column.notNull().defaultTo(0)).execute();
  await schema.createIndex("games_by_rematch").on("games").column("rematch_of").execute();
  await schema
    .createTable("seats")
    .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
    .addColumn("seat", "integer", (column) => column.notNull())
    .addColumn("player_id", "text")
    .addColumn("name", "text")
    .addColumn("is_invited", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("seats_key", ["game_id", "seat"])
    .execute();
  await schema.createIndex("seats_by_player").on("seats").columns(["player_id", "game_id"]).execute();
  await schema
    .createTable("notices")
    .addColumn("owner", "text", (column) => column.notNull())
    .addColumn("sequence", "bigint", (column) => column.notNull())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("game_id", "text", (column) => column.notNull())
    .addColumn("seat", "text")
    .addColumn("player_id", "text")
    .addColumn("name", "text")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("notices_key", ["owner", "sequence"])
    .execute();
  await schema
    .createTable("notice_counts")
    .addColumn("owner", "text", (column) => column.primaryKey())
    .addColumn("count", "bigint", (column) => column.notNull())
    .execute();
}

/** Public games that show a user's scenario unasked, or that lift the fog from a scenario that is still in use. */
async function gamesThatShowAScenario(db: Kysely<unknown>): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from games as game where visibility = 'PUBLIC' and ${OF_OWN_SCENARIO} and (
      dice = 'RUN' or ruleset = 'campaign' and (
        exists (select 1 from games as other
          where other.scenario_hash = game.scenario_hash and other.id <> game.id and other.status = 'ACTIVE')
        or scenario_hash in (select hash from scenarios join saved_scenarios using (body))))`.execute(db);
  return rows.map(({ id }) => id);
}

/** An import keeps its original's scenario, its time of creation and any secret from which dice were rolled. */
async function importsOfPrivateGames(db: Kysely<unknown>): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select distinct imported.id from games as imported join games as original using (scenario_hash, created_at, dice)
    where imported.visibility = 'PUBLIC' and original.visibility = 'PRIVATE' and original.id < imported.id
      and imported.status = 'FINISHED' and original.status = 'FINISHED'
      and (imported.secret = original.secret or dice in ('MANUAL', 'RUN'))`.execute(db);
  return rows.map(({ id }) => id);
}

/** With no key to own it and no seat's token, nobody may have kept a way in. Its id then serves as a spectator's token. */
async function makePrivate(db: Kysely<unknown>, id: string): Promise<void> {
  await sql`update games set visibility = 'PRIVATE' where id = ${id}`.execute(db);
  await sql`insert into credentials (hash, game_id, kind, viewer)
    select ${sql.lit(createHash("sha256").update(id).digest("hex"))}, id, 'token', ${sql.lit(SPECTATOR)} from games
    where id = ${id} and owner is null
      and not exists (select 1 from credentials where game_id = ${id} and viewer < ${SPECTATOR})`.execute(db);
}

/** Then their forks and imports, and so on. A public fork of a game that was private all along was asked for. */
async function hideGames(db: Kysely<unknown>): Promise<void> {
  const hidden = new Set<string>();
  let found = await gamesThatShowAScenario(db);
  do {
    for (const id of found) {
      if (!hidden.has(id)) await makePrivate(db, id);
      hidden.add(id);
    }
    const { rows } = await sql<{ id: string; inheritance: string }>`
      select id, inheritance from games where visibility = 'PUBLIC'`.execute(db);
    const forks = rows.filter(({ inheritance }) =>
      JSON.parse(inheritance).sources.some((source: string) => hidden.has(source)),
    );
    found = [...forks.map(({ id }) => id), ...(await importsOfPrivateGames(db))];
  } while (found.length > 0);
}

async function hideRuns(db: Kysely<unknown>): Promise<void> {
  const isSecret = sql`(games.visibility = 'PRIVATE'
    or games.status = 'ACTIVE' and games.ruleset in (${sql.join(RULESETS_WITH_FOG)}))`;
  await sql`update runs set visibility = 'PRIVATE' where ${OF_OWN_SCENARIO}`.execute(db);
  // A tournament kept the moves of the game that it started from, but not that game's id.
  await sql`update runs set visibility = 'PRIVATE' where kind = 'tournament' and settings not like '%"opening":[]%'
    and exists (select 1 from games where games.scenario_hash = runs.scenario_hash and ${isSecret})`.execute(
    db,
  );
  const { rows: fromGames } = await sql<{ id: string }>`
    select id from runs where kind = 'simulation' and settings not like '%"sources":[]%'`.execute(db);
  for (const { id } of fromGames) {
    // One at a time, since each holds the moves of a whole game.
    const { rows } = await sql<{ settings: string }>`select settings from runs where id = ${id}`.execute(db);
    const source: string = JSON.parse(rows[0]?.settings ?? "").sources.at(-1);
    // What became of a deleted game cannot be told, so it is taken for a secret.
    await sql`update runs set
      game_id = (select id from games where id = ${source}),
      visibility = case when exists (select 1 from games where id = ${source} and not ${isSecret})
        then 'PUBLIC' else 'PRIVATE' end,
      token_hash = (select min(hash) from credentials join games on games.id = credentials.game_id
        where games.id = ${source} and kind = 'token' and viewer = coalesce(creator_seat, ${sql.lit(UMPIRE)}))
      where id = ${id}`.execute(db);
  }
}

function botInFull(text: string, ruleset: string): string {
  const [kind, ...options] = text.split(":");
  if (kind !== "mcts") return text;
  const given = Object.fromEntries(options.map((option) => option.split("=")));
  const all = Object.entries({
    ...SEARCH,
    ...LATER_OPTIONS,
    ...SEARCH_BY_RULESET[ruleset],
    ...(given.rollout === "random" && { expandAfter: 32 }),
    ...given,
  }).filter(([name]) => !(name === "iterations" && given.ms));
  return [kind, ...all.map(([name, value]) => `${name}=${value}`)].join(":");
}

async function spellOutBots(db: Kysely<unknown>): Promise<void> {
  const { rows: runs } = await sql<{ id: string }>`select id from runs`.execute(db);
  for (const { id } of runs) {
    const { rows } = await sql<{ settings: string; body: string }>`
      select settings, body from runs join scenarios on hash = scenario_hash where id = ${id}`.execute(db);
    for (const row of rows) {
      const [settings, { ruleset }] = [JSON.parse(row.settings), JSON.parse(row.body)];
      settings.botsInFull = settings.bots.map((bot: string) => botInFull(bot, ruleset));
      await sql`update runs set settings = ${JSON.stringify(settings)} where id = ${id}`.execute(db);
    }
  }
}

/**
 * Gives runs their readers, their measured work and every option of their bots, saved scenarios their rules version,
 * seats their players and keys their notices. It also makes private what gave a secret away.
 */
export async function keepSecretsAndMeasureWork(db: Kysely<unknown>): Promise<void> {
  await addColumns(db);
  await addPlayersAndNotices(db);
  await hideGames(db);
  await hideRuns(db);
  await spellOutBots(db);
}
