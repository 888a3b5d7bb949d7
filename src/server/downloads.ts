import type { ServerResponse } from "node:http";
import { SandtableError } from "../errors.js";
import { DOWNLOAD_PATH, downloadable, readShape, runBytes } from "../simulation/datasets/downloads.js";
import type { Format } from "../simulation/datasets/formats.js";
import { simulationRuns } from "../simulation/runs/simulation-run.js";
import type { Pool } from "../simulation/threads/pool.js";
import { metered } from "../simulation/work/meter.js";
import type { Route } from "./routes.js";

export const MAX_DOWNLOADS = 4;
/** A reader that takes no piece for this long gives up its place. */
const STALL_MS = 60_000;
const PIECE_BYTES = 1 << 18;
const RETRY_SECONDS = 10;

const MEDIA_TYPES: Record<Format, string> = {
  parquet: "application/vnd.apache.parquet",
  ndjson: "application/x-ndjson",
  csv: "text/csv; charset=utf-8",
};

interface DownloadOptions {
  /** This process's threads: rows are too bulky to pass through the workers' queue. */
  pool: Pool;
  onError(error: unknown): void;
}

/** A reset, since to an HTTP/1.0 client, such as a proxy, a closed connection is the proper end of a body. */
function breakOff(response: ServerResponse): void {
  response.socket?.resetAndDestroy();
  response.destroy();
}

/** Yoga would end a failed body as if it were whole, so the connection is broken off first. */
async function* piecesOf(
  chunks: AsyncIterable<Uint8Array>,
  response: ServerResponse,
  onError: DownloadOptions["onError"],
): AsyncGenerator<Uint8Array> {
  let stall: NodeJS.Timeout | undefined;
  try {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
        stall = setTimeout(breakOff, STALL_MS, response);
        yield chunk.subarray(at, at + PIECE_BYTES);
        clearTimeout(stall);
      }
    }
  } catch (error) {
    const isFault = !(error instanceof SandtableError || response.destroyed || response.socket?.destroyed);
    if (isFault) onError(error);
    breakOff(response);
  } finally {
    clearTimeout(stall);
  }
}

/** GET /simulations/ID/games.parquet and its like. It plays the games again, and is charged for that. */
export function downloadRoute({ pool, onError }: DownloadOptions): Route {
  const active = new Set<ServerResponse>();
  return {
    path: DOWNLOAD_PATH,
    async answer([id = "", rows, format], _, context, response) {
      context.keyAccount();
      const shape = readShape(rows, format);
      const left = new AbortController();
      response.once("close", () => {
        active.delete(response);
        left.abort();
      });
      const run = await context.runs.get(simulationRuns, id);
      const stored = downloadable(run);
      if (stored instanceof SandtableError) throw stored;
      const headers = {
        "content-type": MEDIA_TYPES[shape.format],
        "content-disposition": `attachment; filename="${run.id}-${shape.rows}.${shape.format}"`,
      };
      if (response.req.method === "HEAD") return new Response(null, { headers });

      const hidesOpening = await context.games.archive.foretellsDice(run.table, run.settings.sources);
      if (active.size >= MAX_DOWNLOADS) {
        const message = `At most ${MAX_DOWNLOADS} downloads run at once: try again later.`;
        throw new SandtableError("RATE_LIMITED", message, { retryAfter: RETRY_SECONDS });
      }
      if (!left.signal.aborted) active.add(response);
      const bill = await context.runs.billForReplay(run, stored.games);
      const play = (threads: Pool, signal: AbortSignal): AsyncGenerator<Uint8Array> =>
        runBytes(run, stored, shape, threads, signal, hidesOpening);
      const job = pool.jobFor(context.owner);
      const chunks = bill ? metered(bill, job, left.signal, play) : play(job, left.signal);
      const pieces = piecesOf(chunks, response, onError);
      const end = (): Promise<void> =>
        pieces
          .return(undefined)
          .then(() => bill?.close())
          .catch(onError);
      if (left.signal.aborted) await end();
      left.signal.addEventListener("abort", end);
      const body = new ReadableStream<Uint8Array>(
        {
          async pull(stream) {
            const { done, value } = await pieces.next();
            if (!done) return stream.enqueue(value);
            await end();
            stream.close();
          },
        },
        { highWaterMark: 0 },
      );
      return new Response(body, { headers });
    },
  };
}
