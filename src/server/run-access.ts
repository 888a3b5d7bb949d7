import { sha256 } from "../engine/seeds.js";
import { SandtableError } from "../errors.js";
import { type Access, type Caller, URL_TOKEN_PREFIX } from "../games/access.js";
import type { GameView } from "../games/game-view.js";
import { keyOf } from "../games/players.js";
import { isSecretRun, seesWholeGame } from "../games/secrecy.js";
import type { Table } from "../sdk/table.js";
import type { Run, RunReaders } from "../simulation/runs/run.js";

/** Which runs one caller may read. */
export class RunAccess {
  constructor(
    private readonly games: Access,
    private readonly caller: Caller,
    private readonly serverHasKeys: boolean,
  ) {}

  /** Of a run that this caller starts. */
  readersOf(table: Table, source: GameView | null): RunReaders {
    return {
      owner: keyOf(this.caller),
      visibility: isSecretRun(table, source) ? "PRIVATE" : "PUBLIC",
      game_id: source?.history.id ?? null,
      token_hash: source && this.tokenHash,
    };
  }

  async check<Read extends Run>(run: Read): Promise<Read> {
    if (await this.mayRead(run.readers)) return run;
    const ways = [
      run.readers.owner !== null && this.serverHasKeys && "the API key that started it",
      run.readers.game_id !== null && "a token that sees all of the game that it started from",
    ];
    throw new SandtableError("FORBIDDEN", `This run is private: send ${ways.filter(Boolean).join(", or ")}.`);
  }

  /** A URL token expires, so it must not become a lasting right. */
  private get tokenHash(): string | null {
    const { token } = this.caller;
    return token === null || token.startsWith(URL_TOKEN_PREFIX) ? null : sha256(token).toString("hex");
  }

  private async mayRead({ visibility, owner, game_id, token_hash }: RunReaders): Promise<boolean> {
    if (visibility === "PUBLIC" || (owner !== null && owner === keyOf(this.caller))) return true;
    // With no key and no game, its id is all that its starter holds, as with a saved scenario.
    if (game_id === null) return owner === null || !this.serverHasKeys;
    if (token_hash !== null && token_hash === this.tokenHash) return true;
    const game = await this.games.find(game_id, this.caller);
    return game !== null && seesWholeGame(game);
  }
}
