import { createReadStream } from "node:fs";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { quote, SandtableError } from "../../errors.js";

const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** The package named chardet is smaller, but takes UTF-8 prose with only a few accents for Latin-1. */
export function textOf(bytes: Buffer): string {
  // Loaded here, so that a command which reads no file starts without them.
  const require = createRequire(import.meta.url);
  const { chardet }: typeof import("jschardet") = require("jschardet");
  const { decode }: typeof import("iconv-lite") = require("iconv-lite");
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1, compatNames: false };
  // Of the two, the decoder is the better judge of UTF-16's byte order.
  return decode(bytes, chardet.detect(bytes, options).encoding?.replace(/-[lb]e$/, "") ?? "utf-8");
}

/** `kind` names the file in the refusal of one that is too large. */
export async function readTextFile(path: string, maxBytes: number, kind: string): Promise<string> {
  let bytes: Buffer;
  try {
    bytes = await buffer(createReadStream(path, { end: maxBytes }));
  } catch (error) {
    throw new SandtableError(
      "NOT_FOUND",
      `Cannot read ${quote(path)}: ${error instanceof Error ? error.message : error}`,
    );
  }
  if (bytes.length > maxBytes)
    throw new SandtableError("LIMIT_EXCEEDED", `${kind} is at most ${maxBytes} bytes.`);
  return textOf(bytes);
}
