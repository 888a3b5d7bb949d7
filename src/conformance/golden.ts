// A readable game, which changes only when outcomes or their words do.
import { itemAt } from "../engine/kernel.js";
import type { Table } from "../sdk/table.js";
import { planRun } from "../simulation/runs/plan.js";
import { tallyGames } from "../simulation/runs/play.js";
import { summarise } from "../simulation/runs/summary.js";
import { recordedGame } from "./subject.js";

const LINES_AT_EACH_END = 60;
const CHECKSUM_GAMES = 20;

function abridged(lines: string[]): string[] {
  const omitted = lines.length - 2 * LINES_AT_EACH_END;
  if (omitted <= 0) return lines;
  return [
    ...lines.slice(0, LINES_AT_EACH_END),
    `... ${omitted} more events ...`,
    ...lines.slice(-LINES_AT_EACH_END),
  ];
}

export function checksumOf(table: Table, bot = "random", games = CHECKSUM_GAMES): string {
  const run = { seed: "golden", bots: [bot, bot] };
  return summarise(table, tallyGames(table.machine, planRun(table, run), 0, games), run).checksum;
}

export function goldenGame(id: string, table: Table): string {
  const moves = recordedGame(table, 0, ["greedy", "random"]);
  const result = table.result(itemAt(moves, moves.length - 1).position);
  const { rulesVersion, wording } = table.ruleset;
  const lines = [
    `${id}, rules version ${rulesVersion}: greedy against random`,
    ...abridged(moves.flatMap(({ events }) => events.map(({ event }) => wording.en.describeEvent(event)))),
    `Winner: ${result?.winner ?? "nobody"} (${result?.ending})`,
    `Checksum of ${CHECKSUM_GAMES} random games: ${checksumOf(table)}`,
  ];
  return `${lines.join("\n")}\n`;
}
