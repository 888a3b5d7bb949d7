// How a search judges a whole position: the points as they stand, and those that are on their way.

import { lossesOf, pointsOf } from "../play/victory";
import { Formation } from "../state/formation";
import { Investment } from "../state/holdings";
import { DAY, POINT } from "../state/measures";
import { plan, Setup } from "../state/setup";
import { world } from "../state/world";

/** The lead, in points, that is taken to win three games in four. */
const CLEAR_LEAD: f32 = 15;
/** Men in good heart who are worth a point at the start; they are worth nothing at the end. */
const MEN_A_POINT: f32 = 1500;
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

export function evaluateCampaign(): f32 {
  let men: f32 = 0;
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    if (formation.exists) men += formation.side === 0 ? fitMen(formation) : -fitMen(formation);
  }
  const timeLeft = <f32>(plan.end - world.now) / <f32>(plan.end - plan.start);
  // The points count only whole thousands of losses, and a search needs to feel the rest.
  const odd = <f32>(((lossesOf(1) % 1000) - (lossesOf(0) % 1000)) * plan.pointsPerThousand) / 1000;
  const lead = <f32>(pointsOf(0) - pointsOf(1)) + odd + siegeLead() + (timeLeft * men) / MEN_A_POINT;
  return 0.5 + (0.5 * lead) / (abs(lead) + CLEAR_LEAD);
}
