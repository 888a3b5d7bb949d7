// Makes a ruleset of a build, and refuses one that is broken or was built for another Sandtable.
import * as z from "zod";
import { added, type Build, SDK_VERSION } from "../engine/builds.js";
import { loadKernel } from "../engine/kernel.js";
import { fieldName, quote, SandtableError } from "../errors.js";
import * as sdk from "../sdk/index.js";
import type { Ruleset, RulesetTypes } from "../sdk/ruleset.js";
import { findRuleset } from "./registry.js";

/** `action` is MoveInput's other field, and the others are the names of Sandtable's own kernels. */
const RESERVED = ["action", "core", "odds"];

export const rulesetId = z
  .string()
  .regex(
    /^[a-z][a-z\d]{0,29}$/,
    "must be a word of at most 30 lower-case letters and digits, and start with a letter",
  )
  .refine((id) => !RESERVED.includes(id), `must not be ${RESERVED.join(", ")}`);

const call = z.custom((value) => typeof value === "function", "must be a function");
const shape = z.custom((value) => typeof value === "function" && "schema" in value, "must be a record");
const wording = z.object({ describeMove: call, describeEvent: call });

/** A build is not type-checked, so these are the slips that a compiler would have caught. */
const rulesetSchema = z.object({
  id: rulesetId,
  kernel: z.string("is missing: make the ruleset with defineRuleset"),
  name: z.string(),
  credit: z.string(),
  rulesVersion: z.int().min(1),
  parameters: z.record(z.string(), z.unknown()),
  scenarioSchema: z.instanceof(z.ZodType),
  model: z.object({
    state: shape,
    move: shape,
    legalMoves: z.array(shape).min(1),
    events: z.array(shape).min(1),
  }),
  actionRule: z.string(),
  lossUnit: z.string(),
  luckUnit: z.string(),
  observationVersion: z.int(),
  manualDice: z.boolean(),
  wording: z.object({ en: wording, fr: wording }),
  seats: call,
  adapter: call,
  luckOf: call,
  observationLayout: call,
  observationRanges: call,
  draw: call,
});

export function cannotLoad(source: string, cause: unknown): SandtableError {
  const why = cause instanceof Error ? cause.message : String(cause);
  return new SandtableError("BAD_INPUT", `Cannot load the ruleset ${source}: ${why.replace(/\.$/, "")}.`);
}

/** Throws the bare cause. */
export function link({ define }: Pick<Build, "define">): Ruleset {
  const ruleset = define((name) => (name === "zod" ? z : sdk));
  if (!ruleset) throw new Error("src/ruleset.ts has no default export");
  const [issue] = rulesetSchema.safeParse(ruleset).error?.issues ?? [];
  if (issue) throw new Error(`${fieldName(issue.path)}: ${issue.message}`);
  return ruleset as Ruleset;
}

function checkBuild(build: Partial<Build>): asserts build is Build {
  if (build.sdkVersion === undefined)
    throw new Error("it is not a module that `sandtable ruleset build` wrote");
  if (build.sdkVersion !== SDK_VERSION) {
    const cure = build.sdkVersion > SDK_VERSION ? "upgrade Sandtable" : "build it again";
    throw new Error(
      `it needs version ${build.sdkVersion} of sandtable/sdk, and this is version ${SDK_VERSION}: ${cure}`,
    );
  }
  for (const older of build.retired ?? []) checkBuild(older);
}

/** Makes a built ruleset known to everything on this thread. Adding the same one again changes nothing. */
export async function addRuleset<T extends RulesetTypes = RulesetTypes>(
  build: Partial<Build>,
  source: string = build.url ?? "that was given",
): Promise<Ruleset<T>> {
  try {
    checkBuild(build);
    if (added.get(build.id)?.build.hash !== build.hash) await add(build);
    return added.get(build.id)?.ruleset as Ruleset<T>;
  } catch (error) {
    throw cannotLoad(source, error);
  }
}

async function add(build: Build): Promise<void> {
  const ruleset = link(build);
  if (findRuleset(ruleset.id)) throw new Error(`another ruleset already has the id ${quote(ruleset.id)}`);
  added.set(ruleset.id, { build, ruleset });
  try {
    if (!("playGames" in (await loadKernel(ruleset.kernel))))
      throw new Error("its kernel must export all of sandtable/assembly/core/index");
  } catch (error) {
    added.delete(ruleset.id);
    throw error;
  }
}
