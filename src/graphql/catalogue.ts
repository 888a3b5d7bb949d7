// Rulesets, their parameters and their scenarios.

import { bundledScenarioIds, bundledScenarioText, findBundledId } from "../catalogue/scenarios.js";
import { UMPIRE } from "../engine/machine.js";
import { sha256 } from "../engine/seeds.js";
import { seatNamed } from "../games/game-view.js";
import { inLanguage } from "../sdk/model/common.js";
import type { Parameter } from "../sdk/parameters.js";
import type { Ruleset } from "../sdk/ruleset.js";
import type { Table } from "../sdk/table.js";
import type { Language } from "../sdk/wording.js";
import { MAX_SCENARIOS_A_PAGE, type SavedScenarioEntry } from "../simulation/scenarios/saved-scenarios.js";
import { type Builder, type Context, declared } from "./builder.js";
import { languageOf } from "./interfaces.js";
import { argumentsOf } from "./model-inputs.js";

/** It is read only if more than its id is asked. */
interface ScenarioEntry {
  id: string;
  text(): string | null;
  read(): Table | Promise<Table>;
}

/** A ruleset's translation of one of its own scenarios. A copy that keeps the name has it too. */
function translationOf(
  { ruleset, scenario }: Table,
  language: Language,
): { name: string; description: string } | undefined {
  return ruleset.wording[language].scenarios?.get(scenario.name);
}

const ParameterRef = declared((builder) =>
  builder.objectRef<Parameter & { name: string }>("Parameter").implement({
    description:
      "A number or reading that the rulebook leaves open. Its default is our ruling, not the authors'.",
    fields: (t) => ({
      name: t.exposeID("name", { description: "Its key under `rules` in a scenario." }),
      rule: t.exposeString("rule", { description: "The ID of the rule that it completes." }),
      description: t.exposeString("description", { description: "What it decides." }),
      default: t.string({
        description: "Our ruling, as a scenario would write it.",
        resolve: (one) => String(one.default),
      }),
      unit: t.string({
        nullable: true,
        description: "A number's unit.",
        resolve: (one) => ("unit" in one ? one.unit : null),
      }),
      min: t.float({
        nullable: true,
        description: "A number's lowest value.",
        resolve: (one) => ("min" in one ? one.min : null),
      }),
      max: t.float({
        nullable: true,
        description: "A number's highest value.",
        resolve: (one) => ("max" in one ? one.max : null),
      }),
      choices: t.stringList({
        nullable: true,
        description: "The values of a parameter that is not a number.",
        resolve: (one) => (one.kind === "flag" ? ["true", "false"] : "choices" in one ? one.choices : null),
      }),
    }),
  }),
);

const ParameterValue = declared((builder) =>
  builder.objectRef<[string, unknown]>("ParameterValue").implement({
    description: "The value that a scenario gives to one of its ruleset's parameters.",
    fields: (t) => ({
      name: t.id({ description: "The parameter.", resolve: ([name]) => name }),
      value: t.string({
        description: "Its value, as a scenario would write it.",
        resolve: ([, value]) => String(value),
      }),
    }),
  }),
);

export const ScenarioRef = declared((builder) =>
  builder.objectRef<ScenarioEntry>("Scenario").implement({
    description: "The forces, the ground and the rulings with which a game starts.",
    fields: (t) => ({
      id: t.exposeID("id", {
        description:
          "`<ruleset>/<name>` for a bundled one, or the id that saveScenario gave. A game shows only a hash for a user's own, which may hold secrets. If a bundled one has changed since the game began, `@` and a hash follow.",
      }),
      key: t.id({
        description: "Its id, without the `@` and the hash of a bundled one that has changed.",
        resolve: ({ id }) => id.replace(/@[0-9a-f]+$/, ""),
      }),
      rulesetId: t.id({
        description: "Its ruleset.",
        resolve: async ({ read }) => (await read()).ruleset.id,
      }),
      name: t.string({
        description: "Its title. Only the bundled ones are translated.",
        args: argumentsOf(builder, inLanguage),
        resolve: async ({ read }, args, context) => {
          const checked = await read();
          return translationOf(checked, languageOf(args, context))?.name ?? checked.scenario.name;
        },
      }),
      description: t.string({
        nullable: true,
        description: "What it is about.",
        args: argumentsOf(builder, inLanguage),
        resolve: async ({ id, read }, args, context) => {
          const checked = await read();
          // A copy may have kept the name and changed the rest.
          const isBundled = /^[^@]+\/[^@]+$/.test(id);
          const translation = isBundled ? translationOf(checked, languageOf(args, context)) : undefined;
          return translation?.description ?? checked.scenario.description;
        },
      }),
      seats: t.idList({
        description: "Its seats, in order.",
        resolve: async ({ read }) => {
          const { ruleset, scenario } = await read();
          return ruleset.seats(scenario).map(({ id }) => id);
        },
      }),
      sides: t.idList({
        description: "Its two sides, in order.",
        resolve: async ({ read }) => (await read()).scenario.sides.map(({ id }) => id),
      }),
      rules: t.field({
        type: [ParameterValue(builder)],
        description: "Every parameter's value, defaults included.",
        resolve: async ({ read }) => {
          const { scenario } = await read();
          return "rules" in scenario && scenario.rules ? Object.entries(scenario.rules) : [];
        },
      }),
      text: t.string({
        nullable: true,
        description:
          "Its YAML or JSON, to edit and send as scenarioText. A game shows only a bundled one's, and only if that has not changed since it began.",
        resolve: ({ text }) => text(),
      }),
      svg: t.string({
        nullable: true,
        description:
          "A picture of its opening, as an SVG document. It shows what `text` does, and is null where that is.",
        args: {
          seat: t.arg.id({ description: "The seat to look as; leave it out to look as the umpire." }),
          ...argumentsOf(builder, inLanguage),
        },
        resolve: async ({ text, read }, args, context) => {
          if (text() === null) return null;
          const table = await read();
          const viewer = args.seat == null ? UMPIRE : seatNamed(table, "seat", args.seat);
          return context.tables.draw(
            table,
            table.opening,
            viewer,
            languageOf(args, context),
            context.asker(),
          );
        },
      }),
    }),
  }),
);

