import { french } from "../../../sdk/index.js";
import { signed } from "../names.js";
import { describeFlagSum, describeStanding, FATES } from "../wording-fr.js";
import type { Phrases } from "./phrases.js";

const { count, decimal, percent: writeShare } = french;

/** What the referee calls a unit that has been given no name. */
const NAMES = new Map([
  ["Attacker", "Attaquant"],
  ["Defender", "Défenseur"],
  ["Unit", "Unité"],
]);

const losses = (amount: number): string => count(amount, "perte");
const figures = (amount: number): string => count(amount, "figurine");
const authority = (isNamed: boolean): string =>
  isNamed ? "au dire des joueurs" : "selon notre convention, qui compare les pertes";

export const fr: Phrases = {
  name: (unit) => NAMES.get(unit) ?? unit,
  sentence: (unit, text, isRuling) =>
    `${unit} : ${text}${isRuling ? " (hors du tableau imprimé : notre convention)" : ""}.`,
  bonus: (die, charisma, bonus) =>
    `le dé ${die}${charisma === null ? "" : ` au charisme ${charisma}`} donne ${signed(bonus)}`,
  losses: ({ asked, factor, fighting, sum, ...blow }) =>
    `le facteur ${asked}${asked === factor ? "" : `, lu comme ${factor},`} avec ${figures(fighting)} inflige ${sum}${losses(blow.losses)}`,
  removal: (toll) =>
    `${losses(toll.losses)} et un reliquat de ${toll.carried} retirent ${figures(toll.removed)} ; il en reste ${toll.figures}, avec un reliquat de ${toll.remainder}`,
  companyShare: (removed, company) => `${removed} à la nº ${company}`,
  companies: (shares, left) => `en retirer ${shares} ; les compagnies en ont maintenant ${left}`,
  sections: (left, initial) => `il reste ${count(left, "section")} sur ${initial}`,
  spiked: (left) =>
    `les pièces sont enclouées : retirer toutes les sections, et compter ${figures(left)} en perte à demi-valeur`,
  strength: (left, initial, percent) => `${figures(left)} sur ${initial}, soit un effectif de ${percent} %`,
  penalty: (taken, left, penalty) => `${losses(taken)} pour ${figures(left)}, soit un malus de ${penalty}`,
  officer: (left, die, band, taken, fate) =>
    `avec ${figures(left)}, le dé ${die} blesse dans la tranche ${band} ; à ${losses(taken)}, l'officier est ${FATES[fate]}`,
  officerAlone: (fate) =>
    `il ne reste aucune figurine ; selon notre convention, l'officier est ${FATES[fate]}`,
  wins: (isNamed) => `gagne la mêlée, ${authority(isNamed)}`,
  noWinner: (isNamed) => `la mêlée n'a pas de vainqueur, ${authority(isNamed)}`,
  flagTest: (test, threshold) =>
    `test de drapeau avec ${describeFlagSum(test)}, qui ${test.captured ? "dépasse" : "ne dépasse pas"} ${threshold}`,
  flagLost: "perd son drapeau et 1 point de moral",
  flagKept: "garde son drapeau",
  flagAlone: (test) => `Le drapeau est ${test.captured ? "pris" : "sauvé"} (${describeFlagSum(test)}).`,
  armies: { FIRST: "le premier camp", SECOND: "le second camp" },
  victory: (first, second, standing) =>
    `Des pertes de ${decimal(first)} et ${decimal(second)} points font ${describeStanding(standing)}.`,
  seed: (seed) => `Graine : ${seed}`,
  chance: (probability) => writeShare(probability, 1),
  spread: (outcomes, mean) => `${outcomes} ; moyenne ${decimal(mean.toFixed(2))}`,
  odds: {
    losses: "pertes subies",
    removed: "figurines retirées",
    strengthPercent: "effectif, %",
    penalty: "malus",
    wins: "victoire",
    destroyed: "unité anéantie",
    officerWounded: "officier blessé",
    officerKilled: "officier tué",
    flagLost: "drapeau perdu",
  },
  drawn: (chance) => `Pas de vainqueur : ${chance}`,
};
