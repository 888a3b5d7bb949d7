import { french } from "../../sdk/index.js";
import type { Named } from "./kernel.js";
import type { CampaignEvent, CampaignIncident, CampaignNews } from "./model/events.js";
import type { FormationNote } from "./model/notes.js";
import type { CampaignLegalMove, CampaignMove } from "./model.js";
import { capitalised, phrases, roughly, sentence } from "./phrasing.js";
import { camp, describeGoal, describeTime, figure, of, quoted } from "./phrasing-fr.js";
import { type DigestWords, describeDigest, worthTelling } from "./wording-digest.js";
import {
  describeBridge,
  describeMission,
  describeTown,
  missionIncidents,
  ORDER_KINDS,
  SUPPLIES,
} from "./wording-missions-fr.js";

const { count, list } = french;

export const endings: Record<Named<"Ending">, string> = {
  TIME_LIMIT: "dernier jour de la campagne",
  ARMY_DESTROYED: "armée détruite",
};

const STATES: Record<Named<"Stance">, string> = {
  RESTING: "au repos",
  MARCHING: "en marche",
  BATTLE_ORDER: "en ordre de bataille",
  REGROUPING: "en regroupement",
  DISPERSED: "en ordre dispersé",
  ROUTED: "en déroute",
};

export const WEATHERS: Record<Named<"Weather">, string> = {
  FAIR: "beau temps",
  RAIN: "pluie",
  STORM: "orage",
  SNOW: "neige",
};

const MORALES: Record<Named<"MoraleGrade">, string> = {
  ROUTED: "moral nul",
  DEMORALISED: "troupe démoralisée",
  SHAKY: "moral chancelant",
  FAIR: "moral correct",
  GOOD: "bon moral",
  EXCELLENT: "excellent moral",
};

const FATIGUES: Record<Named<"FatigueGrade">, string> = {
  FRESH: "frais",
  STRAINED: "éprouvés",
  TIRED: "fatigués",
  EXHAUSTED: "épuisés",
};

const TOPICS: Record<Named<"Topic">, string> = {
  HALTED: "a fait halte",
  ARRIVED: "a atteint son objectif",
  DELAYED: "a pris du retard en route",
  JAMMED: "a dû attendre derrière une autre colonne",
  BLOCKED: "trouve le passage impraticable",
  UNABLE: "ne peut exécuter un ordre",
  TOWN_TAKEN: "a pris une ville",
  RESTED: "a pris un jour de repos",
  ENEMY_SIGHTED: "voit l'ennemi",
  SCOUTING: "a des nouvelles de sa reconnaissance",
  CONTACT: "a rencontré l'ennemi",
  BATTLE: "livre bataille",
  VICTORY: "reste maître du terrain",
  DEFEAT: "a subi une défaite",
  BATTLE_UNDECIDED: "a livré un combat indécis",
  RETREATING: "se replie",
  PURSUED: "a subi une poursuite",
  ROUTED: "est en déroute",
  RALLIED: "a rallié ses hommes",
  DESTROYED: "n'existe plus",
  REPORTING_IN: "se présente au rapport",
  TRANSFERRED: "a changé de commandant",
  FORTRESS: "donne des nouvelles d'une place",
  ASSAULT_FAILED: "a échoué dans un assaut",
  SURRENDER: "annonce une capitulation",
  SUPPLY: "rend compte de son ravitaillement",
  DEPOT: "donne des nouvelles d'un dépôt",
  WORK_DONE: "a achevé ses travaux",
  WORK_STOPPED: "a dû abandonner ses travaux",
  HARASSED: "subit un harcèlement",
  ENEMY_RIDERS: "signale des cavaliers ennemis",
  DETACHMENT: "donne des nouvelles d'un détachement",
};

const ON_CONTACT: Record<Named<"OnContact">, string> = {
  JUDGE: "libre de sa conduite face à l'ennemi",
  ATTACK: "en attaquant tout ennemi rencontré",
  HOLD: "en tenant face à tout ennemi rencontré",
  WITHDRAW: "en se dérobant à tout ennemi rencontré",
};

const ATTACKS = {
  LOW: "une attaque timide",
  NORMAL: "une attaque puissante",
  UTMOST: "un assaut à outrance",
} as const;
const DEFENCES = { LOW: "légère", NORMAL: "déterminée", UTMOST: "acharnée" } as const;

