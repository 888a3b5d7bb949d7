// Each viewer's picture, rebuilt from his opening view and his events by reducers that only copy.
import { expect, it } from "vitest";
import { UMPIRE } from "../../src/engine/machine.js";
import { seedWords } from "../../src/engine/seeds.js";
import { checkedTable } from "../support/tables.js";

const keyOf = (item) => item.id ?? item.formation ?? item.theatre ?? `${item.from} ${item.to}`;
const byKey = (items) => Object.fromEntries(items.map((item) => [keyOf(item), item]));

/** Lists become objects by key, so that their order does not count. */
function pictureOf(view, lists) {
  return { ...view, ...Object.fromEntries(lists.map((list) => [list, byKey(view[list])])) };
}

function copyOnto(picture, update) {
  for (const [field, value] of Object.entries(update)) {
    if (!Array.isArray(value)) picture[field] = value;
    else
      for (const item of value) {
        if (item.rejoined) delete picture[field][keyOf(item)];
        else picture[field][keyOf(item)] = item;
      }
  }
}

function beliefOf(table, position, seat) {
  const { digest: _, letters: __, ...belief } = table.view(position, seat).belief;
  return pictureOf(belief, ["formations", "headquarters", "towns", "bridges", "sent"]);
}

const FACTS = {
  formations: ["id", "destroyed", "point", "state", "commander", "infantry", "cavalry", "morale", "fatigue"],
  towns: ["id", "owner", "garrison", "depot"],
  bridges: ["from", "to", "state"],
  weather: ["theatre", "weather"],
};

function factsOf(picture) {
  const pick = (item, fields) => Object.fromEntries(fields.map((field) => [field, item[field]]));
  return Object.entries(FACTS).map(([list, fields]) =>
    byKey(Object.values(picture[list]).map((item) => pick(item, fields))),
  );
}

const ACTS = [
  { rumour: { commander: "Scherer", formation: "Zoph", town: "Rivoli", infantry: 15_000, cavalry: 0 } },
  { rumour: { commander: "Scherer", formation: "Delmas", town: "Rivoli", infantry: 10, cavalry: 0 } },
  { town: { town: "Rivoli" } },
];

it("rebuilds every commander's belief, and the umpire's map, through a random campaign", async () => {
  const table = await checkedTable("campaign/adige");
  let position = table.opening;
  const beliefs = table.seats.map((_, seat) => beliefOf(table, position, seat));
  const truth = pictureOf(table.view(position, UMPIRE).truth, Object.keys(FACTS));
  const seen = new Set();
  const errands = [
    { kind: "DETACH", formations: ["Grenier"], infantry: 500 },
    { kind: "WAIT", minutes: 60, wakeFor: "NOTHING" },
    { kind: "REJOIN", formations: ["Grenier detachment"] },
    { kind: "WAIT", minutes: 60, wakeFor: "NOTHING" },
  ];
  let luck = 1;
  const below = (bound) => {
    luck = (luck * 48_271) % 2_147_483_647;
    return luck % bound;
  };
  for (let step = 0; !table.result(position); step++) {
    const [seat] = table.toAct(position);
    const actions = table.legalActions(position, seat);
    // Half the moves are waits, for any news or only for urgent news.
    const request =
      below(2) === 0
        ? {
            typed: { kind: "WAIT", minutes: 600, wakeFor: ["ANY", "URGENT", "NOTHING", "NOTHING"][below(4)] },
          }
        : { action: actions[below(actions.length)] };
    const typed = table.seats[seat].id === "Scherer" && !ACTS[step - 40] && errands.shift();
    const dice = { seed: seedWords("animation") };
    const act = ACTS[step - 40];
    const played = act
      ? table.intervene(position, act, dice)
      : table.play(position, seat, typed ? { typed } : request, dice);
    position = played.position;
    for (const { audience, event } of played.events) {
      seen.add(event.incident ?? event.type);
      if (event.type === "CampaignTruthChanged") copyOnto(truth, event.truth);
      for (const [viewer, belief] of beliefs.entries())
        if (event.update && audience & (1 << viewer)) copyOnto(belief, event.update);
    }
    if (!act && step % 20 !== 0 && !table.result(position)) continue;
    expect(beliefs).toEqual(table.seats.map((_, viewer) => beliefOf(table, position, viewer)));
    expect(factsOf(truth)).toEqual(factsOf(table.view(position, UMPIRE).truth));
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(["CampaignBriefed", "BATTLE_ENDED", "TOWN_TAKEN", "REJOINED", "WEATHER"]),
  );
});
