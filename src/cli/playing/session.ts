// A local game is a game on a server in this process, so there is one way to play.

import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { resolveScenario, sourceOfIdOrFile } from "../../catalogue/scenarios.js";
import { type Client, ClientError, createClient, graphql } from "../../client/index.js";
import { badInput, SandtableError } from "../../errors.js";
import { readWord } from "../../sdk/scenarios/words.js";
import type { Language } from "../../sdk/wording.js";
import { MAX_NETWORK_NAME, parseNetworkBot } from "../../simulation/bots/network-bot.js";
import { writeWholeFile } from "../../simulation/datasets/whole-file.js";
import { checkOutputs, databaseOutput, pictureKind } from "../outputs.js";
import { writePicture } from "../picture-file.js";
import { Dialogue } from "./dialogue.js";
import { PHRASES, type Phrases } from "./phrases.js";
import { Seat } from "./seat.js";

export interface PlayOptions {
  seat?: string;
  bot?: string;
  seed?: string;
  language: Language;
  picture?: string;
  save?: string;
  db?: string;
  server?: string;
  apiKey?: string;
  resume?: string;
  json?: boolean;
}

interface Place {
  id: string;
  token: string;
}

const SEATS = graphql("query ($id: ID!) { scenario(id: $id) { seats } }");
const CREATE = graphql(
  "mutation ($input: CreateGameInput!) { createGame(input: $input) { game { id } seats { token } } }",
);

/** On another's server, `onnx:` is followed by a name of that server's. */
function localNetwork({ bot, server }: PlayOptions): ReturnType<typeof parseNetworkBot> {
  return bot === undefined || server ? null : parseNetworkBot(bot, "bot");
}

/** What the local server calls a file's network, so that a saved game holds no path. */
function nameFor(file: string): string {
  return (
    parse(file)
      .name.replace(/[^\w-]/g, "_")
      .slice(0, MAX_NETWORK_NAME) || "_"
  );
}

function botFor(options: PlayOptions): string {
  const network = localNetwork(options);
  if (!network) return options.bot ?? "mcts:iterations=200";
  return `onnx:${nameFor(network.source)}:simulations=${network.simulations}:temperature=${network.temperature}`;
}

async function begin(client: Client, scenario: string, options: PlayOptions): Promise<Place> {
  const { seat, seed } = options;
  const source = await sourceOfIdOrFile(scenario);
  const known = source.scenario ? (await client.request(SEATS, { id: source.scenario })).scenario : null;
  const seatsInFile = (): string[] => {
    const { ruleset, scenario: checked } = resolveScenario(source);
    return ruleset.seats(checked).map(({ id }) => id);
  };
  const seats = known?.seats ?? seatsInFile();
  const playAs = readWord("seat", seat ?? seats[0] ?? "", seats);
  const bots = seats
    .filter((other) => other !== playAs)
    .map((other) => ({ seat: other, bot: botFor(options) }));
  const { createGame } = await client.request(CREATE, { input: { ...source, playAs, bots, seed } });
  return { id: createGame.game.id, token: createGame.seats[0]?.token ?? "" };
}

function placeOf(resume: string, scenario: string | undefined, options: PlayOptions): Place {
  const { db, server, bot } = options;
  if (bot !== undefined && !localNetwork(options))
    throw badInput("resume", "the game has its own bot, so give --bot only for the file of a local network");
  const [id, token] = resume.split(":");
  if (!id || !token) throw badInput("resume", "give the game's id, a colon and the seat's token");
  if (scenario !== undefined) throw badInput("resume", "the game has its own scenario, so give no other");
  if (db === undefined && server === undefined)
    throw badInput("resume", "give the --db or --server that holds the game");
  return { id, token };
}

function shellWord(text: string): string {
  return /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A game may exist nowhere else, so one that cannot go to its file goes to a spare one, or to the screen. */
async function saveGame(path: string, game: string, phrases: Phrases): Promise<void> {
  try {
    await checkOutputs({}, { "--save": [path, "an exported game"] });
    await writeWholeFile(path, [game]);
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
    const spare = join(tmpdir(), `sandtable-game-${randomUUID()}.json`);
    const rescue = await writeWholeFile(spare, [game]).then(
      () => phrases.savedElsewhere(spare),
      () => `${phrases.savedNowhere}\n${game}`,
    );
    console.error(`${error.message}\n${rescue}`);
    process.exitCode = 1;
  }
}

async function playAt(url: string, scenario: string | undefined, options: PlayOptions): Promise<void> {
  const { apiKey, language, picture, save, db, server, resume, json } = options;
  const client = createClient({ url, apiKey: server && apiKey, language });
  const { id, token } =
    resume === undefined
      ? await begin(client, scenario ?? "dogfight/duel", options)
      : placeOf(resume, scenario, options);
  const seat = new Seat(client.with({ token }), id);
  const phrases = PHRASES[language];
  const dialogue: Dialogue = new Dialogue(seat, phrases, json ? process.stderr : process.stdout, async () => {
    if (picture === undefined) return;
    // The game goes on without it.
    await writePicture(picture, await seat.svg()).catch((error: Error) => dialogue.say(error.message));
  });
  const keeper = server ?? db;
  const file = localNetwork(options)?.source;
  const bot = file === undefined ? "" : ` --bot ${shellWord(`onnx:${file}`)}`;
  const again =
    keeper &&
    `sandtable play --${server ? "server" : "db"} ${shellWord(keeper)}${bot} --resume ${id}:${token}`;
  // Said first as well, since a connection or a terminal may be lost without a chance to.
  if (again && resume === undefined) dialogue.say(phrases.resume(again));

  const { status, result, viewerSeat } = await dialogue.run();
  if (save !== undefined && result) await saveGame(save, await seat.exportFile(), phrases);
  if (save !== undefined && !result) dialogue.say(phrases.notSaved);
  if (again && !result) dialogue.say(phrases.resume(again));
  if (json)
    console.log(
      JSON.stringify({
        game: id,
        seat: viewerSeat,
        status,
        result,
        resume: again && !result ? `${id}:${token}` : null,
      }),
    );
}

export async function play(scenario: string | undefined, options: PlayOptions): Promise<void> {
  const { server, db = ":memory:", picture, save } = options;
  await checkOutputs(
    { "the scenario": scenario },
    {
      "--db": databaseOutput(db),
      "--picture": [picture, pictureKind(picture)],
      "--save": [save, "an exported game"],
    },
  );
  const file = localNetwork(options)?.source;
  const networks = file === undefined ? undefined : { [nameFor(file)]: file };
  const local = server
    ? null
    : await (await import("../../server/server.js")).startServer({ port: 0, db, threads: 1, networks });
  try {
    await playAt(local?.url ?? server ?? "", scenario, options);
  } catch (error) {
    throw error instanceof ClientError
      ? new SandtableError("BAD_INPUT", error.message, error.details)
      : error;
  } finally {
    await local?.close();
  }
}
