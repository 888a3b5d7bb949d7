// A question about one battle, and the scenario that stands for it.

import {
  badInput,
  boolean,
  checkLimit,
  checkSeed,
  data,
  enumeration,
  type InputOf,
  int,
  parametersSchema,
  readInput,
  record,
  text,
  type ValueOf,
  whole,
} from "../../../sdk/index.js";
import { parameters } from "../parameters/index.js";
import { type CampaignScenario, scenarioSchema } from "../scenario.js";

export const MAX_MEN = 150_000;
export const MAX_SAMPLES = 10_000;
export const USUAL_SAMPLES = 1000;

const LARGEST_DIVISION = 10_000;
const SMALLEST_DIVISION = 1000;
const ROAD_KM = 40;
const SETTING_UP = 10_000;
const MEN_A_UNIT_OF_WORK = 2000;

const Quality = enumeration("BattleQuality", "The worth of the men and their officers (CAM-A7).", {
  militia: "The lowest.",
  inexperienced: "Below the common run.",
  experienced: "The common run.",
  veryExperienced: "Above the common run.",
  elite: "The highest.",
});

const Morale = enumeration("BattleMorale", "How much a force will bear (CAM-A13 to CAM-A15).", {
  shaky: "Poorly motivated.",
  fair: "Average.",
  good: "Most good troops.",
  excellent: "Near to fanatical.",
});

const CavalryClass = enumeration("BattleCavalryClass", "The kind of a force's cavalry (CAM-A39).", {
  light: "Hussars and chasseurs.",
  cossack: "Of little use but in pursuit.",
  medium: "Dragoons and lancers.",
  heavy: "Cuirassiers and carabiniers.",
});

const Artillery = enumeration("BattleArtillery", "The guns of a force's own divisions.", {
  underEquipped: "The enemy has a bonus (CAM-A54).",
  normal: "No effect.",
  wellEquipped: "Superior to normal guns (CAM-A53).",
});

const Terrain = enumeration("BattleTerrain", "The ground of a whole battlefield (CAM-H6).", {
  plain: "Open ground.",
  forest: "Cover for whoever defends.",
  marsh: "Cover for whoever defends.",
  broken: "Heights for whoever defends.",
  mountain: "Heights, and a single sector.",
});

const Weather = enumeration("BattleWeather", "The weather of a battle's day (CAM-H11).", {
  fair: "No effect.",
  rain: "It slows only the retreat and the pursuit.",
  storm: "It weakens attacks.",
  snow: "It weakens attacks.",
});

const Force = record("BattleForceInput", "One side of a battle: from 1 to 150000 men in all.", {
  infantry: int("Men on foot.").check(whole(0)),
  cavalry: int("Riders.").check(whole(0).default(0)),
  quality: Quality("Experienced by default.").default("experienced"),
  morale: Morale("Good by default.").default("good"),
  fatigue: int("0, the default, to 100. Tired troops have also left stragglers behind.")
    .check(whole(0, 100))
    .default(0),
  cavalryClass: CavalryClass("Medium by default.").default("medium"),
  artillery: Artillery("Normal by default.").default("normal"),
  park: boolean("An army's artillery park is in its centre (CAM-A51). Off by default.").default(false),
});

export const BattleInput = record(
  "BattleInput",
  "A battle of the campaign, in which every general acts on his own.",
  {
    attacker: Force("The side that begins it."),
    defender: Force("The side that stands."),
    terrain: Terrain("Plain by default.").default("plain"),
    river: boolean("A river runs between the armies. Off by default.").default(false),
    weather: Weather("Fair by default.").default("fair"),
    samples: int("Battles to fight: 1 to 10000, and 1000 by default.").check(whole(1)).default(USUAL_SAMPLES),
    seed: text("Other dice. Without it, a question always gets the same answer.").default("battle"),
    rules: data().check(parametersSchema(parameters)),
  },
);

type Force = ValueOf<typeof Force>;
export type Battle = ValueOf<typeof BattleInput>;
export type BattleQuestion = Omit<InputOf<typeof BattleInput>, "rules"> & {
  /** Any of the campaign's parameters, as a scenario writes them. */
  rules?: Partial<Battle["rules"]>;
};

function menOf({ infantry, cavalry }: Force): number {
  return infantry + cavalry;
}

function checkForce(name: string, force: Force): void {
  checkLimit(`${name}.infantry`, force.infantry, MAX_MEN, "men a side");
  checkLimit(`${name}.cavalry`, menOf(force), MAX_MEN, "men a side, infantry and cavalry together");
  if (menOf(force) === 0) throw badInput(`${name}.infantry`, "a force needs infantry or cavalry (CAM-A2)");
  if (force.park && force.infantry === 0)
    throw badInput(`${name}.park`, "a park moves with infantry (CAM-A50)");
}

export function checkBattle(question: BattleQuestion): Battle {
  const battle = readInput("battle", BattleInput.schema(), question);
  checkForce("battle.attacker", battle.attacker);
  checkForce("battle.defender", battle.defender);
  checkLimit("battle.samples", battle.samples, MAX_SAMPLES, "samples");
  checkSeed(battle.seed);
  return battle;
}

function largerForce({ attacker, defender }: Battle): number {
  return Math.max(menOf(attacker), menOf(defender));
}

/** In the units of a query's cost. */
export function battleWork(battle: Battle): number {
  return SETTING_UP + battle.samples * (2 + Math.ceil(largerForce(battle) / MEN_A_UNIT_OF_WORK));
}

/** Both sides have as many divisions if they can, so that one more man does not buy a wider front. */
function sideOf(id: "attacker" | "defender", battle: Battle): unknown {
  const force = battle[id];
  const count = Math.min(
    Math.ceil(largerForce(battle) / LARGEST_DIVISION),
    Math.ceil(menOf(force) / SMALLEST_DIVISION),
  );
  const formations = Array.from({ length: count }, (_, index) => ({
    ...force,
    id: `${id}-${index}`,
    town: id,
    infantry: Math.floor((force.infantry + count - 1 - index) / count),
    cavalry: Math.floor((force.cavalry + index) / count),
    park: force.park && index === 0,
    deployed: true,
    detachments: 0,
  }));
  // No staff is overloaded (CAM-G13): a large army is taken to have the commanders that it needs.
  return { id, nation: "french", commanders: [{ id: `${id}-chief`, capacity: 500, formations }] };
}

/** The map that assembly/campaign/battle/pitched.ts expects. The battle begins an hour after dawn. */
export function battleScenario(battle: Battle): CampaignScenario {
  const { terrain, river, weather, rules } = battle;
  const [edge, middle] = [2 * ROAD_KM, ROAD_KM / 2];
  return scenarioSchema.parse({
    ruleset: "campaign",
    name: "Battle",
    start: `1799-04-01T${String(Math.min(rules.dawn + 1, rules.dusk - 1)).padStart(2, "0")}:00`,
    days: 2,
    rules,
    // biome-ignore format: a point to a pair
    map: {
      coordinates: "km",
      winding: 100,
      theatres: [{ id: "field", weather }],
      towns: [
        { id: "attacker", at: [0, 0], owner: "attacker" },
        { id: "defender", at: [ROAD_KM, 0], owner: "defender" },
      ],
      roads: [{ towns: ["attacker", "defender"], major: true }],
      rivers: river ? [{ name: "river", course: [[middle, -edge], [middle, edge]] }] : [],
      terrain: [{ kind: terrain, outline: [[-edge, -edge], [edge, -edge], [edge, edge], [-edge, edge]] }],
    },
    sides: [sideOf("attacker", battle), sideOf("defender", battle)],
  });
}
