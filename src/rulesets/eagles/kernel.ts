import type { instantiate } from "#kernels/eagles";

export type EaglesKernel = Awaited<ReturnType<typeof instantiate>>;
export type KernelView = ReturnType<EaglesKernel["view"]>;
export type KernelPreview = ReturnType<EaglesKernel["preview"]>;
export type KernelMove = KernelPreview["ordered"]["move"];
export type KernelEvent = ReturnType<EaglesKernel["takeEvents"]>[number];
export type KernelFlagTest = ReturnType<EaglesKernel["flagTest"]>;
export type FlagLine = keyof KernelFlagTest["modifiers"];
