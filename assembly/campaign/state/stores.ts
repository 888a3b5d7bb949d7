// Chapter F: how a formation is fed.
/** CAM-F3 to CAM-F7 */
export enum Supply {
  SUPPLIED,
  /** Its line is open again, and it has yet to rest for a day. */
  RECOVERING,
  CUT_OFF,
  IN_WANT,
  STARVING,
}

@unmanaged
export class Stores {
  /** CAM-F3: minutes out of supply. */
  want: i32;
  /** When its line was last cut or restored. */
  lineChangedAt: i32;
  minutesFought: i32;
  supply: Supply;
  /** The town, and the road, that it last closed to the enemy's convoys. */
  closesTown: i32;
  closesRoad: i32;
  isCutOff: bool;
  hasReportedWant: bool;
}