const naming = (objective?: string | null): string => (objective ? ` (objectif : ${objective})` : "");

function describeTactic(move: CampaignMove): string {
  const { tactic = "INITIATIVE", intensity = "NORMAL", target, unit } = move;
  const wordings: Record<typeof tactic, string> = {
    INITIATIVE: "combattre à son initiative",
    MOVE: `gagner ${describeGoal(move)}`,
    DEFEND: `opposer une défense ${DEFENCES[intensity]}`,
    ATTACK: `lancer ${ATTACKS[intensity]}${target === undefined ? "" : ` contre ${target}`}`,
    DISENGAGE: "décrocher",
  };
  return `${wordings[tactic]}${unit === undefined ? "" : ` avec l'unité ${unit}`}`;
}

function describeWait({ time, minutes, wakeFor = "ANY" }: CampaignMove): string {
  const length = minutes && (minutes % 60 === 0 ? count(minutes / 60, "heure") : count(minutes, "minute"));
  const end = time ? `jusqu'au ${describeTime(time)}` : length;
  if (wakeFor === "NOTHING") return `attendre ${end || "la fin"}, quelles que soient les nouvelles`;
  return phrases(
    `attendre des nouvelles${wakeFor === "URGENT" ? " urgentes" : ""}`,
    end ? `au plus ${end}` : null,
  );
}

function describeTask(move: CampaignMove): string {
  const { formations = [], town, via = [], target, commander, time, text } = move;
  const must = `${list(formations)} ${formations.length > 1 ? "doivent" : "doit"}`;
  switch (move.kind) {
    case "REST":
      return `${must} se reposer`;
    case "STAND":
      return `${must} tenir en ordre de bataille`;
    case "MARCH":
      return phrases(
        `${must} marcher sur ${describeGoal(move)}${via.length > 0 ? ` par ${list(via)}` : ""}`,
        move.crossCountry && "à travers champs",
        time && `à partir du ${describeTime(time)}`,
      );
    case "PURSUE":
      return phrases(`${must} poursuivre ${target}`, time && `jusqu'au ${describeTime(time)}`);
    case "WITHDRAW":
      return `${must} se replier${town === undefined ? "" : ` sur ${town}`}`;
    case "DISPERSE":
      return `${must} se disperser et se rassembler à ${town}`;
    case "SCOUT":
      return `${must} faire reconnaître ${move.inForce ? "en force " : ""}${describeGoal(move)}`;
    case "TACTIC":
      return `${must} ${describeTactic(move)}`;
    case "TRANSFER":
      return `${must} passer sous les ordres ${of(commander)}`;
    case "REQUEST_REPORTS":
      return `${must} faire rapport à heures fixes`;
    case "WAIT":
      return describeWait(move);
    case "LETTER":
      return `envoyer à ${commander} ${move.binding ? "un ordre" : "les dernières nouvelles"}${naming(move.town)}${text === undefined ? "" : ` avec ces mots : ${quoted(text)}`}`;
    case "MOVE_HEADQUARTERS":
      return formations.length > 0
        ? `attacher le QG à ${list(formations)}`
        : `déplacer le QG vers ${describeGoal(move)}`;
    case "RIDE":
      return `chevaucher jusqu'à ${town} et revenir`;
    case "LEAD":
      return `prendre en personne la tête ${of(list(formations))}`;
    case "RETURN":
      return "regagner le QG";
    default:
      return `${formations.length > 0 ? `${must} ` : ""}${describeMission(move.kind, move)}`;
  }
}

function describeOrder(move: CampaignMove): string {
  const { hoursPerDay, byNight, onContact, couriers, courierVia, escort, courierEscort } = move;
  return phrases(
    describeTask(move),
    hoursPerDay !== undefined && `${count(hoursPerDay, "heure")} par jour`,
    byNight && "de nuit aussi",
    onContact && ON_CONTACT[onContact],
    escort !== undefined && `sous une escorte de ${figure(escort)} cavaliers`,
    courierEscort !== undefined && `pli escorté par ${figure(courierEscort)} cavaliers`,
    couriers !== undefined && `par ${count(couriers, "estafette")}`,
    courierVia && `pli acheminé par ${courierVia}`,
  );
}

