import { randomBytes } from "node:crypto";
import pg from "pg";
import { postgres } from "../harness/processes.js";

export async function query(url, text, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** The URL of a database that does not exist yet. */
export function unusedUrl() {
  return new URL(`test_${randomBytes(8).toString("hex")}`, postgres().url).href;
}

/** An empty database, which goes with the private instance. */
export async function newDatabase(url = unusedUrl()) {
  await query(postgres().url, `create database ${new URL(url).pathname.slice(1)}`);
  return url;
}
