// What the umpire sees.
import { boolean, float, id, int, itemAt, NONE, nameOf, record, type ValueOf } from "../../../sdk/index.js";
import type { KernelTruth } from "../kernel.js";
import { inKm } from "../roster.js";
import { DispatchKind, Presence, Weather } from "./enums.js";
import { Formation, readFormation } from "./formation.js";
import { formationId, type Names, Point, seatId, sideId, subjectId, time, townId } from "./names.js";
import { BRIDGE, TOWN } from "./notes.js";

const Commander = record("CampaignCommander", "Where a commander really is (CAM-G2).", {
  id: seatId("His seat.").from("seat"),
  side: sideId("His side."),
  presence: Presence("What he is doing in person."),
  point: Point("Where he is in person."),
  headquarters: Point("Where his headquarters is."),
  escort: formationId("The formation that his headquarters follows.").orNull(),
  deputy: boolean("A deputy has taken his place.").from("isDeputy"),
});

const Courier = record(
  "CampaignCourier",
  "A message on its way.",
  {
    kind: DispatchKind("What it is."),
    side: id("The side whose riders carry it."),
    sender: subjectId("The formation, commander or town that wrote it."),
    recipient: subjectId("Whom it is now being taken to."),
    sentAt: time("When it was written."),
    riders: int("The couriers that still carry it."),
    captured: boolean("It has been taken from the side that wrote it.").from("isCaptured"),
    point: Point("Where it is."),
  },
  {
    fromKernel: ({ isCaptured, side }: KernelTruth["couriers"][number]["dispatch"], { roster }: Names) => ({
      side: roster.sides.id(isCaptured ? 1 - side : side),
    }),
  },
);

const BattleSide = record("CampaignBattleSide", "One side's part in a battle.", {
  side: id("The side."),
  men: int("The men that it has brought to the field."),
  losses: int("The men that it has lost so far."),
});

const Battle = record(
  "CampaignBattle",
  "A battle that is being fought.",
  {
    point: Point("The middle of the field."),
    near: townId("The nearest town."),
    began: time("When it began."),
    attacker: sideId("The side that began it."),
    sectors: int("How many the field is divided into."),
    sides: BattleSide("Both sides.").list(),
  },
  {
    fromKernel: (battle: KernelTruth["battles"][number], { roster: { sides } }: Names) => ({
      point: inKm(battle),
      sides: [
        { side: sides.id(0), men: battle.firstMen, losses: battle.firstLosses },
        { side: sides.id(1), men: battle.secondMen, losses: battle.secondLosses },
      ],
    }),
  },
);

const TownState = record(
  "CampaignTownState",
  "A town as it really is.",
  {
    siegeProgress: float("During a siege: from 0 to 1, at which the fortress surrenders.").orNull(),
    worksPoint: Point("Where its works are.").orNull(),
    pontoonPoint: Point("Where its bridge of boats is.").orNull(),
    ...TOWN,
  },
  {
    fromKernel: (town: KernelTruth["towns"][number], { kernel }: Names) => ({
      siegeProgress: town.investment < kernel.Investment.BESIEGED ? null : town.progress / town.resistance,
      worksPoint: town.works === kernel.Works.NONE ? null : inKm({ x: town.worksX, y: town.worksY }),
      pontoonPoint: town.pontoonX === NONE ? null : inKm({ x: town.pontoonX, y: town.pontoonY }),
    }),
  },
);

const BridgeState = record("CampaignBridgeState", "A road's bridge as it really is.", BRIDGE);

const Theatre = record("CampaignTheatre", "A part of the map with weather of its own.", {
  theatre: id("Its id."),
  weather: Weather("Today's."),
});

const Side = record("CampaignSide", "How a side stands.", {
  id: id("The side."),
  points: int("Its victory points, if the game ended now."),
  losses: int("Its dead, wounded, missing and captured."),
  majorVictories: int("The major battles it has won (CAM-C33)."),
});

export const Truth = record(
  "CampaignTruth",
  "What the umpire sees.",
  {
    formations: Formation("The destroyed ones too.").list().price({ field: 1, multiplier: 80 }),
    commanders: Commander("One for each seat.").list(),
    couriers: Courier("Every message on its way.").list().price({ field: 1, multiplier: 50 }),
    battles: Battle("Those being fought.").list(),
    towns: TownState("Every town.").list().price({ field: 1, multiplier: 200 }),
    bridges: BridgeState("Every bridge of a road.").list().price({ field: 1, multiplier: 80 }),
    weather: Theatre("For each theatre.").list(),
    sides: Side("Both sides.").list(),
    stopsAt: time("When the clock stops for the umpire, if he has named an hour.").orNull().from("umpireAt"),
  },
  {
    fromKernel(truth: KernelTruth, names: Names) {
      const { kernel, roster } = names;
      return {
        formations: truth.formations.map((view) => readFormation(view, names)),
        commanders: truth.commanders.map(({ commander, headquarters, person }) =>
          Commander.read(commander, names, { point: inKm(person), headquarters: inKm(headquarters) }),
        ),
        couriers: truth.couriers.map(({ dispatch, place }) =>
          Courier.read(dispatch, names, { point: inKm(place) }),
        ),
        towns: truth.towns.map((town, index) =>
          TownState.read(town, names, {
            id: roster.towns.id(index),
            fortress: nameOf(kernel.Fortress, itemAt(truth.fortresses, index)),
          }),
        ),
        bridges: roster.chart.roads.flatMap(({ from, to, bridge }, road) =>
          bridge ? BridgeState.read({ from: from.id, to: to.id, bridge: truth.bridges[road] }, names) : [],
        ),
        weather: truth.weather.map((weather, theatre) =>
          Theatre.read({ theatre: roster.theatres.id(theatre), weather }, names),
        ),
        sides: roster.sides.entries.map(({ id }, side) => ({
          id,
          points: itemAt(truth.points, side),
          losses: itemAt(truth.losses, side),
          majorVictories: itemAt(truth.majorVictories, side),
        })),
      };
    },
  },
);

export type Truth = ValueOf<typeof Truth>;
