// The same through the API, where a fault of ours would be masked as an internal error.
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { rulesets } from "../../src/catalogue/registry.js";
import { finish, playSome, smallestScenario } from "../support/any-game.js";
import { useServer } from "../support/server.js";
import { check, editor, edits, spliced, splices, TIMEOUT_MS } from "./fuzz.js";

const api = useServer();
const SHOWN = "game { version toAct svg events { description } luck { actual } }";
const CREATE = `mutation ($text: String!) { createGame(input: { scenarioText: $text }) { ${SHOWN} } }`;
const IMPORT = `mutation ($text: String!) { importGame(file: $text) { game { exportFile } ${SHOWN} } }`;
const MOVE = `mutation ($input: SubmitMoveInput!) { submitMove(input: $input) { ${SHOWN} } }`;

/** Null for a refusal. */
async function answerTo(query, variables, token) {
  const { data, errors = [] } = await api.send(query, variables, token);
  expect(errors.map(({ extensions }) => extensions.code)).not.toContain("INTERNAL_SERVER_ERROR");
  return data ? Object.values(data)[0] : null;
}

describe.each(rulesets)("$id", { timeout: TIMEOUT_MS }, ({ id: ruleset }) => {
  const input = { scenario: smallestScenario(ruleset), seed: "fuzz" };
  let file;
  let edit;

  beforeAll(async () => {
    const game = await api.createGame(input);
    await playSome(api, game, 10);
    file = { ...JSON.parse(await finish(api, game)), createdAt: "2000-01-01T00:00:00.000Z" };
    edit = editor([file]);
  });

  test("a damaged game file is refused, or imports as a game that exports and imports again", async () => {
    // Without a secret the file's own dice are played, so changes to them reach the rules.
    const files = [file, { ...file, dice: "RUN", secret: null, secretHash: null }];
    for (const sound of files) expect(await answerTo(IMPORT, { text: JSON.stringify(sound) })).not.toBeNull();
    const texts = fc.constantFrom(...files).chain((sound) =>
      fc.oneof(
        edits.map((changes) => JSON.stringify(edit(sound, changes))),
        edits.map((changes) => JSON.stringify({ ...sound, log: edit(sound.log, changes) })),
        edits.map((changes) =>
          JSON.stringify({
            ...edit({ ...sound, scenario: 0, log: 0 }, changes),
            scenario: sound.scenario,
            log: sound.log,
          }),
        ),
        splices.map((splice) => spliced(JSON.stringify(sound), splice)),
      ),
    );
    await check(
      25,
      fc.asyncProperty(texts, async (text) => {
        const imported = await answerTo(IMPORT, { text });
        if (imported) expect(await answerTo(IMPORT, { text: imported.game.exportFile })).toEqual(imported);
      }),
    );
  });

  test("a damaged scenario is refused, or shown", () =>
    check(
      8,
      fc.asyncProperty(edits, async (changes) => {
        await answerTo(CREATE, { text: JSON.stringify(edit(file.scenario, changes)) });
      }),
    ));

  test("a damaged move is played, or changes nothing", () => {
    const moves = file.log.filter(({ kind }) => kind === "move");
    return check(
      8,
      fc.asyncProperty(fc.nat(moves.length - 1), edits, async (pick, changes) => {
        const { id, tokens } = await api.createGame(input);
        const { seat, move } = moves[pick];
        const sent = edit({ move: { [ruleset]: move }, dice: [], idempotencyKey: "key" }, changes);
        const played = await answerTo(MOVE, { input: { ...sent, gameId: id } }, tokens[seat]);
        expect((await api.read(id, "version", tokens[seat])).version).toBe(played ? 1 : 0);
      }),
    );
  });
});
