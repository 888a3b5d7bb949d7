import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startServer } from "../../src/server/server.js";
import { at } from "../campaign/support.js";
import { Api, runCli, temporaryFolder, useServer } from "../support/server.js";
import { ATTACK, EVENT, ServedCampaign, STATE } from "./campaign-support.js";

const api = useServer();
const folder = temporaryFolder();
const TIRE = { change: { formation: "Van", fatigue: 50 } };
const codeOf = ({ errors }) => errors?.[0].extensions.code;

it("lets only the umpire step in, once for each key, and only until the end", async () => {
  const game = await ServedCampaign.create(api);
  for (const [who, code] of [
    ["Blue", "FORBIDDEN"],
    [undefined, "UNAUTHENTICATED"],
  ]) {
    expect(await game.refusedAct(who, TIRE)).toMatchObject({ code });
    expect(codeOf(await game.act(who, "pauseGame"))).toBe(code);
  }
  const first = await game.intervene(TIRE, { idempotencyKey: "one" });
  expect(await game.intervene(TIRE, { idempotencyKey: "one" })).toEqual(first);
  expect(await game.read("umpire", "version")).toEqual({ version: 1 });
  await game.act("Blue", "resign");
  expect(await game.refusedAct("umpire", TIRE)).toMatchObject({ code: "GAME_OVER" });

  const duel = new ServedCampaign(api, await api.createGame({ scenario: "dogfight/duel" }));
  expect(await duel.refusedAct("umpire", TIRE)).toMatchObject({ code: "BAD_INPUT", field: "act" });
});

it("holds the game at the umpire's hour, in a pause too, and hands it to no game without him", async () => {
  const game = await ServedCampaign.create(api);
  await game.intervene({ clock: { stopAt: at("09:00") } });
  const from = `from: { gameId: "${game.id}" }`;
  for (const mutation of [
    `mutation { forkGame(input: { ${from}, playAs: "Blue" }) { game { id } } }`,
    `mutation { startSimulation(input: { ${from}, games: 1 }) { id } }`,
  ])
    expect((await api.refusal(mutation, {}, game.tokens.umpire)).message).toContain(at("09:00"));

  await game.runTo(at("20:00"));
  expect(await game.read("umpire", "toAct")).toEqual({ toAct: [] });
  await game.act("umpire", "pauseGame");
  expect((await game.refusedAct("umpire", { clock: {} })).message).toContain("resume the game first");
  await game.act("umpire", "resumeGame");
  await game.intervene({ clock: {} });
  expect((await game.read("umpire", "toAct")).toAct).not.toEqual([]);
});

it("stops seats and clocks for a pause, and tells everyone", async () => {
  const game = await ServedCampaign.create(api, { clock: { seconds: 3600 } });
  const fields = "paused toAct legalMoves { action } clock { deadlines { seat } }";
  const before = await game.read("Blue", fields);
  expect(codeOf(await game.act("umpire", "resumeGame"))).toBe("BAD_INPUT");
  await game.act("umpire", "pauseGame");
  expect(codeOf(await game.act("umpire", "pauseGame"))).toBe("BAD_INPUT");
  await game.intervene(TIRE);
  expect(await game.read("Blue", fields)).toEqual({
    paused: true,
    toAct: [],
    legalMoves: [],
    clock: { deadlines: [] },
  });
  expect(await game.refusedOrder("Blue", ATTACK)).toMatchObject({
    code: "NOT_YOUR_TURN",
    message: expect.stringContaining("paused"),
  });
  await game.act("umpire", "resumeGame");
  expect(await game.read("Blue", fields)).toEqual(before);
  for (const who of ["Blue", undefined])
    expect((await game.read(who, "events { __typename }")).events).toEqual([
      { __typename: "GamePaused" },
      { __typename: "GameResumed" },
    ]);
});

