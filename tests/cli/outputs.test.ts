// No command loses its work or a user's file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Command } from "commander";
import { describe, expect, test } from "vitest";
import { CLOSE_DUEL } from "../api/duel.js";
import { CLI, temporaryFolder } from "../support/server.js";

const root = temporaryFolder();
const KEYS = "- { name: club, key: 0123456789abcdef }\n";
const SWEEP = "sweep duel.yaml --vary turnLimit=2 --threads 1 --max-games 2";
const PLAY = "play duel.yaml --bot random";

/** A command, its output's option and extension, and what would make its work last for hours. */
const OUTPUTS = [
  ["simulate duel.yaml --games 2 --threads 1", "--out", "csv", "--games 1e9"],
  ["simulate duel.yaml --games 2 --threads 1 --rows decisions", "--out", "ndjson", "--games 1e9"],
  ["simulate duel.yaml --games 2 --threads 1", "--out", "parquet", "--games 1e9"],
  ["replay duel.yaml --seed a", "--save", "json"],
  ["replay duel.yaml --seed a", "--svg", "svg"],
  [SWEEP, "--csv", "csv"],
  [SWEEP, "--chart", "svg"],
  ["exploit duel.yaml --games 100 --threads 1", "--out", "mjs", "--games 1e9"],
  ["render duel.yaml", "--out", "png"],
  ["render duel.yaml --animate --seed a", "--out", "svg"],
  [PLAY, "--save", "json"],
  [PLAY, "--picture", "svg"],
  [PLAY, "--db", "db"],
  ["serve --port 0 --threads 1 --keys keys.yaml", "--db", "db"],
];

function newFolder() {
  const folder = fs.mkdtempSync(join(root, "case-"));
  fs.writeFileSync(join(folder, "duel.yaml"), CLOSE_DUEL);
  fs.writeFileSync(join(folder, "keys.yaml"), KEYS);
  return folder;
}

function start(folder, line, { stdout = "pipe", tmp = folder } = {}) {
  const options = { cwd: folder, env: { ...process.env, TMPDIR: tmp }, stdio: ["pipe", stdout, "pipe"] };
  const child = spawn(process.execPath, [CLI, ...line.split(" ").filter(Boolean)], {
    ...options,
    timeout: 25_000,
  });
  child.stdin.on("error", () => {});
  const ended = Promise.all([text(child.stderr), once(child, "close")]);
  return { child, ended: ended.then(([stderr, [code]]) => ({ stderr, code })) };
}

/** A player resigns, and a server is stopped as soon as it is up. */
async function run(folder, line) {
  const { child, ended } = start(folder, line);
  let stdout = "";
  child.stdout.on("data", (chunk) => {
    stdout += chunk;
    if (line.startsWith("serve")) child.kill();
  });
  child.stdin.end("resign\n");
  return { ...(await ended), stdout };
}

function contentsOf(folder) {
  const files = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, fs.readFileSync(join(folder, name), "latin1")]));
}

async function expectRefusal(folder, line, cause) {
  const before = contentsOf(folder);
  expect(await run(folder, line), line).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
  expect(contentsOf(folder)).toEqual(before);
}

test("the table holds every option that names a file to write", async () => {
  const modules = import.meta.glob(["../../src/cli/*.ts", "!**/main.ts"], { eager: true });
  const commands = Object.values(modules)
    .flatMap(Object.values)
    .filter((value) => value instanceof Command);
  const named = commands.flatMap((command) =>
    command.options
      .filter(({ flags, long }) => flags.includes("<file>") && !["--from", "--keys"].includes(long))
      .map(({ long }) => `${command.name()} ${long}`),
  );
  expect(new Set(named)).toEqual(new Set(OUTPUTS.map(([line, option]) => `${line.split(" ")[0]} ${option}`)));
});

