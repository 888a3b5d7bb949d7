import type { instantiate } from "#kernels/fleet";

export type FleetKernel = Awaited<ReturnType<typeof instantiate>>;
export type KernelView = ReturnType<FleetKernel["view"]>;
export type KernelMove = NonNullable<ReturnType<FleetKernel["typedMove"]>>;
export type KernelEvent = ReturnType<FleetKernel["takeEvents"]>[number];
