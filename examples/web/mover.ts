// Making a move, in any ruleset: pointing previews it, a click chooses it, and a second click plays it.
import { ClientError } from "sandtable/client";
import type { Limits, Move, MoveInput, Unit } from "./api.js";
import type { Board, Spot } from "./board.js";
import { dials } from "./dials.js";
import { button, coalesced, fill, html } from "./dom.js";
import { distance } from "./geometry.js";
import { drawMove, markChoices } from "./overlay.js";
import { type Choice, type Sketch, sketchOf, steer } from "./sketch.js";
import { words } from "./words.js";

/** What the server says of the decision that is owed, and of the unit in hand. */
export interface Turn {
  unit: string | null;
  limits: Limits | null;
  moves: readonly Move[];
  /** The player's units that he may take in hand. */
  ready: readonly string[];
  units: readonly Unit[];
  /** He is only looking at this unit: it is an enemy's, or may not act now. */
  isLooking: boolean;
  /** What a spot asks for, in a ruleset whose orders are not listed. */
  aim?: ((spot: Spot) => Aim | undefined) | undefined;
}

/** The moves that a spot offers, the likeliest first. Spots with the same `key` offer the same. */
export interface Aim {
  key?: string | undefined;
  choices(): Choice[] | Promise<Choice[]>;
  onChosen?(): void;
}

interface Actions {
  preview(input: MoveInput): Promise<Move>;
  play(input: MoveInput): unknown;
  select(unit: string | null): unknown;
}

type Listed = Choice & Sketch & { move: Move };

/** A moving mouse must not use up what the server allows a caller. */
const HOVER_PAUSE_MS = 80;

const IDLE: Turn = { unit: null, limits: null, moves: [], ready: [], units: [], isLooking: true };

const isPlaced = ({ hex, on, isFree }: Listed): boolean => Boolean(hex ?? on ?? isFree);

const byMerit = (a: Listed, b: Listed): number =>
  Number(a.move.fatal) - Number(b.move.fatal) ||
  (b.odds?.value ?? -1) - (a.odds?.value ?? -1) ||
  (a.effort ?? 0) - (b.effort ?? 0);

export class Mover {
  private readonly words = html("div", { class: "words", "aria-live": "polite" });
  private readonly dials = html("div", { class: "row" });
  private readonly verdict = html("div", { class: "row verdict" });
  private readonly yes = button(words.confirm, () => this.confirm(), { class: "primary" });
  private readonly no = button(words.cancel, () => this.cancel());
  private readonly plan = html("div", { class: "plan" }, this.words, this.dials, this.verdict);
  private readonly list = html("div", { class: "moves" });
  readonly element = html("div", { class: "orders" }, this.plan, this.list);
  private turn = IDLE;
  private listed: Listed[] = [];
  private hovered: Spot | null = null;
  private chosen: { aim: Aim; spot: Spot | undefined; choice: Promise<Choice | undefined> } | undefined;

  constructor(
    private readonly board: Board,
    private readonly actions: Actions,
  ) {
    board.onPick = (spot) => this.pick(spot);
    board.onHover = (spot) => {
      this.hovered = spot;
      return this.hover();
    };
  }

  show(turn: Turn): void {
    // Another player's move need not undo a choice that is half made.
    const isSame =
      JSON.stringify([turn.unit, turn.moves]) === JSON.stringify([this.turn.unit, this.turn.moves]);
    this.turn = turn;
    this.listed = turn.moves.map((move) => this.choiceOf(move)).toSorted(byMerit);
    // Attacks, and moves with no place on the board, are in plain view.
    const isPlain = (one: Listed): boolean => !turn.aim && (!isPlaced(one) || Boolean(one.odds && one.on));
    const others = this.listed.filter((one) => !isPlain(one)).map((one) => this.entry(one));
    fill(
      this.list,
      this.listed.filter(isPlain).map((one) => this.entry(one)),
      others.length > 0 && html("details", {}, html("summary", {}, words.moves(others.length)), others),
    );
    markChoices(this.board, turn.unit, turn.limits, turn.isLooking ? null : this.listed);
    if (isSame && this.chosen) this.chosen.choice.then((choice) => this.press(choice?.move));
    else this.cancel();
  }

  /** Takes no more moves until the next `show`. */
  close(): void {
    this.turn = IDLE;
    this.listed = [];
    this.chosen = undefined;
    for (const layer of Object.values(this.board.layers)) fill(layer);
  }

  cancel(): void {
    this.chosen = undefined;
    this.hovered = null;
    for (const layer of ["chosen", "hovered"] as const) fill(this.board.layers[layer]);
    this.press();
    this.plan.style.height = "";
    fill(this.dials);
    fill(this.verdict);
    this.say(undefined);
  }

  suggest(move: Move): void {
    const listed = this.listed.find(({ move: other }) => other.action === move.action);
    this.chooseListed(listed ?? this.choiceOf(move));
  }

  /** Shows a move and waits for its confirmation. `wanted` is one of the aim's choices, and by default the first. */
  async choose(aim: Aim, spot = this.chosen?.spot, wanted?: Choice): Promise<void> {
    const choices = Promise.resolve(aim.choices());
    const chosen = {
      aim,
      spot,
      choice: choices.then(
        ([first]) => wanted ?? first,
        () => undefined,
      ),
    };
    this.chosen = chosen;
    this.plan.style.height = "";
    const move = await this.previewed(choices.then(() => chosen.choice));
    const choice = await chosen.choice;
    const all = choice ? await choices : [];
    if (this.chosen !== chosen) return;
    this.draw("chosen", move);
    this.press(choice?.move);
    const isFromList = this.plan.style.height !== "";
    this.say(move);
    if (isFromList) fill(this.words, html("p", { class: "faint" }, words.hints.again));
    fill(
      this.dials,
      !isFromList && choice && dials(choice, all, (other) => this.choose(aim, undefined, other)),
    );
    fill(this.verdict, !isFromList && [typeof move === "object" && this.yes, this.no]);
  }

