// .ci/postgres npx tsx tests/formats/write-leaks.ts CHECKOUT: has a built checkout of format 1 store the cases of leaks.ts.
import { mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Maker } from "../support/maker.js";
import { Api } from "../support/server.js";
import { dumpStores } from "./dump.js";
import { CASES, KEYS, LEAKS } from "./leaks.js";

const { startServer } = await import(pathToFileURL(resolve(process.argv[2], "dist/server/server.js")).href);

async function fill(db, apiKeys) {
  const server = await startServer({ port: 0, db, threads: 1, runShards: true, apiKeys });
  const maker = new Maker(new Api(server.url, apiKeys[0] && { "x-api-key": apiKeys[0].key }));
  const made = {};
  for (const [name, make] of CASES) {
    const { id, kind, tokens, token = tokens?.umpire } = await make(maker, `${name} ${apiKeys.length}`);
    made[name] = { id, kind, token };
  }
  await server.close();
  return made;
}

rmSync(LEAKS, { recursive: true, force: true });
mkdirSync(LEAKS);
await dumpStores(LEAKS, async (db) => ({ withKeys: await fill(db, KEYS), withoutKeys: await fill(db, []) }));
