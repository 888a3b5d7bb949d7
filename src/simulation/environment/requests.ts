// The messages of `sandtable pipe`, as docs/environment.md describes them.
import * as z from "zod";
import { sourceOfIdOrFile } from "../../catalogue/scenarios.js";
import { UMPIRE } from "../../engine/machine.js";
import { badInput, parseInput } from "../../errors.js";
import { Environment, type Step } from "./environment.js";
import { checkEnvironmentOptions, type EnvironmentOptions, resetSchema, restoreSchema } from "./options.js";

/** Rises when a message changes, since the Python package is installed apart from this one. */
export const PIPE_VERSION = 1;

/** A request or a reply. `head` travels as JSON, and `data` as it is. */
export interface Message {
  head?: unknown;
  data?: Uint8Array;
}

const games = z.array(z.number()).nullish();
const game = z.number();
const requestSchema = z.discriminatedUnion("call", [
  z.strictObject({ call: z.literal("open"), version: z.number(), options: z.unknown() }),
  z.strictObject({ call: z.literal("current") }),
  resetSchema.extend({ call: z.literal("reset") }),
  z.strictObject({ call: z.literal("truncatedDecisions") }),
  z.strictObject({ call: z.literal("botActions"), bot: z.string() }),
  z.strictObject({ call: z.literal("clone"), games }),
  restoreSchema.extend({ call: z.literal("restore") }),
  z.strictObject({ call: z.literal("observe"), game, seat: z.number() }),
  z.strictObject({ call: z.literal("legalMoves"), game }),
  z.strictObject({ call: z.literal("draw"), game, seat: z.number().nullish() }),
]);
type Request = z.infer<typeof requestSchema>;

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function actionsOf(data: Uint8Array): Int32Array {
  if (data.length % 4 !== 0) throw badInput("actions", "each takes 4 bytes");
  return new Int32Array(new Uint8Array(data).buffer);
}

function describe(environment: Environment): object {
  const { table, games, seed, actionCount, observationSize, observationLayout, observationVersion } =
    environment;
  return {
    ruleset: table.ruleset.id,
    rulesVersion: table.ruleset.rulesVersion,
    seats: table.seats,
    games,
    seed,
    actionCount,
    observationSize,
    observationLayout,
    observationLow: [...environment.observationLow],
    observationHigh: [...environment.observationHigh],
    observationVersion,
  };
}

function answer(
  environment: Environment,
  request: Exclude<Request, { call: "open" }>,
  data: Uint8Array,
): Message {
  const { table } = environment;
  const frame = ({ bytes }: Step): Message => ({ data: bytes });
  switch (request.call) {
    case "current":
      return frame(environment.current());
    case "reset":
      return frame(environment.reset({ seed: request.seed, games: request.games }));
    case "truncatedDecisions": {
      const { seats, observations, masks } = environment.truncatedDecisions();
      return { data: Buffer.concat([bytesOf(seats), bytesOf(observations), masks]) };
    }
    case "botActions":
      return { data: bytesOf(environment.botActions(request.bot)) };
    case "clone":
      return { data: environment.clone(request.games) };
    case "restore":
      return frame(environment.restore(data, { games: request.games, resample: request.resample }));
    case "observe":
      return { data: bytesOf(table.observe(environment.position(request.game), request.seat)) };
    case "legalMoves": {
      const moves = environment.legalMoves(request.game);
      return {
        head: { moves: moves.map((move) => [move.action, table.ruleset.wording.en.describeMove(move)]) },
      };
    }
    case "draw":
      return { head: { svg: table.draw(environment.position(request.game), request.seat ?? UMPIRE) } };
  }
}

/** The one environment at the far end of a pipe. */
export class EnvironmentServer {
  private environment: Environment | null = null;

  /** The reply's data is good until the next request. A refusal is thrown. */
  async reply({ head, data = new Uint8Array() }: Message): Promise<Message> {
    if (head === undefined) return { data: this.opened().step(actionsOf(data)).bytes };
    const request = parseInput("request", requestSchema, head);
    if (request.call !== "open") return answer(this.opened(), request, data);
    if (request.version !== PIPE_VERSION) {
      const why = `this command speaks version ${PIPE_VERSION} of the pipe, and its caller ${request.version}`;
      throw badInput("version", `${why}: install both from the same release`);
    }
    const options = checkEnvironmentOptions(request.options);
    const { scenario, ...rest } = options;
    const mayBePath = scenario != null && rest.scenarioText == null;
    const read: EnvironmentOptions = mayBePath ? { ...rest, ...(await sourceOfIdOrFile(scenario)) } : options;
    this.environment = await Environment.open(read);
    // With a file's text, the caller can open the same scenario again wherever the file has gone.
    return { head: { ...describe(this.environment), scenarioText: read.scenarioText } };
  }

  private opened(): Environment {
    if (this.environment) return this.environment;
    throw badInput("request", "send open first");
  }
}
