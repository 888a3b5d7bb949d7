import { ActionSet, NO_ACTION } from "../core/action-set";
import { Actions } from "./actions";
import { Courses, course, Stop } from "./course";
import { Flight, plottedFlight } from "./events";
import { Gunnery } from "./gunnery";
import { judgeMove } from "./legality";
import { isSameMove, Move, MoveKind } from "./moves";
import { BurstOdds, burstOdds, RamOdds, ramOdds, Target } from "./odds";
import { Ramming } from "./ramming";
import { Setup } from "./setup";
import { Sky } from "./sky";

export class Shot {
  weapon: i32 = 0;
  target: i32 = 0;
}

export class Ram {
  target: i32 = 0;
  odds: RamOdds = new RamOdds();
}

/** What a legal move would do. */
export class Preview {
  /** NO_ACTION for a move that is off the grid, or not the next aircraft's and weapon's. */
  action: i32 = NO_ACTION;
  move: Move = new Move();
  flight: Flight | null = null;
  fatal: bool = false;
  rams: Ram[] = [];
  /** Those that the end of a flight offers. */
  shots: Shot[] = [];
  burst: BurstOdds | null = null;
}

const actions = ActionSet.allocate();
const trial = new Move();

/** A ram's odds do not depend on the course, so the previews of one aircraft share them. */
class Previewer {
  private readonly rams: Map<i32, Ram> = new Map<i32, Ram>();

  constructor(
    private readonly sky: Sky,
    private readonly slot: i32,
  ) {}

  private targetAt(slot: i32): Target {
    const sheet = Setup.sheet(slot);
    return {
      aircraftClass: sheet.aircraftClass,
      hull: this.sky.aircraft(slot).hull,
      sections: sheet.sections,
    };
  }

  private ram(target: i32): Ram {
    if (!this.rams.has(target))
      this.rams.set(target, {
        target,
        odds: ramOdds(Setup.combat, this.targetAt(this.slot), this.targetAt(target)),
      });
    return this.rams.get(target);
  }

  preview(move: Move, action: i32): Preview {
    const preview: Preview = { action, move };
    if (move.kind === MoveKind.FIRE) {
      const mount = Setup.mount(this.slot, move.weapon);
      preview.burst = burstOdds(Setup.combat, mount.rate, mount.impact, this.targetAt(move.target));
    }
    if (move.kind !== MoveKind.FLY && move.kind !== MoveKind.EMERGE) return preview;
    Courses.plot(this.sky, move);
    preview.flight = plottedFlight();
    preview.fatal = course.isFatal;
    if (course.stop !== Stop.NONE) return preview;
    for (let left = Ramming.targets(this.sky, this.slot); left !== 0; left &= left - 1)
      preview.rams.push(this.ram(ctz(left)));
    const near = Gunnery.enemiesNear(this.sky, this.slot, course.x, course.y);
    for (let weapon = 0; weapon < Setup.sheet(this.slot).mountCount; weapon++) {
      const targets = Gunnery.targetsAmong(
        this.sky,
        near,
        this.slot,
        weapon,
        course.x,
        course.y,
        course.heading,
      );
      for (let left = targets; left !== 0; left &= left - 1)
        preview.shots.push({ weapon, target: ctz(left) });
    }
    return preview;
  }
}

function listActions(sky: Sky, slot: i32): void {
  actions.clear();
  Actions.addLegal(sky, slot, actions);
}

export function previewMove(sky: Sky, move: Move): Preview {
  listActions(sky, sky.next);
  let action = actions.next(0);
  while (action !== NO_ACTION && !isSameMove(move, Actions.decode(sky, sky.next, action, trial)))
    action = actions.next(action + 1);
  return new Previewer(sky, move.aircraft).preview(move, action);
}

/** For a move that is legal in a supposed turn. It has an action number only if it could be played now. */
export function previewSupposed(sky: Sky, move: Move): Preview {
  if (judgeMove(sky, move) === null) return previewMove(sky, move);
  return new Previewer(sky, move.aircraft).preview(move, NO_ACTION);
}

/** The grid's moves for an aircraft that may decide now; in the fire phase, for its first ready weapon. */
export function previewAll(sky: Sky, slot: i32): Preview[] {
  const previewer = new Previewer(sky, slot);
  const isNumbered = slot === sky.next;
  const previews: Preview[] = [];
  listActions(sky, slot);
  for (let action = actions.next(0); action !== NO_ACTION; action = actions.next(action + 1))
    previews.push(
      previewer.preview(Actions.decode(sky, slot, action, new Move()), isNumbered ? action : NO_ACTION),
    );
  return previews;
}
