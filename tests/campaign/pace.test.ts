// CAM-G20: what wakes a commander, and what he reads when he wakes.
import { describe, expect, test } from "vitest";
import { openTable } from "../../src/catalogue/open-table.js";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { UMPIRE } from "../../src/engine/machine.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { beginRun, nextSeat } from "../../src/simulation/runs/play.js";
import { blue, FIELD, ROUND_FIGURES, red } from "./battle-support.js";
import { at, Campaign, foot, line } from "./support.js";

/** Blue waits once, and everyone else waits for nothing. Gives the time at which he wakes. */
function wait(game, more = {}) {
  game.order({ kind: "WAIT", ...more });
  for (let [seat] = game.table.toAct(game.position); seat > 0; [seat] = game.table.toAct(game.position))
    game.order({ kind: "WAIT", wakeFor: "NOTHING" }, game.table.seats[seat].id);
  return game.belief().time;
}

const wakings = (game) =>
  game.events.filter(({ type, commander }) => type === "CampaignBriefed" && commander === "Blue");

describe("wakeFor", () => {
  /** Foot arrives at 10:00 with Blue. A letter from 90 km away comes at 13:00. */
  async function busy() {
    const game = await Campaign.of({
      towns: line(0, 12, 102),
      blue: [
        { id: "Blue", formations: [foot("Foot", "A")] },
        { id: "Friend", formations: [foot("Wing", "C")] },
      ],
    });
    return game
      .march("Foot", "B")
      .order({ kind: "LETTER", commander: "Blue", text: 'Hold "B".\r\nI come.' }, "Friend");
  }

  test.each([
    [undefined, "10:00"],
    ["ANY", "10:00"],
    ["URGENT", "13:00"],
    ["NOTHING", "20:00"],
  ])("CAM-G20: with %s he wakes at %s", async (wakeFor, time) => {
    expect(wait(await busy(), { time: at("20:00"), wakeFor })).toBe(at(time));
  });

  test("CAM-G20: what did not wake him is in his digest, and its letter reads as written", async () => {
    const game = await busy();
    wait(game, { time: at("20:00"), wakeFor: "NOTHING" });
    expect(game.belief().digest).toMatchObject({
      since: at("04:00"),
      letters: [{ sender: "Friend", text: 'Hold "B".\nI come.' }],
      formations: [
        { note: { id: "Foot", near: "B" }, topics: ["ARRIVED", "TOWN_TAKEN"] },
        { note: { id: "Wing" }, topics: [] },
      ],
    });
    expect(wakings(game)).toMatchObject([{ digest: game.belief().digest }]);
    const { en, fr } = game.table.ruleset.wording;
    expect(en.describeEvent(wakings(game)[0])).toContain('“Hold "B".\n      I come.”');
    expect(fr.describeEvent(wakings(game)[0])).toContain('« Hold "B".\n      I come. »');
    expect(wait(game, { minutes: 15 }) && game.belief().digest).toMatchObject({
      since: at("20:00"),
      letters: [],
    });
  });

  test("he can read nothing of it before he wakes", async () => {
    const game = await busy();
    game.order({ kind: "WAIT", time: at("20:00"), wakeFor: "NOTHING" });
    const before = game.belief();
    const audiences = [];
    const play = game.table.play.bind(game.table);
    game.table.play = (...move) => {
      const played = play(...move);
      audiences.push(...played.events.map(({ audience }) => audience));
      return played;
    };
    game.runTo(at("19:00"));
    expect(game.belief()).toEqual(before);
    expect(audiences.filter((audience) => audience & 1)).toEqual([]);
    expect(game.news().length).toBe(1);
  });
});

