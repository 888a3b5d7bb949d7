// Every operation that the page sends.
import { createClient, type FragmentOf, graphql, type ResultOf, type VariablesOf } from "sandtable/client";
import { language } from "./words.js";

/** serve.js fills this in. */
declare const API_URL: string;

const outage = document.querySelector("#outage") as HTMLElement;

export const client = createClient({
  url: API_URL,
  language,
  retryForMs: Number.POSITIVE_INFINITY,
  onRetry: ({ code }) => outage.toggleAttribute("hidden", code === "RATE_LIMITED"),
  // Any answer ends an outage, whichever request or subscription it is for.
  fetch: async (url, init) => {
    const response = await fetch(url, init);
    if (response.status < 500) outage.hidden = true;
    return response;
  },
});

// The lobby

export const CATALOGUE = graphql(`{ rulesets { id name credit scenarios { id name description seats } } }`);

export const STANDING = graphql(`query ($id: ID!, $tokens: [String!]!) {
  game(id: $id) { scenario { name } createdAt paused toAct result { description } }
  gamesWaiting(tokens: $tokens) { viewerSeat }
}`);

export const WAITING = graphql(
  `subscription ($tokens: [String!]!) { gamesWaiting(tokens: $tokens) { id viewerSeat } }`,
);

export const CREATE = graphql(`mutation ($input: CreateGameInput!) {
  createGame(input: $input) { game { id } seats { seat token } invitations { seat invitation } umpireToken }
}`);

export const CLAIM = graphql(
  `mutation ($invitation: String!) { claimSeat(invitation: $invitation) { seat token } }`,
);

// A game in play

export const SUMMARY = graphql(`query ($id: ID!) {
  game(id: $id) {
    ruleset { name } scenario { name sides } seats { key side bot } result { ending description }
    state {
      __typename
      ... on CampaignState {
        start time map { towns { key theatre point { x y } } roads { from to bridge { river } } }
      }
    }
  }
}`);

/** `description` already tells the odds. Fields of one name but unlike types need aliases. */
const MOVE = graphql(`fragment Move on LegalMove {
  __typename action description fatal
  ... on DogfightLegalMove {
    dogfight: move { aircraft steps speedChange }
    pose: end { q r facing altitude speed }
    poses: path { q r }
    aims: shots { target hitChance }
  }
  ... on FleetActivation { group }
  ... on FleetManoeuvre { ship steps { advance rotate } path { x y } end { x y heading } targets }
  ... on FleetAttack { target destroyChance }
  ... on AirshipsLegalMove {
    airships: move { kind aircraft distance turnAfter turn endTurn direction weapon target }
    flight { path { x y } end { x y } heading }
    burst { hitChance }
    shots { target }
    rams { target }
  }
  ... on EaglesLegalMove {
    eagles: move { unit order to { q r } facing formation target }
    stand: end { q r facing }
    attack { meanLosses }
  }
}`);

const FORECAST = graphql(`fragment Forecast on LegalMove {
  ... on CampaignLegalMove {
    forecast {
      deliveries { recipient deliveredAt }
      marches { formation route { x y } halts { point { x y } } km arrivesAt fatigue fatigueGrade }
    }
  }
}`);

const NOTE = graphql(`fragment Note on CampaignFormationNote {
  key commander destroyed near observedAt infantry cavalry state fatigue supply
}`);

const BELIEF = graphql(
  `fragment Belief on CampaignBelief {
    commander
    formations { ...Note }
    letters { sender sentAt text binding captured }
    digest {
      since
      requests { formation topics }
      battles { near outcome losses { men } }
      letters { sender sentAt text binding captured }
      enemy { ...Note }
      formations { note { ...Note } topics urgent }
      towns { key owner investment }
      bridges { from to state }
    }
  }`,
  [NOTE],
);

export const POSITION = graphql(
  `query ($id: ID!) {
    game(id: $id) {
      version status paused toAct actingUnit canUndo svg seats { key invited } legalMoves { ...Move }
      state {
        __typename
        ... on DogfightState { units: aircraft { key side ready: toMove } }
        ... on FleetState { units: ships { key side group ready: toMove } }
        ... on AirshipsState { units: aircraft { key side ready: toAct } }
        ... on EaglesState { units { key side ready: awaitingOrder } generals { key side ready: awaitingOrder } }
        ... on CampaignState {
          time
          belief { ...Belief }
          truth { stopsAt formations { key destroyed order { kind text } } }
        }
      }
    }
  }`,
  [MOVE, BELIEF],
);

