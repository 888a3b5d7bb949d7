// The page's own words. Those of moves and events come from the server, in the same language.
import terms from "./terms.json" with { type: "json" };

const en = {
  scenario: "Scenario",
  players: "Players",
  you: "You",
  friend: "A friend, by link",
  bots: { random: "Bot: random", greedy: "Bot: greedy", "mcts:ms=500": "Bot: searching" },
  start: "Start the game",
  takeASeat: "Take a seat yourself to invite a friend.",
  recent: "Your games",
  noGame: "There is no such game on this server.",
  invite: (seat: string) => `Send this link to the player of ${seat}. It works once.`,
  copy: "Copy",
  copied: "Copied",
  yourMove: "Your move",
  waitingFor: (seats: string[]) => `Waiting for ${seats.join(", ") || "the others"}`,
  suggest: "Suggest",
  resign: "Resign",
  toDestroy: "to destroy",
  meanLosses: "losses",
  fatal: "fatal",
  log: "Log",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  umpire: "Umpire",
  step: "Step",
  steps: ["First", "Back", "Forward", "Last"],
  again: "New game",
  paused: "Paused by the umpire",
  beUmpire: "Be the umpire",
  handOut: (seat: string) => `Send this link to the player of ${seat}, and to nobody else.`,
  ownLink: (seat: string) => `That link is for the player of ${seat}. It is still good: send it on.`,
  board: "Board. The arrow keys point, and Enter clicks.",
  legend: "Legend",
  zoomAll: "Show the whole board",
  hints: {
    board:
      "Point at the marked ground or at a target to see a move. Click to choose it, and again to play it.",
    list: "Click a move to choose it, and again to play it.",
    again: "Click it again to play it.",
    formation: "Click one of your formations, then a town. When your orders are given, wait.",
    order: "Fill in the order, here or by a click on the map. A second click sends it.",
    looking: "Yellow is where this unit could go, and red where it could strike. Click elsewhere to go back.",
    idle: "Click a unit to see what it can do.",
  },
  moves: (count: number) => `${count} moves as a list`,
  toHit: "to hit",
  confirm: "Confirm",
  cancel: "Cancel",
  undo: "Undo",
  withdraw: "Withdraw the challenge",
  rematch: "Rematch",
  pause: "Pause",
  resume: "Resume",
  really: {
    resign: "Give the game to the other side?",
    withdraw: "End this game, with no winner?",
  } as Record<string, string>,
  more: "More",
  clickMap: "Click the map",
  never: "never",
  march: (formation: string, km: string, arrival: string, fatigue: number, grade: string) =>
    `${formation}: ${km} km, arrives ${arrival}, fatigue +${fatigue} (${grade.toLowerCase()}).`,
  delivery: (recipient: string, when: string) => `The courier reaches ${recipient}: ${when}.`,
  means: (km: string, abilities: string[]) => `${[`${km} km a day`, ...abilities].join(", ").toLowerCase()}.`,
  wait: "Wait up to",
  inbox: "Inbox",
  since: (when: string) => `since ${when}`,
  noNews: "No fresh news.",
  lastNews: (men: string, near: string, when: string) => `${men} men near ${near}, ${when}`,
  asksForOrders: "asks for orders",
  battle: (near: string, outcome: string, men: string) => `Battle near ${near}: ${outcome}, ${men} men lost.`,
  enemy: "Enemy:",
  binding: "an order",
  captured: "captured",
  stopped: "The clock is stopped",
  apply: "Apply",
  acts: {
    message: "Send a message",
    rumour: "Start a rumour",
    weather: "Change the weather",
    change: "Change a formation",
    town: "Give a town to a side",
    bridge: "Break or mend a bridge",
    mission: "Rule on a mission",
    round: "Set a battle's rounds",
    clock: "Stop or start the clock",
  },
  reconnecting: "The server is not answering. Trying again…",
};

