import { collectGarbage, type Kernel } from "./kernel.js";
import type { SeedWords } from "./seeds.js";

/** Bytes that only their kernel can read, then any annex of the adapter. It is never changed in place. */
export type Position = Uint8Array;

/** Stands for whatever position is in the kernel, so that a long string of moves need not copy it for each. */
export const LOADED: Position = new Uint8Array(0);

export type Layout = ReturnType<Kernel["layout"]>;

/** Viewers that are not seats, and results that are not sides, as assembly/core/rules.ts numbers them. */
export const SPECTATOR = 30;
export const UMPIRE = 31;
export const DRAW = -1;
export const UNDECIDED = -2;

const NO_ANNEX = new Uint8Array(0);
const loadedSetups = new WeakMap<Kernel, Uint8Array>();

/** The numbers of the bits that are set, lowest first. */
export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let left = mask; left !== 0; left &= left - 1) bits.push(31 - Math.clz32(left & -left));
  return bits;
}

/**
 * A kernel with one scenario's setup. Others may share the kernel, so every stretch of work starts with `load`
 * and does not await before it ends. Nothing is checked at this level.
 */
export class Machine<Exports extends Kernel = Kernel> {
  readonly layout: Layout;
  readonly opening: Position;

  constructor(
    readonly kernel: Exports,
    readonly setup: Uint8Array,
  ) {
    this.loadSetup();
    this.layout = kernel.layout();
    kernel.start();
    this.opening = this.save();
  }

  /** Keeps the setup that `setUp` builds in the kernel. */
  static build<Exports extends Kernel>(kernel: Exports, setUp: () => void): Machine<Exports> {
    loadedSetups.delete(kernel);
    kernel.__collect();
    setUp();
    const { setupAddress, setupBytes } = kernel.layout();
    return new Machine(kernel, new Uint8Array(kernel.memory.buffer, setupAddress, setupBytes).slice());
  }

  load(position: Position): Exports {
    if (position === LOADED) return this.kernel;
    if (position.length < this.layout.positionBytes) {
      throw new RangeError(
        `A position of this scenario has ${this.layout.positionBytes} bytes, not ${position.length}`,
      );
    }
    const { positionAddress, positionBytes } = this.layout;
    collectGarbage(this.kernel);
    this.loadSetup();
    this.bytes(positionAddress, positionBytes).set(position.subarray(0, positionBytes));
    return this.kernel;
  }

  /** The loaded position, followed by the annex. It is written over `spare`, if that has the right length. */
  save(annex: Uint8Array = NO_ANNEX, spare?: Uint8Array): Position {
    const bytes = this.bytes(this.layout.positionAddress, this.layout.positionBytes);
    const length = bytes.length + annex.length;
    if (spare?.length !== length && annex.length === 0) return bytes.slice();
    const both = spare?.length === length ? spare : new Uint8Array(length);
    both.set(bytes);
    both.set(annex, bytes.length);
    return both;
  }

  /** In the loaded position. Like `observation`, this leaves the known block filled for the seat. */
  legalActions(seat: number): number[] {
    this.kernel.look(seat);
    const address = this.kernel.legalActions(seat);
    const words = new Int32Array(this.kernel.memory.buffer, address, Math.ceil(this.layout.actionCount / 32));
    const actions: number[] = [];
    for (const [index, word] of words.entries())
      for (const bit of bitsOf(word)) actions.push(32 * index + bit);
    return actions;
  }

  /** From the seat's place, with what the viewer knows. */
  observation(seat: number, asEntities = false, viewer = seat): Float32Array {
    const { kernel, layout } = this;
    const size = asEntities ? layout.entitySize : layout.observationSize;
    kernel.look(viewer);
    const address = asEntities ? kernel.observeEntities(seat, size) : kernel.observe(seat, size);
    return new Float32Array(kernel.memory.buffer, address, size).slice();
  }

  /** The generator as it stands, to carry on from. */
  diceState(): SeedWords {
    const [a = 0n, b = 0n, c = 0n, d = 0n] = this.kernel.diceState();
    return [a, b, c, d];
  }

  /** A window on the kernel's memory, good until the next call: growth detaches it. */
  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.kernel.memory.buffer, address, length);
  }

  private loadSetup(): void {
    if (loadedSetups.get(this.kernel) === this.setup) return;
    this.bytes(this.kernel.layout().setupAddress, this.setup.length).set(this.setup);
    loadedSetups.set(this.kernel, this.setup);
  }
}