export function describeMove({ move }: CampaignLegalMove): string {
  return sentence(describeOrder(move), move);
}

function describeNote(note: FormationNote): string {
  if (note.rejoined) return `${note.id} a été réintégré`;
  if (note.destroyed) return `${note.id} n'existe plus, près ${of(note.near)}`;
  return phrases(
    `${note.id} près ${of(note.near)}`,
    `environ ${figure(roughly(note))} hommes${note.fatigue ? ` ${FATIGUES[note.fatigue]}` : ""}`,
    note.inBattle
      ? "au combat"
      : note.retreating && note.state !== "ROUTED"
        ? "en retraite"
        : STATES[note.state],
    note.morale && MORALES[note.morale],
    note.sheltered && "dans la forteresse",
    note.supply && note.supply !== "SUPPLIED" && SUPPLIES[note.supply],
  );
}

function describeDispatch(news: CampaignNews): string {
  const { commander, sender, addressee, issuer, order, text } = news;
  const sent = news.sentAt === news.time ? "" : ` (pli du ${describeTime(news.sentAt)})`;
  const reads = `${commander} lit${news.captured ? `, sur une estafette ennemie destinée à ${addressee},` : ""}`;
  const task = order && describeOrder(order);
  switch (news.kind) {
    case "OBSERVATION":
      return `${commander} recueille des nouvelles sur place.`;
    case "ORDER":
      return `${reads} un ordre ${of(sender)}${sent} : ${task}.`;
    case "REFERRAL":
      return `${reads} que ${sender} demande s'il faut obéir à ${issuer}${sent} : ${task}.`;
    case "TRANSFER_NOTICE":
      return `${reads} un avis ${of(sender)}${sent} : ${task}.`;
    case "LETTER":
      return `${reads} ${news.binding ? "un ordre" : "une lettre"} ${of(sender)}${sent}${naming(news.objective)}${text === null ? "" : ` : ${quoted(text)}`}.`;
    case "REPORT": {
      const topics = [
        ...news.topics.map((topic) => TOPICS[topic]),
        ...(news.asksForOrders ? ["demande des ordres"] : []),
      ];
      return `${reads} que ${sender} ${list(topics)}${sent}.`;
    }
  }
}

function describeNews(news: CampaignNews): string {
  const facts = [
    ...(news.battle?.losses
      ? [`Environ ${figure(news.battle.losses)} hommes perdus près ${of(news.battle.near)}`]
      : []),
    ...news.formations.map(describeNote),
    ...news.headquarters.map(({ id, near }) => `QG ${of(id)} près ${of(near)}`),
    ...news.towns.map(describeTown),
    ...news.bridges.map(describeBridge),
  ];
  return `${describeDispatch(news)}${facts.length > 0 ? ` ${facts.join(" ; ")}.` : ""}`;
}

const OUTCOMES = {
  VICTORY: "victoire",
  DEFEAT: "défaite",
  UNDECIDED: "combat indécis",
  UNKNOWN: "issue inconnue",
};

const DIGEST: DigestWords = {
  nothing: "Rien n'est arrivé.",
  sections: {
    requests: [
      "Demandes d'ordres",
      ({ formation, topics, referral }) =>
        `${formation} ${list([...topics.map((topic) => TOPICS[topic]), ...(referral ? ["a reçu un ordre d'un autre commandant"] : [])])}`,
    ],
    battles: [
      "Batailles",
      ({ near, began, outcome, losses }) =>
        `Près ${of(near)}, engagée le ${describeTime(began)} : ${OUTCOMES[outcome]}. Pertes déclarées : ${losses.map(({ formation, men }) => `${formation} ${figure(men)}`).join(" ; ")}`,
    ],
    letters: [
      "Lettres",
      ({ sender, addressee, sentAt, text, binding, objective, captured }) =>
        `${binding ? "Ordre" : "Lettre"} ${of(sender)}${captured ? ` à ${addressee}, pli intercepté` : ""}, ${describeTime(sentAt)}${naming(objective)} : ${quoted(text)}`,
    ],
    enemy: ["L'ennemi", (note) => `${describeNote(note)} (${describeTime(note.observedAt)})`],
    formations: [
      "Nos formations",
      ({ note, topics }) =>
        `${describeNote(note)} (${describeTime(note.observedAt)})${worthTelling(topics).length > 0 ? `. La formation ${list(worthTelling(topics).map((topic) => TOPICS[topic]))}` : ""}`,
    ],
    towns: ["Villes", describeTown],
    bridges: ["Ponts", (bridge) => capitalised(describeBridge(bridge))],
  },
};

