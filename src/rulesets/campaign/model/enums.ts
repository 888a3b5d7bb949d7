import { enumeration } from "../../../sdk/index.js";

export const Stance = enumeration(
  "CampaignStance",
  "The six states of a formation (CAM-B1).",
  {
    RESTING: "In camp, and recovering.",
    MARCHING: "In column.",
    BATTLE_ORDER: "Deployed, and ready to fight.",
    REGROUPING: "The tail of its column is closing up.",
    DISPERSED: "Light cavalry that has scattered, to rally elsewhere.",
    ROUTED: "In flight, and deaf to orders.",
  },
  "Stance",
);

export const MoraleGrade = enumeration(
  "CampaignMoraleGrade",
  "Morale in words (CAM-A10).",
  {
    ROUTED: "None is left.",
    DEMORALISED: "Close to rout.",
    SHAKY: "Brittle.",
    FAIR: "Middling.",
    GOOD: "That of most regular troops.",
    EXCELLENT: "The highest.",
  },
  "MoraleGrade",
);

export const FatigueGrade = enumeration(
  "CampaignFatigueGrade",
  "Fatigue in words (CAM-A22).",
  {
    FRESH: "The least.",
    STRAINED: "The second of four.",
    TIRED: "The third of four.",
    EXHAUSTED: "The most.",
  },
  "FatigueGrade",
);

export const Quality = enumeration(
  "CampaignQuality",
  "Training and experience (CAM-A7).",
  {
    MILITIA: "The lowest.",
    INEXPERIENCED: "Raw regulars.",
    EXPERIENCED: "Most regulars.",
    VERY_EXPERIENCED: "Veterans.",
    ELITE: "The highest.",
  },
  "Quality",
);

export const Nation = enumeration(
  "CampaignNation",
  "Whose troops they are, which sets their pace.",
  {
    FRENCH: "The French and their allies.",
    AUSTRIAN: "The Austrians.",
    RUSSIAN: "The Russians.",
  },
  "Nation",
);

export const CavalryClass = enumeration(
  "CampaignCavalryClass",
  "A kind of cavalry (CAM-A39).",
  {
    LIGHT: "The best for scouting.",
    COSSACK: "Irregular light horse (CAM-A42).",
    MEDIUM: "It both scouts and fights.",
    HEAVY: "For battle only.",
  },
  "Cavalry",
);

export const Artillery = enumeration(
  "CampaignArtillery",
  "A formation's share of guns (CAM-A53).",
  {
    UNDER_EQUIPPED: "Fewer than usual.",
    NORMAL: "The usual number.",
    WELL_EQUIPPED: "More than usual.",
  },
  "Artillery",
);

export const Weather = enumeration(
  "CampaignWeather",
  "A theatre's weather for a day (CAM-H7).",
  {
    FAIR: "No hindrance.",
    RAIN: "Rain.",
    STORM: "A storm.",
    SNOW: "Snow.",
  },
  "Weather",
);

export const Terrain = enumeration(
  "CampaignTerrain",
  "The ground off the roads.",
  {
    PLAIN: "Open country.",
    FOREST: "Woods.",
    MARSH: "Marsh.",
    BROKEN: "Hills and close country.",
    MOUNTAIN: "Troops cannot leave the road.",
    LAKE: "Water.",
  },
  "Terrain",
);

export const Presence = enumeration(
  "CampaignPresence",
  "Where a commander is in person.",
  {
    AT_HEADQUARTERS: "The only place from which he can write.",
    RIDING: "On his way to a town or a formation (CAM-G3).",
    LEADING: "At the head of a formation (CAM-G10).",
    RETURNING: "On his way back.",
    FALLEN: "Wounded, taken or killed: the seat waits for his recovery or his deputy.",
  },
  "Presence",
);

export const DispatchKind = enumeration(
  "CampaignDispatchKind",
  "What a message is.",
  {
    ORDER: "An order to a formation.",
    REFERRAL: "A formation asks its commander whether to obey another's order (CAM-G25).",
    TRANSFER_NOTICE: "Word to a commander that a formation is to pass under him.",
    REPORT: "A formation's report.",
    LETTER: "A letter.",
    OBSERVATION: "What a commander sees or is told in person.",
  },
  "DispatchKind",
);

