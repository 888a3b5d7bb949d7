// Runs the commands and programs in the docs, and the examples in each --help, as they are printed.
import { existsSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { collect, runCli, temporaryFolder, useServer } from "../support/server.js";
import { blocksOf, PAGES, pagesWith } from "./pages.js";
import { Shell } from "./shell.js";

const { POSTGRES_URL, POSTGRES_BIN } = process.env;
if (!POSTGRES_URL) throw new Error("Run this with npm run test:docs, which provides PostgreSQL and Python.");
process.env.PATH += `:${POSTGRES_BIN}`;

const api = useServer();
const scratch = temporaryFolder();
const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
const LANGUAGES = ["sh", "console", "js", "ts", "python", "yaml"];
const RUNNERS = { js: "node", ts: "tsx", python: "python" };
const variables = { KEY: "a-key-that-this-server-ignores" };

beforeAll(async () => {
  const start = `mutation { startSimulation(input: { scenario: "dogfight/duel", games: 20 }) { id } }`;
  variables.ID = (await api.ask(start)).id;
  variables.SANDTABLE_URL = api.url;
  await collect(api.subscribe(`subscription { simulationProgress(id: "${variables.ID}") { status } }`));
});

function newShell() {
  const shell = new Shell(scratch, variables);
  for (const { file, code } of PAGES.flatMap((page) => blocksOf(page, ...LANGUAGES)))
    if (file) shell.write(file, code);
  return shell;
}

/** PettingZoo is optional, and conda-forge lacks it. */
const unlessMissing = (code) =>
  code.includes("sandtable.aec")
    ? `import importlib.util\nif importlib.util.find_spec("pettingzoo"):\n${code.replace(/^(?=.)/gm, "    ")}`
    : code;

/** The reader's hosts and folders become this test's own, all on loopback. */
const localised = (code) =>
  code
    .replace(/postgres:\/\/\S+/g, POSTGRES_URL)
    .replaceAll('"$SANDTABLE_DB"', POSTGRES_URL)
    .replaceAll("http://127.0.0.1:4000", new URL(api.url).origin)
    .replaceAll("0.0.0.0", "127.0.0.1")
    .replace(/--port \d+/, "--port 0")
    .replaceAll("/var/lib/sandtable/", "");

/** What works on the checkout is a step of .ci/run or a benchmark, so here it need only exist. */
function isForTheCheckout(command) {
  const script = /^npm (?:run )?([\w:-]+)/.exec(command)?.[1];
  const file = /(?:^|[\s"])(?:\.\/)?((?:\.ci|benchmarks|scripts)\/[\w/.-]+|python(?=\[))/.exec(command)?.[1];
  if (script && !["ci", "link", "pack"].includes(script)) expect(scripts).toHaveProperty([script]);
  if (file) expect(existsSync(file), file).toBe(true);
  return Boolean(script ?? file);
}

async function runCommands(shell, code) {
  for (const [command] of localised(code).matchAll(/^for [\s\S]*?^done|^\S(?:.*\\\n)*.*/gm)) {
    const [, name, value] = /^export (\w+)=(\S+)/.exec(command) ?? [];
    if (name) shell.env[name] = value;
    else if (!isForTheCheckout(command))
      await shell.run(command, { isService: /sandtable (serve|worker)/.test(command) });
  }
}

test.each(pagesWith(...LANGUAGES))("%s", async (page) => {
  const shell = newShell();
  const blocks = blocksOf(page, ...LANGUAGES);
  // A page's Python is one program, in parts.
  let python = "";
  for (const { language, code } of blocks.filter(({ file }) => !file)) {
    if (language === "sh") await runCommands(shell, code);
    else if (language === "console") {
      const [, command, printed] = /^\$ (.*)\n([\s\S]*)/.exec(code);
      expect(await shell.run(command)).toBe(printed);
    } else if (language === "python") python += unlessMissing(code);
    else if (language in RUNNERS) {
      shell.write(`program.${language}`, code);
      await shell.run(`${RUNNERS[language]} program.${language}`);
    }
  }
  if (!python) return;
  shell.write("program.py", python);
  await shell.run("python program.py");
});

async function helpExamples(...path) {
  const { stdout } = await runCli(...path, "--help");
  const own = [...stdout.matchAll(/^ {2}(sandtable .*)/gm)].map(([, example]) => example);
  if (path.length > 0) expect(own, `an example for ${path.join(" ")}`).not.toEqual([]);
  const names = [...(stdout.split("\nCommands:")[1] ?? "").matchAll(/^ {2}(?!help|sandtable)([\w-]+)/gm)];
  for (const [, name] of names) own.push(...(await helpExamples(...path, name)));
  return own;
}

test("every command's help has an example, which runs", async () => {
  const shell = newShell();
  await shell.run("sandtable scenarios dogfight/duel > my-battle.yaml");
  shell.write("keys.yaml", "- { name: club, key: a-key-for-this-test-alone }");
  shell.write("requests.bin", "");
  for (const example of new Set(await helpExamples())) await runCommands(shell, example);
});

test("examples/volley-planner.ts runs as its first lines say", async () => {
  const [, command] = /npx (tsx .*)/.exec(readFileSync("examples/volley-planner.ts", "utf8"));
  expect(await newShell().run(command)).toMatch(/%/);
});

test("examples/bot.ts takes a seat and plays a game to its end", async () => {
  const { id, tokens, invitations } = await api.createGame({ scenario: "dogfight/duel", playAs: "blue" });
  const bot = newShell().run(`tsx examples/bot.ts ${api.url} ${invitations[0].invitation}`);
  const events = `subscription { gameEvents(gameId: "${id}") { version } }`;
  const play = async () => {
    const [move] = (await api.read(id, "legalMoves { action }", tokens.blue)).legalMoves;
    if (move) await api.move(id, tokens.blue, { move });
  };
  await play();
  for await (const _ of api.subscribe(events, {}, tokens.blue)) await play();
  expect(await bot).toMatch(/r1: [\s\S]*Game over/);
});
