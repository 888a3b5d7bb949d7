// A field of Game reads as little as it can: the game's row, its log, or a position. These fetch the last two.
import { inTurn } from "../engine/slices.js";
import type { GameView } from "../games/game-view.js";
import { ListedGame } from "../games/listed-game.js";
import type { Table } from "../sdk/table.js";
import type { Context } from "./builder.js";

/** Copying this much of a position, and looking it over, costs about as much as a plain field. */
const POSITION_BYTES_A_UNIT = 1000;

export type AnyGame = GameView | ListedGame;

type Resolver<Game, Args, Value> = (game: Game, args: Args, context: Context) => Value;
type Later<Value> = Value | Promise<Awaited<Value>>;

/** Charges for handling `count` positions, which the price of a field cannot know the size of. */
export function chargePositions({ meter }: Context, { opening }: Table, count = 1): void {
  meter.charge(Math.floor((count * opening.length) / POSITION_BYTES_A_UNIT));
}

export function fromLog<Args, Value>(
  resolve: Resolver<GameView, Args, Value>,
): Resolver<AnyGame, Args, Later<Value>> {
  return (game, args, context) =>
    game instanceof ListedGame
      ? (game
          .open()
          .then((opened) => inTurn(context.meter, () => resolve(opened, args, context))) as Later<Value>)
      : resolve(game, args, context);
}

export function fromPosition<Args, Value>(
  resolve: Resolver<GameView, Args, Value>,
): Resolver<AnyGame, Args, Later<Value>> {
  return fromLog((game, args: Args, context) => {
    chargePositions(context, game.table);
    const answer = (): Later<Value> => inTurn(context.meter, () => resolve(game, args, context));
    return game.isLoaded ? answer() : game.load().then(answer);
  }) as Resolver<AnyGame, Args, Later<Value>>;
}
