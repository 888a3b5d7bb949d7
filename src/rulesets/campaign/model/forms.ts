// The kinds of order. A move has one set of fields, of which each kind takes a few.
import { enumeration } from "../../../sdk/index.js";

export interface Form<Field extends string> {
  about: string;
  /** Of each list, exactly one field. */
  needs: readonly (readonly Field[])[];
  takes: readonly Field[];
  /** Among those that it takes: at least one of these, and at most one of those. */
  someOf?: readonly Field[];
  atMostOneOf?: readonly Field[];
  /** The fields that go with only one tactic, and whether it needs them. */
  byTactic?: Partial<Record<Field, { tactic: "MOVE" | "ATTACK"; isNeeded: boolean }>>;
  /** `bridge` is on a road out of `town`. */
  hasBridgeByTown?: true;
  /** `formations` names only one. */
  single?: true;
}

const TO = ["formations"] as const;
const GOAL = ["town", "point"] as const;
const POST = ["couriers", "courierVia", "courierEscort"] as const;
const PACE = ["time", "hoursPerDay", "byNight", "onContact"] as const;
/** A task begins with a march to its site. */
const APPROACH = ["via", ...PACE, ...POST] as const;
const SIEGE = { needs: [TO, ["town"]], takes: ["honours", "noGarrison", ...APPROACH] } as const;
const AT_TOWN = { needs: [TO, ["town"]], takes: APPROACH } as const;
/** A point means a bridge of boats. */
const AT_BRIDGE = { needs: [TO, ["bridge", "point"]], takes: APPROACH } as const;
const WHERE_IT_IS = { needs: [TO], takes: [...GOAL, ...APPROACH], atMostOneOf: GOAL } as const;

