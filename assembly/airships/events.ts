import { Dice } from "../core/dice";
import { EVERYONE, Journal } from "../core/journal";
import { course, Stop } from "./course";
import { Move, Point } from "./moves";
import { Fate } from "./sky";

/** What a die is rolled for. */
export enum Roll {
  OPENING,
  WIND_FORCE,
  SCATTER,
  LEAVE_CLOUD,
  EXIT_DISTANCE,
  CLOUD_TEST,
  RAM,
  SHOT,
  LOCATION,
  DAMAGE,
}

export class Flight {
  /** The start, the corner if there is one, and the end. */
  path: Point[] = [];
  heading: i32 = 0;
  stop: Stop = Stop.NONE;
  obstacle: i32 = 0;
}

export function pathOf(start: Point, corner: Point, end: Point): Point[] {
  const isStraight =
    (corner.x === start.x && corner.y === start.y) || (corner.x === end.x && corner.y === end.y);
  return isStraight ? [start, end] : [start, corner, end];
}

/** The course last plotted, for the host. */
export function plottedFlight(): Flight {
  const path = pathOf(
    { x: course.startX, y: course.startY },
    { x: course.cornerX, y: course.cornerY },
    { x: course.x, y: course.y },
  );
  return { path, heading: course.heading, stop: course.stop, obstacle: course.obstacle };
}

export class Opened {
  side: i32 = 0;
}

export class TurnBegan {
  round: i32 = 0;
  side: i32 = 0;
}

export class Drift {
  aircraft: i32 = 0;
  x: i32 = 0;
  y: i32 = 0;
}

export class WindRolled {
  force: i32 = 0;
  heading: i32 = 0;
  drifted: Drift[] = [];
  clouds: Point[] = [];
}

export class Moved {
  move: Move = new Move();
  flight: Flight = new Flight();
}

/** With no die, it chose to stay. */
export class ExitRolled {
  aircraft: i32 = 0;
  cloud: i32 = 0;
  /** 0 when it stays. */
  distance: i32 = 0;
}

export class CloudTested {
  cloud: i32 = 0;
  aircraft: u32 = 0;
}

export class Collided {
  aircraft: i32 = 0;
  other: i32 = 0;
}

export class Attack {
  aircraft: i32 = 0;
  target: i32 = 0;
  /** Not for a ram. */
  weapon: i32 = 0;
  toHit: i32 = 0;
  hitChance: f64 = 0;
  hits: i32 = 0;
}

export class Hit {
  section: i32 = 0;
  damage: i32 = 0;
  left: i32 = 0;
}

export class Damaged {
  aircraft: i32 = 0;
  hits: Hit[] = [];
  /** A bit for each weapon that the hits put out of action. */
  silenced: u32 = 0;
}

export class Removed {
  aircraft: i32 = 0;
  fate: Fate = Fate.FLYING;
  byWind: bool = false;
  /** By its side, in all. */
  pointsLost: i32 = 0;
}

/** Exactly one of the records is set. */
export class Event {
  audience: u32 = EVERYONE;
  dice: i32[] = [];
  opened: Opened | null = null;
  turnBegan: TurnBegan | null = null;
  windRolled: WindRolled | null = null;
  moved: Moved | null = null;
  exitRolled: ExitRolled | null = null;
  cloudTested: CloudTested | null = null;
  collided: Collided | null = null;
  rammed: Attack | null = null;
  fired: Attack | null = null;
  heldFire: Attack | null = null;
  damaged: Damaged | null = null;
  removed: Removed | null = null;
}

export const journal = new Journal<Event>();
let facesShown = 0;

export function beginRecord(): void {
  facesShown = 0;
}

/** Adds an event, with the faces rolled since the one before. Only while the journal is open. */
export function record(dice: Dice, event: Event): void {
  event.dice = dice.rolled.slice(facesShown);
  facesShown = dice.rolled.length;
  journal.add(event);
}
