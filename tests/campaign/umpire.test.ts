import { expect, it } from "vitest";
import { UMPIRE } from "../../src/engine/machine.js";
import { seedWords } from "../../src/engine/seeds.js";
import { campaignAt } from "../../src/rulesets/campaign/umpire/hindsight.js";
import { refusalOf } from "../support/tables.js";
import { at, Campaign, foot, line, NO_WASTAGE } from "./support.js";

/** Gives the events that the first seat sees of it. */
function intervene(game, act) {
  const { position, events } = game.table.intervene(game.position, act, { seed: seedWords(game.seed) });
  game.position = position;
  for (const { event } of events) {
    for (const wording of Object.values(game.table.ruleset.wording))
      expect(wording.describeEvent(event)).not.toMatch(/undefined|\[object/);
  }
  return events.filter(({ audience }) => audience & 1).map(({ event }) => event);
}

const refusal = (game, act) => refusalOf(() => intervene(game, act));

async function battle() {
  const game = await Campaign.of({
    towns: line(0, 6, 30),
    blue: [foot("Foot", "A", { infantry: 8000 })],
    red: [foot("Guard", "B", { infantry: 8000, deployed: true })],
  });
  return game.march("Foot", "B", { onContact: "ATTACK" }).runUntil(({ truth }) => truth.battles.length > 0);
}

it("changes a formation, and leaves its commander to find out", async () => {
  const game = await Campaign.of({ rules: NO_WASTAGE });
  const belief = game.belief();
  const figures = {
    infantry: 900,
    cavalry: 100,
    fatigue: 40,
    quality: "ELITE",
    artillery: "WELL_EQUIPPED",
    town: "C",
  };
  expect(intervene(game, { change: { formation: "Foot", moralePercent: 50, ...figures } })).toEqual([]);
  const { baseMorale } = game.formation("Foot");
  expect(game.formation("Foot")).toMatchObject({ ...figures, morale: baseMorale / 2, state: "RESTING" });
  expect(game.belief()).toEqual(belief);
  game.march("Foot", "D").runUntil(() => game.believed("Foot").near === "D");
  expect(game.believed("Foot").infantry).toBe(900);
});

it("tells a sleeper a message without the hour, unless it wakes him", async () => {
  const game = await Campaign.of();
  game.order({ kind: "WAIT", time: at("12:00") }).order({ kind: "WAIT", time: at("07:00") }, "Red");
  const message = { type: "CampaignUmpireMessage", commander: "Blue", message: "Mutiny!" };
  expect(intervene(game, { message: { commanders: ["Red", "Blue"], text: "Mutiny!" } })).toEqual([
    { ...message, time: at("04:00") },
  ]);
  expect(game.table.toAct(game.position)).toEqual([1]);
  expect(intervene(game, { message: { commanders: ["Blue"], text: "Mutiny!", wake: true } })).toContainEqual({
    ...message,
    time: at("07:00"),
  });
  expect(game.table.toAct(game.position)).toEqual([0, 1]);
});

it("plants a rumour that reads as a sighting", async () => {
  const game = await Campaign.of();
  const events = intervene(game, {
    rumour: { commander: "Blue", formation: "Idle", town: "D", infantry: 20_000, cavalry: 0 },
  });
  expect(events).toMatchObject([{ type: "CampaignNewsReceived", kind: "OBSERVATION" }]);
  expect(game.believed("Idle")).toMatchObject({ near: "D", infantry: 20_000 });
  expect(game.formation("Idle")).toMatchObject({ town: "Far", infantry: 4000 });
});

it("changes the weather, a town's owner and a bridge", async () => {
  const rivers = [
    {
      name: "Brook",
      course: [
        [6, -5],
        [6, 5],
      ],
    },
  ];
  const game = await Campaign.of({ map: { rivers } });
  const cut = game.fork();
  expect(intervene(cut, { bridge: { from: "B", to: "A", broken: true } })).toEqual([]);
  for (const one of [game, cut]) one.march("Foot", "B");
  game.runUntil(() => game.formation("Foot").town === "B");
  expect(cut.runTo(game.time).formation("Foot").town).not.toBe("B");
  expect(refusal(game, { bridge: { from: "B", to: "C", broken: true } }).message).toContain(
    "no road with a bridge",
  );

  intervene(game, { weather: { theatre: "theatre", weather: "SNOW" } });
  intervene(game, { town: { town: "D", owner: "red" } });
  expect(game.truth.weather).toEqual([{ theatre: "theatre", weather: "SNOW" }]);
  expect(game.truth.towns.find(({ id }) => id === "D").owner).toBe("red");
});

it("gives a town away without its garrison or its depot", async () => {
  const towns = { ...line(0, 12), C: { at: [24, 0], owner: "blue", fortress: "minor", depot: "major" } };
  const game = await Campaign.of({ towns });
  const fortress = () => game.truth.towns.find(({ id }) => id === "C");
  expect(fortress().garrison).toBeGreaterThan(0);
  intervene(game, { town: { town: "C", owner: "red" } });
  expect(fortress()).toMatchObject({ owner: "red", fortress: "MINOR", garrison: 0, depot: "NONE" });
});

it.each([30, 120])("CAM-C3: the umpire makes a round last %i minutes", async (minutes) => {
  const game = await battle();
  const began = game.time;
  intervene(game, { round: { formation: "Guard", minutes } });
  game.runUntil(() => game.incidents("ROUND_FOUGHT").length > 0);
  expect(Date.parse(game.incidents("ROUND_FOUGHT")[0].time) - Date.parse(began)).toBe(minutes * 60_000);
});

it("CAM-D1: the umpire rules on an unlisted mission, which takes its time and is answered by courier", async () => {
  const game = await Campaign.of();
  const ruling = { mission: { formation: "Foot", text: "Six boats.", minutes: 6 * 60 } };
  expect(refusal(game, ruling).message).toContain("CAM-D1");
  game.order({ kind: "SPECIAL_MISSION", formations: ["Foot"], text: "Find boats." }).runTo(at("05:00"));
  expect(game.formation("Foot").order).toMatchObject({ kind: "SPECIAL_MISSION", text: "Find boats." });
  expect(intervene(game, ruling)).toEqual([]);
  expect(refusal(game, ruling).message).toContain("CAM-D1");
  game.march("Foot", "D").runTo(at("12:00"));
  expect(game.belief().letters).toMatchObject([{ sender: "Foot", text: "Six boats." }]);
  expect(game.states("Foot")).toEqual(["11:00 MARCHING"]);
});

it.each([
  [{}, "exactly one"],
  [{ town: { town: "A" }, round: { formation: "Foot", minutes: 60 } }, "exactly one"],
  [{ change: { formation: "Foot" } }, "something to change"],
  [{ change: { formation: "Nobody", fatigue: 1 } }, 'no formation "Nobody"'],
  [{ change: { formation: "Foot detachment", fatigue: 1 } }, "does not exist"],
  [{ change: { formation: "Foot", infantry: -1 } }, "infantry"],
  [{ change: { formation: "Foot", infantry: 0 } }, "no men"],
  [{ round: { formation: "Foot", minutes: 60 } }, "not in battle"],
  [{ round: { formation: "Foot", minutes: 50 } }, "minutes"],
  [{ message: { commanders: ["Blue", "Nobody"], text: "Up", wake: true } }, 'no commander "Nobody"'],
  [{ message: { commanders: ["Blue"], text: "a\u0000" } }, "control character"],
])("refuses %j", async (act, why) => {
  expect(refusal(await Campaign.of(), act)).toMatchObject({
    code: "BAD_INPUT",
    message: expect.stringContaining(why),
  });
});

it("changes the nerve of a formation in battle, but not its strength", async () => {
  const game = await battle();
  expect(refusal(game, { change: { formation: "Foot", infantry: 10 } }).message).toContain("battlefield");
  intervene(game, { change: { formation: "Foot", moralePercent: 5 } });
  expect(game.formation("Foot").moraleGrade).toBe("DEMORALISED");
});

it("looks back at a time between two moves", async () => {
  const game = await Campaign.of();
  const dice = { seed: seedWords(game.seed).map((word) => word.toString(16)) };
  const wait = { kind: "WAIT", time: at("23:00") };
  const steps = [
    [0, { kind: "MARCH", formations: ["Foot"], town: "D" }],
    [0, wait],
    [1, wait],
  ].map(([seat, move]) => ({ seat, move, dice }));
  const { truth } = game.table.view(campaignAt(game.table, steps, at("07:30")), UMPIRE);
  expect(truth.formations[0].marchedKm).toBeGreaterThan(0);
  expect(truth).toEqual(game.march("Foot", "D").runTo(at("07:30")).truth);
});

it("stops the clock at an hour of his own, acts while all are asleep, and lets it run on", async () => {
  const game = await Campaign.of({ rules: NO_WASTAGE });
  const { table } = game;
  const steps = [];
  const dice = { seed: seedWords(game.seed).map((word) => word.toString(16)) };
  const act = (move) => steps.push({ seat: UMPIRE, move, dice }) && intervene(game, move);
  act({ clock: { stopAt: at("07:30") } });
  for (const seat of [0, 1]) {
    const move = { kind: "WAIT", time: at("23:00") };
    steps.push({ seat, move, dice });
    game.order(move, table.seats[seat].id);
  }
  expect([game.view.time, game.truth.stopsAt, table.toAct(game.position)]).toEqual([
    at("07:30"),
    at("07:30"),
    [],
  ]);
  expect(game.belief().time).toBe(at("04:00"));
  expect(refusalOf(() => table.checkNeedsNoUmpire(game.position, "from")).message).toContain(at("07:30"));
  expect(refusal(game, { clock: { stopAt: at("07:30") } }).message).toContain("must be after");

  act({ change: { formation: "Foot", fatigue: 50 } });
  act({ clock: {} });
  expect([game.view.time, game.truth.stopsAt, table.toAct(game.position)]).toEqual([
    at("23:00"),
    null,
    [0, 1],
  ]);
  const fatigueAt = (time) =>
    table.view(campaignAt(table, steps, at(time)), UMPIRE).truth.formations[0].fatigue;
  expect([fatigueAt("07:15"), fatigueAt("12:00")]).toEqual([0, 50]);
});
