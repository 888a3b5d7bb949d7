import { Command, InvalidArgumentError } from "commander";
import { badInput, quote } from "../errors.js";
import type { Series } from "../odds/chart.js";
import type { DiceOdds } from "../odds/odds.js";
import type { OpposedOdds, OpposedQuestion, PoolQuestion, SumQuestion } from "../odds/questions.js";
import type { OddsCommand, Typed } from "../sdk/commands.js";
import { chance, histogram } from "./histogram.js";
import { examples, pictureFile, wholeNumber } from "./options.js";
import { describeRoll, expressionsIn } from "./rolls.js";

export function partsOf(text: string, form: RegExp, advice: string): (string | undefined)[] {
  const found = form.exec(text.replace(/\s*([@+x:-])\s*/gi, "$1").trim());
  if (!found) throw new InvalidArgumentError(advice);
  return found.slice(1);
}

/** "6@4" or "6@4+" */
function poolOf(text: string): Typed {
  const [dice, target] = partsOf(text, /^(-?\d+)@(\d+)\+?$/, "Write it as DICE@TARGET, such as 6@4.");
  return { dice: Number(dice), target: Number(target) };
}

/** "3d6+2", "3d6 + -1" */
function sumOf(text: string): Typed {
  const found = /^\s*(\d*)\s*d\s*(\d+)\s*(?:([+-])\s*([+-]?)\s*(\d+)\s*)?$/i.exec(text.replace(/[−–]/g, "-"));
  if (!found)
    throw badInput(
      "dice",
      `write one kind of die and a number, such as 2d10+1, not ${quote(text)}; \`odds roll\` takes any expression`,
    );
  const [, dice, sides, first, second, modifier = 0] = found;
  const isNegative = (first === "-") !== (second === "-");
  return {
    dice: Number(dice || 1),
    sides: Number(sides),
    modifier: isNegative ? 0 - Number(modifier) : Number(modifier),
  };
}

const allExamples: string[] = [];

export const oddsCommand = new Command("odds")
  .description("give the odds of dice and combats, as text or as JSON")
  .addHelpText("after", () => examples(...allExamples));

export function addOdds<Question, Answer>({
  name,
  description,
  example,
  read,
  ask,
  show,
}: OddsCommand<Question, Answer>): Command {
  allExamples.push(`odds ${name} ${example}`);
  const command = oddsCommand
    .command(name)
    .description(description)
    .option("--json", "print the answer as JSON")
    .addHelpText("after", examples(...allExamples.slice(-1)));
  return command.action(async () => {
    const { json, ...options } = command.opts();
    const answer = await ask(read(command.processedArgs, options) as Question);
    console.log(json ? JSON.stringify(answer) : show(answer).join("\n"));
  });
}

const dice = async (): Promise<DiceOdds> => (await import("../odds/odds.js")).diceOdds();

const MAX_SAMPLES_PRINTED = 1_000_000;
const EXPRESSION = "in dice notation; quote it, since a shell has its own uses for ! * > and brackets";

async function drawChart(path: string, series: Series[]): Promise<void> {
  const { oddsChart } = await import("../odds/chart.js");
  await (await import("./picture-file.js")).writePicture(path, oddsChart(series));
}

const showContest = ({ margin, win, tie, loss }: OpposedOdds): string[] => [
  histogram("margin", margin),
  `Win ${chance(win)}, tie ${chance(tie)}, loss ${chance(loss)}`,
];

addOdds({
  name: "roll",
  description: "the total of any expression in dice notation, or of each of several",
  example: "4d6kh3 '3d6!' --chart odds.svg",
  read: ([words], { chart }) => ({ expressions: expressionsIn(words), chart }),
  async ask({ expressions, chart }: { expressions: string[]; chart?: string }) {
    const { roll } = await dice();
    const totals = expressions.map((label) => ({ label, distribution: roll(label) }));
    if (chart) await drawChart(chart, totals);
    const summaries = () => totals.map(({ distribution }) => distribution.toJSON());
    return { totals, toJSON: () => (totals.length > 1 ? summaries() : summaries()[0]) };
  },
  show: ({ totals }) => [
    totals
      .map(
        ({ label, distribution }) =>
          (totals.length > 1 ? `${label}\n` : "") + histogram("total", distribution),
      )
      .join("\n\n"),
  ],
})
  .argument("<expression...>", EXPRESSION)
  .option("--chart <file>", "also draw them in one chart, as .svg or .png", pictureFile);

