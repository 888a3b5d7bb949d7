// The little of onnxruntime-node that is used. Its public `run` only defers the binding's, which is synchronous, as a
// step of the environment must be. The binding is not a public interface, so the peer's version range is narrow.
import { createRequire } from "node:module";
import { isMainThread } from "node:worker_threads";
import { SandtableError } from "../../errors.js";

export const RUNTIME_VERSION = "1.31.1";

/** TensorProto's numbers for the types of elements. */
export const ELEMENT = { float32: 1, bool: 9 } as const;

export interface Tensor {
  type: keyof typeof ELEMENT;
  location: "cpu";
  data: Float32Array | Uint8Array;
  dims: number[];
}

/** An input or an output. A dynamic dimension is -1. */
export interface Port {
  name: string;
  type?: number;
  shape?: number[];
}

export interface Session {
  readonly inputMetadata: Port[];
  readonly outputMetadata: Port[];
  loadModel(buffer: ArrayBufferLike, offset: number, length: number, options: object): Promise<void>;
  run<Name extends string>(
    inputs: Record<string, Tensor>,
    outputs: Record<Name, null>,
    options: object,
  ): Record<Name, { data: Float32Array; dims: number[] }>;
  dispose(): void;
}

interface Binding {
  binding: { InferenceSession: new () => Session };
  initOrt(): void;
}

/** Failures are thrown as well as logged, so only fatal ones are logged. */
export const QUIET = { logSeverityLevel: 4 };
/** The pool spreads games over the cores. */
export const SESSION_OPTIONS = { ...QUIET, intraOpNumThreads: 1, interOpNumThreads: 1 };

const unavailable = (message: string): SandtableError => new SandtableError("UNAVAILABLE", message);

/** The runtime would report to its makers over the network. It reads this variable once, as it starts. */
function refuseTelemetry(): void {
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = "1";
  // A worker's variables are a copy, which native code does not see.
  else if (process.env.ORT_DISABLE_TELEMETRY !== "1")
    throw unavailable("To load a network in a worker thread, start Node with ORT_DISABLE_TELEMETRY=1.");
}

export function newSession(): Session {
  refuseTelemetry();
  try {
    const { binding, initOrt }: Binding = createRequire(import.meta.url)("onnxruntime-node/dist/binding.js");
    initOrt();
    return new binding.InferenceSession();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const why = code === "MODULE_NOT_FOUND" ? "is not installed" : `does not load (${message})`;
    throw unavailable(
      `A network needs onnxruntime-node, which ${why}. Install it beside Sandtable: npm install --save-prod --ignore-scripts onnxruntime-node@${RUNTIME_VERSION}`,
    );
  }
}
