// A designer's folder, which holds the installed package and nothing of the checkout.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, inject, onTestFinished } from "vitest";
import { Api, collect } from "../support/server.js";

export const FOLDER = inject("folder");
const COMMAND = join(FOLDER, "node_modules/.bin/sandtable");

export const read = (path) => readFileSync(join(FOLDER, path), "utf8");
export const write = (path, text) => writeFileSync(join(FOLDER, path), text);

export function edit(path, old, text) {
  expect(read(path)).toContain(old);
  write(path, read(path).replace(old, text));
}

function spawned(program, args, options) {
  return spawnSync(program, args, { cwd: FOLDER, encoding: "utf8", ...options });
}

/** The output of a program that must succeed. */
export function run(program, args, options = {}) {
  const { status, stdout, stderr } = spawned(program, args, options);
  expect(status, `${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

export const sandtable = (line, input = "") => run(COMMAND, line.split(" "), { input });

/** All that a command says when it fails, which is never a stack trace. */
export function failure(line) {
  const { status, stdout, stderr } = spawned(COMMAND, line.split(" "), { timeout: 60_000 });
  expect(status, line).toBe(1);
  expect(stderr).not.toMatch(/\n\s+at /);
  return stdout + stderr;
}

/** A command that runs until it is stopped, once it has printed its first line. */
export async function start(line) {
  const child = spawn(COMMAND, line.split(" "), { cwd: FOLDER, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const stop = () => {
    child.kill("SIGKILL");
    return exited;
  };
  onTestFinished(stop);
  const [first] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  expect(first).toBeTypeOf("string");
  return { first, stop };
}

export async function serve(flags) {
  const { first, stop } = await start(`serve --port 0 --log-level error ${flags}`);
  return Object.assign(new Api(first), { stop });
}

export async function startRun(api, input) {
  const START = "mutation ($input: SimulationInput!) { startSimulation(input: $input) { id } }";
  return (await api.ask(START, { input })).id;
}

export async function endOfRun(api, id) {
  const fields = "status downloadUrl(format: CSV) summary { checksum }";
  return (await collect(api.subscribe(`subscription { simulationProgress(id: "${id}") { ${fields} } }`))).at(
    -1,
  );
}
