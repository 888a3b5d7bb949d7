import { sha256 } from "../engine/seeds.js";
import { badInput, SandtableError } from "../errors.js";
import type { MoveRequest } from "../sdk/table.js";
import type { Standing } from "../store/log-store.js";
import type { Claim } from "../store/seat-store.js";
import type { Store } from "../store/store.js";
import { intervene, pauseOrResume, playMove, startClocks } from "./acts.js";
import { timingOf } from "./clock.js";
import { digestOf, type Entry, entryRow, isDiceFree, type Outcome } from "./entries.js";
import { GameView } from "./game-view.js";
import type { Histories } from "./histories.js";
import type { News } from "./news.js";
import { checkNotStale } from "./stale.js";
import { answerTakeBack, askTakeBack } from "./take-backs.js";
import { glanceAfter, keepsGlance, noticesOf, occasionsOf, type Seated, turnAfter } from "./turns.js";
import { undo } from "./undo.js";

export const MAX_KEY_LENGTH = 200;

export interface Guards {
  expectedVersion?: number | null | undefined;
  idempotencyKey?: string | null | undefined;
}

export interface MoveOrder extends Guards {
  move: MoveRequest;
  dice?: readonly number[] | null | undefined;
}

/** An outcome, with what else must be stored in the same commit. */
export interface Decision extends Outcome {
  claim?: Claim;
  changes?: Standing;
}

function idempotencyOf(key: string | null | undefined, request: unknown): Entry["idempotency"] {
  if (key == null) return null;
  if (key.length < 1 || key.length > MAX_KEY_LENGTH || /[\p{Cc}\p{Cs}]/u.test(key)) {
    throw badInput("idempotencyKey", `must be 1 to ${MAX_KEY_LENGTH} characters, with no control character`);
  }
  return { key, requestHash: sha256(JSON.stringify(request)).toString("hex", 0, 16) };
}

/** The answer that this seat's key was first given, if it has been used. */
function firstAnswer(
  { history, viewer }: GameView,
  { key, requestHash }: NonNullable<Entry["idempotency"]>,
): GameView | null {
  const first = history.requestWith(viewer, key);
  if (!first) return null;
  if (first.requestHash !== requestHash) {
    throw badInput(
      "idempotencyKey",
      "it was already used for a different request: give each move a key of its own",
    );
  }
  return GameView.afterEntry(history, viewer, first.length);
}

/** Adds to games' logs. Each answer is the game just after the new entry, and comes after the commit. */
export class Moves {
  constructor(
    private readonly store: Store,
    private readonly histories: Histories,
    private readonly news: News,
    private readonly onAppended: (game: GameView) => void,
  ) {}

  submit(game: GameView, order: MoveOrder): Promise<GameView> {
    const faces = order.dice ?? [];
    const decide = (now: GameView, seat: number): Outcome | Promise<Outcome> => {
      const outcome = playMove(now, seat, order.move, faces);
      return seat === now.row.creator_seat ? this.unlessTooEarly(now, outcome) : outcome;
    };
    return this.append(game, decide, order, [order.move, faces]);
  }

  /** A host who could roll while a seat is kept for his opponent would withdraw the game until he liked the dice. */
  private async unlessTooEarly({ row }: GameView, outcome: Outcome): Promise<Outcome> {
    const { act } = outcome;
    if (act.kind !== "move" || isDiceFree(act.dice)) return outcome;
    const { seats, credentials } = this.store.games;
    const isAwaited =
      row.rematch_of === null
        ? (await seats.of(row.id)).some((seat) => seat.is_invited && seat.player_id !== null)
        : (await credentials.invitedSeats(row.id)).length > 0;
    if (!isAwaited) return outcome;
    throw new SandtableError(
      "NOT_YOUR_TURN",
      "No die is rolled until the other players have taken the seats that are kept for them.",
      {},
      "Aucun dé n'est lancé avant que les autres joueurs aient pris leur place.",
    );
  }

  undo(game: GameView, guards: Guards): Promise<GameView> {
    return this.append(game, undo, guards, "undo");
  }

  askTakeBack(game: GameView, guards: Guards): Promise<GameView> {
    return this.append(game, askTakeBack, guards, "askTakeBack");
  }

