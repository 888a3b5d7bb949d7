import { count, hexName } from "../../sdk/index.js";
import { FLAG_LINES } from "./flag-lines.js";
import type { FlagResult } from "./model/flag-test.js";
import type { Prospect } from "./model/moves.js";
import type { Standing } from "./model/view.js";
import type { EaglesEvent, EaglesLegalMove, EventOf, GivenOrder } from "./model.js";
import { signed, spoken } from "./names.js";

function describeOrder({ move: { unit, order, target, formation }, end, rounds }: GivenOrder): string {
  const shape = spoken(formation ?? "");
  const change = { LIMBERED: "limbers up", UNLIMBERED: "unlimbers" }[String(formation)];
  const deeds = {
    HOLD: "holds",
    SPIKE: "is ordered to spike its guns",
    FORM: `${change ?? `forms ${shape}`}${rounds > 1 ? `, which takes ${rounds} rounds` : ""}`,
    TURN: `turns to face ${end.facing}`,
    MOVE: `moves to ${hexName(end)}, facing ${end.facing}`,
    FIRE: `takes aim at ${target}`,
    CHARGE: `charges ${target}, closing at ${hexName(end)}`,
    JOIN: `joins ${target}`,
  };
  return `${unit} ${deeds[order]}`;
}

export function describeMove(move: EaglesLegalMove): string {
  const mean = (prospect: Prospect | null, what: string): string =>
    prospect ? `${what} ${prospect.meanLosses.toFixed(1)}` : "";
  const means = [
    mean(move.attack, "deals"),
    mean(move.defence, "takes"),
    mean(move.defensiveFire, "is first shot at for"),
  ];
  const forecast = move.attack ? `: ${means.filter(Boolean).join(", ")} losses on average` : "";
  return `${describeOrder(move)}${move.flank ? ", in flank" : ""}${forecast}.`;
}

export function describeStanding({ winner, margin, gapPercent }: Standing): string {
  const result = winner === null ? "a draw" : `a ${spoken(margin)} for ${winner}`;
  return `${result}, with a gap of ${gapPercent.toFixed(1)}% of the budget`;
}

export function describeFlagSum({ modifiers, dice, total }: FlagResult): string {
  const terms = modifiers.map(({ line, value }) => `${FLAG_LINES.en[line]} ${signed(value)}`);
  return `${[...terms, `dice +${dice.join(" -")}`].join(", ")}: total ${total}`;
}

function describeBlow(event: EventOf<"EaglesBlowStruck">): string {
  const { unit, target, figures } = event.prospect;
  const deed = `${unit} ${event.melee ? "strikes" : "fires on"} ${target}${event.flank ? " in flank" : ""}`;
  const reading = `die ${event.dice[0]} (${signed(event.bonus)}), ${count(figures, "figure")} at factor ${event.factor}`;
  const toll = `${count(event.removed, "figure")} off, ${event.figuresLeft} left, ${event.remainder} carried`;
  return `${deed}: ${reading}, ${count(event.losses, "loss", "losses")}; ${toll}.`;
}

function describeMorale({
  unit,
  rally,
  dice,
  bonus,
  strengthPercent,
  total,
  needed,
  status,
}: EventOf<"EaglesMoraleTested">): string {
  const hasPassed = total >= needed;
  const failure = { DISORDERED: "It falls into disorder", ROUTED: "It routs" }[String(status)] ?? "It breaks";
  const success = status === "STEADY" ? "It is steady again" : "It halts, in disorder";
  const outcome = rally ? (hasPassed ? success : "It fails") : hasPassed ? "It stands" : failure;
  const sum = `die ${dice[0]} (${signed(bonus)}), total ${total} against ${needed}`;
  return `${unit} ${rally ? "tries to rally" : "tests its morale"} at ${strengthPercent}%: ${sum}. ${outcome}.`;
}

function describeChange({ unit, change, pose, joined }: EventOf<"EaglesPieceChanged">): string {
  const hex = pose && hexName(pose);
  const deeds = {
    FORMED: `completes its change to ${spoken(pose?.formation ?? "")}`,
    FELL_BACK: `falls back to ${hex}`,
    RAN: `runs to ${hex}`,
    FLED: "flees the field",
    DESTROYED: "is wiped out",
    SPIKED: "has its guns spiked, and its crew leaves the field",
    JOINED: `has lost his unit, and joins ${joined}`,
    LEFT_FIELD: "has no unit to join, and leaves the field",
  };
  return `${unit} ${deeds[change]}.`;
}

export function describeEvent(event: EaglesEvent): string {
  switch (event.type) {
    case "EaglesOrderGiven":
      return `${describeOrder(event)}.`;
    case "EaglesBlowStruck":
      return describeBlow(event);
    case "EaglesOfficerTested": {
      const cause = event.dice.length > 0 ? `die ${event.dice[0]}` : "no figure is left";
      const charisma = event.fate === "WOUNDED" ? `, and his charisma is now ${event.charisma}` : "";
      return `${event.general}, with ${event.unit}, is ${spoken(event.fate)} (${cause})${charisma}.`;
    }
    case "EaglesMeleeDecided":
      return event.winner === null
        ? `The melee of ${event.attacker} and ${event.defender} is drawn.`
        : `${event.winner} wins the melee.`;
    case "EaglesMoraleTested":
      return describeMorale(event);
    case "EaglesFlagTested":
      return `${event.unit} ${event.test.captured ? "takes" : "fails to take"} the flag of ${event.enemy} (${describeFlagSum(event.test)}).`;
    case "EaglesPieceChanged":
      return describeChange(event);
    case "EaglesObjectiveTaken": {
      const { unit, objective, formerHolder } = event;
      const from = formerHolder === null ? "" : ` from ${formerHolder}`;
      return `${unit} takes the objective ${objective.id} at ${hexName(objective)}${from}: ${count(objective.points, "point")} for ${objective.heldBy}.`;
    }
    case "EaglesRoundBegan":
      return `Round ${event.round} begins.`;
    case "EaglesBattleEnded":
      return `The battle ends in ${describeStanding(event.standing)}.`;
  }
}
