import { Allowance, type Asker } from "../simulation/threads/allowance.js";
import { Pool, type Task } from "../simulation/threads/pool.js";
import type { Footage } from "./film.js";
import type { Commission } from "./painting.js";

const PAINT: Task<Commission, string | Uint8Array> = { module: "games/painting.js", name: "paint" };

export const MAX_PICTURES_WAITING = 32;
/** Several may be drawn at once, and a request must not wait for a core. */
const NICENESS = 5;

/** Makes PNGs and animations on threads of its own, so that they hold up no request and no bot. */
export class Painter {
  private readonly pool = new Pool(1, { isShared: true, niceness: NICENESS });
  private readonly waiting = new Allowance("pictures", MAX_PICTURES_WAITING);

  png(picture: string, width: number | undefined, asker: Asker): Promise<string | Uint8Array> {
    return this.paint(async () => ({ picture, width }), asker);
  }

  film(shoot: () => Promise<Footage>, asker: Asker): Promise<string | Uint8Array> {
    return this.paint(shoot, asker);
  }

  private paint(prepare: () => Promise<Commission>, { caller, signal }: Asker): Promise<string | Uint8Array> {
    return this.waiting.spend(caller, async () =>
      this.pool.jobFor(caller).run(PAINT, await prepare(), signal),
    );
  }
}
