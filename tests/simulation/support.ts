import { sha256 } from "../../src/engine/seeds.js";

/** Park and Miller's generator, which owes nothing to the kernel's. */
export function uniformDraws(seed) {
  const modulus = 2 ** 31 - 1;
  let state = 1 + (sha256(seed).readUInt32LE() % (modulus - 1));
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

export function parseLines(bytes) {
  return String(bytes)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const expectedScore = (lead) => 1 / (1 + 10 ** (-lead / 400));

/**
 * A round robin's winning sides, for `scoresOf`, among entrants of known ratings. `draws` is the share of draws between
 * equals. A share `shared` of the games go by their seed's luck, which favours the same entrant from either side and
 * in every pairing, and a share `lopsided` by luck that favours the same side.
 */
export function inventedWinners(elos, seeds, random, { draws = 0, shared = 0, lopsided = 0 } = {}) {
  const scores = elos.flatMap((own, at) => elos.slice(at + 1).map((other) => expectedScore(own - other)));
  const winners = new Int8Array(2 * seeds * scores.length);
  for (let at = 0; at < winners.length; ) {
    const luck = random();
    for (const score of scores) {
      const halfDraws = draws * Math.min(score, 1 - score);
      for (let side = 0; side < 2; side++) {
        const kind = random();
        const roll = kind < shared ? luck : kind < shared + lopsided ? Math.abs(side - luck) : random();
        winners[at++] = roll < score - halfDraws ? side : roll < score + halfDraws ? -1 : 1 - side;
      }
    }
  }
  return winners;
}
