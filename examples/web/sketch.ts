// All that differs between rulesets on the board: where the server's answers are drawn, and what a click asks for.
import type { Limits, Move, MoveInput, Unit } from "./api.js";
import type { Spot } from "./board.js";
import {
  along,
  centre,
  distance,
  headingOf,
  hexagons,
  least,
  nearestIn,
  type Point,
  polygon,
} from "./geometry.js";
import { decimal, percent, shortTime, term, words } from "./words.js";

/** What tells apart the moves to one place, such as the altitude. */
export type Dials = Record<string, string | number>;

export interface Choice {
  input: MoveInput;
  dials?: Dials | undefined;
  /** What it would do, once the server has said. */
  move?: Move | undefined;
}

export interface Sketch {
  /** What plays it when it has no number. */
  typed?: MoveInput | undefined;
  /** It is chosen by a click on this hex, or on one of these units, or anywhere in reach. Or else from the list. */
  hex?: Point | undefined;
  on?: string[] | undefined;
  isFree?: boolean;
  dials?: Dials;
  /** Of the moves to one place, a click offers the one with the best odds, and then the least effort. */
  odds?: { value: number; figure: string; unit: string } | null;
  effort?: number;
  path?: Point[] | undefined;
  heading?: number | undefined;
  /** Ways that do not start where the unit is drawn, and the stops on them. */
  routes?: Point[][] | undefined;
  stops?: Point[] | undefined;
  targets?: string[];
  notes?: string[] | undefined;
}

const chance = (value: number, unit: string) => ({ value, figure: percent(value), unit });

/** A ruleset that is not here is played from the list. */
export function sketchOf(move: Move, units: readonly Unit[] = []): Sketch {
  switch (move.__typename) {
    case "DogfightLegalMove": {
      const { dogfight, pose, poses, aims } = move;
      const heading = headingOf(pose.facing);
      return {
        typed: { dogfight },
        hex: centre(pose),
        dials: { heading, altitude: pose.altitude, speed: pose.speed },
        odds: aims[0] ? chance(Math.max(...aims.map(({ hitChance }) => hitChance)), words.toHit) : null,
        effort:
          dogfight.steps.filter((step) => step !== "FORWARD").length + Math.abs(dogfight.speedChange) / 2,
        path: [...poses, pose].map(centre),
        heading,
        targets: aims.map(({ target }) => target),
      };
    }
    case "FleetActivation":
      return { on: units.filter(({ group }) => group === move.group).map(({ key }) => key) };
    case "FleetManoeuvre": {
      const { ship, steps, path, end, targets } = move;
      const typed = { fleet: { manoeuvre: { ship, steps } } } as MoveInput;
      return { typed, isFree: true, path: [...path, end], heading: end.heading, targets };
    }
    case "FleetAttack":
      return { on: [move.target], odds: chance(move.destroyChance, words.toDestroy), targets: [move.target] };
    case "AirshipsLegalMove": {
      const { airships, flight, burst, shots, rams } = move;
      const on = airships.target === null ? undefined : [airships.target];
      return {
        typed: { airships },
        on,
        isFree: flight !== null,
        dials: { weapon: airships.weapon ?? "" },
        odds: burst && chance(burst.hitChance, words.toHit),
        path: flight ? [...flight.path, flight.end] : undefined,
        heading: flight?.heading,
        targets: on ?? [...shots, ...rams].map(({ target }) => target),
      };
    }
    case "EaglesLegalMove": {
      const { eagles, stand, attack } = move;
      const on = eagles.target === null ? undefined : [eagles.target];
      const isStep = eagles.order === "MOVE" || eagles.order === "TURN";
      const heading = headingOf(stand.facing);
      return {
        typed: { eagles },
        hex: isStep ? centre(stand) : undefined,
        on,
        dials: isStep ? { heading } : { order: term(eagles.order) },
        odds: attack && {
          value: attack.meanLosses,
          figure: decimal(attack.meanLosses),
          unit: words.meanLosses,
        },
        effort: Number(eagles.facing !== null),
        path: [centre(stand)],
        heading,
        targets: on ?? [],
      };
    }
    case "CampaignLegalMove": {
      const { marches = [], deliveries = [] } = move.forecast ?? {};
      const when = (time: string | null): string => (time ? shortTime(time) : words.never);
      return {
        routes: marches.map(({ route }) => route),
        stops: marches.flatMap(({ halts }) => halts.map(({ point }) => point)),
        notes: [
          ...marches.map(({ formation, km, arrivesAt, fatigue, fatigueGrade }) =>
            words.march(formation, decimal(km), when(arrivesAt), Math.round(fatigue), term(fatigueGrade)),
          ),
          ...deliveries.map(({ recipient, deliveredAt }) => words.delivery(recipient, when(deliveredAt))),
        ],
      };
    }
    default:
      return {};
  }
}

