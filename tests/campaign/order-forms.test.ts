import { expect, it } from "vitest";
import { SPECTATOR, UMPIRE } from "../../src/engine/machine.js";
import { FIELDS_OF } from "../../src/rulesets/campaign/model/forms.js";
import { at, Campaign, foot, horse, RIVER } from "./support.js";

const start = await Campaign.of({
  towns: {
    A: { at: [0, 0], owner: "blue", depot: "major", fortress: "medium" },
    B: { at: [12, 0], owner: "blue", depot: "secondary" },
    C: { at: [24, 0], owner: "blue" },
    D: { at: [36, 0], owner: "red", fortress: "minor" },
    E: { at: [24, 4], owner: "red" },
    F: [80, 0],
  },
  roads: [...RIVER.roads, "B C D F", "C E"],
  map: RIVER.map,
  blue: [
    {
      id: "Blue",
      rank: "army",
      formations: [
        foot("Guard", "C", { cavalry: 600, engineers: true }),
        foot("Line", "A", { detachments: 0 }),
        horse("Hussars", "B"),
        horse("Cuirassiers", "B", { cavalryClass: "heavy" }),
        foot("Post", "A", { detachment: true }),
      ],
    },
    { id: "Junior", formations: [foot("Reserve", "A")] },
    { id: "Peer", rank: "army", headquarters: "A" },
  ],
  red: [foot("Seen", "E", { nation: "russian", engineers: true, cavalry: 100 }), foot("Unseen", "F")],
});
const game = start.fork().runTo(at("07:00"));

const limits = (unit, from = game, viewer = 0) => from.table.limits(from.position, viewer, unit);
const fieldOf = (unit, kind, name) =>
  limits(unit)
    .orders.find((form) => form.kind === kind)
    ?.fields.find((field) => field.name === name);

function isLegal(from, move) {
  try {
    from.table.inPlace(from.position, (loaded) =>
      from.table.play(loaded, 0, { typed: move }, { seed: [1n, 2n, 3n, 4n] }, "MOVE_ALONE"),
    );
    return true;
  } catch (error) {
    if (!error.code) throw error;
    return false;
  }
}

const TOWNS = ["A", "B", "C", "D", "E"];
const FORMATIONS = game.truth.formations.map(({ id }) => id);
const BY_THE_RIVER = game.point([6, 0]);

/** Values to try in each field, legal or not, written out without the forms' help. */
const TRIALS = {
  formations: FORMATIONS.map((id) => [id]),
  town: TOWNS,
  point: [BY_THE_RIVER],
  via: [["B"]],
  target: FORMATIONS,
  commander: ["Blue", "Junior", "Peer", "Red"],
  time: [at("04:00"), at("07:00"), at("07:15"), at("07:00", 2)],
  minutes: [15, 20],
  wakeFor: ["URGENT"],
  onContact: ["HOLD"],
  tactic: ["INITIATIVE", "DEFEND", "ATTACK", "DISENGAGE"],
  intensity: ["LOW"],
  text: ["Hold on"],
  courierVia: ["D"],
  bridge: [
    ["A", "B"],
    ["B", "C"],
  ],
  hoursPerDay: [1, 20, 21],
  couriers: [3, 4],
  unit: [1, 8, 9],
  ...Object.fromEntries(["infantry", "riders", "escort", "courierEscort"].map((name) => [name, [1, 100]])),
};

function valueFor({ type, choices, bridges, min, earliest, maxItems }) {
  const value = {
    BRIDGE: bridges && [bridges[0].from, bridges[0].to],
    POINT: BY_THE_RIVER,
    TIME: earliest,
    INT: min,
    BOOLEAN: true,
    TEXT: "Hold on",
  }[type];
  const one = value ?? choices?.[0] ?? "A";
  return maxItems === null ? one : [one];
}

function allows(field, value) {
  if (!field) return false;
  const { type, choices, bridges, min, max, step, earliest } = field;
  if (type === "INT") return value >= min && value <= max && value % step === 0;
  if (type === "TIME") return value >= earliest;
  if (type === "BRIDGE") return bridges.some(({ from, to }) => value.includes(from) && value.includes(to));
  return !choices || choices.includes([value].flat()[0]);
}

/** As a client would fill the form in, starting from what the player has chosen. */
function fillIn({ kind, fields }, chosen) {
  const move = { kind, ...chosen };
  for (const { name, onlyWith } of fields)
    if (name in chosen && onlyWith) move[onlyWith.field] = onlyWith.values[0];
  for (const field of fields) {
    const { name, required, alternatives, onlyWith } = field;
    const applies = required && (!onlyWith || onlyWith.values.includes(move[onlyWith.field]));
    if (applies && ![name, ...alternatives].some((other) => other in move)) move[name] = valueFor(field);
  }
  return move;
}

