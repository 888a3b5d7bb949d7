/** Chapter G: what a formation has yet to report, and where it stands with its commanders. */
@unmanaged
export class Mail {
  /** A bit for each Topic: those that call for a report, and those that wait for the next. */
  news: u32;
  remarks: u32;
  /** The last two towns that it took and has not reported. */
  taken: i32;
  takenBefore: i32;
  /** The last bridge worth reporting that it came to. */
  bridgeSeen: i32;
  lastOrderIssuedAt: i32;
  transferTo: i32;
  /** The seat that has had notice of its transfer. */
  expectedBy: i32;
  hasSentReportingIn: bool;
  hasReportedIn: bool;
}
