import type { CommandKit, Typed } from "../../../sdk/index.js";
import { fleetOdds } from "./odds.js";
import type { KillQuestion, VolleyQuestion } from "./volleys.js";

/** "6@4x6", then any of ":torpedo" and ":long" */
const WEAPON = /^(-?\d+)@(\d+)\+?x(-?\d+)(?::(laser|torpedo))?(?::(short|standard|medium|long))?$/i;
const ADVICE = "Write it as AIM@TARGETxPOWER[:KIND][:RANGE], such as 6@4x6 or 2@4x8:torpedo:long.";

function volleyOf([first, ...others]: Typed[], defence: Typed): Typed {
  return { ...first, others, shield: 0, armor: 0, ...defence };
}

export function commands({ odds, partsOf, histogram, chance }: CommandKit): void {
  const addWeapon = (text: string, weapons: Typed[] = []): Typed[] => {
    const [aimDice, aimTarget, power, weapon = "laser", range] = partsOf(text, WEAPON, ADVICE);
    const numbers = { aimDice: Number(aimDice), aimTarget: Number(aimTarget), power: Number(power) };
    return [...weapons, { ...numbers, weapon, range }];
  };
  const volley = odds({
    name: "volley",
    description: "the damage of one fleet volley",
    example: "6@4x6 2@4x8:torpedo:long --shield 3 --armor 3",
    read: ([weapons], defence) => volleyOf(weapons, defence),
    ask: async (question: VolleyQuestion) => (await fleetOdds()).volley(question),
    show: (damage) => [histogram("damage", damage)],
  });
  const kill = odds({
    name: "kill",
    description: "the chance of destroying a ship within some fleet volleys",
    example: "6@4x6 --shield 3 --armor 3 --structure 20 --volleys 5",
    read: ([weapons], { structure, volleys, ...defence }) => ({
      volley: volleyOf(weapons, defence),
      structure,
      volleys,
    }),
    ask: async (question: KillQuestion) => (await fleetOdds()).kill(question),
    show: ({ structureLost, byVolley }) => [
      histogram("structure lost", structureLost),
      "",
      ...byVolley.map((share, index) => `Destroyed by volley ${index + 1}: ${chance(share)}`),
    ],
  });
  for (const command of [volley, kill])
    command
      .argument(
        "<weapons...>",
        "each AIM@TARGETxPOWER[:laser|torpedo][:short|standard|medium|long]",
        addWeapon,
      )
      .option("--shield <dice>", "the target's shield dice (default: 0)")
      .option("--armor <dice>", "the target's armour dice (default: 0)")
      .option("--power-dice <reading>", "perHit or perWeapon (FLT-19)");
  kill
    .requiredOption("--structure <points>", "the target's structure")
    .option("--volleys <n>", "how many volleys (default: 1)");
}
