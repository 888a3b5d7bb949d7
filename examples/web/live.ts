// A game in play. Each event adds a line to the log and has the position read again.
import { type Client, ClientError } from "sandtable/client";
import {
  ACTS,
  type Atlas,
  type Campaign,
  client,
  EVENTS,
  HINT,
  INTERVENE,
  type Limits,
  type Move,
  type MoveInput,
  PLAY,
  POSITION,
  type Position,
  PREVIEW,
  UNIT,
  type Unit,
} from "./api.js";
import type { Spot } from "./board.js";
import { coalesced, fill, html, notify, spendGesture } from "./dom.js";
import { keysOf } from "./keys.js";
import { Mover } from "./mover.js";
import { Orders } from "./orders.js";
import { Panel } from "./panel.js";
import { followSeats } from "./seats.js";
import type { Table } from "./table.js";
import { gameTime, words } from "./words.js";

/** The least zoom at which the names on a board, and on a map, can be read. */
const LEGIBLE = { board: 0.8, map: 1.1 };

const campaignOf = ({ state }: Position): Campaign | undefined =>
  state.__typename === "CampaignState" ? state : undefined;

function unitsOf(position: Position): Unit[] {
  const { state } = position;
  if (state.__typename === "EaglesState") return [...state.units, ...state.generals];
  return "units" in state ? state.units : [];
}

class LiveGame {
  private readonly client: Client;
  private readonly over = new AbortController();
  private readonly signal: AbortSignal;
  private readonly map: Atlas | undefined;
  private readonly mover: Mover;
  private readonly panel: Panel;
  private position: Position | undefined;
  /** The unit that the player has clicked, in place of the next in order. */
  private selected: string | null = null;
  private isSending = false;
  /** It outlasts a new position, so that what is being typed is not lost. */
  private orders: { unit: string; form: Orders } | undefined;

  constructor(
    private readonly table: Table,
    private readonly seat: string | undefined,
  ) {
    const { tokens, umpireToken } = keysOf(table.id);
    const { state } = table.game;
    this.client = client.with({ token: new Map(tokens).get(seat ?? "") ?? umpireToken });
    this.signal = AbortSignal.any([table.signal, this.over.signal]);
    this.map = state.__typename === "CampaignState" ? state.map : undefined;
    const gameId = table.id;
    const play = (move: MoveInput): Promise<void> => {
      const input = { gameId, move, expectedVersion: this.position?.version ?? null };
      return this.send(() => this.client.request(PLAY, { input }));
    };
    const select = (unit: string | null): Promise<void> => {
      this.selected = unit;
      return this.refresh();
    };
    this.mover = new Mover(table.board, { play, select, preview: (move) => this.preview(move) });
    this.panel = new Panel(table, seat, this.map, this.mover, {
      play,
      select,
      act: (name) => this.send(() => this.client.request(ACTS[name], { input: { gameId } })),
      intervene: (act) => this.send(() => this.client.request(INTERVENE, { input: { gameId, act } })),
      suggest: () => this.suggest(),
    });
  }

  async follow(): Promise<void> {
    const { table, signal } = this;
    const onkeydown = ({ key }: KeyboardEvent): unknown => key === "Escape" && this.mover.cancel();
    addEventListener("keydown", onkeydown, { signal });
    followSeats(table, this.seat, signal);
    await this.refresh();
    for await (const { gameEvents } of this.client.subscribe(EVENTS, { id: table.id }, { signal })) {
      table.log.prepend(html("li", {}, gameEvents.description));
      if (gameEvents.version > (this.position?.version ?? 0)) this.refresh();
    }
    this.over.abort();
    this.mover.close();
  }

  /** The units that this seat may take in hand. In a campaign, the last is the commander himself. */
  private readyIn(position: Position): string[] {
    if (position.legalMoves.length === 0) return [];
    const belief = campaignOf(position)?.belief;
    if (belief) {
      const own = belief.formations.filter(
        ({ commander, destroyed }) => commander === this.seat && !destroyed,
      );
      return [...own.map(({ key }) => key), belief.commander];
    }
    const side = this.table.game.seats.find(({ key }) => key === this.seat)?.side;
    return unitsOf(position).flatMap((unit) => (unit.ready && unit.side === side ? unit.key : []));
  }

