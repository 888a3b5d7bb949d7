// What a server lends to the resolvers of a model.
import type { GraphQLResolveInfo } from "graphql";
import type { TaskOrder } from "../catalogue/tasks.js";
import { itemAt } from "../engine/kernel.js";
import { inTurn } from "../engine/slices.js";
import type { GameView } from "../games/game-view.js";
import type { Request } from "../sdk/model/resolvers.js";
import { Budget } from "../sdk/odds/budget.js";
import type { StoredGame } from "../sdk/stored-game.js";
import { Allowance } from "../simulation/threads/allowance.js";
import { Pool, type Task } from "../simulation/threads/pool.js";
import type { Context } from "./builder.js";
import { chargePositions } from "./game-resolvers.js";

const RUN_TASK: Task<TaskOrder, unknown> = { module: "catalogue/tasks.js", name: "runTask" };
/** Three requests of the greatest cost. */
const MAX_WORK_WAITING = 3_000_000;
/** Replaying to a position costs about as much as handling this many. */
const POSITIONS_A_REPLAY = 4;

/** Threads of their own, so that questions hold up no request, no bot and no run. */
const pool = new Pool(1, { isShared: true, niceness: 5 });
const waiting = new Allowance("questions", MAX_WORK_WAITING);
const budgets = new WeakMap<Context, Budget>();

export function requestOf(context: Context, { operation }: GraphQLResolveInfo): Request {
  return {
    language: context.language,
    get budget() {
      // Other operations reach only the small odds of legal moves, and must not fail once they are played.
      if (operation.operation !== "query") return new Budget();
      if (!budgets.has(context)) budgets.set(context, new Budget());
      return budgets.get(context) as Budget;
    },
    onThread<Result>(ruleset: string, task: string, input: unknown, work: number) {
      const { caller, signal } = context.asker();
      const run = (): Promise<unknown> => pool.jobFor(caller).run(RUN_TASK, { ruleset, task, input }, signal);
      return waiting.spend(caller, run, work) as Promise<Result>;
    },
  };
}

export function storedGameOf(game: GameView, context: Context): StoredGame {
  const { table, length, history } = game;
  return {
    table,
    log() {
      game.checkMaySeeAll();
      return {
        length,
        stepOf(entry) {
          if (entry >= length) return null;
          const { seat, act } = itemAt(history.entries, entry);
          return act.kind === "move" ? { seat, ...act } : null;
        },
        eventsOf: async (entry) => (await history.events.ofEntry(entry + 1)).map(({ event }) => event),
        async before(entry, work) {
          chargePositions(context, table, POSITIONS_A_REPLAY);
          const position = await history.positions.reach(entry);
          return inTurn(context.meter, () => work(position));
        },
        view(position, viewer) {
          chargePositions(context, table);
          return table.view(position, viewer);
        },
        draw(position, viewer) {
          chargePositions(context, table);
          return context.tables.draw(table, position, viewer, context.language, context.asker());
        },
      };
    },
  };
}
