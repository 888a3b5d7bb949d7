import { count } from "sandtable/sdk";
import type { BridgeEvent, BridgeLegalMove } from "./model.js";

const companies = (amount: number): string => count(amount, "company", "companies");

export function describeMove({ move, bonus }: BridgeLegalMove): string {
  return `Commit ${companies(move.companies)}, for +${bonus}`;
}

export function describeEvent(event: BridgeEvent): string {
  switch (event.type) {
    case "BridgeCommitted":
      return `${event.side} commits ${event.companies === null ? "in secret" : companies(event.companies)}.`;
    case "BridgeRolled":
      return `${event.side} rolls ${event.dice[0]} with ${companies(event.committed)}: ${event.total} in all.`;
    case "BridgeFightEnded":
      return `${event.winner ?? "Nobody"} wins the fight.`;
  }
}
