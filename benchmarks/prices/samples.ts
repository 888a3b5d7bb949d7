// The arguments with which each field is timed: the largest that ordinary use reaches.
import { bundledScenarioIds, bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { ask } from "../../tests/harness/client.js";
import { until } from "../../tests/harness/processes.js";
import {
  CREATED,
  type Created,
  finishedGame,
  forkOf,
  nextMove,
  read,
  THEATRE,
} from "../serving/long-games.js";

/** One setting in which fields are timed. Arguments are GraphQL text, by `Type.field`. */
export interface Setting {
  name: string;
  /** The fields of Query to start from. */
  roots: RegExp;
  token?: string;
  args: Record<string, string>;
}

/** A mutation cannot be repeated, so this prepares one afresh. */
export type Mutation = () => Promise<{
  args: string;
  token?: string | undefined;
  variables?: Record<string, string>;
}>;

const POOL = "{ dice: 2000, target: 4 }";
const VOLLEY = "{ aimDice: 100, aimTarget: 4, power: 8, weapon: LASER, shield: 20, armor: 20 }";
const UNIT = "{ figures: 24, factor: 2 }";
const ENGAGEMENT = `input: { kind: MELEE, flags: true, attacker: ${UNIT}, defender: ${UNIT} }`;
const ARMY = "{ budget: 1000, lost: 300 }";
const SWEEP =
  '{ scenario: "dogfight/duel", maxGames: 100, vary: [{ field: "turnLimit", values: ["1..100"] }, { field: "board.radius", values: ["8..11"] }] }';
const TOURNAMENT = `{ scenario: "dogfight/duel", games: 50, entrants: ${JSON.stringify(
  Array.from({ length: 16 }, (_, index) => `e${index}=${index % 2 ? "greedy" : "random"}`),
)} }`;

const QUESTIONS = {
  "Odds.roll": 'expression: "50d100kh20"',
  "Odds.compare": 'first: "100d6!", second: "40d12kh30"',
  "Odds.rollOnce": 'expression: "200d6!kh50", seed: "a"',
  "Odds.sampleRoll": 'expression: "40d12kh10", count: 10000, seed: "a"',
  "Odds.pool": "dice: 10000, target: 4",
  "Odds.opposed": `attacker: ${POOL}, defender: ${POOL}`,
  "Odds.sum": "dice: 200, sides: 20",
  "Odds.volley": `input: ${VOLLEY}`,
  "Odds.kill": `volley: ${VOLLEY}, structure: 200, volleys: 3`,
  "Odds.battle":
    "input: { attacker: { infantry: 30000, cavalry: 3000 }, defender: { infantry: 22000, cavalry: 2000 }, samples: 100 }",
  "Odds.shot": "hexes: 2",
  "Odds.burst": 'weapon: "rockets", target: { type: "rigid" }',
  "Odds.ram": 'rammer: { type: "rigid" }, target: { type: "rigid" }',
  "EaglesReferee.engagement": `${ENGAGEMENT}, seed: "a"`,
  "EaglesReferee.engagementOdds": ENGAGEMENT,
  "EaglesReferee.casualties": `losses: 40, unit: ${UNIT}`,
  "EaglesReferee.victory": `first: ${ARMY}, second: ${ARMY}`,
};

async function finishedRun(url: string, kind: string, input: string): Promise<string> {
  const { id } = await ask<{ id: string }>(url, {
    query: `mutation { start${kind}(input: ${input}) { id } }`,
  });
  const query = `{ ${kind.toLowerCase()}(id: "${id}") { status } }`;
  await until(`the ${kind}`, async () => (await ask<{ status: string }>(url, { query })).status === "DONE");
  return id;
}

/** Each ruleset's longest scenario: a finished game through the umpire's eyes, and a live one through a seat's. */
async function gameSettings(url: string, scenario: string): Promise<Setting[]> {
  const whole = await finishedGame(url, { scenario });
  const live = await forkOf(url, whole, 0.5);
  const { token, action } = await nextMove(url, live);
  const unit = /data-unit="([^"]+)"/.exec((await read<{ svg: string }>(url, live.game.id, "svg")).svg)?.[1];
  const common = {
    "Game.limits": `unit: "${unit}"`,
    "Game.events": "first: 200",
    "Game.hindsight": 'time: "1799-04-20T12:00"',
    "Game.hints": 'bot: "mcts:ms=100"',
    "Game.tryMove": `move: { action: ${action} }`,
    "Game.previewMove": `move: { action: ${action} }`,
  };
  return [
    {
      name: `${scenario}, finished`,
      roots: /^game$/,
      token: whole.umpireToken,
      args: {
        ...common,
        "Query.game": `id: "${whole.game.id}"`,
        "Game.at": `version: ${whole.game.version - 2}`,
      },
    },
    {
      name: `${scenario}, live`,
      roots: /^(game|gamesWaiting)$/,
      token,
      args: {
        ...common,
        "Query.game": `id: "${live.game.id}"`,
        "Game.at": "version: 1",
        "Query.gamesWaiting": `tokens: ["${token}"]`,
      },
    },
  ];
}

