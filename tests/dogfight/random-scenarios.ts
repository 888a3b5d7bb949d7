import fc from "fast-check";
import { aircraftTypes } from "../../src/rulesets/dogfight/aircraft-types.js";
import { parameters } from "../../src/rulesets/dogfight/parameters.js";
import { HEX_DIRECTIONS, hexesOf } from "../../src/sdk/hexes.js";
import { parametersSchema } from "../../src/sdk/parameters.js";

const between = (min, max) => fc.integer({ min, max });
const someOf = (fields) => fc.record(fields, { requiredKeys: [] });

function anyValue(parameter) {
  if (parameter.kind === "integer") return between(parameter.min, parameter.max);
  return parameter.kind === "flag" ? fc.boolean() : fc.constantFrom(...parameter.choices);
}

const rules = someOf(
  Object.fromEntries(Object.entries(parameters).map(([name, parameter]) => [name, anyValue(parameter)])),
);

const type = someOf({
  fighter: fc.boolean(),
  maxSpeed: between(1, 9),
  ceiling: between(0, 20),
  maxTurns: between(0, 3),
  freeTurnAfter: between(1, 9),
  range: between(0, 7),
  firingArc: anyValue(parameters.firingArc),
  shots: between(0, 3),
  fireBonus: between(-6, 6),
  defenceBonus: between(-6, 6),
  points: between(0, 1000),
});

const board = fc.oneof(
  fc.record({ radius: between(1, 14) }),
  fc.record({ width: between(1, 30), height: between(1, 30) }),
  fc.constantFrom({ radius: 60 }, { width: 100, height: 100 }),
);

/** Each number is reduced to whatever range the rest of the scenario leaves it. */
const aircraft = fc.record({
  type: fc.nat(),
  hex: fc.nat(),
  facing: fc.constantFrom(...HEX_DIRECTIONS),
  speed: fc.nat(),
  altitude: between(0, 2),
  damaged: fc.boolean(),
});

const objective = fc.record({
  kind: fc.constantFrom("reach", "destroy", "protect"),
  aircraft: fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
  count: fc.option(fc.nat(), { nil: undefined }),
  hex: fc.nat(),
  radius: between(0, 3),
});

const side = fc.record({
  aircraft: fc.oneof(
    { weight: 5, arbitrary: fc.array(aircraft, { minLength: 1, maxLength: 6 }) },
    { weight: 1, arbitrary: fc.array(aircraft, { minLength: 15, maxLength: 32, size: "max" }) },
    { weight: 1, arbitrary: fc.array(aircraft, { minLength: 32, maxLength: 32 }) },
  ),
  objectives: fc.oneof(fc.constant([]), fc.array(objective, { maxLength: 4 })),
});

const pick = (items, number) => items[number % items.length];

function assemble({ board, turnLimit, rules, types, sides, centre, spread }) {
  const named = Object.fromEntries(
    types.map((entry, index) => [["bomber", "fighter"][index] ?? `t${index}`, entry]),
  );
  const profiles = aircraftTypes({ types: named, rules: parametersSchema(parameters).parse(rules) });
  const floor = Math.min(rules.floor ?? 1, ...profiles.map(({ ceiling }) => ceiling));
  // Aircraft start close together, so that they shoot and collide.
  const middle = pick(hexesOf(board), centre);
  const near = hexesOf(board).filter(
    ({ q, r }) => Math.abs(q - middle.q) <= spread && Math.abs(r - middle.r) <= spread,
  );
  return {
    ruleset: "dogfight",
    name: "Random",
    board,
    turnLimit,
    rules: { ...rules, floor },
    types: named,
    sides: sides.map((own, index) => ({
      id: `side${index}`,
      aircraft: own.aircraft.map(({ type, hex, speed, altitude, ...rest }, place) => {
        const { id, maxSpeed, ceiling } = pick(profiles, type);
        const pose = { speed: 1 + (speed % maxSpeed), altitude: Math.min(floor + altitude, ceiling) };
        return { id: `${index}.${place}`, type: id, ...pick(near, hex), ...pose, ...rest };
      }),
      objectives: own.objectives.map(({ kind, aircraft, count, hex, radius }) => {
        const owner = kind === "destroy" ? 1 - index : index;
        const ids = [
          ...new Set(aircraft.map((number) => `${owner}.${number % sides[owner].aircraft.length}`)),
        ];
        return {
          kind,
          aircraft: ids,
          count: count === undefined ? undefined : 1 + (count % ids.length),
          zone: kind === "reach" ? { ...pick(near, hex), radius } : undefined,
        };
      }),
    })),
  };
}

/** Valid scenarios over every parameter, type, board and objective. */
export const randomScenarios = fc
  .record({
    board,
    turnLimit: between(1, 6),
    rules,
    types: fc.array(type, { maxLength: 16 }),
    sides: fc.tuple(side, side),
    centre: fc.nat(),
    spread: fc.constantFrom(0, 1, 2, 4, 8, 200),
  })
  .map(assemble);
