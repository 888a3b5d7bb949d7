// The odds of one shot, from the kernel code that resolves one.

import type * as z from "zod";
import {
  boolean,
  type CommandKit,
  Distribution,
  distribution,
  enumeration,
  float,
  int,
  type KernelBuild,
  loadKernel,
  numberIn,
  readInput,
  record,
  resolvers,
  schemaOf,
  type ValueOf,
  whole,
} from "../../sdk/index.js";
import type { DogfightKernel } from "./kernel.js";
import { parameters } from "./parameters.js";

const FACES = 6;

const HitTest = enumeration("DogfightHitTest", "The two readings of MBA-35.", {
  corrected: "A die above the distance hits.",
  printed: "A die below the distance hits.",
});

const SHOT = {
  hexes: int("How many hexes away the target is, 0 to 100.").check(whole(0, 100)),
  altitudeDifference: int("In levels; 0 by default.").check(whole(-100, 100)).default(0),
  bonus: int("The shooter's fireBonus less the target's defenceBonus.").check(whole(-100, 100)).default(0),
  damaged: boolean("The target has been hit before.").default(false),
  hitTest: HitTest("As the dogfight's parameter of this name.").default(parameters.hitTest.default),
  countTargetHex: boolean("As the dogfight's parameter of this name.").default(
    parameters.countTargetHex.default,
  ),
};
const shotSchema = schemaOf(SHOT);
export type ShotQuestion = z.input<typeof shotSchema>;

const ShotOdds = record("ShotOdds", "The chances of one shot in the dogfight.", {
  distance: int("What the die is compared with (MBA-33)."),
  missed: float("The chance of no effect."),
  damaged: float("The chance of a first hit."),
  destroyed: float("The chance of destroying the target."),
  result: distribution("0 for a miss, 1 for damage, 2 for destruction."),
});
export type ShotOdds = ValueOf<typeof ShotOdds>;

export interface DogfightOdds {
  shot(question: ShotQuestion): ShotOdds;
}

export async function dogfightOdds(build?: KernelBuild): Promise<DogfightOdds> {
  const kernel = await loadKernel<DogfightKernel>("dogfight", build);
  return {
    shot(question) {
      const shot = readInput("shot", shotSchema, question);
      const distance = kernel.shotDistance(shot.hexes, shot.altitudeDifference, shot.countTargetHex);
      const test = numberIn(kernel.HitTest, shot.hitTest);
      const chanceOf = (result: keyof DogfightKernel["ShotResult"]): number =>
        kernel.shotFaces(kernel.ShotResult[result], distance, shot.bonus, test, shot.damaged) / FACES;
      const [missed, damaged, destroyed] = [chanceOf("MISSED"), chanceOf("DAMAGED"), chanceOf("DESTROYED")];
      return { distance, missed, damaged, destroyed, result: new Distribution([missed, damaged, destroyed]) };
    },
  };
}

const askShot = async (question: ShotQuestion): Promise<ShotOdds> => (await dogfightOdds()).shot(question);

export const odds = resolvers((t) => ({
  shot: t(
    ShotOdds("One shot in the dogfight, at a target in arc and in range.").price({ field: 100 }),
    SHOT,
    (_, shot) => askShot(shot),
  ),
}));

export function commands(kit: CommandKit): void {
  kit
    .odds({
      name: "shot",
      description: "one shot in the dogfight",
      example: "2 --altitude-difference 1",
      read: ([hexes], options) => ({ hexes, ...options }),
      ask: askShot,
      show: ({ result, distance }) => [
        kit.histogram("result", result),
        `At distance ${distance}; 0 is a miss, 1 damage and 2 destruction`,
      ],
    })
    .argument("<hexes>", "how far away the target is")
    .option("--altitude-difference <levels>", "between the two aircraft")
    .option("--bonus <n>", "the shooter's fire bonus less the target's defence bonus")
    .option("--damaged", "the target has been hit before")
    .option("--no-count-target-hex", "the distance leaves out the target's hex (MBA-33)")
    .option("--hit-test <reading>", "corrected or printed (MBA-35)");
}
