import { count, list, percent, pointName } from "../../sdk/index.js";
import type { Hit } from "./model/events.js";
import type { Flight, Harm } from "./model/moves.js";
import type { Fate, Wind } from "./model/view.js";
import type { AirshipsEvent, AirshipsLegalMove, AirshipsMove } from "./model.js";

const FATES: Record<Fate, string> = {
  FLYING: "is flying",
  SHOT_DOWN: "is shot down",
  RAMMED: "is destroyed in the ram",
  COLLIDED: "is destroyed in the collision",
  CRASHED: "is wrecked on the high ground",
  LEFT_TABLE: "is out of the game, but is not a loss",
};

export function needed(toHit: number): string {
  return toHit === 6 ? "6" : `${toHit}+`;
}

function describeTurn(degrees: number): string {
  return `turns ${Math.abs(degrees)}° to ${degrees < 0 ? "port" : "starboard"}`;
}

function describeManoeuvre(move: AirshipsMove, stopped: boolean): string {
  if (move.kind === "EMERGE") return `${stopped ? "tries to emerge" : "emerges"} towards ${move.direction}°`;
  if (move.kind !== "FLY") return "";
  const { distance, turnAfter, turn, endTurn } = move;
  const onTheWay = turnAfter === 0 ? "at once" : `after ${turnAfter} cm`;
  return list([
    distance === 0 ? "hovers" : `${stopped ? "sets out to fly" : "flies"} ${distance} cm`,
    ...(turn === 0 ? [] : [`${describeTurn(turn)} ${onTheWay}`]),
    ...(endTurn === 0 || stopped ? [] : [describeTurn(endTurn) + (turn === 0 ? "" : " at the end")]),
  ]);
}

function describeFlight(
  aircraft: string,
  move: AirshipsMove,
  { end, heading, stop, obstacle }: Flight,
): string {
  const outcomes = {
    CLOUD: `is held by cloud ${obstacle} at`,
    HILL: `strikes hill ${obstacle} at`,
    EDGE: "leaves the table at",
  };
  const outcome = stop
    ? `; it ${outcomes[stop]} ${pointName(end)}`
    : `, to ${pointName(end)} heading ${heading}°`;
  return `${aircraft} ${describeManoeuvre(move, stop !== null)}${outcome}`;
}

function describeHarm({ structureLost, destroyChance }: Harm): string {
  return `${structureLost.mean.toFixed(1)} structure on average, ${percent(destroyChance)} to destroy`;
}

export function describeMove({ move, flight, rams, shots, burst }: AirshipsLegalMove): string {
  if (move.kind === "OPEN") return "Roll to see who starts, then for the first wind.";
  if (move.kind === "HOLD_FIRE") return `${move.aircraft} holds the fire of its ${move.weapon} weapon.`;
  if (move.kind === "FIRE" && burst) {
    const odds = `${needed(burst.toHit)} to hit, ${describeHarm(burst.target)}`;
    return `${move.aircraft} fires its ${move.weapon} weapon at ${move.target} (${odds}).`;
  }
  if (!flight) return `${move.aircraft} ${move.kind === "STAY" ? "stays in" : "rolls to leave"} its cloud.`;
  const notes = rams.map(
    ({ target, odds }) =>
      `rams ${target} on ${needed(odds.toHit)} (${percent(odds.target.destroyChance)} to destroy it, ${percent(odds.rammer.destroyChance)} to be destroyed)`,
  );
  if (shots.length > 0) notes.push(`could fire at ${list([...new Set(shots.map(({ target }) => target))])}`);
  return `${[describeFlight(move.aircraft, move, flight), ...notes].join("; ")}.`;
}

export function describeWind({ force, heading }: Wind): string {
  return heading === null ? "no wind" : `wind ${force} cm towards ${heading}°`;
}

/** Each section's hits as a sum, such as "2 + 2", and what they left. */
export function damageBySection(hits: readonly Hit[]): { section: number; damage: string; left: number }[] {
  const leftIn = new Map(hits.map(({ section, left }) => [section, left]));
  return [...leftIn].map(([section, left]) => {
    const damage = hits.filter((hit) => hit.section === section).map((hit) => hit.damage);
    return { section, damage: damage.join(" + "), left };
  });
}

function describeDamage(hits: readonly Hit[]): string {
  return list(
    damageBySection(hits).map(
      ({ section, damage, left }) =>
        `${damage} in section ${section} (${left === 0 ? "wrecked" : `${left} left`})`,
    ),
  );
}

/** The two sides' dice alternate. */
export function openingRolls(dice: readonly number[], side: number): number[] {
  return dice.filter((_, die) => die % 2 === side);
}

export function describeEvent(event: AirshipsEvent): string {
  switch (event.type) {
    case "AirshipsOpened": {
      const rolls = event.sides.map(
        (id, side) => `${id} rolls ${openingRolls(event.dice, side).join(" then ")}`,
      );
      return `For the opening, ${list(rolls)}: ${event.side} starts.`;
    }
    case "AirshipsTurnBegan":
      return `Round ${event.round}: ${event.side} to move.`;
    case "AirshipsWindRolled":
      return event.wind.heading === null
        ? "The scatter die shows a Hit: there is no wind."
        : `The wind carries aircraft and clouds ${event.wind.force} cm towards ${event.wind.heading}°.`;
    case "AirshipsMoved":
      return `${describeFlight(event.aircraft, event.move, event.flight)}.`;
    case "AirshipsExitRolled": {
      const { aircraft, cloud, distance, dice } = event;
      const outcome =
        distance === null ? `stays in cloud ${cloud}` : `will leave cloud ${cloud} by ${distance} cm`;
      return `${aircraft} ${dice.length > 0 ? `rolls ${dice.join(" then ")} and ` : ""}${outcome}.`;
    }
    case "AirshipsCloudTested":
      return `In cloud ${event.cloud}, ${list(event.occupants.map((id, index) => `${id} rolls ${event.dice[index]}`))}.`;
    case "AirshipsCollided":
      return `${event.aircraft} and ${event.other} collide.`;
    case "AirshipsRamRolled":
      return `${event.aircraft} needs ${needed(event.toHit)} to ram ${event.target}, rolls ${event.dice[0]} and ${event.hits > 0 ? "strikes it" : "misses"}.`;
    case "AirshipsFired": {
      const { aircraft, weapon, target, toHit, dice, hits } = event;
      return `${aircraft} fires its ${weapon} weapon at ${target}, needs ${needed(toHit)} and rolls ${dice.join(" ")}: ${hits > 0 ? count(hits, "hit") : "no hit"}.`;
    }
    case "AirshipsHeldFire":
      return `${event.aircraft} holds the fire of its ${event.weapon} weapon.`;
    case "AirshipsDamaged":
      return `${event.aircraft} takes ${describeDamage(event.damage)}.`;
    case "AirshipsAircraftRemoved": {
      const cause = event.fate === "LEFT_TABLE" ? "is blown off the table: it" : "drifts into a hill and";
      return `${event.aircraft} ${event.byWind ? `${cause} ` : ""}${FATES[event.fate]}.`;
    }
  }
}
