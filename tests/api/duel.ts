import { bundledScenarioText } from "../../src/catalogue/scenarios.js";

/** After flying straight, b1 has r1 two hexes ahead. */
export const CLOSE_DUEL = `ruleset: dogfight
name: Close duel
board: { radius: 8 }
turnLimit: 5
sides:
  - id: blue
    aircraft:
      - { id: b1, type: fighter, q: 0, r: 3, facing: N, speed: 3, altitude: 3 }
  - id: red
    aircraft:
      - { id: r1, type: bomber, q: 0, r: -2, facing: S, speed: 2, altitude: 3 }
`;

/** Level and straight, at the same speed. */
export const STRAIGHT = { move: { action: 24 } };

/** Plays safe moves, chosen by the version, until the game ends. */
export async function playOut(api, id, tokens, beforeEachMove = () => undefined) {
  for (let game = await api.read(id, "toAct version"); game.toAct.length > 0; ) {
    await beforeEachMove();
    const token = tokens[game.toAct[0]];
    const { legalMoves } = await api.read(id, "legalMoves { action fatal }", token);
    const safe = legalMoves.filter(({ fatal }) => !fatal);
    const { action } = safe[(7 * game.version) % safe.length] ?? legalMoves[0];
    ({ game } = await api.move(id, token, { move: { action } }));
  }
}

/** A game of two moves, with the aircraft too far apart to end it sooner. */
export const ONE_TURN = bundledScenarioText("dogfight/duel").replace(/^turnLimit: \d+$/m, "turnLimit: 1");
