// The messages of `sandtable pipe`, as docs/pipe.md describes them.
import * as z from "zod";
import { sourceOfIdOrFile } from "../../catalogue/scenarios.js";
import { UMPIRE } from "../../engine/machine.js";
import { badInput, parseInput } from "../../errors.js";
import { Environment } from "./environment.js";
import type { Step } from "./frame.js";
import {
  checkEnvironmentOptions,
  type EnvironmentOptions,
  gamesSchema,
  resetSchema,
  restoreSchema,
  stepSchema,
} from "./options.js";
import { isScenarioText } from "./scenario-list.js";
import { type Search, searchSchema } from "./search.js";

/** Rises when a message changes, since the Python package is installed apart from this one. */
export const PIPE_VERSION = 1;

/** `head` travels as JSON, and the arrays of `data` one after another as they are. */
export interface Reply {
  head?: unknown;
  data?: readonly ArrayBufferView[];
}

const game = z.number();
const requestSchema = z.discriminatedUnion("call", [
  z.strictObject({ call: z.literal("open"), version: z.number(), options: z.unknown() }),
  z.strictObject({ call: z.literal("current") }),
  resetSchema.extend({ call: z.literal("reset") }),
  stepSchema.extend({ call: z.literal("step") }),
  z.strictObject({ call: z.literal("truncatedDecisions") }),
  z.strictObject({ call: z.literal("botActions"), bot: z.string() }),
  searchSchema.extend({ call: z.literal("search") }),
  z.strictObject({ call: z.literal("evaluation") }),
  z.strictObject({ call: z.literal("informationKeys"), seat: z.number().nullish() }),
  z.strictObject({ call: z.literal("clone"), games: gamesSchema }),
  restoreSchema.extend({ call: z.literal("restore") }),
  z.strictObject({ call: z.literal("observe"), game, seat: z.number() }),
  z.strictObject({ call: z.literal("legalMoves"), game }),
  z.strictObject({ call: z.literal("draw"), game, seat: z.number().nullish() }),
]);
type Request = z.infer<typeof requestSchema>;

/** The arguments of a typed array over data that may lie at any offset. */
function wordsOf(field: string, data: Uint8Array): [ArrayBufferLike, number, number] {
  if (data.length % 4 !== 0) throw badInput(field, "each takes 4 bytes");
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  return [aligned.buffer, aligned.byteOffset, data.length / 4];
}

const actionsOf = (data: Uint8Array): Int32Array => new Int32Array(...wordsOf("actions", data));
const frame = ({ bytes }: Step): Reply => ({ data: [bytes] });

function describe(environment: Environment): object {
  const { table, tables, scenarios, games, seed, encoding, actionCount, snapshotBytes } = environment;
  return {
    ruleset: table.ruleset.id,
    rulesVersion: table.ruleset.rulesVersion,
    seats: table.seats,
    scenarios: tables.map(({ seats }, index) => ({ name: scenarios[index], seats })),
    games,
    seed,
    encoding,
    actionCount,
    snapshotBytes,
    observationSize: environment.observationSize,
    observationLayout: environment.observationLayout,
    observationLow: [...environment.observationLow],
    observationHigh: [...environment.observationHigh],
    observationVersion: environment.observationVersion,
  };
}

/** The same options, with each file's text in place of its path. */
async function withFilesRead(options: EnvironmentOptions): Promise<EnvironmentOptions> {
  const { scenario, ...rest } = options;
  if (scenario != null && rest.scenarioText == null)
    return { ...rest, ...(await sourceOfIdOrFile(scenario)) };
  if (options.scenarios == null) return options;
  const scenarios: string[] = [];
  for (const entry of options.scenarios) {
    const text = isScenarioText(entry) ? null : (await sourceOfIdOrFile(entry)).scenarioText;
    // The line break keeps a file of one line from being taken for an id.
    scenarios.push(text == null ? entry : `${text}\n`);
  }
  return { ...options, scenarios };
}

/** The one environment at the far end of a pipe. */
export class EnvironmentServer {
  private environment: Environment | null = null;
  private search: Search | null = null;

  /** The reply's data is good until the next request. A refusal is thrown. */
  async reply(head: unknown, data: Uint8Array): Promise<Reply> {
    if (head === undefined) return frame(this.opened().step(actionsOf(data)));
    const request = parseInput("request", requestSchema, head);
    if (request.call !== "open") return this.answer(this.opened(), request, data);
    if (request.version !== PIPE_VERSION) {
      const why = `this command speaks version ${PIPE_VERSION} of the pipe, and its caller ${request.version}`;
      throw badInput("version", `${why}: install both from the same release`);
    }
    const options = await withFilesRead(checkEnvironmentOptions(request.options));
    const environment = await Environment.open(options);
    this.environment?.close();
    this.environment = environment;
    this.search = null;
    // With the files' texts, the caller can open the same scenarios again wherever the files have gone.
    const sources = { scenarioText: options.scenarioText, scenarioSources: options.scenarios };
    return { head: { ...describe(environment), ...sources } };
  }

  private async answer(
    environment: Environment,
    request: Exclude<Request, { call: "open" }>,
    data: Uint8Array,
  ): Promise<Reply> {
    switch (request.call) {
      case "current":
        return frame(environment.current());
      case "reset":
        return frame(environment.reset({ seed: request.seed, games: request.games }));
      case "step":
        return frame(environment.step(actionsOf(data), { games: request.games }));
      case "truncatedDecisions": {
        const { seats, observations, masks } = environment.truncatedDecisions();
        return { data: [seats, observations, masks] };
      }
      case "botActions":
        await environment.loadBot(request.bot);
        return { data: [environment.botActions(request.bot)] };
      case "search": {
        const { call: _, ...options } = request;
        const search = environment.searchSteps(options);
        return this.searchOn(search, search.next());
      }
      case "evaluation": {
        const { search } = this;
        if (!search)
          throw badInput(
            "request",
            "no search is waiting for an evaluation: it has ended, or another has run since",
          );
        this.search = null;
        const numbers = new Float32Array(...wordsOf("evaluation", data));
        const rows = Math.floor(numbers.length / (1 + environment.actionCount));
        const evaluation = { values: numbers.subarray(0, rows), logits: numbers.subarray(rows) };
        return this.searchOn(search, search.next(evaluation));
      }
      case "informationKeys":
        return { data: [environment.informationKeys(request.seat)] };
      case "clone":
        return { data: [environment.clone(request.games)] };
      case "restore":
        return frame(environment.restore(data, { games: request.games, resample: request.resample }));
      case "observe": {
        const table = environment.tableOf(request.game);
        return {
          data: [table.observe(environment.position(request.game), request.seat, environment.encoding)],
        };
      }
      case "legalMoves": {
        const words = environment.table.ruleset.wording.en;
        return {
          head: {
            moves: environment
              .legalMoves(request.game)
              .map((move) => [move.action, words.describeMove(move)]),
          },
        };
      }
      case "draw": {
        const table = environment.tableOf(request.game);
        return { head: { svg: table.draw(environment.position(request.game), request.seat ?? UMPIRE) } };
      }
    }
  }

  private searchOn(search: Search, { done, value }: ReturnType<Search["next"]>): Reply {
    this.search = done ? null : search;
    const data = done
      ? [value.actions, value.values, value.policies, value.actionValues, value.visits]
      : [value.games, value.seats, value.observations, value.masks];
    return { head: { leaves: done ? 0 : value.games.length }, data };
  }

  private opened(): Environment {
    if (this.environment) return this.environment;
    throw badInput("request", "send open first");
  }
}
