import { SandtableError } from "../errors.js";
import type { OwnedRuns } from "../graphql/owned-runs.js";
import type { Table } from "../sdk/table.js";
import type { RunKind } from "../simulation/runs/run.js";
import type { Runs } from "../simulation/runs/runs.js";
import { type Payer, RequestBill } from "../simulation/work/bills.js";
import { estimateWork } from "../simulation/work/estimate.js";
import type { Probe } from "../simulation/work/probe.js";
import type { UsageStore } from "../store/usage-store.js";
import type { RunAccess } from "./run-access.js";

/** `key` gives null on a server with no keys, where work is neither estimated nor charged. */
export function ownedRuns(
  runs: Runs,
  usage: UsageStore,
  key: () => Payer | null,
  access: RunAccess,
): OwnedRuns {
  const checkOwner = async (kind: RunKind, id: string): Promise<void> => {
    const name = key()?.name;
    const { owner } = (await access.check(await runs.get(kind, id))).readers;
    if (name !== undefined && owner !== null && owner !== name) {
      throw new SandtableError("FORBIDDEN", "Only the API key that started a run may stop or delete it.");
    }
  };
  const estimate = async (
    table: Table,
    settings: Probe["settings"],
    { name, workPerDay }: Payer,
  ): Promise<number> =>
    estimateWork(table, settings, runs.pool.jobFor(name), workPerDay - (await usage.workToday(name)));
  return {
    find: (kind, id) => runs.find(kind, id).then((run) => run && access.check(run)),
    get: (kind, id) => runs.get(kind, id).then((run) => access.check(run)),
    async *watch(kind, id, signal) {
      for await (const run of runs.watch(kind, id, signal)) yield access.check(run);
    },
    cancel: (kind, id) => checkOwner(kind, id).then(() => runs.cancel(kind, id)),
    delete: (kind, id) => checkOwner(kind, id).then(() => runs.delete(kind, id)),
    async start(kind, table, settings, source) {
      const payer = key();
      const charge = payer && {
        payer,
        estimate: await estimate(table, settings as Probe["settings"], payer),
      };
      return runs.start(kind, table, settings, access.readersOf(table, source ?? null), charge);
    },
    async billForReplay({ table, settings, status, progress, workDone }, games) {
      const payer = key();
      if (!payer) return null;
      // A run that was cut short has also paid for games that it did not finish.
      const work =
        status === "DONE" && progress && workDone > 0
          ? Math.ceil((games * workDone) / progress.games)
          : await estimate(table, { ...settings, games }, payer);
      return RequestBill.open(usage, payer, work);
    },
  };
}
