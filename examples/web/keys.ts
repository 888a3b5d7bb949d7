// What this browser holds of each game. The server shows a token only once, so it is stored at once.
import { CLAIM, client } from "./api.js";

export interface Keys {
  savedAt: number;
  tokens: [seat: string, token: string][];
  invitations: [seat: string, invitation: string][];
  umpireToken?: string | null;
  /** The tokens that an umpire has to give to his players. */
  handouts?: [seat: string, token: string][];
}

const PREFIX = "game ";

export function keysOf(id: string): Keys {
  const stored = localStorage.getItem(PREFIX + id);
  return stored ? JSON.parse(stored) : { savedAt: 0, tokens: [], invitations: [] };
}

export function saveKeys(id: string, changes: Partial<Keys>): void {
  localStorage.setItem(PREFIX + id, JSON.stringify({ ...keysOf(id), ...changes, savedAt: Date.now() }));
}

export function saveToken(id: string, seat: string, token: string): void {
  saveKeys(id, { tokens: [...new Map(keysOf(id).tokens).set(seat, token)] });
}

export function recentGames(): (Keys & { id: string })[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((id) => ({ id, ...keysOf(id) }))
    .toSorted((a, b) => b.savedAt - a.savedAt);
}

export async function claim(id: string, invitation: string): Promise<void> {
  const { seat, token } = (await client.request(CLAIM, { invitation })).claimSeat;
  saveToken(id, seat, token);
}

/** A link's secrets go after the #, which browsers send to no server. */
export function linkTo(place: Record<string, string> & { game: string }): string {
  return new URL(`#${new URLSearchParams(place)}`, location.href).href;
}
