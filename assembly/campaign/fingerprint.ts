// The facts by which a stored game is checked after every move, as words that the host reads in place.
import { MAX_FORMATIONS, MAX_ROADS, MAX_THEATRES, MAX_TOWNS, plan } from "./state/setup";
import { world } from "./state/world";

const TOWN_WORDS = 3;
const FORMATION_WORDS = 9;
const WORDS = heap.alloc(
  sizeof<i32>() * (2 + MAX_TOWNS * TOWN_WORDS + MAX_ROADS + MAX_THEATRES + MAX_FORMATIONS * FORMATION_WORDS),
);

function put(at: usize, value: i32): usize {
  store<i32>(at, value);
  return at + sizeof<i32>();
}

/** In the order of src/rulesets/campaign/fingerprint.ts. */
export function writeFingerprint(): usize {
  let couriers = 0;
  for (let owner = 0; owner < world.stables; owner++) couriers += popcnt(world.riding(owner));
  let at = put(put(WORDS, world.now), couriers);
  for (let index = 0; index < plan.towns; index++) {
    const town = world.town(index);
    at = put(put(put(at, town.owner), town.garrison), town.depot);
  }
  for (let road = 0; road < plan.roads; road++) at = put(at, world.road(road).bridge);
  for (let theatre = 0; theatre < plan.theatres; theatre++) at = put(at, world.weather(theatre));
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    at = put(at, i32(formation.isRaised));
    at = put(put(at, formation.place.x), formation.place.y);
    at = put(put(at, formation.stance), formation.commander);
    at = put(put(at, formation.infantry), formation.cavalry);
    at = put(put(at, formation.morale), formation.fatigue);
  }
  return WORDS;
}
