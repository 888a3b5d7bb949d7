// The battle's own rules, which stand in for chapters that we do not have. None is the authors'.
import { choice, flag, type IntegerParameter, integer } from "../../sdk/index.js";

/** As in assembly/eagles/battle/setup.ts. */
const MAX_SPEED = 6;
export const MAX_COST = 1000;

const ours = (description: string): string => `House rule: ${description}`;

function measure(min: number, max: number, unit: string) {
  return (rule: string, value: number, description: string): IntegerParameter =>
    integer({ rule, default: value, min, max, unit, description: ours(description) });
}

const halfPeriods = measure(1, 8, "half periods");
const frontage = measure(1, 24, "figures");
const speed = measure(1, MAX_SPEED, "hexes");
const hexes = measure(0, 20, "hexes");
const reach = measure(1, 20, "hexes");
const factor = measure(-20, 20, "factor steps");
const share = measure(0, 100, "percent");
const threshold = measure(1, 100, "percent");
const morale = measure(-10, 10, "morale points");
const margin = measure(1, 20, "morale points");
const cost = measure(1, MAX_COST, "budget points");

export const houseRules = {
  initiative: choice({
    rule: "AIG-H1",
    choices: ["alternate", "first", "second"],
    default: "alternate",
    description: ours("which listed side opens a round; by turns, the first side opens round 1"),
  }),
  roundLength: halfPeriods("AIG-H1", 1, "the time that a round stands for"),

  formationTime: halfPeriods("AIG-H2", 1, "a change between close formations, limbering or unlimbering"),
  marchFrontage: frontage("AIG-H2", 2, "one rank of a march column"),
  divisionFrontage: frontage("AIG-H2", 6, "one rank of a column of divisions"),

  lineSpeed: speed("AIG-H3", 1, "the move of infantry in line"),
  columnSpeed: speed("AIG-H3", 2, "the move of infantry in column of divisions"),
  marchSpeed: speed("AIG-H3", 3, "the move of infantry in march column"),
  skirmisherSpeed: speed("AIG-H3", 2, "the move of skirmishers"),
  cavalrySpeed: speed("AIG-H3", 4, "the move of cavalry"),
  limberedSpeed: speed("AIG-H3", 2, "the move of a limbered battery"),
  wheelCost: hexes("AIG-H3", 1, "what a formed unit gives up to set off more than 60° from its facing"),

  coverFactor: factor("AIG-H4", -2, "firing at or attacking a unit in a wood or a village"),
  uphillFactor: factor("AIG-H4", -1, "attacking a hill from below"),

  musketRange: reach("AIG-H5", 2, "the range of small arms"),
  musketFactor: factor("AIG-H5", -2, "small arms at the next hex"),
  longMusketFactor: factor("AIG-H5", -4, "small arms further off"),
  gunRange: reach("AIG-H5", 6, "the range of guns"),
  gunFactor: factor("AIG-H5", -2, "guns beyond canister range"),
  canisterRange: hexes("AIG-H5", 2, "the range of canister"),
  canisterFactor: factor("AIG-H5", 2, "guns within canister range"),
  lineFireShare: share("AIG-H5", 100, "the figures of a line that fire"),
  columnFireShare: share("AIG-H5", 33, "the figures of a column of divisions that fire"),
  squareFireShare: share("AIG-H5", 25, "the figures of a square that fire"),
  openFireShare: share("AIG-H5", 66, "the skirmishers or foragers that fire"),
  gunsAtColumnFactor: factor("AIG-H5", 1, "guns firing at a column"),
  gunsAtSquareFactor: factor("AIG-H5", 3, "guns firing at a square"),
  dispersedTargetFactor: factor("AIG-H5", -2, "firing at open order or at unlimbered guns"),
  enfiladeFactor: factor("AIG-H5", 1, "firing into a flank or rear"),
  disorderFactor: factor("AIG-H5", -1, "firing or fighting when not steady"),

  defensiveFire: flag({
    rule: "AIG-H6",
    default: true,
    description: ours("a unit attacked from its front fires first, if it has not fired this round"),
  }),

  infantryMeleeFactor: factor("AIG-H7", 0, "infantry and gunners in melee"),
  cavalryMeleeFactor: factor("AIG-H7", 1, "cavalry in melee"),
  meleeShare: share("AIG-H7", 66, "the figures that fight"),
  flankCompanyShare: share("AIG-H7", 33, "the figures of flank companies that fight on top of those"),
  chargeFactor: factor("AIG-H7", 1, "attacking from two hexes or more"),
  columnChargeFactor: factor("AIG-H7", 2, "the same for an infantry column of divisions"),
  cavalryAtInfantryFactor: factor("AIG-H7", 2, "cavalry against gunners, or infantry not in square"),
  cavalryAtSquareFactor: factor("AIG-H7", -6, "cavalry against a square"),
  flankFactor: factor("AIG-H7", 2, "added for the attacker of a flank or rear, and taken from the defender"),
  unreadyFactor: factor("AIG-H7", -3, "fighting as gunners, unformed, routed or in march column"),
  supportFactor: factor("AIG-H7", 1, "each other steady friend that touches and faces the enemy"),
  qualityFactor: factor("AIG-H7", 1, "each grade above regular, in melee"),

  moraleTarget: morale("AIG-H8", 0, "the total that passes a test; a fresh regular unit starts from 0"),
  qualityMorale: morale("AIG-H8", 1, "each grade above regular"),
  strengthStep: threshold("AIG-29", 20, "the strength lost for each point of morale"),
  lostMeleeMorale: morale("AIG-H8", -1, "testing for a lost melee"),
  flankedMorale: morale("AIG-H8", -1, "testing for a blow to the flank or rear"),
  squareMorale: morale("AIG-H8", 1, "standing in square"),
  generalMorale: morale("AIG-H8", 1, "having a general, whatever his charisma"),
  routMargin: margin("AIG-H8", 2, "the shortfall that routs a steady unit"),
  flightMargin: margin("AIG-H8", 4, "the shortfall that makes any unit flee the field"),

  routDistance: reach("AIG-H9", 2, "how far a routed unit runs"),
  generalSpeed: hexes("AIG-H10", 4, "how far a general rides to another unit"),

  breakPoint: threshold("AIG-H11", 50, "the share of its budget whose loss by a side ends the battle"),
  infantryCost: cost("AIG-25", 2, "an infantry figure, unless its unit has a cost"),
  cavalryCost: cost("AIG-25", 4, "a cavalry figure, unless its unit has a cost"),
  artilleryCost: cost("AIG-25", 5, "a gunner figure, unless its unit has a cost"),
  generalCost: cost("AIG-25", 15, "a general, unless he has a cost"),
};
