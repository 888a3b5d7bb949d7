import { IncomingMessage } from "node:http";

/**
 * Node hands every request with an Upgrade header to the `upgrade` listener, without its body. But Java's HttpClient
 * and `curl --http2` offer h2c with ordinary requests, and expect an ordinary answer from a server that declines.
 * Node decides by this property. Its own option for this, shouldUpgradeCallback, is not in Node 20.
 */
export class UpgradesOnlyToWebSocket extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    return this.method === "GET"
      ? this.headers.upgrade?.toLowerCase() === "websocket"
      : this.method === "CONNECT";
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}
