import { createInterface, type Interface } from "node:readline";
import { findRuleset } from "../../catalogue/registry.js";
import { ClientError } from "../../client/index.js";
import { SandtableError } from "../../errors.js";
import { readYaml, tidied } from "../../sdk/scenarios/input.js";
import { shapeOf } from "../../sdk/scenarios/shapes.js";
import { percent } from "../../sdk/wording.js";
import { describeBoard } from "./board.js";
import { COMMANDS, type CommandName, type Phrases } from "./phrases.js";
import type { Seat, Sight } from "./seat.js";

const MOVES_A_PAGE = 20;

type Move = Sight["legalMoves"][number];
/** After an answer, the player is asked again, or the game is looked at again, or left. */
type Next = "ask" | "look" | "leave";

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The player's side of a game: what they are shown, and what they type. */
export class Dialogue {
  private readonly terminal: Interface;
  private readonly lines: AsyncIterator<string>;
  private isClosed = false;
  private unlisted: Move[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly phrases: Phrases,
    private readonly output: NodeJS.WriteStream,
    private readonly drawPicture: () => Promise<void>,
  ) {
    this.terminal = createInterface({
      input: process.stdin,
      output,
      terminal: process.stdin.isTTY && output.isTTY,
    });
    this.terminal.once("close", () => {
      this.isClosed = true;
    });
    this.lines = this.terminal[Symbol.asyncIterator]();
  }

  /** A server or another player wrote some of this, and must not steer the terminal. */
  say(text: string): void {
    this.output.write(`${text.replace(/[^\P{Cc}\n]/gu, "\uFFFD")}\n`);
  }

  /** Until the game is over or the player leaves it. Gives how it then stands. */
  async run(): Promise<Sight> {
    try {
      let sight = await this.seat.look();
      if (sight.viewerSeat === null) throw new ClientError("FORBIDDEN", "That token is not a seat's.");
      this.say(this.phrases.welcome(sight.scenario.name, sight.viewerSeat));
      for (const fault of new Set(sight.seats.map(({ botFault }) => botFault)))
        if (fault) this.say(this.phrases.withoutNetwork(fault));
      for (let idleLooks = 0; ; sight = await this.seat.look()) {
        for (const { description } of sight.events) this.say(`  ${description}`);
        const isIdle = sight.legalMoves.length === 0;
        if (!isIdle || sight.status === "FINISHED") await this.drawPicture();
        if (sight.status === "FINISHED") return sight;
        idleLooks = isIdle && sight.events.length === 0 ? idleLooks + 1 : 0;
        if (idleLooks === 3) this.say(this.phrases.waiting);
        // Piped input ends before it is all read, but on a terminal an end is Ctrl-C or Ctrl-D.
        if (isIdle && this.isClosed && process.stdin.isTTY) return sight;
        if (isIdle) await this.seat.wait();
        else if ((await this.takeTurn(sight)) === "leave") return sight;
      }
    } finally {
      this.terminal.close();
    }
  }

  private async ask(prompt: string): Promise<string | null> {
    if (this.isClosed) this.output.write(prompt);
    else {
      this.terminal.setPrompt(prompt);
      this.terminal.prompt();
    }
    const { done, value } = await this.lines.next();
    if (done || !process.stdin.isTTY) this.say(done ? "" : value);
    return done ? null : value.trim();
  }

  private async takeTurn(sight: Sight): Promise<Next> {
    await this.obey("board", sight);
    for (;;) {
      const line = await this.ask(`${sight.viewerSeat}> `);
      const next =
        line === null ? "leave" : await this.answer(line, sight).catch((error) => this.refused(error));
      if (next !== "ask") return next;
    }
  }

  private refused(error: unknown): Next {
    const isRefusal = error instanceof ClientError || error instanceof SandtableError;
    if (!isRefusal || ["NETWORK_ERROR", "UNAUTHENTICATED", "NOT_FOUND"].includes(error.code)) throw error;
    this.say(error.message);
    return ["STALE_VERSION", "NOT_YOUR_TURN", "GAME_OVER"].includes(error.code) ? "look" : "ask";
  }

  private async answer(line: string, sight: Sight): Promise<Next> {
    const typed = plain(line || "more");
    const command = COMMANDS.find((name) => name === typed || this.phrases.commands[name] === typed);
    if (command || typed === "?") return this.obey(command ?? "help", sight);
    if (/^\d+$/.test(line)) return this.playListed(Number(line), sight);
    if (line.startsWith("{")) return this.playTyped(line, sight);
    const words = typed.split(/\s+/);
    const found = sight.legalMoves.filter(({ description }) =>
      words.every((word) => plain(description).includes(word)),
    );
    if (found.length > 0) this.list(found, sight);
    else this.say(this.phrases.noMatch);
    return "ask";
  }

  private async obey(command: CommandName, sight: Sight): Promise<Next> {
    switch (command) {
      case "board": {
        const side = sight.seats.find(({ id }) => id === sight.viewerSeat)?.side ?? "";
        this.say(`\n${describeBoard(await this.seat.state(), side)}\n`);
        this.list(sight.legalMoves, sight);
        return "ask";
      }
      case "more":
        this.list(this.unlisted.length > 0 ? this.unlisted : sight.legalMoves, sight);
        return "ask";
      case "hint":
        for (const { action, value } of await this.seat.hints()) {
          const move = sight.legalMoves.find((one) => one.action === action);
          if (move) this.say(`${this.lineOf(move, sight)} [${percent(value)}]`);
        }
        return "ask";
      case "auto": {
        const [best = sight.legalMoves[0]] = await this.seat.hints();
        await this.seat.move({ action: best?.action }, sight.version);
        return "look";
      }
      case "undo":
      case "resign":
        await this.seat[command]();
        return "look";
      case "help":
        this.say(this.phrases.help);
        return "ask";
      case "quit":
        return "leave";
    }
  }

  private async playListed(number: number, sight: Sight): Promise<Next> {
    const move = sight.legalMoves[number - 1];
    if (!move) this.say(this.phrases.noSuchMove(sight.legalMoves.length));
    if (!move || (move.fatal && !this.phrases.yes.test((await this.ask(this.phrases.confirm)) ?? "")))
      return "ask";
    await this.seat.move({ action: move.action }, sight.version);
    return "look";
  }

  private async playTyped(line: string, sight: Sight): Promise<Next> {
    const { id } = sight.ruleset;
    // A server may have rulesets that this program does not.
    const schema = findRuleset(id)?.moveSchema;
    const written = readYaml(id, line);
    const move = schema ? tidied(id, shapeOf(schema), written) : written.value;
    await this.seat.move({ [id]: move }, sight.version);
    return "look";
  }

  private lineOf(move: Move, { legalMoves }: Sight): string {
    const number = String(legalMoves.indexOf(move) + 1).padStart(4);
    return `${number}  ${move.description}${move.fatal ? ` ${this.phrases.fatal}` : ""}`;
  }

  private list(moves: readonly Move[], sight: Sight): void {
    for (const move of moves.slice(0, MOVES_A_PAGE)) this.say(this.lineOf(move, sight));
    this.unlisted = moves.slice(MOVES_A_PAGE);
    if (this.unlisted.length > 0) this.say(this.phrases.moreMoves(this.unlisted.length));
  }
}
