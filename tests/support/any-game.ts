// Playing through the API without knowing the ruleset.
import { bundledScenario, bundledScenarioIds } from "../../src/catalogue/scenarios.js";

export function smallestScenario(ruleset) {
  const size = (id) => JSON.stringify(bundledScenario(id).scenario).length;
  return bundledScenarioIds(ruleset).toSorted((a, b) => size(a) - size(b))[0];
}

/** Plays up to `count` moves that are not fatal, where there are such. Gives the last request and its answer. */
export async function playSome(api, { id, tokens }, count) {
  let last;
  for (let played = 0; played < count; played++) {
    const { toAct, version } = await api.read(id, "toAct version", tokens.umpire);
    if (toAct.length === 0) break;
    const token = tokens[toAct[0]];
    const { legalMoves } = await api.read(id, "legalMoves { action fatal }", token);
    const safe = legalMoves.filter(({ fatal }) => !fatal);
    const { action } = safe[(7 * version) % safe.length] ?? legalMoves[0];
    const input = { move: { action }, idempotencyKey: `move ${version}` };
    last = { token, input, answer: await api.move(id, token, input, "game { version }") };
  }
  return last;
}

/** Ends a game, by resignation if need be, and gives its file. */
export async function finish(api, { id, tokens }) {
  const [seat] = (await api.read(id, "toAct", tokens.umpire)).toAct;
  const RESIGN = "mutation ($id: ID!) { resign(input: { gameId: $id }) { game { id } } }";
  if (seat !== undefined) await api.ask(RESIGN, { id }, tokens[seat]);
  return (await api.read(id, "exportFile", tokens.umpire)).exportFile;
}

/** A whole game between bots, opened from a run: its id, its umpire's token and the run's id. */
export async function finishedGame(api, source, bot = "greedy") {
  const { id: run } = await api.ask(
    "mutation ($input: SimulationInput!) { startSimulation(input: $input) { id } }",
    {
      input: { ...source, games: 1, seed: "whole", bots: [bot, bot] },
    },
  );
  const { game, umpireToken } = await api.ask(
    "mutation ($run: ID!) { openSimulatedGame(simulationId: $run, index: 0) { game { id } umpireToken } }",
    { run },
  );
  return { id: game.id, token: umpireToken, run };
}
