import { ruling } from "./ruling.js";

// biome-ignore format: one row for each ruling
export const terrain = {
  plainFatigue: ruling("CAM-H4", 115, [100, 500], "%",
    "March fatigue across farmland"),
  forestFatigue: ruling("CAM-H4", 160, [100, 500], "%",
    "March fatigue through forest or marsh"),
  brokenFatigue: ruling("CAM-H4", 200, [100, 500], "%",
    "March fatigue over broken ground"),
  coverDefence: ruling("CAM-H6", 120, [100, 400], "%",
    "Power of a defender in forest, marsh or a town"),
  heightDefence: ruling("CAM-H6", 130, [100, 400], "%",
    "Power of a defender on broken ground or in mountains"),
  riverDefence: ruling("CAM-H6", 140, [100, 400], "%",
    "Power of a defender attacked across a river"),
  unbridgedDefence: ruling("CAM-H6", 220, [100, 800], "%",
    "The same where the attacker has no bridge, and comes over by boats and fords"),
  weatherPersistence: ruling("CAM-H9", 50, [0, 100], "%",
    "Chance that a day keeps the weather of the last, before the theatre's odds are drawn"),
  weatherFatigue: ruling("CAM-H9", 15, [0, 200], "% a grade",
    "March fatigue added by weather: rain is one grade, storm two, snow three"),
  weatherSlowing: ruling("CAM-H9", 7, [0, 15], "% a grade",
    "March speed lost to weather"),
  weatherCavalry: ruling("CAM-H10", 150, [100, 200], "%",
    "Both effects on a formation that is all cavalry"),
  stormAttack: ruling("CAM-H11", 75, [1, 100], "%",
    "Power of an attack in storm or snow"),
};
