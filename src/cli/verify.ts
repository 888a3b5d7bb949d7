import { Command } from "commander";
import type { Verdict } from "../games/verify.js";
import { count } from "../sdk/wording.js";
import { examples } from "./options.js";

function describeDice({ dice, secretHash }: Verdict, wasHashGiven: boolean): string {
  if (dice === "MANUAL") return "The dice were rolled by hand, so they cannot be checked.";
  if (dice === "RUN")
    return "The dice came from a bulk run, which publishes no hash, so they cannot be checked.";
  const match = wasHashGiven
    ? "which is the hash given"
    : "which should be the one published when the game began";
  const warning = dice === "SEEDED" ? "\nIts creator chose the seed, and could have foreseen them." : "";
  return `The dice follow from a secret with the hash ${secretHash}, ${match}.${warning}`;
}

function report(verdict: Verdict, wasHashGiven: boolean): string {
  const { name, ruleset, entries, winner, ending, inheritedMoves: copied } = verdict;
  const copiedMoves = copied === 1 ? "move was" : `${copied} moves were`;
  return [
    `${name} (${ruleset}): the log of ${count(entries, "entry", "entries")} replays to ${winner === null ? "a draw" : `a win for ${winner}`} (${ending}).`,
    describeDice(verdict, wasHashGiven),
    ...(copied > 0
      ? [`The first ${copiedMoves} copied from another game, with dice that are not checked.`]
      : []),
  ].join("\n");
}

export const verifyCommand = new Command("verify")
  .description("replay an exported game, and check its dice against the published hash")
  .argument("<file>", "the text of Game.exportFile")
  .option("--hash <hex>", "the secretHash that was published when the game began")
  .option("--json", "print the verdict as JSON")
  .addHelpText("after", examples("verify game.json"))
  .action(async (file: string, { hash, json }: { hash?: string; json?: boolean }) => {
    const { MAX_FILE_BYTES } = await import("../games/game-file.js");
    const { verifyGame } = await import("../games/verify.js");
    const { readTextFile } = await import("../sdk/scenarios/text-file.js");
    const verdict = await verifyGame(await readTextFile(file, MAX_FILE_BYTES, "A game file"), hash);
    console.log(json ? JSON.stringify(verdict) : report(verdict, hash !== undefined));
  });
