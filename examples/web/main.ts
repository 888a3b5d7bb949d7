// The address says what to show: the lobby, or #game=ID with a seat (empty for the umpire) and perhaps its secret.
import { ClientError } from "sandtable/client";
import { client, SUMMARY } from "./api.js";
import { fill, html, notify } from "./dom.js";
import { claim, keysOf, linkTo, saveKeys, saveToken } from "./keys.js";
import { playLive } from "./live.js";
import { showLobby } from "./lobby.js";
import { review } from "./review.js";
import { Table } from "./table.js";
import { language, words } from "./words.js";

/** Takes the seat that a link offers. Whoever comes second to an invitation is told so, and watches. */
async function sitDown(game: string, seat: string, address: URLSearchParams): Promise<void> {
  const [invitation, token] = [address.get("invitation"), address.get("token")];
  if (!invitation && !token) return;
  const { tokens, invitations, handouts = [] } = keysOf(game);
  if ([...invitations, ...handouts].some(([other]) => other === seat) && !new Map(tokens).has(seat))
    notify(words.ownLink(seat));
  else if (token) saveToken(game, seat, token);
  else if (invitation && !new Map(tokens).has(seat)) await claim(game, invitation).catch(report);
  history.replaceState(null, "", linkTo({ game, seat }));
}

async function showGame(
  main: Element,
  id: string,
  address: URLSearchParams,
  signal: AbortSignal,
): Promise<void> {
  const wanted = address.get("seat");
  const summary = async () => (await client.request(SUMMARY, { id }, { signal })).game;
  let game = await summary();
  if (!game) return fill(main, html("p", { class: "card" }, words.noGame));
  saveKeys(id, {});
  if (wanted) await sitDown(id, wanted, address);
  const table = new Table(main, id, game, signal);
  if (!game.result) {
    const { tokens, umpireToken } = keysOf(id);
    const seats = tokens.map(([seat]) => seat);
    const isUmpire = wanted === "" && umpireToken;
    await playLive(table, isUmpire ? undefined : (seats.find((seat) => seat === wanted) ?? seats[0]));
    game = await summary();
  }
  if (game?.result) await review(table, game, address.get("eyes"));
}

function report(error: Error): void {
  if (error.name !== "AbortError") notify(error.message);
}

let leaving = new AbortController();

async function route(): Promise<void> {
  leaving.abort();
  leaving = new AbortController();
  notify("");
  scrollTo(0, 0);
  const main = document.querySelector("main") as Element;
  const address = new URLSearchParams(location.hash.slice(1));
  const id = address.get("game");
  await (id ? showGame(main, id, address, leaving.signal) : showLobby(main, leaving.signal));
}

(document.querySelector("#outage") as Element).append(words.reconnecting);

const chooser = document.querySelector("#language") as HTMLSelectElement;
chooser.value = document.documentElement.lang = language;
chooser.addEventListener("change", () => {
  localStorage.setItem("language", chooser.value);
  location.reload();
});

// A refusal's message is written for people, so every handler leaves its errors to this one.
addEventListener("unhandledrejection", (event) => {
  report(event.reason);
  if (event.reason instanceof ClientError || event.reason.name === "AbortError") event.preventDefault();
});
addEventListener("hashchange", route);
route();