describe("the daily pace", () => {
  const daily = { pace: "daily" };

  test.each([
    [{}, at("04:00", 2)],
    [{ minutes: 60 }, at("04:00", 2)],
    [{ time: at("05:00", 2) }, at("04:00", 3)],
  ])("CAM-G20: a wait of %j ends two hours before dawn, whatever is reported", async (more, time) => {
    expect(wait((await Campaign.of({ rules: daily })).march("Foot", "B"), more)).toBe(time);
  });

  const battle = (headquarters) =>
    Campaign.of({
      towns: FIELD,
      blue: [{ id: "Blue", headquarters, formations: [blue({ infantry: 8000 })] }],
      red: [red()],
      rules: { ...ROUND_FIGURES, ...daily },
    }).then((game) => game.order({ kind: "STAND", formations: ["Attacker"], onContact: "ATTACK" }));

  test("CAM-G20: the start of a battle wakes him if he is there, and nothing after it", async () => {
    const game = await battle("Attacker");
    expect([wait(game), wait(game)]).toEqual([at("06:00"), at("04:00", 2)]);
  });

  test("CAM-G20: so does a battle that he marches into", async () => {
    const game = await Campaign.of({
      towns: { ...FIELD, West: [-9, 0] },
      blue: [foot("Reserve", "West"), blue()],
      red: [red()],
      rules: { ...ROUND_FIGURES, ...daily },
    });
    game.order({ kind: "STAND", formations: ["Attacker"], onContact: "ATTACK" }).march("Reserve", "A");
    expect([wait(game), wait(game)]).toEqual([game.incidents("BATTLE_JOINED")[0].time, at("04:00", 2)]);
    expect(game.events.find(({ move }) => move?.kind === "WAIT").move).toEqual({
      kind: "WAIT",
      time: at("04:00", 2),
      wakeFor: "URGENT",
    });
  });

  test("CAM-G19, CAM-G20: he reads of a distant one next morning, with its losses, in either language", async () => {
    const game = await battle("West");
    expect(wait(game)).toBe(at("04:00", 2));
    const lost = game.incidents("BATTLE_ENDED")[0].losses[0].men;
    expect(game.belief().digest).toMatchObject({
      requests: [{ formation: "Attacker", topics: ["VICTORY"] }],
      battles: [
        { near: "B", began: at("06:00"), outcome: "VICTORY", losses: [{ formation: "Attacker", men: lost }] },
      ],
      enemy: [{ id: "Defender" }],
      formations: [{ urgent: true }],
    });
    const { en, fr } = game.table.ruleset.wording;
    const headings = ({ describeEvent }) =>
      describeEvent(wakings(game)[0])
        .match(/^ {2}[^ -].*/gm)
        .map((line) => line.trim());
    expect(headings(en).slice(0, 4)).toEqual(["Asking for orders", "Battles", "The enemy", "Our formations"]);
    expect(headings(fr).slice(0, 4)).toEqual([
      "Demandes d'ordres",
      "Batailles",
      "L'ennemi",
      "Nos formations",
    ]);
  });

  test.each([
    ["campaign/adige", "greedy"],
    ["campaign/adige", "random"],
    ["campaign/1799", "greedy"],
  ])("CAM-G20: %s between %s bots stops at most 3 times a day, and they fight", async (id, bot) => {
    const text = bundledScenarioText(id);
    const { scenario } = await openTable({ scenarioText: text });
    const table = await openTable({
      scenarioText: JSON.stringify({ ...scenario, rules: { ...scenario.rules, ...daily } }),
    });
    const kernel = beginRun(table.machine, planRun(table, { seed: "tests", bots: [bot, bot] }));
    const times = new Set();
    kernel.beginGame(0);
    for (let seat = nextSeat(kernel); seat >= 0; seat = nextSeat(kernel)) {
      times.add(new Int32Array(kernel.memory.buffer, kernel.fingerprint(), 1)[0]);
      kernel.applyAction(seat, kernel.botAction(seat));
    }
    expect(times.size / scenario.days).toBeGreaterThanOrEqual(1);
    expect(times.size / scenario.days).toBeLessThanOrEqual(3);
    const { formations } = table.view(table.machine.save(), UMPIRE).truth;
    expect(formations.some(({ dead }) => dead > 0)).toBe(true);
  });
});

test("a commander's belief holds the route of each order, and both pictures draw what their viewer has", async () => {
  const game = await Campaign.of({ towns: { A: [0, 0], B: [12, 0], C: [12, 12] } });
  game.march("Foot", "C").runTo(at("08:00"));
  expect(game.belief().sent[0].route.map((point) => game.spot(point))).toEqual([
    [0, 0],
    [12, 0],
    [12, 12],
  ]);
  // Each has one in its legend too.
  const lines = (viewer, style) =>
    game.table
      .draw(game.position, viewer)
      .split("<polyline")
      .filter((line) => line.includes(style)).length;
  expect([lines(0, "7 4"), lines(1, "7 4"), lines(UMPIRE, 'stroke-width="6"')]).toEqual([2, 1, 2]);
});
