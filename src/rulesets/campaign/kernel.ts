import type { instantiate } from "#kernels/campaign";

export type CampaignKernel = Awaited<ReturnType<typeof instantiate>>;
export type KernelOrder = ReturnType<CampaignKernel["blankOrder"]>;
export type KernelEvent = ReturnType<CampaignKernel["takeEvents"]>[number];
export type KernelNote = KernelEvent["notes"][number];
export type KernelDigest = NonNullable<KernelEvent["digest"]>;
export type KernelTruth = ReturnType<CampaignKernel["viewTruth"]>;

/** The members of one of the kernel's enums. */
export type Named<Enum extends keyof CampaignKernel> = Extract<keyof CampaignKernel[Enum], string>;
