import { expect, test } from "vitest";
import { Environment } from "../../src/index.js";
import { useServer } from "../support/server.js";

const api = useServer();
const fields = (encoding) =>
  ["observation", "actionMask", "observationVersion"]
    .map((field) => `${field}(encoding: ${encoding.toUpperCase()})`)
    .join(" ");

test.each(["flat", "entities"])(
  "a seat's %s observation and mask are the environment's",
  async (encoding) => {
    const scenario = "fleet/frigates";
    const environment = await Environment.open({ scenario });
    const { table } = environment;
    const { id, tokens } = await api.createGame({ scenario });
    const { version, actionCount } = table.observationSpec(encoding);
    // Orders roll no dice, and each side's are hidden from the other.
    for (let move = 0; move < 2; move++) {
      const position = environment.position(0);
      for (const [seat, { id: name }] of table.seats.entries()) {
        const legal = table.legalActions(position, seat);
        expect(await api.read(id, fields(encoding), tokens[name])).toEqual({
          observation: [...table.observe(position, seat, encoding)].map((value) => value + 0),
          actionMask: Array.from({ length: actionCount }, (_, action) => legal.includes(action)),
          observationVersion: version,
        });
      }
      const { seats, masks, observations } = environment.current();
      const token = tokens[table.seats[seats[0]].id];
      expect((await api.read(id, "observation", token)).observation).toEqual(
        [...observations].map((value) => value + 0),
      );
      const action = masks.lastIndexOf(1);
      await api.move(id, token, { move: { action } });
      environment.step([action]);
    }
  },
);

test("only a seat has an observation, and nobody else can ask for it", async () => {
  const { id, tokens } = await api.createGame({ scenario: "fleet/frigates" });
  for (const token of [undefined, tokens.umpire])
    expect(await api.read(id, "observation actionMask", token)).toEqual({
      observation: null,
      actionMask: null,
    });
  const prying = `{ game(id: "${id}") { viewedBy(seat: "red") { observation } } }`;
  expect(await api.refusal(prying, {}, tokens.blue)).toMatchObject({ code: "FORBIDDEN" });
});

test("a remote player finishes a game from its observation and mask alone", async () => {
  const bots = [{ seat: "red", bot: "greedy" }];
  const { id, tokens } = await api.createGame({ scenario: "dogfight/duel", seed: "a", playAs: "blue", bots });
  const play = async () => {
    const { observation, actionMask } = await api.read(id, "observation actionMask", tokens.blue);
    const logits = actionMask.map((isLegal, action) =>
      isLegal ? observation[action % observation.length] : -9,
    );
    if (actionMask.includes(true))
      await api.move(id, tokens.blue, { move: { action: logits.indexOf(Math.max(...logits)) } });
  };
  await play();
  for await (const _ of api.subscribe(
    `subscription { gameEvents(gameId: "${id}") { version } }`,
    {},
    tokens.blue,
  ))
    await play();
  const { status, actionMask } = await api.read(id, "status actionMask", tokens.blue);
  expect([status, actionMask.includes(true)]).toEqual(["FINISHED", false]);
});

test.each([
  ["onnx:package.json", /a server loads no file/],
  ["onnx:champion", /"champion" is not registered on this server, which has none/],
  ["examples/policy.mjs", /there is no bot/],
  ["python:policy.py", /there is no bot/],
])("the API loads nothing for the bot %s", async (bot, message) => {
  const scenario = "dogfight/duel";
  const create = "mutation ($input: CreateGameInput!) { createGame(input: $input) { game { id } } }";
  for (const more of [{ bots: [{ seat: "red", bot }] }, { clock: { seconds: 9, onTimeout: "BOT", bot } }])
    expect((await api.refusal(create, { input: { scenario, ...more } })).message).toMatch(message);
  const { id, tokens } = await api.createGame({ scenario });
  const hints = `{ game(id: "${id}") { hints(bot: "${bot}") { value } } }`;
  expect((await api.refusal(hints, {}, tokens.blue)).message).toMatch(message);
  for (const run of ["startSimulation(input: { bots:", "startTournament(input: { entrants:"]) {
    const start = `mutation { ${run} ["${bot}", "random"], scenario: "${scenario}", games: 2 }) { id } }`;
    expect((await api.refusal(start)).message).toMatch(/there is no bot/);
  }
});
