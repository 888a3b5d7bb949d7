import { createHash } from "node:crypto";
import { badInput } from "../../errors.js";

const SEAL_BYTES = 32;

/**
 * Some games of a batch, with their dice and all that is hidden in them. Each game has a seal of its own and the same
 * length, so snapshots can be cut up and joined as bytes.
 */
export type Snapshot = Uint8Array;

/** Packs games and unpacks them. The kernel trusts its bytes, so those that are damaged or foreign stop here. */
export class Snapshots {
  readonly bytesEach: number;
  private readonly origin: Buffer;

  /** `origin` is whatever two batches must share to exchange games. */
  constructor(origin: readonly (string | Uint8Array)[], gameBytes: number) {
    this.origin = origin.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
    this.bytesEach = SEAL_BYTES + gameBytes;
  }

  pack(games: readonly Uint8Array[]): Snapshot {
    const snapshot = new Uint8Array(games.length * this.bytesEach);
    for (const [place, game] of games.entries()) {
      snapshot.set(this.sealOf(game), place * this.bytesEach);
      snapshot.set(game, place * this.bytesEach + SEAL_BYTES);
    }
    return snapshot;
  }

  split(snapshot: Snapshot): Snapshot[] {
    if (!(snapshot instanceof Uint8Array) || snapshot.length % this.bytesEach !== 0) throw refusal();
    return Array.from({ length: snapshot.length / this.bytesEach }, (_, place) =>
      snapshot.subarray(place * this.bytesEach, (place + 1) * this.bytesEach),
    );
  }

  unpack(snapshots: Snapshot | readonly Snapshot[]): Uint8Array[] {
    return [snapshots]
      .flat()
      .flatMap((snapshot) => this.split(snapshot))
      .map((sealed) => {
        const game = sealed.subarray(SEAL_BYTES);
        if (this.sealOf(game).equals(sealed.subarray(0, SEAL_BYTES))) return game;
        throw refusal();
      });
  }

  private sealOf(game: Uint8Array): Buffer {
    return createHash("sha256").update(this.origin).update(game).digest();
  }
}

function refusal(): Error {
  return badInput(
    "snapshot",
    "it is damaged, or from another scenario, or only one of the two has an opponent",
  );
}
