// How a formation gets to a town with the numbered actions, and how far along the way it dares to go.
import { draftOption } from "../play/actions";
import { draft } from "../play/draft";
import { isEnemyFortress } from "../play/judge-missions";
import { Option } from "../play/options";
import { Desk } from "../state/commander";
import { Note } from "../state/dispatch";
import { NONE, share } from "../state/measures";
import { rulings, Setup } from "../state/setup";
import { isBase, isFed } from "./convoys";
import { enemyIn, supportAt, threatAt } from "./intelligence";
import { exitTowards, isOnTheWay } from "./routes";
import { reckoned, tempered } from "./temper";

/** Percentages of the enemy's strength that he wants before troops enter a town where the enemy is, or is near. */
const ENTERING_ODDS = 70;
const WARY_ENTERING_ODDS = 160;
const NEARING_ODDS = 43;
const WARY_NEARING_ODDS = 110;
/** The order to join the headquarters makes for long days, which a shorter march is not worth. */
const LONG_MARCH = 17000;
/** What a retreat gains, in men, by putting a river behind it, by ending under friendly walls, and by being fed. */
const RIVER_MEN = 1500;
const WALLS_MEN = 3500;
const BREAD_MEN = 2700;
/** The numbered actions name only so many of a town's roads. */
const ROADS = Option.SEIZE - Option.TAKE_ROAD;

export function hasOdds(own: Note, town: i32, odds: i32): bool {
  return threatAt(town) === 0 || reckoned(supportAt(town, own)) >= share(threatAt(town), odds);
}

export function dares(desk: Desk, own: Note, town: i32): bool {
  if (enemyIn(town) === 0 && isBase(desk, town)) return true;
  return hasOdds(
    own,
    town,
    enemyIn(town) > 0
      ? tempered(ENTERING_ODDS, WARY_ENTERING_ODDS)
      : tempered(NEARING_ODDS, WARY_NEARING_ODDS),
  );
}

/** The last town on the way that it has the support to enter. The leader so waits for the rest to close up. */
export function furthestSafe(desk: Desk, own: Note, goal: i32): i32 {
  let town = <i32>own.near;
  for (let exit = exitTowards(desk, town, goal); exit !== NONE; exit = exitTowards(desk, town, goal)) {
    const road = Setup.road(Setup.town(town).exit(exit));
    const next = road.beyond(town);
    // CAM-H6
    const isDefile = road.bridgeAt !== NONE && enemyIn(next) > 0;
    if (
      !dares(desk, own, next) ||
      (isDefile &&
        !hasOdds(own, next, share(tempered(ENTERING_ODDS, WARY_ENTERING_ODDS), rulings.riverDefence)))
    )
      break;
    town = next;
  }
  return town;
}

/** The option that takes it furthest towards a town, and not past it; NONE if there is none. */
export function optionTowards(desk: Desk, own: Note, goal: i32): i32 {
  let best = NONE;
  let furthest = NONE;
  for (let rank = 0; rank < Option.COUNT - Option.SEIZE + 2; rank++) {
    const option =
      rank === 0 ? Option.RETURN_TO_BASE : rank === 1 ? Option.JOIN_HEADQUARTERS : Option.SEIZE + rank - 2;
    if (!draftOption(desk, own.subject, option)) continue;
    const town = draft.town;
    const metres = Setup.distance(town, own.near);
    if (metres < furthest || metres > Setup.distance(goal, own.near)) continue;
    if (option === Option.JOIN_HEADQUARTERS && (metres < LONG_MARCH || metres === furthest)) continue;
    // It would halt under the walls of a fortress that is only on its way.
    if (town !== goal && isEnemyFortress(desk, town)) continue;
    if (goal !== own.near && !isOnTheWay(desk, own.near, town, goal)) continue;
    furthest = metres;
    best = option;
  }
  if (best !== NONE) return best;
  const exit = exitTowards(desk, own.near, goal, ROADS);
  return exit === NONE ? NONE : Option.TAKE_ROAD + exit;
}

function safetyAt(desk: Desk, own: Note, town: i32): i32 {
  const walls = desk.town(town).infantry > 0 ? WALLS_MEN : 0;
  return supportAt(town, own) - threatAt(town) + walls + (isFed(town) ? BREAD_MEN : 0);
}

/** The next town where it would be safest, if that is safer than here; else NONE. */
export function fallbackOf(desk: Desk, own: Note): i32 {
  const here = Setup.town(own.near);
  let best = NONE;
  let most = safetyAt(desk, own, own.near);
  for (let exit = 0; exit < min(ROADS, here.exitCount); exit++) {
    const road = Setup.road(here.exit(exit));
    const town = road.beyond(own.near);
    if (enemyIn(town) > 0 || isEnemyFortress(desk, town) || threatAt(town) >= threatAt(own.near)) continue;
    const safety = safetyAt(desk, own, town) + (road.bridgeAt === NONE ? 0 : RIVER_MEN);
    if (safety <= most) continue;
    most = safety;
    best = town;
  }
  return best;
}
