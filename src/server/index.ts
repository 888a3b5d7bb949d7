// `sandtable/server`: the API as a handler, for a server of your own.
// These types must not lead to Yoga's, which compile only with skipLibCheck.

export type { CommittedEvent, Notice } from "../games/news.js";
export type { ApiKeyOptions } from "./api-keys.js";
export { createHandler, type Handler } from "./handler.js";
export type { Limits } from "./limits.js";
export type { Player } from "./login.js";
export type { HandlerOptions } from "./options.js";
export { UpgradesOnlyToWebSocket } from "./upgrade-offers.js";
