// The English of missions, fortresses and supply.
import { list } from "../../sdk/index.js";
import type { Named } from "./kernel.js";
import type { CampaignIncident } from "./model/events.js";
import type { BridgeNote, TownNote } from "./model/notes.js";
import type { CampaignMove } from "./model.js";
import { describeGoal, describeTime, figure, phrases, quoted, theSide } from "./phrasing.js";

export const SUPPLIES: Record<Named<"Supply">, string> = {
  SUPPLIED: "in supply",
  RECOVERING: "in need of a day's rest to restock",
  CUT_OFF: "cut off from supply",
  IN_WANT: "short of food",
  STARVING: "starving",
};

const FORTRESSES: Record<Named<"Fortress">, string> = {
  NONE: "",
  MINOR: "minor",
  MEDIUM: "medium",
  MAJOR: "major",
  POWERFUL: "powerful",
  IMPREGNABLE: "impregnable",
};

const INVESTMENTS: Record<Named<"Investment">, string> = {
  FREE: "free",
  SURROUNDED: "surrounded",
  BLOCKADED: "blockaded",
  BESIEGED: "besieged",
  ASSAULTED: "under assault",
};

const DEPOTS: Record<Named<"Depot">, string> = {
  NONE: "",
  SECONDARY: "secondary depot",
  MAJOR: "major depot",
  CLOSING: "depot being destroyed",
  BUILDING: "depot being built",
};

const WORKS: Record<Named<"Works">, string> = {
  NONE: "",
  FIELD: "field works",
  IMPROVED: "improved works",
};

const BRIDGES: Record<Named<"Bridge">, string> = {
  INTACT: "open",
  DAMAGED: "damaged",
  DESTROYED: "destroyed",
};

const PARTIES: Record<Named<"PartyKind">, string> = {
  IDLE: "party",
  SCOUTS: "reconnaissance",
  SCOUTS_IN_FORCE: "reconnaissance in force",
  SCREEN: "screen",
  HARASSERS: "harassing party",
  PRISONERS: "column of prisoners",
};

const JOBS: Partial<Record<string, string>> = {
  DAMAGE_BRIDGE: "the wrecking of a bridge",
  REPAIR_BRIDGE: "the repair of a bridge",
  RAZE: "the ruin of the town",
  FORTIFY: "field works",
  DESTROY_BRIDGE: "the destruction of a bridge",
  BUILD_BRIDGE: "a bridge",
  IMPROVE_WORKS: "improved works",
  REINFORCE_FORTRESS: "the reinforcement of the fortress",
  DISMANTLE_FORTRESS: "the dismantling of the fortress",
};

export type MissionKind =
  | "SPECIAL_MISSION"
  | "BLOCKADE"
  | "BESIEGE"
  | "ASSAULT"
  | "SHELTER"
  | "SORTIE"
  | "GARRISON"
  | "REJOIN"
  | "DAMAGE_BRIDGE"
  | "REPAIR_BRIDGE"
  | "RAZE"
  | "FORTIFY"
  | "DESTROY_BRIDGE"
  | "BUILD_BRIDGE"
  | "IMPROVE_WORKS"
  | "REINFORCE_FORTRESS"
  | "DISMANTLE_FORTRESS"
  | "HARASS"
  | "SCREEN"
  | "RECALL"
  | "ESCORT_PRISONERS"
  | "DETACH"
  | "BUILD_DEPOT"
  | "DESTROY_DEPOT"
  | "LABOUR";

export function describeMission(kind: MissionKind, move: CampaignMove): string {
  const { town, point, target, infantry, riders } = move;
  const hasGoal = town !== undefined || point !== undefined;
  const site = hasGoal ? describeGoal(move) : "its own ground";
  const bridge = move.bridge ? `the bridge between ${list(move.bridge)}` : `a bridge of boats at ${site}`;
  const party = riders === undefined ? "" : ` with ${figure(riders)} riders`;
  const men = [infantry && `${figure(infantry)} infantry`, riders && `${figure(riders)} riders`].flatMap(
    (part) => part || [],
  );
  const wordings: Record<MissionKind, string> = {
    SPECIAL_MISSION: `attempt a special mission: ${quoted(move.text ?? "")}`,
    BLOCKADE: `blockade ${town}`,
    BESIEGE: `besiege ${town}`,
    ASSAULT: `assault ${town}`,
    SHELTER: `shelter in ${town}`,
    SORTIE: "make a sortie",
    GARRISON: `leave a garrison in ${town}`,
    REJOIN: target === undefined ? "rejoin its formation" : `join ${target} for good`,
    DAMAGE_BRIDGE: `damage ${bridge}`,
    REPAIR_BRIDGE: `repair ${bridge}`,
    RAZE: `ruin ${town}`,
    FORTIFY: `fortify ${site}`,
    DESTROY_BRIDGE: `destroy ${bridge}`,
    BUILD_BRIDGE: `build ${bridge}`,
    IMPROVE_WORKS: `improve the works at ${site}`,
    REINFORCE_FORTRESS: `reinforce the fortress of ${town}`,
    DISMANTLE_FORTRESS: `dismantle the fortress of ${town}`,
    HARASS: `harass ${target}${party}`,
    SCREEN: `screen ${target ?? site}${party}`,
    RECALL: "recall all riders",
    ESCORT_PRISONERS: `send off any prisoners${move.escort === undefined ? " with no escort" : ""}`,
    DETACH: `detach ${list(men)}${hasGoal ? ` to ${site}` : ""}`,
    BUILD_DEPOT: `build a depot at ${town}`,
    DESTROY_DEPOT: `destroy the depot at ${town}`,
    LABOUR: `have ${town} ${move.bridge ? `repair ${bridge}` : "fortify itself"}`,
  };
  return phrases(
    wordings[kind],
    move.via && `by ${list(move.via)}`,
    move.time && `starting ${describeTime(move.time)}`,
    move.honours && "offering the honours of war",
    move.noGarrison && "leaving no garrison",
  );
}

