import { Flat } from "../../core/flat";
import { BATTLE_REPORTS_BYTES, BattleReports } from "./battle-reports";
import { Subjects } from "./commander";
import { NOTES_A_DISPATCH, Note } from "./dispatch";

const TRAY_NOTES = 256;

/**
 * The news that a commander's staff keeps while he waits. He may not see it until he wakes, since the hour at which
 * it reached him would show when others were awake.
 *
 *     | Tray | BattleReports | Note × 256 | a bit for each Topic × subjects |
 */
@unmanaged
export class Tray {
  noteCount: i32;
  hasTopics: bool;

  @inline get battles(): BattleReports {
    return changetype<BattleReports>(changetype<usize>(this) + Flat.stride<Tray>());
  }

  @inline get isFull(): bool {
    return this.noteCount + NOTES_A_DISPATCH > TRAY_NOTES || this.battles.isHalfFull;
  }

  @inline note(index: i32): Note {
    return Flat.record<Note>(changetype<usize>(this) + NOTES_AT, index, TRAY_NOTES);
  }

  @inline topics(subject: i32): u32 {
    return Flat.get<u32>(changetype<usize>(this) + TOPICS_AT, subject, Subjects.count);
  }

  @inline setTopics(subject: i32, topics: u32): void {
    Flat.set<u32>(changetype<usize>(this) + TOPICS_AT, subject, Subjects.count, topics);
  }
}

const NOTES_AT = Flat.stride<Tray>() + BATTLE_REPORTS_BYTES;
const TOPICS_AT = NOTES_AT + TRAY_NOTES * Flat.stride<Note>();

export function trayBytes(subjects: i32): i32 {
  return (TOPICS_AT + subjects * <i32>sizeof<u32>() + 7) & ~7;
}
