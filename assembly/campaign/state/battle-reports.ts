import { Flat } from "../../core/flat";

/** One formation's latest word on one battle. */
@unmanaged
export class BattleReport {
  formation: i32;
  town: i32;
  began: i32;
  losses: i32;
  /** A bit for each Topic of its reports on it. */
  topics: u32;
}

const CAPACITY = 64;

/** Its reports follow it. */
@unmanaged
export class BattleReports {
  count: i32;

  @inline at(index: i32): BattleReport {
    return Flat.record<BattleReport>(changetype<usize>(this) + Flat.stride<BattleReports>(), index, CAPACITY);
  }

  /** The other half is for those that come as he wakes. */
  @inline get isHalfFull(): bool {
    return 2 * this.count >= CAPACITY;
  }

  add(formation: i32, town: i32, began: i32, losses: i32, topics: u32): void {
    let index = 0;
    while (index < this.count && (this.at(index).formation !== formation || this.at(index).began !== began))
      index++;
    if (index === CAPACITY) return;
    const report = this.at(index);
    if (index === this.count) {
      this.count++;
      report.losses = report.topics = 0;
    }
    report.formation = formation;
    report.town = town;
    report.began = began;
    // Couriers overtake each other, and losses only grow.
    report.losses = max(report.losses, losses);
    report.topics |= topics;
  }
}

export const BATTLE_REPORTS_BYTES = Flat.stride<BattleReports>() + CAPACITY * Flat.stride<BattleReport>();
