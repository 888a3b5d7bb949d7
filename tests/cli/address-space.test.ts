// Research clusters limit a job's address space, of which V8 would reserve 10 GB for each WASM memory.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { Api, CLI, runCli, temporaryFolder } from "../support/server.js";

const LIBRARY = new URL("../../dist/index.js", import.meta.url).href;
const SCENARIOS = ["dogfight/duel", "fleet/frigates", "airships/patrol", "eagles/ridge", "campaign/adige"];
const folder = temporaryFolder();

function limitedNode(gigabytes, ...args) {
  const child = spawn("sh", [
    "-c",
    `ulimit -v ${gigabytes * 2 ** 20} && exec "$@"`,
    "sh",
    process.execPath,
    ...args,
  ]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

async function outcomeOf(child) {
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, code };
}

function program(code) {
  return ["--input-type=module", "-e", `import { openTable, simulate } from "${LIBRARY}"; ${code}`];
}

describe.runIf(process.platform === "linux")("under ulimit -v", () => {
  test.each([32, 4])("with %i GB, four threads give the same run as with no limit", async (gigabytes) => {
    const args = ["simulate", "dogfight/duel", "--games", "500", "--seed", "a", "--threads", "4", "--json"];
    const { stdout, stderr } = await outcomeOf(limitedNode(gigabytes, CLI, ...args));
    expect(stderr).toBe("");
    expect(JSON.parse(stdout).checksum).toBe(JSON.parse((await runCli(...args)).stdout).checksum);
  });

  test("a refusal keeps its message and its exit code", async () => {
    const args = ["simulate", "dogfight/nothing"];
    expect(await outcomeOf(limitedNode(32, CLI, ...args))).toEqual(await runCli(...args));
  });

  test.each([
    ["SIGTERM", 0],
    ["SIGKILL", null],
  ])("a server plays every ruleset, and %s leaves no process", async (signal, code) => {
    const child = limitedNode(32, CLI, "serve", "--port", "0", "--db", join(folder, `${signal}.db`));
    const api = new Api((await once(createInterface(child.stdout), "line"))[0]);
    for (const scenario of SCENARIOS) await api.createGame({ scenario });
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    expect((await api.read(id, "hints(first: 1) { visits }", tokens.blue)).hints).toHaveLength(1);
    child.stderr.resume();
    child.kill(signal);
    // Its pipes close only once every process that shares them has ended.
    expect((await once(child, "close"))[0]).toBe(code);
  });

  test("the library simulates on four threads", async () => {
    const code = `console.log((await simulate({ scenario: "dogfight/duel", games: 500, threads: 4 })).games)`;
    expect(await outcomeOf(limitedNode(32, ...program(code)))).toEqual({
      stdout: "500\n",
      stderr: "",
      code: 0,
    });
  });

  test("a program that opens too many rulesets is told a cure that works", async () => {
    const code = program(
      `for (const scenario of ${JSON.stringify(SCENARIOS)}) await openTable({ scenario })`,
    );
    const { stderr } = await outcomeOf(limitedNode(32, ...code));
    const [, flags] = /Raise `ulimit -v`, or start Node with (--\S+ --\S+),/.exec(stderr);
    expect(await outcomeOf(limitedNode(32, ...flags.split(" "), ...code))).toMatchObject({
      stderr: "",
      code: 0,
    });
  });
});
