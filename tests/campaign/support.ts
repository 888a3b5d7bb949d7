// Tiny campaigns for the tests of a rule. Spots are [east, north] in km, and roads are straight.

import { checkScenario } from "../../src/catalogue/parse.js";
import { UMPIRE } from "../../src/engine/machine.js";
import { seedWords } from "../../src/engine/seeds.js";
import { minutesBetween, STEP_MINUTES } from "../../src/rulesets/campaign/time.js";
import { Table } from "../../src/sdk/table.js";
import { refusalOf } from "../support/tables.js";

/** Chance turned off: no delay, no change of weather, no error in a figure, no courier lost, no swing in battle. */
export const CALM = {
  delayChance: 0,
  delayHazard: 0,
  weatherPersistence: 100,
  sightError: 0,
  reliefError: 0,
  screenError: 0,
  fatigueError: 0,
  positionError: 0,
  reportError: 0,
  restedReportError: 0,
  courierMishap: 0,
  interception: 0,
  patrolInterception: 0,
  roundLuck: 0,
  dayLuck: 0,
};

/** No man drops out on the march, so that strengths stay round. */
export const NO_WASTAGE = { marchAttrition: 0, stragglers: 0 };

/** A time such as "06:15" on the first day, or on a later one. */
export const at = (clock, day = 1) =>
  `${new Date(Date.UTC(1799, 3, day)).toISOString().slice(0, 10)}T${clock}`;

const later = (time, hours) =>
  new Date(Date.parse(`${time}:00Z`) + hours * 3_600_000).toISOString().slice(0, 16);

export const hoursBetween = (earlier, time) => minutesBetween(earlier, time) / 60;

export const foot = (id, town, more = {}) => ({ id, town, infantry: 4000, ...more });
export const horse = (id, town, more = {}) => ({ id, town, cavalry: 1000, ...more });

/** Towns A, B, C... this many km east of the origin. */
export const line = (...kms) =>
  Object.fromEntries(kms.map((km, index) => [String.fromCharCode(65 + index), [km, 0]]));

/** An area of terrain. */
export const box = (kind, [west, south], [east, north]) => ({
  kind,
  outline: [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ],
});

/**
 * A scenario of the sides `blue` and `red`, both French unless `nations` says otherwise.
 *
 * - `towns`: `{ A: [0, 0], B: { at: [12, 0], owner: "red" } }`; by default `line(0, 12, 24, 36)`.
 * - `roads`: `["A B C", { towns: ["A", "C"], major: true }]`; by default one through the towns in order.
 * - `blue`, `red`: formations, under one commander `Blue` or `Red`; or commanders, told by their `formations`.
 *   Without `red`, one formation `Idle` stays out of the way at `Far`, 40 km south of the first town.
 * - `rules`: laid over CALM, or with `calm: false` over the defaults.
 * - `map`, and any other field, go into the scenario as they are.
 */
export function scenarioOf({
  towns = line(0, 12, 24, 36),
  roads = [Object.keys(towns).join(" ")],
  blue = [foot("Foot", Object.keys(towns)[0])],
  red = undefined,
  nations = ["french", "french"],
  calm = true,
  rules = {},
  map = {},
  ...more
} = {}) {
  const places = Object.entries(towns).map(([id, town]) => ({
    id,
    ...(Array.isArray(town) ? { at: town } : town),
  }));
  const ways = roads.map((road) => (typeof road === "string" ? { towns: road.split(" ") } : road));
  if (!red) {
    const [first] = places;
    places.push({ id: "Far", at: [first.at[0], first.at[1] - 40] });
    ways.push({ towns: [first.id, "Far"] });
  }
  const side = (id, commander, nation, forces) => ({
    id,
    nation,
    commanders: forces[0].formations ? forces : [{ id: commander, formations: forces }],
  });
  return {
    ruleset: "campaign",
    name: "Test",
    start: at("04:00"),
    days: 30,
    rules: { ...(calm && CALM), ...rules },
    map: { coordinates: "km", winding: 100, towns: places, roads: ways, ...map },
    sides: [
      side("blue", "Blue", nations[0], blue),
      side("red", "Red", nations[1], red ?? [foot("Idle", "Far")]),
    ],
    ...more,
  };
}

/** One game. Between calls every commander is awake, so any of them can give an order. */
export class Campaign {
  /** All that the umpire has seen happen. */
  events = [];

  constructor(table, seed = "tests") {
    this.table = table;
    this.seed = seed;
    this.position = table.opening;
    this.time = table.scenario.start;
  }

  /** Takes what `scenarioOf` does. */
  static async of(options, seed) {
    const { ruleset, scenario } = checkScenario(scenarioOf(options));
    return new Campaign(await Table.open(ruleset, scenario, "checked"), seed);
  }

  /** The same game from this moment on, with other dice if a seed is given. Much cheaper than `of`. */
  fork(seed = this.seed) {
    return Object.assign(new this.constructor(this.table), this, { seed, events: [...this.events] });
  }

  // Moves. `commander` is a seat's id, and the first seat by default.

  seatOf(commander = this.table.seats[0].id) {
    const seat = this.table.seats.findIndex(({ id }) => id === commander);
    if (seat < 0) throw new Error(`There is no commander ${commander}`);
    return seat;
  }

