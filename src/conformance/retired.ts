// A frozen version's games must still be shown by today's ruleset.
import assert from "node:assert/strict";
import { parseFor } from "../catalogue/parse.js";
import { retiredRuleset } from "../catalogue/versions.js";
import { findBuild } from "../engine/builds.js";
import type { Ruleset } from "../sdk/ruleset.js";
import { Table } from "../sdk/table.js";
import { checksumOf } from "./golden.js";
import { assertShows } from "./showing.js";
import { recordedGame } from "./subject.js";

const GAMES = 100;

/** `shorten` may cut the scenarios that were frozen with it, since every position of a game is kept. */
export async function checkRetired(
  today: Ruleset,
  rulesVersion: number,
  shorten = (text: string): string => text,
  games = GAMES,
): Promise<void> {
  const old = await retiredRuleset(today, rulesVersion);
  assert(old && rulesVersion <= today.rulesVersion, `rulesVersion must be at least ${rulesVersion}`);
  for (const text of Object.values((await findBuild(old.kernel))?.scenarios ?? {}).map(shorten)) {
    const table = await Table.open(old, parseFor(old, text).scenario);
    assertShows(table, recordedGame(table, 0, ["greedy", "random"]));
    if (rulesVersion < today.rulesVersion) continue;
    const present = await Table.open(today, today.scenarioSchema.parse(table.scenario));
    for (const bot of ["random", "greedy"])
      assert(
        checksumOf(present, bot, games) === checksumOf(table, bot, games),
        `games of ${table.scenario.name} no longer go as they did when it was frozen: raise rulesVersion`,
      );
  }
}
