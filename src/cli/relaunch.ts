// Under a limit on address space, Node needs flags that only a new process can be given.
import { frugalFlags } from "../engine/address-space.js";

const RELAUNCHED = "SANDTABLE_RELAUNCHED";
const PASSED_ON = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGCONT"] as const;

/** Runs the same command with those flags, and ends as it does. It returns only where the work is to be done here. */
export async function relaunchIfLimited(): Promise<void> {
  if (process.env[RELAUNCHED]) {
    delete process.env[RELAUNCHED];
    // The first process was killed outright, which was meant for this one.
    process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
    process.channel?.unref();
    return;
  }
  const flags = frugalFlags();
  if (flags.length === 0) return;
  const { fork } = await import("node:child_process");
  const [, main = "", ...args] = process.argv;
  const child = fork(main, args, {
    execArgv: [...flags, ...process.execArgv],
    env: { ...process.env, [RELAUNCHED]: "1" },
    // In a session of its own, it hears Ctrl-C once, from here.
    detached: true,
  });
  for (const signal of PASSED_ON) process.on(signal, () => child.kill(signal));
  process.on("SIGTSTP", () => child.kill("SIGSTOP") && process.kill(process.pid, "SIGSTOP"));
  await new Promise(() =>
    child.on("exit", (code, signal) => {
      if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
      process.exit(code ?? 1);
    }),
  );
}
