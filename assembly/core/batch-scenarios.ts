import { Blocks } from "./blocks";
import { Flat } from "./flat";

export const CHUNK_BYTES = 256;
const NO_CHUNK = -1;
const NO_SCENARIO = -1;

/**
 * The setups of a batch's scenarios, which take turns in the kernel's one setup block. Each is a list of chunks, and
 * equal chunks are stored once. Scenarios share most of their tables, so a change of scenario copies only a few.
 */
@final
export class BatchScenarios {
  readonly chunks: usize;
  /** `listLength` chunk numbers for each scenario. A short setup's list ends with NO_CHUNK. */
  readonly lists: usize;
  private readonly listLength: i32;
  private readonly loadedChunks: usize;
  private loaded: i32 = NO_SCENARIO;

  /** `setupBytes` are those of the longest setup. */
  constructor(
    readonly count: i32,
    chunkCount: i32,
    private readonly setup: usize,
    private readonly setupBytes: i32,
  ) {
    const listLength = (setupBytes + CHUNK_BYTES - 1) / CHUNK_BYTES;
    const loadedChunks = Blocks.reserve<usize>(listLength * 4);
    memory.fill(loadedChunks, <u8>NO_CHUNK, listLength * 4);
    this.chunks = Blocks.reserve<usize>(chunkCount * CHUNK_BYTES);
    this.lists = Blocks.reserve<usize>(count * listLength * 4);
    this.listLength = listLength;
    this.loadedChunks = loadedChunks;
  }

  @inline use(scenario: i32): void {
    if (scenario !== this.loaded) this.load(scenario);
  }

  private load(scenario: i32): void {
    assert(<u32>scenario < <u32>this.count);
    const length = this.listLength;
    const list = this.lists + scenario * length * 4;
    for (let place = 0; place < length; place++) {
      const chunk = Flat.get<i32>(list, place, length);
      if (chunk === NO_CHUNK) break;
      if (chunk === Flat.get<i32>(this.loadedChunks, place, length)) continue;
      Flat.set<i32>(this.loadedChunks, place, length, chunk);
      const to = this.setup + place * CHUNK_BYTES;
      const from = this.chunks + chunk * CHUNK_BYTES;
      const room = this.setupBytes - place * CHUNK_BYTES;
      if (room < CHUNK_BYTES) memory.copy(to, from, room);
      else Blocks.copy<usize>(to, from, CHUNK_BYTES);
    }
    this.loaded = scenario;
  }
}
