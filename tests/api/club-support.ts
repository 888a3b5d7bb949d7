import { Api } from "../support/server.js";

const secretOf = (name) => `${name}-0123456789abcdef`;

/** The key named `players` speaks for those who log in. */
export const CLUB = {
  apiKeys: ["players", "rival", "quiet"].map((name) => ({
    name,
    key: secretOf(name),
    requestsPerMinute: 100_000,
  })),
  limits: { requestsPerMinute: 100_000 },
  player: ({ headers }) =>
    headers["x-login"] && { id: headers["x-login"], name: headers["x-login"].toUpperCase() },
};

export const withKey = ({ url }, name = "players") => new Api(url, { "x-api-key": secretOf(name) });
export const loggedIn = ({ url }, id) => new Api(url, { "x-login": id });

let players = 0;
/** Ids that no other test has used. */
export const newPlayers = () => ["ann", "bob", "eve"].map((name) => `${name}${++players}`);

export const DUEL = { scenario: "dogfight/duel" };
export const TAKEN = "{ seat token recoveryCode game { id viewerSeat } }";
export const CLAIM = `mutation ($invitation: String!, $player: PlayerInput) { claimSeat(invitation: $invitation, player: $player) ${TAKEN} }`;
export const ACCEPT = `mutation ($id: ID!) { acceptSeat(gameId: $id) ${TAKEN} }`;
export const RECOVER = `mutation ($code: String!) { recoverSeat(recoveryCode: $code) ${TAKEN} }`;
export const REMATCH = `mutation ($id: ID!, $swap: Boolean) { rematch(gameId: $id, swapSides: $swap) ${TAKEN} }`;
export const REISSUE =
  "mutation ($id: ID!, $seat: ID!) { reissueSeatToken(gameId: $id, seat: $seat) { token } }";
export const REINVITE =
  "mutation ($id: ID!, $seat: ID!) { reissueInvitation(gameId: $id, seat: $seat) { invitation } }";
export const NOTICES =
  "subscription ($after: ID) { notices(after: $after) { cursor kind gameId seat playerId } }";
export const act = (name, fields = "game { result { winner ending } }") =>
  `mutation ($id: ID!) { ${name}(input: { gameId: $id }) { ${fields} } }`;
export const listOf = (fields) => `query ($player: ID) { games(player: $player) { games { ${fields} } } }`;

/** A game in which the caller plays the first seat and invites the second. */
export async function challenge(api, input = {}) {
  const { game, seats, invitations } = await api.ask(
    `mutation ($input: CreateGameInput!) {
      createGame(input: $input) { game { id } seats { token recoveryCode } invitations { seat invitation } }
    }`,
    { input: { ...DUEL, playAs: "blue", ...input } },
  );
  return { id: game.id, ...seats[0], invitation: invitations[0].invitation };
}

/** The notices of a stream up to the first that passes the test. */
export async function noticesUntil(stream, isLast) {
  const notices = [];
  for await (const notice of stream) if (notices.push(notice) && (notice.errors || isLast(notice))) break;
  return notices;
}
