import { count, list } from "../../sdk/index.js";
import type { Named } from "./kernel.js";
import type { CampaignEvent, CampaignIncident, CampaignNews } from "./model/events.js";
import type { FormationNote } from "./model/notes.js";
import type { CampaignLegalMove, CampaignMove } from "./model.js";
import {
  capitalised,
  describeGoal,
  describeTime,
  figure,
  phrases,
  quoted,
  roughly,
  sentence,
  theSide,
} from "./phrasing.js";
import { type DigestWords, describeDigest, worthTelling } from "./wording-digest.js";
import {
  describeBridge,
  describeMission,
  describeTown,
  missionIncidents,
  SUPPLIES,
} from "./wording-missions.js";

export const STATES: Record<Named<"Stance">, string> = {
  RESTING: "resting",
  MARCHING: "on the march",
  BATTLE_ORDER: "in battle order",
  REGROUPING: "regrouping",
  DISPERSED: "dispersed",
  ROUTED: "in rout",
};

export const WEATHERS: Record<Named<"Weather">, string> = {
  FAIR: "fair weather",
  RAIN: "rain",
  STORM: "storm",
  SNOW: "snow",
};

const TOPICS: Record<Named<"Topic">, string> = {
  HALTED: "has halted",
  ARRIVED: "has arrived",
  DELAYED: "was delayed on the way",
  JAMMED: "was held up behind another column",
  BLOCKED: "finds the way impassable",
  UNABLE: "cannot obey an order",
  TOWN_TAKEN: "has taken a town",
  RESTED: "has rested a day",
  ENEMY_SIGHTED: "sees the enemy",
  SCOUTING: "has word from its scouts",
  CONTACT: "has met the enemy",
  BATTLE: "is engaged",
  VICTORY: "holds the field",
  DEFEAT: "has been beaten",
  BATTLE_UNDECIDED: "has fought without a decision",
  RETREATING: "is falling back",
  PURSUED: "has been pursued",
  ROUTED: "has been routed",
  RALLIED: "has rallied",
  DESTROYED: "no longer exists",
  REPORTING_IN: "reports in",
  TRANSFERRED: "has changed commander",
  FORTRESS: "has news of a fortress",
  ASSAULT_FAILED: "has failed in an assault",
  SURRENDER: "announces a surrender",
  SUPPLY: "has news of its supply",
  DEPOT: "has news of a depot",
  WORK_DONE: "has finished its work",
  WORK_STOPPED: "has had to give up its work",
  HARASSED: "is being harassed",
  ENEMY_RIDERS: "has seen enemy riders",
  DETACHMENT: "has news of a detachment",
};

const ON_CONTACT: Record<Named<"OnContact">, string> = {
  JUDGE: "using judgement on meeting the enemy",
  ATTACK: "attacking any enemy met",
  HOLD: "holding against any enemy met",
  WITHDRAW: "withdrawing from any enemy met",
};

const ATTACKS = { LOW: "timidly", NORMAL: "strongly", UTMOST: "all out" } as const;
const DEFENCES = { LOW: "lightly", NORMAL: "with determination", UTMOST: "desperately" } as const;

const naming = (objective?: string | null): string => (objective ? ` (objective: ${objective})` : "");

function describeTactic(move: CampaignMove): string {
  const { tactic = "INITIATIVE", intensity = "NORMAL", target, unit } = move;
  const wordings: Record<typeof tactic, string> = {
    INITIATIVE: "fight on their own initiative",
    MOVE: `move to ${describeGoal(move)}`,
    DEFEND: `defend ${DEFENCES[intensity]}`,
    ATTACK: `attack ${target === undefined ? "" : `${target} `}${ATTACKS[intensity]}`,
    DISENGAGE: "disengage",
  };
  return `${wordings[tactic]}${unit === undefined ? "" : ` with unit ${unit}`}`;
}

function describeWait({ time, minutes, wakeFor = "ANY" }: CampaignMove): string {
  const length = minutes && (minutes % 60 === 0 ? count(minutes / 60, "hour") : count(minutes, "minute"));
  const end = time ? `until ${describeTime(time)}` : length && `for ${length}`;
  if (wakeFor === "NOTHING") return `wait ${end || "to the end"}, whatever the news`;
  return phrases(`wait for ${wakeFor === "URGENT" ? "urgent " : ""}news`, end ? `or ${end}` : null);
}

