// For a table of Les Aigles: what will a brigade's volleys do? It runs in process, with no server.
//   npx tsx examples/volley-planner.ts --battalions 4 --figures 18 --factor 3 --target 18 --remove 2 --die 5
import { Command } from "commander";
import { EaglesReferee, openOdds, SandtableError } from "sandtable";

const FACES = [1, 2, 3, 4, 5, 6];

const command = new Command("volley-planner")
  .option("--battalions <n>", "like battalions, each firing at its own target", Number, 4)
  .option("--figures <n>", "the figures that fire in each", Number, 18)
  .option("--factor <n>", "their fire factor before the die, from your book", Number, 3)
  .option("--target <n>", "the figures in each target", Number, 18)
  .option("--remove <n>", "the figures that a volley must remove to count", Number, 2)
  .option("--die <face>", "a die that you rolled, to see the referee's working", Number)
  .parse();
const { battalions, figures, factor, target, remove, die } = command.opts();

function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  return chance < 1 && chance >= 0.9995 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

const [referee, odds] = await Promise.all([EaglesReferee.open(), openOdds()]);
const volley = { kind: "VOLLEY", attacker: { figures, factor }, defender: { figures: target } } as const;

try {
  const { removed } = referee.engagementOdds(volley).defender;
  console.log(`One volley removes ${removed.mean.toFixed(2)} figures on average.`);

  // The referee says which faces are enough; the brigade is then a pool of dice that need that face.
  const rolled = (face: number) => referee.engagement(volley, { dice: { attacker: face } });
  const needed = FACES.find((face) => rolled(face).defender.removed >= remove);
  if (needed === undefined) console.log(`No roll removes ${remove}.`);
  else {
    const successes = odds.pool({ dice: battalions, target: needed });
    console.log(`Removing ${remove} or more needs ${needed}+ (${percent(removed.atLeast(remove))}).`);
    for (let count = 1; count <= battalions; count++)
      console.log(`  at least ${count} of ${battalions} volleys: ${percent(successes.atLeast(count))}`);
  }

  if (die !== undefined)
    for (const { rule, description } of rolled(die).steps) console.log(`${rule}: ${description}`);
} catch (error) {
  if (!(error instanceof SandtableError)) throw error;
  command.error(error.message);
}