function checkForms(from, unit, kinds = Object.keys(FIELDS_OF)) {
  const { orders } = limits(unit, from);
  const own = unit === "Blue" ? {} : { formations: [unit] };
  for (const kind of kinds) {
    const names = FIELDS_OF[kind];
    const form = orders.find((other) => other.kind === kind);
    if (!form) {
      const moves = [
        {},
        ...names.flatMap((name) => (TRIALS[name] ?? []).map((value) => ({ [name]: value }))),
      ];
      const fitting = moves.filter((move) => !("formations" in move));
      expect(fitting.filter((move) => isLegal(from, { kind, ...own, ...move }))).toEqual([]);
      continue;
    }
    for (const name of names) {
      const field = form.fields.find((other) => other.name === name);
      const edges = field?.type === "INT" ? [field.min - 1, field.min, field.max, field.max + 1] : [];
      for (const value of [...(TRIALS[name] ?? [true]), ...edges]) {
        const chosen = { ...(!field?.excludes.includes("formations") && own), [name]: value };
        // The one condition that the forms give only in words.
        if (kind === "LABOUR" && name === "bridge") chosen.town = value[0];
        const move = fillIn(form, chosen);
        expect(isLegal(from, move), JSON.stringify(move)).toBe(allows(field, value));
      }
      if (!field) continue;
      const filled = fillIn(form, {
        ...(!field.excludes.includes("formations") && own),
        [name]: valueFor(field),
      });
      if (kind === "LABOUR") filled.town = "A";
      const { [name]: _, ...without } = filled;
      expect(isLegal(from, without), `${kind} without ${name}`).toBe(!field.required);
      for (const other of form.fields.filter((other) => field.excludes.includes(other.name)))
        expect(isLegal(from, { ...filled, [other.name]: valueFor(other) })).toBe(false);
    }
  }
  return kinds.filter((kind) => orders.some((form) => form.kind === kind));
}

it("offers what play accepts and nothing else, in every field of every kind", () => {
  const kinds = ["Blue", "Guard"].flatMap((unit) => checkForms(game, unit));
  const away = game.fork().order({ kind: "RIDE", town: "A" });
  const sheltered = game
    .fork()
    .order({ kind: "SHELTER", formations: ["Line"], town: "A" })
    .run(10);
  const sieging = game.fork().order({ kind: "BESIEGE", formations: ["Guard"], town: "D" });
  sieging.runUntil((now) => now.belief().towns.some(({ investment }) => investment === "BESIEGED"));
  const fighting = game
    .fork()
    .order({ kind: "PURSUE", formations: ["Guard"], target: "Seen", onContact: "ATTACK" });
  fighting.runUntil((now) => now.believed("Guard").inBattle);
  kinds.push(
    ...checkForms(game, "Hussars", ["DISPERSE", "FORTIFY", "BUILD_BRIDGE", "DETACH"]),
    ...checkForms(game, "Post", ["REJOIN", "PURSUE", "TACTIC", "SCOUT", "DETACH"]),
    ...checkForms(away, "Blue", ["RETURN", "LETTER"]),
    ...checkForms(sheltered, "Line", ["SORTIE"]),
    ...checkForms(sieging, "Guard", ["ASSAULT"]),
    ...checkForms(fighting, "Guard", ["LEAD"]),
  );
  expect(Object.keys(FIELDS_OF).filter((kind) => !kinds.includes(kind))).toEqual([]);
});

it("gives the rulebook's figures", () => {
  expect(fieldOf("Guard", "MARCH", "hoursPerDay")).toMatchObject({ min: 1, max: 20, required: false });
  expect(fieldOf("Guard", "MARCH", "town")).toMatchObject({
    required: true,
    alternatives: ["point"],
    choices: null,
  });
  // Half of 4,600 men.
  expect(fieldOf("Guard", "DETACH", "infantry")).toMatchObject({ min: 1, max: 2300, excludes: [] });
  expect(fieldOf("Hussars", "HARASS", "riders")).toMatchObject({ min: 100, max: 999 });
  expect(fieldOf("Hussars", "HARASS", "target").choices).toEqual(["Seen"]);
  expect(fieldOf("Guard", "BESIEGE", "town").choices).toEqual(["D"]);
  expect(fieldOf("Blue", "LETTER", "binding").onlyWith).toEqual({ field: "commander", values: ["Junior"] });
});

it("lists a formation's abilities, and of an enemy only what can be seen", () => {
  const abilities = (unit) => limits(unit).abilities.join(" ");
  expect(abilities("Guard")).toBe("INFANTRY CAVALRY ENGINEERS SCOUTING HARASSING DETACHING");
  expect(abilities("Hussars")).toBe("CAVALRY SCOUTING HARASSING DISPERSING DETACHING");
  expect(abilities("Cuirassiers")).toBe("CAVALRY DETACHING");
  expect(abilities("Post")).toBe("INFANTRY DETACHMENT");
  const pace = game.table.scenario.rules.frenchFoot / 1000;
  expect(limits("Line")).toMatchObject({
    paceKmh: pace,
    dayKm: 8 * pace,
    sightKm: 1,
    reach: ["A", "B", "C"],
  });
  // It is really Russian, and has engineers.
  expect(limits("Seen")).toMatchObject({ abilities: ["INFANTRY", "CAVALRY"], paceKmh: pace, orders: [] });
});

it("answers one who waits, and knows nothing of what he has not heard of", () => {
  const waiting = game.fork();
  while (waiting.belief().ordersLeft > 0) waiting.order({ kind: "REST", formations: ["Line"] });
  expect(limits("Line", waiting).orders).toEqual([]);
  waiting.order({ kind: "WAIT" });
  expect(limits("Line", waiting)).toEqual(limits("Line"));
  expect(limits("Line", game, UMPIRE)).toEqual(limits("Line"));
  expect(limits("Guard detachment", game, UMPIRE)).toBeNull();
  for (const [unit, viewer] of [
    ["Unseen", 0],
    ["Nobody", 0],
    ["Guard detachment", 0],
    ["Red", 0],
    ["Line", SPECTATOR],
    ["Blue", SPECTATOR],
  ])
    expect(() => limits(unit, game, viewer)).toThrow(`this game has no formation "${unit}"`);
});
