// Stands in for the modules that load networks and policies, in the build for browsers.
import { badInput } from "../errors.js";

function refuse(): never {
  throw badInput("bots", "networks and policies play only in Node; a browser has random, greedy and mcts");
}

export { refuse as heldPlayer, refuse as withAgents };
