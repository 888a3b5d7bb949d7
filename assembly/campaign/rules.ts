import { ActionSet } from "../core/action-set";
import { Dice } from "../core/dice";
import { Random } from "../core/random";
import { Rules } from "../core/rules";
import { Searcher } from "../core/searcher";
import { promisedLead, prospectsOf } from "./bot/evaluation";
import { generalsChoice } from "./bot/general";
import { PlanSearch } from "./bot/plan-search";
import { observationSize, observeCampaign } from "./observation/tables";
import { addLegalActions, pickAtRandom, playAction } from "./play/actions";
import { imagineFor, revealTo } from "./play/fog";
import { openCampaign } from "./play/opening";
import { ACTION_COUNT } from "./play/options";
import { lossesOf, pointsOf } from "./play/victory";
import { Luck } from "./state/luck";
import { DAY, STEP } from "./state/measures";
import { plan, rulings, SETUP, Setup, sections } from "./state/setup";
import { bind, layout, World } from "./state/world";

/** Each seat is a commander. All that a seat may choose, or is shown, comes from his Desk. */
@final
export class Campaign implements Rules<World> {
  setupAddress(): usize {
    return SETUP;
  }

  setupBytes(): i32 {
    return sections.bytes;
  }

  stateBytes(): i32 {
    return layout.bytes;
  }

  actionCount(): i32 {
    return ACTION_COUNT;
  }

  maxDecisions(): i32 {
    return ((plan.end - plan.start) / STEP) * plan.seats * (rulings.ordersPerStep + 1);
  }

  sideOf(seat: i32): i32 {
    return Setup.seat(seat).side;
  }

  start(state: World): void {
    bind(state);
    openCampaign();
  }

  seatsToAct(state: World): u32 {
    return state.toAct;
  }

  legalActions(state: World, seat: i32, actions: ActionSet): void {
    addLegalActions(state.desk(seat), actions);
  }

  randomAction(state: World, seat: i32, random: Random): i32 {
    return pickAtRandom(state.desk(seat), random);
  }

  apply(state: World, seat: i32, action: i32, dice: Dice): void {
    bind(state);
    Luck.use(dice.generator);
    playAction(seat, action);
  }

  winner(state: World): i32 {
    return state.winner;
  }

  ending(state: World): i32 {
    return state.ending;
  }

  /** The day. */
  round(state: World): i32 {
    return state.now / DAY + 1;
  }

  losses(state: World, side: i32): i32 {
    bind(state);
    return lossesOf(side);
  }

  points(state: World, side: i32): i32 {
    bind(state);
    return pointsOf(side);
  }

  pointInPlay(_state: World, _seat: i32): u64 {
    return 0;
  }

  reveal(state: World, viewer: i32, known: World): void {
    bind(state);
    revealTo(viewer, known);
  }

  imagine(known: World, seat: i32, random: Random): void {
    bind(known);
    imagineFor(seat, random);
  }

  greedyAction(known: World, seat: i32): i32 {
    bind(known);
    return generalsChoice(known.desk(seat));
  }

  scoreAction(state: World, seat: i32, action: i32): f32 {
    return f32(action === this.greedyAction(state, seat));
  }

  searcher(known: World, world: World): Searcher<World> {
    return new PlanSearch(known, world);
  }

  evaluate(state: World): f32 {
    bind(state);
    return prospectsOf(promisedLead());
  }

  observationSize(): i32 {
    return observationSize(false);
  }

  observe(known: World, seat: i32, observation: usize): void {
    observeCampaign(known, seat, observation, false);
  }

  entitySize(): i32 {
    return observationSize(true);
  }

  entityActionCount(): i32 {
    return ACTION_COUNT;
  }

  observeEntities(known: World, seat: i32, observation: usize): void {
    observeCampaign(known, seat, observation, true);
  }
}
