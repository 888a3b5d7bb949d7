import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { until } from "../harness/processes.js";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs one of Debian's servers on loopback for this test, and gives its port. `configure` gives its arguments. */
export async function startProgram(name, configure) {
  const folder = mkdtempSync(join(tmpdir(), `sandtable-${name}-`));
  // Started by root, it goes on as nobody.
  chmodSync(folder, 0o755);
  const port = await freePort();
  const child = spawn(`/usr/sbin/${name}`, configure(folder, port), {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });
  await until(`${name} to listen`, () => isListening(port));
  return port;
}
