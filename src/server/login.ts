import type { IncomingMessage } from "node:http";
import * as z from "zod";
import { MAX_PLAYER_ID_LENGTH } from "../games/players.js";
import type { Origins } from "./origins.js";

/** Someone whom the application knows. The name is shown to all who may see their games. */
export interface Player {
  id: string;
  name?: string | undefined;
}

/** Gives null for a visitor who is not logged in. A WebSocket also brings its connection's parameters. */
export type PlayerHook = (
  request: IncomingMessage,
  connectionParams?: Readonly<Record<string, unknown>>,
) => Player | null | undefined | Promise<Player | null | undefined>;

const playerSchema = z.object({
  id: z.string().min(1).max(MAX_PLAYER_ID_LENGTH),
  name: z.string().nullish(),
});

/** The application's login, which is asked only where a page of another site cannot have borrowed its cookie. */
export class Login {
  constructor(
    private readonly hook: PlayerHook,
    private readonly origins: Origins,
  ) {}

  async playerOf(
    ...[request, parameters]: Parameters<PlayerHook>
  ): Promise<{ id: string; name?: string } | null> {
    const given = this.origins.mayUseLogin(request) ? await this.hook(request, parameters) : null;
    if (given == null) return null;
    const { data, error } = playerSchema.safeParse(given);
    // The fault is the application's, so it goes to the log and not to the caller.
    if (error) throw new Error(`The player hook must give null or { id, name }: ${z.prettifyError(error)}`);
    return data.name ? { id: data.id, name: data.name } : { id: data.id };
  }
}
