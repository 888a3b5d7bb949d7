import type { Command } from "commander";
import { type CommandKit, type Language, quote, readYaml, sameWord } from "../../../sdk/index.js";
import type { EngagementInput } from "./inputs.js";
import { EaglesReferee } from "./referee.js";
import {
  describeEngagement,
  describeFlagTest,
  describeOdds,
  describeSteps,
  describeVictory,
} from "./wording.js";

const EXAMPLES: Readonly<Record<string, string>> = {
  losses: "-2 14",
  bonus: "melee 5 3",
  strength: "18 14",
  officer: "14 23 6",
  penalty: "6 23",
  deploy: "skirmishers line 12",
  casualties: '"figures: 18, remainder: 4" 23',
  flag: '"die: 6, inflicted: 30, charging: true" "die: 1, inflicted: 8, routed: true"',
  victory: '"budget: 300, lost: 40" "budget: 300, lost: 130"',
  volley: '"figures: 18, factor: 1" "figures: 15, initial: 18, remainder: 4" --dice 5',
  melee: '"figures: 12, factor: 5, charisma: 3, charging: true" "figures: 18, factor: 0" --flags --odds',
};
const exampleOf = (name: string): string => `eagles ${name} ${EXAMPLES[name]}`;

/** Text such as "figures: 18, factor: 2". */
class Fields {
  constructor(readonly text: string) {}
}

function fields(text: string): Fields {
  return new Fields(text);
}

/** Lets a player write a full centre company as its number of figures. */
function spelledOut([key, value]: [string, unknown]): [string, unknown] {
  if (!sameWord(key, ["companies"]) || !Array.isArray(value)) return [key, value];
  return [key, value.map((company) => (typeof company === "object" ? company : { initial: company }))];
}

