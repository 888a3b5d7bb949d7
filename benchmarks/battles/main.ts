// The campaign's battles beside history, as the tables of docs/rules/campaign/battles.md.
// npx tsx benchmarks/battles/main.ts [parameter=value ...]
import { checkBattle } from "../../src/rulesets/campaign/odds/battle.js";
import { type BattleSample, sampleBattles } from "../../src/rulesets/campaign/odds/estimate.js";
import { type Army, FITTED, type Fought, HELD_OUT } from "./history.js";

const SAMPLES = 400;
/** Where history gives no figure. */
const CAVALRY_SHARE = 1 / 6;

const rules = Object.fromEntries(
  process.argv.slice(2).map((setting) => [setting.split("=")[0], Number(setting.split("=")[1])]),
);

/** Losses are shares of the men present. */
interface Result {
  victor: string;
  attacker: number;
  defender: number;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const wholePercent = (share: number): string => `${Math.round(100 * share)}%`;
const thousands = (men: number): string => men.toLocaleString("en");
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const winRate = (results: Result[]): number =>
  mean(results.map(({ victor }) => Number(victor === "attacker")));

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? Number.NaN;
}

function printTable(heading: string[], rows: string[][]): void {
  for (const cells of [heading, heading.map(() => "---"), ...rows]) console.log(`| ${cells.join(" | ")} |`);
  console.log();
}

async function fight(attacker: Army, defender: Army): Promise<(Result & Pick<BattleSample, "hours">)[]> {
  const force = ([men, riders]: Army): { infantry: number; cavalry: number } => {
    const cavalry = riders ?? Math.round(men * CAVALRY_SHARE);
    return { infantry: men - cavalry, cavalry };
  };
  const battle = checkBattle({
    attacker: force(attacker),
    defender: force(defender),
    samples: SAMPLES,
    rules,
  });
  return (await sampleBattles(battle)).map(({ victor, attackerLosses, defenderLosses, hours }) => ({
    victor: victor ?? "neither",
    attacker: attackerLosses / attacker[0],
    defender: defenderLosses / defender[0],
    hours,
  }));
}

function estimateCells(results: Awaited<ReturnType<typeof fight>>): string[] {
  return [
    wholePercent(winRate(results)),
    percent(mean(results.map(({ attacker }) => attacker))),
    percent(mean(results.map(({ defender }) => defender))),
    mean(results.map(({ hours }) => hours)).toFixed(1),
  ];
}

/** An attack that does not carry the field counts as lost. */
function lossCells(results: Result[]): string[] {
  return [true, false].map((isWinner) => {
    const losses = results.map((one) =>
      (one.victor === "attacker") === isWinner ? one.attacker : one.defender,
    );
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => percent(quantile(losses, share)));
    return `${median} (${low} to ${high})`;
  });
}

function resultOf([, attacker, defender, victor]: Fought): Result {
  return { victor, attacker: attacker[2] / attacker[0], defender: defender[2] / defender[0] };
}

async function compare(title: string, battles: Fought[]): Promise<{ rows: string[][]; summary: string[][] }> {
  const pairs = [];
  for (const battle of battles)
    pairs.push({ battle, real: resultOf(battle), model: await fight(battle[1], battle[2]) });
  const reals = pairs.map(({ real }) => real);
  const models = pairs.flatMap(({ model }) => model);
  const errors = pairs.map(({ real, model }) => Math.abs(winRate([real]) - winRate(model)));
  const byNumbers = battles.filter(
    ([, attacker, defender, victor]) => attacker[0] > defender[0] === (victor === "attacker"),
  ).length;
  return {
    rows: pairs.map(({ battle: [name, attacker, defender], real, model }) => [
      name,
      `${thousands(attacker[0])} v ${thousands(defender[0])}`,
      real.victor,
      percent(real.attacker),
      percent(real.defender),
      ...estimateCells(model),
    ]),
    summary: [
      [
        `${title}: history`,
        wholePercent(winRate(reals)),
        ...lossCells(reals),
        "",
        `${byNumbers} of ${battles.length}, by numbers alone`,
        "",
      ],
      [
        `${title}: model`,
        wholePercent(winRate(models)),
        ...lossCells(models),
        mean(models.map(({ hours }) => hours)).toFixed(1),
        `${errors.filter((error) => error < 0.5).length} of ${battles.length}`,
        mean(errors.map((error) => error ** 2)).toFixed(2),
      ],
    ],
  };
}

const ESTIMATE = ["Attacker wins", "Attacker loses", "Defender loses", "Hours"];
const scale = [];
for (const men of [2000, 20_000, 75_000])
  for (const odds of [0.5, 1, 1.5, 2]) {
    const results = await fight([odds * men, null, 0], [men, null, 0]);
    scale.push([`${thousands(odds * men)} v ${thousands(men)}`, ...estimateCells(results)]);
  }
scale.push(["150,000 v 150,000", ...estimateCells(await fight([150_000, null, 0], [150_000, null, 0]))]);
printTable(["Men", ...ESTIMATE], scale);

const sets = [await compare("Fitted", FITTED), await compare("Held out", HELD_OUT)];
printTable(
  ["Battles", "Attacker wins", "Winner loses", "Loser loses", "Hours", "Winner picked", "Brier score"],
  sets.flatMap(({ summary }) => summary),
);
for (const { rows } of sets)
  printTable(["Battle", "Men", "Won by", "Attacker lost", "Defender lost", ...ESTIMATE], rows);