describe.each(OUTPUTS)("%s %s out.%s", { timeout: 60_000 }, (line, option, extension, endless = "") => {
  const out = `out.${extension}`;
  const input = line.startsWith("serve") ? "keys.yaml" : "duel.yaml";

  test("is refused before the work starts, with every file as it was", async () => {
    const folder = newFolder();
    const at = (name) => join(folder, `${name}.${extension}`);
    fs.symlinkSync(input, at("soft"));
    fs.linkSync(join(folder, input), at("hard"));
    fs.writeFileSync(at("notes"), "game,score\nchess,1\n");
    fs.mkdirSync(at("folder"));
    for (const [path, cause] of [
      [at("soft"), /is read as/],
      [`folder.${extension}/../hard.${extension}`, /is read as/],
      [at("notes"), /exists and is not an? /],
      [at("folder"), /Cannot write|cannot open/],
      [`${option === "--db" ? "keys.yaml" : "missing"}/${out}`, /Cannot write|cannot open/],
    ])
      await expectRefusal(folder, `${line} ${endless} ${option} ${path}`, cause);
  });

  test("is written over an empty file, and then over its own", async () => {
    const folder = newFolder();
    fs.writeFileSync(join(folder, out), "");
    for (const _ of ["empty", "its own"]) {
      expect(await run(folder, `${line} ${option} ${out}`)).toMatchObject({ code: 0 });
      expect(fs.statSync(join(folder, out)).size).toBeGreaterThan(0);
    }
  });
});

test("two uses of one file are refused, though it is not there yet", { timeout: 60_000 }, async () => {
  const folder = newFolder();
  fs.symlinkSync("g.db", join(folder, "link"));
  fs.writeFileSync(join(folder, "moves.json"), "[]");
  fs.writeFileSync(join(folder, "old.db"), "SQLite format 3\0");
  fs.writeFileSync(join(folder, "k.db-journal"), KEYS);
  for (const [line, cause] of [
    [`${PLAY} --db g.db --save ./g.db`, /also written for --db/],
    [`${PLAY} --db link --save g.db-wal`, /also written for --db/],
    [`${PLAY} --picture a.svg --save a.svg`, /also written for --picture/],
    [`${SWEEP} --csv link --chart g.db`, /also written for --csv/],
    ["replay duel.yaml --seed a --from moves.json --save moves.json", /is read as --from/],
    ["replay duel.yaml --seed a --save old.db-wal", /part of a database/],
    ["serve --port 0 --keys k.db-journal --db k.db", /is read as --keys/],
  ])
    await expectRefusal(folder, line, cause);
});

test("rows sent to standard output are added to the file that the shell opened", async () => {
  const folder = newFolder();
  fs.writeFileSync(join(folder, "all.csv"), "earlier\n");
  const stdout = fs.openSync(join(folder, "all.csv"), "a");
  await start(folder, "simulate duel.yaml --games 2 --out /dev/stdout --format CSV", { stdout }).ended;
  fs.closeSync(stdout);
  expect(contentsOf(folder)["all.csv"]).toMatch(/^earlier\ngame,.*\n0,.*\n1,.*\n$/);
});

test.each([
  [
    "a spare file",
    ".",
    (folder, stderr) => fs.readFileSync(join(folder, /instead: .*\/(.*)/.exec(stderr)[1])),
  ],
  ["the screen", "gone", (_, stderr) => /^\{.*/m.exec(stderr)[0]],
])("a game whose folder goes while it is played goes to %s", { timeout: 60_000 }, async (_, tmp, find) => {
  const folder = newFolder();
  fs.mkdirSync(join(folder, "gone"));
  // With this seed the shot misses, so the game goes on to a second entry.
  const line = `${PLAY} --seed b --picture gone/board.svg --save gone/game.json`;
  const { child, ended } = start(folder, line, { tmp: join(folder, tmp) });
  await new Promise((resolve) => child.stdout.on("data", (chunk) => chunk.includes("blue> ") && resolve()));
  fs.rmSync(join(folder, "gone"), { recursive: true });
  child.stdin.end("{ Aircraft: b1, steps: [forward, forward, forward] }\nresign\n");
  const { code, stderr } = await ended;
  fs.writeFileSync(join(folder, "rescued.json"), `\uFEFF${find(folder, stderr)}`, "utf16le");
  const verdict = JSON.parse((await run(folder, "verify rescued.json --json")).stdout);
  expect([code, verdict.entries > 1]).toEqual([1, true]);
});
