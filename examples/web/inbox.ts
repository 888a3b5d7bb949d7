// What has reached a commander: the digest of his last wait, urgent news first, and his letters.
import type { Belief, Note } from "./api.js";
import { button, type Child, html } from "./dom.js";
import { decimal, shortTime, term, words } from "./words.js";

const terms = (names: readonly (string | null)[]): string =>
  names.flatMap((name) => (name ? term(name).toLowerCase() : [])).join(", ");

export function describeNote(note: Note): string {
  const { infantry, cavalry, near, observedAt, state, fatigue, supply } = note;
  const news = words.lastNews(decimal(infantry + cavalry), near, shortTime(observedAt));
  return `${news}: ${terms([state, fatigue, supply])}.`;
}

function letter(
  { sender, sentAt, text, binding, captured }: Belief["letters"][number],
  isNew: boolean,
): Child {
  const heading = [sender, shortTime(sentAt), binding && words.binding, captured && words.captured];
  return html(
    "li",
    { class: `letter ${isNew ? "urgent" : ""}` },
    html("b", {}, `✉ ${heading.filter(Boolean).join(" · ")}`),
    html("blockquote", {}, text),
  );
}

/** `show` picks out a formation on the map. */
export function inbox({ digest, letters }: Belief, show: (formation: string) => unknown): HTMLElement {
  const item = (isUrgent: boolean, ...children: Child[]): Child =>
    html("li", { class: isUrgent && "urgent" }, children);
  const named = (key: string): Child => [button(key, () => show(key), { class: "link" }), " "];
  const fresh = new Set(digest?.letters.map((one) => JSON.stringify(one)));
  const news = [
    ...(digest?.requests ?? []).map(({ formation, topics }) =>
      item(true, named(formation), words.asksForOrders, topics.length > 0 && ` (${terms(topics)})`),
    ),
    ...(digest?.battles ?? []).map(({ near, outcome, losses }) => {
      const men = losses.reduce((sum, loss) => sum + loss.men, 0);
      return item(true, words.battle(near, terms([outcome]), decimal(men)));
    }),
    ...(digest?.letters ?? []).map((one) => letter(one, true)),
    ...(digest?.enemy ?? []).map((note) =>
      item(false, `${words.enemy} `, named(note.key), describeNote(note)),
    ),
    ...(digest?.formations ?? []).map(({ note, topics, urgent }) =>
      item(urgent, named(note.key), topics.length > 0 && `(${terms(topics)}) `, describeNote(note)),
    ),
    ...(digest?.towns ?? []).map(({ key, owner, investment }) =>
      item(false, `${key}: ${[owner, terms([investment])].filter(Boolean).join(", ")}.`),
    ),
    ...(digest?.bridges ?? []).map(({ from, to, state }) =>
      item(false, `${term("bridge")} ${from} – ${to}: ${terms([state])}.`),
    ),
  ];
  const older = letters.filter((one) => !fresh.has(JSON.stringify(one))).toReversed();
  return html(
    "section",
    { class: "card inbox" },
    html(
      "div",
      { class: "row" },
      html("h2", {}, words.inbox),
      digest && html("small", {}, words.since(shortTime(digest.since))),
    ),
    html(
      "ul",
      {},
      news.length > 0 ? news : html("li", { class: "faint" }, words.noNews),
      older.map((one) => letter(one, false)),
    ),
  );
}
