#!/usr/bin/env node
// Each command imports what it needs only when it runs, so that none pays for the others at start-up.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { SandtableError } from "../errors.js";
import { rulesetCommand } from "./authoring.js";
import { balanceCommand } from "./balance.js";
import { exploitCommand } from "./exploit.js";
import { oddsCommand } from "./odds.js";
import { pipeCommand } from "./pipe.js";
import { playCommand } from "./play.js";
import { relaunchIfLimited } from "./relaunch.js";
import { renderCommand } from "./render.js";
import { replayCommand } from "./replay.js";
import { addRulesets } from "./rulesets.js";
import { scenariosCommand } from "./scenarios.js";
import { serveCommand } from "./serve.js";
import { simulateCommand } from "./simulate.js";
import { sweepCommand } from "./sweep.js";
import { tournamentCommand } from "./tournament.js";
import { validateCommand } from "./validate.js";
import { verifyCommand } from "./verify.js";
import { workerCommand } from "./worker.js";

await relaunchIfLimited();

const { version, description } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);
const program = new Command("sandtable").description(description).version(version);
const commands = [
  serveCommand,
  playCommand,
  workerCommand,
  simulateCommand,
  replayCommand,
  tournamentCommand,
  sweepCommand,
  balanceCommand,
  exploitCommand,
  oddsCommand,
  scenariosCommand,
  validateCommand,
  renderCommand,
  verifyCommand,
  pipeCommand,
  rulesetCommand,
];
for (const command of commands) program.addCommand(command);

// A reader such as `head` may stop listening.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await addRulesets(program);
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SandtableError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
