import type { InterfaceFieldsShape } from "@pothos/core";
import { bundledScenarioText } from "../catalogue/scenarios.js";
import { rulesetOf } from "../catalogue/versions.js";
import { UMPIRE } from "../engine/machine.js";
import { pause } from "../engine/slices.js";
import type { GameEnded } from "../games/game-events.js";
import { type DiceProof, GameView, MAX_EVENTS_A_PAGE } from "../games/game-view.js";
import { describeEvent } from "../games/game-wording.js";
import { inLanguage } from "../sdk/model/common.js";
import type { Luck } from "../sdk/ruleset.js";
import { bundledIdOf } from "../simulation/scenarios/bundled-id.js";
import { type Builder, declared, describedEnum, type Types } from "./builder.js";
import { RulesetRef, ScenarioRef } from "./catalogue.js";
import { type AnyGame, chargePositions, fromLog, fromPosition } from "./game-resolvers.js";
import { GameEvent, LegalMove, languageOf, type ShownEvent, showEvent, showMove } from "./interfaces.js";
import { argumentsOf } from "./model-inputs.js";
import { objectOf } from "./model-types.js";
import { MoveInput, moveRequestOf } from "./move-input.js";
import { SeatRef, toActOf, viewerSeatOf } from "./seats.js";

/** Reading one from the store and wording it, in plain fields. */
const EVENT_PRICE = 20;
const EVENTS_A_PAUSE = 250;
/** Replaying from a checkpoint costs about as much as handling this many positions. */
const POSITIONS_A_REPLAY = 2;

export const GameStatus = describedEnum("GameStatus", "Whether a game goes on.", {
  ACTIVE: "Moves are owed.",
  FINISHED: "It has a result.",
});

export const DiceMode = describedEnum("DiceMode", "Who rolls.", {
  ENGINE: "The engine, from the game's secret.",
  MANUAL: "Players roll real dice and send the faces with each move.",
});

const GameState = declared((builder) =>
  builder.unionType("GameState", {
    description: "A position as one viewer knows it. One member for each ruleset.",
    types: builder.rulesets.map(({ model }) => objectOf<{ type: string }>(builder, model.state.spec)),
    resolveType: ({ type }) => type,
  }),
);

const GameResult = declared((builder) =>
  builder.objectRef<GameEnded & { rulesetId: string }>("GameResult").implement({
    description: "How a game ended.",
    fields: (t) => ({
      winner: t.exposeID("winner", {
        nullable: true,
        description: "The winning side; null for a draw, and for a game that was withdrawn.",
      }),
      ending: t.exposeString("ending", {
        description: "RESIGNATION, TIMEOUT, WITHDRAWN, or one of the ruleset's endings, such as TURN_LIMIT.",
      }),
      description: t.string({
        description: "The ending and the winner, in words.",
        args: argumentsOf(builder, inLanguage),
        resolve: async ({ rulesetId, ...ended }, args, context) =>
          describeEvent(await rulesetOf(rulesetId), ended, languageOf(args, context)),
      }),
    }),
  }),
);

const DiceProofRef = declared((builder) =>
  builder.objectRef<DiceProof>("DiceProof").implement({
    description:
      "The dice follow from a secret fixed at the start. Once it is published, anyone can check every roll.",
    fields: (t) => ({
      secretHash: t.exposeString("secretHash", {
        description: "The SHA-256 of the secret's 32 bytes, in hexadecimal.",
      }),
      secret: t.exposeString("secret", {
        nullable: true,
        description: "In hexadecimal; null until the game is over.",
      }),
      seeded: t.exposeBoolean("seeded", {
        description: "The creator gave a seed, and so could foresee the dice.",
      }),
    }),
  }),
);

const LuckRef = declared((builder) =>
  builder.objectRef<Luck>("Luck").implement({
    description: "What a side's dice did against what the odds promised, in the ruleset's luckUnit.",
    fields: (t) => ({
      side: t.exposeID("side", { description: "The side." }),
      expected: t.exposeFloat("expected", { description: "The sum of each roll's exact mean." }),
      actual: t.exposeFloat("actual", { description: "The sum of what was rolled." }),
    }),
  }),
);

