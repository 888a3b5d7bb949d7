import { Incident, recordIncident } from "../state/events";
import { Luck, Purpose } from "../state/luck";
import { DAY, HOUR, NONE, span } from "../state/measures";
import { Place } from "../state/place";
import { plan, rulings, Setup, Terrain, Weather } from "../state/setup";
import { world } from "../state/world";

/** Set in a hex, beside its Terrain, when a river runs in it or next to it. */
export const RIVER_NEARBY = 8;
export const WEATHER_CHANGES_AT = 3 * HOUR;

/** Hexes are flat-topped, and odd columns lie half a hex lower. */
function hexAt(x: i32, y: i32): i32 {
  const height = plan.hexMetres;
  const width = (height * 866) / 1000;
  let best = 0;
  let least = i64.MAX_VALUE;
  for (let step = 0; step < 2; step++) {
    const column = min(max(x, 0) / width + step, plan.hexColumns - 1);
    const drop = (column & 1) * (height >> 1);
    const row = min(max(y - drop + (height >> 1), 0) / height, plan.hexRows - 1);
    const dx = <i64>(x - column * width);
    const dy = <i64>(y - row * height - drop);
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    best = Setup.hex(column, row);
  }
  return best;
}

export function terrainAt(x: i32, y: i32): Terrain {
  return hexAt(x, y) & (RIVER_NEARBY - 1);
}

/** CAM-H5 */
export function isPassable(terrain: Terrain): bool {
  return terrain < Terrain.MOUNTAIN;
}

function isLeftOf(x: i32, y: i32, x1: i32, y1: i32, x2: i32, y2: i32): bool {
  return <i64>(x2 - x1) * (y - y1) > <i64>(y2 - y1) * (x - x1);
}

/** Whether two points lie on opposite banks, as the crow flies. */
export function isAcrossRiver(x1: i32, y1: i32, x2: i32, y2: i32): bool {
  const west = min(x1, x2);
  const east = max(x1, x2);
  let crossings = 0;
  for (let index = 0; index < plan.reaches; index++) {
    const reach = Setup.reach(index);
    if (max(reach.x1, reach.x2) < west || min(reach.x1, reach.x2) > east) continue;
    if (
      isLeftOf(x1, y1, reach.x1, reach.y1, reach.x2, reach.y2) !==
        isLeftOf(x2, y2, reach.x1, reach.y1, reach.x2, reach.y2) &&
      isLeftOf(reach.x1, reach.y1, x1, y1, x2, y2) !== isLeftOf(reach.x2, reach.y2, x1, y1, x2, y2)
    )
      crossings++;
  }
  return (crossings & 1) !== 0;
}

/** The same, much faster, for two points no more than a hex apart. */
export function crossesRiver(x1: i32, y1: i32, x2: i32, y2: i32): bool {
  return ((hexAt(x1, y1) | hexAt(x2, y2)) & RIVER_NEARBY) !== 0 && isAcrossRiver(x1, y1, x2, y2);
}

export function isOnMap(x: i32, y: i32): bool {
  const width = ((plan.hexMetres * 866) / 1000) * (plan.hexColumns - 2);
  return x >= 0 && y >= 0 && x <= width && y <= plan.hexMetres * (plan.hexRows - 2);
}

export function distanceToTown(x: i32, y: i32, town: i32): i32 {
  return span(Setup.town(town).x - x, Setup.town(town).y - y);
}

/** The nearest town that `side` holds, or the nearest of all if `side` is NONE; NONE if it holds none. */
export function nearestTown(x: i32, y: i32, side: i32 = NONE): i32 {
  let nearest = NONE;
  let least = i32.MAX_VALUE;
  for (let town = 0; town < plan.towns; town++) {
    if (side !== NONE && world.town(town).owner !== side) continue;
    const distance = distanceToTown(x, y, town);
    if (distance >= least) continue;
    least = distance;
    nearest = town;
  }
  return nearest;
}

export function isHostile(place: Place, side: i32): bool {
  return Setup.town(place.near).hostileTo === side;
}

/** CAM-C22 */
export function isDaylight(time: i32): bool {
  const hour = (time % DAY) / HOUR;
  return hour >= rulings.dawn && hour < rulings.dusk;
}

/** CAM-H8 */
export function weatherNear(town: i32): Weather {
  return world.weather(Setup.town(town).theatre);
}

/** CAM-H7: once a night, each theatre by itself. */
export function changeWeather(): void {
  for (let index = 0; index < plan.theatres; index++) {
    Luck.open(Purpose.WEATHER, index);
    if (Luck.chance(rulings.weatherPersistence)) continue;
    const odds = Setup.theatre(index);
    const roll = Luck.below(100);
    let weather = Weather.FAIR;
    if (roll < odds.snow) weather = Weather.SNOW;
    else if (roll < odds.snow + odds.storm) weather = Weather.STORM;
    else if (roll < odds.snow + odds.storm + odds.rain) weather = Weather.RAIN;
    if (weather === world.weather(index)) continue;
    world.setWeather(index, weather);
    const event = recordIncident(Incident.WEATHER, NONE, NONE, NONE);
    event.theatre = index;
    event.weather = weather;
  }
}
