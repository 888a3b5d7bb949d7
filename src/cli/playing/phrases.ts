import type { Language } from "../../sdk/wording.js";

export const COMMANDS = ["more", "board", "hint", "auto", "undo", "resign", "quit", "help"] as const;
export type CommandName = (typeof COMMANDS)[number];

export interface Phrases {
  /** What is typed for each command. The English words work in every language. */
  commands: Record<CommandName, string>;
  help: string;
  welcome(name: string, seat: string): string;
  waiting: string;
  moreMoves(count: number): string;
  noSuchMove(count: number): string;
  noMatch: string;
  fatal: string;
  confirm: string;
  yes: RegExp;
  resume(command: string): string;
  withoutNetwork(fault: string): string;
  notSaved: string;
  savedElsewhere(path: string): string;
  savedNowhere: string;
}

const en: Phrases = {
  commands: {
    more: "more",
    board: "board",
    hint: "hint",
    auto: "auto",
    undo: "undo",
    resign: "resign",
    quit: "quit",
    help: "help",
  },
  help: `  a number  play that move
  words     list the moves that hold them all
  { ... }   play a typed move, as the ruleset's page gives it
  more      list the next moves
  board     show the position again
  hint      ask a bot for its best moves
  auto      play its best move
  undo      take back your last move, if no die has been rolled since
  resign    give up the game
  quit      leave it as it stands`,
  welcome: (name, seat) => `${name}: you play ${seat}. Type a move's number, or help.`,
  waiting: "Waiting for the others…",
  moreMoves: (count) => `… and ${count} more: type more, or words to look for.`,
  noSuchMove: (count) => `The moves go from 1 to ${count}.`,
  noMatch: "No move holds those words. Type help for the commands.",
  fatal: "[fatal]",
  confirm: "That move loses the unit. Play it? (y/n) ",
  yes: /^y(es)?$/i,
  resume: (command) => `To go on with this game: ${command}`,
  withoutNetwork: (fault) => `${fault} The greedy bot plays in its place.`,
  notSaved: "The game is not over, so it was not saved.",
  savedElsewhere: (path) => `The game was saved here instead: ${path}`,
  savedNowhere: "Here is the game, to copy into a file:",
};

const fr: Phrases = {
  commands: {
    more: "suite",
    board: "plateau",
    hint: "conseil",
    auto: "auto",
    undo: "annuler",
    resign: "abandonner",
    quit: "quitter",
    help: "aide",
  },
  help: `  un numéro   jouer ce coup
  des mots    lister les coups qui les contiennent tous
  { ... }     jouer un coup détaillé, comme sur la page de la règle
  suite       lister les coups suivants
  plateau     revoir la position
  conseil     demander ses meilleurs coups à un robot
  auto        jouer son meilleur coup
  annuler     reprendre votre dernier coup, si aucun dé n'a été lancé depuis
  abandonner  concéder la partie
  quitter     la laisser en l'état`,
  welcome: (name, seat) => `${name} : vous jouez ${seat}. Tapez le numéro d'un coup, ou aide.`,
  waiting: "En attente des autres joueurs…",
  moreMoves: (count) => `… et ${count} de plus : tapez suite, ou des mots à chercher.`,
  noSuchMove: (count) => `Les coups vont de 1 à ${count}.`,
  noMatch: "Aucun coup ne contient ces mots. Tapez aide pour voir les commandes.",
  fatal: "[fatal]",
  confirm: "Ce coup fait perdre l'unité. Le jouer ? (o/n) ",
  yes: /^(o(ui)?|y(es)?)$/i,
  resume: (command) => `Pour reprendre cette partie : ${command}`,
  withoutNetwork: () => "Le réseau de cette partie manque : le robot greedy joue à sa place.",
  notSaved: "La partie n'est pas finie, elle n'a donc pas été enregistrée.",
  savedElsewhere: (path) => `La partie a été enregistrée ici à la place : ${path}`,
  savedNowhere: "Voici la partie, à copier dans un fichier :",
};

export const PHRASES: Record<Language, Phrases> = { en, fr };
