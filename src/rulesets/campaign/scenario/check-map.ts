import { type Path, quote, type Report, reportRepeats } from "../../../sdk/index.js";
import { chartOf, distance, stagesOf } from "../chart.js";
import { MAP_LIMITS, type MapSource } from "./map.js";

const MAX_LATITUDE = 85;

function checkTowns(map: MapSource, sides: readonly string[], report: Report): void {
  const theatres = map.theatres.map(({ id }) => id);
  for (const key of ["theatres", "towns"] as const) {
    reportRepeats(
      map[key].map(({ id }, index) => ({ id, path: ["map", key, index, "id"] })),
      report,
    );
  }
  for (const [index, { rain, storm, snow }] of map.theatres.entries()) {
    if (rain + storm + snow > 100)
      report(["map", "theatres", index], "the chances of rain, storm and snow add up to more than 100");
  }
  for (const [index, town] of map.towns.entries()) {
    const choices = [
      ["owner", sides],
      ["hostileTo", sides],
      ["theatre", theatres],
    ] as const;
    for (const [key, ids] of choices) {
      const id = town[key];
      if (id !== undefined && !ids.includes(id))
        report(["map", "towns", index, key], `must be one of ${ids.join(", ")}, not ${quote(id)}`);
    }
  }
}

function checkSpots(map: MapSource, report: Report): void {
  const check = ([latitude = 0, longitude = 0]: readonly number[], path: Path): void => {
    if (Math.abs(latitude) > MAX_LATITUDE || Math.abs(longitude) > 180)
      report(["map", ...path], "is not a [latitude, longitude]: for kilometres, set coordinates: km");
  };
  if (map.coordinates === "degrees") {
    for (const [index, { at }] of map.towns.entries()) check(at, ["towns", index, "at"]);
    for (const [index, { course }] of map.rivers.entries())
      for (const [place, spot] of course.entries()) check(spot, ["rivers", index, "course", place]);
    for (const [index, { outline }] of map.terrain.entries())
      for (const [place, spot] of outline.entries()) check(spot, ["terrain", index, "outline", place]);
  }
  if (map.rivers.reduce((total, { course }) => total + course.length - 1, 0) > MAP_LIMITS.reaches)
    report(["map", "rivers"], `a map has at most ${MAP_LIMITS.reaches} stretches of river`);
  if (map.terrain.reduce((total, { outline }) => total + outline.length, 0) > MAP_LIMITS.corners)
    report(["map", "terrain"], `a map's outlines have at most ${MAP_LIMITS.corners} corners in all`);
}

function checkRoads(map: MapSource, report: Report): void {
  const neighbours = new Map(map.towns.map(({ id }) => [id, new Set<string>()]));
  for (const [index, { towns, km }] of map.roads.entries()) {
    for (const [place, id] of towns.entries())
      if (!neighbours.has(id))
        report(["map", "roads", index, "towns", place], `there is no town ${quote(id)}`);
    if (km && km.length !== towns.length - 1)
      report(["map", "roads", index, "km"], `needs ${towns.length - 1} lengths, one for each stage`);
  }
  const stages = stagesOf(map);
  if (stages.length > MAP_LIMITS.roads)
    report(
      ["map", "roads"],
      `a map has at most ${MAP_LIMITS.roads} roads, and this one has ${stages.length}`,
    );
  for (const { from, to, index } of stages) {
    if (from === to) report(["map", "roads", index], `leads from ${quote(from)} to itself`);
    else if (neighbours.get(from)?.has(to))
      report(["map", "roads", index], `${quote(from)} and ${quote(to)} are already joined`);
    neighbours.get(from)?.add(to);
    neighbours.get(to)?.add(from);
  }
  const first = map.towns[0]?.id ?? "";
  const reached = new Set([first]);
  for (const id of reached) for (const next of neighbours.get(id) ?? []) reached.add(next);
  for (const [index, { id }] of map.towns.entries()) {
    const path = ["map", "towns", index];
    if (!reached.has(id)) report(path, `no road joins ${quote(id)} to ${quote(first)}`);
    if ((neighbours.get(id)?.size ?? 0) > MAP_LIMITS.roadsATown)
      report(path, `at most ${MAP_LIMITS.roadsATown} roads may meet at ${quote(id)}`);
  }
}

function checkGeometry(map: MapSource, report: Report): void {
  const { width, height, hexes, towns, roads } = chartOf(map);
  if (Math.max(width, height) > 1000 * MAP_LIMITS.sideKm) {
    report(["map", "towns"], `a map is at most ${MAP_LIMITS.sideKm} km across: check each town's position`);
    return;
  }
  if (hexes.columns * hexes.rows > MAP_LIMITS.hexes)
    report(["map", "hexKm"], `a map has at most ${MAP_LIMITS.hexes} hexes: make them larger`);
  const spots = new Map<string, string>();
  for (const [index, { id, x, y }] of towns.entries()) {
    const other = spots.get(`${x} ${y}`);
    if (other !== undefined) report(["map", "towns", index, "at"], `${quote(other)} is already there`);
    spots.set(`${x} ${y}`, id);
  }
  for (const { from, to, length, index } of roads) {
    const name = `the road from ${quote(from.id)} to ${quote(to.id)}`;
    const straight = distance(from, to);
    if (length < straight)
      report(
        ["map", "roads", index, "km"],
        `${name} cannot be shorter than the straight line, ${straight / 1000} km`,
      );
    if (length > 1000 * MAP_LIMITS.roadKm)
      report(["map", "roads", index], `${name} is longer than ${MAP_LIMITS.roadKm} km`);
  }
}

export function checkMap(map: MapSource, sides: readonly string[], report: Report): void {
  let isSound = true;
  const note: Report = (path, cause) => {
    isSound = false;
    report(path, cause);
  };
  checkTowns(map, sides, note);
  checkSpots(map, note);
  checkRoads(map, note);
  if (isSound) checkGeometry(map, report);
}