function describeTask(move: CampaignMove): string {
  const { formations = [], town, via = [], target, commander, time, text } = move;
  const to = list(formations);
  switch (move.kind) {
    case "REST":
      return `${to} to rest`;
    case "STAND":
      return `${to} to stand in battle order`;
    case "MARCH":
      return phrases(
        `${to} to march on ${describeGoal(move)}${via.length > 0 ? ` by ${list(via)}` : ""}`,
        move.crossCountry && "across country",
        time && `starting ${describeTime(time)}`,
      );
    case "PURSUE":
      return phrases(`${to} to pursue ${target}`, time && `until ${describeTime(time)}`);
    case "WITHDRAW":
      return `${to} to withdraw${town === undefined ? "" : ` on ${town}`}`;
    case "DISPERSE":
      return `${to} to disperse and rally at ${town}`;
    case "SCOUT":
      return `${to} to send ${move.inForce ? "a reconnaissance in force" : "scouts"} to ${describeGoal(move)}`;
    case "TACTIC":
      return `${to} to ${describeTactic(move)}`;
    case "TRANSFER":
      return `${to} to pass under ${commander}`;
    case "REQUEST_REPORTS":
      return `${to} to report at set times`;
    case "WAIT":
      return describeWait(move);
    case "LETTER":
      return `send ${commander} ${move.binding ? "an order" : "the latest news"}${naming(move.town)}${text === undefined ? "" : ` with the words ${quoted(text)}`}`;
    case "MOVE_HEADQUARTERS":
      return formations.length > 0
        ? `keep the headquarters with ${to}`
        : `move the headquarters to ${describeGoal(move)}`;
    case "RIDE":
      return `ride to ${town} and back`;
    case "LEAD":
      return `lead ${to} in person`;
    case "RETURN":
      return "return to the headquarters";
    default:
      return `${formations.length > 0 ? `${to} to ` : ""}${describeMission(move.kind, move)}`;
  }
}

function describeOrder(move: CampaignMove): string {
  const { hoursPerDay, byNight, onContact, couriers, courierVia, escort, courierEscort } = move;
  return phrases(
    describeTask(move),
    hoursPerDay !== undefined && `${count(hoursPerDay, "hour")} a day`,
    byNight && "by night too",
    onContact && ON_CONTACT[onContact],
    escort !== undefined && `with an escort of ${figure(escort)}`,
    courierEscort !== undefined && `its courier escorted by ${figure(courierEscort)}`,
    couriers !== undefined && `by ${count(couriers, "courier")}`,
    courierVia && `sent by way of ${courierVia}`,
  );
}

export function describeMove({ move }: CampaignLegalMove): string {
  return sentence(describeOrder(move), move);
}

function describeNote(note: FormationNote): string {
  if (note.rejoined) return `${note.id} no longer detached`;
  if (note.destroyed) return `${note.id} destroyed near ${note.near}`;
  return phrases(
    `${note.id} near ${note.near}`,
    `about ${figure(roughly(note))} men`,
    note.inBattle
      ? "in battle"
      : note.retreating && note.state !== "ROUTED"
        ? "in retreat"
        : STATES[note.state],
    note.morale && `morale ${note.morale.toLowerCase()}`,
    note.fatigue?.toLowerCase(),
    note.sheltered && "inside the fortress",
    note.supply && note.supply !== "SUPPLIED" && SUPPLIES[note.supply],
  );
}

function describeDispatch(news: CampaignNews): string {
  const { commander, sender, addressee, issuer, order, text } = news;
  const sent = news.sentAt === news.time ? "" : ` (sent ${describeTime(news.sentAt)})`;
  const reads = `${commander} reads${news.captured ? `, taken from an enemy courier to ${addressee},` : ""}`;
  const task = order && describeOrder(order);
  switch (news.kind) {
    case "OBSERVATION":
      return `${commander} gathers news on the spot.`;
    case "ORDER":
      return `${reads} an order from ${sender}${sent}: ${task}.`;
    case "REFERRAL":
      return `${reads} that ${sender} asks whether to obey ${issuer}${sent}: ${task}.`;
    case "TRANSFER_NOTICE":
      return `${reads} a notice from ${sender}${sent}: ${task}.`;
    case "LETTER":
      return `${reads} ${news.binding ? "an order" : "a letter"} from ${sender}${sent}${naming(news.objective)}${text === null ? "" : `: ${quoted(text)}`}.`;
    case "REPORT": {
      const topics = [
        ...news.topics.map((topic) => TOPICS[topic]),
        ...(news.asksForOrders ? ["asks for orders"] : []),
      ];
      return `${reads} that ${sender} ${list(topics)}${sent}.`;
    }
  }
}

function describeNews(news: CampaignNews): string {
  const facts = [
    ...(news.battle?.losses ? [`About ${figure(news.battle.losses)} men lost near ${news.battle.near}`] : []),
    ...news.formations.map(describeNote),
    ...news.headquarters.map(({ id, near }) => `${id}'s headquarters near ${near}`),
    ...news.towns.map(describeTown),
    ...news.bridges.map(describeBridge),
  ];
  return `${describeDispatch(news)}${facts.length > 0 ? ` ${facts.join("; ")}.` : ""}`;
}

const OUTCOMES = {
  VICTORY: "a victory",
  DEFEAT: "a defeat",
  UNDECIDED: "undecided",
  UNKNOWN: "no word of its end",
};