export function describeTown(town: TownNote): string {
  const { id, owner, fortress, garrison, investment, prisoners } = town;
  return phrases(
    `${id} held by ${owner === null ? "nobody" : theSide(owner)}`,
    fortress !== "NONE" && `${FORTRESSES[fortress]} fortress${garrison > 0 ? "" : " with no garrison"}`,
    investment !== "FREE" && INVESTMENTS[investment],
    DEPOTS[town.depot],
    WORKS[town.works],
    town.pontoon && "bridge of boats",
    town.ruined && "in ruins",
    prisoners > 0 && `${figure(prisoners)} prisoners`,
  );
}

export function describeBridge({ from, to, state }: BridgeNote): string {
  return `the bridge between ${from} and ${to} ${BRIDGES[state]}`;
}

export function missionIncidents({ subject, object, town, detail, side, men }: CampaignIncident) {
  const many = figure(men ?? 0);
  const job = JOBS[detail ?? ""];
  const near = `near ${town}`;
  const party = `${subject}'s ${PARTIES[detail as Named<"PartyKind">]}`;
  return {
    PARTY_STOPPED: `${party} is stopped by ${object}'s riders ${near}`,
    PARTY_TURNED_BACK: `${party} is turned back by ${object} ${near}`,
    PARTY_DISPERSED: `${party} is dispersed by ${object}'s riders ${near}, losing ${many}`,
    PARTY_SPOTTED: `${party} is noticed by ${object} ${near}`,
    HARASSMENT: `${subject} harasses ${object} with ${many} riders ${near}`,
    COMMANDER_TURNED_BACK: `${subject} is turned back by ${object} ${near}`,
    COMMANDER_TAKEN: `${subject} is captured by ${object} ${near}`,
    PRISONERS_SENT: `${subject} sends ${many} prisoners to ${town}`,
    PRISONERS_DELIVERED: `${many} prisoners reach ${town}`,
    PRISONERS_FREED: `${object} frees ${many} prisoners ${near}`,
    WORK_DONE: `${subject ?? town} completes ${job} ${near}`,
    WORK_FAILED: `${subject} fails to complete ${job} ${near}`,
    DETACHED: `${subject} detaches ${many} men ${near}`,
    REJOINED: `${subject} joins ${object} with ${many} men ${near}`,
    INVESTMENT_CHANGED: `${town} is ${INVESTMENTS[detail as Named<"Investment">]}`,
    ASSAULT_FAILED: `${subject}'s assault on ${town} is called off, with ${many} men lost`,
    SURRENDERED: `${town} surrenders to ${subject} with ${many} men`,
    HONOURS_GRANTED: `${many} men leave ${town} with the honours of war`,
    GARRISONED: `${subject} leaves ${many} men to hold ${town}`,
    GARRISON_REINFORCED: `${many} freed men join the garrison of ${town}`,
    SHELTERED: `${subject} shuts itself in ${town}`,
    SORTIE: `${subject} makes a sortie from ${town} against ${object}`,
    SUPPLY_CHANGED: `${subject} is ${SUPPLIES[detail as Named<"Supply">]} ${near}`,
    DISSOLVED: `${subject} dissolves for want of supply ${near}, with ${many} men`,
    DEPOT_BUILT: `A depot opens at ${town} for ${theSide(side)}`,
    DEPOT_DESTROYED: `The depot at ${town} is destroyed by ${theSide(side)}`,
    DEPOT_CAPTURED: `${subject} captures and destroys the depot at ${town}`,
    RIOT: `A riot destroys the depot at ${town}`,
  };
}