export const UNIT = graphql(
  `query ($id: ID!, $unit: ID!, $listsMoves: Boolean!) {
    game(id: $id) {
      version
      legalMoves(unit: $unit) @include(if: $listsMoves) { ...Move }
      limits(unit: $unit) {
        __typename
        ... on DogfightLimits { destinations { q r } threatened { q r } }
        ... on FleetLimits {
          ship
          courses {
            area { x y } legs { heading steps { rotate } } lastTurns { heading steps { rotate } }
          }
          areas: threat { outline { x y } }
        }
        ... on AirshipsLimits {
          aircraft maxEndTurn range: reach { svgPath } threat { svgPath } guns: weapons { fieldOfFire { svgPath } }
        }
        ... on EaglesLimits { destinations { q r } fireHexes { q r } chargeHexes { q r } }
        ... on CampaignLimits {
          abilities dayKm
          orders {
            kind
            fields {
              name type required alternatives excludes onlyWith { field values }
              maxItems choices bridges { from to } min max step earliest
            }
          }
        }
      }
    }
  }`,
  [MOVE],
);

export const PREVIEW = graphql(
  `query ($id: ID!, $move: MoveInput!) { game(id: $id) { previewMove(move: $move) { ...Move ...Forecast } } }`,
  [MOVE, FORECAST],
);

export const HINT = graphql(
  `query ($id: ID!) { game(id: $id) { version hints(first: 1, bot: "mcts:ms=300") { move { ...Move } } } }`,
  [MOVE],
);

export const EVENTS = graphql(`subscription ($id: ID!) { gameEvents(gameId: $id) { version description } }`);

export const PLAY = graphql(
  `mutation ($input: SubmitMoveInput!) { submitMove(input: $input) { game { version } } }`,
);

export const INTERVENE = graphql(
  `mutation ($input: InterveneInput!) { intervene(input: $input) { game { version } } }`,
);

/** Those that need only the game. */
export const ACTS = {
  undo: graphql(`mutation ($input: GameActInput!) { act: undoMove(input: $input) { game { version } } }`),
  resign: graphql(`mutation ($input: GameActInput!) { act: resign(input: $input) { game { version } } }`),
  withdraw: graphql(
    `mutation ($input: GameActInput!) { act: withdrawGame(input: $input) { game { version } } }`,
  ),
  pause: graphql(`mutation ($input: GameActInput!) { act: pauseGame(input: $input) { game { version } } }`),
  resume: graphql(`mutation ($input: GameActInput!) { act: resumeGame(input: $input) { game { version } } }`),
};

// A finished game

export const PAST_EVENTS = graphql(`query ($id: ID!, $seat: ID, $after: Int!) {
  game(id: $id) { viewedBy(seat: $seat) { version eventCount events(after: $after) { version description } } }
}`);

export const PAST_BOARD = graphql(`query ($id: ID!, $seat: ID, $version: Int!) {
  game(id: $id) { viewedBy(seat: $seat) { at(version: $version) { svg } } }
}`);

export const HINDSIGHT = graphql(`query ($id: ID!, $time: String!, $seat: ID!) {
  game(id: $id) { hindsight(time: $time) { svg commanders(seat: $seat) { svg } } }
}`);

export const REMATCH = graphql(`mutation ($id: ID!) { rematch(gameId: $id) { game { id } seat token } }`);

export type Summary = NonNullable<ResultOf<typeof SUMMARY>["game"]>;
export type Atlas = Extract<Summary["state"], { __typename: "CampaignState" }>["map"];
export type Position = NonNullable<ResultOf<typeof POSITION>["game"]>;
export type Campaign = Extract<Position["state"], { __typename: "CampaignState" }>;
export type Belief = FragmentOf<typeof BELIEF>;
export type Note = FragmentOf<typeof NOTE>;
export type Move = FragmentOf<typeof MOVE> & { forecast?: Forecast };
type Forecast = Extract<FragmentOf<typeof FORECAST>, { forecast: unknown }>["forecast"];
export type Limits = NonNullable<NonNullable<ResultOf<typeof UNIT>["game"]>["limits"]>;
export type OrderForm = Extract<Limits, { __typename: "CampaignLimits" }>["orders"][number];
export type MoveInput = VariablesOf<typeof PLAY>["input"]["move"];
export type UmpireAct = VariablesOf<typeof INTERVENE>["input"]["act"];

export interface Unit {
  key: string;
  side: string;
  ready: boolean;
  group?: string;
}