const DIGEST: DigestWords = {
  nothing: "Nothing has come.",
  sections: {
    requests: [
      "Asking for orders",
      ({ formation, topics, referral }) =>
        `${formation} ${list([...topics.map((topic) => TOPICS[topic]), ...(referral ? ["has had an order from another commander"] : [])])}`,
    ],
    battles: [
      "Battles",
      ({ near, began, outcome, losses }) =>
        `Near ${near}, begun ${describeTime(began)}: ${OUTCOMES[outcome]}. Men reported lost: ${losses.map(({ formation, men }) => `${formation} ${figure(men)}`).join("; ")}`,
    ],
    letters: [
      "Letters",
      ({ sender, addressee, sentAt, text, binding, objective, captured }) =>
        `${binding ? "An order from" : "From"} ${sender}${captured ? ` to ${addressee}, captured` : ""}, ${describeTime(sentAt)}${naming(objective)}: ${quoted(text)}`,
    ],
    enemy: ["The enemy", (note) => `${describeNote(note)} (${describeTime(note.observedAt)})`],
    formations: [
      "Our formations",
      ({ note, topics }) =>
        `${describeNote(note)} (${describeTime(note.observedAt)})${worthTelling(topics).length > 0 ? `. It ${list(worthTelling(topics).map((topic) => TOPICS[topic]))}` : ""}`,
    ],
    towns: ["Towns", describeTown],
    bridges: ["Bridges", (bridge) => capitalised(describeBridge(bridge))],
  },
};

function describeIncident(event: CampaignIncident): string {
  const { incident, subject, object, town, detail, side, men, losses } = event;
  const toll = list(losses.map(({ side, men }) => `${figure(men)} for ${theSide(side)}`));
  const order = `${object}'s order (${detail?.toLowerCase().replaceAll("_", " ")})`;
  const many = figure(men ?? 0);
  const wordings: Record<typeof incident, string> = {
    WEATHER: `The day brings ${WEATHERS[detail as Named<"Weather">]} to ${subject}`,
    ORDER_RECEIVED: `${subject} receives ${order}`,
    ORDER_REFERRED: `${subject} refers ${order} to its own commander`,
    STATE_CHANGED: `${subject} is ${STATES[detail as Named<"Stance">]} near ${town}`,
    TOWN_TAKEN: `${subject} takes ${town}`,
    COURIER_LOST: `A courier from ${subject} is lost near ${town}${object === null ? "" : `, passing ${object}`}`,
    COURIER_CAPTURED: `${object} captures a courier from ${subject} near ${town}`,
    BATTLE_BEGAN: `${subject} attacks ${object} near ${town}`,
    BATTLE_JOINED: `${subject} joins the battle of ${town} with ${many} men`,
    ROUND_FOUGHT: `A round is fought at ${town}; losses: ${toll}`,
    BATTLE_ENDED: `The battle of ${town} ends ${side === null ? "undecided" : `with ${theSide(side)} holding the field`}; losses: ${toll}`,
    MAJOR_BATTLE: `${town} is a major victory for ${theSide(side)}`,
    PURSUIT: `${subject} loses ${many} men to ${object}'s pursuit near ${town}`,
    GUNS_LOST: `${subject} loses guns near ${town}`,
    DESTROYED: `${subject} ceases to exist near ${town}, and its last ${many} men are taken`,
    HOSPITAL_TAKEN: `${many} of ${subject}'s wounded are taken in hospital at ${town}`,
    COMMANDER_WOUNDED: `${subject} is wounded at the head of ${object} near ${town}`,
    COMMANDER_CAPTURED: `${subject} is captured at the head of ${object} near ${town}`,
    COMMANDER_KILLED: `${subject} is killed at the head of ${object} near ${town}`,
    TRANSFERRED: `${subject} passes under ${object}`,
    CLOCK_STOPPED: "The clock stops for the umpire",
    ...missionIncidents(event),
  };
  return `${wordings[incident]}.`;
}

function describeHappening(event: CampaignEvent): string {
  switch (event.type) {
    case "CampaignOrderGiven":
      return `${event.commander}: ${describeOrder(event.move)}.`;
    case "CampaignWoke":
      return `${event.commander} is to give orders.`;
    case "CampaignBriefed":
      return `${event.commander} reads the news since ${describeTime(event.digest.since)}.${describeDigest(event.digest, DIGEST)}`;
    case "CampaignNewsReceived":
      return describeNews(event);
    case "CampaignIncident":
      return describeIncident(event);
    case "CampaignTruthChanged":
      return `The map is brought up to date for ${count(event.truth.formations.length, "formation")} and ${count(event.truth.towns.length, "town")}.`;
    case "CampaignEnded":
      return `The campaign ends; points: ${list(event.points.map(({ side, points }) => `${points} for ${theSide(side)}`))}.`;
  }
}

export function describeEvent(event: CampaignEvent): string {
  return `${describeTime(event.time)}. ${describeHappening(event)}`;
}
