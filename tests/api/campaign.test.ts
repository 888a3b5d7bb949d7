import { join } from "node:path";
import { expect, it } from "vitest";
import { openTable } from "../../src/catalogue/open-table.js";
import { bundledScenarioIds } from "../../src/catalogue/scenarios.js";
import { UMPIRE } from "../../src/engine/machine.js";
import { MAX_LETTER_CHARACTERS } from "../../src/rulesets/campaign/model/moves.js";
import { startServer } from "../../src/server/server.js";
import { at, foot, scenarioOf } from "../campaign/support.js";
import { Api, temporaryFolder, useServer } from "../support/server.js";
import { ATTACK, EVENT, everyField, ServedCampaign, STATE } from "./campaign-support.js";

const api = useServer();
const folder = temporaryFolder();

it.each(bundledScenarioIds("campaign"))(
  "%s: one query serves every field of the library's views",
  async (scenario) => {
    const game = await ServedCampaign.create(api, { scenario });
    const table = await openTable({ scenario });
    const moves = `legalMoves { ... on CampaignLegalMove { ${everyField("CampaignLegalMove")} } }`;
    for (const [who, viewer] of [
      ["umpire", UMPIRE],
      [table.seats[0].id, 0],
    ]) {
      const { type: _, ...view } = table.view(table.opening, viewer);
      const { state, legalMoves } = await game.read(who, `svg ${STATE} ${moves} events { ${EVENT} }`);
      expect(state).toMatchObject(view);
      expect(legalMoves).toMatchObject(
        viewer === UMPIRE ? [] : table.legalMoves(table.opening, 0).map(({ move }) => ({ move })),
      );
    }
  },
);

it("refuses manual dice", async () => {
  const create = `mutation { createGame(input: { scenario: "campaign/adige", dice: MANUAL }) { umpireToken } }`;
  expect(await api.refusal(create)).toMatchObject({
    code: "BAD_INPUT",
    message: expect.stringContaining("hidden rolls"),
  });
  const game = await ServedCampaign.create(api);
  expect(await game.refusedOrder("Blue", ATTACK, { dice: [6] })).toMatchObject({
    code: "BAD_INPUT",
    field: "dice",
  });
});

it("keeps and draws a letter as plain text, up to its stated length", async () => {
  const blue = ["Blue", "Ally"].map((id) => ({ id, formations: [foot(`${id}'s`, "A")] }));
  const game = await ServedCampaign.create(api, {}, scenarioOf({ blue }));
  const letter = (text) => ({ kind: "LETTER", commander: "Ally", text });
  const text = `</text><script>&"é\n`.padEnd(MAX_LETTER_CHARACTERS, "x");
  for (const bad of [`${text}x`, "a\u0000b", ""])
    expect(await game.refusedOrder("Blue", letter(bad))).toMatchObject({ code: "BAD_INPUT" });
  await game.order("Blue", letter(text));
  await game.runTo(at("04:30"));
  expect((await game.state("Ally", "belief { letters { sender text } }")).belief.letters).toEqual([
    { sender: "Blue", text },
  ]);
  const { svg } = await game.read("Ally", "svg");
  expect(svg).toMatch(/&(lt|#60);script/);
  expect(svg).not.toContain("<script");
  expect(JSON.stringify(await game.read("Red", `svg ${STATE} events { ${EVENT} }`))).not.toContain("xxx");
});

it("sets what each commander believed beside the truth, at any quarter of an hour", async () => {
  const fields = `truth { ${everyField("CampaignTruth")} }`;
  const BELIEF = "belief { time formations { id: key observedAt infantry } }";
  const [game, twin] = [await ServedCampaign.create(api), await ServedCampaign.create(api)];
  for (const one of [game, twin]) await one.order("Blue", ATTACK);
  // Nobody in the game is awake at this time, so no position of its log has it.
  const time = at("06:15");
  await game.runTo(at("10:00"));
  await twin.runTo(time);
  const query = `hindsight(time: "${time}") { time svg ${fields} commanders { commander svg ${BELIEF} } }`;
  const { hindsight } = await game.read("umpire", query);
  expect(hindsight).toMatchObject({
    time,
    ...(await twin.state("umpire", fields)),
    ...(await twin.read("umpire", "svg")),
  });
  expect(hindsight.commanders.map(({ commander }) => commander)).toEqual(["Blue", "Ally", "Red", "Rear"]);
  const [blue, ally] = hindsight.commanders;
  expect(blue.belief.time < time).toBe(true);
  expect(ally.belief.time).toBe(at("04:00"));
  expect(
    await game.read("umpire", `hindsight(time: "${time}") { commanders(seat: "Ally") { svg } }`),
  ).toEqual({ hindsight: { commanders: [{ svg: ally.svg }] } });
  expect(blue.svg).toContain("What Blue knows");

  for (const [bad, why] of [
    [at("10:15"), "no further"],
    [at("03:00"), "before the start"],
    [at("06:10"), "quarter"],
  ])
    expect((await game.query("umpire", `hindsight(time: "${bad}") { time }`)).errors[0].message).toContain(
      why,
    );
  // Looking back leaves the clock free to run.
  await game.runTo(at("11:00"));
  await game.act("Red", "resign");
  expect(await game.read(undefined, query)).toEqual({ hindsight });
});

it("has a bot play on to the end after a restart", async () => {
  const options = { port: 0, db: join(folder, "bots.db"), threads: 1 };
  const wait = { kind: "WAIT", minutes: 2 * 24 * 60 };
  let server = await startServer(options);
  const game = await ServedCampaign.create(
    new Api(server.url),
    { bots: [{ seat: "Red", bot: "greedy" }] },
    scenarioOf({ days: 1 }),
  );
  await server.close();

  server = await startServer(options);
  game.api = new Api(server.url);
  await game.intervene({ message: { commanders: ["Red"], text: "Up!", wake: true } });
  await game.order("Blue", wait);
  const events = `subscription { gameEvents(gameId: "${game.id}") { __typename } }`;
  for await (const _ of game.api.subscribe(events, {}, game.tokens.Blue))
    if ((await game.read("Blue", "toAct")).toAct.length > 0) await game.order("Blue", wait);
  const { result, events: log } = await game.read(
    "umpire",
    "result { ending } events { __typename ... on CampaignOrderGiven { commander } }",
  );
  expect(result).toEqual({ ending: "TIME_LIMIT" });
  const since = log.findIndex(({ __typename }) => __typename === "CampaignUmpireActed");
  expect(log.slice(since)).toContainEqual({ __typename: "CampaignOrderGiven", commander: "Red" });
  await server.close();
});
