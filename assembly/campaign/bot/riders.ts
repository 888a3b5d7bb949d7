// The parties of horse that he sends out in the morning, once the day's orders have gone.
import { sinceMorning } from "../command/waking";
import { nearestKnownEnemy, Option, objective, PAUSE, slots } from "../play/options";
import { Desk } from "../state/commander";
import { Note } from "../state/dispatch";
import { DAY, NONE } from "../state/measures";
import { hasTrait, Trait } from "../state/order-traits";
import { AT_HAND, gapOf, marchTo, menaceAt, worthBeside, worthOf } from "./intelligence";

const SCOUTING_METRES = 30000;
const HARASSING_METRES = 12000;
/** Fewer riders are not worth the loss to their formation. */
const HARASSING_HORSE = 730;

function shouldScout(desk: Desk, own: Note): bool {
  const town = objective(desk, own.subject, 0);
  if ((own.parties & 3) === 3 || town === NONE) return false;
  if (marchTo(own, town) < AT_HAND || marchTo(own, town) > SCOUTING_METRES) return false;
  // One party to a town is enough.
  for (let slot = 0; slots.at(slot) !== own.subject; slot++) {
    const other = slots.at(slot);
    if (desk.sent(other).ridersSentAt === desk.clock && objective(desk, other, 0) === town) return false;
  }
  return true;
}

/** CAM-D9: an enemy who is too strong to attack can still be kept from his rest. */
function shouldHarass(desk: Desk, own: Note): bool {
  const target = own.cavalry < HARASSING_HORSE ? NONE : nearestKnownEnemy(desk, own.subject);
  if (target === NONE) return false;
  const enemy = desk.note(target);
  if (desk.clock - enemy.time > DAY || enemy.isSheltered || gapOf(own, enemy) > HARASSING_METRES)
    return false;
  return enemy.infantry > 0 && (own.infantry === 0 || worthBeside(own) < 2 * worthOf(enemy));
}

/** CAM-D14, CAM-D16: a screen hides the numbers of the besiegers whom he is with, when a stronger enemy is about. */
function shouldScreen(desk: Desk, own: Note): bool {
  return (
    own.subject === desk.escort && hasTrait(own.task, Trait.SIEGE) && menaceAt(own.near) > worthBeside(own)
  );
}

/** For SCOUT, HARASS or SCREEN, where that is legal. */
export function wantsRiders(desk: Desk, own: Note, option: Option): bool {
  if (sinceMorning(desk.clock) >= PAUSE) return false;
  if (option === Option.SCOUT) return shouldScout(desk, own);
  return option === Option.HARASS ? shouldHarass(desk, own) : shouldScreen(desk, own);
}
