// docs/adding-a-ruleset.md, followed from the package.
import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import fetch from "node-fetch";
import { beforeAll, expect, test } from "vitest";
import { useChromium } from "../browser/chromium.js";
import { newDatabase } from "../integration/databases.js";
import {
  edit,
  endOfRun,
  FOLDER,
  failure,
  read,
  run,
  sandtable,
  serve,
  start,
  startRun,
  write,
} from "./workshop.js";

const open = useChromium();
const TSC = resolve("node_modules/typescript/bin/tsc");
const RUN = { scenario: "skirmish/crossing", games: 500, seed: "one", bots: ["greedy", "random"] };
const SIMULATE = "simulate skirmish/crossing --games 500 --seed one --bots greedy,random";
const using = (line, input) => sandtable(`${line} --ruleset skirmish`, input);
let checksum;

/** A copy of the game under its own id, to be spoilt. */
function copy(name) {
  cpSync(join(FOLDER, "skirmish"), join(FOLDER, name), { recursive: true });
  return name;
}

beforeAll(() => {
  sandtable("ruleset new skirmish");
  // A new field of the view touches the kernel and the model alone.
  edit("skirmish/assembly/index.ts", "  round: i32 = 0;", "  round: i32 = 0;\n  fights: i32 = 0;");
  edit("skirmish/assembly/index.ts", "return { round:", "return { fights: kernel.known.fights, round:");
  edit(
    "skirmish/src/model.ts",
    '  round: int("From 1."),',
    '  round: int("From 1."),\n  fights: int("So far."),',
  );
  sandtable("ruleset build skirmish");
  checksum = JSON.parse(using(`${SIMULATE} --threads 1 --json`)).checksum;
});

test("the template passes the conformance suite, its own tests and the type checker", () => {
  expect(sandtable("ruleset test skirmish")).toMatch(/^\d\d passed, 0 failed$/m);
  expect(read("skirmish/golden/crossing.txt")).toContain("commits");
  const cwd = join(FOLDER, "skirmish");
  expect(run(process.execPath, ["--test", "--test-reporter=tap"], { cwd })).toContain("# pass 4");
  run(process.execPath, [TSC], { cwd });
});

test("every command takes it", () => {
  expect(using("scenarios")).toContain("skirmish/crossing");
  write("mine.yaml", using("scenarios skirmish/crossing"));
  using("validate mine.yaml");
  expect(JSON.parse(using(`${SIMULATE} --threads 2 --json`)).checksum).toBe(checksum);
  using(`${SIMULATE} --rows decisions --out decisions.csv`);
  // A heading, then two decisions in each of three rounds.
  expect(read("decisions.csv").trim().split("\n")).toHaveLength(1 + 500 * 6);
  expect(using("replay mine.yaml --seed one --game 3")).toMatch(/blue rolls \d/);
  expect(using("tournament mine.yaml random greedy mcts:iterations=20 --games 40")).toContain("mcts");
  expect(using("sweep mine.yaml --vary companyBonus=1..2 --max-games 200")).toContain("companyBonus");
  expect(using("play mine.yaml --bot greedy --save game.json", "{ companies: 2 }\nauto\nauto\n")).toContain(
    "Game over",
  );
  using("verify game.json");
  using("render game.json --out game.svg");
  expect(read("game.svg")).toContain("Fights won");
  expect(failure("verify game.json")).toContain('needs the ruleset "skirmish", which is not loaded');
  expect(failure("simulate skirmish/training --ruleset skirmish")).toContain("has no generateScenario");
});

