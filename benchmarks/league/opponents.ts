// Scripted opponents. Each sends a commander's formations to towns, from his belief and the public map alone.
import type { Belief } from "../../src/rulesets/campaign/model/belief.js";
import type { PublicMap, PublicTown } from "../../src/rulesets/campaign/model/map.js";
import type { FormationNote } from "../../src/rulesets/campaign/model/notes.js";
import type { CampaignMove } from "../../src/rulesets/campaign/model.js";

export type Opponent = (belief: Belief, map: PublicMap) => CampaignMove[];

type Point = PublicTown["point"];

/** Every order goes by as many couriers as the rules allow. */
const POST = { couriers: 3 };
/** Of a stack: it goes on only when all are this near its centre. */
const CLOSED_UP_KM = 12;
/** Enough to take a major depot. */
const DETACHMENT = 1200;

const gap = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best === undefined || cost(item) < cost(best) ? item : best),
    undefined,
  );
}

const nearest = (towns: readonly PublicTown[], from: Point) => least(towns, ({ point }) => gap(point, from));

const commanded = ({ formations, commander }: Belief): FormationNote[] =>
  formations.filter((note) => note.commander === commander && !note.destroyed);

/** The towns that he believes his side lacks, with his news of each. */
function lacking(belief: Belief, map: PublicMap) {
  const notes = new Map(belief.towns.map((note) => [note.id, note]));
  return map.towns.flatMap((town) => {
    const note = notes.get(town.id);
    return note && note.owner !== belief.side ? [{ ...town, note }] : [];
  });
}

const objectives = (belief: Belief, map: PublicMap) =>
  lacking(belief, map).filter(({ points }) => points > 0);

/** A march to a fortress invests it, and an order is repeated only to troops who are idle somewhere else. */
function march(belief: Belief, own: FormationNote, town: PublicTown | undefined): CampaignMove[] {
  if (!town || own.inBattle || own.retreating) return [];
  const isSent = belief.sent.some((sent) => sent.formation === own.id && sent.town === town.id);
  if (isSent && (own.state === "MARCHING" || own.near === town.id)) return [];
  return [{ kind: "MARCH", formations: [own.id], town: town.id, ...POST }];
}

const rushNearest: Opponent = (belief, map) => {
  const towns = objectives(belief, map);
  return commanded(belief).flatMap((own) => march(belief, own, nearest(towns, own.point)));
};

/** Points count for less with distance, so that no army sets out for another theatre. */
const rushRichest: Opponent = (belief, map) => {
  const towns = objectives(belief, map);
  return commanded(belief).flatMap((own) =>
    march(
      belief,
      own,
      least(towns, ({ points, point }) => -points / Math.max(100, gap(point, own.point))),
    ),
  );
};

/** The cavalry and the smallest division ride day and night for depots without walls; the rest take towns. */
const raidDepots: Opponent = (belief, map) => {
  const open = lacking(belief, map).filter(({ note }) => note.depot !== "NONE" && note.garrison === 0);
  const bases = open.filter(({ note }) => note.depot === "MAJOR");
  const towns = objectives(belief, map);
  const division = least(
    commanded(belief).filter(({ infantry }) => infantry > 0),
    ({ infantry }) => Math.round(infantry / 2000),
  );
  return commanded(belief).flatMap((own) => {
    const isRaider = own.infantry === 0 || own === division;
    const depot = isRaider ? nearest(bases.length > 0 ? bases : open, own.point) : undefined;
    if (!depot) return march(belief, own, nearest(towns, own.point));
    const pace = own.infantry === 0 ? { hoursPerDay: 16, byNight: true } : { hoursPerDay: 12 };
    return march(belief, own, depot).map((move) => ({ ...move, ...pace }));
  });
};

const sitStill: Opponent = () => [];

/** All his formations gather, and then take one objective after another. */
const mass: Opponent = (belief, map) => {
  const stack = commanded(belief);
  const centre = least(stack, (one) => stack.reduce((km, other) => km + gap(one.point, other.point), 0));
  if (!centre) return [];
  const near = stack.filter(({ point }) => gap(point, centre.point) <= CLOSED_UP_KM);
  const goal = nearest(
    3 * near.length >= 2 * stack.length ? objectives(belief, map) : map.towns,
    centre.point,
  );
  return stack.flatMap((own) => march(belief, own, goal));
};

/** Each formation takes an open town of its own, and throws off a detachment at the next. */
const scatter: Opponent = (belief, map) => {
  const all = objectives(belief, map);
  const free = new Set<PublicTown>(all.filter(({ note }) => note.garrison === 0));
  const claim = (from: Point): PublicTown | undefined => {
    const town = nearest([...free], from);
    if (town) free.delete(town);
    return town;
  };
  const isDetachment = ({ id }: FormationNote): boolean => / detachment( \d)?$/.test(id);
  return commanded(belief).flatMap((own): CampaignMove[] => {
    if (isDetachment(own)) return [];
    const moves = march(belief, own, claim(own.point) ?? nearest(all, own.point));
    const hasDetached = belief.formations.some(({ id }) => id === `${own.id} detachment`);
    const town = hasDetached || own.infantry < 3 * DETACHMENT ? undefined : claim(own.point);
    if (!town) return moves;
    return [{ kind: "DETACH", formations: [own.id], infantry: DETACHMENT, town: town.id, ...POST }, ...moves];
  });
};

export const LEAGUE: Record<string, Opponent> = {
  nearest: rushNearest,
  richest: rushRichest,
  raid: raidDepots,
  still: sitStill,
  mass,
  scatter,
};
