import { openTable } from "../../src/catalogue/open-table.js";
import { UMPIRE } from "../../src/engine/machine.js";
import { Draft } from "../../src/games/draft.js";
import { History } from "../../src/games/history.js";
import { campaign } from "../../src/rulesets/campaign/ruleset.js";
import type { Table } from "../../src/sdk/table.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { tallyGames } from "../../src/simulation/runs/play.js";
import { replayGame } from "../../src/simulation/runs/replay.js";
import type { EntryRow } from "../../src/store/tables.js";
import { rates, type Suite, type Work } from "../measure.js";
import { playouts } from "../playouts.js";
import { tiled } from "../tiled-campaign.js";

const RANDOM = { seed: "bench", bots: ["random", "random"] };
const GENERALS = { seed: "bench", bots: ["greedy", "greedy"] };
const THEATRE = "campaign/1799";
const COPIES = 10;
/** Both sizes of map are played for this long, since the first days are not like the last. */
const DAYS = 5;

/** One whole game at each call: a new one, or always the first. */
function games(table: Table, step = 1, players = RANDOM): Work {
  const plan = planRun(table, players);
  let next = 0;
  return () => {
    next += step;
    return tallyGames(table.machine, plan, next, 1).games;
  };
}

/** What a server that has not seen the game does with the rows of its log, up to the last view. */
async function reopenings(table: Table): Promise<Work> {
  const { steps } = await replayGame({ ...RANDOM, scenario: THEATRE, game: 0 });
  const draft = new Draft(table, {});
  const rows: EntryRow[] = [];
  draft.write = (written) => void rows.push(...written);
  await draft.repeat(steps);
  return () => {
    const reopened = new History(draft.history.row, table, async () => []);
    for (const row of rows) reopened.add(row);
    table.view(reopened.positions.at(rows.length), UMPIRE);
    return 1;
  };
}

export const suite: Suite = {
  title: "The campaign, with random bots unless said, on one thread",
  async run() {
    const { scenario } = await openTable({ ruleset: campaign, scenario: THEATRE });
    const whole = await openTable({ scenario: THEATRE });
    const copies = (count: number): Promise<Table> =>
      openTable({ scenarioText: JSON.stringify({ ...tiled(scenario, count), days: DAYS }) });
    const rate = await rates({
      dogfight: await playouts("dogfight/sweep", "random", "games"),
      adige: games(await openTable({ scenario: "campaign/adige" })),
      month: games(whole),
      single: games(await copies(1)),
      tenfold: games(await copies(COPIES)),
      generals: games(whole, 1, GENERALS),
      opened: () => copies(COPIES).then(() => 1),
      simulated: games(whole, 0),
      reopened: await reopenings(whole),
    });
    return [
      { measure: "A game of campaign/adige", value: 1000 / rate.adige, unit: "ms" },
      {
        measure: "That game in games of dogfight/sweep",
        value: rate.dogfight / rate.adige,
        unit: "games",
        atMost: 1000,
      },
      { measure: `${scenario.days} days of campaign/1799`, value: 1000 / rate.month, unit: "ms" },
      {
        measure: "Those days in games of dogfight/sweep",
        value: rate.dogfight / rate.month,
        unit: "games",
        atMost: 7000,
      },
      {
        measure: "Those days between generals, in random games",
        value: rate.month / rate.generals,
        unit: "games",
        atMost: 8,
      },
      {
        measure: `A day on ${COPIES} joined copies of campaign/1799, against a day on one`,
        value: rate.single / rate.tenfold,
        unit: "times",
        atMost: 20,
      },
      { measure: "Reading and setting up that map", value: 1000 / rate.opened, unit: "ms" },
      {
        measure: "Reopening a finished campaign/1799 from its log, against simulating it",
        value: rate.simulated / rate.reopened,
        unit: "times",
        atMost: 10,
      },
    ];
  },
};
