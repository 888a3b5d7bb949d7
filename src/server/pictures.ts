import { UMPIRE } from "../engine/machine.js";
import { badInput, quote, SandtableError } from "../errors.js";
import { footageOf } from "../games/film.js";
import type { GameView } from "../games/game-view.js";
import { Painter } from "../games/painter.js";
import { LANGUAGES, type Language } from "../sdk/wording.js";
import { viewerOf } from "../simulation/runs/replay.js";
import type { RequestContext } from "./gate.js";
import type { Route } from "./routes.js";

const HEADERS = {
  svg: {
    "content-type": "image/svg+xml; charset=utf-8",
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
  },
  png: { "content-type": "image/png" },
};

/** One for the process. Its thread starts with the first picture, and ends when idle. */
const painter = new Painter();

/** Its range is checked where it is used. */
function numberIn(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name);
  if (text !== null && !/^\d+(\.\d+)?$/.test(text))
    throw badInput(name, `must be a number, not ${quote(text)}`);
  return text === null ? undefined : Number(text);
}

function languageIn(query: URLSearchParams, context: RequestContext): Language {
  const asked = query.get("language") ?? context.language;
  const language = LANGUAGES.find((known) => known === asked.toLowerCase());
  if (!language) throw badInput("language", `must be one of ${LANGUAGES.join(", ")}, not ${quote(asked)}`);
  return language;
}

async function gameFor(id: string, query: URLSearchParams, context: RequestContext): Promise<GameView> {
  const own = await context.games.access.get(id, context);
  const name = query.get("viewer");
  const viewer = name === null ? null : viewerOf(own.table, name);
  if (viewer !== null && viewer !== UMPIRE && !own.table.seats[viewer])
    throw badInput("viewer", "must be a seat or umpire: for a spectator's view, send no token");
  const game = viewer === null ? own : own.viewedBy(viewer === UMPIRE ? null : name);
  const version = numberIn(query, "version");
  return version === undefined ? game : game.at(version);
}

async function stillOf(id: string, query: URLSearchParams, context: RequestContext): Promise<string> {
  const table = await context.tables.resolve({ scenario: id });
  const name = query.get("viewer");
  return context.tables.draw(
    table,
    table.opening,
    name === null ? UMPIRE : viewerOf(table, name),
    languageIn(query, context),
    context.asker(),
  );
}

async function pictureOf(game: GameView, query: URLSearchParams, context: RequestContext): Promise<string> {
  const { table, position, onlooker } = await game.load();
  return context.tables.draw(table, position, onlooker, languageIn(query, context), context.asker());
}

async function filmFor(
  game: GameView,
  query: URLSearchParams,
  context: RequestContext,
): Promise<string | Uint8Array> {
  const language = languageIn(query, context);
  const options = { language, seconds: numberIn(query, "seconds") };
  const asker = context.asker();
  return painter.film(
    () =>
      footageOf(game, options, (position, viewer) =>
        context.tables.draw(game.table, position, viewer, language, asker),
      ),
    asker,
  );
}

/**
 * GET /games/ID.svg, /games/ID.png, /games/ID/animation.svg, /scenarios/ID.svg and /scenarios/ID.png.
 * A `token` from createUrlToken shows more than a spectator sees.
 */
export const pictureRoute: Route = {
  path: /^\/(?:games\/([^/]+)(\/animation)?|scenarios\/(.+))\.(svg|png)$/,
  async answer([gameId = "", animation, scenarioId, format], query, context) {
    if (animation && format === "png")
      throw new SandtableError("NOT_FOUND", "An animation is an SVG: ask for animation.svg.");
    if (animation)
      return new Response(
        (await filmFor(await gameFor(gameId, query, context), query, context)) as BodyInit,
        { headers: HEADERS.svg },
      );
    const picture = scenarioId
      ? await stillOf(scenarioId, query, context)
      : await pictureOf(await gameFor(gameId, query, context), query, context);
    if (format === "svg") return new Response(picture, { headers: HEADERS.svg });
    return new Response((await painter.png(picture, numberIn(query, "width"), context.asker())) as BodyInit, {
      headers: HEADERS.png,
    });
  },
};
