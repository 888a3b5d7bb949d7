// A finished game as one JSON file. It holds what was done; the events are worked out again from that.
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { checkVersioned, type Versioned } from "../catalogue/versions.js";
import { parseInSlices } from "../engine/json-slices.js";
import { UMPIRE } from "../engine/machine.js";
import { sha256 } from "../engine/seeds.js";
import { pause } from "../engine/slices.js";
import { badInput, limitExceeded, parseInput, SandtableError } from "../errors.js";
import { Table } from "../sdk/table.js";
import {
  claimSeat,
  concede,
  intervene,
  pauseOrResume,
  playMove,
  repeatMove,
  startClocks,
  timedOut,
  withdraw,
} from "./acts.js";
import { Draft } from "./draft.js";
import type { Outcome } from "./entries.js";
import { GameView, seatNamed } from "./game-view.js";
import type { History } from "./history.js";
import { answerTakeBack, askTakeBack } from "./take-backs.js";
import { undo } from "./undo.js";

export const FORMAT_VERSION = 2;
/** A game with none of these is written in format 1, which older versions read. */
const KINDS_OF_FORMAT_2 = ["claim", "withdraw", "undo"];
export const FORMAT_NAME = "sandtable-game";
/** For writing and reading alike. It holds some 600,000 moves, where 30 days of the 1799 campaign take 12,000. */
export const MAX_FILE_BYTES = 128_000_000;
const ENTRIES_A_PIECE = 500;

const hex = (digits: number): z.ZodString =>
  z.string().regex(new RegExp(`^[0-9a-f]{${digits}}$`), `must be ${digits} hex digits`);
const seat = z.string().max(200);
const digest = hex(32);
const dice = z.union([
  z.strictObject({ faces: z.array(z.int()) }),
  z.strictObject({ seed: z.array(z.string().regex(/^[0-9a-f]{1,16}$/)).length(4) }),
]);

/** The umpire's entries have null for a seat. */
const entrySchema = z.discriminatedUnion("kind", [
  z.strictObject({
    seat: seat.nullable(),
    kind: z.literal("move"),
    move: z.unknown(),
    dice,
    timedOut: z.literal(true).optional(),
    digest,
  }),
  z.strictObject({
    seat,
    kind: z.enum(["resign", "forfeit", "doubleForfeit", "startClocks", "claim", "withdraw"]),
    digest,
  }),
  z.strictObject({ seat, kind: z.literal("undo"), backTo: z.int(), digest }),
  z.strictObject({ seat: z.null(), kind: z.enum(["pause", "resume"]), digest }),
  z.strictObject({ seat, kind: z.literal("askTakeBack"), backTo: z.int().optional(), digest }),
  z.strictObject({
    seat,
    kind: z.literal("answerTakeBack"),
    accept: z.boolean(),
    backTo: z.int().optional(),
    digest,
  }),
]);

const fileSchema = z.strictObject({
  format: z.literal(FORMAT_NAME),
  formatVersion: z.literal(
    [1, FORMAT_VERSION],
    `must be 1 or ${FORMAT_VERSION}: a newer file needs a newer Sandtable`,
  ),
  rulesVersion: z.int().min(1),
  createdAt: z.iso.datetime(),
  scenario: z.unknown(),
  bots: z.array(z.strictObject({ seat, bot: z.string().max(200) })).max(30),
  dice: z.enum(["ENGINE", "SEEDED", "MANUAL", "RUN"]),
  secretHash: hex(64).nullable(),
  secret: hex(64).nullable(),
  inheritedMoves: z.int().min(0),
  result: z.strictObject({ winner: z.string().nullable(), ending: z.string() }),
  // Each entry is checked when its turn comes to be played.
  log: z.custom<unknown[]>(Array.isArray, "must be a list"),
});

type GameFile = z.infer<typeof fileSchema>;
type FileEntry = z.infer<typeof entrySchema>;

function tooLarge(): SandtableError {
  return limitExceeded("fileSize", `A game file is at most ${MAX_FILE_BYTES} bytes.`);
}

export async function writeGameFile(history: History): Promise<string> {
  const { row, table, entries, bots } = history;
  const { end, diceProof } = new GameView(history, 0);
  if (!end)
    throw new SandtableError(
      "FORBIDDEN",
      "A game is exported once it is over: the file holds all its secrets.",
    );
  const head: Omit<GameFile, "log"> = {
    format: FORMAT_NAME,
    formatVersion: entries.some(({ act }) => KINDS_OF_FORMAT_2.includes(act.kind)) ? FORMAT_VERSION : 1,
    rulesVersion: row.rules_version,
    createdAt: new Date(row.created_at).toISOString(),
    scenario: table.scenario,
    bots: table.seats.flatMap(({ id }, place) => (bots[place] ? [{ seat: id, bot: bots[place] }] : [])),
    dice: row.dice,
    secretHash: diceProof?.secretHash ?? null,
    secret: diceProof?.secret ?? null,
    inheritedMoves: history.inheritance.moves,
    result: { winner: end.winner, ending: end.ending },
  };
  const pieces = [`${JSON.stringify(head).slice(0, -1)},"log":[`];
  let bytes = Buffer.byteLength(pieces.join());
  for (let first = 0; first < entries.length; first += ENTRIES_A_PIECE) {
    await pause(history);
    const log = entries
      .slice(first, first + ENTRIES_A_PIECE)
      .map(({ seat: place, act, digest }) => ({ seat: table.seats[place]?.id ?? null, ...act, digest }));
    const piece =
      JSON.stringify(log).slice(1, -1) + (first + ENTRIES_A_PIECE < entries.length ? "," : "]}\n");
    bytes += Buffer.byteLength(piece);
    if (bytes > MAX_FILE_BYTES) throw tooLarge();
    pieces.push(piece);
  }
  return pieces.join("");
}

