import { ClientError } from "sandtable/client";
import { CATALOGUE, CREATE, client, STANDING, WAITING } from "./api.js";
import { button, fill, html, notify } from "./dom.js";
import { claim, type Keys, linkTo, recentGames, saveKeys } from "./keys.js";
import { language, words } from "./words.js";

const RECENT_GAMES = 8;

interface Scenario {
  id: string;
  name: string;
  description: string | null;
  seats: string[];
}

/** `players` gives each seat "you", "friend" or a bot. An umpire is given every seat's token, and hands them out. */
async function start(scenario: Scenario, players: Map<string, string>, isUmpire: boolean): Promise<void> {
  const seatsOf = (player: string): string[] => scenario.seats.filter((seat) => players.get(seat) === player);
  const playAs = isUmpire ? undefined : seatsOf("you")[0];
  if (!isUmpire && !playAs && seatsOf("friend").length > 0) return notify(words.takeASeat);
  const bots = [...players].filter(([, bot]) => bot in words.bots).map(([seat, bot]) => ({ seat, bot }));
  const { createGame } = await client.request(CREATE, { input: { scenario: scenario.id, playAs, bots } });
  const { game, seats, invitations, umpireToken } = createGame;
  const tokensOf = (player: string): Keys["tokens"] =>
    seats.filter(({ seat }) => players.get(seat) === player).map(({ seat, token }) => [seat, token]);
  saveKeys(game.id, {
    tokens: tokensOf("you"),
    handouts: tokensOf("friend"),
    invitations: invitations.map(({ seat, invitation }) => [seat, invitation]),
    umpireToken,
  });
  for (const { seat, invitation } of invitations)
    if (players.get(seat) === "you") await claim(game.id, invitation);
  location.assign(linkTo({ game: game.id, ...(isUmpire && { seat: "" }) }));
}

function seating(scenario: Scenario): HTMLElement[] {
  const choices = Object.entries({ you: words.you, friend: words.friend, ...words.bots });
  const selects = scenario.seats.map((seat, place) => {
    const options = choices.map(([value, label]) => html("option", { value }, label));
    return Object.assign(html("select", { name: seat }, options), { value: place === 0 ? "you" : "greedy" });
  });
  const umpire = html("input", { type: "checkbox" });
  const go = button(
    words.start,
    () => {
      go.disabled = true;
      const players = new Map(selects.map(({ name, value }) => [name, value]));
      return start(scenario, players, umpire.checked).finally(() => {
        go.disabled = false;
      });
    },
    { class: "primary start" },
  );
  return [
    html("h2", {}, scenario.name),
    html("p", { class: "faint" }, scenario.description),
    ...selects.map((select) => html("label", { class: "seating" }, select.name, select)),
    html("label", { class: "seating" }, words.beUmpire, umpire),
    go,
  ];
}

/** Nothing for a game that is gone, or whose token has been revoked. */
async function standing({ id, tokens: held, umpireToken }: Keys & { id: string }, signal: AbortSignal) {
  const tokens = held.map(([, token]) => token);
  const answer = await client
    .with({ token: tokens[0] ?? umpireToken })
    .request(STANDING, { id, tokens }, { signal })
    .catch((error) => {
      if (!(error instanceof ClientError)) throw error;
    });
  if (!answer?.game) return [];
  const { scenario, createdAt, paused, toAct, result } = answer.game;
  const isOwed = answer.gamesWaiting.length > 0;
  const turn = paused ? words.paused : isOwed ? words.yourMove : words.waitingFor(toAct);
  const when = new Date(createdAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const link = html(
    "a",
    { class: "seating", href: linkTo({ game: id }) },
    html("span", {}, scenario.name, html("br"), html("small", {}, when)),
    html("span", { class: isOwed ? "turn owed" : "turn faint" }, result?.description ?? turn),
  );
  return [{ link, isOwed, tokens: result ? [] : tokens }];
}

/** Lists this browser's games, those that owe a move first, and again whenever a turn comes or goes. */
async function followRecent(card: HTMLElement, signal: AbortSignal): Promise<void> {
  async function show(): Promise<string[]> {
    const recent = recentGames().slice(0, RECENT_GAMES);
    const games = (await Promise.all(recent.map((keys) => standing(keys, signal)))).flat();
    const links = games.toSorted((a, b) => Number(b.isOwed) - Number(a.isOwed)).map(({ link }) => link);
    fill(card, links.length > 0 && html("h2", {}, words.recent), links);
    return games.flatMap(({ tokens }) => tokens);
  }
  const tokens = await show();
  if (tokens.length > 0)
    for await (const _ of client.subscribe(WAITING, { tokens }, { signal })) await show();
}

export async function showLobby(main: Element, signal: AbortSignal): Promise<void> {
  const { rulesets } = await client.request(CATALOGUE, {}, { signal });
  const players = html("section", { class: "card players", "aria-label": words.players });
  const recent = html("section", { class: "card recent" });
  const choose = (scenario: Scenario, radio: HTMLInputElement): void => {
    radio.checked = true;
    fill(players, seating(scenario));
    // On a phone, the seats then open under the scenario that was touched.
    radio.closest("section")?.after(players);
  };
  const choice = (scenario: Scenario): HTMLElement => {
    const onchange = (): void => choose(scenario, radio);
    const radio = html("input", { type: "radio", name: "scenario", value: scenario.id, onchange });
    return html("label", { class: "choice" }, radio, scenario.name);
  };
  const shelves = rulesets.map(({ name, credit, scenarios }) =>
    html(
      "section",
      { class: "card shelf" },
      html("h2", {}, name),
      html("p", { class: "faint" }, credit),
      html("div", { class: "row", role: "radiogroup", "aria-label": words.scenario }, scenarios.map(choice)),
    ),
  );
  fill(main, html("div", { class: "lobby" }, recent, shelves));
  const [first, radio] = [rulesets[0]?.scenarios[0], main.querySelector("input")];
  if (first && radio) choose(first, radio);
  await followRecent(recent, signal);
}