/** As SVG paths: where a unit can go, where it can fire from where it is, and where after a move. */
export function zonesOf(limits: Limits | null): { reach?: string; fire?: string; threat?: string } {
  switch (limits?.__typename) {
    case "DogfightLimits":
      return { reach: hexagons(limits.destinations), threat: hexagons(limits.threatened) };
    case "FleetLimits":
      return {
        reach: limits.courses.map(({ area }) => polygon(area)).join(""),
        threat: limits.areas.map(({ outline }) => polygon(outline)).join(""),
      };
    case "AirshipsLimits":
      return {
        reach: limits.range.svgPath,
        fire: limits.guns.map(({ fieldOfFire }) => fieldOfFire.svgPath).join(""),
        threat: limits.threat.svgPath,
      };
    case "EaglesLimits":
      return {
        reach: hexagons(limits.destinations),
        fire: hexagons(limits.fireHexes),
        threat: hexagons([...limits.fireHexes, ...limits.chargeHexes]),
      };
    default:
      return {};
  }
}

/** The API takes lengths to two decimals. Rounding down keeps them within a limit. */
export const hundredths = (length: number): number => Math.floor(100 * length + 1e-6) / 100;

/** The moves that end nearest to a spot, on a table that has no hexes. */
export async function steer(
  limits: Limits | null,
  { at, slack }: Spot,
  preview: (input: MoveInput) => Promise<Move>,
): Promise<Choice[]> {
  if (limits?.__typename === "AirshipsLimits") {
    const to = { x: hundredths(at.x), y: hundredths(at.y) };
    const move = await preview({ airships: { kind: "STEER", aircraft: limits.aircraft, to } });
    if (move.__typename !== "AirshipsLegalMove") return [];
    const { airships } = move;
    const turns = [-1, -0.5, 0, 0.5, 1].map((part) => Math.trunc(part * limits.maxEndTurn));
    if (airships.endTurn === null) return [{ input: { airships }, move }];
    return [...new Set([airships.endTurn, ...turns])].map((endTurn) => ({
      input: { airships: { ...airships, endTurn } },
      dials: { endTurn },
      move: endTurn === airships.endTurn ? move : undefined,
    }));
  }
  if (limits?.__typename !== "FleetLimits") return [];
  const courses = limits.courses.map((course) => ({ ...course, end: nearestIn(course.area, at) }));
  const start = courses.find(({ legs }) => legs.length === 0)?.end ?? at;
  const nearest = distance(least(courses, ({ end }) => distance(end, at))?.end ?? at, at);
  return courses
    .filter(({ end }) => distance(end, at) <= nearest + slack / 2)
    .flatMap(({ legs, lastTurns, end }) => {
      const way = legs.flatMap(({ steps, heading }) => {
        const advance = hundredths(along(start, end, heading));
        return advance > 0 ? [...steps, { advance }] : steps;
      });
      return lastTurns.map(({ steps, heading }) => ({
        input: { fleet: { manoeuvre: { ship: limits.ship, steps: [...way, ...steps] } } } as MoveInput,
        dials: { heading },
      }));
    });
}
