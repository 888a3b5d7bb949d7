import { hexName, list, percent } from "../../sdk/index.js";
import type { DogfightEvent, DogfightLegalMove, LossCause, Pose, Step } from "./model.js";

const LOSSES: Record<LossCause, string> = {
  LEFT_BOARD: "leaves the board",
  FELL: "falls, having changed neither hex nor altitude",
  STALLED: "stalls",
  BROKE_UP: "breaks up above its maximum speed",
  COLLIDED: "is destroyed in the collision",
  SHOT_DOWN: "is shot down",
};

const RESULTS = { MISSED: "misses", DAMAGED: "damages it", DESTROYED: "destroys it" } as const;

/** "climb, left 2, forward 1". */
export function describeSteps(steps: readonly Step[], nameOf: (step: Step) => string): string {
  const runs: { step: Step; length: number }[] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last?.step === step) last.length++;
    else runs.push({ step, length: 1 });
  }
  return runs
    .map(({ step, length }) => nameOf(step) + (step === "FORWARD" || length > 1 ? ` ${length}` : ""))
    .join(", ");
}

function describeFlight(aircraft: string, steps: readonly Step[], end: Pose): string {
  const pose = `${hexName(end)} facing ${end.facing}, altitude ${end.altitude}, speed ${end.speed}`;
  return `${aircraft}: ${describeSteps(steps, (step) => step.toLowerCase())}, to ${pose}`;
}

export function describeMove({ move, end, loss, shots, collisionRisks }: DogfightLegalMove): string {
  const notes = [
    shots.length > 0 &&
      `fires at ${list(shots.map((shot) => `${shot.target} (${percent(shot.hitChance)})`))}`,
    collisionRisks.length > 0 && `may collide with ${list(collisionRisks)}`,
    loss && LOSSES[loss],
  ];
  return `${[describeFlight(move.aircraft, move.steps, end), ...notes.filter(Boolean)].join("; ")}.`;
}

export function describeEvent(event: DogfightEvent): string {
  switch (event.type) {
    case "DogfightMoved":
      return `${describeFlight(event.aircraft, event.steps, event.to)}.`;
    case "DogfightCollisionTested":
      return `${event.aircraft} and ${event.other} roll ${event.dice.join(" + ")} and ${event.collided ? "collide" : "miss each other"}.`;
    case "DogfightFired": {
      const { aircraft, shot, dice, result } = event;
      const bonus = shot.bonus === 0 ? "" : ` with a bonus of ${shot.bonus}`;
      return `${aircraft} fires at ${shot.target} from distance ${shot.distance}, rolls ${dice[0]}${bonus} and ${RESULTS[result]}.`;
    }
    case "DogfightAircraftLost":
      return `${event.aircraft} ${LOSSES[event.cause]}${event.withdrawn ? " and withdraws" : ""}.`;
    case "DogfightZoneReached":
      return `${event.aircraft} reaches its objective.`;
    case "DogfightTurnBegan":
      return `Round ${event.round}: ${event.side} to move.`;
  }
}
