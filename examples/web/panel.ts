// What stands beside the board of a live game. Its controls are made once, so that news disturbs no click or typing.
import type { ACTS, Atlas, Campaign, MoveInput, Position, UmpireAct } from "./api.js";
import { button, fill, html } from "./dom.js";
import { describeNote, inbox } from "./inbox.js";
import { keysOf } from "./keys.js";
import type { Mover, Turn } from "./mover.js";
import { waiting } from "./orders.js";
import { invitations } from "./seats.js";
import type { Table } from "./table.js";
import { UmpireForm } from "./umpire.js";
import { decimal, term, words } from "./words.js";

export interface Actions {
  select(unit: string | null): unknown;
  play(move: MoveInput): unknown;
  act(name: keyof typeof ACTS): unknown;
  intervene(act: UmpireAct): Promise<unknown>;
  suggest(): unknown;
}

export class Panel {
  readonly orders = html("div");
  private readonly invitations = html("div", { class: "side" });
  private readonly units = html("div", { class: "row units" });
  private readonly note = html("small");
  private readonly inbox = html("div");
  private readonly waiting: HTMLElement;
  private readonly tools: Record<keyof typeof ACTS | "suggest", HTMLElement>;
  private readonly umpire: UmpireForm | undefined;

  /** `seat` is undefined for the umpire and for a spectator. */
  constructor(
    private readonly table: Table,
    private readonly seat: string | undefined,
    map: Atlas | undefined,
    mover: Mover,
    private readonly actions: Actions,
  ) {
    const tool = (name: keyof typeof ACTS): HTMLElement =>
      button(words[name], () => (!words.really[name] || confirm(words.really[name])) && actions.act(name));
    this.tools = {
      suggest: button(words.suggest, actions.suggest),
      undo: tool("undo"),
      withdraw: tool("withdraw"),
      resign: tool("resign"),
      pause: tool("pause"),
      resume: tool("resume"),
    };
    const { pause, resume, ...tools } = this.tools;
    const isUmpire = seat === undefined && Boolean(keysOf(table.id).umpireToken);
    this.umpire = isUmpire && map ? new UmpireForm(table.game, map, actions.intervene) : undefined;
    this.waiting = waiting(actions.play);
    const umpire = [
      html("div", { class: "row" }, html("h2", {}, words.umpire), pause, resume),
      this.umpire?.element,
    ];
    fill(
      table.side,
      this.invitations,
      isUmpire && html("section", { class: "card umpire" }, umpire),
      html("section", { class: "card" }, this.units, this.note, this.orders, mover.element),
      this.waiting,
      this.inbox,
      seat !== undefined && html("div", { class: "row tools" }, Object.values(tools)),
    );
  }

  show(position: Position, campaign: Campaign | undefined, { unit, ready, limits, moves }: Turn): void {
    const { table, actions, tools } = this;
    const { seats, canUndo, paused } = position;
    fill(this.invitations, invitations(table.id, seats));
    const chips = ready.map((key) =>
      button(
        campaign && key === this.seat ? `✉ ${key}` : key,
        () => actions.select(key === unit ? null : key),
        {
          name: `unit ${key}`,
          "aria-pressed": String(key === unit),
        },
      ),
    );
    fill(this.units, chips);

    const note = campaign?.belief?.formations.find(({ key }) => key === unit);
    const means =
      limits?.__typename === "CampaignLimits" &&
      limits.dayKm !== null &&
      words.means(decimal(limits.dayKm), limits.abilities.map(term));
    fill(this.note, (note || means) && [html("b", {}, `${unit} `), note && `${describeNote(note)} `, means]);
    fill(this.inbox, campaign?.belief && inbox(campaign.belief, actions.select));
    if (campaign?.truth) this.umpire?.show(campaign.truth);

    const isChallenge = keysOf(table.id).invitations.length > 0 && seats.some(({ invited }) => invited);
    offer(this.waiting, Boolean(campaign) && moves.length > 0);
    // A hint is an action number, which only the next unit in order has.
    offer(
      tools.suggest,
      moves.some(({ action }) => action >= 0),
    );
    offer(tools.undo, canUndo);
    offer(tools.withdraw, isChallenge);
    offer(tools.resign, !isChallenge);
    offer(tools.pause, !paused);
    offer(tools.resume, paused);
  }
}

function offer(control: HTMLElement, isOffered: boolean): void {
  if (!isOffered && control.contains(document.activeElement))
    document.querySelector<HTMLElement>(".window")?.focus({ preventScroll: true });
  control.hidden = !isOffered;
}