  /** A typed move. An order to a formation at the headquarters arrives a quarter of an hour later. */
  order(move, commander) {
    const dice = { seed: seedWords(this.seed) };
    const played = this.table.play(this.position, this.seatOf(commander), { typed: move }, dice);
    this.position = played.position;
    for (const { event } of played.events) {
      this.events.push(event);
      if (event.time > this.time) this.time = event.time;
    }
    return this;
  }

  /** `formations` is an id, or several in the order of the column. */
  march(formations, town, more = {}, commander) {
    return this.order({ kind: "MARCH", formations: [formations].flat(), town, ...more }, commander);
  }

  refusal(move, commander) {
    return refusalOf(() => this.order(move, commander));
  }

  // The clock

  get result() {
    return this.table.result(this.position);
  }

  /** Everyone waits until then, whatever news comes, or until the game ends. */
  runTo(time) {
    while (this.time < time && !this.result) {
      for (const seat of this.table.toAct(this.position))
        this.order({ kind: "WAIT", time }, this.table.seats[seat].id);
    }
    return this;
  }

  run(hours) {
    return this.runTo(later(this.time, hours));
  }

  /** Step by step until `isDone(game)`; it throws if that takes more than `hours`. */
  runUntil(isDone, hours = 72) {
    for (let left = hours * 60; !isDone(this); left -= STEP_MINUTES) {
      if (left <= 0 || this.result) throw new Error(`Still not so at ${this.time}: ${isDone}`);
      this.run(STEP_MINUTES / 60);
    }
    return this;
  }

  // The truth

  get view() {
    if (this.viewed?.position !== this.position)
      this.viewed = { position: this.position, view: this.table.view(this.position, UMPIRE) };
    return this.viewed.view;
  }

  get truth() {
    return this.view.truth;
  }

  formation(id) {
    return this.truth.formations.find((formation) => formation.id === id);
  }

  commander(id) {
    return this.truth.commanders.find((commander) => commander.id === id);
  }

  /** The umpire's incidents of one kind, of any subject unless one is given. */
  incidents(incident, subject) {
    return this.events.filter(
      (event) => event.incident === incident && (subject === undefined || event.subject === subject),
    );
  }

  /** Each change of state so far, as "06:00 MARCHING"; after the first day, as "2 06:00 MARCHING". */
  states(id) {
    return this.incidents("STATE_CHANGED", id).map(({ time, detail }) => {
      const day = 1 + Math.floor(hoursBetween(at("00:00"), time) / 24);
      return `${day > 1 ? `${day} ` : ""}${time.slice(11)} ${detail}`;
    });
  }

  // What a commander knows

  belief(commander) {
    return this.table.view(this.position, this.seatOf(commander)).belief;
  }

  /** His latest note on a formation of either side; undefined if he has never heard of it. */
  believed(id, commander) {
    return this.belief(commander).formations.find((note) => note.id === id);
  }

  /** The dispatches that he has read, without what he saw for himself. */
  news(commander = this.table.seats[0].id) {
    return this.events.filter(
      (event) =>
        event.type === "CampaignNewsReceived" &&
        event.commander === commander &&
        event.kind !== "OBSERVATION",
    );
  }

  // Views and moves count from the map's north-west corner, southwards.

  get origin() {
    const { towns, marginKm } = this.table.scenario.map;
    const axis = (index) => towns.map((town) => town.at[index]);
    return { west: Math.min(...axis(0)) - marginKm, north: Math.max(...axis(1)) + marginKm };
  }

  /** A spot as a move's `point`. */
  point([east, north]) {
    return { x: east - this.origin.west, y: this.origin.north - north };
  }

  /** A view's `point` as a spot, to the metre. */
  spot({ x, y }) {
    return [x + this.origin.west, this.origin.north - y].map((km) => Math.round(1000 * km) / 1000 + 0);
  }

  /** Where a formation's head truly is. */
  where(id) {
    return this.spot(this.formation(id).point);
  }
}

/** Two towns 12 km apart, with a river half-way whose bridge is down. */
export const RIVER = {
  towns: line(0, 12),
  roads: [{ towns: ["A", "B"], brokenBridge: true }],
  map: {
    rivers: [
      {
        name: "River",
        course: [
          [6.1, -5],
          [6.1, 5],
        ],
      },
    ],
  },
};

/** Red's `Host` marches on blue's `Post` at B, which breaks at once and flees slowly. Blue is 36 km away. */
export async function overrun(rules = {}) {
  const game = await Campaign.of({
    towns: line(0, 36, 42),
    blue: [foot("Foot", "A"), foot("Post", "B", { moralePercent: 1, deployed: true, nation: "austrian" })],
    red: [foot("Host", "C", { infantry: 8000, cavalry: 500 })],
    rules: { giveUpMorale: 0, austrianFoot: 1500, ...rules },
  });
  return game.march("Host", "B", { onContact: "ATTACK" }, "Red");
}

/** How many of `count` games, each with other dice from this moment on, pass the check. */
export function tally(game, count, check) {
  return Array.from({ length: count }, (_, seed) => check(game.fork(`dice ${seed}`))).filter(Boolean).length;
}
