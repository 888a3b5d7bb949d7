import { itemAt, kernelValues, NONE, numberIn } from "../../sdk/index.js";
import { pairsOf } from "./chart.js";
import { markRivers, terrainOfHexes } from "./hexes.js";
import type { CampaignKernel } from "./kernel.js";
import { parameters } from "./parameters/index.js";
import type { Roster } from "./roster.js";
import { detachmentsOf } from "./scenario/forces.js";
import { TERRAINS } from "./scenario/map.js";
import type { CampaignScenario } from "./scenario.js";

function setUpMap(kernel: CampaignKernel, { chart, sides, towns, theatres }: Roster): void {
  for (const [index, theatre] of theatres.entries.entries())
    kernel.setTheatre(index, { ...theatre, weather: numberIn(kernel.Weather, theatre.weather) });
  for (const [index, town] of chart.towns.entries()) {
    kernel.setTown(index, {
      ...town,
      theatre: Math.max(0, theatres.numberOf(town.theatre)),
      owner: sides.numberOf(town.owner),
      hostileTo: sides.numberOf(town.hostileTo),
      fortress: numberIn(kernel.Fortress, town.fortress ?? "none"),
      depot: numberIn(kernel.Depot, town.depot ?? "none"),
      isVillage: town.village || town.pass,
      exitCount: 0,
    });
  }
  for (const [index, { from, to, length, major, bridge }] of chart.roads.entries()) {
    kernel.setRoad(index, {
      from: towns.numberOf(from.id),
      to: towns.numberOf(to.id),
      length,
      bridgeAt: bridge?.along ?? NONE,
      isMajor: major,
      isBridgeBroken: bridge?.broken ?? false,
    });
  }
  for (const [index, [a, b]] of chart.rivers.flatMap(({ course }) => pairsOf(course)).entries())
    kernel.setReach(index, { x1: a.x, y1: a.y, x2: b.x, y2: b.y });
}

function setUpForces(kernel: CampaignKernel, { sides, seats, formations, towns }: Roster): void {
  for (const [index, formation] of formations.entries.entries()) {
    const side = sides.numberOf(formation.side);
    const detachments = detachmentsOf(formation);
    kernel.setMuster(index, {
      ...formation,
      side,
      commander: seats.numberOf(formation.commander),
      town: towns.numberOf(formation.town),
      nation: numberIn(kernel.Nation, formation.nation ?? sides.at(side).nation),
      cavalryClass: numberIn(kernel.Cavalry, formation.cavalryClass),
      quality: numberIn(kernel.Quality, formation.quality),
      grade: numberIn(kernel.MoraleGrade, formation.morale),
      artillery: numberIn(kernel.Artillery, formation.artillery),
      parent: formations.numberOf(formation.parent),
      firstSlot: formations.numberOf(detachments[0]),
      slots: detachments.length,
      hasEngineers: formation.engineers,
      hasPark: formation.park,
      isAdvanceGuard: formation.advanceGuard,
      isDetachment: formation.detachment,
      isDeployed: formation.deployed,
    });
  }
  for (const [seat, commander] of seats.entries.entries()) {
    const headquarters = commander.headquarters ?? commander.formations[0]?.id;
    const escort = formations.entries.find(({ id, side }) => id === headquarters && side === commander.side);
    kernel.setSeat(seat, {
      ...commander,
      side: sides.numberOf(commander.side),
      rank: numberIn(kernel.Rank, commander.rank),
      escort: formations.numberOf(escort?.id),
      town: towns.numberOf(escort?.town ?? headquarters),
    });
  }
}

export function setUp(kernel: CampaignKernel, scenario: CampaignScenario, roster: Roster): void {
  const { chart, calendar } = roster;
  const hexesAddress = kernel.beginSetup(kernelValues(kernel, parameters, scenario.rules), {
    towns: chart.towns.length,
    roads: chart.roads.length,
    reaches: chart.rivers.reduce((total, { course }) => total + course.length - 1, 0),
    theatres: roster.theatres.entries.length,
    formations: roster.formations.entries.length,
    seats: roster.seats.entries.length,
    hexColumns: chart.hexes.columns,
    hexRows: chart.hexes.rows,
    hexMetres: chart.hexes.metres,
    start: calendar.start,
    end: calendar.end,
    majorBattlePoints: scenario.victory.majorBattle,
    pointsPerThousand: scenario.victory.thousandLosses,
    fortressPoints: scenario.victory.fortress,
    majorDepotPoints: scenario.victory.majorDepot,
    secondaryDepotPoints: scenario.victory.secondaryDepot,
  });
  const terrains = TERRAINS.map((kind) => numberIn(kernel.Terrain, kind));
  const hexes = terrainOfHexes(chart).map((place) => itemAt(terrains, place));
  markRivers(chart, hexes, kernel.RIVER_NEARBY.value);
  new Uint8Array(kernel.memory.buffer, hexesAddress, hexes.length).set(hexes);
  setUpMap(kernel, roster);
  setUpForces(kernel, roster);
  kernel.finishSetup();
}