export const PartyKind = enumeration(
  "CampaignPartyKind",
  "What a party is out for.",
  {
    IDLE: "Nothing: such a party is never listed.",
    SCOUTS: "To look, and send word.",
    SCOUTS_IN_FORCE: "To look, and push through what is in the way.",
    SCREEN: "To keep enemy riders off.",
    HARASSERS: "To harass an enemy formation.",
    PRISONERS: "To take prisoners to the rear.",
  },
  "PartyKind",
);

export const Fortress = enumeration(
  "CampaignFortress",
  "The five levels of fortress (CAM-E2).",
  {
    NONE: "An open town.",
    MINOR: "The first level.",
    MEDIUM: "The second.",
    MAJOR: "The third.",
    POWERFUL: "The fourth.",
    IMPREGNABLE: "The fifth.",
  },
  "Fortress",
);

export const Depot = enumeration(
  "CampaignDepot",
  "A town's store of supplies.",
  {
    NONE: "It has none.",
    SECONDARY: "It passes on what reaches it from a major depot.",
    MAJOR: "A source of supply.",
    CLOSING: "A secondary depot that is being destroyed, and works until it is.",
    BUILDING: "A secondary depot that is not yet open.",
  },
  "Depot",
);

export const Supply = enumeration(
  "CampaignSupply",
  "The stages of want (CAM-F3 to CAM-F7).",
  {
    SUPPLIED: "It lacks nothing.",
    RECOVERING: "Its line is open again, and it has yet to rest for a day.",
    CUT_OFF: "No convoy reaches it.",
    IN_WANT: "It is short of food.",
    STARVING: "It is starving, and will dissolve.",
  },
  "Supply",
);

export const Investment = enumeration(
  "CampaignInvestment",
  "How closely the enemy holds a fortress.",
  {
    FREE: "Not at all.",
    SURROUNDED: "Enough men are there, and the blockade has yet to take effect.",
    BLOCKADED: "It no longer closes the roads.",
    BESIEGED: "Its resistance is being worn down.",
    ASSAULTED: "It is being stormed.",
  },
  "Investment",
);

export const Works = enumeration(
  "CampaignWorks",
  "The entrenchments in a town's country.",
  {
    NONE: "There are none.",
    FIELD: "Field works.",
    IMPROVED: "Field works that engineers have improved.",
  },
  "Works",
);

export const BridgeCondition = enumeration(
  "CampaignBridgeCondition",
  "Whether a bridge stands.",
  {
    INTACT: "It is open.",
    DAMAGED: "Troops can repair it (CAM-D24).",
    DESTROYED: "Only engineers can build it again (CAM-D32).",
  },
  "Bridge",
);

export const OnContact = enumeration(
  "CampaignOnContact",
  "What a formation does on meeting the enemy.",
  {
    JUDGE: "Its general decides, from the odds as he sees them.",
    ATTACK: "It attacks.",
    HOLD: "It holds its ground.",
    WITHDRAW: "It falls back.",
  },
  "OnContact",
);

export const WakeFor = enumeration(
  "CampaignWakeFor",
  "The news that ends a wait. The rest is kept for the commander's digest.",
  {
    ANY: "Any dispatch, and any enemy who comes in sight.",
    URGENT:
      "A letter, a request for orders, a battle, a retreat, a surrender, want of supply, an enemy in his own sight, or one not heard of for a day.",
    NOTHING: "None.",
  },
  "WakeFor",
);

export const Tactic = enumeration(
  "CampaignTactic",
  "A combat unit's task in a battle (CAM-C9).",
  {
    INITIATIVE: "Its own general chooses.",
    MOVE: "Move to a point of the field.",
    DEFEND: "Defend.",
    ATTACK: "Attack.",
    DISENGAGE: "Break contact.",
  },
  "Tactic",
);

export const Intensity = enumeration(
  "CampaignIntensity",
  "How hard to fight (CAM-C12, CAM-C13).",
  {
    LOW: "A light defence, or a timid attack.",
    NORMAL: "A determined defence, or a strong attack.",
    UTMOST: "A desperate defence, or an all-out attack.",
  },
  "Intensity",
);
