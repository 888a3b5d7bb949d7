// CAM-G11: a commander is hurt or taken.
import { Commander, Presence, Subjects } from "../state/commander";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { HOUR, NONE, POINT } from "../state/measures";
import { plan, rulings } from "../state/setup";
import { world } from "../state/world";
import { alert } from "./waking";

export function turnBack(commander: Commander): void {
  if (commander.presence === Presence.LEADING)
    world.formation(commander.errandFormation).combat.leader = NONE;
  commander.presence = Presence.RETURNING;
  commander.personDetour.turn = 0;
  commander.errandTown = commander.errandFormation = NONE;
}

export function fall(commander: Commander, isForGood: bool): void {
  turnBack(commander);
  commander.presence = Presence.FALLEN;
  commander.isDeputy = true;
  commander.fitAt = world.now + rulings.successionHours * HOUR;
  alert(commander.seat, true);
  if (!isForGood) return;
  for (let index = 0; index < plan.formations; index++) {
    const own = world.formation(index);
    if (own.commander !== commander.seat) continue;
    own.baseMorale = max(POINT, own.baseMorale - rulings.leaderLoss * POINT);
    own.morale = min(own.morale, own.baseMorale);
  }
}

/** CAM-G11: the seat goes on, in the hands of a deputy. */
export function riskLeader(formation: Formation): void {
  Luck.open(Purpose.LEADER, formation.index);
  if (!Luck.chance(rulings.leaderRisk)) return;
  const commander = world.commander(formation.combat.leader);
  const fate = Incident.COMMANDER_WOUNDED + max(0, Luck.below(4) - 1);
  recordIncident(fate, Subjects.ofSeat(commander.seat), formation.index, formation.place.near);
  fall(commander, fate !== Incident.COMMANDER_WOUNDED);
}