async function parseGameFile(text: string): Promise<GameFile> {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw tooLarge();
  const data = await parseInSlices([text.replace(/^\uFEFF/, "")]).catch((error: unknown) => {
    throw error instanceof SandtableError
      ? error
      : badInput("file", "it is not whole JSON: was it cut short?");
  });
  const file = parseInput("file", fileSchema, data);
  const hasSecret = file.dice === "ENGINE" || file.dice === "SEEDED";
  if (hasSecret !== (file.secret !== null))
    throw badInput("file.secret", `must ${hasSecret ? "not " : ""}be null with ${file.dice} dice`);
  if (file.secretHash !== (file.secret && sha256(Buffer.from(file.secret, "hex")).toString("hex"))) {
    throw badInput("file.secret", "it does not give the published secretHash");
  }
  return file;
}

/** Does again what an entry says was done, rolling from the secret where the game had one. */
function redo(game: GameView, entry: FileEntry, rollsFromSecret: boolean): Outcome {
  const place =
    entry.seat === null
      ? game.actingUmpire()
      : new GameView(game.history, seatNamed(game.table, "seat", entry.seat)).playingSeat();
  switch (entry.kind) {
    case "move": {
      const { move, dice } = entry;
      const roll = (): Outcome =>
        place === UMPIRE ? intervene(game, move) : playMove(game, place, { typed: move }, []);
      const outcome = rollsFromSecret ? roll() : repeatMove(game, { seat: place, move, dice });
      if (outcome.act.kind === "move" && !isDeepStrictEqual(outcome.act.dice, dice))
        throw badInput("dice", "they are not the ones that the secret gives");
      if (entry.timedOut && place === UMPIRE) throw badInput("timedOut", "the umpire has no clock");
      return entry.timedOut ? timedOut(game, outcome) : outcome;
    }
    case "askTakeBack":
      return askTakeBack(game, place);
    case "answerTakeBack":
      return answerTakeBack(game, place, entry.accept);
    case "pause":
    case "resume":
      return pauseOrResume(game, entry.kind);
    case "undo":
      return undo(game, place);
    case "claim":
      return claimSeat(game, place);
    case "withdraw":
      return withdraw(game, place);
    case "startClocks":
      return startClocks(game, place);
    default:
      return concede(game, place, entry.kind);
  }
}

/** Refuses the file unless every move is legal, and its dice, positions and result are as it says. */
async function replayFile(draft: Draft, file: GameFile): Promise<void> {
  await draft.addEach(file.log.entries(), (game, [index, written]) => {
    const field = `file.log[${index}]`;
    const entry = parseInput(field, entrySchema, written);
    try {
      const rollsFromSecret = file.secret !== null && index >= file.inheritedMoves;
      if (draft.add(redo(game, entry, rollsFromSecret)) !== entry.digest)
        throw badInput("digest", "the move does not lead to the position that was recorded");
    } catch (error) {
      throw error instanceof SandtableError ? badInput(field, error.message.replace(/\.$/, "")) : error;
    }
  });
  const { end } = draft.game;
  if (end?.winner !== file.result.winner || end.ending !== file.result.ending) {
    throw badInput(
      "file.result",
      end ? "the moves give another result" : "the log stops before the game is over",
    );
  }
}

async function openHere(versioned: Versioned): Promise<Table> {
  const { ruleset, scenario } = await checkVersioned(versioned);
  return Table.open(ruleset, scenario);
}

/** The file's game, which is judged as its `past` is played. */
export async function draftOfGameFile(
  text: string,
  options: { private?: boolean | null | undefined } = {},
  openTable: (scenario: Versioned) => Promise<Table> = openHere,
): Promise<Draft> {
  const file = await parseGameFile(text);
  const table = await openTable({
    body: JSON.stringify(file.scenario ?? null),
    rulesVersion: file.rulesVersion,
  });
  const row = {
    dice: file.dice,
    created_at: Date.parse(file.createdAt),
    ...(file.secret && { secret: file.secret }),
  };
  const draft = new Draft(
    table,
    { ...options, bots: file.bots },
    { moves: file.inheritedMoves, sources: [] },
    row,
  );
  draft.past = () => replayFile(draft, file);
  return draft;
}
