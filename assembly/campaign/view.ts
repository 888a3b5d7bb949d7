// Views lend the host the flat records of the known block, which the bindings copy at once.

import { digestOf } from "./command/desk";
import { sentView } from "./command/updates";
import { speedOfParty } from "./missions/riders";
import { outlineOf } from "./operations/columns";
import { areaOf, columnLength, fatigueGrade, moraleGrade } from "./operations/units";
import { lossesOf, pointsOf } from "./play/victory";
import { Column } from "./state/column";
import { Casualties, Combat, CombatUnit } from "./state/combat";
import { Commander, Desk, LETTERS_KEPT, Letter, Subjects } from "./state/commander";
import { Dispatch, Note } from "./state/dispatch";
import { Digest, SentView, viaOf } from "./state/events";
import { Formation } from "./state/formation";
import { TownState } from "./state/holdings";
import { LONG_AGO, NONE } from "./state/measures";
import { Mission, PARTIES_EACH, Party, PartyKind } from "./state/mission";
import { Order } from "./state/order";
import { Place } from "./state/place";
import { plan } from "./state/setup";
import { Stores } from "./state/stores";
import { Battle, world } from "./state/world";

const LETTERS_SHOWN = 8;

export class DeskView {
  desk: Desk = changetype<Desk>(0);
  notes: Note[] = [];
  sent: SentView[] = [];
  letters: Letter[] = [];
  digest: Digest = new Digest();
}

export class PartyView {
  party: Party = changetype<Party>(0);
  place: Place = changetype<Place>(0);
  /** Of a screen that is in place; else 0. */
  radius: i32 = 0;
}

export class FormationView {
  formation: Formation = changetype<Formation>(0);
  casualties: Casualties = changetype<Casualties>(0);
  column: Column = changetype<Column>(0);
  combat: Combat = changetype<Combat>(0);
  mission: Mission = changetype<Mission>(0);
  stores: Stores = changetype<Stores>(0);
  place: Place = changetype<Place>(0);
  order: Order = changetype<Order>(0);
  via: i32[] = [];
  outline: i32[] = [];
  units: CombatUnit[] = [];
  parties: PartyView[] = [];
  moraleGrade: i32 = 0;
  fatigueGrade: i32 = 0;
  columnLength: i32 = 0;
  area: i32 = 0;
  isHarassed: bool = false;
}

export class CommanderView {
  commander: Commander = changetype<Commander>(0);
  headquarters: Place = changetype<Place>(0);
  person: Place = changetype<Place>(0);
}

export class CourierView {
  dispatch: Dispatch = changetype<Dispatch>(0);
  place: Place = changetype<Place>(0);
}

export class TruthView {
  umpireAt: i32 = NONE;
  formations: FormationView[] = [];
  commanders: CommanderView[] = [];
  couriers: CourierView[] = [];
  battles: Battle[] = [];
  towns: TownState[] = [];
  /** Each town's level with any reinforcement, and each road's Bridge. */
  fortresses: i32[] = [];
  bridges: i32[] = [];
  weather: i32[] = [];
  points: i32[] = [];
  losses: i32[] = [];
  majorVictories: i32[] = [];
}

export function deskView(desk: Desk): DeskView {
  const view: DeskView = { desk, digest: digestOf(desk) };
  for (let subject = 0; subject < Subjects.count; subject++)
    if (desk.note(subject).time !== NONE) view.notes.push(desk.note(subject));
  for (let index = 0; index < plan.formations; index++)
    if (desk.sent(index).time !== LONG_AGO) view.sent.push(sentView(desk, index));
  for (let index = max(0, desk.lettersReceived - LETTERS_SHOWN); index < desk.lettersReceived; index++)
    view.letters.push(desk.letter(index % LETTERS_KEPT));
  return view;
}

function formationView(formation: Formation): FormationView {
  const view: FormationView = {
    formation,
    casualties: formation.casualties,
    column: formation.column,
    combat: formation.combat,
    mission: formation.mission,
    stores: formation.stores,
    place: formation.place,
    order: formation.order,
    via: viaOf(formation.order),
    outline: outlineOf(formation),
    moraleGrade: moraleGrade(formation),
    fatigueGrade: fatigueGrade(formation),
    columnLength: columnLength(formation),
    area: areaOf(formation),
    isHarassed: world.now < formation.column.harassedUntil,
  };
  for (let slot = 0; formation.isFighting && slot < formation.combat.unitCount; slot++)
    view.units.push(formation.unit(slot));
  for (let slot = 0; slot < PARTIES_EACH; slot++) {
    const party = formation.party(slot);
    if (party.kind !== PartyKind.IDLE)
      view.parties.push({ party, place: party.place, radius: party.isPosted ? speedOfParty(party) : 0 });
  }
  return view;
}

export function truthView(): TruthView {
  const view: TruthView = { umpireAt: world.umpireAt };
  for (let index = 0; index < plan.formations; index++)
    if (world.formation(index).isRaised) view.formations.push(formationView(world.formation(index)));
  for (let seat = 0; seat < plan.seats; seat++) {
    const commander = world.commander(seat);
    view.commanders.push({ commander, headquarters: commander.headquarters, person: commander.person });
  }
  for (let owner = 0; owner < world.stables; owner++) {
    for (let left = world.riding(owner); left !== 0; left &= left - 1) {
      const dispatch = world.dispatch(owner, ctz(left));
      view.couriers.push({ dispatch, place: dispatch.place });
    }
  }
  for (let index = 0; index < plan.formations >> 1; index++)
    if (world.battle(index).isRaging) view.battles.push(world.battle(index));
  for (let town = 0; town < plan.towns; town++) {
    view.towns.push(world.town(town));
    view.fortresses.push(world.town(town).fortress);
  }
  for (let road = 0; road < plan.roads; road++) view.bridges.push(world.road(road).bridge);
  for (let theatre = 0; theatre < plan.theatres; theatre++) view.weather.push(world.weather(theatre));
  for (let side = 0; side < 2; side++) {
    view.points.push(pointsOf(side));
    view.losses.push(lossesOf(side));
    view.majorVictories.push(world.tally(side).majorVictories);
  }
  return view;
}