test("a server gives it typed GraphQL, keeps its secrets, and names it when it is missing", async () => {
  const api = await serve("--db games.db --ruleset skirmish");
  const { id, tokens } = await api.createGame({ scenario: "skirmish/crossing" });
  const refusal = await api.refusedMove(id, tokens.blue, { move: { skirmish: { companies: 7 } } });
  expect(refusal).toMatchObject({ code: "ILLEGAL_MOVE", rule: "SKI-1" });
  await api.move(id, tokens.blue, { move: { skirmish: { companies: 4 } } });
  const STATE = "state { ... on SkirmishState { fights forces { committed } } }";
  for (const [seat, committed] of [
    ["blue", 4],
    ["red", null],
  ])
    expect((await api.read(id, STATE, tokens[seat])).state).toEqual({
      fights: 0,
      forces: [{ committed }, { committed: null }],
    });
  const line = `play skirmish/crossing --server ${api.url} --bot greedy --language fr`;
  expect(using(line, "auto\nauto\nauto\n")).toContain("Fin de la partie");
  await api.stop();

  const without = await serve("--db games.db");
  const { message } = await without.refusal(`{ game(id: "${id}") { version } }`, {}, tokens.blue);
  expect(message).toContain('needs the ruleset "skirmish", which is not loaded');
  expect(await without.ask("{ games { games { id } } }")).toEqual({ games: [] });
});

test("a cluster plays its runs, and serves their datasets", async () => {
  const flags = `--db ${await newDatabase()} --ruleset skirmish`;
  const [api] = await Promise.all([serve(flags), start(`worker ${flags}`)]);
  const { status, summary, downloadUrl } = await endOfRun(api, await startRun(api, RUN));
  expect([status, summary.checksum]).toEqual(["DONE", checksum]);
  const rows = await (await fetch(new URL(downloadUrl, api.url))).text();
  expect(rows.trim().split("\n")).toHaveLength(501);
});

test("the library loads it by its folder, and as an installed package", () => {
  cpSync(join(FOLDER, "skirmish"), join(FOLDER, "node_modules/sandtable-skirmish"), { recursive: true });
  for (const source of ["./skirmish", "sandtable-skirmish"]) {
    write(
      "library.mjs",
      `import { loadRuleset, simulate } from "sandtable";
      await loadRuleset("${source}");
      console.log((await simulate({ ...${JSON.stringify(RUN)}, threads: 2 })).checksum);`,
    );
    expect(run(process.execPath, ["library.mjs"]).trim()).toBe(checksum);
  }
});

test("a handler serves it, and an earlier one in the same process refuses it", () => {
  write(
    "handlers.mjs",
    `import { once } from "node:events";
    import { createServer } from "node:http";
    import { createClient } from "sandtable/client";
    import { createHandler } from "sandtable/server";
    const plain = await createHandler({ path: "/plain", db: "plain.db", local: true });
    const own = await createHandler({ path: "/own", db: "own.db", local: true, rulesets: ["./skirmish"] });
    const server = createServer((request, response) => plain.handle(request, response, () => own.handle(request, response)));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const query = 'mutation { createGame(input: { scenario: "skirmish/crossing" }) { game { state { __typename } } } }';
    for (const path of ["own", "plain"]) {
      const client = createClient({ url: "http://127.0.0.1:" + server.address().port + "/" + path + "/graphql" });
      console.log(await client.request(query).then(JSON.stringify, String));
    }
    await Promise.all([plain.close(), own.close()]);
    server.close();`,
  );
  expect(run(process.execPath, ["handlers.mjs"])).toMatch(
    /SkirmishState.*\n.*does not have the ruleset "skirmish"/,
  );
});

