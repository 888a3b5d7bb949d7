import type { ScenarioSource } from "../catalogue/scenarios.js";
import { SPECTATOR, UMPIRE } from "../engine/machine.js";
import { badInput, limitExceeded, SandtableError } from "../errors.js";
import type { Table } from "../sdk/table.js";
import type { SimulationRun } from "../simulation/runs/simulation-run.js";
import type { StoredTables } from "../simulation/scenarios/stored-tables.js";
import type { Asker } from "../simulation/threads/allowance.js";
import type { Pool } from "../simulation/threads/pool.js";
import type { NewGame } from "../store/game-store.js";
import type { Store } from "../store/store.js";
import type { CredentialRow, GameRow, SeatRow } from "../store/tables.js";
import { type Caller, newCredential, newSeatKey, type SeatKey } from "./access.js";
import { checkClock, dueAt, nextDeadlines } from "./clock.js";
import { Draft, type PlayOptions } from "./draft.js";
import { draftOfGameFile, writeGameFile } from "./game-file.js";
import { GameView } from "./game-view.js";
import type { Histories } from "./histories.js";
import type { Networks } from "./networks.js";
import type { News } from "./news.js";
import { ownsGame, seatsOfNewGame } from "./players.js";
import { draftOfRunGame } from "./run-games.js";
import { hasSecretSetUp, isSecretGame } from "./secrecy.js";
import { type Glance, noticesOf, turnAt, turnsOwed } from "./turns.js";

/** Whose quota a new game counts against. */
export interface Account {
  name: string;
  storedGames: number;
  savedScenarios: number;
}

/** A new game, and what its creator is handed, once. */
export interface CreatedGame {
  game: GameView;
  seats: SeatKey[];
  invitations: { seat: string; invitation: string }[];
  umpireToken: string | null;
  spectatorToken: string | null;
}

function issueKeys(
  { history, table }: Draft,
  visibility: GameRow["visibility"],
): Omit<CreatedGame, "game"> & { credentials: CredentialRow[] } {
  const { id, creator_seat: own } = history.row;
  const credentials: CredentialRow[] = [];
  const issue = (kind: CredentialRow["kind"], viewer: number): string => {
    const { token, row } = newCredential(id, kind, viewer);
    credentials.push(row);
    return token;
  };
  const players = [...table.seats.entries()].filter(([seat]) => !history.bots[seat] && !history.isOver);
  const isInvited = (seat: number): boolean => own !== null && seat !== own;
  return {
    seats: players
      .filter(([seat]) => !isInvited(seat))
      .map(([seat]) => {
        const issued = newSeatKey(history, seat);
        credentials.push(...issued.credentials);
        return issued.key;
      }),
    invitations: players
      .filter(([seat]) => isInvited(seat))
      .map(([seat, { id }]) => ({ seat: id, invitation: issue("invitation", seat) })),
    umpireToken: own === null ? issue("token", UMPIRE) : null,
    spectatorToken: visibility === "PRIVATE" ? issue("token", SPECTATOR) : null,
    credentials,
  };
}

/** Clocks wait until every invitation has been claimed. */
function timingOf(
  { history, options, game, table }: Draft,
  hasInvitations: boolean,
): Pick<GameRow, "clock" | "due_at"> {
  const clock = options.clock ? checkClock(options.clock, history.row.dice === "MANUAL") : null;
  const owing = history.isOver ? [] : table.toAct(game.position);
  const deadlines = clock && !hasInvitations ? nextDeadlines(clock, history.bots, owing, null, null) : null;
  const botOwesMove = owing.some((seat) => history.bots[seat]);
  return {
    clock: clock && JSON.stringify({ ...clock, deadlines }),
    due_at: dueAt(clock, deadlines, botOwesMove),
  };
}

function seatsOf({ history, options }: Draft, account: Account | null, caller: Caller): SeatRow[] {
  const row = { ...history.row, owner: account?.name ?? null };
  return seatsOfNewGame(history, row, options.players ?? [], caller);
}

class SecondRematch extends Error {}

/** How games come into the store, and how they leave it. */
export class Archive {
  constructor(
    private readonly store: Store,
    private readonly tables: StoredTables,
    private readonly histories: Histories,
    private readonly pool: Pool,
    private readonly networks: Networks,
    private readonly news: News,
    private readonly onCreated: (game: GameView) => void,
  ) {}

  async create(
    options: ScenarioSource & PlayOptions,
    account: Account | null,
    caller: Caller,
  ): Promise<CreatedGame> {
    const table = await this.tables.resolve(options);
    // A saved scenario's id would show every spectator what the fog hides.
    const bundled = options.scenario?.includes("/") ? options.scenario : null;
    const draft = new Draft(table, options, undefined, { scenario_id: bundled });
    return this.keep(
      draft,
      account,
      bundled === null && hasSecretSetUp(table),
      seatsOf(draft, account, caller),
    );
  }

  /** Null if that game already has one. */
  createRematch(
    draft: Draft,
    account: Account | null,
    seats: readonly SeatRow[],
  ): Promise<CreatedGame | null> {
    return this.keep(draft, account, false, seats).catch((error: unknown) => {
      if (error instanceof SecondRematch) return null;
      throw error;
    });
  }

