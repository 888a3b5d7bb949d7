// How a search judges a whole position: the lead in points that it promises at the end. The weights are rounded from a
// least-squares fit to games between generals on the tuning maps.

import { lossesOf, pointsOf } from "../play/victory";
import { Formation } from "../state/formation";
import { Investment } from "../state/holdings";
import { DAY, POINT } from "../state/measures";
import { plan, Setup } from "../state/setup";
import { world } from "../state/world";
import { partOf } from "./temper";

/** The lead, in points, that is taken to win three games in four. */
const CLEAR_LEAD: f32 = 15;
/** Men in good heart who are worth a point with so many days left. They are worth nothing at the end. */
const MEN_A_POINT: f32 = 500;
const DAYS_TO_TELL: f32 = 8;
/** Towns change hands, so today's points count in full only in the last days, and for this part long before. */
const EARLY_POINTS: f32 = 0.3;
const LAST_DAYS: f32 = 2;
const EARLY_DAYS: f32 = 12;
/** A siege is worth more than its progress, since most end in an assault. */
const SIEGE_WEIGHT: f32 = 2;
const STARVED: f32 = <f32>DAY * 8;

function fitMen(formation: Formation): f32 {
  const heart = <f32>formation.morale / <f32>max(1, formation.baseMorale);
  const legs: f32 = 1 - <f32>formation.fatigue / <f32>POINT / 200;
  const bread = max<f32>(0, 1 - <f32>formation.stores.want / STARVED);
  return <f32>formation.men * (0.5 + 0.5 * heart) * legs * bread;
}

/** The first side's lead in fortresses that are about to fall. */
function siegeLead(): f32 {
  let lead: f32 = 0;
  for (let town = 0; town < plan.towns; town++) {
    const state = world.town(town);
    if (!state.isManned || state.investment < Investment.BESIEGED) continue;
    const prize = <f32>(Setup.town(town).points * 2 + state.walls * plan.fortressPoints);
    const ripeness: f32 = 0.2 + 0.6 * min<f32>(1, state.progress / state.resistance);
    lead += (state.owner === 0 ? -prize : prize) * ripeness;
  }
  return lead;
}

/** The first side's. */
export function promisedLead(): f32 {
  let men: f32 = 0;
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (formation.exists) men += formation.side === 0 ? fitMen(formation) : -fitMen(formation);
  }
  const daysLeft = <f32>(plan.end - world.now) / <f32>DAY;
  // The points count only whole thousands of losses, and a search needs to feel the rest.
  const odd = <f32>(((lossesOf(1) % 1000) - (lossesOf(0) % 1000)) * plan.pointsPerThousand) / 1000;
  const points = <f32>(pointsOf(0) - pointsOf(1)) + odd + SIEGE_WEIGHT * min<f32>(1, daysLeft) * siegeLead();
  const lasting: f32 = 1 - (1 - EARLY_POINTS) * partOf(daysLeft, LAST_DAYS, EARLY_DAYS);
  return points * lasting + (men * partOf(daysLeft, 0, DAYS_TO_TELL)) / MEN_A_POINT;
}

/** From 0 to 1. */
export function prospectsOf(lead: f32): f32 {
  return 0.5 + (0.5 * lead) / (abs(lead) + CLEAR_LEAD);
}