  private async confirm(): Promise<void> {
    const { chosen } = this;
    const choice = await chosen?.choice;
    if (choice && chosen === this.chosen) await this.actions.play(choice.input);
  }

  private choiceOf(move: Move): Listed {
    const sketch = sketchOf(move, this.turn.units);
    return { ...sketch, move, input: (move.action < 0 && sketch.typed) || { action: move.action } };
  }

  private aimAt(spot: Spot): Aim | undefined {
    const { unit, ready, limits, isLooking, aim } = this.turn;
    if (isLooking) return undefined;
    const among = (test: (one: Listed) => unknown): Aim | undefined => {
      const choices = this.listed.filter(test);
      return choices[0] && { key: choices[0].move.description, choices: () => choices };
    };
    const attack = among(({ on }) => spot.unit && on?.includes(spot.unit));
    const other = spot.unit !== unit && spot.unit;
    if (attack || (other && ready.includes(other))) return attack;
    if (!this.listed.some(({ isFree }) => isFree))
      return aim?.(spot) ?? among(({ hex }) => hex && distance(hex, spot.at) < Math.sqrt(3) / 2);
    const reach = this.board.layers.marks.querySelector<SVGPathElement>(".reach");
    if (other && !reach?.isPointInFill(spot.at) && !reach?.isPointInStroke(spot.at)) return undefined;
    let choices: Promise<Choice[]> | undefined;
    return { choices: () => (choices ??= steer(limits, spot, this.actions.preview)) };
  }

  private pick(spot: Spot): unknown {
    const [aim, { chosen }] = [this.aimAt(spot), this];
    const isNear = chosen?.spot && distance(chosen.spot.at, spot.at) <= spot.slack;
    if (aim && chosen && aim.key === chosen.aim.key && (aim.key !== undefined || isNear))
      return this.confirm();
    aim?.onChosen?.();
    if (aim) return this.choose(aim, spot);
    if (this.turn === IDLE) return undefined;
    if (spot.unit || this.turn.isLooking) return this.actions.select(spot.unit ?? null);
    return this.cancel();
  }

  private readonly hover = coalesced(async () => {
    const { turn, hovered } = this;
    const choices = hovered && this.aimAt(hovered)?.choices();
    const move = await this.previewed(Promise.resolve(choices).then((all) => all?.[0]));
    if (turn !== this.turn || (hovered && !this.hovered)) return;
    this.draw("hovered", move);
    if (!this.chosen) this.say(move);
    await new Promise((resolve) => setTimeout(resolve, HOVER_PAUSE_MS));
  });

  /** What a choice would do, or why it is refused. */
  private async previewed(pending: Promise<Choice | undefined>): Promise<Move | string | undefined> {
    try {
      const choice = await pending;
      return choice && (choice.move ?? (await this.actions.preview(choice.input)));
    } catch (error) {
      if (error instanceof ClientError) return error.message;
      throw error;
    }
  }

  private say(move: Move | string | undefined): void {
    const { unit, limits, moves, isLooking, aim } = this.turn;
    if (typeof move === "object") {
      const notes = sketchOf(move).notes?.map((note) => html("p", { class: "note" }, note));
      fill(this.words, html("p", { class: move.fatal && "fatal" }, move.description), notes);
    } else if (move) fill(this.words, html("p", { class: "fatal" }, move));
    else {
      const order = unit && !isLooking ? "order" : "formation";
      const acting = aim ? order : this.listed.some(isPlaced) ? "board" : "list";
      const hint = words.hints[isLooking && limits && !aim ? "looking" : moves.length > 0 ? acting : "idle"];
      fill(this.words, html("p", { class: "faint" }, hint));
    }
  }

  private draw(layer: "hovered" | "chosen", move: Move | string | undefined): void {
    const { board, turn } = this;
    fill(board.layers[layer], typeof move === "object" && drawMove(board, turn.unit, sketchOf(move)));
  }

  private chooseListed(one: Listed): void {
    if (this.turn === IDLE) return;
    const at = one.hex ?? one.path?.at(-1);
    const spot = { at: at ?? { x: Number.NaN, y: Number.NaN }, unit: one.on?.[0], slack: 0 };
    // On the board too, a click on its place then plays it.
    const there = one.isFree || this.turn.aim ? undefined : this.aimAt(spot);
    this.choose(there ?? { choices: () => [one] }, spot, one);
  }

  private entry(one: Listed): HTMLElement {
    const { move, odds } = one;
    const badge = move.fatal
      ? html("span", { class: "odds fatal" }, words.fatal)
      : odds && html("span", { class: "odds" }, html("b", {}, odds.figure), odds.unit);
    const onclick = async (): Promise<void> => {
      if ((await this.chosen?.choice)?.move?.description === move.description) return this.confirm();
      // The list must stay where it is, for the second click.
      const { height } = this.plan.getBoundingClientRect();
      this.chooseListed(one);
      this.plan.style.height = `${height}px`;
    };
    return button([html("span", {}, move.description), badge], onclick, {
      name: move.description,
      onmouseenter: () => this.draw("hovered", move),
      onmouseleave: () => this.draw("hovered", undefined),
    });
  }

  private press(move?: Move): void {
    for (const entry of this.list.querySelectorAll("button"))
      entry.ariaPressed = String(entry.name === move?.description);
  }
}