  /** A new game that has the same past as `source` and dice of its own. */
  async fork(
    source: GameView,
    options: PlayOptions,
    account: Account | null,
    caller: Caller,
  ): Promise<CreatedGame> {
    const { steps, sources } = source.pastInFullView();
    if (options.playAs != null) source.table.checkNeedsNoUmpire((await source.load()).position, "playAs");
    const { row } = source.history;
    const draft = new Draft(
      source.table,
      options,
      { moves: steps.length, sources },
      { scenario_id: row.scenario_id },
    );
    draft.past = () => draft.repeat(steps);
    return this.keep(draft, account, isSecretGame(source), seatsOf(draft, account, caller));
  }

  async createFromRun(
    run: SimulationRun,
    index: number,
    account: Account | null,
    { caller, signal }: Asker,
  ): Promise<CreatedGame> {
    return this.keep(await draftOfRunGame(run, index, this.pool.jobFor(caller), signal), account);
  }

  async import(
    file: string,
    options: Pick<PlayOptions, "private">,
    account: Account | null,
  ): Promise<CreatedGame> {
    const draft = await draftOfGameFile(file, options, (scenario) => this.tables.check(scenario));
    const isSecret =
      hasSecretSetUp(draft.table) || (await this.store.savedScenarios.hasPrivateOriginal(draft.history.row));
    return this.keep(draft, account, isSecret);
  }

  async export({ history, table }: GameView): Promise<string> {
    if (await this.foretellsDice(table, history.inheritance.sources)) {
      throw new SandtableError(
        "FORBIDDEN",
        "This game began in another, and can be exported once that one is over too.",
      );
    }
    return writeGameFile(history);
  }

  /** Where a move keeps a seed in place of faces, that seed foretells the dice of a live game that it came from. */
  async foretellsDice({ ruleset }: Table, sources: readonly string[]): Promise<boolean> {
    for (const id of ruleset.manualDice ? [] : sources)
      if ((await this.store.games.find(id))?.status === "ACTIVE") return true;
    return false;
  }

  async delete(game: GameView, caller: Caller): Promise<void> {
    const { row, isOver } = game.history;
    game.checkMayWrite();
    if (game.viewer !== UMPIRE && !ownsGame(caller, row)) {
      const who = "its umpire, the API key that created it or, once it is over, the player who created it";
      if (!isOver || game.viewer !== row.creator_seat)
        throw new SandtableError("FORBIDDEN", `A game is deleted only by ${who}.`);
      const seats = await this.store.games.seats.of(row.id);
      if (
        seats.some(
          ({ seat, player_id: id, is_invited: isInvited }) =>
            seat !== game.viewer && id !== null && !isInvited,
        )
      )
        throw new SandtableError(
          "FORBIDDEN",
          "This game is on another player's record, so only its API key may delete it.",
          {},
          "Cette partie compte aussi pour un autre joueur : vous ne pouvez pas l'effacer.",
        );
    }
    await this.store.games.delete(row);
    this.histories.forget(row.id);
  }

  /** A game that is made from a secret is private, unless its creator says otherwise. */
  private async keep(
    draft: Draft,
    account: Account | null,
    isFromSecret = false,
    seats: readonly SeatRow[] = [],
  ): Promise<CreatedGame> {
    const { history, scenario, options, past } = draft;
    const { games } = this.store;
    const visibility = (options.private ?? isFromSecret) ? "PRIVATE" : "PUBLIC";
    const row: GameRow = { ...history.row, visibility, owner: account?.name ?? null };
    const create = async (game: NewGame): Promise<void> => {
      const outcome = await games.create(game, account?.storedGames ?? 0);
      if (outcome === "created") return;
      if (outcome === "second") throw new SecondRematch();
      throw limitExceeded("storedGames", `This API key may keep ${account?.storedGames} games: delete some.`);
    };
    const finish = async (store: (game: NewGame) => Promise<void>): Promise<CreatedGame> => {
      if (history.isOver && options.clock) throw badInput("clock", "the game is already over");
      for (const bot of history.isOver ? [] : [...history.bots, options.clock?.bot])
        if (bot) this.networks.find(bot, draft.table);
      const { credentials, ...keys } = issueKeys(draft, visibility);
      const status = history.isOver ? "FINISHED" : "ACTIVE";
      const turn = history.isOver ? { owing: [], shown: [] } : turnAt(history, draft.game.position);
      const hasPlayers = row.creator_seat !== null || seats.length > 0;
      const glance = hasPlayers ? JSON.stringify({ ...turn, times: {} } satisfies Glance) : null;
      const game: GameRow = { ...row, ...timingOf(draft, keys.invitations.length > 0), status, glance };
      const invited = credentials.filter(({ kind }) => kind === "invitation").map(({ viewer }) => viewer);
      const told = { row: game, table: draft.table, bots: history.bots };
      const notices = noticesOf(told, turnsOwed(turn.owing), turn, { seats, invited }, Date.now());
      await store({ scenario, game, credentials, seats, notices: notices.stored });
      const stored = this.histories.keep(history.storedAs(game, this.histories.eventReader(game.id)));
      const view = new GameView(stored, game.creator_seat ?? (history.isOver ? UMPIRE : SPECTATOR));
      this.news.tell(stored, [], notices.heard);
      this.onCreated(view);
      return { ...keys, game: view };
    };
    if (!past) return finish(create);

    await games.deleteAbandoned();
    await create({ scenario, game: { ...row, status: "PARTIAL" }, credentials: [], seats: [], notices: [] });
    try {
      draft.write = (rows) => games.addEntries(rows);
      await past();
      return await finish((game) => games.complete(game));
    } catch (error) {
      // If the store has failed, what is left is deleted later as abandoned.
      await games.delete(row).catch(() => undefined);
      throw error;
    }
  }
}
