// Blocking reads and writes, not streams: a step's reply then goes from the kernel's memory to the pipe uncopied.
import { readSync, writevSync } from "node:fs";
import { badInput, SandtableError } from "../../errors.js";
import { MAX_BATCH_BYTES } from "./options.js";
import { EnvironmentServer, type Reply } from "./requests.js";

/** A message is the lengths of its head and of its data, as two uint32, then each. */
const PREFIX_BYTES = 8;
/** Room for the texts of thousands of scenarios. */
const MAX_HEAD_BYTES = 32 * 2 ** 20;
const MAX_DATA_BYTES = 2 * MAX_BATCH_BYTES;
const NOTHING = new Uint8Array();
const sleeper = new Int32Array(new SharedArrayBuffer(4));

/** The bytes that `transfer` moved; 0 once the other end has gone. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "EOF" || code === "ECONNRESET") return 0;
      if (code !== "EAGAIN") throw error;
      // Whoever made the pipe left it non-blocking.
      Atomics.wait(sleeper, 0, 0, 1);
    }
  }
}

function read(input: number, length: number): Buffer | null {
  const bytes = Buffer.allocUnsafe(length);
  for (let done = 0; done < length; ) {
    const count = patiently(() => readSync(input, bytes, done, length - done, null));
    if (count === 0) return null;
    done += count;
  }
  return bytes;
}

function write(output: number, { head, data = [] }: Reply): void {
  const text = head === undefined ? NOTHING : Buffer.from(JSON.stringify(head));
  const arrays = data.map((array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  const dataBytes = arrays.reduce((total, array) => total + array.length, 0);
  let parts = [new Uint8Array(Uint32Array.of(text.length, dataBytes).buffer), text, ...arrays];
  while (parts.length > 0) {
    let done = patiently(() => writevSync(output, parts));
    if (done === 0) return;
    parts = parts.flatMap((part) => {
      const left = part.subarray(Math.min(done, part.length));
      done -= part.length - left.length;
      return left.length > 0 ? [left] : [];
    });
  }
}

function parseHead(text: Buffer): unknown {
  try {
    return text.length === 0 ? undefined : JSON.parse(text.toString());
  } catch {
    throw badInput("request", "its head must be JSON");
  }
}

/** Answers requests for one environment until the input ends. */
export async function servePipe(input: number, output: number): Promise<void> {
  const server = new EnvironmentServer();
  for (let prefix = read(input, PREFIX_BYTES); prefix; prefix = read(input, PREFIX_BYTES)) {
    const [headBytes, dataBytes] = [prefix.readUInt32LE(0), prefix.readUInt32LE(4)];
    if (headBytes > MAX_HEAD_BYTES || dataBytes > MAX_DATA_BYTES) {
      throw new SandtableError(
        "LIMIT_EXCEEDED",
        `A request has at most ${MAX_HEAD_BYTES} bytes of JSON and ${MAX_DATA_BYTES} of data. This command speaks a binary protocol, for the Python package.`,
      );
    }
    const body = read(input, headBytes + dataBytes);
    if (!body) return;
    try {
      const head = parseHead(body.subarray(0, headBytes));
      write(output, await server.reply(head, body.subarray(headBytes)));
    } catch (error) {
      if (!(error instanceof SandtableError)) throw error;
      write(output, { head: { error: { code: error.code, message: error.message } } });
    }
  }
}
