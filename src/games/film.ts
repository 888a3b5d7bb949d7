// A game from its start, as one viewer knew it at each step.
import type { Position } from "../engine/machine.js";
import { inTurn } from "../engine/slices.js";
import { badInput, limitExceeded, quote } from "../errors.js";
import { animate, CAPTION_LINES, type Frame } from "../sdk/drawing/animation.js";
import type { Language } from "../sdk/wording.js";
import { GameView } from "./game-view.js";
import { describeEvent } from "./game-wording.js";

export const MAX_FRAMES = 300;
/** Of the frames in all, before what they share is taken out. A large board gets fewer frames. */
const MAX_FRAME_BYTES = 30_000_000;
const MAX_FILM_CHARACTERS = 10_000_000;
const SECONDS_A_FRAME = { least: 0.05, usual: 0.8, most: 10 };

export interface FilmOptions {
  language: Language;
  /** For each frame. */
  seconds?: number | undefined;
}

/** Its picture is UTF-8 in shared memory: to copy every frame to the painter's thread at once would hold up requests. */
interface Shot extends Omit<Frame, "picture"> {
  picture: SharedArrayBuffer;
}

export interface Footage {
  title: string;
  frames: Shot[];
  seconds: number;
}

function shared(text: string): SharedArrayBuffer {
  const bytes = new SharedArrayBuffer(Buffer.byteLength(text));
  Buffer.from(bytes).write(text);
  return bytes;
}

/** The events above `after` that a caption has room for: the first, and the last few. */
async function captionOf(game: GameView, after: number, language: Language): Promise<string[]> {
  const { eventCount, table } = game;
  const events =
    eventCount - after > CAPTION_LINES
      ? [...(await game.events(after, 1)), ...(await game.events(eventCount - CAPTION_LINES))]
      : await game.events(after);
  return events.map(({ event }) => describeEvent(table.ruleset, event, language));
}

/**
 * Frames follow the viewer's own versions, so not even their number tells of a hidden move. A seat's fog stays to
 * the end, even once the game is over.
 */
export async function footageOf(
  shown: GameView,
  { language, seconds = SECONDS_A_FRAME.usual }: FilmOptions,
  draw = (position: Position, viewer: number): string | Promise<string> =>
    shown.table.draw(position, viewer, language),
): Promise<Footage> {
  const { least, most } = SECONDS_A_FRAME;
  if (!(seconds >= least && seconds <= most))
    throw badInput("seconds", `must be from ${least} to ${most}, not ${quote(seconds)}`);
  const game = new GameView(shown.history, shown.witness, { length: shown.length, keepsFog: true });
  const frameOf = async (version: number, after: number): Promise<Shot> => {
    const moment = await game.at(version).load();
    const picture = await inTurn(game, () => draw(moment.position, game.viewer));
    return { picture: shared(picture), caption: await captionOf(moment, after, language) };
  };
  const first = await frameOf(0, 0);
  const steps = Math.min(
    shown.version,
    MAX_FRAMES - 1,
    Math.ceil(MAX_FRAME_BYTES / first.picture.byteLength),
  );
  const versionOf = (step: number): number => Math.round((step * shown.version) / steps);
  const frames = [first];
  for (let step = 1; step <= steps; step++)
    frames.push(await frameOf(versionOf(step), game.at(versionOf(step - 1)).eventCount));
  return { title: game.table.scenario.name, frames, seconds };
}

/** An animated SVG. */
export function filmOf({ title, frames, seconds }: Footage): string {
  const decoded = frames.map(({ picture, caption }) => ({
    picture: Buffer.from(picture).toString(),
    caption,
  }));
  const film = animate(title, decoded, seconds);
  if (film.length <= MAX_FILM_CHARACTERS) return film;
  throw limitExceeded(
    "pictureSize",
    `An animation is at most ${MAX_FILM_CHARACTERS} characters: end it at an earlier version.`,
  );
}
