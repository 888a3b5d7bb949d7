import { choice, flag, integer } from "../../sdk/index.js";

/** The rulings on which the odds of an attack depend. */
export const combatParameters = {
  missedRamReturned: flag({
    rule: "AIR-23",
    default: false,
    description: "After a missed ram, the target rolls to hit the mover; otherwise a miss does nothing",
  }),
  wreckedSectionsRam: flag({
    rule: "AIR-24",
    default: true,
    description: "Wrecked sections count among the hits that an aircraft deals in a ram",
  }),
  hitLocation: choice({
    rule: "AIR-26",
    choices: ["survivingSection", "anySection"],
    default: "survivingSection",
    description: "Each hit falls at random on a surviving section, or on any, and is wasted on a wrecked one",
  }),
  otherToHit: integer({
    rule: "AIR-32",
    default: 5,
    min: 1,
    max: 6,
    unit: "on a D6",
    description: "What hits an aeroplane or a non-rigid airship",
  }),
  impactDamage: choice({
    rule: "AIR-34",
    choices: ["fixed", "rolled"],
    default: "fixed",
    description:
      "A hit removes the weapon's impact power in structure points, or a roll from 1 to that power",
  }),
  destroyedWhen: choice({
    rule: "AIR-35",
    choices: ["oneSection", "halfTheSections", "everySection"],
    default: "halfTheSections",
    description: "How much of an aircraft must be wrecked to destroy it; half is rounded up",
  }),
};

export const parameters = {
  openingTie: choice({
    rule: "AIR-3",
    choices: ["rollAgain", "firstSide"],
    default: "rollAgain",
    description: "A tied opening roll is rolled again, or goes to the side listed first",
  }),
  windRolls: choice({
    rule: "AIR-4",
    choices: ["eachRound", "eachTurn"],
    default: "eachRound",
    description: "The wind blows once a round, or before each side's turn",
  }),
  calmFaces: integer({
    rule: "AIR-5",
    default: 2,
    min: 0,
    max: 6,
    unit: "faces",
    description: "How many of the scatter die's six faces show a Hit",
  }),
  speedPercent: integer({
    rule: "AIR-14",
    default: 100,
    min: 50,
    max: 200,
    unit: "percent",
    description: "Scales the speed on every sheet",
  }),
  cloudContact: choice({
    kernelEnum: "MeasuredFrom",
    rule: "AIR-15",
    choices: ["centre", "base"],
    default: "centre",
    description: "The part of an aircraft that enters a cloud, and from which its exit is measured",
  }),
  cloudCollision: choice({
    rule: "AIR-18",
    choices: ["ramDamage", "bothDestroyed"],
    default: "ramDamage",
    description: "Two aircraft that collide in a cloud trade ramming damage, or are both destroyed",
  }),
  everyPairCollides: flag({
    rule: "AIR-18",
    default: true,
    description: "In a tie of three or more every pair collides; otherwise they pair off in scenario order",
  }),
  exitRollsAgain: flag({
    rule: "AIR-21",
    default: false,
    description: "A second D6 gives the distance from the cloud; otherwise the roll to leave does",
  }),
  exitStep: integer({
    rule: "AIR-21",
    default: 1,
    min: 1,
    max: 10,
    unit: "cm",
    description: "The distance from the cloud's edge for each pip of that die",
  }),
  exitFacesOutward: flag({
    rule: "AIR-21",
    default: true,
    description: "An aircraft leaves a cloud facing away from its centre; otherwise it keeps its heading",
  }),
  exitEndsMove: flag({
    rule: "AIR-21",
    default: true,
    description: "Leaving a cloud is the aircraft's move; otherwise it then moves as usual",
  }),
  ramInPassing: flag({
    rule: "AIR-23",
    default: false,
    description: "Bases crossed on the way are rammed too, not only those under the final position",
  }),
  ramFriends: flag({
    rule: "AIR-23",
    default: true,
    description: "Landing on a friendly base is a ram",
  }),
  rangePercent: integer({
    rule: "AIR-27",
    default: 100,
    min: 25,
    max: 200,
    unit: "percent",
    description: "Scales the range of every weapon",
  }),
  rangeFrom: choice({
    kernelEnum: "MeasuredFrom",
    rule: "AIR-27",
    choices: ["centre", "base"],
    default: "base",
    description: "Range is measured between centres, or between the nearest edges of the two bases",
  }),
  extraDice: integer({
    rule: "AIR-28",
    default: 0,
    min: 0,
    max: 2,
    unit: "dice",
    description: "Added to the rate of fire of every weapon",
  }),
  wreckedSectionsFire: flag({
    rule: "AIR-33",
    default: false,
    description: "A weapon goes on firing once its section is wrecked",
  }),
  ...combatParameters,
  firingArcs: flag({
    rule: "AIR-35",
    default: true,
    description: "The target's centre must lie in the weapon's arc; otherwise every weapon fires all round",
  }),
  cloudsBlockFire: flag({
    rule: "AIR-35",
    default: true,
    description: "A cloud that touches the line between two centres blocks fire",
  }),
  hillsBlockFire: flag({
    rule: "AIR-35",
    default: true,
    description: "A hill that touches that line blocks fire",
  }),
  emptySkyLoses: flag({
    rule: "AIR-35",
    default: false,
    description:
      "A side with nothing left in the air loses, even if some of its aircraft only left the table",
  }),
};
