// The French of missions, fortresses and supply.
import { french } from "../../sdk/index.js";
import type { Named } from "./kernel.js";
import type { CampaignIncident } from "./model/events.js";
import type { BridgeNote, TownNote } from "./model/notes.js";
import type { CampaignMove } from "./model.js";
import { phrases } from "./phrasing.js";
import { camp, describeGoal, describeTime, figure, of, quoted } from "./phrasing-fr.js";
import type { MissionKind } from "./wording-missions.js";

const { list } = french;

export const SUPPLIES: Record<Named<"Supply">, string> = {
  SUPPLIED: "ravitaillement assuré",
  RECOVERING: "ravitaillement rétabli, un jour de repos nécessaire",
  CUT_OFF: "ravitaillement coupé",
  IN_WANT: "en manque de vivres",
  STARVING: "en proie à la famine",
};

const FORTRESSES: Record<Named<"Fortress">, string> = {
  NONE: "",
  MINOR: "mineure",
  MEDIUM: "moyenne",
  MAJOR: "majeure",
  POWERFUL: "puissante",
  IMPREGNABLE: "imprenable",
};

const INVESTMENTS: Record<Named<"Investment">, string> = {
  FREE: "dégagée",
  SURROUNDED: "encerclée",
  BLOCKADED: "bloquée",
  BESIEGED: "assiégée",
  ASSAULTED: "sous l'assaut",
};

const DEPOTS: Record<Named<"Depot">, string> = {
  NONE: "",
  SECONDARY: "dépôt secondaire",
  MAJOR: "dépôt majeur",
  CLOSING: "dépôt en cours de destruction",
  BUILDING: "dépôt en construction",
};

const WORKS: Record<Named<"Works">, string> = {
  NONE: "",
  FIELD: "retranchements",
  IMPROVED: "retranchements améliorés",
};

const BRIDGES: Record<Named<"Bridge">, string> = {
  INTACT: "praticable",
  DAMAGED: "endommagé",
  DESTROYED: "détruit",
};

const PARTIES: Record<Named<"PartyKind">, string> = {
  IDLE: "troupe",
  SCOUTS: "reconnaissance",
  SCOUTS_IN_FORCE: "reconnaissance en force",
  SCREEN: "cavalerie d'écran",
  HARASSERS: "cavalerie de harcèlement",
  PRISONERS: "colonne de prisonniers",
};

const JOBS: Partial<Record<string, string>> = {
  DAMAGE_BRIDGE: "le sabotage d'un pont",
  REPAIR_BRIDGE: "la réparation d'un pont",
  RAZE: "la destruction de la ville",
  FORTIFY: "des retranchements",
  DESTROY_BRIDGE: "la destruction d'un pont",
  BUILD_BRIDGE: "un pont",
  IMPROVE_WORKS: "des retranchements améliorés",
  REINFORCE_FORTRESS: "le renforcement de la forteresse",
  DISMANTLE_FORTRESS: "le démantèlement de la forteresse",
};

export function describeMission(kind: MissionKind, move: CampaignMove): string {
  const { town, point, target, infantry, riders } = move;
  const hasGoal = town !== undefined || point !== undefined;
  const site = hasGoal ? describeGoal(move) : "sa position";
  const bridge = move.bridge ? `le pont entre ${list(move.bridge)}` : `un pont de bateaux vers ${site}`;
  const party = riders === undefined ? "" : ` avec ${figure(riders)} cavaliers`;
  const men = [infantry && `${figure(infantry)} fantassins`, riders && `${figure(riders)} cavaliers`].flatMap(
    (part) => part || [],
  );
  const wordings: Record<MissionKind, string> = {
    SPECIAL_MISSION: `tenter une mission spéciale : ${quoted(move.text ?? "")}`,
    BLOCKADE: `bloquer ${town}`,
    BESIEGE: `assiéger ${town}`,
    ASSAULT: `donner l'assaut à ${town}`,
    SHELTER: `s'enfermer dans ${town}`,
    SORTIE: "tenter une sortie",
    GARRISON: `laisser une garnison à ${town}`,
    REJOIN: target === undefined ? "rejoindre sa formation" : `passer définitivement à ${target}`,
    DAMAGE_BRIDGE: `endommager ${bridge}`,
    REPAIR_BRIDGE: `réparer ${bridge}`,
    RAZE: `détruire ${town}`,
    FORTIFY: `fortifier ${site}`,
    DESTROY_BRIDGE: `détruire ${bridge}`,
    BUILD_BRIDGE: `construire ${bridge}`,
    IMPROVE_WORKS: `améliorer les ouvrages qui couvrent ${site}`,
    REINFORCE_FORTRESS: `renforcer la forteresse ${of(town)}`,
    DISMANTLE_FORTRESS: `démanteler la forteresse ${of(town)}`,
    HARASS: `harceler ${target}${party}`,
    SCREEN: `couvrir d'un écran ${target ?? site}${party}`,
    RECALL: "rappeler tous les cavaliers",
    ESCORT_PRISONERS: `évacuer les prisonniers${move.escort === undefined ? " sans escorte" : ""}`,
    DETACH: `détacher ${list(men)}${hasGoal ? ` vers ${site}` : ""}`,
    BUILD_DEPOT: `établir un dépôt à ${town}`,
    DESTROY_DEPOT: `détruire le dépôt ${of(town)}`,
    LABOUR: `faire ${move.bridge ? `réparer ${bridge} par` : "fortifier"} ${town}`,
  };
  return phrases(
    wordings[kind],
    move.via && `par ${list(move.via)}`,
    move.time && `à partir du ${describeTime(move.time)}`,
    move.honours && "en offrant les honneurs de la guerre",
    move.noGarrison && "sans y laisser de garnison",
  );
}

