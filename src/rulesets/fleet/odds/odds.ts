import {
  type Budget,
  bySteps,
  Distribution,
  distribution,
  float,
  type KernelBuild,
  loadKernel,
  numberIn,
  pay,
  record,
  resolvers,
  type SampleOptions,
  sample,
  type ValueOf,
} from "../../../sdk/index.js";
import type { FleetKernel } from "../kernel.js";
import { parameters } from "../parameters.js";
import {
  checkKill,
  checkVolley,
  KILL,
  type KillQuestion,
  killPrice,
  type Volley,
  VolleyInput,
  type VolleyQuestion,
  volleyPrice,
  weaponsOf,
} from "./volleys.js";

const RANGE_MODIFIERS = {
  SHORT: parameters.shortModifier.default,
  STANDARD: 0,
  MEDIUM: parameters.mediumModifier.default,
  LONG: parameters.longModifier.default,
};

const KillOdds = record("KillOdds", "What repeated volleys do to one ship.", {
  chance: float("The chance that it is destroyed by the last volley."),
  byVolley: float("The same by the first volley, the second, and so on.").list(),
  structureLost: distribution("After them all."),
});
export type KillOdds = ValueOf<typeof KillOdds>;

export interface FleetOdds {
  /** The damage of one volley, to a ship that could take it all. */
  volley(question: VolleyQuestion): Distribution;
  kill(question: KillQuestion): KillOdds;
  sampleVolley(question: VolleyQuestion, options: SampleOptions): Uint16Array;
}

export async function fleetOdds(build?: KernelBuild, budget?: Budget): Promise<FleetOdds> {
  const kernel = await loadKernel<FleetKernel>("fleet", build);
  const load = (volley: Volley): FleetKernel => {
    kernel.beginVolley(volley.shield, volley.armor, numberIn(kernel.PowerDice, volley.powerDice));
    for (const { weapon, aimDice, aimTarget, range, power } of weaponsOf(volley))
      kernel.addBattery(kernel.WeaponKind[weapon], aimDice, aimTarget, RANGE_MODIFIERS[range], power);
    return kernel;
  };
  return {
    volley(question) {
      const volley = checkVolley(question);
      pay(kernel, volleyPrice(volley), budget);
      return Distribution.of(load(volley).volley());
    },
    kill(question) {
      const kill = checkKill(question);
      pay(kernel, killPrice(kill), budget);
      const { destroyedBy, lost } = load(kill.volley).attrition(kill.structure, kill.volleys);
      return { chance: destroyedBy.at(-1) ?? 0, byVolley: destroyedBy, structureLost: Distribution.of(lost) };
    },
    sampleVolley(question, options) {
      const volley = checkVolley(question);
      const tabulate = (): void => {
        pay(kernel, volleyPrice(volley), budget);
        kernel.tabulateVolley();
      };
      return sample(load(volley), options, kernel.rollVolley, tabulate);
    },
  };
}

export const odds = resolvers((t) => ({
  volley: t(
    distribution("Structure points lost to one fleet volley.").price(
      bySteps(({ input }: { input: VolleyQuestion }) => volleyPrice(checkVolley(input))),
    ),
    {
      input: VolleyInput("The volley."),
    },
    async (_, { input }, { budget }) => (await fleetOdds("fast", budget)).volley(input),
  ),
  kill: t(
    KillOdds("The chance of destroying a ship within some volleys, all alike.").price(
      bySteps((kill: KillQuestion) => killPrice(checkKill(kill))),
    ),
    KILL,
    async (_, kill, { budget }) => (await fleetOdds("fast", budget)).kill(kill),
  ),
}));
