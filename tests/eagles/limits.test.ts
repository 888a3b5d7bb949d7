import { expect, test } from "vitest";
import { SPECTATOR } from "../../src/engine/machine.js";
import { HEX_DIRECTIONS, hexesOf } from "../../src/sdk/hexes.js";
import { Match, refusalOf } from "../support/tables.js";
import { Battle, charge, fire, foot, form, guns, hold, horse, march } from "./support.js";

const limits = (match, unit) => match.table.limits(match.position, SPECTATOR, unit);
const preview = (match, typed) => match.table.previewMove(match.position, SPECTATOR, { typed });
const names = (hexes) => hexes.map(({ q, r }) => `${q},${r}`).toSorted();
const FAR = foot("far", 0, -8, "S");

function isLegal(match, typed) {
  try {
    return Boolean(match.table.preview(match.position, match.seat, { typed }));
  } catch (error) {
    if (error.code !== "ILLEGAL_MOVE") throw error;
    return false;
  }
}

test("a line moves one hex ahead, and covers its front (AIG-H3, AIG-H5, AIG-H6)", async () => {
  const line = limits(await Battle.between([foot("line", 0, 0, "N")], [FAR]), "line");
  const ahead = ["-1,0", "0,-1", "1,-1"];
  expect(line).toMatchObject({
    orders: ["HOLD", "FORM", "TURN", "MOVE"],
    speed: 1,
    facings: ["NE", "SE", "S", "SW", "NW"],
    rangeBands: [
      { from: 1, to: 1, factor: -2 },
      { from: 2, to: 2, factor: -4 },
    ],
    aims: [],
  });
  expect(line.destinations[0]).toEqual({ q: 0, r: -1, facings: ["NW", "N", "NE"] });
  expect(line.formations).toContainEqual({ formation: "SQUARE", rounds: 1 });
  expect([names(line.destinations), names(line.chargeHexes)]).toEqual([ahead, ahead]);
  expect(names(line.fireHexes)).toEqual([...ahead, "-2,0", "-1,-1", "0,-2", "1,-2", "2,-2"].toSorted());
});

test("guns have canister to 2 hexes and shot to 6, and a general rides 4 (AIG-H5, AIG-H10)", async () => {
  const blue = [
    guns("guns", 0, 0, "N"),
    foot("near", 0, 4, "N"),
    foot("off", 0, 5, "N"),
    { id: "ney", charisma: 1, with: "guns" },
  ];
  const battle = await Battle.between(blue, [FAR]);
  const battery = limits(battle, "guns");
  expect(battery.rangeBands).toEqual([
    { from: 1, to: 2, factor: 2 },
    { from: 3, to: 6, factor: -2 },
  ]);
  // 3 + 5 + ... + 13 hexes.
  expect([battery.fireHexes.length, battery.destinations, battery.chargeHexes]).toEqual([48, [], []]);
  expect(limits(battle, "ney")).toMatchObject({
    speed: 4,
    fireHexes: [],
    aims: [{ order: "JOIN", target: "near", q: 0, r: 4 }],
  });
});

test("an empty hex is threatened just when an enemy there could be attacked", async () => {
  const terrain = { WOOD: [[0, -2]], HILL: [[2, -2]], WATER: [[-1, -1]], FORD: [[-2, 0]] };
  const more = { terrain, board: { radius: 4 } };
  const away = foot("away", 0, 4, "N");
  for (const unit of [guns("one", 0, 0, "N"), horse("one", 0, 0, "N")]) {
    const blue = [unit, foot("friend", 1, -2, "N")];
    const { fireHexes, chargeHexes } = limits(await Battle.between(blue, [away], more), "one");
    const [fired, charged] = [[], []];
    for (const hex of hexesOf(more.board)) {
      if (hex.r > 1 || ["0,0", "1,-2", "-1,-1"].includes(names([hex])[0])) continue;
      const battle = await Battle.between(blue, [foot("foe", hex.q, hex.r, "S")], more);
      if (isLegal(battle, fire("one", "foe"))) fired.push(hex);
      if (isLegal(battle, charge("one", "foe"))) charged.push(hex);
    }
    expect([names(fireHexes), names(chargeHexes)]).toEqual([names(fired), names(charged)]);
    expect(fired.length + charged.length).toBeGreaterThan(5);
  }
});