export async function settingsOn(url: string, rulesets: readonly string[]): Promise<Setting[]> {
  const settings: Setting[] = [];
  for (const ruleset of rulesets) {
    const [longest = ""] = bundledScenarioIds(ruleset).toSorted(
      (a, b) => bundledScenarioText(b).length - bundledScenarioText(a).length,
    );
    settings.push(...(await gameSettings(url, longest)));
  }
  await ask(url, {
    query: "mutation ($text: String!) { saveScenario(text: $text) { id } }",
    variables: { text: bundledScenarioText(THEATRE) },
  });
  const args = {
    ...QUESTIONS,
    "Query.scenario": `id: "${THEATRE}"`,
    "Query.checkScenario": `text: ${JSON.stringify(bundledScenarioText("dogfight/escort"))}`,
    "Query.simulation": `id: "${await finishedRun(url, "Simulation", '{ scenario: "dogfight/sweep", games: 1000 }')}"`,
    "Query.sweep": `id: "${await finishedRun(url, "Sweep", SWEEP)}"`,
    "Query.tournament": `id: "${await finishedRun(url, "Tournament", TOURNAMENT)}"`,
  };
  return [...settings, { name: "no game", roots: /^(?!game$|gamesWaiting$)/, args }];
}

/** By the mutation's name. */
export async function mutationsOn(url: string): Promise<Record<string, Mutation>> {
  const whole = await finishedGame(url, { scenario: THEATRE });
  const { exportFile: file } = await read<{ exportFile: string }>(url, whole.game.id, "exportFile");
  const text = bundledScenarioText(THEATRE);
  const create = (input: string): Promise<Created & { invitations: { invitation: string }[] }> =>
    ask(url, {
      query: `mutation { createGame(input: { ${input} }) { ${CREATED} invitations { invitation } } }`,
    });
  const live = await forkOf(url, whole, 0.9);
  const gameId = `gameId: "${live.game.id}"`;
  const byUmpire =
    (args: string): Mutation =>
    async () => ({ args, token: live.umpireToken });
  const plain =
    (args: string): Mutation =>
    async () => ({ args });
  /** A duel in which blue has moved, and perhaps asked to take it back. */
  const duel =
    (hasAsked: boolean): Mutation =>
    async () => {
      const { game, seats } = await create('scenario: "dogfight/duel"');
      const [input, token] = [`gameId: "${game.id}"`, seats[0]?.token];
      await ask(url, {
        query: `mutation { submitMove(input: { ${input}, move: { action: 24 } }) { __typename } }`,
        token,
      });
      if (!hasAsked) return { args: `input: { ${input} }`, token };
      await ask(url, { query: `mutation { askTakeBack(input: { ${input} }) { __typename } }`, token });
      return { args: `input: { ${input}, accept: true }`, token: seats[1]?.token };
    };
  /** A challenge that nobody has taken up. */
  const challenge = async (): Promise<{ gameId: string; token: string; recoveryCode: string }> => {
    const { game, seats } = await ask<{
      game: { id: string };
      seats: [{ token: string; recoveryCode: string }];
    }>(url, {
      query:
        'mutation { createGame(input: { scenario: "dogfight/duel", playAs: "blue" }) { game { id } seats { token recoveryCode } } }',
    });
    return { gameId: `gameId: "${game.id}"`, ...seats[0] };
  };
  const paused =
    (isPaused: boolean): Mutation =>
    async () => {
      const query = `mutation { ${isPaused ? "pause" : "resume"}Game(input: { ${gameId} }) { __typename } }`;
      await ask(url, { query, token: live.umpireToken }).catch(() => undefined);
      return { args: `input: { ${gameId} }`, token: live.umpireToken };
    };
  const inputs = {
    Simulation: '{ scenario: "dogfight/duel", games: 10 }',
    Sweep: SWEEP,
    Tournament: TOURNAMENT,
  };
  const ofRuns = Object.entries(inputs).flatMap(([kind, input]) => {
    const started: Mutation = async () => ({
      args: `id: "${(await ask<{ id: string }>(url, { query: `mutation { start${kind}(input: ${input}) { id } }` })).id}"`,
    });
    return [
      [`cancel${kind}`, started],
      [`delete${kind}`, started],
      [`start${kind}`, plain(`input: ${input}`)],
    ];
  });
  const seat = `${gameId}, seat: "${live.seats[0]?.seat}"`;
  return {
    createGame: plain(`input: { scenario: "${THEATRE}" }`),
    saveScenario: async () => ({ args: "text: $text", variables: { text } }),
    async deleteScenario() {
      const query = "mutation ($text: String!) { saveScenario(text: $text) { id } }";
      return { args: `id: "${(await ask<{ id: string }>(url, { query, variables: { text } })).id}"` };
    },
    importGame: async () => ({ args: "file: $file", variables: { file } }),
    forkGame: plain(`input: { from: { gameId: "${whole.game.id}", version: ${whole.game.version - 1} } }`),
    openSimulatedGame: plain(`simulationId: "${whole.run}", index: 0`),
    async deleteGame() {
      const { game, umpireToken: token } = await forkOf(url, whole, 0.9);
      return { args: `id: "${game.id}"`, token };
    },
    async claimSeat() {
      const { invitations } = await create(`scenario: "${THEATRE}", playAs: "${live.seats[0]?.seat}"`);
      return { args: `invitation: "${invitations[0]?.invitation}"` };
    },
    async submitMove() {
      const { token, action } = await nextMove(url, live);
      return { args: `input: { ${gameId}, move: { action: ${action} } }`, token };
    },
    intervene: byUmpire(
      `input: { ${gameId}, act: { campaign: { message: { commanders: ["${live.seats[0]?.seat}"], text: "Hold." } } } }`,
    ),
    pauseGame: paused(false),
    resumeGame: paused(true),
    createUrlToken: byUmpire(gameId),
    reissueSeatToken: byUmpire(seat),
    revokeSeatToken: byUmpire(seat),
    resign: duel(false),
    recoverSeat: async () => ({ args: `recoveryCode: "${(await challenge()).recoveryCode}"` }),
    withdrawGame: () => challenge().then(({ gameId, token }) => ({ args: `input: { ${gameId} }`, token })),
    reissueInvitation: () =>
      challenge().then(({ gameId, token }) => ({ args: `${gameId}, seat: "red"`, token })),
    async acceptSeat() {
      const input =
        'scenario: "dogfight/duel", playAs: "blue", players: [{ seat: "red", id: "login-guest" }]';
      const query = `mutation { createGame(input: { ${input} }) { game { id } } }`;
      const { game } = await ask<Created>(url, { query, token: "login-host" });
      return { args: `gameId: "${game.id}"`, token: "login-guest" };
    },
    async rematch() {
      const { game, seats } = await create(`scenario: "${THEATRE}"`);
      const [args, token] = [`gameId: "${game.id}"`, seats[0]?.token];
      await ask(url, { query: `mutation { resign(input: { ${args} }) { __typename } }`, token });
      return { args, token };
    },
    async undoMove() {
      const made = await create('scenario: "airships/squadrons", seed: "1"');
      const input = `gameId: "${made.game.id}"`;
      for (;;) {
        const { token, action } = await nextMove(url, made);
        const query = `mutation { submitMove(input: { ${input}, move: { action: ${action} } }) { game { canUndo } } }`;
        const { game } = await ask<{ game: { canUndo: boolean } }>(url, { query, token });
        if (game.canUndo) return { args: `input: { ${input} }`, token };
      }
    },
    askTakeBack: duel(false),
    answerTakeBack: duel(true),
    ...Object.fromEntries(ofRuns),
  };
}
