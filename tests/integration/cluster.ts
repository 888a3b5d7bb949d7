import { onTestFinished } from "vitest";
import { Api } from "../../tests/support/server.js";
import { readRun } from "../harness/client.js";
import { launch, serve, until } from "../harness/processes.js";

function forThisTest(launched) {
  onTestFinished(() => launched.kill());
  return launched;
}

/** `sandtable serve` in a process of its own, with a client for it. */
export async function server(db, ...flags) {
  const launched = forThisTest(await serve(db, ...flags));
  return Object.assign(new Api(launched.line), launched);
}

export async function worker(db, cli = undefined) {
  return forThisTest(await launch(["worker", "--db", db], cli));
}

/** The run, once `check` holds for it. */
export function runWhen(api, id, check, limitMs = undefined) {
  const reached = async () => {
    const run = await readRun(api.url, id);
    return check(run) && run;
  };
  return until(`a run where ${check}`, reached, limitMs);
}