addOdds({
  name: "compare",
  description: "which of two expressions comes to more",
  example: "2d6 1d12",
  read: ([first, second]) => ({ first, second }),
  ask: async ({ first, second }: { first: string; second: string }) => (await dice()).compare(first, second),
  show: showContest,
})
  .argument("<first>", EXPRESSION)
  .argument("<second>", "likewise");

addOdds({
  name: "roll-once",
  description: "roll an expression, and show every die",
  example: "4d6kh3+2 --seed trial",
  read: ([words], { seed }) => ({ expression: words.join(" "), seed }),
  ask: async ({ expression, seed }: { expression: string; seed?: string }) =>
    (await dice()).rollOnce(expression, { seed }),
  show: describeRoll,
})
  .argument("<expression...>", EXPRESSION)
  .option("--seed <text>", "the same seed gives the same dice (default: a random one)");

addOdds({
  name: "sample-roll",
  description: "many totals of an expression, one to a line",
  example: "4d6kh3 --count 6 --seed trial",
  read: ([words], options) => ({ expression: words.join(" "), ...options }),
  async ask({ expression, ...options }: { expression: string; count: number; seed?: string }) {
    const { checkLimit } = await import("../sdk/odds/limits.js");
    checkLimit("count", options.count, MAX_SAMPLES_PRINTED, "samples");
    return [...(await dice()).sampleRoll(expression, options)];
  },
  show: (totals) => totals.map(String),
})
  .argument("<expression...>", EXPRESSION)
  .option("--count <n>", "how many", wholeNumber, 10)
  .option("--seed <text>", "the same seed gives the same totals (default: a random one)");

addOdds({
  name: "pool",
  description: "successes in a pool of D6",
  example: "10@5 --reroll ones",
  read: ([pool], options) => ({ ...pool, ...options }),
  ask: async (pool: PoolQuestion) => (await dice()).pool(pool),
  show: (successes) => [histogram("successes", successes)],
})
  .argument("<pool>", "DICE@TARGET", poolOf)
  .option("--modifier <n>", "added to each die")
  .option("--reroll <which>", "ones, failures or successes")
  .option("--naturals", "a 1 always fails and a 6 always succeeds");

addOdds({
  name: "opposed",
  description: "which of two pools scores more successes",
  example: "6@4 4@3",
  read: (
    [attacker, defender],
    { attackerModifier, attackerReroll, defenderModifier, defenderReroll, naturals },
  ) => ({
    attacker: { ...attacker, modifier: attackerModifier, reroll: attackerReroll, naturals },
    defender: { ...defender, modifier: defenderModifier, reroll: defenderReroll, naturals },
  }),
  ask: async (pools: OpposedQuestion) => (await dice()).opposed(pools),
  show: showContest,
})
  .argument("<attacker>", "DICE@TARGET", poolOf)
  .argument("<defender>", "DICE@TARGET", poolOf)
  .option("--attacker-modifier <n>", "added to each of its dice")
  .option("--defender-modifier <n>", "added to each of its dice")
  .option("--naturals", "a 1 always fails and a 6 always succeeds")
  .option("--attacker-reroll <which>", "ones, failures or successes")
  .option("--defender-reroll <which>", "ones, failures or successes");

addOdds({
  name: "sum",
  description: "the total of some dice",
  example: "3d6+2",
  read: ([words]) => sumOf(words.join(" ")),
  ask: async (sum: SumQuestion) => (await dice()).sum(sum),
  show: (total) => [histogram("total", total)],
}).argument("<dice...>", "such as 3d6 or 2d10+1");
