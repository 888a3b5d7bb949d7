import { badInput } from "../errors.js";
import { draftOfGameFile } from "./game-file.js";

export interface Verdict {
  ruleset: string;
  name: string;
  entries: number;
  winner: string | null;
  ending: string;
  dice: "ENGINE" | "SEEDED" | "MANUAL" | "RUN";
  /** Null where the dice came from no secret, and so could not be checked. */
  secretHash: string | null;
  /** The first moves, copied from another game, whose dice that hash does not cover. */
  inheritedMoves: number;
}

/** Replays an exported game. With `publishedHash`, also checks that its dice are the ones promised at the start. */
export async function verifyGame(file: string, publishedHash?: string): Promise<Verdict> {
  const draft = await draftOfGameFile(file);
  // The events are not wanted, and those of a long game would fill the memory.
  draft.write = () => undefined;
  await draft.past?.();
  const { table, history, game } = draft;
  const secretHash = game.diceProof?.secretHash ?? null;
  if (publishedHash !== undefined && publishedHash.toLowerCase() !== secretHash) {
    throw badInput(
      "hash",
      secretHash ? `this game's secret has the hash ${secretHash}` : "this game's dice came from no secret",
    );
  }
  return {
    ruleset: table.ruleset.id,
    name: table.scenario.name,
    entries: history.entries.length,
    winner: game.end?.winner ?? null,
    ending: game.end?.ending ?? "",
    dice: history.row.dice,
    secretHash,
    inheritedMoves: history.inheritance.moves,
  };
}
