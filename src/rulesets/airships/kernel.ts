import type { instantiate } from "#kernels/airships";

export type AirshipsKernel = Awaited<ReturnType<typeof instantiate>>;
export type KernelView = ReturnType<AirshipsKernel["view"]>;
export type KernelPreview = ReturnType<AirshipsKernel["preview"]>;
export type KernelMove = KernelPreview["move"];
export type KernelLimits = NonNullable<ReturnType<AirshipsKernel["limits"]>>;
export type KernelEvent = ReturnType<AirshipsKernel["takeEvents"]>[number];