function describeIncident(event: CampaignIncident): string {
  const { incident, subject, object, town, detail, side, men, losses } = event;
  const toll = list(losses.map(({ side, men }) => `${figure(men)} pour le ${camp(side)}`));
  const many = figure(men ?? 0);
  const near = `près ${of(town)}`;
  const order = `un ordre ${of(object)} (${ORDER_KINDS[detail as Named<"OrderKind">]})`;
  const wordings: Record<typeof incident, string> = {
    WEATHER: `Temps du jour (${subject}) : ${WEATHERS[detail as Named<"Weather">]}`,
    ORDER_RECEIVED: `${subject} reçoit ${order}`,
    ORDER_REFERRED: `${subject} en réfère à son commandant d'${order}`,
    STATE_CHANGED: `${subject} est ${STATES[detail as Named<"Stance">]} ${near}`,
    TOWN_TAKEN: `${subject} prend ${town}`,
    COURIER_LOST: `Une estafette ${of(subject)} est perdue ${near}${object === null ? "" : `, en passant devant ${object}`}`,
    COURIER_CAPTURED: `${object} capture une estafette ${of(subject)} ${near}`,
    BATTLE_BEGAN: `${subject} attaque ${object} ${near}`,
    BATTLE_JOINED: `${subject} rejoint la bataille ${of(town)} avec ${many} hommes`,
    ROUND_FOUGHT: `Un round se joue à ${town} ; pertes : ${toll}`,
    BATTLE_ENDED: `La bataille ${of(town)} ${side === null ? "reste indécise" : `laisse le terrain au ${camp(side)}`} ; pertes : ${toll}`,
    MAJOR_BATTLE: `${town} est une victoire majeure du ${camp(side)}`,
    PURSUIT: `${subject} perd ${many} hommes sous la poursuite ${of(object)} ${near}`,
    GUNS_LOST: `${subject} perd des canons ${near}`,
    DESTROYED: `${subject} se désintègre ${near}, et ses ${many} derniers hommes sont pris`,
    HOSPITAL_TAKEN: `${many} blessés ${of(subject)} sont pris à l'hôpital ${of(town)}`,
    COMMANDER_WOUNDED: `${subject} est blessé à la tête ${of(object)} ${near}`,
    COMMANDER_CAPTURED: `${subject} est capturé à la tête ${of(object)} ${near}`,
    COMMANDER_KILLED: `${subject} est tué à la tête ${of(object)} ${near}`,
    TRANSFERRED: `${subject} passe sous les ordres ${of(object)}`,
    CLOCK_STOPPED: "Le temps s'arrête pour l'arbitre",
    ...missionIncidents(event),
  };
  return `${wordings[incident]}.`;
}

function describeHappening(event: CampaignEvent): string {
  switch (event.type) {
    case "CampaignOrderGiven":
      return `${event.commander} : ${describeOrder(event.move)}.`;
    case "CampaignWoke":
      return `${event.commander} doit donner ses ordres.`;
    case "CampaignBriefed":
      return `${event.commander} lit les nouvelles reçues depuis le ${describeTime(event.digest.since)}.${describeDigest(event.digest, DIGEST)}`;
    case "CampaignNewsReceived":
      return describeNews(event);
    case "CampaignIncident":
      return describeIncident(event);
    case "CampaignTruthChanged":
      return `La carte est mise à jour pour ${count(event.truth.formations.length, "formation")} et ${count(event.truth.towns.length, "ville")}.`;
    case "CampaignEnded":
      return `La campagne s'achève ; points : ${list(event.points.map(({ side, points }) => `${points} pour le ${camp(side)}`))}.`;
  }
}

export function describeEvent(event: CampaignEvent): string {
  return `${describeTime(event.time)}. ${describeHappening(event)}`;
}
