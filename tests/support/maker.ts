import { expect } from "vitest";
import { finish, playSome } from "./any-game.js";
import { collect } from "./server.js";

const MADE = "{ game { id } seats { seat token } umpireToken spectatorToken }";

/** Makes games and runs, and things from them. */
export class Maker {
  constructor(api) {
    this.api = api;
  }

  async made(operation, variables, token) {
    const { game, seats, umpireToken, spectatorToken } = await this.api.ask(operation, variables, token);
    const tokens = Object.fromEntries(seats.map(({ seat, token }) => [seat, token]));
    return {
      id: game.id,
      seat: seats[0]?.token,
      tokens: { ...tokens, umpire: umpireToken, spectator: spectatorToken },
    };
  }

  async live(input) {
    const game = await this.made(
      `mutation ($input: CreateGameInput!) { createGame(input: $input) ${MADE} }`,
      { input },
    );
    await playSome(this.api, game, 1);
    return game;
  }

  async over(input) {
    const game = await this.live(input);
    return { ...game, file: await finish(this.api, game) };
  }

  fork({ id, tokens }, options = {}) {
    const input = { from: { gameId: id, version: 0 }, ...options };
    return this.made(
      `mutation ($input: ForkGameInput!) { forkGame(input: $input) ${MADE} }`,
      { input },
      tokens.umpire,
    );
  }

  import({ file }) {
    return this.made(`mutation ($file: String!) { importGame(file: $file) ${MADE} }`, { file });
  }

  open({ id, token }) {
    return this.made(`mutation { openSimulatedGame(simulationId: "${id}", index: 0) ${MADE} }`, {}, token);
  }

  async save({ scenarioText: text }) {
    return {
      scenario: (
        await this.api.ask("mutation ($text: String!) { saveScenario(text: $text) { id } }", { text })
      ).id,
    };
  }

  /** `source` is a scenario or a game. */
  async run(kind, source, token = source.tokens?.umpire) {
    const sizes = {
      Simulation: { games: 1 },
      Tournament: { games: 2, entrants: ["a=random", "b=random"] },
      Sweep: { maxGames: 1, vary: [{ field: "name", values: ["Secret"] }] },
    };
    const input = { ...(source.id ? { from: { gameId: source.id, version: 0 } } : source), ...sizes[kind] };
    const { id } = await this.api.ask(
      `mutation ($input: ${kind}Input!) { start${kind}(input: $input) { id } }`,
      { input },
      token,
    );
    const progress = await collect(
      this.api.subscribe(`subscription { ${kind.toLowerCase()}Progress(id: "${id}") { status } }`, {}, token),
    );
    expect(progress.at(-1)).toEqual({ status: "DONE" });
    return { kind, id, token };
  }

  async urlToken({ id }, token) {
    return (await this.api.ask(`mutation { createUrlToken(gameId: "${id}") { token } }`, {}, token)).token;
  }
}