/** Reads fields with or without braces, so JSON too. The referee reads and checks their values. */
function readFields(given: unknown): unknown {
  if (!(given instanceof Fields)) return given;
  const braced = given.text.trimStart().startsWith("{") ? given.text : `{${given.text}}`;
  // YAML wants a space after a key's colon, and players leave it out.
  const spaced = braced.replace(/([{,]\s*[a-z_]+:)(?=\S)/gi, "$1 ");
  const { value } = readYaml(`${quote(given.text)} must be fields such as "figures: 18, factor: 2"`, spaced);
  return Object.fromEntries(Object.entries(value as object).map(spelledOut));
}

/** Reads "5,2,6", or dice by name. */
function dice(text: string): unknown {
  return /^[\d\s,]+$/.test(text) ? text.match(/\d+/g)?.map(Number) : fields(text);
}

type Asked<Method extends keyof EaglesReferee> = EaglesReferee[Method] extends (
  ...given: infer Given
) => unknown
  ? Given
  : never;

const UNIT = "figures, initial, remainder, companies, arm, sections, spiked, name";
const FLAG = "quality, extraUnits, meleesWon, charging, unformed, disordered, routed, fleeing";
type Unit = EngagementInput["attacker"];
type Contender = Asked<"flagTest">[0]["winner"];
type Army = Asked<"victory">[0]["first"];
type Options = NonNullable<Asked<"engagement">[1]> &
  Pick<EngagementInput, "flags" | "winner"> & { odds?: boolean };

export function commands({ command, examples, integer, languageOption }: CommandKit): void {
  const eaglesCommand = command("eagles")
    .description("referee a game of Les Aigles played with figures, from the book's printed tables")
    .option("--rulings <fields>", 'change our rulings, such as "sharedPenaltyLimit: lighter"', fields)
    .addOption(languageOption("of the answer"))
    .option("--json", "print the answer as JSON")
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", examples(...Object.keys(EXAMPLES).map(exampleOf)));

  /** A subcommand that hands its arguments and then its options to `ask`, and prints the answer. */
  function question<Arguments extends unknown[], Answer>(
    name: string,
    description: string,
    ask: (referee: EaglesReferee, ...given: Arguments) => Answer,
    word: (answer: Answer, language: Language) => string = (answer) => String(answer),
  ): Command {
    return eaglesCommand
      .command(name)
      .description(description)
      .addHelpText("after", examples(exampleOf(name)))
      .action(async function (this: Command) {
        const { rulings, json, language } = eaglesCommand.opts();
        const options = { ...this.opts(), dice: readFields(this.opts().dice) };
        const given = [...this.processedArgs.map(readFields), options];
        const referee = await EaglesReferee.open(readFields(rulings) as Partial<EaglesReferee["rulings"]>);
        const answer = ask(referee, ...(given as Arguments));
        console.log(json ? JSON.stringify(answer) : word(answer, language));
      });
  }

  question("losses", "read the loss table", (referee, ...given: Asked<"losses">) => referee.losses(...given))
    .argument("<factor>", "with the die's bonus", integer)
    .argument("<figures>", "the figures that count", integer);

  question("bonus", "read a die's bonus", (referee, ...given: Asked<"dieBonus">) =>
    referee.dieBonus(...given),
  )
    .argument("<test>", "melee, fire or morale")
    .argument("<die>", "1 to 6", integer)
    .argument("[charisma]", "of an officer in contact, 0 to 5", integer, 0);

  question("strength", "read a unit's strength, in percent", (referee, ...given: Asked<"strengthPercent">) =>
    referee.strengthPercent(...given),
  )
    .argument("<initial>", "its figures at the start", integer)
    .argument("<remaining>", "its figures now", integer);

  question("officer", "read an officer's fate", (referee, ...given: Asked<"officerFate">) =>
    referee.officerFate(...given),
  )
    .argument("<figures>", "those that his unit has left", integer)
    .argument("<losses>", "those that it has just taken", integer)
    .argument("<die>", "1 to 6", integer);

  question("penalty", "read the penalty for losses per figure", (referee, ...given: Asked<"lossPenalty">) =>
    referee.lossPenalty(...given),
  )
    .argument("<figures>", "those that the unit has left", integer)
    .argument("<losses>", "those that it has just taken", integer);

  question(
    "deploy",
    "read the periods needed to take open order",
    (referee, ...given: Asked<"deploymentPeriods">) => referee.deploymentPeriods(...given),
  )
    .argument("<into>", "skirmishers or foragers")
    .argument("<from>", "line, march-column or division-column")
    .argument("<size>", "figures from a line, ranks from a column", integer);

  question(
    "casualties",
    "take losses off a unit",
    (referee, unit: Unit, losses: number) => referee.casualties({ unit, losses }),
    ({ steps }, language) => describeSteps(steps, language),
  )
    .argument("<unit>", `fields: ${UNIT}, earlierLosses`, fields)
    .argument("<losses>", "from the loss table", integer);

  question(
    "flag",
    "test for the capture of a flag",
    (referee, winner: Contender, loser: Contender) => referee.flagTest({ winner, loser }),
    (test, language) => describeFlagTest(test, language),
  )
    .argument("<winner>", `fields: die, inflicted, charisma, ${FLAG}`, fields)
    .argument("<loser>", "the same", fields);

  question(
    "victory",
    "judge a battle by budget",
    (referee, first: Army, second: Army) => referee.victory({ first, second }),
    (result, language) => describeVictory(result, language),
  )
    .argument("<first>", "fields: budget, lost, units (each with initial, figures, cost, spiked)", fields)
    .argument("<second>", "the same", fields);

  function engagement(kind: EngagementInput["kind"]): Command {
    return question(
      kind.toLowerCase(),
      `resolve a whole ${kind.toLowerCase()}, step by step, or give its exact odds`,
      (referee, attacker: Unit, defender: Unit, { odds, flags, winner, ...rolling }: Options) => {
        const input = { kind, attacker, defender, flags, winner };
        return odds ? referee.engagementOdds(input) : referee.engagement(input, rolling);
      },
      (answer, language) =>
        "steps" in answer ? describeEngagement(answer, language) : describeOdds(answer, language),
    )
      .argument(
        "<attacker>",
        `fields: factor, fighting, charisma, inContact, ${UNIT}, earlierLosses, flagLost, ${FLAG}`,
        fields,
      )
      .argument("<defender>", "the same", fields)
      .option(
        "--dice <faces>",
        "your dice as they are needed (5,2,6), or as fields: attacker, defender, attackerOfficer, defenderOfficer, flagWinner, flagLoser",
        dice,
      )
      .option("--seed <text>", "roll the dice from this seed; a new one by default")
      .addOption(
        eaglesCommand
          .createOption("--odds", "give the exact odds, and roll nothing")
          .conflicts(["dice", "seed"]),
      );
  }

  engagement("VOLLEY");
  engagement("MELEE")
    .option("--flags", "play the optional rule on flags")
    .option("--winner <side>", "attacker, defender or neither; by default, whoever inflicts more");
}
