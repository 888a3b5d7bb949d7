import { boolean, data, float, inLanguage, int, record, text, type ValueOf } from "../../../sdk/index.js";
import { FLAG_LINES } from "../flag-lines.js";
import type { FlagLine, KernelFlagTest } from "../kernel.js";

/** In the printed order. */
const RULES: Readonly<Record<FlagLine, string>> = {
  extraUnits: "AIG-39",
  meleesWon: "AIG-40",
  enemyState: "AIG-43",
  lossesInflicted: "AIG-44",
  lossesSuffered: "AIG-45",
  charged: "AIG-46",
  charging: "AIG-46",
  enemyGeneral: "AIG-47",
  ownGeneral: "AIG-47",
  enemyQuality: "AIG-49",
};

const Modifier = record("EaglesFlagModifier", "A line of the flag test that counted.", {
  rule: text("Such as AIG-39."),
  value: int("What it added."),
  line: data<FlagLine>(),
}).with((t) => ({
  label: t(
    text("The line in words."),
    inLanguage,
    ({ line }, { language }, request) => FLAG_LINES[language ?? request.language][line],
  ),
}));

export const FlagTest = record(
  "EaglesFlagTest",
  "A melee winner's test for the loser's flag (AIG-38 to AIG-50).",
  {
    modifiers: Modifier("Those that are not 0.").list(),
    dice: int("The die that is added, then the one that is taken away.").list(),
    total: int("Modifiers and dice."),
    captured: boolean("The total is 8 or more."),
    chance: float("Of a capture, before the two dice were rolled."),
  },
  {
    fromKernel: ({ modifiers, winnerDie, loserDie, chances }: KernelFlagTest) => ({
      modifiers: (Object.keys(RULES) as FlagLine[])
        .map((line) => ({ rule: RULES[line], line, value: modifiers[line] }))
        .filter(({ value }) => value !== 0),
      dice: [winnerDie, loserDie],
      chance: chances / 36,
    }),
  },
);
export type FlagResult = ValueOf<typeof FlagTest>;
