import { french, hexName } from "../../sdk/index.js";
import type { DogfightEvent, DogfightLegalMove, LossCause, Pose, Step } from "./model.js";
import { describeSteps } from "./wording.js";

const { list, percent } = french;

const LOSSES: Record<LossCause, string> = {
  LEFT_BOARD: "sort du plateau",
  FELL: "tombe, faute d'avoir changé de case ou d'altitude",
  STALLED: "décroche",
  BROKE_UP: "se disloque en dépassant sa vitesse maximale",
  COLLIDED: "est détruit dans la collision",
  SHOT_DOWN: "est abattu",
};

const STEPS: Record<Step, string> = {
  FORWARD: "avance",
  LEFT: "gauche",
  RIGHT: "droite",
  CLIMB: "monte",
  DIVE: "pique",
};
const RESULTS = { MISSED: "le manque", DAMAGED: "l'endommage", DESTROYED: "le détruit" } as const;

function describeFlight(aircraft: string, steps: readonly Step[], end: Pose): string {
  const pose = `${hexName(end)} cap ${end.facing.replace("W", "O")}, altitude ${end.altitude}, vitesse ${end.speed}`;
  return `${aircraft} : ${describeSteps(steps, (step) => STEPS[step])}, jusqu'en ${pose}`;
}

export function describeMove({ move, end, loss, shots, collisionRisks }: DogfightLegalMove): string {
  const notes = [
    shots.length > 0 &&
      `tire sur ${list(shots.map((shot) => `${shot.target} (${percent(shot.hitChance)})`))}`,
    collisionRisks.length > 0 && `risque de heurter ${list(collisionRisks)}`,
    loss && LOSSES[loss],
  ];
  return `${[describeFlight(move.aircraft, move.steps, end), ...notes.filter(Boolean)].join(" ; ")}.`;
}

export function describeEvent(event: DogfightEvent): string {
  switch (event.type) {
    case "DogfightMoved":
      return `${describeFlight(event.aircraft, event.steps, event.to)}.`;
    case "DogfightCollisionTested":
      return `${event.aircraft} et ${event.other} font ${event.dice.join(" + ")} et ${event.collided ? "se percutent" : "s'évitent"}.`;
    case "DogfightFired": {
      const { aircraft, shot, dice, result } = event;
      const bonus = shot.bonus === 0 ? "" : ` avec un bonus de ${shot.bonus}`;
      return `${aircraft} tire sur ${shot.target} à distance ${shot.distance}, fait ${dice[0]}${bonus} et ${RESULTS[result]}.`;
    }
    case "DogfightAircraftLost":
      return `${event.aircraft} ${LOSSES[event.cause]}${event.withdrawn ? " et se retire" : ""}.`;
    case "DogfightZoneReached":
      return `${event.aircraft} atteint son objectif.`;
    case "DogfightTurnBegan":
      return `Tour ${event.round} : ${event.side} joue.`;
  }
}

export const endings = {
  ENEMY_CLEARED: "plus aucun ennemi en vol",
  OBJECTIVE_MET: "objectif atteint",
  TURN_LIMIT: "dernier tour joué",
};
