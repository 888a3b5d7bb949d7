import type { Kysely } from "kysely";
import type { Changes } from "./changes.js";
import { isId } from "./ids.js";
import type { Lease } from "./leases.js";
import { dropScenarioIfUnused, keepScenario } from "./locks.js";
import type { RunRow, RunStatus, ScenarioRow, Tables } from "./tables.js";
import { UsageStore } from "./usage-store.js";

export const UNFINISHED: readonly RunStatus[] = ["QUEUED", "RUNNING"];

export class RunStore {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly changes: Changes,
  ) {}

  /** Stores the run, unless the work that it reserves would pass its owner's quota. Says whether it did. */
  create(scenario: ScenarioRow, run: RunRow): Promise<boolean> {
    const { owner, work_reserved: work, work_quota: quota, created_at: time } = run;
    return this.db.transaction().execute(async (transaction) => {
      if (owner && quota !== null && !(await new UsageStore(transaction).spend(owner, work, quota, time)))
        return false;
      await keepScenario(transaction, scenario);
      await transaction.insertInto("runs").values(run).execute();
      return true;
    });
  }

  async find(id: string): Promise<RunRow | undefined> {
    return isId(id)
      ? this.db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirst()
      : undefined;
  }

  /** Oldest first. */
  async unfinished(): Promise<string[]> {
    const rows = await this.db
      .selectFrom("runs")
      .select("id")
      .where("status", "in", UNFINISHED)
      .orderBy("id")
      .execute();
    return rows.map(({ id }) => id);
  }

  async delete(id: string): Promise<void> {
    await this.db.transaction().execute(async (transaction) => {
      const deletion = transaction.deleteFrom("runs").where("id", "=", id).returning("scenario_hash");
      for (const { scenario_hash: hash } of await deletion.execute())
        await dropScenarioIfUnused(transaction, hash);
    });
    this.changes.announce(id);
  }

  /**
   * Changes a run unless it has finished or been cancelled, or the lease has been lost, and says whether it did.
   * One that ends gives back the work that it reserved and did not use.
   */
  async update(
    id: string,
    change: Partial<Pick<RunRow, "status" | "progress" | "error" | "seconds">>,
    lease?: Lease,
  ): Promise<boolean> {
    const write = async (db: Kysely<Tables>): Promise<boolean> => {
      let update = db.updateTable("runs").set(change).where("id", "=", id).where("status", "in", UNFINISHED);
      if (lease?.isHeld) update = update.where(lease.isHeld);
      const run = await update
        .returning(["status", "owner", "work_reserved", "work_done", "created_at"])
        .executeTakeFirst();
      if (run?.owner && !UNFINISHED.includes(run.status)) {
        await db.updateTable("runs").set({ work_reserved: 0 }).where("id", "=", id).execute();
        await new UsageStore(db).refund(run.owner, run.work_reserved - run.work_done, run.created_at);
      }
      return run !== undefined;
    };
    const ends = change.status !== undefined && !UNFINISHED.includes(change.status);
    const isChanged = await (ends ? this.db.transaction().execute(write) : write(this.db));
    if (isChanged) this.changes.announce(id);
    return isChanged;
  }

  /** Records work that a run has done. Its owner pays even if the run has just been deleted. */
  charge(id: string, owner: string, work: number): Promise<{ reserved: number; done: number }> {
    return this.db.transaction().execute(async (transaction) => {
      const { reserved, done } = (await transaction
        .updateTable("runs")
        .set((row) => ({ work_done: row("work_done", "+", work) }))
        .where("id", "=", id)
        .returning(["work_reserved as reserved", "work_done as done"])
        .executeTakeFirst()) ?? { reserved: 0, done: work };
      await new UsageStore(transaction).chargeBeyond(owner, work, reserved - (done - work));
      return { reserved, done };
    });
  }
}