/** By the names of the kernel's OrderKind. */
export const FORMS = {
  REST: { about: "Halt and rest.", needs: [TO], takes: ["onContact", ...POST] },
  STAND: { about: "Hold the ground in battle order.", needs: [TO], takes: ["onContact", ...POST] },
  MARCH: {
    about: "March to a town or a point, in the order in which the formations are named.",
    needs: [TO, GOAL],
    takes: ["via", "crossCountry", ...PACE, ...POST],
  },
  PURSUE: { about: "Follow an enemy formation.", needs: [TO, ["target"]], takes: [...PACE, ...POST] },
  WITHDRAW: { about: "Fall back, on a town if one is named.", needs: [TO], takes: ["town", ...POST] },
  DISPERSE: { about: "Light cavalry scatters, and rallies at a town.", needs: [TO, ["town"]], takes: POST },
  SPECIAL_MISSION: {
    about: "Ask for a mission that the rules do not list, on which a human umpire rules (CAM-D1).",
    needs: [TO, ["text"]],
    takes: POST,
    single: true,
  },
  BLOCKADE: { about: "March to a fortress and shut it in.", ...AT_TOWN },
  BESIEGE: { about: "March to a fortress and lay siege to it.", ...SIEGE },
  ASSAULT: { about: "March to a fortress and storm it.", ...SIEGE },
  SHELTER: { about: "Take refuge in a friendly fortress.", ...AT_TOWN },
  SORTIE: { about: "Come out of a fortress against those who invest it.", needs: [TO], takes: POST },
  GARRISON: { about: "March to a fortress and leave men to hold it.", ...AT_TOWN },
  REJOIN: {
    about: "A detachment goes back to its formation, or joins the target for good.",
    needs: [TO],
    takes: ["target", ...APPROACH],
  },
  DAMAGE_BRIDGE: { about: "Wreck a road's bridge, or the bridge of boats at a point.", ...AT_BRIDGE },
  REPAIR_BRIDGE: { about: "Repair a damaged bridge.", needs: [TO, ["bridge"]], takes: APPROACH },
  RAZE: { about: "Ruin a town.", ...AT_TOWN },
  FORTIFY: { about: "Dig field works, where it stands unless a place is named.", ...WHERE_IT_IS },
  DESTROY_BRIDGE: {
    about: "Engineers destroy a road's bridge, or the bridge of boats at a point.",
    ...AT_BRIDGE,
  },
  BUILD_BRIDGE: {
    about: "Engineers rebuild a road's bridge, or lay a bridge of boats at a point.",
    ...AT_BRIDGE,
  },
  IMPROVE_WORKS: { about: "Engineers improve field works.", ...WHERE_IT_IS },
  REINFORCE_FORTRESS: {
    about: "Engineers raise a fortress by a level, for as long as they stay.",
    ...AT_TOWN,
  },
  DISMANTLE_FORTRESS: { about: "Engineers pull a fortress down.", ...AT_TOWN },
  SCOUT: {
    about: "Send scouts to a town or a point.",
    needs: [TO, GOAL],
    takes: ["inForce", "escort", ...POST],
  },
  HARASS: {
    about: "Send riders to harass an enemy formation.",
    needs: [TO, ["target"]],
    takes: ["riders", "escort", ...POST],
  },
  SCREEN: {
    about: "Send riders to hide a formation or a place from enemy scouts and couriers.",
    needs: [TO],
    takes: ["target", ...GOAL, "riders", "escort", ...POST],
    atMostOneOf: [...GOAL, "target"],
  },
  RECALL: { about: "Call all riders back.", needs: [TO], takes: POST },
  ESCORT_PRISONERS: { about: "Send prisoners to the rear.", needs: [TO], takes: ["escort", ...POST] },
  DETACH: {
    about: "Split off a detachment, which is then ordered as `<formation> detachment`.",
    needs: [TO],
    takes: ["infantry", "riders", ...GOAL, "via", "hoursPerDay", "byNight", "onContact", ...POST],
    someOf: ["infantry", "riders"],
    atMostOneOf: GOAL,
    single: true,
  },
  TACTIC: {
    about: "A tactical order to a formation in battle (CAM-C9).",
    needs: [TO, ["tactic"]],
    takes: ["intensity", "unit", "target", "point", ...POST],
    byTactic: { point: { tactic: "MOVE", isNeeded: true }, target: { tactic: "ATTACK", isNeeded: false } },
  },
  TRANSFER: { about: "Pass formations to another commander.", needs: [TO, ["commander"]], takes: POST },
  REQUEST_REPORTS: { about: "Ask for reports at set times.", needs: [TO], takes: POST },
  WAIT: {
    about:
      "End these orders, and sleep until news comes or the time is up. At the daily pace a wait lasts until a morning.",
    needs: [],
    takes: ["time", "minutes", "wakeFor"],
    atMostOneOf: ["time", "minutes"],
  },
  LETTER: {
    about: "Write to another commander of the side, enclosing the latest news. `town` names an objective.",
    needs: [["commander"]],
    takes: ["text", "binding", "town", ...POST],
  },
  MOVE_HEADQUARTERS: {
    about: "Keep the headquarters with a formation, or move it to a town or a point.",
    needs: [["formations", ...GOAL]],
    takes: [],
    single: true,
  },
  RIDE: {
    about: "Ride to a town and back, to see for oneself (CAM-G3).",
    needs: [["town"]],
    takes: ["escort"],
  },
  LEAD: { about: "Lead a formation in person (CAM-G10).", needs: [TO], takes: [], single: true },
  RETURN: { about: "Go back to the headquarters.", needs: [], takes: [] },
  BUILD_DEPOT: { about: "Have a town build a secondary depot.", needs: [["town"]], takes: POST },
  DESTROY_DEPOT: { about: "Have a town destroy its depot.", needs: [["town"]], takes: POST },
  LABOUR: {
    about: "Have a town's people or prisoners fortify it, or repair a bridge on one of its roads.",
    needs: [["town"]],
    takes: ["bridge", ...POST],
    hasBridgeByTown: true,
  },
} as const satisfies Record<string, Form<string>>;

export type MoveKind = keyof typeof FORMS;

const KINDS = Object.entries(FORMS).map(([kind, { about, needs, takes }]) => ({
  kind,
  about,
  fields: [...needs.flat(), ...takes],
}));

/** The fields that each kind needs or takes. */
export const FIELDS_OF: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  KINDS.map(({ kind, fields }) => [kind, fields]),
);

export const OrderKind = enumeration(
  "CampaignOrderKind",
  "All that a commander can do.",
  Object.fromEntries(
    KINDS.map(({ kind, about, fields }) => [kind, `${about} Its fields: ${fields.join(", ") || "none"}.`]),
  ) as Record<MoveKind, string>,
  "OrderKind",
);
