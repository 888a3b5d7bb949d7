import { french } from "../../sdk/index.js";
import type { FleetFired } from "./model/events.js";
import type { Shot, Step } from "./model/moves.js";
import type { Pose } from "./model/view.js";
import type { FleetEvent, FleetLegalMove } from "./model.js";
import { legsOf, poolsOf, shootersOf } from "./wording.js";

const { count, decimal, list, percent } = french;

const COMPASS: Record<number, string> = { 0: "au nord", 90: "à l'est", 180: "au sud", 270: "à l'ouest" };
const TURNS = { PORT: "vire à bâbord", STARBOARD: "vire à tribord", ABOUT: "fait demi-tour" };
const WEAPONS = { LASER: "laser", TORPEDO: "torpille" };
const RANGES = {
  SHORT: "courte portée",
  STANDARD: "portée standard",
  MEDIUM: "moyenne portée",
  LONG: "longue portée",
};

function describeCourse(ship: string, steps: readonly Step[], { x, y, heading }: Pose): string {
  const course = list(
    legsOf(steps).map((leg) => (typeof leg === "number" ? `avance de ${decimal(leg)} cm` : TURNS[leg])),
  );
  const pose = `(${decimal(x)} ; ${decimal(y)}), cap ${COMPASS[heading] ?? `au ${heading}°`}`;
  return `${ship} ${course ? `${course}, pour finir` : "reste"} en ${pose}`;
}

/** "f1 et f2 tirent sur c1 avec 4 dés de laser à 4+ (portée standard)" */
function describeShots(shots: readonly Shot[], target: string): string {
  const ships = shootersOf(shots);
  const dice = poolsOf(shots).map(
    ({ weapon, aimTarget, range, aimDice }) =>
      `${count(aimDice, "dé")} de ${WEAPONS[weapon]} à ${aimTarget}+ (${RANGES[range]})`,
  );
  return `${list(ships)} ${ships.length === 1 ? "tire" : "tirent"} sur ${target} avec ${list(dice)}`;
}

function describeSalvo(salvo: FleetFired): string {
  const { shots, target, hits, successes, saves, structureLost, structureLeft } = salvo;
  const attack = describeShots(shots, target);
  if (hits === 0) return `${attack} : aucune touche.`;
  const rolls = `${count(hits, "touche")}, ${count(successes, "réussite")}, ${count(saves, "sauvegarde")}`;
  if (structureLost === 0) return `${attack} : ${rolls} ; aucun dommage.`;
  return `${attack} : ${rolls} ; ${target} perd ${count(structureLost, "point")} de structure, il lui en reste ${structureLeft}.`;
}

export function describeMove(move: FleetLegalMove): string {
  switch (move.type) {
    case "FleetOrders":
      return `Consacrer ${count(move.detection, "ordre")} à la détection : visée à ${move.aimTarget}+, et de quoi payer ${count(move.activations, "activation")}`;
    case "FleetActivation":
      return `Activer le groupe ${move.group}`;
    case "FleetPass":
      return "Passer jusqu'à la fin du tour";
    case "FleetManoeuvre":
      return (
        describeCourse(move.ship, move.steps, move.end) +
        (move.targets.length > 0 ? ` ; peut tirer sur ${list(move.targets)}` : "")
      );
    case "FleetAttack":
      return `${describeShots(move.shots, move.target)} : dommages moyens de ${decimal(move.damage.mean.toFixed(1))}, ${percent(move.destroyChance)} de chances de le détruire`;
    case "FleetHoldFire":
      return "Ne pas tirer";
  }
}

export function describeEvent(event: FleetEvent): string {
  const { side } = event;
  switch (event.type) {
    case "FleetRoundBegan":
      return `Tour ${event.round} : ${side} a l'initiative.`;
    case "FleetOrdersGiven":
      return event.detection === null
        ? `${side} répartit ses ordres en secret.`
        : `${side} consacre en secret ${count(event.detection, "ordre")} à la détection.`;
    case "FleetOrdersRevealed":
      return `${side} ouvre le feu et révèle sa détection : ${count(event.detection, "ordre")}.`;
    case "FleetGroupActivated":
      return `${side} active le groupe ${event.group}.`;
    case "FleetPassed":
      return `${side} passe.`;
    case "FleetShipMoved":
      return `${describeCourse(event.ship, event.steps, event.to)}.`;
    case "FleetFired":
      return describeSalvo(event);
    case "FleetFireHeld":
      return `Le groupe ${event.group} retient son tir.`;
    case "FleetShipDestroyed":
      return `${event.ship} est détruit.`;
    case "FleetMoraleTested":
      return `${side} fait ${event.dice[0]} au test de moral et ${event.broken ? "rompt" : "poursuit"} le combat.`;
  }
}

export const endings = {
  FLEET_DESTROYED: "flotte détruite",
  TURN_LIMIT: "dernier tour joué",
  MORALE: "moral brisé",
};
