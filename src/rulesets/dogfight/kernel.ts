import type { instantiate } from "#kernels/dogfight";

export type DogfightKernel = Awaited<ReturnType<typeof instantiate>>;
export type KernelView = ReturnType<DogfightKernel["view"]>;
export type KernelPreview = ReturnType<DogfightKernel["preview"]>;
export type KernelEvent = ReturnType<DogfightKernel["takeEvents"]>[number];
