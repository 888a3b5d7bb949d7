// The plain dogfight as a boardgame.io game, with every advantage that its users could give it: production mode,
// no undo, no store or transport, no check of moves, and no Immer proxy in the rules.
import type { DogfightScenario } from "../src/rulesets/dogfight/scenario.js";
import { copyOf, nextToMove, play, start } from "../tests/harness/plain-dogfight/game.js";
import { type Aircraft, type State, setUp } from "../tests/harness/plain-dogfight/model.js";
import { type Move, sensibleMoves } from "../tests/harness/plain-dogfight/moves.js";
import type { Work } from "./measure.js";
import { peer } from "./peer.js";

export interface Match {
  G: State;
  ctx: { currentPlayer: string; gameover?: unknown };
}

interface MoveContext {
  G: State;
  random: { D6(): number };
  events: { endTurn(): void };
}

const { CreateGameReducer, InitializeGame, ProcessGameConfig } = peer<{
  ProcessGameConfig(game: object): object;
  InitializeGame(options: object): Match;
  CreateGameReducer(options: object): (match: Match, action: object) => Match;
}>("boardgame.io/internal");

const { MCTSBot } = peer<{
  MCTSBot: new (
    options: object,
  ) => { play(match: Match, player: string): Promise<{ metadata: { visits: number } }> };
}>("boardgame.io/ai");

const { original } = peer<{ original(draft: State): State }>("immer");

export function gameOf(scenario: DogfightScenario): { game: object; choices(state: State): Move[] } {
  const setup = setUp(scenario);
  const game = ProcessGameConfig({
    name: "dogfight",
    disableUndo: true,
    setup: () => start(setup),
    turn: { order: { first: () => setup.firstSide, next: ({ G }: Match) => G.activeSide } },
    moves: {
      fly({ G, random, events }: MoveContext, move: Move): State {
        const state = copyOf(original(G));
        const side = state.activeSide;
        play(setup, state, nextToMove(state) as Aircraft, move, random.D6);
        if (state.activeSide !== side) events.endTurn();
        return state;
      },
    },
    endIf({ G: { result } }: Match): object | undefined {
      if (!result) return undefined;
      return result.winner === null ? { draw: true } : { winner: String(result.winner) };
    },
  });
  return {
    game,
    choices: (state) => (state.result ? [] : sensibleMoves(setup, nextToMove(state) as Aircraft)),
  };
}

/** A game between random bots, straight through the reducer, counted in decisions. */
export function reducerPlayouts(scenario: DogfightScenario): Work {
  const { game, choices } = gameOf(scenario);
  const reduce = CreateGameReducer({ game });
  return () => {
    let match = InitializeGame({ game, numPlayers: 2 });
    let decisions = 0;
    for (; match.ctx.gameover === undefined; decisions++) {
      const moves = choices(match.G);
      const args = [moves[Math.floor(moves.length * Math.random())]];
      match = reduce(match, {
        type: "MAKE_MOVE",
        payload: { type: "fly", args, playerID: match.ctx.currentPlayer },
      });
    }
    return decisions;
  };
}

/** One search of the opening by MCTSBot, counted in playouts. It rolls out with the random bot's choices. */
export function mctsPlayouts(scenario: DogfightScenario, iterations: number, playoutDepth: number): Work {
  const { game, choices } = gameOf(scenario);
  const enumerate = (state: State): object[] => choices(state).map((move) => ({ move: "fly", args: [move] }));
  const bot = new MCTSBot({ game, enumerate, iterations, playoutDepth });
  const opening = InitializeGame({ game, numPlayers: 2 });
  return async () => (await bot.play(opening, opening.ctx.currentPlayer)).metadata.visits;
}
