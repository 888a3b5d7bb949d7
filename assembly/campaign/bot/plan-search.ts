// The campaign's `mcts`. One order tells too little to be weighed, so it races whole plans, each played out for days.
import { Blocks } from "../../core/blocks";
import { BotKind, BotOptions } from "../../core/bot-options";
import { Dice } from "../../core/dice";
import { Random } from "../../core/random";
import { RankedAction, Searcher } from "../../core/searcher";
import { pickAtRandom, playAction } from "../play/actions";
import { imagineFor } from "../play/fog";
import { Own } from "../play/options";
import { Luck } from "../state/luck";
import { DAY } from "../state/measures";
import { plan, Setup } from "../state/setup";
import { bind, layout, World } from "../state/world";
import { actionOfPlan, followPlan, GENERALS_OWN, listPlans, MAX_PLANS, planCount } from "./alternatives";
import { promisedLead, prospectsOf } from "./evaluation";
import { chooseOptions, nextAction, survey } from "./general";
import { makePlan } from "./plan";

/**
 * In points: what another plan must gain over the general's own, and what it must gain besides after one round. He
 * searches many times a day, so with less, luck alone would soon make him rash.
 */
const HANDICAP: f32 = 2;
const DOUBT: f32 = 6;
/** The points by which a plan may trail after its first round, for each unit of `exploration`. */
const LEEWAY: f32 = 40;

function formationsAtStart(): i32 {
  let count = 0;
  for (let index = 0; index < plan.formations; index++) count += i32(!Setup.muster(index).isDetachment);
  return count;
}

/** In each round every plan that is left meets the same world and dice, and those that trail too far drop out. */
@final
export class PlanSearch implements Searcher<World> {
  private readonly seed: Random = new Random();
  private readonly random: Random = new Random();
  private readonly dice: Dice = new Dice();
  /** For each plan: the rounds that it has finished, the sum of their results, and its result in the round in hand. */
  private readonly rounds: StaticArray<i32> = new StaticArray<i32>(MAX_PLANS);
  private readonly totals: StaticArray<f32> = new StaticArray<f32>(MAX_PLANS);
  private readonly latest: StaticArray<f32> = new StaticArray<f32>(MAX_PLANS);
  private options: BotOptions = changetype<BotOptions>(0);
  private seat: i32 = 0;
  private days: i32 = 0;
  /** A bit for each plan that is still in the race, and for each that has yet to play this round. */
  private running: u32 = 0;
  private waiting: u32 = 0;
  /** A round costs an iteration for each formation and day, so that a budget takes as long on any map. */
  private price: i32 = 0;
  private credit: i64 = 0;

  constructor(
    private readonly known: World,
    private readonly world: World,
  ) {}

  begin(known: World, seat: i32, options: BotOptions, random: Random): void {
    Blocks.copy(this.known, known, layout.bytes);
    this.seat = seat;
    this.options = options;
    this.seed.seed(random.next(), random.next(), random.next(), random.next());
    // Short of the end, any plan that puts off the day's marching looks better than it is.
    const seesTheEnd = known.now + (options.depth + 1) * DAY >= plan.end;
    this.running = this.waiting = listPlans(this.known.desk(seat), options.width, seesTheEnd);
    this.rounds.fill(0);
    this.totals.fill(0);
    this.days = seesTheEnd ? (plan.end - known.now) / DAY + 1 : max(1, options.depth);
    this.price = this.days * max(1, formationsAtStart());
    this.credit = 0;
  }

  hasChoice(): bool {
    for (let left = this.running; left !== 0; left &= left - 1)
      if (actionOfPlan[ctz(left)] !== actionOfPlan[ctz(this.running)]) return true;
    return false;
  }

  run(iterations: i32): void {
    this.credit += iterations * MAX_PLANS;
    while (this.credit > 0 && (this.hasChoice() || this.rounds[ctz(this.running)] === 0)) {
      const index = ctz(this.waiting);
      this.latest[index] = this.playOut(index);
      this.waiting &= this.waiting - 1;
      // It pays as it goes, so that the host can look at the clock between any two playouts.
      this.credit -= (this.price * MAX_PLANS) / popcnt(this.running);
      if (this.waiting === 0) this.endRound();
    }
  }

