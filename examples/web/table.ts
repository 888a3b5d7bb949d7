// The parts of the screen that a live game and a finished one share.
import type { Summary } from "./api.js";
import { Board } from "./board.js";
import { fill, html } from "./dom.js";
import { words } from "./words.js";

export class Table {
  readonly status = html("h1", { role: "status" });
  readonly seats = html("nav", { class: "row" });
  readonly board = new Board();
  readonly side = html("div", { class: "side" });
  readonly log = html("ol", { class: "log", "aria-label": words.log, tabindex: 0 });

  constructor(
    main: Element,
    readonly id: string,
    readonly game: Summary,
    readonly signal: AbortSignal,
  ) {
    const title = html("p", { class: "faint" }, `${game.scenario.name} · ${game.ruleset.name}`);
    const log = html("section", { class: "card journal" }, html("h2", {}, words.log), this.log);
    fill(
      main,
      html(
        "div",
        { class: "game" },
        html("div", { class: "heading" }, html("div", {}, title, this.status), this.seats),
        this.board.element,
        html("aside", {}, this.side, log),
      ),
    );
  }

  /** A class that gives the seat its side's colour. */
  colourOf(side: string): string {
    return `side${this.game.scenario.sides.indexOf(side)}`;
  }
}