  private readonly refresh = coalesced(async () => {
    const { id } = this.table;
    const options = { signal: this.signal };
    const { game } = await this.client.request(POSITION, { id }, options);
    if (!game || game.status === "FINISHED") return;
    if (game.actingUnit !== this.position?.actingUnit) this.selected = null;
    const ready = this.readyIn(game);
    const unit = this.selected ?? (game.legalMoves.length > 0 ? game.actingUnit : null);
    if (unit === null) return this.show(game, null, null, game.legalMoves);
    const listsMoves = unit !== game.actingUnit && ready.includes(unit) && !(this.map && unit === this.seat);
    const answer = await this.client.request(UNIT, { id, unit, listsMoves }, options).catch((error) => {
      // The unit may have moved since the position was read. If so, an event is on its way.
      if (!(error instanceof ClientError)) throw error;
    });
    const more = answer?.game?.version === game.version ? answer.game : undefined;
    this.show(game, unit, more?.limits ?? null, more?.legalMoves ?? game.legalMoves);
  });

  private show(position: Position, unit: string | null, limits: Limits | null, moves: readonly Move[]): void {
    const { table, mover, map } = this;
    const { board } = table;
    const campaign = campaignOf(position);
    const ready = this.readyIn(position);
    const isOwed = moves.length > 0;
    const isLooking = unit === null ? !isOwed : !ready.includes(unit) && this.selected !== null;
    if (position.svg !== this.position?.svg) board.show(position.svg);
    this.position = position;

    const whose = isOwed ? words.yourMove : words.waitingFor(position.toAct);
    const stopped = campaign && campaign.truth?.stopsAt === campaign.time && words.stopped;
    fill(
      table.status,
      position.paused ? words.paused : stopped || whose,
      campaign && ` · ${gameTime(campaign.time)}`,
    );
    table.status.dataset.version = String(position.version);

    if (isLooking || this.orders?.unit !== unit) this.orders = undefined;
    if (map && unit && !isLooking && limits?.__typename === "CampaignLimits")
      this.orders ??= { unit, form: new Orders(limits.orders, unit === this.seat ? null : unit, map, mover) };
    const form = this.orders?.form;
    const turn = {
      unit: unit ?? position.actingUnit,
      units: unitsOf(position),
      // A campaign begun under rules version 1 has no limits, and is played from the list.
      aim: map && (unit === null || limits) ? (spot: Spot) => form?.aim(spot) : undefined,
      limits,
      moves,
      ready,
      isLooking,
    };
    mover.show(turn);
    fill(this.panel.orders, form?.element);
    this.panel.show(position, campaign, turn);

    const drawn = (keys: readonly (string | null)[]): Element[] =>
      keys.flatMap((key) => board.units.get(key ?? "") ?? []);
    const all = [...board.units.values()];
    const own = drawn(
      campaign?.belief?.formations.flatMap((one) => (one.commander === this.seat ? one.key : [])) ?? [],
    );
    const needed = [...drawn([unit]), ...board.element.querySelectorAll(".reach, .mark, .offered")];
    board.camera.frame(needed, own.length > 0 ? own : all, LEGIBLE[map ? "map" : "board"]);
    board.cursor = board.placeOf(unit ?? "") ?? board.cursor;
  }

  private async preview(move: MoveInput): Promise<Move> {
    const { game } = await this.client.request(PREVIEW, { id: this.table.id, move }, { signal: this.signal });
    // It is null only with a refusal, which has been thrown.
    return game?.previewMove as Move;
  }

  /** One change at a time: nothing else is sent until its outcome is on the screen. A refused move stays chosen. */
  private async send(request: () => Promise<unknown>): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    this.table.side.ariaBusy = "true";
    spendGesture();
    notify("");
    try {
      await request();
      this.selected = null;
      this.orders = undefined;
      this.mover.close();
    } finally {
      await this.refresh().finally(() => {
        this.isSending = false;
        this.table.side.ariaBusy = "false";
      });
    }
  }

  private async suggest(): Promise<void> {
    const { game } = await this.client.request(HINT, { id: this.table.id }, { signal: this.signal });
    if (game?.hints[0] && game.version === this.position?.version) this.mover.suggest(game.hints[0].move);
  }
}

/** Plays a seat, or else umpires or watches. Resolves when the game is over. */
export function playLive(table: Table, seat: string | undefined): Promise<void> {
  return new LiveGame(table, seat).follow();
}