test("throughout a battle, the judge accepts what the limits list and nothing else", async () => {
  const match = await Match.of("eagles/ridge");
  for (let step = 0; step < 150 && !match.result; step++) {
    const { nextPiece: unit, units } = match.view;
    const pose = units.find(({ id }) => id === unit)?.pose;
    if (pose && step % 6 === 0) {
      const { destinations, facings, aims, speed } = limits(match, unit);
      const around = hexesOf({ radius: speed + 1 }).map(({ q, r }) => ({ q: pose.q + q, r: pose.r + r }));
      expect(names(around.filter(({ q, r }) => isLegal(match, march(unit, q, r))))).toEqual(
        names(destinations),
      );
      for (const { q, r, facings } of destinations.slice(-1))
        expect(HEX_DIRECTIONS.filter((way) => isLegal(match, march(unit, q, r, way))).toSorted()).toEqual(
          facings.toSorted(),
        );
      expect(HEX_DIRECTIONS.filter((facing) => isLegal(match, { unit, order: "TURN", facing }))).toEqual(
        facings,
      );
      const attacks = [fire, charge].flatMap((order) => units.map(({ id }) => order(unit, id)));
      expect(attacks.filter((move) => isLegal(match, move))).toEqual(
        aims.map(({ order, target }) => ({ unit, order, target })),
      );
    }
    const actions = match.table.legalActions(match.position, match.seat).filter((action) => action !== 1);
    match.play(actions[(step * 7) % actions.length], `ridge ${step}`);
  }
});

test("off turn, and after its order, a unit answers for its next order", async () => {
  const battle = await Battle.between(
    [foot("b1", 0, 0, "N"), foot("b2", 4, 0, "N")],
    [foot("r1", 0, -2, "S"), FAR],
  );
  const [before, volley] = [limits(battle, "r1"), preview(battle, fire("r1", "b1"))];
  expect([before.aims, volley.action]).toEqual([[{ order: "FIRE", target: "b1", q: 0, r: 0 }], -1]);
  battle.play(hold("b1"));
  expect(battle.table.actingUnit(battle.position, SPECTATOR)).toBe("r1");
  expect(preview(battle, fire("r1", "b1"))).toEqual(battle.preview(fire("r1", "b1")));
  expect(battle.preview(fire("r1", "b1"))).toEqual({ ...volley, action: 124 });
  battle.play(fire("r1", "b1"), "volley");
  expect(limits(battle, "r1").aims).toEqual(before.aims);
  expect(preview(battle, hold("r1")).action).toBe(-1);
  expect(battle.unit("r1")).toMatchObject({ hasFired: true, awaitingOrder: false });
  expect(refusalOf(() => preview(battle, march("r1", 0, -4))).details.rule).toBe("AIG-H3");
});

test("a unit that is forming has no order, and one that is gone has no limits", async () => {
  const battle = await Battle.between([foot("slow", 0, 0, "N")], [guns("guns", 3, -6, "S"), FAR], {
    rules: { formationTime: 3 },
  });
  expect(limits(battle, "slow").formations).toContainEqual({ formation: "SQUARE", rounds: 3 });
  battle.play(form("slow", "SQUARE"));
  battle.play({ unit: "guns", order: "SPIKE" });
  expect(limits(battle, "slow")).toMatchObject({ orders: [], destinations: [], fireHexes: [] });
  expect(refusalOf(() => preview(battle, hold("slow"))).details.rule).toBe("AIG-H2");
  expect(limits(battle, "guns")).toBeNull();
  expect(refusalOf(() => limits(battle, "nobody")).code).toBe("BAD_INPUT");
});
