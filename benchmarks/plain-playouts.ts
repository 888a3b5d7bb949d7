import { tsImport } from "tsx/esm/api";
import { openTable } from "../src/catalogue/open-table.js";
import { dogfight } from "../src/rulesets/dogfight/ruleset.js";
import { setUp } from "../tests/harness/plain-dogfight/model.js";
import type { Work } from "./measure.js";

/** Games of dogfight/sweep in plain TypeScript, counted in decisions. */
export async function plainPlayouts(bot: "random" | "greedy"): Promise<Work> {
  // A copy of its own: V8 would slow the one that has seen boardgame.io's frozen objects.
  const plain: typeof import("../tests/harness/plain-dogfight/game.js") = await tsImport(
    "../tests/harness/plain-dogfight/game.ts",
    import.meta.url,
  );
  const [playGame, games] = bot === "random" ? [plain.playRandomGame, 200] : [plain.playGreedyGame, 20];
  const setup = setUp((await openTable({ scenario: "dogfight/sweep", ruleset: dogfight })).scenario);
  return () => {
    let decisions = 0;
    for (let game = 0; game < games; game++) decisions += playGame(setup);
    return decisions;
  };
}
