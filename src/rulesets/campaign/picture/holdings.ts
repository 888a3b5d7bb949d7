// Who holds what, as far as the viewer knows.

import type { Point } from "../chart.js";
import type { PublicTown } from "../model/map.js";
import type { TownCondition } from "../model/notes.js";
import type { CampaignView } from "../model.js";
import { hoursOld } from "./age.js";

export interface Holding extends Pick<TownCondition, "owner" | "fortress" | "depot" | "investment"> {
  town: PublicTown;
  isManned: boolean;
  hoursOld: number;
}

/** Points of the map. */
export interface Works {
  brokenBridges: Point[];
  pontoons: Point[];
  earthworks: Point[];
}

/** A spectator is shown the start. */
export function holdingsOf({ map, belief, truth }: CampaignView): Holding[] {
  const conditions = new Map<string, TownCondition>((belief ?? truth)?.towns.map((town) => [town.id, town]));
  const ages = new Map(belief?.towns.map((note) => [note.id, hoursOld(note, belief)]));
  return map.towns.map((town) => {
    const {
      owner = town.firstOwner,
      fortress = town.firstFortress,
      depot = town.firstDepot,
      investment = "FREE",
      garrison,
    }: Partial<TownCondition> = conditions.get(town.id) ?? {};
    return {
      town,
      owner,
      fortress,
      depot,
      investment,
      isManned: garrison !== 0,
      hoursOld: ages.get(town.id) ?? 0,
    };
  });
}

/** A report names only the town in whose country a work lies, so it is drawn this many km from that. */
const BESIDE_KM = 1.5;

export function worksOf({ map, belief, truth }: CampaignView): Works {
  const states = new Map((belief ?? truth)?.bridges.map(({ from, to, state }) => [`${from}\n${to}`, state]));
  const brokenBridges = map.roads.flatMap(({ from, to, bridge }) => {
    const state = states.get(`${from}\n${to}`);
    return bridge && (state ? state !== "INTACT" : bridge.brokenAtStart) ? bridge.point : [];
  });
  if (!belief) {
    const towns = truth?.towns ?? [];
    return {
      brokenBridges,
      pontoons: towns.flatMap(({ pontoonPoint }) => pontoonPoint ?? []),
      earthworks: towns.flatMap(({ worksPoint }) => worksPoint ?? []),
    };
  }
  const beside = (notes: readonly TownCondition[], south: number): Point[] =>
    map.towns
      .filter((town) => notes.some(({ id }) => id === town.id))
      .map(({ point: { x, y } }) => ({ x, y: y + south }));
  return {
    brokenBridges,
    pontoons: beside(
      belief.towns.filter(({ pontoon }) => pontoon),
      BESIDE_KM,
    ),
    earthworks: beside(
      belief.towns.filter(({ works }) => works !== "NONE"),
      -BESIDE_KM,
    ),
  };
}