type Declared<Ref> = (builder: Builder) => Ref;

export const Game: Declared<PothosSchemaTypes.ObjectRef<Types, AnyGame>> = declared((builder) =>
  builder.objectRef<AnyGame>("Game").implement({
    description: "A game as the caller knows it now: a seat, the umpire or a spectator.",
    interfaces: [GameViewRef(builder)],
    fields: (t) => ({ id: t.id({ description: "Its id.", resolve: ({ row }) => row.id }) }),
  }),
);

const GameSnapshot: typeof Game = declared((builder) =>
  builder.objectRef<AnyGame>("GameSnapshot").implement({
    description:
      "A game at another version, or through other eyes. It has no id, so that a client's cache keeps it apart from the live game.",
    interfaces: [GameViewRef(builder)],
    fields: (t) => ({ key: t.id({ description: "The id of its game.", resolve: ({ row }) => row.id }) }),
  }),
);

/** Adds fields to both Game and GameSnapshot. */
export function gameFields(builder: Builder, fields: InterfaceFieldsShape<Types, AnyGame>): void {
  builder.interfaceFields(GameViewRef(builder), fields);
}

const GameViewRef: Declared<PothosSchemaTypes.InterfaceRef<Types, AnyGame>> = declared((builder) =>
  builder.interfaceRef<AnyGame>("GameView").implement({
    description: "A game as one viewer knows it at one moment.",
    fields: (t) => ({
      ruleset: t.field({
        type: RulesetRef(builder),
        description: "Its rulebook, in the version that it began with.",
        resolve: ({ row }) => rulesetOf(row.ruleset, row.rules_version),
      }),
      rulesVersion: t.int({
        description:
          "The version of the rules that it began with. A client's cache cannot mistake this one for today's.",
        resolve: ({ row }) => row.rules_version,
      }),
      scenario: t.field({
        type: ScenarioRef(builder),
        description: "What it started from. The board and the forces are in `state`.",
        resolve: async (game) => {
          // The game keeps the scenario that it began with, and the bundled one may have changed since.
          const { scenario_id: chosen, scenario_hash: hash } = game.row;
          const bundled = chosen && bundledIdOf(await game.table);
          return {
            id: bundled || (chosen ? `${chosen}@${hash}` : hash),
            text: () => (bundled ? bundledScenarioText(bundled) : null),
            read: () => game.table,
          };
        },
      }),
      createdAt: t.string({
        description: "When it was created, in ISO 8601.",
        resolve: ({ row }) => new Date(row.created_at).toISOString(),
      }),
      seats: t.field({
        type: [SeatRef(builder)],
        description: "Every seat, in the scenario's order.",
        resolve: async (game) => (await game.table).seats.map((seat, place) => ({ ...seat, game, place })),
      }),
      private: t.boolean({
        description: "Only those with one of its tokens, and the API key that created it, can find it.",
        resolve: ({ row }) => row.visibility === "PRIVATE",
      }),
      viewerSeat: t.id({
        nullable: true,
        description: "The viewer's own seat, if it has one.",
        resolve: viewerSeatOf,
      }),
      viewerIsUmpire: t.boolean({
        description: "Whether this is the umpire's view.",
        resolve: ({ viewer }) => viewer === UMPIRE,
      }),
      version: t.int({
        description: "Counts the changes that this viewer can see, from 0.",
        resolve: fromLog(({ version }) => version),
      }),
      status: t.field({
        type: GameStatus(builder),
        description: "Whether it goes on.",
        resolve: (game) =>
          (game instanceof GameView ? game.end : game.row.status === "FINISHED") ? "FINISHED" : "ACTIVE",
      }),
      paused: t.boolean({
        description: "The umpire has paused it, so nobody is to act.",
        resolve: fromLog(({ isPaused }) => isPaused),
      }),
      toAct: t.idList({
        description: "The seats that owe a move, as far as this viewer may know. The umpire sees them all.",
        resolve: toActOf,
      }),
      state: t.field({
        type: GameState(builder),
        description: "The position. Once the game is over, nothing in it is hidden.",
        resolve: fromPosition(({ state }) => state),
      }),
      legalMoves: t.field({
        type: [LegalMove(builder)],
        description: "The choices of this seat's next decision; empty when it owes none.",
        args: {
          unit: t.arg.id({ description: "Another unit that may move now, in place of the next in order." }),
        },
        resolve: fromPosition((game, { unit }) =>
          game.legalMoves(unit ?? undefined).map((move) => showMove(game.table.ruleset, move)),
        ),
      }),
      tryMove: t.field({
        type: LegalMove(builder),
        nullable: true,
        description:
          "What a move would do, without playing it. An illegal one gives null and the error that submitMove would.",
        args: { move: t.arg({ type: MoveInput(builder), required: true, description: "The move to try." }) },
        resolve: fromPosition((game, { move }) =>
          showMove(game.table.ruleset, game.tryMove(moveRequestOf(move, game.table.ruleset))),
        ),
      }),
      events: t.field({
        type: [GameEvent(builder)],
        description: "What this viewer has seen happen, oldest first.",
        args: {
          after: t.arg.int({ description: "Only events with a higher sequence." }),
          first: t.arg.int({
            description: `At most this many; ${MAX_EVENTS_A_PAGE} is the default and the limit.`,
          }),
        },
        resolve: fromLog(async (game, { after, first }, { meter }) => {
          const page = [after ?? undefined, first ?? undefined] as const;
          meter.charge(EVENT_PRICE * game.countEvents(...page));
          const shown: ShownEvent[] = [];
          for (const event of await game.events(...page))
            if (shown.push(showEvent(game.table.ruleset, event)) % EVENTS_A_PAUSE === 0) await pause(meter);
          return shown;
        }),
      }),
      eventCount: t.int({
        description: "The sequence of this viewer's last event: subscribe after it.",
        resolve: fromLog(({ eventCount }) => eventCount),
      }),
      result: t.field({
        type: GameResult(builder),
        nullable: true,
        description: "Null until the game is over.",
        resolve: async ({ end, row }) => {
          const ended = await end;
          return ended && { ...ended, rulesetId: row.ruleset };
        },
      }),
      svg: t.string({
        description: "A picture of `state`, as an SVG document.",
        args: argumentsOf(builder, inLanguage),
        resolve: fromPosition(({ table, position, onlooker }, args, context) =>
          context.tables.draw(table, position, onlooker, languageOf(args, context), context.asker()),
        ),
      }),
      dice: t.field({
        type: DiceMode(builder),
        description: "Who rolls.",
        resolve: ({ row }) => (row.dice === "MANUAL" ? "MANUAL" : "ENGINE"),
      }),
      diceProof: t.field({
        type: DiceProofRef(builder),
        nullable: true,
        description: "Null with manual dice, and for a game opened from a run.",
        resolve: fromLog(({ diceProof }) => diceProof),
      }),
      luck: t.field({
        type: [LuckRef(builder)],
        description: "Each side's luck, over the rolls that this viewer has seen.",
        resolve: fromLog(({ luck }) => luck),
      }),
      at: t.field({
        type: GameSnapshot(builder),
        description: "The game as this viewer knew it at an earlier version.",
        args: { version: t.arg.int({ required: true, description: "From 0 to `version`." }) },
        resolve: fromLog((game, { version }, context) => {
          chargePositions(context, game.table, POSITIONS_A_REPLAY);
          return game.at(version);
        }),
      }),
      viewedBy: t.field({
        type: GameSnapshot(builder),
        description:
          "The same moment through other eyes. For the umpire, and for anyone once the game is over.",
        args: { seat: t.arg.id({ description: "The seat to look as; leave it out to look as the umpire." }) },
        resolve: fromLog((game, { seat }) => game.viewedBy(seat ?? null)),
      }),
    }),
  }),
);
