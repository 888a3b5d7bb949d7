// The functions that every ruleset's module re-exports. Compiled alone, this file gives the host their types.
// The host checks every argument first: nothing here does.
import { ActionSet } from "./action-set";
import { BatchLayout } from "./batch-memory";
import { BotOptions } from "./bot-options";
import { FailedRoll } from "./dice";
import { BatchOptions, Environment } from "./environment";
import { Journal } from "./journal";
import { dice, Kernel, Layout } from "./kernel";
import { OUTCOMES } from "./outcomes";
import { Random } from "./random";
import { RankedAction } from "./search";

export { BotKind } from "./bot-options";
export { allocateForHost as __new } from "./host-memory";
export { OUTCOME_CAPACITY } from "./outcomes";

const actions = ActionSet.allocate();
let observation: usize = heap.alloc(0);
let batch: Environment | null = null;
const resampling = new Random();

function kernel(): Kernel {
  return Kernel.installed as Kernel;
}

export function layout(): Layout {
  return kernel().layout();
}

// The true position

export function start(): void {
  kernel().start();
}

export function seatsToAct(): u32 {
  return kernel().seatsToAct();
}

export function winner(): i32 {
  return kernel().winner();
}

export function ending(): i32 {
  return kernel().ending();
}

export function round(): i32 {
  return kernel().round();
}

export function losses(side: i32): i32 {
  return kernel().losses(side);
}

export function pointInPlay(seat: i32): u64 {
  return kernel().pointInPlay(seat);
}

export function applyAction(seat: i32, action: i32): void {
  kernel().applyAction(seat, action);
}

// What one viewer knows

/** Fills the known block, which the rest of this part and the ruleset's views and refusals read. */
export function look(viewer: i32): void {
  kernel().look(viewer);
}

export function knownSeatsToAct(): u32 {
  return kernel().knownSeatsToAct();
}

/** The address of 64 bytes, a bit for each action. */
export function legalActions(seat: i32): usize {
  kernel().legalActions(seat, actions);
  return changetype<usize>(actions);
}

/** The address of `size` f32 values, `size` being the layout's. */
export function observe(seat: i32, size: i32): usize {
  observation = heap.realloc(observation, size * sizeof<f32>());
  kernel().observe(seat, observation);
  return observation;
}

/** The same for the layout's `entitySize`. */
export function observeEntities(seat: i32, size: i32): usize {
  observation = heap.realloc(observation, size * sizeof<f32>());
  kernel().observeEntities(seat, observation);
  return observation;
}

/** Replaces the position with one that the seat could not tell from it, drawn with the dice's generator. */
export function imagine(seat: i32): void {
  kernel().imagine(seat, dice.generator);
}

// Dice and events

export function seedDice(a: u64, b: u64, c: u64, d: u64): void {
  dice.generator.seed(a, b, c, d);
  dice.decoration.branch(dice.generator, 0);
}

/** The words that `seedDice` would take to carry on from here. */
export function diceState(): u64[] {
  return dice.generator.state;
}

/** Records dice and events until `stopRecording`. With a tape, the faces are read from it. */
export function startRecording(tape: i32[] | null): void {
  dice.watch(tape);
  Journal.isOpen = true;
}

export function stopRecording(): void {
  dice.unwatch();
  Journal.isOpen = false;
}

export function facesRolled(): i32[] {
  return dice.rolled;
}

export function failedRoll(): FailedRoll | null {
  return dice.failure;
}

// Runs of games between bots

export function setBot(side: i32, options: BotOptions): void {
  kernel().setBot(side, options);
}

/** Every game of the run will start from the present position. */
export function beginRun(a: u64, b: u64, c: u64, d: u64): void {
  kernel().beginRun(a, b, c, d);
}

/** Plays up to OUTCOME_CAPACITY games of the run, and gives the address of their Outcome records. */
export function playGames(first: u32, count: i32): usize {
  kernel().playGames(first, count);
  return OUTCOMES;
}

/** Sets up one game of the run, to be stepped with `botAction` and `applyAction`, lowest seat first. */
export function beginGame(game: u32): void {
  kernel().beginGame(game);
}

/** Where the generators of the dice and of each side's bot lie. With the position, they are all of a game in play. */
export function streamAddresses(): usize[] {
  return [
    changetype<usize>(dice.generator),
    changetype<usize>(kernel().randomOf(0)),
    changetype<usize>(kernel().randomOf(1)),
  ];
}

export function botAction(seat: i32): i32 {
  return kernel().botAction(seat);
}

/** A search that the host paces, since the kernel has no clock. */
export function beginSearch(seat: i32): void {
  kernel().beginSearch(seat);
}

/** Gives the best action so far. */
export function continueSearch(iterations: i32): i32 {
  return kernel().continueSearch(iterations);
}

export function triedActions(): RankedAction[] {
  return kernel().triedActions();
}

// A batch of games, stepped together

/** Once in a kernel's life. The batch plays from the opening of `beginRun`, against the bots of `setBot`. */
export function openBatch(options: BatchOptions): BatchLayout {
  batch = kernel().openBatch(options);
  return (batch as Environment).layout();
}

/** The nth game begun at this index is then game n of this seed's run if it is alone, or else game n × count + index. */
export function seedBatchGame(index: i32, isAlone: bool, a: u64, b: u64, c: u64, d: u64): void {
  (batch as Environment).seed(index, isAlone, a, b, c, d);
}

/** Begins the next game at this index. False if the caller never gets a decision. */
export function beginBatchGame(index: i32): bool {
  return (batch as Environment).begin(index);
}

/** The index of the first game whose action is not legal, or -1. */
export function firstRefusedInBatch(): i32 {
  return (batch as Environment).firstRefused();
}

/** Plays the actions, of which none may be refused, and gives how many games they ended. */
export function stepBatch(): i32 {
  return (batch as Environment).step();
}

/** Fills the actions with those of the bots of `setBot`. */
export function chooseBatchActions(): void {
  (batch as Environment).chooseActions();
}

export function seedResampling(a: u64, b: u64, c: u64, d: u64): void {
  resampling.seed(a, b, c, d);
}

/** Gives a game new dice, and makes up anew what its seat to act does not know. */
export function resampleBatchGame(index: i32): void {
  (batch as Environment).resample(index, resampling);
}

/** Writes the seat, observation and mask of a game that the host has written over. */
export function presentBatchGame(index: i32): void {
  (batch as Environment).present(index);
}
