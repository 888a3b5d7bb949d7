import { itemAt } from "../../engine/kernel.js";
import { type NetworkFacts, networkError } from "./network-bot.js";
import type { NetworkFile } from "./network-file.js";
import {
  ELEMENT,
  newSession,
  type Port,
  QUIET,
  SESSION_OPTIONS,
  type Session,
  type Tensor,
} from "./onnx-runtime.js";

/** A row for each row of the question. */
export interface Evaluation {
  logits: Float32Array;
  /** For the side that is to act, from -1 to 1. */
  values: Float32Array;
}

const causeOf = (error: unknown): string =>
  String((error as Error).message)
    .trim()
    .replace(/\.$/, "");

/** Says what is wrong with a port that must hold a batch of rows of this width, if anything. */
function faultOf(ports: Port[], name: string, type: keyof typeof ELEMENT, width: number): string | undefined {
  const port = ports.find((other) => other.name === name);
  const [rows = -1, columns = -1, ...more] = port?.shape ?? [];
  if (port?.type === ELEMENT[type] && rows === -1 && [-1, width].includes(columns) && more.length === 0)
    return;
  return `must have ${name} of type ${type} and shape batch × ${width}, for a batch of any size`;
}

/** A loaded network. Stopping a worker thread while it evaluates aborts the whole process, so pools use processes. */
export class Network {
  private readonly takesMask: boolean;

  private constructor(
    readonly facts: NetworkFacts,
    private readonly session: Session,
  ) {
    const { inputMetadata: inputs, outputMetadata: outputs } = session;
    const stranger = inputs.find(({ name }) => name !== "observations" && name !== "mask");
    this.takesMask = inputs.some(({ name }) => name === "mask");
    const fault =
      faultOf(inputs, "observations", "float32", facts.observationSize) ??
      (this.takesMask ? faultOf(inputs, "mask", "bool", facts.actionCount) : undefined) ??
      faultOf(outputs, "logits", "float32", facts.actionCount) ??
      faultOf(outputs, "value", "float32", 1) ??
      (stranger && "may have no input but observations and mask");
    if (!fault) return;
    session.dispose();
    throw networkError(facts.name, fault);
  }

  static async open({ facts, bytes }: NetworkFile): Promise<Network> {
    const { buffer, byteOffset, length } = bytes;
    const session = newSession();
    try {
      await session.loadModel(buffer, byteOffset, length, SESSION_OPTIONS);
    } catch (error) {
      throw networkError(facts.name, `cannot be loaded: ${causeOf(error)}`);
    }
    return new Network(facts, session);
  }

  /** A row whose mask is all zeros is padding: its answer is not checked, and may be anything. */
  evaluate(observations: Float32Array, masks: Uint8Array): Evaluation {
    const { name, actionCount } = this.facts;
    const { logits, values } = this.run(observations, masks);
    for (let at = masks.indexOf(1); at >= 0; at = masks.indexOf(1, at + 1)) {
      const [logit, value] = [itemAt(logits, at), itemAt(values, Math.floor(at / actionCount))];
      if (!Number.isFinite(logit)) throw networkError(name, `gave ${logit} as the logit of a legal action`);
      if (!Number.isFinite(value)) throw networkError(name, `gave ${value} as a value`);
    }
    return { logits, values };
  }

  close(): void {
    this.session.dispose();
  }

  private run(observations: Float32Array, masks: Uint8Array): Evaluation {
    const { name, observationSize, actionCount } = this.facts;
    const rows = masks.length / actionCount;
    const inputs: Record<string, Tensor> = {
      observations: { type: "float32", location: "cpu", data: observations, dims: [rows, observationSize] },
    };
    if (this.takesMask)
      inputs.mask = { type: "bool", location: "cpu", data: masks, dims: [rows, actionCount] };
    let answer: Evaluation;
    try {
      const { logits, value } = this.session.run(inputs, { logits: null, value: null }, QUIET);
      answer = { logits: logits.data, values: value.data };
    } catch (error) {
      throw networkError(name, `failed: ${causeOf(error)}`);
    }
    if (answer.logits.length === masks.length && answer.values.length === rows) return answer;
    throw networkError(name, `must give ${actionCount} logits and one value for each row`);
  }
}
