// CAM-D13: the ground that screens cover.

import { partyGrid } from "../map/grid";
import { List } from "../map/list";
import { share } from "../state/measures";
import { PARTIES_EACH, Party } from "../state/mission";
import { Place } from "../state/place";
import { MAX_FORMATIONS, rulings } from "../state/setup";
import { speedOfParty } from "./riders";

const screens = new List<Party>(MAX_FORMATIONS * PARTIES_EACH);

/** No screen's radius is greater. */
export function screenReach(): i32 {
  return share(
    max(rulings.frenchHorse, max(rulings.austrianHorse, rulings.russianHorse)),
    rulings.cossackSpeed,
  );
}

/** CAM-D13: its radius is an hour's ride. */
export function covers(party: Party, place: Place): bool {
  return party.isPosted && party.place.distanceTo(place) <= speedOfParty(party);
}

/** The strongest of the side's screens that covers a place. */
export function screenOver(place: Place, side: i32): Party | null {
  let strongest: Party | null = null;
  partyGrid.find(screens, side, place.x, place.y, screenReach());
  for (let index = 0; index < screens.length; index++) {
    const screen = screens.at(index);
    if (covers(screen, place) && (!strongest || screen.riders > strongest.riders)) strongest = screen;
  }
  return strongest;
}
