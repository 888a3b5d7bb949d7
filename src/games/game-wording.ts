import type { EventBase, Ruleset } from "../sdk/ruleset.js";
import type { Language } from "../sdk/wording.js";
import { type CommonEvent, type GameEnded, isCommonEvent } from "./game-events.js";

type Endings = Ruleset["wording"][Language]["endings"];

function describeEnding({ ending, concededBy }: GameEnded): string {
  if (concededBy === null && ending === "TIMEOUT") return "both sides are out of time";
  if (concededBy === null) return ending.toLowerCase().replaceAll("_", " ");
  return `${concededBy} ${ending === "TIMEOUT" ? "is out of time" : "resigns"}`;
}

function inEnglish(event: CommonEvent): string {
  switch (event.type) {
    case "SeatClaimed":
      return `A player takes the seat of ${event.seat}.`;
    case "GameEnded":
      if (event.ending === "WITHDRAWN") return "The game is withdrawn before every seat is taken.";
      return `Game over (${describeEnding(event)}): ${event.winner === null ? "a draw" : `${event.winner} wins`}.`;
    case "ClocksStarted":
      return "Every seat is taken, and the clocks start.";
    case "GamePaused":
      return "The umpire pauses the game.";
    case "GameResumed":
      return "The umpire resumes the game.";
    case "TimeRanOut":
      return `${event.seat} is out of time, and a bot moves instead.`;
    case "TakeBackAsked":
      return `${event.seat} asks to take back its last move.`;
    case "TakeBackAnswered":
      return `${event.seat} ${event.accepted ? "agrees to" : "declines"} the take-back.`;
    case "MovesTakenBack":
      return `The game goes back to before ${event.seat}'s last move.`;
  }
}

/** An ending that the ruleset has no words for goes without its reason. */
function endingInFrench({ ending, concededBy }: GameEnded, endings: Endings): string | undefined {
  if (concededBy === null && ending === "TIMEOUT") return "les deux camps ont épuisé leur temps";
  if (concededBy === null) return endings?.[ending];
  return `${concededBy} ${ending === "TIMEOUT" ? "a épuisé son temps" : "abandonne"}`;
}

function inFrench(event: CommonEvent, endings: Endings): string {
  switch (event.type) {
    case "SeatClaimed":
      return `Un joueur prend la place de ${event.seat}.`;
    case "GameEnded": {
      if (event.ending === "WITHDRAWN")
        return "La partie est annulée avant que toutes les places soient prises.";
      const reason = endingInFrench(event, endings);
      return `Fin de la partie${reason ? ` (${reason})` : ""} : ${event.winner === null ? "match nul" : `${event.winner} l'emporte`}.`;
    }
    case "ClocksStarted":
      return "Toutes les places sont prises, et les pendules démarrent.";
    case "GamePaused":
      return "L'arbitre suspend la partie.";
    case "GameResumed":
      return "L'arbitre relance la partie.";
    case "TimeRanOut":
      return `${event.seat} a épuisé son temps, et un robot joue à sa place.`;
    case "TakeBackAsked":
      return `${event.seat} demande à reprendre son dernier coup.`;
    case "TakeBackAnswered":
      return `${event.seat} ${event.accepted ? "accepte" : "refuse"} la reprise du coup.`;
    case "MovesTakenBack":
      return `La partie revient avant le dernier coup de ${event.seat}.`;
  }
}

export function describeEvent(ruleset: Ruleset, event: EventBase, language: Language): string {
  const wording = ruleset.wording[language];
  if (!isCommonEvent(event)) return wording.describeEvent(event);
  return language === "fr" ? inFrench(event, wording.endings) : inEnglish(event);
}
