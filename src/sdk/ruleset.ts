import type { ZodType } from "zod";
import type { Kernel } from "../engine/kernel.js";
import type { CommandKit } from "./commands.js";
import { drawPlainly } from "./drawing/plain.js";
import type { Draws } from "./draws.js";
import type { InputOf, ValueOf } from "./model/fields.js";
import type { RecordSpec } from "./model/records.js";
import type { Resolvers } from "./model/resolvers.js";
import type { Entities, ObservationField } from "./observations.js";
import type { Parameter } from "./parameters.js";
import type { Range } from "./ranges.js";
import type { Language, ScenarioWords } from "./wording.js";

export interface Seat {
  id: string;
  side: string;
}

export interface ScenarioBase {
  ruleset: string;
  name: string;
  description?: string | undefined;
  sides: readonly { id: string }[];
}

export interface LegalMoveBase {
  /** The name of its GraphQL type. */
  type: string;
  /** The number that plays this move; -1 when only its typed form does. */
  action: number;
  /** The move by itself loses the unit. */
  fatal: boolean;
  /** Its typed form, which `moveSchema` accepts. */
  move: unknown;
}

/** Plain JSON, stored as it is. `type` is the name of its GraphQL type, and `dice` the faces that it shows. */
export interface EventBase {
  type: string;
  dice?: readonly number[];
}

/** `audience` has a bit for each seat, and for SPECTATOR and UMPIRE. */
export interface Addressed<Event> {
  audience: number;
  event: Event;
  /**
   * It happened after the move, while game time ran on. Whether that follows a seat's own move or another's is a
   * secret, so a live game never shows it to the mover as part of his move.
   */
  isSequel?: true;
}

/** MOVE_ALONE stops before any sequel. Nobody may then be to act, so such a position is only for looking at. */
export type Extent = "WITH_SEQUEL" | "MOVE_ALONE";

/** A die that a move needs, in the kernel's numbering. */
export type RollRequest = NonNullable<ReturnType<Kernel["failedRoll"]>>;

/** What a side's dice were expected to achieve in one event, and what they did. */
export interface Luck {
  side: string;
  expected: number;
  actual: number;
}

export type { ObservationField };

/** The shapes that one ruleset gives to users: plain data, with units and sides by id and enums by name. */
export interface RulesetTypes {
  kernel: Kernel;
  scenario: ScenarioBase;
  /** `type` is the name of its GraphQL type. */
  view: { type: string };
  move: unknown;
  /** A move as it may be sent, without its defaults. */
  moveInput: unknown;
  legalMove: LegalMoveBase;
  event: EventBase;
  /** `type` is the name of its GraphQL type. */
  limits: { type: string };
}

interface Declared {
  readonly spec: RecordSpec;
}

/** The one declaration of a ruleset's shapes. */
export interface Model {
  state: Declared;
  move: Declared;
  legalMoves: readonly Declared[];
  events: readonly Declared[];
  /** For a ruleset whose adapter has `intervene`. */
  umpireAct?: Declared;
  /** A tagged record, for a ruleset whose adapter has `limits`. */
  limits?: Declared;
}

export interface TypesOf<M extends Model, K extends Kernel, Scenario extends ScenarioBase> {
  kernel: K;
  scenario: Scenario;
  view: ValueOf<M["state"]>;
  move: ValueOf<M["move"]>;
  moveInput: InputOf<M["move"]>;
  legalMove: ValueOf<M["legalMoves"][number]>;
  event: ValueOf<M["events"][number]>;
  limits: ValueOf<M["limits"]>;
}

/**
 * Translates between one scenario's names and its kernel's numbers; it holds no rule. The Table loads a
 * position and calls `look` first. Those that change nothing must read only the known block.
 */
export interface Adapter<T extends RulesetTypes> {
  setUp(): void;
  /** For what the kernel holds by handle, such as the text of letters. It travels after the position's bytes. */
  annex?: { load(bytes: Uint8Array): void; save(): Uint8Array };
  view(viewer: number): T["view"];
  /** For a seat that is to act: one for each legal action, or those of another of its units. */
  legalMoves(seat: number, unit?: string): T["legalMove"][];
  /** The typed move that an action number below `actionCount` stands for, legal or not; null if none. */
  moveOf(seat: number, action: number): T["move"] | null;
  /** Throws ILLEGAL_MOVE with the rule, or BAD_INPUT for an unknown name. */
  check(seat: number, move: T["move"]): void;
  /** These two take only a move that `check` has passed. */
  preview(seat: number, move: T["move"]): T["legalMove"];
  play(seat: number, move: T["move"], extent: Extent): void;
  /**
   * How far a unit may move and fire, as though it were its turn; null once it is out of the game. This and the next
   * two answer any viewer at any time. A unit that the viewer does not see gets the BAD_INPUT of an unknown name.
   */
  limits?(viewer: number, unit: string): T["limits"] | null;
  /** `check` and `preview` in one, as though it were the turn of the move's unit. Null for a move that is no unit's. */
  previewMove?(viewer: number, move: T["move"]): T["legalMove"] | null;
  /** The unit that action numbers move now; null if the decision owed is not one unit's. */
  actingUnit?(viewer: number): string | null;
  /** For long games: plays a move that is known to be legal, with no `look` before it and no events. */
  repeat?(seat: number, move: T["move"]): void;
  /** For long games: in place of `look`, fills only as much of the known block as judging the seat's move reads. */
  lookToJudge?(seat: number): void;
  /** For long games: in place of the ruleset's `fingerprint`, writes the JSON straight from the true position. */
  fingerprint?(): string;
  /** Checks and does an act of the umpire's, on the true position, and gives its checked form. */
  intervene?(act: unknown): unknown;
  /** The game time at which the loaded position will wait for an act of the umpire's; null if it never will. */
  awaitedAt?(): string | null;
  takeEvents(): Addressed<T["event"]>[];
  /** Completes "a die is needed for ...". */
  describeRoll(roll: RollRequest): string;
  /** The name of the kernel's `ending`, such as TURN_LIMIT. */
  endingName(ending: number): string;
}

