// `sandtable/sdk`: all that a ruleset may import from the host. Frozen builds use it too, so it may only grow.

export { collectGarbage, itemAt, type KernelBuild, loadKernel, nameOf } from "../engine/kernel.js";
export { bitsOf, DRAW, Machine, type Position, SPECTATOR, UMPIRE } from "../engine/machine.js";
export { checkSeed, randomSeed, seedWords } from "../engine/seeds.js";
export { badInput, checkInteger, illegalMove, parseInput, quote, SandtableError } from "../errors.js";
export type { CommandKit, Typed } from "./commands.js";
export { HexGrid } from "./drawing/hex-grid.js";
export { type Content, type Markup, shorten, svg } from "./drawing/markup.js";
export { drawSheet, FAINT, INK, type LegendEntry, label, PAPER, sideColour } from "./drawing/sheet.js";
export type { Draws } from "./draws.js";
export { HEX_DIRECTIONS, type Hex, type HexDirection, hexBoardSchema, hexesOf, hexName } from "./hexes.js";
export { distribution, hex, hexBoard, hexDirection, inLanguage, interval } from "./model/common.js";
export { enumeration, numberIn } from "./model/enums.js";
export { readEvent } from "./model/events.js";
export {
  boolean,
  type Checks,
  data,
  Field,
  float,
  hidden,
  type InputOf,
  id,
  int,
  mapped,
  NONE,
  schemaOf,
  type Type,
  text,
  type ValueOf,
} from "./model/fields.js";
export { legalMove, oneOf, record, tagged } from "./model/records.js";
export { type Request, resolvers } from "./model/resolvers.js";
export {
  type Columns,
  type Encoding,
  type Entities,
  type EntityTable,
  layoutOf,
  prefixed,
  rangesOf,
} from "./observations.js";
export { Budget, bySteps, byWork, likelyCounts, pay, STEPS } from "./odds/budget.js";
export { Distribution } from "./odds/distribution.js";
export { type Interval, studentT95, wilsonInterval } from "./odds/intervals.js";
export { checkLimit, MAX_POOL, whole } from "./odds/limits.js";
export { type SampleOptions, sample } from "./odds/sampling.js";
export {
  choice,
  describeRange,
  flag,
  type IntegerParameter,
  integer,
  kernelValues,
  type ParameterValues,
  parameterFields,
  parametersSchema,
  valueSchema,
} from "./parameters.js";
export {
  coordinateSchema,
  headingSchema,
  lengthSchema,
  MAX_TABLE_CM,
  type Point,
  pointName,
  toCentimetres,
  toFixedPoint,
} from "./plane.js";
export { between, type Range, repeated, SIGNED, UNIT, upTo, within } from "./ranges.js";
export { refusals } from "./refusals.js";
export {
  type Adapter,
  type Addressed,
  defineRuleset,
  type Extent,
  type Model,
  type ObservationField,
  type Ruleset,
  type RulesetDefinition,
  type TypesOf,
  type Wording,
} from "./ruleset.js";
export {
  crossCheck,
  headerFields,
  idOrBuiltIn,
  idSchema,
  type Path,
  type Report,
  reportRepeats,
} from "./scenarios/fields.js";
export { readInput, readYaml } from "./scenarios/input.js";
export { readTime } from "./scenarios/times.js";
export { readWord, sameWord } from "./scenarios/words.js";
export { checkSideIds, seatForEachSide } from "./sides.js";
export { playStep, type Step } from "./steps.js";
export type { GameLog, StoredGame } from "./stored-game.js";
export { type Result, Table } from "./table.js";
export { type Bilingual, both, count, type Language, list, percent, titleOf } from "./wording.js";
export * as french from "./wording-fr.js";
