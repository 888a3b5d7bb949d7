import { french } from "sandtable/sdk";
import type { BridgeEvent, BridgeLegalMove } from "./model.js";

const companies = (amount: number): string => french.count(amount, "compagnie");

export const endings = { MORE_FIGHTS: "plus de combats gagnés", EQUAL_FIGHTS: "autant de combats gagnés" };

export function describeMove({ move, bonus }: BridgeLegalMove): string {
  return `Engager ${companies(move.companies)}, pour +${bonus}`;
}

export function describeEvent(event: BridgeEvent): string {
  switch (event.type) {
    case "BridgeCommitted":
      return `${event.side} engage ${event.companies === null ? "ses forces en secret" : companies(event.companies)}.`;
    case "BridgeRolled":
      return `${event.side} fait ${event.dice[0]} avec ${companies(event.committed)} : ${event.total} en tout.`;
    case "BridgeFightEnded":
      return event.winner === null ? "Le combat est indécis." : `${event.winner} gagne le combat.`;
  }
}
