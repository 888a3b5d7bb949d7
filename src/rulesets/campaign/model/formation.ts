// A formation as it really is.
import { boolean, float, id, int, NONE, nameOf, record, type ValueOf } from "../../../sdk/index.js";
import type { KernelTruth } from "../kernel.js";
import { inKm } from "../roster.js";
import {
  Artillery,
  CavalryClass,
  FatigueGrade,
  Intensity,
  MoraleGrade,
  Nation,
  PartyKind,
  Quality,
  Stance,
  Supply,
  Tactic,
} from "./enums.js";
import { Move, readMove } from "./moves.js";
import {
  formationId,
  inParts,
  kilometres,
  type Names,
  ordinal,
  Point,
  points,
  pointsOf,
  seatId,
  sideId,
  time,
  townId,
} from "./names.js";
import { Task } from "./notes.js";

const CombatUnit = record("CampaignCombatUnit", "A part of a formation on a battlefield (CAM-C4).", {
  unit: int("Its number in the formation, from 1."),
  men: int("Its strength."),
  cavalry: boolean("It is mounted.").from("isCavalry"),
  point: Point("Where it is."),
  sector: ordinal("Its sector of the field, from 1."),
  tactic: Tactic("What it is doing."),
  intensity: Intensity("How hard."),
  underOrders: boolean("A player chose that, and not its own general.").from("isUnderOrders"),
});

const Party = record("CampaignParty", "A few riders away from their formation.", {
  kind: PartyKind("What they are out for."),
  riders: int("How many they are."),
  point: Point("Where they are."),
  escorted: boolean("They have an escort.").from("isEscorted"),
  radiusKm: float("The reach of a screen that is in place.").orNull(),
  prisoners: int("The prisoners in their column."),
  guards: int("The infantry who guard those."),
  returning: boolean("They are on their way back.").from("isReturning"),
});

export const Formation = record("CampaignFormation", "A formation as it really is (CAM-A1).", {
  id: formationId("Its name.").from("index"),
  side: sideId("Its side."),
  commander: seatId("The seat that it answers to."),
  destroyed: boolean("It no longer exists."),
  point: Point("Where the head of its column is."),
  town: id("The town that it is in, if any.").orNull(),
  near: id("The nearest town."),
  state: Stance("What it is doing.").from("stance"),
  stateSince: time("Since when.").from("stanceSince"),
  order: Move("Its standing order."),
  retreating: boolean("It is falling back.").from("isRetreating"),
  inBattle: boolean("It is fighting."),
  leader: seatId("The commander who leads it in person.").orNull(),
  nation: Nation("Whose troops they are."),
  quality: Quality("Their quality."),
  cavalryClass: CavalryClass("Its kind of horse."),
  artillery: Artillery("Its share of guns."),
  park: boolean("An artillery park is with it (CAM-A50).").from("hasPark"),
  infantry: int("Foot with the colours."),
  cavalry: int("Horse with the colours."),
  stragglers: int("Men who have dropped behind, and may rejoin."),
  fallen: int("Casualties of the present battle, not yet sorted."),
  wounded: int("Men in hospital."),
  hospital: townId("The town where they lie.").orNull(),
  dead: int("Men killed."),
  missing: int("Men gone for good."),
  captured: int("Men taken by the enemy."),
  prisonersHeld: int("Enemies that it has taken and guards."),
  morale: points("In points; it routs at 0."),
  baseMorale: points("What rest brings its morale back to."),
  moraleGrade: MoraleGrade("Its morale in words."),
  fatigue: points("In points, from 0 to 100."),
  fatigueGrade: FatigueGrade("Its fatigue in words."),
  marchedKm: kilometres("Since the campaign began.").from("odometer"),
  columnKm: float("The length of road that it takes up on the march."),
  column: Point(
    "Where its column lies, from head to tail; empty when it is closed up. Null under rules version 1.",
  )
    .list()
    .orNull()
    .price({ field: 1, multiplier: 2 }),
  areaKm2: float("The ground that it covers."),
  engineers: boolean("It has engineers.").from("hasEngineers"),
  detachment: boolean("It fights only when it is attacked (CAM-C1).").from("isDetachment"),
  parent: id("The formation that it was detached from.").orNull(),
  task: Task("The siege or work that it is at, or marching to.").orNull(),
  sheltered: boolean("It is inside a fortress.").from("isSheltered"),
  investing: boolean("It counts towards the blockade or siege of `near`."),
  harassed: boolean("Enemy riders are harassing it."),
  supply: Supply("Its supply."),
  hoursOutOfSupply: inParts(60)("How long it has gone without.").from("want"),
  escorts: int("Its riders who are away with a courier or a commander."),
  units: CombatUnit("Empty outside a battle.").list().price({ field: 1, multiplier: 4 }),
  parties: Party("Those that are out.").list().price({ field: 1, multiplier: 2 }),
});

/** Beside its own record, the kernel gives what it works out about a formation. */
export function readFormation(
  view: KernelTruth["formations"][number],
  names: Names,
): ValueOf<typeof Formation> {
  const { kernel, roster } = names;
  const { place, order, via } = view;
  // Spreading so many fields is fifteen times slower, and leaves long-lived garbage.
  const formation = Object.assign(
    Object.assign({}, view.formation, view.casualties, view.column),
    view.combat,
    view.mission,
    view.stores,
  );
  return Formation.read(formation, names, {
    destroyed: !formation.exists,
    point: inKm(place),
    town: roster.towns.idOrNull(place.town),
    near: roster.towns.id(place.near),
    order: readMove({ order, via, formations: [formation.index] }, names),
    inBattle: formation.battle !== NONE && view.units.length > 0,
    hospital: formation.wounded > 0 ? undefined : null,
    moraleGrade: nameOf(kernel.MoraleGrade, view.moraleGrade),
    fatigueGrade: nameOf(kernel.FatigueGrade, view.fatigueGrade),
    columnKm: view.columnLength / 1000,
    column: pointsOf(view.outline),
    areaKm2: view.area / 1e6,
    parent: roster.formations.at(formation.index).parent ?? null,
    investing: formation.exists && formation.isInvesting,
    harassed: view.isHarassed,
    units: view.units.map((unit, slot) =>
      CombatUnit.read(unit, names, { unit: slot + 1, point: inKm(unit) }),
    ),
    parties: view.parties.map(({ party, place, radius }) =>
      Party.read(party, names, { point: inKm(place), radiusKm: radius > 0 ? radius / 1000 : null }),
    ),
  });
}