test("a bundle for browsers plays it, through the package's root entry", async () => {
  const contents = `import { loadRuleset, simulate } from "sandtable";
    import * as skirmish from "./skirmish/dist/ruleset.js";
    await loadRuleset(skirmish);
    document.body.append((await simulate(${JSON.stringify(RUN)})).checksum);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: FOLDER },
    bundle: true,
    format: "esm",
    write: false,
  });
  const page = await open();
  await page.addScriptTag({ type: "module", content: outputFiles[0].text });
  await expect.poll(() => page.textContent("body"), { timeout: 30_000 }).toBe(checksum);
});

test("a bundle for browsers that asks for a part of Node's fails to build, and names it", async () => {
  const stdin = { contents: 'import { startServer } from "sandtable"; startServer();', resolveDir: FOLDER };
  await expect(
    build({ stdin, bundle: true, write: false, logLevel: "silent", format: "esm" }),
  ).rejects.toThrow(/No matching export.*startServer/);
});

test("Python trains on it, and a copy still finds it from another folder", () => {
  const program = `
import copy, os
import gymnasium
from gymnasium.utils.env_checker import check_env
from sandtable import BatchEnv
import sandtable.gym

check_env(sandtable.gym.SandtableEnv("skirmish/crossing", rulesets=["skirmish"], replace_illegal=True), skip_render_check=True)
batch = BatchEnv("skirmish/crossing", 3, rulesets="skirmish")
batch.step([2, 2, 2])
os.chdir("node_modules")
print(batch.action_count, copy.deepcopy(batch).current().seats.tolist())`;
  const env = { ...process.env, PYTHONPATH: join(FOLDER, "node_modules/sandtable/python") };
  expect(run("python", ["-c", program], { env }).trim()).toBe("7 [1, 1, 1]");
});

test("the package exports its schemas", () => {
  const program =
    'console.log(require("sandtable/schema/fleet.scenario.json") && require.resolve("sandtable/schema/schema.graphql"))';
  expect(existsSync(run(process.execPath, ["-e", program]).trim())).toBe(true);
});

test("French and a picture may be left out", () => {
  const plain = copy("plain");
  edit("plain/src/ruleset.ts", "{ en, fr }", "{ en }");
  edit("plain/src/ruleset.ts", "  draw,\n", "");
  expect(sandtable(`ruleset test ${plain}`)).toContain(" 0 failed");
  expect(
    sandtable("play skirmish/crossing --bot greedy --language fr --ruleset plain", "auto\nauto\nauto\n"),
  ).toContain("commits");
  sandtable("render skirmish/crossing --out plain.svg --ruleset plain");
  expect(read("plain.svg")).toContain("reserve");
});

test("the suite catches a leak, and a change of outcomes", () => {
  edit(`${copy("leaky")}/assembly/rules.ts`, "force.committed = HIDDEN", "force.committed += 0");
  expect(failure("ruleset test leaky")).toMatch(/`reveal` hides nothing/);
  edit(`${copy("changed")}/assembly/play.ts`, "i32(second > first)", "i32(second < first)");
  expect(failure("ruleset test changed")).toContain("FAIL  it plays its golden game");
});

test.each([
  ["assembly/play.ts", "state.fights++", "state.fites++", /fites.*does not compile/s],
  ["src/ruleset.ts", "export default ", "export const game = ", /default/],
  ["src/ruleset.ts", "  rulesVersion: 1,\n", "", /rulesVersion/],
])("a slip in %s stops the build with its cause", (file, old, slip, cause) => {
  edit(`${copy("slip")}/${file}`, old, slip);
  expect(failure("ruleset build slip")).toMatch(cause);
});

test.each([
  [
    "is for a later Sandtable",
    (text) => text.replace("sdkVersion=1", "sdkVersion=2"),
    /version 2 of sandtable\/sdk.*upgrade Sandtable/,
  ],
  ["was cut short", (text) => text.slice(0, text.indexOf("AGFz")), /Invalid or unexpected token/],
  ["has a damaged kernel", (text) => text.replace('wasm="AGFz', 'wasm="AAAA'), /magic word/],
  [
    "is not a ruleset",
    () => "export const answer = 42;",
    /not a module that `sandtable ruleset build` wrote/,
  ],
])("a module that %s is refused at start-up", (_, spoil, cause) => {
  write("broken.mjs", spoil(read("skirmish/dist/ruleset.js")));
  const said = failure("serve --port 0 --ruleset broken.mjs");
  expect(said).toContain('Cannot load the ruleset "broken.mjs"');
  expect(said).toMatch(cause);
});

test("a missing, unbuilt or clashing ruleset is refused at start-up", () => {
  expect(failure("serve --port 0 --ruleset nowhere")).toContain("no such file, folder or installed package");
  sandtable("ruleset new unbuilt");
  expect(failure("serve --port 0 --ruleset unbuilt")).toContain("it has not been built");
  edit(`${copy("twin")}/scenarios/crossing.yaml`, "rounds: 3", "rounds: 2");
  sandtable("ruleset build twin");
  expect(failure("serve --port 0 --ruleset skirmish --ruleset twin")).toContain(
    'already has the id "skirmish"',
  );
});