export const RulesetRef = declared((builder) =>
  builder.objectRef<Ruleset>("Ruleset").implement({
    description: "A rulebook that Sandtable plays.",
    fields: (t) => ({
      id: t.exposeID("id", { description: "Its name in scenarios and in MoveInput." }),
      name: t.exposeString("name", { description: "The rulebook's title." }),
      credit: t.exposeString("credit", { description: "Who wrote the rulebook." }),
      rulesVersion: t.exposeInt("rulesVersion", {
        description: "Rises when outcomes change. A game keeps the one it began with.",
      }),
      manualDice: t.exposeBoolean("manualDice", { description: "Whether players may roll their own dice." }),
      luckUnit: t.exposeString("luckUnit", { description: "What Game.luck counts." }),
      parameters: t.field({
        type: [ParameterRef(builder)],
        description: "What a scenario may set under `rules`.",
        resolve: ({ parameters }) =>
          Object.entries(parameters).map(([name, parameter]) => ({ ...parameter, name })),
      }),
      scenarios: t.field({
        type: [ScenarioRef(builder)],
        description: "Its bundled scenarios.",
        resolve: (ruleset, _, context) => bundledScenarioIds(ruleset.id).map((id) => entryOf(id, context)),
      }),
    }),
  }),
);

const SavedScenarioRef = declared((builder) =>
  builder.objectRef<SavedScenarioEntry>("SavedScenario").implement({
    description: "A line in the list of saved scenarios. Query.scenario has the rest.",
    fields: (t) => ({
      id: t.exposeID("id", { description: "Give it wherever a bundled scenario's id goes." }),
      name: t.exposeString("name", { description: "Its title." }),
      rulesetId: t.exposeID("ruleset", { description: "Its ruleset." }),
    }),
  }),
);

function entryOf(id: string, { tables }: Context): ScenarioEntry {
  let table: Promise<Table> | undefined;
  return {
    id,
    text: () => bundledScenarioText(id),
    read: () => (table ??= tables.resolve({ scenario: id })),
  };
}

async function findScenario(id: string, context: Context): Promise<ScenarioEntry | null> {
  const bundled = findBundledId(id);
  if (bundled) return entryOf(bundled, context);
  const saved = await context.tables.saved.find(id);
  return saved ? { ...entryOf(id, context), text: () => saved.source } : null;
}

export function addCatalogue(builder: Builder): void {
  builder.queryFields((t) => ({
    rulesets: t.field({
      type: [RulesetRef(builder)],
      description: "Every ruleset.",
      resolve: () => builder.rulesets,
    }),
    scenario: t.field({
      type: ScenarioRef(builder),
      nullable: true,
      description: "A bundled or saved scenario; null if there is none.",
      args: { id: t.arg.id({ required: true, description: "Its id." }) },
      resolve: (_, { id }, context) => findScenario(id, context),
    }),
    checkScenario: t.field({
      type: ScenarioRef(builder),
      description:
        "Checks a scenario as saveScenario would, and stores nothing. Its id stands for this text, and starts no game.",
      args: { text: t.arg.string({ required: true, description: "A scenario in YAML or JSON." }) },
      resolve: async (_, { text }, { tables, account }) => {
        account();
        const table = await tables.resolve({ scenarioText: text });
        return { id: `unsaved@${sha256(text).toString("hex")}`, text: () => text, read: () => table };
      },
    }),
    savedScenarios: t.field({
      type: [SavedScenarioRef(builder)],
      description: `Those that the caller's API key saved, or all on a server with no keys: newest first, ${MAX_SCENARIOS_A_PAGE} at a time.`,
      args: { after: t.arg.id({ description: "The last key of the page before." }) },
      resolve: (_, { after }, { tables, keyAccount }) => tables.saved.list(keyAccount(), after ?? null),
    }),
  }));

  builder.mutationFields((t) => ({
    saveScenario: t.field({
      type: ScenarioRef(builder),
      description:
        "Checks and stores a scenario, which whoever knows its id may then read and play. The same text saved again keeps its id.",
      args: { text: t.arg.string({ required: true, description: "A scenario in YAML or JSON." }) },
      resolve: async (_, { text }, context) => {
        const id = await context.tables.saved.save(text, context.keyAccount());
        return { ...entryOf(id, context), text: () => text };
      },
    }),
    deleteScenario: t.id({
      description:
        "Deletes a scenario that the caller's API key saved, and gives its id. Its games and runs go on.",
      args: { id: t.arg.id({ required: true, description: "Its id." }) },
      resolve: (_, { id }, { tables, keyAccount }) => tables.saved.delete(id, keyAccount()).then(() => id),
    }),
  }));
}
