// The functions that every ruleset's module re-exports. Compiled alone, this file gives the host their types.
// The host checks every argument first: nothing here does.
import { ActionSet } from "./action-set";
import { BatchLayout, BatchOptions } from "./batch-memory";
import { BotOptions } from "./bot-options";
import { FailedRoll } from "./dice";
import { Environment } from "./environment";
import { Journal } from "./journal";
import { dice, Kernel, Layout } from "./kernel";
import { NetworkSearchOptions, SearchLayout } from "./network-search";
import { OUTCOMES } from "./outcomes";
import { QuestionLayout, QuestionOptions } from "./questions";
import { Random } from "./random";
import { RankedAction } from "./searcher";

export { CHUNK_BYTES } from "./batch-scenarios";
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

function environment(): Environment {
  return batch as Environment;
}

/** Once in a kernel's life. The host then writes the scenarios' chunks. The opponents are the bots of `setBot`. */
export function openBatch(options: BatchOptions): BatchLayout {
  batch = kernel().openBatch(options);
  return environment().layout();
}

/** The nth game begun at this index is then game n of this seed's run if it is alone, or else game n × count + index. */
export function seedBatchGame(index: i32, isAlone: bool, a: u64, b: u64, c: u64, d: u64): void {
  environment().seed(index, isAlone, a, b, c, d);
}

/** Begins the next game at this index. It shows no seat if the caller never gets a decision. */
export function beginBatchGame(index: i32): void {
  environment().begin(index);
}

/** The index of the first chosen game whose action is not legal, or -1. */
export function firstRefusedInBatch(): i32 {
  return environment().firstRefused();
}

/** Plays the chosen games' actions, of which none may be refused, and gives how many games they ended. */
export function stepBatch(): i32 {
  return environment().step();
}

/** Fills the actions with those of the bots of `setBot`. */
export function chooseBatchActions(): void {
  environment().chooseActions();
}

/** For `resampleBatchGame`, and for a network's search. */
export function seedResampling(a: u64, b: u64, c: u64, d: u64): void {
  resampling.seed(a, b, c, d);
}

/** Gives a game new dice, and makes up anew what its seat to act does not know. */
export function resampleBatchGame(index: i32): void {
  environment().resample(index, resampling);
}

/** Shows the chosen games, which the host has written over. Reports those that have ended, and gives how many. */
export function presentBatch(): i32 {
  return environment().present();
}

/** A hash of a game's scenario, the seat, and what it knows. */
export function batchKey(index: i32, seat: i32): u64 {
  return environment().key(index, seat);
}

// A network in the host, which a batch puts questions to

export function openQuestions(options: QuestionOptions): QuestionLayout {
  environment().questions.open(options);
  return environment().questions.layout;
}

/** Asks about each decision that the opponent owes, or else the caller, and gives how many there are. */
export function askAboutBatch(isForOpponent: bool): i32 {
  return environment().ask(isForOpponent);
}

/** Plays the opponent's answers, which must be legal. */
export function playAnswers(): void {
  environment().playAnswers();
}

/** With an opponent in the host, `stepBatch` reports nothing. This does, once the opponent owes no more. */
export function concludeBatch(): i32 {
  return environment().conclude();
}

/** Starts a search in each chosen game. The questions must have room for `considered` rows. */
export function beginNetworkSearch(options: NetworkSearchOptions): SearchLayout {
  return environment().beginSearch(options, resampling);
}

/** Asks about the next leaves, and gives how many. With 0, the search's results are ready. */
export function gatherLeaves(): i32 {
  return environment().gatherLeaves();
}

/** Takes the leaves' logits and values. Gives the first row that holds NaN or an infinite value, or -1. */
export function absorbAnswers(): i32 {
  return environment().absorbAnswers();
}