export function describeTown(town: TownNote): string {
  const { id, owner, fortress, garrison, investment, prisoners } = town;
  return phrases(
    `${id} ${owner === null ? "n'est à personne" : `est au ${camp(owner)}`}`,
    fortress !== "NONE" && `forteresse ${FORTRESSES[fortress]}${garrison > 0 ? "" : " sans garnison"}`,
    investment !== "FREE" && INVESTMENTS[investment],
    DEPOTS[town.depot],
    WORKS[town.works],
    town.pontoon && "pont de bateaux",
    town.ruined && "en ruines",
    prisoners > 0 && `${figure(prisoners)} prisonniers`,
  );
}

export function describeBridge({ from, to, state }: BridgeNote): string {
  return `pont ${BRIDGES[state]} entre ${from} et ${to}`;
}

export function missionIncidents({ subject, object, town, detail, side, men }: CampaignIncident) {
  const many = figure(men ?? 0);
  const job = JOBS[detail ?? ""];
  const near = `près ${of(town)}`;
  const party = `La ${PARTIES[detail as Named<"PartyKind">]} ${of(subject)}`;
  return {
    PARTY_STOPPED: `${party} est arrêtée par les cavaliers ${of(object)} ${near}`,
    PARTY_TURNED_BACK: `${party} rebrousse chemin devant ${object} ${near}`,
    PARTY_DISPERSED: `${party} est dispersée par les cavaliers ${of(object)} ${near} ; pertes : ${many}`,
    PARTY_SPOTTED: `${party} est repérée par ${object} ${near}`,
    HARASSMENT: `${subject} harcèle ${object} avec ${many} cavaliers ${near}`,
    COMMANDER_TURNED_BACK: `${subject} est refoulé par ${object} ${near}`,
    COMMANDER_TAKEN: `${subject} est capturé par ${object} ${near}`,
    PRISONERS_SENT: `${subject} dirige ${many} prisonniers sur ${town}`,
    PRISONERS_DELIVERED: `${many} prisonniers arrivent à ${town}`,
    PRISONERS_FREED: `${object} libère ${many} prisonniers ${near}`,
    WORK_DONE: `${subject ?? town} achève ${job} ${near}`,
    WORK_FAILED: `${subject} ne peut achever ${job} ${near}`,
    DETACHED: `${subject} détache ${many} hommes ${near}`,
    REJOINED: `${subject} rejoint ${object} avec ${many} hommes ${near}`,
    INVESTMENT_CHANGED: `La place ${of(town)} est ${INVESTMENTS[detail as Named<"Investment">]}`,
    ASSAULT_FAILED: `L'assaut ${of(subject)} contre ${town} est ajourné ; pertes : ${many}`,
    SURRENDERED: `${town} capitule devant ${subject} avec ${many} hommes`,
    HONOURS_GRANTED: `${many} hommes quittent ${town} avec les honneurs de la guerre`,
    GARRISONED: `${subject} laisse ${many} hommes en garnison à ${town}`,
    GARRISON_REINFORCED: `${many} hommes libérés renforcent la garnison ${of(town)}`,
    SHELTERED: `${subject} s'enferme dans ${town}`,
    SORTIE: `${subject} fait une sortie ${of(town)} contre ${object}`,
    SUPPLY_CHANGED: `${subject}, ${near} : ${SUPPLIES[detail as Named<"Supply">]}`,
    DISSOLVED: `${subject} se dissout faute de vivres ${near}, avec ${many} hommes`,
    DEPOT_BUILT: `Le ${camp(side)} ouvre un dépôt à ${town}`,
    DEPOT_DESTROYED: `Le ${camp(side)} détruit son dépôt ${of(town)}`,
    DEPOT_CAPTURED: `${subject} prend et détruit le dépôt ${of(town)}`,
    RIOT: `Une émeute détruit le dépôt ${of(town)}`,
  };
}

export const ORDER_KINDS: Record<Named<"OrderKind">, string> = {
  REST: "repos",
  STAND: "mise en bataille",
  MARCH: "marche",
  PURSUE: "poursuite",
  WITHDRAW: "repli",
  DISPERSE: "dispersion",
  SPECIAL_MISSION: "mission spéciale",
  BLOCKADE: "blocus",
  BESIEGE: "siège",
  ASSAULT: "assaut",
  SHELTER: "refuge",
  SORTIE: "sortie",
  GARRISON: "garnison",
  REJOIN: "ralliement",
  DAMAGE_BRIDGE: "coupure d'un pont",
  REPAIR_BRIDGE: "réparation d'un pont",
  RAZE: "démolition",
  FORTIFY: "retranchements",
  DESTROY_BRIDGE: "destruction d'un pont",
  BUILD_BRIDGE: "construction d'un pont",
  IMPROVE_WORKS: "renfort des retranchements",
  REINFORCE_FORTRESS: "renfort d'une place",
  DISMANTLE_FORTRESS: "démantèlement d'une place",
  SCOUT: "reconnaissance",
  HARASS: "harcèlement",
  SCREEN: "rideau de cavalerie",
  RECALL: "rappel",
  ESCORT_PRISONERS: "escorte de prisonniers",
  DETACH: "détachement",
  TACTIC: "tactique",
  TRANSFER: "transfert",
  REQUEST_REPORTS: "demande de rapports",
  WAIT: "attente",
  LETTER: "lettre",
  MOVE_HEADQUARTERS: "déplacement du QG",
  RIDE: "reconnaissance en personne",
  LEAD: "commandement en personne",
  RETURN: "retour au QG",
  BUILD_DEPOT: "création d'un dépôt",
  DESTROY_DEPOT: "destruction d'un dépôt",
  LABOUR: "corvée",
};
