/** What a pool task adds to its result, so that its work can be charged. */
export interface Timed {
  threadMs: number;
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Gives the milliseconds that some threads have worked since it was started. Node 20 has no clock for one thread, but
 * that is at most the time that has passed, and at most the processor time of the process, which other programs leave alone.
 */
export function startStopwatch(): (threads?: number) => number {
  const [wall, processor] = [performance.now(), processorMs()];
  return (threads = 1) => Math.min(threads * (performance.now() - wall), processorMs() - processor);
}

export function timed<Result extends object>(work: () => Result): Result & Timed {
  const elapsed = startStopwatch();
  return { ...work(), threadMs: elapsed() };
}
