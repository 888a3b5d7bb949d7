import {
  badInput,
  checkSeed,
  nameOf,
  randomSeed,
  readInput,
  SandtableError,
  seedWords,
} from "../../../sdk/index.js";
import { FlagTest } from "../model/flag-test.js";
import type { EngagementResult, Step, UnitResult } from "./answers.js";
import { type Blow, type Book, encounterOf, type Resolution, type Toll } from "./book.js";
import { casualtiesOf } from "./casualties.js";
import { DICE, Dice, type Engagement, facesSchema, ROLE_NAMES, type Unit } from "./inputs.js";
import { bonusStep, lossStep, note, officerStep } from "./steps.js";

type Die = (typeof DICE)[number];

/** The players' dice or a seed. With neither, the referee draws a seed. */
export interface Rolling {
  /** By name, or as a list from which each die is taken when it is needed. */
  dice?: Dice | readonly number[] | undefined;
  seed?: string | undefined;
}

interface Rolled {
  result: Resolution;
  /** Those that were needed. */
  dice: Dice;
}

const PURPOSES: Readonly<Record<Die, string>> = {
  attacker: "the attacker's bonus (AIG-13, AIG-20)",
  defender: "the defender's bonus (AIG-13)",
  attackerOfficer: "the fate of the attacker's officer (AIG-52)",
  defenderOfficer: "the fate of the defender's officer (AIG-52)",
  flagWinner: "the winner's attempt on the flag (AIG-48)",
  flagLoser: "the loser's defence of its flag (AIG-48)",
};

function diceUsed({ attack, defence, attacker, defender, flag }: Resolution): Record<Die, number> {
  return {
    attacker: attack.die,
    defender: defence.die,
    attackerOfficer: attacker.officerDie,
    defenderOfficer: defender.officerDie,
    flagWinner: flag.winnerDie,
    flagLoser: flag.loserDie,
  };
}

/** A missing die is tried as a 1: whether a die is needed depends only on those before it. */
function tryDice(book: Book, engagement: Engagement, dice: Dice): Rolled & { missing: Die | undefined } {
  const faces = Object.fromEntries(DICE.map((die) => [die, dice[die] ?? 1])) as Record<Die, number>;
  const result = book.kernel.resolve(book.rulings, encounterOf(book, engagement), faces);
  const used = diceUsed(result);
  const needed = DICE.filter((die) => used[die] > 0);
  const missing = needed.find((die) => dice[die] === undefined);
  return { result, dice: Object.fromEntries(needed.map((die) => [die, used[die]])), missing };
}

function useOwnDice(book: Book, engagement: Engagement, given: NonNullable<Rolling["dice"]>): Rolled {
  const isList = Array.isArray(given);
  const spare = isList ? readInput("dice", facesSchema, given) : [];
  const named = isList ? {} : readInput("dice", Dice.schema(), given);
  while (true) {
    const { missing, ...rolled } = tryDice(book, engagement, named);
    if (missing === undefined) return rolled;
    const face = spare.shift();
    if (face === undefined) {
      const purpose = PURPOSES[missing];
      const message = `A die (1 to 6) is needed for ${purpose}: add its face to dice${isList ? "" : ` as ${missing}`}.`;
      throw new SandtableError("DICE_NEEDED", message, { purpose, die: missing, lowest: 1, highest: 6 });
    }
    named[missing] = face;
  }
}

function roll(book: Book, engagement: Engagement, rolling: Rolling): Rolled & { seed: string | null } {
  if (rolling.dice !== undefined) {
    if (rolling.seed !== undefined) throw badInput("seed", "give dice or a seed, not both");
    return { ...useOwnDice(book, engagement, rolling.dice), seed: null };
  }
  const seed = checkSeed(rolling.seed ?? randomSeed());
  book.kernel.seedDice(...seedWords(seed));
  const dice = Object.fromEntries(DICE.map((die) => [die, book.kernel.rollFace()]));
  return { ...tryDice(book, engagement, dice), seed };
}

function unitResult(
  book: Book,
  name: string,
  unit: Unit,
  blow: Blow,
  toll: Toll,
  losesFlag: boolean,
): UnitResult {
  const casualties = casualtiesOf(book, name, unit, toll);
  const hasOfficer = unit.charisma !== undefined;
  return {
    ...casualties,
    steps: [...casualties.steps, ...(toll.officerTested ? [officerStep(book, name, toll)] : [])],
    inflicted: blow.losses,
    officerFate: hasOfficer ? nameOf(book.kernel.OfficerFate, toll.officerFate) : null,
    charisma: hasOfficer ? toll.charisma : null,
    flagLost: unit.flagLost || losesFlag,
    moraleChange: losesFlag ? book.kernel.LOST_FLAG_MORALE.value : 0,
  };
}

function closingSteps(
  { kernel }: Book,
  isNamed: boolean,
  { winner, attacker, defender, flag }: Omit<EngagementResult, "steps">,
): Step[] {
  if (winner === null) return [];
  if (winner === "NEITHER") return [note("AIG-38", attacker.name, (say) => say.noWinner(isNamed))];
  const [victor, loser] = winner === "ATTACKER" ? [attacker, defender] : [defender, attacker];
  const steps = [note("AIG-38", victor.name, (say) => say.wins(isNamed))];
  if (flag) {
    steps.push(note("AIG-50", victor.name, (say) => say.flagTest(flag, kernel.FLAG_THRESHOLD.value)));
    steps.push(
      flag.captured
        ? note("AIG-51", loser.name, (say) => say.flagLost)
        : note("AIG-50", loser.name, (say) => say.flagKept),
    );
  }
  return steps;
}

export function resolveEngagement(book: Book, engagement: Engagement, rolling: Rolling): EngagementResult {
  const { seed, dice, result } = roll(book, engagement, rolling);
  const isMelee = engagement.kind === "MELEE";
  const winner = isMelee ? nameOf(book.kernel.Winner, result.winner) : null;
  const flag = result.flagTested ? FlagTest.read(result.flag, book) : null;
  const takenBy = flag?.captured && winner;
  const { attacker: first, defender: second } = engagement;
  const attacker = unitResult(
    book,
    first.name ?? ROLE_NAMES.attacker,
    first,
    result.attack,
    result.attacker,
    takenBy === "DEFENDER",
  );
  const defender = unitResult(
    book,
    second.name ?? ROLE_NAMES.defender,
    second,
    result.defence,
    result.defender,
    takenBy === "ATTACKER",
  );
  const strike = (name: string, unit: Unit, blow: Blow): Step[] => [
    bonusStep(book, name, isMelee, blow),
    lossStep(book, name, unit, blow),
  ];
  const outcome = {
    seed,
    dice,
    attacker: isMelee ? attacker : { ...attacker, steps: [] },
    defender,
    winner,
    flag,
  };
  const steps = [
    ...strike(attacker.name, first, result.attack),
    ...(isMelee ? strike(defender.name, second, result.defence) : []),
    ...outcome.attacker.steps,
    ...defender.steps,
    ...closingSteps(book, engagement.winner !== undefined, outcome),
  ];
  return { ...outcome, steps };
}
