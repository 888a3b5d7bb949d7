// An expression's chances from every way that its dice can fall, with none of the kernel's methods.
import fc from "fast-check";

/** Falls that are rarer than this are not followed. */
const RARE = 1e-18;

const COMPARISONS = {
  "=": (a, b) => a === b,
  "<>": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.floor(a / b),
  min: Math.min,
  max: Math.max,
};

const passes = (test, value) => Boolean(test) && COMPARISONS[test[0]](value, test[1]);
const add = (chances, key, chance) => chances.set(key, (chances.get(key) ?? 0) + chance);

/** Each way that one die and its explosions can end, as a list of values. */
function fallsOfOne({ faces, explode, isCompound, reroll, isOnce }) {
  const falls = new Map();
  const settle = (value) => {
    if (!passes(reroll, value)) return [value];
    return isOnce ? faces : faces.filter((face) => !passes(reroll, face));
  };
  let open = new Map([["[]", 1]]);
  while (open.size > 0) {
    const next = new Map();
    for (const [key, chance] of open) {
      for (const face of faces) {
        const explodes = passes(explode, face);
        const before = JSON.parse(key);
        const value = isCompound ? face + (before.pop() ?? 0) : face;
        const values = isCompound && explodes ? [value] : settle(value);
        for (const last of values) {
          const after = JSON.stringify([...before, last].sort((a, b) => a - b));
          add(explodes ? next : falls, after, chance / faces.length / values.length);
        }
      }
    }
    open = new Map([...next].filter(([, chance]) => chance > RARE));
  }
  return [...falls].map(([key, chance]) => [JSON.parse(key), chance]);
}

function scoreOf(values, { kh = Infinity, kl = Infinity, dh = 0, dl = 0, success, failure }) {
  const above = (rank) => values.length - 1 - rank;
  return values
    .filter((_, rank) => above(rank) < kh && rank < kl && above(rank) >= dh && rank >= dl)
    .map((value) => (!success ? value : passes(success, value) ? 1 : passes(failure, value) ? -1 : 0))
    .reduce((total, score) => total + score, 0);
}

function poolChances(count, dice) {
  const falls = fallsOfOne(dice);
  let hands = new Map([["[]", 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map();
    for (const [key, chance] of hands) {
      const hand = JSON.parse(key);
      for (const [values, share] of falls)
        if (chance * share > RARE)
          add(next, JSON.stringify([...hand, ...values].sort((a, b) => a - b)), chance * share);
    }
    hands = next;
  }
  const chances = new Map();
  for (const [key, chance] of hands) add(chances, scoreOf(JSON.parse(key), dice), chance);
  return chances;
}

/** A division by zero gives a value that is not finite. */
export function bruteForce(term) {
  if (typeof term === "number") return new Map([[term, 1]]);
  const chances = new Map();
  if (term.faces) {
    for (const [count, chance] of bruteForce(term.count))
      for (const [value, share] of poolChances(count, term)) add(chances, value, chance * share);
    return chances;
  }
  const rights = bruteForce(term.right);
  for (const [left, chance] of bruteForce(term.left)) {
    for (const [right, share] of rights) {
      const isDefined = term.sign !== "/" || right !== 0;
      add(chances, isDefined ? OPERATIONS[term.sign](left, right) : Number.NaN, chance * share);
    }
  }
  return chances;
}

export function notationOf(term) {
  if (typeof term === "number") return `${term}`;
  if (!term.faces) {
    const [left, right] = [notationOf(term.left), notationOf(term.right)];
    return term.sign.length > 1 ? `${term.sign}(${left},${right})` : `(${left}${term.sign}${right})`;
  }
  const { count, name, explode, isCompound, reroll, isOnce, success, failure } = term;
  const written = (prefix, test) => (test ? prefix + test.join("") : "");
  return [
    typeof count === "number" ? count : `(${notationOf(count)})`,
    `d${name}`,
    written(isCompound ? "!!" : "!", explode),
    written(isOnce ? "ro" : "r", reroll),
    ...["kh", "kl", "dh", "dl"].map((which) => (which in term ? which + term[which] : "")),
    written("", success) + written("f", success && failure),
  ].join("");
}

const small = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined });
const test = fc.tuple(fc.constantFrom(...Object.keys(COMPARISONS)), small(-1, 6));
const die = fc.oneof(
  small(1, 6).map((sides) => ({ name: sides, faces: Array.from({ length: sides }, (_, side) => side + 1) })),
  fc.constantFrom({ name: "F", faces: [-1, 0, 1] }, { name: "F.1", faces: [-1, 0, 0, 0, 0, 1] }),
  fc
    .tuple(fc.array(small(-3, 6), { minLength: 1, maxLength: 5 }), small(1, 3))
    .map(([faces, step]) => faces.map((face) => face * step))
    .map((faces) => ({ name: `{${faces}}`, faces })),
);
const ranking = fc.oneof(
  fc.constant({}),
  fc.dictionary(fc.constantFrom("kh", "kl", "dh", "dl"), small(0, 4), { minKeys: 1, maxKeys: 2 }),
);
const counts = fc.oneof(
  small(0, 4),
  fc.constantFrom(
    { count: 1, name: 3, faces: [1, 2, 3] },
    { count: 1, name: "{0,2,4}", faces: [0, 2, 4] },
    { count: 3, name: 4, faces: [1, 2, 3, 4], success: [">=", 3] },
  ),
);
const modifiers = fc.record({
  explode: sometimes(test),
  isCompound: fc.boolean(),
  reroll: sometimes(test),
  isOnce: fc.boolean(),
  success: sometimes(test),
  failure: sometimes(test),
});

/** Explosions that brute force can follow to the end: few faces set them off, and few values can come of them. */
function isTractable({ faces, explode, isCompound, reroll, isOnce }) {
  const exploding = faces.filter((face) => passes(explode, face));
  if (!isOnce && faces.every((face) => passes(reroll, face))) return false;
  const isRerolled = !isCompound && exploding.some((face) => passes(reroll, face));
  const most = isRerolled ? Number(faces.length === 3) : Math.floor(faces.length / 3);
  return exploding.length <= most;
}

const pools = fc
  .tuple(counts, die, modifiers, ranking)
  .map(([count, ...parts]) => Object.assign({ count }, ...parts))
  .filter(isTractable)
  .map((dice) => {
    if (!dice.faces.some((face) => passes(dice.explode, face))) return dice;
    const few = { count: 1, name: 2, faces: [1, 2] };
    return { ...dice, count: typeof dice.count === "number" ? Math.min(dice.count, 2) : few };
  });

const joined = (left, right) => fc.record({ sign: fc.constantFrom(...Object.keys(OPERATIONS)), left, right });
const operand = fc.oneof(pools, small(-7, 12));
export const expressions = fc.oneof(pools, joined(pools, operand), joined(operand, joined(operand, pools)));
