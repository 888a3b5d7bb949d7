// A finished game, a step at a time, as the umpire or any seat saw it. A commander's belief stands beside the truth.
import { client, HINDSIGHT, PAST_BOARD, PAST_EVENTS, REMATCH, type Summary } from "./api.js";
import { button, coalesced, fill, html } from "./dom.js";
import { keysOf, linkTo, saveToken } from "./keys.js";
import type { Table } from "./table.js";
import { shortTime, words } from "./words.js";

const QUARTER_HOUR_MS = 15 * 60_000;

interface LoggedEvent {
  version: number;
  description: string;
}

async function readLog({ id, signal }: Table, seat: string | null): Promise<LoggedEvent[]> {
  const log: LoggedEvent[] = [];
  for (;;) {
    const { game } = await client.request(PAST_EVENTS, { id, seat, after: log.length }, { signal });
    log.push(...(game?.viewedBy.events ?? []));
    if (log.length >= (game?.viewedBy.eventCount ?? 0)) return log;
  }
}

function eyes(table: Table, current: string | null): HTMLElement[] {
  const chip = (seat: string | null, colour: string): HTMLElement => {
    const href = linkTo({ game: table.id, eyes: seat ?? "" });
    return html(
      "a",
      { class: `seat ${colour}`, href, "aria-current": seat === current },
      seat ?? words.umpire,
    );
  };
  return [chip(null, ""), ...table.game.seats.map(({ key, side }) => chip(key, table.colourOf(side)))];
}

/** A slider from 0 to `last`, where it starts. `show` draws a step and names it. */
function stepper(last: number, show: (step: number) => Promise<string>) {
  const slider = html("input", { type: "range", max: last, value: last, "aria-label": words.step });
  const counter = html("output");
  const draw = coalesced(async () => {
    counter.value = await show(slider.valueAsNumber);
  });
  const go = (step: number): Promise<void> => {
    slider.valueAsNumber = step;
    return draw();
  };
  const steps = [-last, -1, 1, last].map((change, place) =>
    button("«‹›»"[place], () => go(slider.valueAsNumber + change), { "aria-label": words.steps[place] }),
  );
  slider.addEventListener("input", draw);
  return { go, element: html("div", { class: "row stepper" }, steps, slider, counter) };
}

async function replay(table: Table, seat: string | null, events: readonly LoggedEvent[]): Promise<void> {
  const { id, signal, board, log } = table;
  const last = events.at(-1)?.version ?? 0;
  const lines = events.map(({ version, description }) =>
    html("li", { onclick: () => go(version) }, description),
  );
  const { go, element } = stepper(last, async (version) => {
    const { game } = await client.request(PAST_BOARD, { id, seat, version }, { signal });
    if (game) board.show(game.viewedBy.at.svg);
    for (const [place, line] of lines.entries()) {
      const since = version - (events[place]?.version ?? 0);
      line.className = since < 0 ? "future" : since === 0 ? "now" : "";
    }
    log.scrollTop = (log.querySelector<HTMLElement>(".now")?.offsetTop ?? log.scrollHeight) - 60;
    return `${version} / ${last}`;
  });
  fill(log, lines.toReversed());
  board.element.append(element);
  await go(last);
  board.camera.reset();
}

async function hindsight(table: Table, seat: string, from: string, to: string): Promise<void> {
  const { id, signal, board } = table;
  const start = Date.parse(`${from}Z`);
  const last = (Date.parse(`${to}Z`) - start) / QUARTER_HOUR_MS;
  const { go, element } = stepper(last, async (step) => {
    const time = new Date(start + step * QUARTER_HOUR_MS).toISOString().slice(0, 16);
    const { game } = await client.request(HINDSIGHT, { id, time, seat }, { signal });
    if (game) board.show(...game.hindsight.commanders.map(({ svg }) => svg), game.hindsight.svg);
    return shortTime(time);
  });
  board.element.append(element);
  await go(last);
  board.camera.reset();
  board.camera.frame([], [...board.units.values()], 0.8);
}

/** Each seat that this browser held takes its place in the new game. The others do the same from their pages. */
async function rematch(id: string): Promise<void> {
  let game = id;
  for (const [, token] of keysOf(id).tokens) {
    const seated = (await client.with({ token }).request(REMATCH, { id })).rematch;
    game = seated.game.id;
    saveToken(game, seated.seat, seated.token);
  }
  location.assign(linkTo({ game }));
}

/** `wanted` is a seat, or empty for the umpire. By default a campaign is seen through one's own commander's eyes. */
export async function review(
  table: Table,
  { result, state, seats }: Summary,
  wanted: string | null,
): Promise<void> {
  const campaign = state.__typename === "CampaignState" ? state : undefined;
  const own = keysOf(table.id).tokens[0]?.[0];
  const seat = (wanted ?? (campaign && (own ?? seats[0]?.key))) || null;
  const events = await readLog(table, seat);
  fill(table.status, result?.description);
  fill(table.seats, eyes(table, seat));
  fill(
    table.side,
    html(
      "div",
      { class: "row verdict" },
      own !== undefined &&
        result?.ending !== "WITHDRAWN" &&
        button(words.rematch, () => rematch(table.id), { class: "primary" }),
      html("a", { class: "choice", href: "./" }, words.again),
    ),
  );
  if (!campaign || seat === null) return replay(table, seat, events);
  fill(
    table.log,
    events.toReversed().map(({ description }) => html("li", {}, description)),
  );
  return hindsight(table, seat, campaign.start, campaign.time);
}
