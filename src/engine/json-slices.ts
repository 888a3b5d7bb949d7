import { parseChunked } from "@discoveryjs/json-ext";
import { limitExceeded } from "../errors.js";
import { pause } from "./slices.js";

const CHARACTERS_A_PIECE = 1 << 16;
/** Commas and opening brackets. The longest game file has 8 million, and far more would fill the memory. */
const MAX_MARKS = 12_000_000;

/** JSON.parse, a slice at a time. */
export function parseInSlices(texts: Iterable<string> | AsyncIterable<string>): Promise<unknown> {
  return parseChunked(async function* pieces(): AsyncGenerator<string> {
    let marks = 0;
    for await (const text of texts) {
      for (let start = 0; start < text.length; start += CHARACTERS_A_PIECE) {
        const piece = text.slice(start, start + CHARACTERS_A_PIECE);
        marks += piece.match(/[,[{]/g)?.length ?? 0;
        if (marks > MAX_MARKS)
          throw limitExceeded("jsonValues", `JSON may hold at most ${MAX_MARKS} values.`);
        await pause(pieces);
        yield piece;
      }
    }
  });
}