const fr: typeof en = {
  scenario: "Scénario",
  players: "Joueurs",
  you: "Vous",
  friend: "Un ami, par lien",
  bots: { random: "Robot : au hasard", greedy: "Robot : glouton", "mcts:ms=500": "Robot : réfléchi" },
  start: "Commencer la partie",
  takeASeat: "Prenez vous-même une place pour inviter un ami.",
  recent: "Vos parties",
  noGame: "Cette partie n'existe pas sur ce serveur.",
  invite: (seat) => `Envoyez ce lien à qui jouera ${seat}. Il ne sert qu'une fois.`,
  copy: "Copier",
  copied: "Copié",
  yourMove: "À vous de jouer",
  waitingFor: (seats) => `On attend ${seats.join(", ") || "les autres"}`,
  suggest: "Conseil",
  resign: "Abandonner",
  toDestroy: "de détruire",
  meanLosses: "pertes",
  fatal: "fatal",
  log: "Journal",
  zoomIn: "Agrandir",
  zoomOut: "Réduire",
  umpire: "Arbitre",
  step: "Étape",
  steps: ["Début", "Précédent", "Suivant", "Fin"],
  again: "Nouvelle partie",
  paused: "Suspendue par l'arbitre",
  beUmpire: "Être l'arbitre",
  handOut: (seat) => `Envoyez ce lien à qui jouera ${seat}, et à personne d'autre.`,
  ownLink: (seat) => `Ce lien est pour qui jouera ${seat}. Il reste valable : transmettez-le.`,
  board: "Plateau. Les flèches pointent, Entrée clique.",
  legend: "Légende",
  zoomAll: "Voir tout le plateau",
  hints: {
    board:
      "Cliquez sur la zone marquée ou sur une cible pour choisir un coup, puis de nouveau pour le jouer.",
    list: "Cliquez sur un coup pour le choisir, puis de nouveau pour le jouer.",
    again: "Cliquez de nouveau pour le jouer.",
    formation: "Cliquez sur une de vos formations, puis sur une ville. Vos ordres donnés, attendez.",
    order: "Remplissez l'ordre, ici ou d'un clic sur la carte. Un second clic l'envoie.",
    looking:
      "En jaune, où cette unité peut aller ; en rouge, où elle peut frapper. Cliquez ailleurs pour revenir.",
    idle: "Cliquez sur une unité pour voir ce qu'elle peut faire.",
  },
  moves: (count) => `${count} coups en liste`,
  toHit: "de toucher",
  confirm: "Confirmer",
  cancel: "Annuler",
  undo: "Reprendre le coup",
  withdraw: "Retirer le défi",
  rematch: "Revanche",
  pause: "Suspendre",
  resume: "Reprendre",
  really: { resign: "Laisser la victoire à l'adversaire ?", withdraw: "Clore la partie, sans vainqueur ?" },
  more: "Détails",
  clickMap: "Cliquez sur la carte",
  never: "jamais",
  march: (formation, km, arrival, fatigue, grade) =>
    `${formation} : ${km} km, arrivée ${arrival}, fatigue +${fatigue} (${grade.toLowerCase()}).`,
  delivery: (recipient, when) => `Le courrier parvient à ${recipient} : ${when}.`,
  means: (km, abilities) => `${[`${km} km par jour`, ...abilities].join(", ").toLowerCase()}.`,
  wait: "Attendre",
  inbox: "Courrier",
  since: (when) => `depuis le ${when}`,
  noNews: "Rien de nouveau.",
  lastNews: (men, near, when) => `${men} hommes près de ${near}, ${when}`,
  asksForOrders: "demande des ordres",
  battle: (near, outcome, men) => `Bataille près de ${near} : ${outcome}, ${men} hommes perdus.`,
  enemy: "Ennemi :",
  binding: "un ordre",
  captured: "interceptée",
  stopped: "L'horloge est arrêtée",
  apply: "Appliquer",
  acts: {
    message: "Envoyer un message",
    rumour: "Lancer une rumeur",
    weather: "Changer le temps",
    change: "Modifier une formation",
    town: "Donner une ville à un camp",
    bridge: "Rompre ou réparer un pont",
    mission: "Trancher une mission",
    round: "Régler les tours d'une bataille",
    clock: "Arrêter ou relancer l'horloge",
  },
  reconnecting: "Le serveur ne répond pas. Nouvel essai…",
};

export const language = (localStorage.getItem("language") ?? navigator.language).startsWith("fr")
  ? "fr"
  : "en";
export const words = { en, fr }[language];

/** A label for one of the API's names, such as BUILD_DEPOT or hoursPerDay. Those not in terms.json are spelt out. */
export function term(name: string): string {
  const spelt = name.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  const known: Record<string, string> = terms[language];
  return known[name] ?? spelt.charAt(0).toUpperCase() + spelt.slice(1);
}

function timeFormat(options: Intl.DateTimeFormatOptions): (time: string) => string {
  const { format } = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, {
    ...options,
    timeZone: "UTC",
  });
  return (time) => format(new Date(`${time}Z`));
}
export const gameTime = timeFormat({ dateStyle: "long", timeStyle: "short" });
export const shortTime = timeFormat({ day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

const rounded = new Intl.NumberFormat(language, { style: "percent" }).format;
/** Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return `<${rounded(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>${rounded(0.99)}` : rounded(chance);
}
export const decimal = new Intl.NumberFormat(language, { maximumFractionDigits: 1 }).format;