export interface Wording<T extends RulesetTypes> {
  describeMove(move: T["legalMove"]): string;
  describeEvent(event: T["event"]): string;
  /** Words for the names of its endings, where the name itself will not do. */
  endings?: Readonly<Record<string, string>>;
  /** Translations of its own scenarios, by the name that each has in its file. */
  scenarios?: ScenarioWords;
}

/**
 * What decides the course of a game. A game of an older rules version takes these from that version's frozen build,
 * and everything else from today's ruleset.
 */
export interface Rules<T extends RulesetTypes = RulesetTypes> {
  /** Rises when a released version's outcomes change, or its checks become stricter. */
  rulesVersion: number;
  /** What a scenario may set under `rules`. */
  parameters: Readonly<Record<string, Parameter>>;
  /** Checks every range and capacity that the kernel relies on. */
  scenarioSchema: ZodType<T["scenario"]>;
  moveSchema: ZodType<T["move"]>;
  /** The rule cited for an action number that stands for no legal move. */
  actionRule: string;
  observationVersion: number;
  /** Whether every roll goes through the tape, so that players may roll their own and faces replay a game. */
  manualDice: boolean;
  /** Every viewer sees the whole position, so anyone may start a run from it. */
  hidesNothing?: boolean;
  /**
   * In a game with secrets, where every move is seen to be made: whether this one's outcome depends on none of them,
   * so that its seat may undo it.
   */
  revealsNothing?(move: T["move"]): boolean;
  /** The opening position is under fog, so a user's own scenario is a secret. */
  hidesSetUp?: boolean;
  /** A spectator sees no move, and so once the game is over he counts its versions as the umpire does. */
  blindsSpectators?: boolean;
  /** Defaults for `mcts` that suit this game better than the general ones. */
  search?: Partial<Record<"depth" | "width" | "exploration" | "rounds" | "rerolls" | "trust", number>>;

  /** In the kernel's order. */
  seats(scenario: T["scenario"]): Seat[];
  adapter(kernel: T["kernel"], scenario: T["scenario"]): Adapter<T>;
  observationLayout(scenario: T["scenario"]): ObservationField[];
  /** One for each value of an observation. It holds for every seat, in every game played by numbered actions. */
  observationRanges(scenario: T["scenario"]): Range[];
  /** For a ruleset whose kernel has `observeEntities`. */
  entities?: Entities<T["scenario"]>;
  /**
   * The facts of the umpire's view, as JSON. Stored games are checked against its hash, so it stays the same
   * within a rules version, however the view grows. Only a ruleset whose adapter has its own may leave it out.
   */
  fingerprint?(view: T["view"]): unknown;
}

/** All that the rest of Sandtable knows of a ruleset. */
export interface Ruleset<T extends RulesetTypes = RulesetTypes> extends Rules<T> {
  /** One lower-case word: its name in scenarios, the start of its scenarios' ids, and its field in MoveInput. */
  id: string;
  /** The name of its kernel, which for an older rules version is not its id. */
  kernel: string;
  name: string;
  credit: string;
  model: Model;
  /** What the kernel's `losses` and `luckOf` count, in the plural. */
  lossUnit: string;
  luckUnit: string;
  /** Where an action's number also names its unit: how many each unit has, in a row. `exploit` reads it. */
  actionsPerUnit?: number;
  wording: Record<Language, Wording<T>>;
  luckOf(event: T["event"]): Luck | null;
  /** An SVG document. */
  draw(scenario: T["scenario"], view: T["view"], language?: Language): string;
  /**
   * Invents a scenario, as its file would give it but for `ruleset` and `name`. With this the ruleset has the sets
   * `training` and `held-out`. It must depend on `draws` alone, and give every scenario the same sides.
   */
  generateScenario?(draws: Draws): object;
  /** Its own fields of the GraphQL types Odds, Query and Game. Those of Game are given a `StoredGame`. */
  questions?: { odds?: Resolvers; query?: Resolvers; game?: Resolvers };
  /** Long work that its questions ask another thread to do. */
  tasks?: Readonly<Record<string, (input: never) => unknown>>;
  /** Adds its own commands to the command line. */
  commands?(kit: CommandKit): void;
}

type Derived = "kernel" | "moveSchema" | "wording" | "draw";

export interface RulesetDefinition<T extends RulesetTypes> extends Omit<Ruleset<T>, Derived> {
  /** Without French, English is used. */
  wording: { en: Wording<T>; fr?: Wording<T> };
  /** Without it, a picture lists the view's values. */
  draw?: Ruleset<T>["draw"];
}

export function defineRuleset<T extends RulesetTypes>(definition: RulesetDefinition<T>): Ruleset<T> {
  const { id, model, wording, draw = drawPlainly } = definition;
  const moveSchema = model.move.spec.check() as ZodType<T["move"]>;
  return { ...definition, kernel: id, moveSchema, wording: { fr: wording.en, ...wording }, draw };
}
