// Lets a bot command some seats of a tiny campaign. The others do nothing unless a test gives them an order.
import { planRun } from "../../src/simulation/runs/plan.js";
import { beginRun } from "../../src/simulation/runs/play.js";
import { foot } from "./support.js";

export const division = (id, town, more = {}) => foot(id, town, { cavalry: 300, ...more });
export const prize = (km, more = {}) => ({ at: [km, 0], owner: "red", points: 5, ...more });
export const ours = (km, more = {}) => ({ at: [km, 0], owner: "blue", ...more });
export const base = ours(0, { depot: "major" });

/** Until then; everyone is then awake. */
export function command(game, time, general = "Blue", bot = "greedy") {
  const { table } = game;
  while (game.time < time && !game.result) {
    const [seat] = table.toAct(game.position);
    const { id } = table.seats[seat];
    if (id !== general) {
      game.order({ kind: "WAIT", time }, id);
      continue;
    }
    const plan = planRun(table, { seed: "general", bots: [bot, bot] }, game.position);
    const kernel = beginRun(table.machine, plan);
    kernel.beginGame(0);
    const action = kernel.botAction(seat);
    game.order(table.legalMoves(game.position, seat).find((move) => move.action === action).move, id);
  }
  return game;
}

/** Those that Blue has given. */
export const orders = (game, ...kinds) =>
  game.events.filter(
    ({ type, commander, move }) =>
      type === "CampaignOrderGiven" && commander === "Blue" && kinds.includes(move.kind),
  );

export const ownerOf = (game, town) => game.truth.towns.find(({ id }) => id === town).owner;
