import { createHash } from "node:crypto";
import { badInput } from "../../errors.js";

const SEAL_BYTES = 32;

/** Some games of a batch, with their dice and all that is hidden in them: a seal, then each game's bytes. */
export type Snapshot = Uint8Array;

/** Packs games and unpacks them. The kernel trusts its bytes, so those that are damaged or foreign stop here. */
export class Snapshots {
  private readonly origin: Buffer;

  /** `origin` is whatever two batches must share to exchange games. */
  constructor(
    origin: readonly (string | Uint8Array)[],
    private readonly gameBytes: number,
  ) {
    this.origin = origin.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
  }

  pack(games: readonly Uint8Array[]): Snapshot {
    const snapshot = new Uint8Array(SEAL_BYTES + games.length * this.gameBytes);
    for (const [place, game] of games.entries()) snapshot.set(game, SEAL_BYTES + place * this.gameBytes);
    snapshot.set(this.sealOf(snapshot));
    return snapshot;
  }

  unpack(snapshot: Snapshot): Uint8Array[] {
    if (
      !(snapshot instanceof Uint8Array) ||
      !this.sealOf(snapshot).equals(snapshot.subarray(0, SEAL_BYTES))
    ) {
      throw badInput(
        "snapshot",
        "it is damaged, or from another scenario, or only one of the two has an opponent",
      );
    }
    return Array.from({ length: (snapshot.length - SEAL_BYTES) / this.gameBytes }, (_, place) =>
      snapshot.subarray(SEAL_BYTES + place * this.gameBytes, SEAL_BYTES + (place + 1) * this.gameBytes),
    );
  }

  private sealOf(snapshot: Snapshot): Buffer {
    return createHash("sha256").update(this.origin).update(snapshot.subarray(SEAL_BYTES)).digest();
  }
}
