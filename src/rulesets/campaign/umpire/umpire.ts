import { type Addressed, badInput, NONE, nameOf, parseInput, UMPIRE } from "../../../sdk/index.js";
import type { Named } from "../kernel.js";
import type { Names } from "../model/names.js";
import {
  type Acts,
  byAct,
  type CampaignUmpireAct,
  ChangeInput,
  UmpireAct,
  type UmpireEvent,
} from "../model/umpire.js";
import { MAX_SEATS } from "../scenario/forces.js";

const OBSTACLES: Record<Exclude<Named<"Obstacle">, "NO_OBSTACLE">, string> = {
  FORMATION_DESTROYED: "does not exist at present",
  IN_BATTLE: "is on a battlefield, so its strength and its place cannot be changed until the battle ends",
  NOT_IN_BATTLE: "is not in battle (CAM-C3)",
  NO_MEN: "would have no men left",
  NO_MISSION_ASKED: "has received no SPECIAL_MISSION to rule on (CAM-D1)",
};

const audienceOf = (viewer: number): number => 2 ** viewer;

/** Puts the umpire's acts into the kernel's numbers. The known block must hold the whole position. */
export class Umpire {
  private readonly events: Addressed<UmpireEvent>[] = [];

  constructor(private readonly names: Names) {}

  intervene(input: unknown): CampaignUmpireAct {
    const { kernel, roster } = this.names;
    const { formations, seats, sides, theatres, towns } = roster;
    const act = parseInput("act", UmpireAct.schema(), input);
    const time = roster.calendar.timeAt(kernel.knownWorld().now);
    byAct(act, {
      change: (change) => this.change(change),
      message: (message) => this.send(message),
      rumour: ({ commander, formation, town, infantry, cavalry }) =>
        kernel.tellRumour(
          seats.numberOf(commander),
          formations.numberOf(formation),
          towns.numberOf(town),
          infantry,
          cavalry,
        ),
      weather: ({ theatre, weather }) =>
        kernel.setWeather(theatres.numberOf(theatre), kernel.Weather[weather]),
      bridge: (bridge) => kernel.setBridge(this.roadOf(bridge), bridge.broken),
      town: ({ town, owner }) => kernel.setOwner(towns.numberOf(town), sides.numberOf(owner, "owner")),
      round: ({ formation, minutes }) =>
        this.attempt(formation, (number) => kernel.setRoundLength(number, minutes)),
      mission: (mission) => this.rule(mission),
      clock: (clock) => this.setClock(clock),
    });
    this.events.unshift({ audience: audienceOf(UMPIRE), event: { type: "CampaignUmpireActed", time, act } });
    return act;
  }

  takeEvents(): Addressed<UmpireEvent>[] {
    return this.events.splice(0);
  }

  private attempt(formation: string, act: (number: number) => number): void {
    const { kernel, roster } = this.names;
    const obstacle = nameOf(kernel.Obstacle, act(roster.formations.numberOf(formation)));
    if (obstacle !== "NO_OBSTACLE") throw badInput("formation", `${formation} ${OBSTACLES[obstacle]}`);
  }

  private change(change: Acts["change"]): void {
    const { names } = this;
    this.attempt(change.formation, (number) =>
      names.kernel.changeFormation(number, ChangeInput.write(change, names)),
    );
  }

  private send({ commanders, text, wake }: Acts["message"]): void {
    const { kernel, roster } = this.names;
    for (const seat of commanders.map((id) => roster.seats.numberOf(id, "commanders"))) {
      if (wake) kernel.wakeCommander(seat);
      // The true hour would tell a sleeper that someone else has been woken.
      const time = roster.calendar.timeAt(wake ? kernel.knownWorld().now : kernel.viewDesk(seat).desk.clock);
      const event = {
        type: "CampaignUmpireMessage",
        time,
        commander: roster.seats.id(seat),
        message: text,
      } as const;
      this.events.push({ audience: audienceOf(seat), event });
    }
  }

  private setClock({ stopAt }: Acts["clock"]): void {
    const { kernel, roster } = this.names;
    const { calendar } = roster;
    const { now } = kernel.knownWorld();
    const minute = stopAt === undefined ? NONE : calendar.minuteOf(stopAt);
    if (stopAt !== undefined && (minute <= now || minute >= calendar.end))
      throw badInput(
        "stopAt",
        `must be after ${calendar.timeAt(now)} and before ${calendar.timeAt(calendar.end)}`,
      );
    kernel.setClock(minute);
  }

  private roadOf({ from, to }: Acts["bridge"]): number {
    const { roster } = this.names;
    const road = roster.roadBetween([from, to], "bridge");
    if (!roster.chart.roads[road]?.bridge)
      throw badInput("bridge", `no road with a bridge joins ${from} and ${to}`);
    return road;
  }

  private rule({ formation, text, minutes = 0 }: Acts["mission"]): void {
    const { kernel, letters } = this.names;
    // The umpire's texts have the handles above those of the seats.
    let handle = MAX_SEATS * kernel.LETTERS_A_GAME.value;
    while (letters.text(handle) !== undefined) handle++;
    this.attempt(formation, (number) => kernel.ruleOnMission(number, minutes, handle));
    letters.add(handle, text);
  }
}
