// Who sits where: the seats' chips, and the links that invite friends.
import { client, type Position, WAITING } from "./api.js";
import { button, type Child, fill, html } from "./dom.js";
import { keysOf, linkTo } from "./keys.js";
import type { Table } from "./table.js";
import { words } from "./words.js";

function invitation(seat: string, address: string, advice: string): HTMLElement {
  const link = html("input", { readonly: true, value: address, name: seat });
  const copy = button(words.copy, () => {
    link.select();
    // navigator.clipboard is missing from a page served over plain HTTP to another machine.
    if (document.execCommand("copy")) fill(copy, words.copied);
  });
  return html("label", { class: "card invitation" }, html("p", {}, advice), link, copy);
}

export function invitations(game: string, seats: Position["seats"]): Child {
  const { invitations, handouts = [] } = keysOf(game);
  const open = invitations.filter(([seat]) => seats.some(({ key, invited }) => key === seat && invited));
  return [
    open.map(([seat, secret]) =>
      invitation(seat, linkTo({ game, seat, invitation: secret }), words.invite(seat)),
    ),
    handouts.map(([seat, token]) => invitation(seat, linkTo({ game, seat, token }), words.handOut(seat))),
  ];
}

/** With several seats in one browser, marks those that owe a move, and goes to one when `current` owes none. */
export async function followSeats(
  table: Table,
  current: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const game = table.id;
  const { tokens, umpireToken } = keysOf(game);
  const held = new Map(tokens);

  function show(owing: readonly string[]): void {
    const chips = table.game.seats.map(({ key: seat, side, bot }) =>
      html(
        "a",
        {
          class: `seat ${table.colourOf(side)} ${owing.includes(seat) ? "owing" : ""}`,
          href: held.has(seat) && linkTo({ game, seat }),
          "aria-current": seat === current,
        },
        seat,
        html("small", {}, held.has(seat) ? words.you : bot?.split(":")[0]),
      ),
    );
    const umpire = { class: "seat", href: linkTo({ game, seat: "" }), "aria-current": current === undefined };
    fill(table.seats, umpireToken && html("a", umpire, words.umpire), chips);
  }

  show([]);
  if (held.size < 2 || current === undefined) return;
  let isFirst = true;
  for await (const { gamesWaiting } of client.subscribe(
    WAITING,
    { tokens: [...held.values()] },
    { signal },
  )) {
    const owing = gamesWaiting.flatMap(({ viewerSeat }) => viewerSeat ?? []);
    show(owing);
    // A player who has just chosen this seat may only want to look through its eyes.
    const isChosen = isFirst && location.hash.includes("seat=");
    if (owing[0] && !owing.includes(current) && !isChosen) location.replace(linkTo({ game, seat: owing[0] }));
    isFirst = false;
  }
}
