// What everyone knows: the map, and nothing of the armies.
import { boolean, float, id, int, record, text, type ValueOf } from "../../../sdk/index.js";
import { inKm, type Roster } from "../roster.js";
import type { MapSource } from "../scenario/map.js";
import { Depot, Fortress, Terrain } from "./enums.js";
import { Point } from "./names.js";

const Town = record("CampaignTown", "A town, as everyone knows it.", {
  id: id("Its name."),
  point: Point("Where it is."),
  latitude: float("Null on a map drawn in kilometres.").orNull(),
  longitude: float("Null on a map drawn in kilometres.").orNull(),
  points: int("Victory points for holding it at the end."),
  theatre: id("The theatre whose weather it has."),
  hostileTo: id("The side that its people hate.").orNull(),
  village: boolean("It is a village or a pass, and not a true town."),
  pass: boolean("It is a mountain pass."),
  firstFortress: Fortress("Its walls at the start."),
  firstDepot: Depot("Its depot at the start."),
  firstOwner: id("The side that held it at the start.").orNull(),
});

const Bridge = record("CampaignBridge", "Where a road crosses a river.", {
  point: Point("Where it is."),
  river: id("The river."),
  brokenAtStart: boolean("It was down when the campaign began."),
});

const Road = record("CampaignRoad", "A road between two neighbouring towns, good both ways.", {
  from: id("One town."),
  to: id("The other."),
  km: float("Its length."),
  major: boolean("A major road, and not a secondary one."),
  bridge: Bridge("Its bridge, if any.").orNull(),
});

const River = record("CampaignRiver", "A river.", {
  name: text("Its name."),
  course: Point("Its bends, in order.").list().price({ field: 1, multiplier: 20 }),
});

const Area = record("CampaignArea", "A stretch of one kind of ground.", {
  terrain: Terrain("Its kind."),
  name: text("Its name, if it has one.").orNull(),
  outline: Point("Its corners, in order.").list().price({ field: 1, multiplier: 20 }),
});

export const PublicMap = record("CampaignMap", "What everyone knows. It never changes, so read it once.", {
  widthKm: float("From west to east."),
  heightKm: float("From north to south."),
  hexKm: float("Between the centres of neighbouring hexes of terrain."),
  towns: Town("Every town.").list().price({ field: 1, multiplier: 200 }),
  roads: Road("Every road.").list().price({ field: 1, multiplier: 300 }),
  rivers: River("Every river.").list().price({ field: 1, multiplier: 30 }),
  areas: Area("Laid over the plain, each over those before it.").list().price({ field: 1, multiplier: 50 }),
});

export type PublicMap = ValueOf<typeof PublicMap>;
export type PublicTown = ValueOf<typeof Town>;

function upper<Text extends string>(text: Text): Uppercase<Text> {
  return text.toUpperCase() as Uppercase<Text>;
}

export function publicMap({ coordinates }: MapSource, { chart, theatres }: Roster): PublicMap {
  return {
    widthKm: chart.width / 1000,
    heightKm: chart.height / 1000,
    hexKm: chart.hexes.metres / 1000,
    towns: chart.towns.map((town) => {
      const [latitude = null, longitude = null] = coordinates === "degrees" ? town.at : [];
      return {
        id: town.id,
        point: inKm(town),
        latitude,
        longitude,
        points: town.points,
        theatre: town.theatre ?? theatres.id(0),
        hostileTo: town.hostileTo ?? null,
        firstOwner: town.owner ?? null,
        firstFortress: upper(town.fortress ?? "none"),
        firstDepot: upper(town.depot ?? "none"),
        village: town.village || town.pass,
        pass: town.pass,
      };
    }),
    roads: chart.roads.map(({ from, to, length, major, bridge }) => ({
      from: from.id,
      to: to.id,
      km: length / 1000,
      major,
      bridge: bridge && { point: inKm(bridge), river: bridge.river, brokenAtStart: bridge.broken },
    })),
    rivers: chart.rivers.map(({ name, course }) => ({ name, course: course.map(inKm) })),
    areas: chart.areas.map(({ kind, name, outline }) => ({
      terrain: upper(kind),
      name: name ?? null,
      outline: outline.map(inKm),
    })),
  };
}
