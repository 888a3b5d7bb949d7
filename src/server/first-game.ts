import type { GraphiQLOptions } from "graphql-yoga";

/** What GraphiQL opens on. Its editor wraps no line, and shows about 50 columns in a window of 1280 px. */
export const FIRST_GAME = `# Your first game: fly blue against a bot.
# To run an operation, press the pink button
# and choose its name.
#
# 1. Run NewGame. The page then fills in
#    Variables and Headers for you, below.
# 2. Run Look to see your legal moves.
# 3. In Variables, set "action" to one of them
#    (24 flies straight on), and run Move.
# 4. The bot answers by itself. Repeat 2 and 3
#    until status is FINISHED.

mutation NewGame {
  createGame(
    input: {
      scenario: "dogfight/duel"
      bots: [{ seat: "red", bot: "greedy" }]
    }
  ) {
    game { id }
    seats { seat token }
  }
}

query Look($game: ID!) {
  game(id: $game) {
    status
    toAct
    result { winner ending }
    legalMoves { action description fatal }
  }
}

mutation Move($game: ID!, $action: Int!) {
  submitMove(
    input: {
      gameId: $game
      move: { action: $action }
    }
  ) {
    events { description dice }
    game { status result { winner ending } }
  }
}

# All that has happened, with the bot's moves.
query Story($game: ID!) {
  game(id: $game) {
    events { description dice }
  }
}

# A move can also be told step by step.
# This one is legal at speed 3.
mutation Turn($game: ID!) {
  submitMove(
    input: {
      gameId: $game
      move: {
        dogfight: {
          aircraft: "b1"
          steps: [FORWARD, FORWARD, LEFT, FORWARD]
        }
      }
    }
  ) {
    events { description dice }
  }
}

subscription Watch($game: ID!) {
  gameEvents(gameId: $game) {
    sequence
    description
  }
}
`;

/**
 * Runs in the page. It copies NewGame's answer into the editors as a reader would, so the server knows nothing of it
 * and every request shows what it sends. GraphiQL has no hook for an answer, so it listens on fetch.
 */
const PAGE_SCRIPT = `{
  try {
    // GraphiQL saves only an edited query, and would reload on an empty tab once the other editors had changed.
    localStorage["graphiql:query"] ??= ${JSON.stringify(FIRST_GAME)};
  } catch {
    // Without storage, every visit is a first one.
  }
  const fill = (file, values) => {
    const model = monaco.editor.getModels().find(({ uri }) => uri.path.endsWith(file));
    let others = {};
    try {
      others = JSON.parse(model.getValue());
    } catch {
      // It is empty, or has comments. Undo brings those back.
    }
    const text = JSON.stringify({ ...others, ...values }, null, 2);
    model.pushStackElement();
    model.pushEditOperations([], [{ range: model.getFullModelRange(), text }], () => null);
  };
  const send = window.fetch;
  window.fetch = async (url, request) => {
    const response = await send(url, request);
    if (!String(request?.body).includes('"operationName":"NewGame"')) return response;
    const created = (await response.clone().json().catch(() => null))?.data?.createGame;
    const [game, token] = [created?.game?.id, created?.seats?.[0]?.token];
    if (game && token) {
      fill("variables.json", { game, action: 24 });
      fill("request-headers.json", { Authorization: "Bearer " + token });
    }
    return response;
  };
}`;

/** This renderer holds GraphiQL's own code, so the page works offline. It is large, and loaded on first use. */
async function renderGraphiQL(options?: GraphiQLOptions): Promise<string> {
  const page = (await import("@graphql-yoga/render-graphiql")).renderGraphiQL(options);
  // With globalAPI, the editors are within reach as `monaco`.
  return page
    .replace("globalAPI: false", "globalAPI: true")
    .replace('<div id="root">', (root) => `<script>${PAGE_SCRIPT}</script>${root}`);
}

/** Yoga's options for its GraphiQL page. */
export const graphiql = {
  graphiql: { title: "Sandtable", defaultQuery: FIRST_GAME, defaultEditorToolsVisibility: true },
  renderGraphiQL,
};
