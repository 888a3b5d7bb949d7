import { expect, test } from "vitest";
import { useServer } from "../support/server.js";

const api = useServer();

const DESTINATIONS = `{ ... on DogfightLimits { destinations { q r ways { move { aircraft steps speedChange } loss } } } }`;
const PREVIEW = `query ($id: ID!, $move: MoveInput!) {
  game(id: $id) { previewMove(move: $move) { action description ... on DogfightLegalMove { end { q r } } } }
}`;

test("anyone may ask limits and previews, and a destination's move is played as it was read", async () => {
  const { id, tokens } = await api.createGame({ scenario: "dogfight/duel", seed: "limits" });
  const fields = `actingUnit limits(unit: "b1") ${DESTINATIONS}`;
  const opening = await api.read(id, fields, tokens.blue);
  const { q, r, ways } = opening.limits.destinations.at(-1);
  const move = { dogfight: ways.find(({ loss }) => loss === null).move };
  expect(opening.actingUnit).toBe("b1");
  for (const token of [tokens.red, tokens.umpire, undefined]) {
    expect(await api.read(id, fields, token)).toEqual(opening);
    expect((await api.ask(PREVIEW, { id, move }, token)).previewMove.end).toEqual({ q, r });
  }

  const { events } = await api.move(
    id,
    tokens.blue,
    { move },
    "events { ... on DogfightMoved { to { q r } } }",
  );
  expect(events[0].to).toEqual({ q, r });
  const now = await api.read(id, `${fields} at(version: 0) { ${fields} }`);
  expect(now.actingUnit).toBe("r1");
  expect(now.limits).not.toEqual(opening.limits);
  expect(now.at).toEqual(opening);

  await api.ask(`mutation { resign(input: { gameId: "${id}" }) { __typename } }`, {}, tokens.red);
  expect(await api.read(id, fields)).toEqual({ actingUnit: null, limits: now.limits });
});

test("a wrong unit, an illegal move and a number out of turn are refused, each for its own reason", async () => {
  const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
  const refusal = (move, token) => api.refusal(PREVIEW, { id, move }, token);
  expect(await api.refusal(`{ game(id: "${id}") { limits(unit: "x") { __typename } } }`)).toMatchObject({
    code: "BAD_INPUT",
  });
  expect(await refusal({ dogfight: { aircraft: "r1", steps: [] } })).toMatchObject({
    code: "ILLEGAL_MOVE",
    rule: "MBA-11",
  });
  expect(await refusal({ action: 24 }, tokens.red)).toMatchObject({ code: "NOT_YOUR_TURN" });
  expect(await refusal({ action: 24 })).toMatchObject({ code: "BAD_INPUT" });
});

test("FLT-17 a ship's aim is hidden from the enemy, in hindsight too, but not from the umpire", async () => {
  const { id, tokens } = await api.createGame({ scenario: "fleet/frigates" });
  const [own, enemy] = Object.keys(tokens).filter((seat) => seat !== "umpire");
  await api.move(id, tokens[own], { move: { fleet: { detection: 7 } } });
  const AIM = `limits(unit: "f1") { ... on FleetLimits { weapons { bands { aimTarget } } } }`;
  const standard = ({ limits }) => limits.weapons[0].bands[1].aimTarget;
  const seen = [tokens[own], tokens.umpire, tokens[enemy], undefined].map((token) =>
    api.read(id, AIM, token),
  );
  expect((await Promise.all(seen)).map(standard)).toEqual([4, 4, null, null]);
  const { viewedBy } = await api.read(id, `viewedBy(seat: "${enemy}") { ${AIM} }`, tokens.umpire);
  expect(standard(viewedBy)).toBeNull();
});
