import type { CommandKit, Interval, Typed } from "../../../sdk/index.js";
import { type BattleEstimate, battleOdds } from "./estimate.js";

const ADVICE = "Write it as INFANTRY or INFANTRY+CAVALRY, such as 20000+3000.";

/** "--attacker-cavalry-class" is the attacker's `cavalryClass`. */
function battleOf([attacker, defender]: Typed[], options: Typed): Typed {
  const forces: Record<string, Typed> = { attacker: { ...attacker }, defender: { ...defender } };
  const battle: Typed = { ...forces };
  for (const [name, value] of Object.entries(options)) {
    const [, side = "", field = name] = /^(attacker|defender)(.+)$/.exec(name) ?? [];
    (forces[side] ?? battle)[field.replace(/^./, (first) => first.toLowerCase())] = value;
  }
  return battle;
}

function showBattle(odds: BattleEstimate, { chance }: CommandKit): string[] {
  const men = (value: number): string => value.toFixed(0);
  const line = (label: string, value: number, { low, high }: Interval, write = men): string =>
    `${label.padEnd(16)}${write(value).padStart(8)}  (${write(low)} to ${write(high)})`;
  return [
    line("Attacker wins", odds.attackerWinRate, odds.attackerWinRateInterval, chance),
    line("Attacker loses", odds.attackerLosses, odds.attackerLossesInterval),
    line("Defender loses", odds.defenderLosses, odds.defenderLossesInterval),
    line("Hours", odds.hours, odds.hoursInterval, (hours) => hours.toFixed(1)),
    "",
    `Defender wins ${chance(odds.defenderWinRate)}, undecided ${chance(odds.undecidedRate)}`,
    `Means of ${odds.samples} battles, with 95% intervals; losses are men`,
  ];
}

export function commands(kit: CommandKit): void {
  const forceOf = (text: string): Typed => {
    const [infantry, cavalry = 0] = kit.partsOf(text, /^(\d[^+]*)(?:\+(\d[^+]*))?$/, ADVICE);
    return { infantry, cavalry };
  };
  const battleCommand = kit
    .odds({
      name: "battle",
      description: "a campaign battle, sampled",
      example: "30000+4000 22000+3000 --terrain broken --defender-fatigue 30",
      read: battleOf,
      ask: battleOdds,
      show: (odds) => showBattle(odds, kit),
    })
    .option("--terrain <kind>", "plain, forest, marsh, broken or mountain")
    .option("--river", "a river runs between the armies")
    .option("--weather <kind>", "fair, rain, storm or snow")
    .option("--samples <n>", "how many battles to fight")
    .option("--seed <text>", "other dice");

  for (const side of ["attacker", "defender"])
    battleCommand
      .argument(`<${side}>`, "INFANTRY or INFANTRY+CAVALRY", forceOf)
      .option(`--${side}-quality <grade>`, "militia, inexperienced, experienced, veryExperienced or elite")
      .option(`--${side}-morale <grade>`, "shaky, fair, good or excellent")
      .option(`--${side}-fatigue <percent>`, "0 to 100")
      .option(`--${side}-cavalry-class <class>`, "light, cossack, medium or heavy")
      .option(`--${side}-artillery <grade>`, "underEquipped, normal or wellEquipped")
      .option(`--${side}-park`, "it has an artillery park");
}
