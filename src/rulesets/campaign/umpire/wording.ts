import { french, type Language, list, type Wording } from "../../../sdk/index.js";
import type { CampaignEvent } from "../model/events.js";
import { type Acts, type ByAct, byAct, type UmpireEvent } from "../model/umpire.js";
import type { CampaignTypes } from "../model.js";
import { describeTime, figure, quoted, theSide } from "../phrasing.js";
import {
  camp,
  figure as figureInFrench,
  quoted as quotedInFrench,
  describeTime as timeInFrench,
} from "../phrasing-fr.js";
import { WEATHERS } from "../wording.js";

const { list: listInFrench } = french;

/** By the names of the fields, in either language. */
function changesOf({ formation: _, ...changes }: Acts["change"]): string {
  return Object.entries(changes)
    .map(([field, value]) => `${field} = ${value}`)
    .join(", ");
}

/** Those that have any men. */
function arms(write: (men: number) => string, ...counts: [men: number, arm: string][]): string[] {
  return counts.filter(([men]) => men > 0).map(([men, arm]) => `${write(men)} ${arm}`);
}

const IN_ENGLISH: ByAct<string> = {
  change: (change) => `changes ${change.formation}: ${changesOf(change)}`,
  message: ({ commanders, text, wake }) =>
    `${wake ? "wakes and tells" : "tells"} ${list(commanders)}: ${quoted(text)}`,
  rumour: ({ commander, formation, town, infantry, cavalry }) =>
    `spreads a rumour to ${commander} that ${formation} is at ${town} with ${list(arms(figure, [infantry, "foot"], [cavalry, "horse"])) || "no men"}`,
  weather: ({ theatre, weather }) => `brings ${WEATHERS[weather]} to ${theatre}`,
  bridge: ({ from, to, broken }) => `${broken ? "breaks" : "mends"} the bridge between ${from} and ${to}`,
  town: ({ town, owner }) => `gives ${town} to ${owner === undefined ? "nobody" : theSide(owner)}`,
  round: ({ formation, minutes }) => `makes the rounds of ${formation}'s battle last ${minutes} minutes`,
  mission: ({ formation, text, minutes = 0 }) =>
    `rules on ${formation}'s mission, which takes ${minutes} minutes: ${quoted(text)}`,
  clock: ({ stopAt }) => `lets the clock run${stopAt === undefined ? "" : ` until ${describeTime(stopAt)}`}`,
};

const WEATHERS_IN_FRENCH = { FAIR: "le beau temps", RAIN: "la pluie", STORM: "l'orage", SNOW: "la neige" };

const IN_FRENCH: ByAct<string> = {
  change: (change) => `modifie ${change.formation} : ${changesOf(change)}`,
  message: ({ commanders, text, wake }) =>
    `${wake ? "réveille et informe" : "informe"} ${listInFrench(commanders)} : ${quotedInFrench(text)}`,
  rumour: ({ commander, formation, town, infantry, cavalry }) =>
    `fait parvenir à ${commander} le bruit que ${formation} est à ${town} avec ${listInFrench(arms(figureInFrench, [infantry, "fantassins"], [cavalry, "cavaliers"])) || "une troupe réduite à rien"}`,
  weather: ({ theatre, weather }) => `amène ${WEATHERS_IN_FRENCH[weather]} sur ${theatre}`,
  bridge: ({ from, to, broken }) => `${broken ? "rompt" : "rétablit"} le pont entre ${from} et ${to}`,
  town: ({ town, owner }) =>
    owner === undefined ? `déclare ${town} sans maître` : `donne ${town} au ${camp(owner)}`,
  round: ({ formation, minutes }) => `fixe à ${minutes} minutes les tours de la bataille de ${formation}`,
  mission: ({ formation, text, minutes = 0 }) =>
    `statue sur la mission de ${formation}, qui prend ${minutes} minutes : ${quotedInFrench(text)}`,
  clock: ({ stopAt }) =>
    `laisse courir le temps${stopAt === undefined ? "" : ` jusqu'au ${timeInFrench(stopAt)}`}`,
};

const WORDINGS: Record<Language, (event: UmpireEvent) => string> = {
  en: (event) =>
    `${describeTime(event.time)}. The umpire ${"act" in event ? byAct(event.act, IN_ENGLISH) : `tells ${event.commander}: ${quoted(event.message)}`}.`,
  fr: (event) =>
    `${timeInFrench(event.time)}. L'arbitre ${"act" in event ? byAct(event.act, IN_FRENCH) : `informe ${event.commander} : ${quotedInFrench(event.message)}`}.`,
};

/** The campaign's wording, with that of the umpire's events. */
export function withUmpire(
  wording: Wording<Omit<CampaignTypes, "event"> & { event: CampaignEvent }>,
  language: Language,
): Wording<CampaignTypes> {
  return {
    ...wording,
    describeEvent: (event) =>
      event.type === "CampaignUmpireActed" || event.type === "CampaignUmpireMessage"
        ? WORDINGS[language](event)
        : wording.describeEvent(event),
  };
}