  answerTakeBack(game: GameView, accept: boolean, guards: Guards): Promise<GameView> {
    return this.append(game, (now, seat) => answerTakeBack(now, seat, accept), guards, [
      "answerTakeBack",
      accept,
    ]);
  }

  pauseOrResume(game: GameView, kind: "pause" | "resume", guards: Guards): Promise<GameView> {
    return this.append(game, (now) => pauseOrResume(now, kind), guards, kind, "umpire");
  }

  intervene(game: GameView, act: unknown, guards: Guards): Promise<GameView> {
    return this.append(game, (now) => intervene(now, act), guards, ["intervene", act], "umpire");
  }

  /** Refused as stale if someone else has started them. */
  startClocks(game: GameView): Promise<GameView> {
    return this.append(game, (now, seat) => {
      if (now.history.deadlinesAt(now.length))
        throw new SandtableError("STALE_VERSION", "The clocks already run.");
      return startClocks(now, seat);
    });
  }

  /** `decide` judges the act in the game as it then stands. `request` is what a repeat must match. */
  async append(
    opened: GameView,
    decide: (game: GameView, seat: number) => Decision | Promise<Decision>,
    { expectedVersion, idempotencyKey }: Guards = {},
    request: unknown = null,
    actor: "seat" | "umpire" = "seat",
  ): Promise<GameView> {
    opened.checkMayWrite();
    const idempotency = idempotencyOf(idempotencyKey, request);
    // Losing the race for an entry's number means that another was added: judge the request again after it.
    for (let game = opened; ; game = new GameView(await this.histories.get(game.history.id), game.viewer)) {
      const repeated = idempotency && firstAnswer(game, idempotency);
      if (repeated) {
        // The first attempt may have been stored by a server that never heard so.
        this.onAppended(repeated);
        return repeated;
      }
      const seat = actor === "umpire" ? game.actingUmpire() : game.playingSeat();
      if (expectedVersion != null && expectedVersion !== game.version)
        await checkNotStale(game, expectedVersion);
      const { history, table } = game.isLoaded ? game : await game.load();
      const decision = await decide(game, seat);
      const { act, events, position, claim, changes } = decision;
      const { deadlines, standing } = timingOf(game, decision);
      const createdAt = Date.now();
      const digest = digestOf(table, position);
      const entry = { seat: decision.seat, act, events, digest, deadlines, idempotency, createdAt };
      const row = entryRow(history.id, game.length + 1, entry);
      const { glance, heard, stored } = await this.forClub(game, decision, createdAt);
      const changed = changes || glance ? { ...standing, ...changes, ...glance } : standing;
      if (await this.store.games.log.append({ entry: row, standing: changed, notices: stored, claim })) {
        history.add(row);
        history.positions.keep(row.number, position);
        const after = GameView.afterEntry(this.histories.keep(history), seat, row.number);
        this.news.tell(history, events, heard);
        this.onAppended(after);
        return after;
      }
    }
  }

  /** The glance and the notices that go with an entry, in a game that has a use for them. */
  private async forClub(
    game: GameView,
    decision: Decision,
    now: number,
  ): Promise<ReturnType<typeof noticesOf> & { glance: Standing }> {
    const { row, history } = game;
    const isTold = row.owner !== null || this.news.isHeard;
    if (!isTold && !keepsGlance(row)) return { glance: null, heard: [], stored: [] };
    const turn = turnAfter(game, decision);
    const glance = keepsGlance(row)
      ? { glance: JSON.stringify(glanceAfter(game, decision, turn, now)) }
      : null;
    const occasions = isTold ? occasionsOf(game, decision, turn) : [];
    if (occasions.length === 0) return { glance, heard: [], stored: [] };
    return { glance, ...noticesOf(history, occasions, turn, await this.seated(game, decision), now) };
  }

  /** A claim that came after this was read would have taken the entry's number. */
  private async seated({ row }: GameView, { claim }: Decision): Promise<Seated> {
    if (claim) return { seats: [claim.seat], invited: [] };
    const { seats, credentials } = this.store.games;
    return {
      seats: await seats.of(row.id),
      invited: row.creator_seat === null ? [] : await credentials.invitedSeats(row.id),
    };
  }
}
