// Small campaigns on made-up maps, and typed orders of every kind, all from a seed.
import { createHash } from "node:crypto";
import { FORMS } from "../../src/rulesets/campaign/model/forms.js";
import { box } from "../campaign/support.js";

export function chanceOf(seed) {
  let draws = 0;
  const fraction = () => createHash("sha1").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (bound) => Math.floor(fraction() * bound);
  return { fraction, below, pick: (items) => items[below(items.length)], one: (times) => below(times) === 0 };
}

const TOWNS = [..."ABCDEFGHI"];

/** Nine towns about 9 km apart. Blue holds the west and red the east. For `Campaign.of`. */
export function randomCampaign({ fraction, below, pick, one }) {
  const owners = ["blue", undefined, "red"];
  const towns = Object.fromEntries(
    TOWNS.map((id, index) => {
      const [column, row] = [Math.floor(index / 3), index % 3];
      const owner = owners[column] ?? pick(owners);
      const at = [9 * column, 9 * row].map((km) => Math.round(10 * (km + 3 * fraction())) / 10);
      const depot = column !== 1 && row === 1 ? "major" : undefined;
      return [
        id,
        { at, owner, depot, points: 1, fortress: owner && one(3) ? pick(["minor", "medium"]) : undefined },
      ];
    }),
  );
  const extra = ["A D", "C F", "D G", "F I", "A E", "E I"].filter(() => one(2));
  const forces = (side, homes) =>
    Array.from({ length: 3 }, (_, index) => {
      const men = pick([150, 800, 2500, 5000, 9000, 16_000]);
      const isMounted = men <= 2500 && one(2);
      return {
        id: `${side} ${index}`,
        town: pick(homes),
        infantry: isMounted ? 0 : men,
        cavalry: isMounted ? men : pick([0, Math.round(men / 6)]),
        engineers: !isMounted && one(2),
        moralePercent: pick([100, 100, 60, 25]),
      };
    });
  const staffs = (side, homes) => {
    const [first, ...rest] = forces(side, homes);
    return [
      { id: `${side} chief`, rank: "army", formations: rest },
      { id: `${side} second`, formations: [first] },
    ];
  };
  const bank = 5 + 10 * fraction();
  const [x, y] = [below(18), below(18)];
  return {
    towns,
    roads: ["A B C", "D E F", "G H I", "B E H", ...extra],
    map: {
      rivers: one(2)
        ? [
            {
              name: "River",
              course: [
                [bank, -9],
                [bank + 2, 30],
              ],
            },
          ]
        : [],
      terrain: [box(pick(["forest", "broken", "mountain"]), [x, y], [x + 6, y + 6])],
    },
    blue: staffs("Blue", [..."ABC"]),
    red: staffs("Red", [..."GHI"]),
    calm: false,
    // Short sieges, so that fortresses fall.
    rules: { siegeHours: 6, siegeHoursALevel: 0 },
    days: 4,
  };
}

/** Marches come oftener than the rest, so that the armies meet. */
const KINDS = [
  ...Object.keys(FORMS).filter((kind) => kind !== "WAIT"),
  ...Array(14).fill("MARCH"),
  ...Array(4).fill("PURSUE"),
];

/** It is often illegal. `own` are the formations that it may be sent to. */
export function randomOrder(game, own, { below, pick, one }, kinds = KINDS) {
  const kind = pick(kinds);
  const { map, truth } = game.view;
  const values = {
    formations: () => [pick(own)],
    town: () => pick(TOWNS),
    point: () => game.point([below(20), below(20)]),
    via: () => [pick(TOWNS)],
    target: () => pick(truth.formations).id,
    commander: () => pick(truth.commanders).id,
    hoursPerDay: () => 1 + below(20),
    onContact: () => pick(["ATTACK", "ATTACK", "HOLD", "WITHDRAW"]),
    tactic: () => pick(["ATTACK", "DEFEND", "DISENGAGE"]),
    text: () => "Do as you think best.",
    bridge: () => Object.values(pick(map.roads)).slice(0, 2),
    infantry: () => pick([1, 60, 400, 2000]),
    riders: () => pick([100, 300]),
    ...Object.fromEntries(["byNight", "crossCountry", "inForce"].map((flag) => [flag, () => true])),
  };
  const { needs, takes } = FORMS[kind];
  const fields = [...needs.map(pick), ...takes.filter((field) => field in values && one(3))];
  return { kind, ...Object.fromEntries(fields.map((field) => [field, values[field]()])) };
}

/** Gives whether it was accepted. */
export function tryOrder(game, order, commander) {
  try {
    game.order(order, commander);
    return true;
  } catch (error) {
    if (!["ILLEGAL_MOVE", "BAD_INPUT"].includes(error.code)) throw error;
    return false;
  }
}