it("holds a bot for a pause, and lets it play on afterwards", async () => {
  const game = await ServedCampaign.create(api, { bots: [{ seat: "Red", bot: "random" }] });
  const events = api.subscribe(
    `subscription { gameEvents(gameId: "${game.id}") { ${EVENT} } }`,
    {},
    game.tokens.umpire,
  );
  const untilRedWaits = async () => {
    const types = [];
    for (let event; event?.move?.kind !== "WAIT"; types.push(event.__typename))
      event = (await events.next()).value;
    return types;
  };
  await untilRedWaits();
  await game.act("umpire", "pauseGame");
  await game.intervene({ message: { commanders: ["Red"], text: "Up!", wake: true } });
  // A hint goes through the same thread as a bot's thinking, and so comes after any.
  await game.read("Blue", `hints(bot: "mcts:iterations=1") { visits }`);
  await game.act("umpire", "resumeGame");
  const types = await untilRedWaits();
  expect(types.indexOf("CampaignOrderGiven")).toBeGreaterThan(types.indexOf("GameResumed"));
  expect(types).toContain("GameResumed");
  await events.return();
});

it("keeps every act through a restart, a fork, an export, an import and `sandtable verify`", async () => {
  const options = { port: 0, db: join(folder, "acts.db"), threads: 1 };
  let server = await startServer(options);
  const game = await ServedCampaign.create(new Api(server.url));
  await game.order("Blue", ATTACK);
  await game.order("Rear", { kind: "SPECIAL_MISSION", formations: ["Reserve"], text: "Find boats." });
  for (
    let hour = 8;
    (await game.state("umpire", "truth { battles { near } }")).truth.battles.length === 0;
    hour++
  )
    await game.runTo(at(`${hour}:00`.padStart(5, "0")));
  await game.act("umpire", "pauseGame");
  for (const act of [
    { change: { formation: "Depot", infantry: 123, town: "B" } },
    { message: { commanders: ["Ally"], text: "Courage." } },
    { rumour: { commander: "Rear", formation: "Depot", town: "E", infantry: 9000, cavalry: 0 } },
    { weather: { theatre: "theatre", weather: "SNOW" } },
    { town: { town: "A", owner: "red" } },
    { round: { formation: "Van", minutes: 120 } },
    { mission: { formation: "Reserve", text: "Six boats.", minutes: 60 } },
  ])
    await game.intervene(act);
  const fields = `paused ${STATE} events { ${EVENT} }`;
  const paused = await game.read("umpire", fields);
  await server.close();

  server = await startServer(options);
  game.api = new Api(server.url);
  expect(await game.read("umpire", fields)).toEqual({ ...paused, paused: true });
  await game.act("umpire", "resumeGame");
  await game.runTo(at("13:00"));
  const made = "{ game { id } umpireToken }";
  const open = ({ game: { id }, umpireToken }) =>
    new ServedCampaign(game.api, { id, tokens: { umpire: umpireToken } });
  const fork = open(
    await game.api.ask(
      `mutation { forkGame(input: { from: { gameId: "${game.id}" } }) ${made} }`,
      {},
      game.tokens.umpire,
    ),
  );
  expect(await fork.read("umpire", STATE)).toEqual(await game.read("umpire", STATE));

  await game.act("Blue", "resign");
  const { exportFile: file } = await game.read(undefined, "exportFile");
  const IMPORT = `mutation ($file: String!) { importGame(file: $file) ${made} }`;
  const copy = open(await game.api.ask(IMPORT, { file }));
  // A file holds no times of the wall clock.
  const untimed = fields.replaceAll("recordedAt", "");
  expect(await copy.read("umpire", untimed)).toEqual(await game.read("umpire", untimed));
  const forged = file.replace('"infantry":123', '"infantry":124');
  expect((await game.api.refusal(IMPORT, { file: forged })).message).toContain("position that was recorded");
  await server.close();

  writeFileSync(join(folder, "game.json"), file);
  expect(await runCli("verify", join(folder, "game.json"))).toMatchObject({ code: 0, stderr: "" });
});
