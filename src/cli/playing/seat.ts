// One seat of a game, through the public API alone.
import { buildClientSchema, getIntrospectionQuery, type IntrospectionQuery, isObjectType } from "graphql";
import { type Client, graphql, type ResultOf } from "../../client/index.js";
import { SandtableError } from "../../errors.js";
import { selectionOf } from "./board.js";

/** With secrets, a seat's turn may come with no event to announce it. */
const LOOK_AGAIN_MS = 500;
const HINT_BOT = "mcts:iterations=300";

const LOOK = graphql(`
  query ($id: ID!, $after: Int!) {
    game(id: $id) {
      version
      status
      viewerSeat
      ruleset { id }
      scenario { name }
      seats { id: key side botFault }
      result { winner ending }
      events(after: $after) { sequence description }
      legalMoves { action description fatal }
    }
  }
`);
const NEXT_EVENT = graphql(
  "subscription ($id: ID!, $after: Int!) { gameEvents(gameId: $id, after: $after) { sequence } }",
);
const HINTS = graphql(
  "query ($id: ID!, $bot: String!) { game(id: $id) { hints(bot: $bot) { value move { action } } } }",
);
const UNDO = graphql("mutation ($id: ID!) { askTakeBack(input: { gameId: $id }) { game { version } } }");
const RESIGN = graphql("mutation ($id: ID!) { resign(input: { gameId: $id }) { game { version } } }");
const MOVE = `mutation ($id: ID!, $move: MoveInput!, $version: Int!) {
  submitMove(input: { gameId: $id, move: $move, expectedVersion: $version }) { game { version } }
}`;

export type Sight = NonNullable<ResultOf<typeof LOOK>["game"]>;

export class Seat {
  private lastEvent = 0;
  private stateSelection: string | undefined;

  constructor(
    private readonly client: Client,
    readonly id: string,
  ) {}

  /** The game as it stands, with the events since the last look. */
  async look(): Promise<Sight> {
    const { game } = await this.client.request(LOOK, { id: this.id, after: this.lastEvent });
    if (!game) throw new SandtableError("NOT_FOUND", `There is no game ${this.id}.`);
    this.lastEvent = game.events.at(-1)?.sequence ?? this.lastEvent;
    return game;
  }

  async wait(): Promise<void> {
    const signal = AbortSignal.timeout(LOOK_AGAIN_MS);
    for await (const _ of this.client.subscribe(
      NEXT_EVENT,
      { id: this.id, after: this.lastEvent },
      { signal },
    ))
      return;
  }

  async state(): Promise<Record<string, unknown>> {
    this.stateSelection ??= await this.selectState();
    return this.read("state", this.stateSelection);
  }

  svg(): Promise<string> {
    return this.read("svg");
  }

  exportFile(): Promise<string> {
    return this.read("exportFile");
  }

  async hints(): Promise<{ action: number; value: number }[]> {
    const { game } = await this.client.request(HINTS, { id: this.id, bot: HINT_BOT });
    return (game?.hints ?? []).map(({ move, value }) => ({ action: move.action, value }));
  }

  async move(move: Record<string, unknown>, version: number): Promise<void> {
    await this.client.request(MOVE, { id: this.id, move, version });
  }

  async undo(): Promise<void> {
    await this.client.request(UNDO, { id: this.id });
  }

  async resign(): Promise<void> {
    await this.client.request(RESIGN, { id: this.id });
  }

  private async read<Value>(field: string, selection = ""): Promise<Value> {
    const query = `query ($id: ID!) { game(id: $id) { value: ${field} ${selection} } }`;
    return (await this.client.request<{ game: { value: Value } }>(query, { id: this.id })).game.value;
  }

  /** From the server's own schema, which may have rulesets that this program does not. */
  private async selectState(): Promise<string> {
    const { __typename: name } = await this.read<{ __typename: string }>("state", "{ __typename }");
    const introspection = await this.client.request<IntrospectionQuery>(
      getIntrospectionQuery({ descriptions: false }),
    );
    const type = buildClientSchema(introspection).getType(name);
    return `{ ... on ${name} { ${isObjectType(type) ? selectionOf(type) : "__typename"} } }`;
  }
}
