// What every kind of run offers.

import type { ScenarioSource } from "../catalogue/scenarios.js";
import { badInput } from "../errors.js";
import type { GameView } from "../games/game-view.js";
import type { Step } from "../sdk/steps.js";
import type { Table } from "../sdk/table.js";
import type { Run, RunKind } from "../simulation/runs/run.js";
import { type Builder, type Context, describedEnum, type Types } from "./builder.js";
import { type GameMoment, positionOf } from "./copies.js";
import { stoppable } from "./stoppable.js";

const SimulationStatus = describedEnum("SimulationStatus", "Where a run stands.", {
  QUEUED: "Waiting for its turn.",
  RUNNING: "Being played. It resumes after a restart.",
  DONE: "Every game has been played.",
  FAILED: "Stopped by an error.",
  CANCELLED: "Stopped on request.",
});

interface Start extends ScenarioSource {
  from?: GameMoment | null | undefined;
}

/** A run's scenario, and the moves of any game that it starts from. */
export async function startOf(
  input: Start,
  context: Context,
): Promise<{ table: Table; steps: Step[]; sources: string[]; game?: GameView }> {
  if (!input.from) return { table: await context.tables.resolve(input), steps: [], sources: [] };
  if (input.scenario != null || input.scenarioText != null)
    throw badInput("from", "the game has its own scenario, so give no other");
  const game = await positionOf(input.from, context);
  const past = game.pastInFullView();
  game.table.checkNeedsNoUmpire((await game.load()).position, "from");
  return { game, table: game.table, ...past };
}

/** Gives a kind of run its common fields, and the operations that read, follow, stop and delete one. */
export function serveRuns<Settings, Progress>(
  builder: Builder,
  kind: RunKind<Settings, Progress>,
  type: PothosSchemaTypes.ObjectRef<Types, Run<Settings, Progress>>,
): void {
  const { name } = kind;
  const common = type as unknown as PothosSchemaTypes.ObjectRef<Types, Run>;
  const ID = { required: true, description: `The ${name}'s id.` } as const;

  builder.objectFields(common, (t) => ({
    id: t.exposeID("id", { description: "Its id." }),
    status: t.expose("status", { type: SimulationStatus(builder), description: "Where it stands." }),
    private: t.boolean({
      description:
        "It was made from a user's own scenario, or from a game that the public could not fully see. It is for the API key that started it and for those who see all of that game. With neither a key nor a game, its id is enough.",
      resolve: ({ readers }) => readers.visibility === "PRIVATE",
    }),
    seconds: t.exposeFloat("seconds", { description: "The wall time that it has been running." }),
    error: t.exposeString("error", { nullable: true, description: "Why it failed." }),
  }));

  builder.queryField(name, (t) =>
    t.field({
      type: common,
      nullable: true,
      description: `A ${name} as it stands; null if there is none.`,
      args: { id: t.arg.id(ID) },
      resolve: (_, { id }, { runs }) => runs.find(kind, id),
    }),
  );

  builder.mutationFields((t) => ({
    [`cancel${type.name}`]: t.field({
      type: common,
      description: `Stops a ${name}, keeping its results so far. One that has ended stays as it is.`,
      args: { id: t.arg.id(ID) },
      resolve: (_, { id }, { runs }) => runs.cancel(kind, id),
    }),
    [`delete${type.name}`]: t.id({
      description: `Stops a ${name} and deletes it for good. Gives its id.`,
      args: { id: t.arg.id(ID) },
      resolve: (_, { id }, { runs }) => runs.delete(kind, id).then(() => id),
    }),
  }));

  builder.subscriptionField(`${name}Progress`, (t) =>
    t.field({
      type: common,
      description: `The ${name} as it stands, then a few times a second until it ends.`,
      args: { id: t.arg.id(ID) },
      subscribe: async (_, { id }, { runs }) => {
        await runs.get(kind, id);
        return stoppable((signal) => runs.watch(kind, id, signal));
      },
      resolve: (run: Run) => run,
    }),
  );
}
