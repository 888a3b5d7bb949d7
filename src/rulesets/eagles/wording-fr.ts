import { french, type HexDirection, hexName } from "../../sdk/index.js";
import { FLAG_LINES } from "./flag-lines.js";
import type { FlagResult } from "./model/flag-test.js";
import type { Prospect } from "./model/moves.js";
import type { Standing } from "./model/view.js";
import type { EaglesEvent, EaglesLegalMove, EventOf, GivenOrder } from "./model.js";
import { type Formation, type Margin, type OfficerFate, signed } from "./names.js";

const { count, decimal, list } = french;

export const FORMATIONS: Readonly<Record<Formation, string>> = {
  LINE: "en ligne",
  MARCH_COLUMN: "en colonne de marche",
  DIVISION_COLUMN: "en colonne de division",
  SQUARE: "en carré",
  SKIRMISHERS: "en tirailleurs",
  FORAGERS: "en fourrageurs",
  UNLIMBERED: "en batterie",
  LIMBERED: "en ordre de route",
};

const MARGINS: Readonly<Record<Margin, string>> = {
  INDECISIVE: "une égalité",
  MINOR_VICTORY: "une victoire mineure",
  VICTORY: "une victoire",
  MAJOR_VICTORY: "une victoire majeure",
};

export const FATES: Readonly<Record<OfficerFate, string>> = {
  UNHURT: "indemne",
  WOUNDED: "blessé",
  KILLED: "tué",
};

export const compass = (facing: HexDirection): string => facing.replace("W", "O");

function describeOrder({ move: { unit, order, target, formation }, end, rounds }: GivenOrder): string {
  const deeds = {
    HOLD: "reste sur place",
    SPIKE: "reçoit l'ordre d'enclouer ses pièces",
    FORM: `se met ${formation && FORMATIONS[formation]}${rounds > 1 ? `, ce qui prend ${rounds} tours` : ""}`,
    TURN: `pivote, front ${compass(end.facing)}`,
    MOVE: `va en ${hexName(end)}, front ${compass(end.facing)}`,
    FIRE: `vise ${target}`,
    CHARGE: `charge ${target} et l'aborde depuis ${hexName(end)}`,
    JOIN: `rejoint ${target}`,
  };
  return `${unit} ${deeds[order]}`;
}

export function describeMove(move: EaglesLegalMove): string {
  const mean = (prospect: Prospect | null, what: string): string[] =>
    prospect ? [`${decimal(prospect.meanLosses.toFixed(1))} ${what}`] : [];
  const means = [
    ...mean(move.attack, "à l'ennemi"),
    ...mean(move.defence, "en retour"),
    ...mean(move.defensiveFire, "sous le feu défensif"),
  ];
  const forecast = move.attack ? ` ; pertes moyennes : ${list(means)}` : "";
  return `${describeOrder(move)}${move.flank ? ", de flanc" : ""}${forecast}.`;
}

export function describeStanding({ winner, margin, gapPercent }: Standing): string {
  const result = `${MARGINS[margin]}${winner === null ? "" : ` pour ${winner}`}`;
  return `${result}, avec un écart de ${decimal(gapPercent.toFixed(1))} % du budget`;
}

export function describeFlagSum({ modifiers, dice, total }: FlagResult): string {
  const terms = modifiers.map(({ line, value }) => `${FLAG_LINES.fr[line]} ${signed(value)}`);
  return `${[...terms, `dés +${dice.join(" -")}`].join(", ")} : total ${total}`;
}

function describeBlow(event: EventOf<"EaglesBlowStruck">): string {
  const { unit, target, figures } = event.prospect;
  const deed = `${unit} ${event.melee ? "frappe" : "tire sur"} ${target}${event.flank ? " de flanc" : ""}`;
  const reading = `dé ${event.dice[0]} (${signed(event.bonus)}), ${count(figures, "figurine")} au facteur ${event.factor}`;
  const toll = `${count(event.removed, "figurine")} en moins, reste ${event.figuresLeft}, reliquat ${event.remainder}`;
  return `${deed} : ${reading}, ${count(event.losses, "perte")} ; ${toll}.`;
}

function describeMorale(event: EventOf<"EaglesMoraleTested">): string {
  const { unit, rally, dice, bonus, strengthPercent, total, needed, status } = event;
  const hasPassed = total >= needed;
  const failure =
    { DISORDERED: "passe en désordre", ROUTED: "part en déroute" }[String(status)] ?? "lâche pied";
  const success = status === "STEADY" ? "est de nouveau en ordre" : "s'arrête, en désordre";
  const outcome = rally ? (hasPassed ? success : "échoue") : hasPassed ? "tient" : failure;
  const sum = `dé ${dice[0]} (${signed(bonus)}), total ${total} contre ${needed}`;
  const deed = rally ? "tente de se rallier" : "teste son moral";
  return `${unit} ${deed} à ${strengthPercent} % : ${sum}. L'unité ${outcome}.`;
}

function describeChange({ unit, change, pose, joined }: EventOf<"EaglesPieceChanged">): string {
  const hex = pose && hexName(pose);
  const deeds = {
    FORMED: `achève de se mettre ${pose && FORMATIONS[pose.formation]}`,
    FELL_BACK: `recule en ${hex}`,
    RAN: `se replie en déroute jusqu'en ${hex}`,
    FLED: "fuit le champ de bataille",
    DESTROYED: "perd sa dernière figurine",
    SPIKED: "a ses pièces enclouées, et ses servants quittent le champ de bataille",
    JOINED: `a perdu son unité et rejoint ${joined}`,
    LEFT_FIELD: "n'a plus d'unité à rejoindre et quitte le champ de bataille",
  };
  return `${unit} ${deeds[change]}.`;
}

export function describeEvent(event: EaglesEvent): string {
  switch (event.type) {
    case "EaglesOrderGiven":
      return `${describeOrder(event)}.`;
    case "EaglesBlowStruck":
      return describeBlow(event);
    case "EaglesOfficerTested": {
      const cause = event.dice.length > 0 ? `dé ${event.dice[0]}` : "il ne reste aucune figurine";
      const charisma = event.fate === "WOUNDED" ? `, et son charisme passe à ${event.charisma}` : "";
      return `${event.general}, avec ${event.unit}, est ${FATES[event.fate]} (${cause})${charisma}.`;
    }
    case "EaglesMeleeDecided":
      return event.winner === null
        ? `La mêlée entre ${event.attacker} et ${event.defender} est indécise.`
        : `${event.winner} gagne la mêlée.`;
    case "EaglesMoraleTested":
      return describeMorale(event);
    case "EaglesFlagTested":
      return `${event.unit} ${event.test.captured ? "prend" : "ne prend pas"} le drapeau de ${event.enemy} (${describeFlagSum(event.test)}).`;
    case "EaglesPieceChanged":
      return describeChange(event);
    case "EaglesObjectiveTaken": {
      const { unit, objective, formerHolder } = event;
      const from = formerHolder === null ? "" : `, que tenait ${formerHolder}`;
      return `${unit} prend l'objectif ${objective.id} en ${hexName(objective)}${from} : ${count(objective.points, "point")} pour ${objective.heldBy}.`;
    }
    case "EaglesRoundBegan":
      return `Le tour ${event.round} commence.`;
    case "EaglesBattleEnded":
      return `La bataille se termine par ${describeStanding(event.standing)}.`;
  }
}

export const endings = {
  INDECISIVE: "bataille indécise",
  MINOR_VICTORY: "victoire mineure",
  VICTORY: "victoire",
  MAJOR_VICTORY: "victoire majeure",
};
