import { expect, test } from "vitest";
import { SPECTATOR } from "../../src/engine/machine.js";
import { refusalOf } from "../support/tables.js";
import { sky, typedMove } from "./skies.js";

const limitsOf = (game, id) => game.table.limits(game.position, SPECTATOR, id);
const previewOf = (game, typed) => game.table.previewMove(game.position, SPECTATOR, { typed });
const names = (hexes) => hexes.map(({ q, r }) => `${q},${r}`).toSorted();

function* sequences(length, letters = "") {
  yield letters;
  if (length > 0) for (const letter of "FLRCD") yield* sequences(length - 1, letters + letter);
}

test("the destinations are the ends of all the steps that the judge accepts, and no others", async () => {
  const game = await sky({ blue: [{ speed: 3 }] });
  const accepted = new Set();
  // Three points and a free turn are at most four steps.
  for (const letters of sequences(4)) {
    for (const speedChange of [-1, 0, 1]) {
      try {
        accepted.add(JSON.stringify(game.preview(letters, speedChange).end));
      } catch (error) {
        expect(error.code).toBe("ILLEGAL_MOVE");
      }
    }
  }
  const { destinations, movementPoints } = limitsOf(game, "b1");
  const ways = destinations.flatMap(({ q, r, ways }) => ways.map((way) => ({ q, r, ...way })));
  expect(movementPoints).toBe(3);
  expect(new Set(ways.map(({ end }) => JSON.stringify(end)))).toEqual(accepted);
  for (const { q, r, move, end } of ways) {
    expect(end).toMatchObject({ q, r });
    expect(previewOf(game, move).end).toEqual(end);
  }
});

test("MBA-20 an aircraft at the floor cannot dive, and one at its ceiling cannot climb", async () => {
  const types = { low: { ceiling: 3 } };
  const game = await sky({ types, rules: { floor: 1 }, blue: [{ type: "low" }], red: [{ altitude: 1 }] });
  expect(limitsOf(game, "b1")).toMatchObject({ canClimb: false, canDive: true });
  expect(limitsOf(game, "r1")).toMatchObject({ canClimb: true, canDive: false });
  for (const move of [typedMove("b1", "CFF"), typedMove("r1", "DFF")])
    expect(refusalOf(() => previewOf(game, move)).details.rule).toBe("MBA-20");
});

test("MBA-31, MBA-35 the arc is the cone ahead, on the board, with a die's chance at each distance", async () => {
  const types = { short: { range: 2 } };
  const { arc } = limitsOf(await sky({ types, blue: [{ type: "short" }] }), "b1");
  expect(names(arc)).toEqual(["-1,-1", "0,-1", "0,-2", "1,-2"]);
  // The die must beat the distance.
  expect(arc.find(({ r, q }) => q === 0 && r === -1)).toMatchObject({ distance: 1, hitChance: 5 / 6 });
  expect(arc.find(({ r, q }) => q === 0 && r === -2)).toMatchObject({ distance: 2, hitChance: 4 / 6 });
  const atTheEdge = await sky({ types, blue: [{ type: "short", r: -39 }] });
  expect(names(limitsOf(atTheEdge, "b1").arc)).toEqual(["0,-40"]);
});

test("an enemy's hex is threatened if, and only if, some move gives a shot at it", async () => {
  const types = { short: { range: 2, shots: 32 } };
  const column = (q) => Array.from({ length: 11 }, (_, row) => ({ q, r: row - 6 }));
  for (const red of [
    [-4, -3],
    [-2, -1],
    [0, 1],
    [2, 3],
    [4, 5],
  ].map((pair) => pair.flatMap(column))) {
    const game = await sky({ types, blue: [{ type: "short", speed: 2, altitude: 4 }], red });
    const shotAt = new Set(game.legalMoves().flatMap(({ shots }) => shots.map(({ target }) => target)));
    const threatened = names(limitsOf(game, "b1").threatened);
    expect(names(red).filter((hex) => threatened.includes(hex))).toEqual(
      names([...shotAt].map((id) => game.aircraft(id).pose)),
    );
  }
});

test("a move previewed off turn is what it proves to be on turn, without a number", async () => {
  const game = await sky({ blue: [{}], red: [{ q: 0, r: 4 }] });
  game.fly("b1", "FFF");
  const move = typedMove("b1", "FFFL");
  const [early, limits] = [previewOf(game, move), limitsOf(game, "b1")];
  expect(game.table.actingUnit(game.position, 0)).toBe("r1");
  expect(refusalOf(() => game.table.preview(game.position, 0, { typed: move })).code).toBe("NOT_YOUR_TURN");
  game.fly("r1", "LFF");
  expect({ ...game.preview("FFFL"), action: -1 }).toEqual(early);
  expect(limitsOf(game, "b1")).toEqual(limits);
});

test("MBA-24 a doomed aircraft has no move, a lost one no limits, and an unknown one is refused", async () => {
  const game = await sky({
    rules: { fatalSpeedAtOnce: false },
    blue: [{ speed: 1 }, { q: 5, r: -40 }, { q: 9 }],
  });
  game.fly("b1", "F", { speedChange: -1 });
  game.fly("b2", "FFF");
  expect(limitsOf(game, "b1")).toMatchObject({ movementPoints: 0, destinations: [], threatened: [] });
  expect(limitsOf(game, "b2")).toBeNull();
  const ruleAgainst = (id) => refusalOf(() => previewOf(game, typedMove(id, ""))).details.rule;
  expect(["b1", "b2"].map(ruleAgainst)).toEqual(["MBA-24", "MBA-4"]);
  expect(refusalOf(() => limitsOf(game, "b9")).code).toBe("BAD_INPUT");
});
