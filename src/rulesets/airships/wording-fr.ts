import { french, type Point } from "../../sdk/index.js";
import type { Hit } from "./model/events.js";
import type { Flight } from "./model/moves.js";
import type { Fate } from "./model/view.js";
import type { AirshipsEvent, AirshipsLegalMove, AirshipsMove } from "./model.js";
import { damageBySection, needed, openingRolls } from "./wording.js";

const { count, decimal, list, percent } = french;

const FATES: Record<Fate, string> = {
  FLYING: "est en vol",
  SHOT_DOWN: "est abattu",
  RAMMED: "est détruit dans l'abordage",
  COLLIDED: "est détruit dans la collision",
  CRASHED: "s'écrase sur le relief",
  LEFT_TABLE: "est retiré du jeu, sans compter comme perte",
};

/** A semicolon parts the two numbers, since each may hold a comma. */
function pointName({ x, y }: Point): string {
  return `(${decimal(x)} ; ${decimal(y)})`;
}

function describeTurn(degrees: number): string {
  return `vire de ${Math.abs(degrees)}° sur ${degrees < 0 ? "bâbord" : "tribord"}`;
}

function describeManoeuvre(move: AirshipsMove, stopped: boolean): string {
  if (move.kind === "EMERGE") return `${stopped ? "tente de sortir" : "sort"} du nuage au ${move.direction}°`;
  if (move.kind !== "FLY") return "";
  const { distance, turnAfter, turn, endTurn } = move;
  const onTheWay = turnAfter === 0 ? "dès le départ" : `après ${decimal(turnAfter)} cm`;
  return list([
    distance === 0
      ? "fait du surplace"
      : `${stopped ? "s'élance pour" : "avance de"} ${decimal(distance)} cm`,
    ...(turn === 0 ? [] : [`${describeTurn(turn)} ${onTheWay}`]),
    ...(endTurn === 0 || stopped ? [] : [describeTurn(endTurn) + (turn === 0 ? "" : " à l'arrivée")]),
  ]);
}

function describeFlight(aircraft: string, move: AirshipsMove, flight: Flight): string {
  const { end, heading, stop, obstacle } = flight;
  const outcomes = {
    CLOUD: `est bloqué par le nuage ${obstacle}`,
    HILL: `heurte le relief ${obstacle}`,
    EDGE: "sort de l'aire de jeu",
  };
  const outcome = stop
    ? ` ; il ${outcomes[stop]} en ${pointName(end)}`
    : `, et finit en ${pointName(end)} cap ${heading}°`;
  return `${aircraft} ${describeManoeuvre(move, stop !== null)}${outcome}`;
}

export function describeMove({ move, flight, rams, shots, burst }: AirshipsLegalMove): string {
  if (move.kind === "OPEN") return "Lancer les dés pour savoir qui commence, puis pour le premier vent.";
  if (move.kind === "HOLD_FIRE") return `${move.aircraft} ne tire pas avec son arme ${move.weapon}.`;
  if (move.kind === "FIRE" && burst) {
    const { structureLost, destroyChance } = burst.target;
    const harm = `${decimal(structureLost.mean.toFixed(1))} de structure en moyenne, ${percent(destroyChance)} de le détruire`;
    return `${move.aircraft} tire sur ${move.target} avec son arme ${move.weapon} (${needed(burst.toHit)} pour toucher, ${harm}).`;
  }
  if (!flight)
    return `${move.aircraft} ${move.kind === "STAY" ? "reste dans" : "tente de quitter"} son nuage.`;
  const notes = rams.map(
    ({ target, odds }) =>
      `aborde ${target} sur ${needed(odds.toHit)} (${percent(odds.target.destroyChance)} de le détruire, ${percent(odds.rammer.destroyChance)} d'être détruit)`,
  );
  if (shots.length > 0)
    notes.push(`pourrait tirer sur ${list([...new Set(shots.map(({ target }) => target))])}`);
  return `${[describeFlight(move.aircraft, move, flight), ...notes].join(" ; ")}.`;
}

function describeDamage(hits: readonly Hit[]): string {
  return list(
    damageBySection(hits).map(
      ({ section, damage, left }) =>
        `${damage} dans la tranche ${section} (${left === 0 ? "détruite" : `reste ${left}`})`,
    ),
  );
}

export function describeEvent(event: AirshipsEvent): string {
  switch (event.type) {
    case "AirshipsOpened": {
      const rolls = event.sides.map(
        (id, side) => `${id} fait ${openingRolls(event.dice, side).join(" puis ")}`,
      );
      return `À l'ouverture, ${list(rolls)} : ${event.side} commence.`;
    }
    case "AirshipsTurnBegan":
      return `Tour ${event.round} : ${event.side} joue.`;
    case "AirshipsWindRolled":
      return event.wind.heading === null
        ? "Le dé de déviation donne « Hit » : le vent est nul."
        : `Le vent pousse aéronefs et nuages de ${event.wind.force} cm au ${event.wind.heading}°.`;
    case "AirshipsMoved":
      return `${describeFlight(event.aircraft, event.move, event.flight)}.`;
    case "AirshipsExitRolled": {
      const { aircraft, cloud, distance, dice } = event;
      const outcome =
        distance === null ? `reste dans le nuage ${cloud}` : `sortira à ${distance} cm du nuage ${cloud}`;
      return `${aircraft} ${dice.length > 0 ? `fait ${dice.join(" puis ")} et ` : ""}${outcome}.`;
    }
    case "AirshipsCloudTested":
      return `Dans le nuage ${event.cloud}, ${list(event.occupants.map((id, index) => `${id} fait ${event.dice[index]}`))}.`;
    case "AirshipsCollided":
      return `${event.aircraft} et ${event.other} se percutent.`;
    case "AirshipsRamRolled":
      return `${event.aircraft} doit faire ${needed(event.toHit)} pour aborder ${event.target}, fait ${event.dice[0]} et ${event.hits > 0 ? "le percute" : "le manque"}.`;
    case "AirshipsFired": {
      const { aircraft, weapon, target, toHit, dice, hits } = event;
      return `${aircraft} tire sur ${target} avec son arme ${weapon}, touche sur ${needed(toHit)} et fait ${dice.join(" ")} : ${hits > 0 ? count(hits, "touche") : "aucune touche"}.`;
    }
    case "AirshipsHeldFire":
      return `${event.aircraft} ne tire pas avec son arme ${event.weapon}.`;
    case "AirshipsDamaged":
      return `${event.aircraft} subit ${describeDamage(event.damage)}.`;
    case "AirshipsAircraftRemoved": {
      const cause = event.fate === "LEFT_TABLE" ? "poussé hors de l'aire de jeu" : "poussé";
      return `${event.aircraft}${event.byWind ? `, ${cause} par le vent,` : ""} ${FATES[event.fate]}.`;
    }
  }
}

export const endings = {
  COMBAT: "combat",
  HIGH_GROUND: "collision avec le relief",
  LEFT_TABLE: "sortie de la table",
  TURN_LIMIT: "dernier tour joué",
};
