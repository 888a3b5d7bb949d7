// What happens in campaigns between two greedy generals: npx tsx benchmarks/campaigns.ts [--games N] [--daily] [--log GAME] [SCENARIO]
// With --log it tells the story of one of those games instead.
import { parseArgs } from "node:util";
import { resolveScenario, sourceOfIdOrFile } from "../src/catalogue/scenarios.js";
import { tableOf, whole } from "../src/cli/figures.js";
import { collectGarbage, itemAt } from "../src/engine/kernel.js";
import type { KernelEvent } from "../src/rulesets/campaign/kernel.js";
import { campaign } from "../src/rulesets/campaign/ruleset.js";
import { Table } from "../src/sdk/table.js";
import { planRun } from "../src/simulation/runs/plan.js";
import { beginRun, nextSeat } from "../src/simulation/runs/play.js";
import { recordGame } from "../src/simulation/runs/record.js";

const { values, positionals } = parseArgs({
  options: { games: { type: "string", default: "100" }, log: { type: "string" }, daily: { type: "boolean" } },
  allowPositionals: true,
});
const { scenario } = resolveScenario(await sourceOfIdOrFile(positionals[0] ?? "campaign/1799"));
const given = campaign.scenarioSchema.parse(scenario);
const table = await Table.open(campaign, {
  ...given,
  rules: { ...given.rules, ...(values.daily && { pace: "daily" }) },
});
const plan = planRun(table, { seed: "campaigns", bots: ["greedy", "greedy"] });
const { kernel } = table.machine;
const { EventKind, Incident, Investment, Supply } = kernel;

/** An incident, and for some what else must be so. */
const COUNTED: [name: string, incident: number, isCounted?: (event: KernelEvent) => boolean][] = [
  ["Battles", Incident.BATTLE_BEGAN],
  ["Battles with no losses", Incident.BATTLE_ENDED, ({ losses }) => losses.every((men) => men === 0)],
  ["Major battles", Incident.MAJOR_BATTLE],
  ["Formations taken", Incident.DESTROYED],
  ["Commanders taken", Incident.COMMANDER_TAKEN],
  ["Sieges opened", Incident.INVESTMENT_CHANGED, ({ investment }) => investment === Investment.BESIEGED],
  ["Fortresses taken", Incident.SURRENDERED],
  ["Couriers captured", Incident.COURIER_CAPTURED],
  ["Formations cut off", Incident.SUPPLY_CHANGED, ({ supply }) => supply === Supply.CUT_OFF],
  ["Formations in want", Incident.SUPPLY_CHANGED, ({ supply }) => supply === Supply.IN_WANT],
  ["Formations dissolved by want", Incident.DISSOLVED],
  ["Depots built", Incident.DEPOT_BUILT],
  ["Depots captured", Incident.DEPOT_CAPTURED],
];
const TOLD =
  /^(BATTLE_(BEGAN|JOINED|ENDED)|MAJOR|INVEST|SURREND|ASSAULT|DE[PS]|DISSOLVED|TOWN_TAKEN|COMMANDER)/;

const TURNS_A_COLLECTION = 256;

/** Plays the game to its end, and leaves it in the kernel. */
function play(game: number): { incidents: KernelEvent[]; stops: number } {
  let stops = 0;
  const incidents: KernelEvent[] = [];
  kernel.beginGame(game);
  for (let seat = nextSeat(kernel), turn = 1; seat >= 0; seat = nextSeat(kernel), turn++) {
    const action = kernel.botAction(seat);
    // The clock runs only when the last commander awake waits, and nothing else is worth the cost of recording.
    const isLast = kernel.seatsToAct() === 1 << seat;
    if (isLast) kernel.startRecording(null);
    kernel.applyAction(seat, action);
    if (isLast) {
      kernel.stopRecording();
      const events = kernel.takeEvents();
      stops += Number(events[0]?.order?.kind === kernel.OrderKind.WAIT);
      incidents.push(...events.filter(({ kind }) => kind === EventKind.INCIDENT));
    }
    if (turn % TURNS_A_COLLECTION === 0) collectGarbage(kernel);
  }
  return { incidents, stops };
}

function count(games: number): void {
  const names = [
    "Stops of the clock",
    ...COUNTED.map(([name]) => name),
    ...table.sides.map((side) => `Men lost: ${side}`),
    ...table.sides.map((side) => `Won: ${side}`),
  ];
  beginRun(table.machine, plan);
  const results = Array.from({ length: games }, (_, game) => {
    const { incidents, stops } = play(game);
    return [
      stops,
      ...COUNTED.map(
        ([, sought, isCounted]) =>
          incidents.filter((event) => event.incident === sought && (isCounted?.(event) ?? true)).length,
      ),
      ...table.sides.map((_, side) => kernel.losses(side)),
      ...table.sides.map((_, side) => Number(kernel.winner() === side)),
    ];
  });
  const rows = names.map((name, column) => {
    const counts = results.map((result) => itemAt(result, column));
    const mean = counts.reduce((sum, one) => sum + one, 0) / games;
    const having = counts.filter(Boolean).length;
    return [name, whole(having), mean < 1000 ? mean.toFixed(2) : whole(mean), whole(Math.max(...counts))];
  });
  console.log(tableOf(["", `Games of ${games}`, "Mean", "Most"], rows, 1));
}

function tell(game: number): void {
  for (const { events } of recordGame(table, plan, game)) {
    for (const { event } of events) {
      const isTold =
        event.type === "CampaignIncident" ? TOLD.test(event.incident) : event.type === "CampaignEnded";
      if (isTold) console.log(campaign.wording.en.describeEvent(event));
    }
  }
}

if (values.log === undefined) count(Number(values.games));
else tell(Number(values.log));