  bestAction(): i32 {
    return actionOfPlan[this.leader()];
  }

  /** Each action has the figures of the best plan that begins with it. */
  triedActions(): RankedAction[] {
    const leader = this.leader();
    if (this.rounds[leader] === 0 && this.waiting !== this.running)
      return [{ action: actionOfPlan[leader], visits: 1, value: prospectsOf(this.latest[leader]) }];
    const tried: RankedAction[] = [];
    for (let index = 0; index < planCount; index++) {
      let isBest = this.rounds[index] > 0;
      for (let other = 0; other < planCount && isBest; other++)
        isBest = actionOfPlan[other] !== actionOfPlan[index] || !this.isAhead(other, index);
      if (isBest)
        tried.push({
          action: actionOfPlan[index],
          visits: this.rounds[index],
          value: prospectsOf(this.valueOf(index)),
        });
    }
    return tried;
  }

  private valueOf(index: i32): f32 {
    const rounds = <f32>this.rounds[index];
    return this.totals[index] / rounds - (index === GENERALS_OWN ? 0 : HANDICAP + DOUBT / sqrt(rounds));
  }

  private isAhead(one: i32, other: i32): bool {
    if (this.rounds[one] !== this.rounds[other]) return this.rounds[one] > this.rounds[other];
    if (this.rounds[one] === 0 || this.valueOf(one) === this.valueOf(other)) return one < other;
    return this.valueOf(one) > this.valueOf(other);
  }

  private leader(): i32 {
    let best = ctz(this.running);
    for (let left = this.running; left !== 0; left &= left - 1)
      if (this.isAhead(ctz(left), best)) best = ctz(left);
    return best;
  }

  private endRound(): void {
    for (let left = this.running; left !== 0; left &= left - 1) {
      this.rounds[ctz(left)]++;
      this.totals[ctz(left)] += this.latest[ctz(left)];
    }
    const leader = this.leader();
    const least = this.valueOf(leader) - (LEEWAY * this.options.exploration) / sqrt(<f32>this.rounds[leader]);
    for (let left = this.running; left !== 0; left &= left - 1)
      if (this.valueOf(ctz(left)) < least) this.running ^= 1 << ctz(left);
    this.waiting = this.running;
  }

  /** His side's promised lead in this round's world: that at the end, or else its mean over the days. */
  private playOut(index: i32): f32 {
    const world = bind(this.world);
    this.random.branch(this.seed, 2 * <u64>this.rounds[index]);
    this.dice.generator.branch(this.seed, 2 * <u64>this.rounds[index] + 1);
    Blocks.copy(world, this.known, layout.bytes);
    imagineFor(this.seat, this.random);
    Luck.use(this.dice.generator);
    this.playWaking(this.seat, index);
    let lead: f32 = 0;
    for (let day = 1; day <= this.days; day++) {
      this.playUntil(this.known.now + day * DAY);
      lead += promisedLead() / <f32>this.days;
    }
    if (world.toAct === 0) lead = promisedLead();
    return Setup.seat(this.seat).side === 0 ? lead : -lead;
  }

  private playUntil(time: i32): void {
    const world = this.world;
    while (world.toAct !== 0 && world.now < time) {
      const seat = ctz(world.toAct);
      if (this.options.rollout === BotKind.GREEDY) this.playWaking(seat, GENERALS_OWN);
      else playAction(seat, pickAtRandom(world.desk(seat), this.random));
    }
  }

  /** He plans once for all the orders of a waking, which is far quicker than for each. */
  private playWaking(seat: i32, index: i32): void {
    const desk = this.world.desk(seat);
    survey(desk);
    makePlan(desk);
    if (index !== GENERALS_OWN) followPlan(index);
    else chooseOptions(desk);
    for (let action = <i32>Own.COUNT; action > Own.WAIT_A_DAY; playAction(seat, action))
      action = nextAction(desk);
  }
}
