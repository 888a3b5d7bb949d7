// What any umpire would hold to, whatever the map and whatever the players order. COMMON_SENSE_GAMES plays more.
import { describe, expect, test } from "vitest";
import { FORMS } from "../../src/rulesets/campaign/model/forms.js";
import { rollCall } from "../campaign/roll-call.js";
import { Campaign, foot, hoursBetween, line } from "../campaign/support.js";
import { chanceOf, randomCampaign, randomOrder, tryOrder } from "./random-campaigns.js";

const SEEDS = Array.from({ length: Number(process.env.COMMON_SENSE_GAMES ?? 24) }, (_, seed) => seed);

const km = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const menOf = ({ infantry, cavalry }) => infantry + cavalry;
const byId = (items, id) => items.find((item) => item.id === id);
const standsGround = ({ destroyed, retreating, sheltered, state }) =>
  !destroyed && !retreating && !sheltered && state !== "DISPERSED" && state !== "ROUTED";
const leftOf = (a, b, point) => (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
const cross = (a, b, c, d) =>
  leftOf(a, b, c) * leftOf(a, b, d) < -1e-4 && leftOf(c, d, a) * leftOf(c, d, b) < -1e-4;

/** Each takes the truth before and after a step, and what happened in it, and lists its faults. */
const LAWS = {
  "CAM-A4: men are conserved": ({ before, after }) => {
    const [was, is] = [rollCall(before), rollCall(after)];
    return is.filter(
      (call, side) => call.men !== was[side].men || call.least < 0 || call.inEnemyHands > call.captured,
    );
  },

  "CAM-A36, CAM-A47: no formation outruns its horses": ({ moves, happened }) =>
    moves.filter(({ was, is }) => {
      // A column gathers where it is struck, and a beaten sortie comes back in.
      const reach = happened("BATTLE_BEGAN", is.id) ? was.columnKm + 1 : is.sheltered ? 2 : 0;
      return (
        km(was.point, is.point) > reach + (was.infantry > 0 ? 0.76 : 1.01) && was.infantry === is.infantry
      );
    }),

  "CAM-G2, CAM-G3: nor does a commander or his headquarters": ({ before, after, happened, time }) =>
    after.commanders.filter((is) => {
      const was = byId(before.commanders, is.id);
      // He gathers with a column that is struck, in that step or the next.
      const escort = byId(after.formations, is.escort);
      const isGathered = escort?.inBattle && hoursBetween(escort.stateSince, time) <= 0.25;
      const isCarried =
        escort && (isGathered || happened("BATTLE_BEGAN", escort.id) || happened("REJOINED", escort.id));
      if (isCarried || happened("COMMANDER_TAKEN", is.id) || was.presence === "FALLEN") return false;
      if (happened("COMMANDER_TURNED_BACK", is.id) && is.presence !== "AT_HEADQUARTERS") return false;
      return km(was.headquarters, is.headquarters) > 2.01 || km(was.point, is.point) > 3.3;
    }),

  "CAM-G15: no news comes faster than a courier": ({ events, after }) =>
    events
      .filter(({ type }) => type === "CampaignNewsReceived")
      .flatMap(({ time, commander, formations }) => {
        const reader = byId(after.commanders, commander);
        // Its writer sees 6 km from any part of his column, and is out by half of one.
        const sight = (note) =>
          note.commander ? 3 : 7 + Math.max(...after.formations.map(({ columnKm }) => columnKm));
        const isEarly = (note) =>
          km(note.point, reader.point) > 10 * hoursBetween(note.observedAt, time) + sight(note);
        return reader.deputy ? [] : formations.filter(isEarly);
      }),

  "CAM-B24: nobody is on the move for over 20 hours": ({ moves, time }) =>
    moves.filter(({ was, is }) => is.marchedKm > was.marchedKm && hoursBetween(was.stateSince, time) > 20.25),

  "CAM-B17: no troops pass through a stronger enemy": ({ moves, happened }) =>
    moves.flatMap(({ was, is }) => {
      if (
        was.state === "DISPERSED" ||
        km(was.point, is.point) < 0.01 ||
        happened("BATTLE_BEGAN", is.id) ||
        is.sheltered
      )
        return [];
      return moves.filter(({ was: enemy, is: later }) => {
        if (
          enemy.side === is.side ||
          !standsGround(enemy) ||
          !standsGround(later) ||
          menOf(enemy) < menOf(was)
        )
          return false;
        const isOverHead =
          km(was.point, later.point) + km(later.point, is.point) < km(was.point, is.point) + 0.02;
        const isThrough = (column) =>
          column.slice(1).some((rear, index) => cross(was.point, is.point, column[index], rear));
        const wasClear = km(was.point, later.point) > 0.05;
        return (
          (isOverHead && wasClear && km(enemy.point, later.point) === 0) ||
          (isThrough(enemy.column) && isThrough(later.column))
        );
      });
    }),

  "CAM-E1: nobody comes under the guns of an enemy fortress": ({ moves, before, after, map }) =>
    after.towns
      .filter(({ id, garrison }) => garrison > 0 && byId(before.towns, id).garrison > 0)
      .flatMap(({ id, owner }) => {
        const { point } = byId(map.towns, id);
        const enters = (side, from, to) =>
          side !== owner && km(to, point) < 0.75 && km(to, point) < km(from, point);
        return [
          ...moves.filter(({ was, is }) => enters(is.side, was.point, is.point)),
          ...after.commanders.filter((is) => enters(is.side, byId(before.commanders, is.id).point, is.point)),
        ];
      }),

  "CAM-C24: nobody in good order surrenders to less than three times his number": ({ events, before }) =>
    events.filter(({ incident, subject, men }) => {
      if (incident !== "DESTROYED" || men === 0) return false;
      const lost = byId(before.formations, subject);
      const enemy = before.formations
        .filter(({ side }) => side !== lost.side)
        .reduce((sum, one) => sum + menOf(one), 0);
      return !lost.sheltered && lost.state !== "ROUTED" && !lost.inBattle && enemy < 3 * men;
    }),
};

describe("in random campaigns", () => {
  const [accepted, seen] = [new Set(), new Set()];

  test.each(SEEDS)(`seed %i: ${Object.keys(LAWS).join("; ")}`, async (seed) => {
    const chance = chanceOf(seed);
    const game = await Campaign.of(randomCampaign(chance), `dice ${seed}`);
    while (!game.result) {
      for (const { id, side } of game.table.seats.filter(() => chance.one(6))) {
        const own = game.truth.formations.filter(
          (one) => one.side === side && (one.commander === id || chance.one(8)),
        );
        const order =
          own.length > 0 &&
          randomOrder(
            game,
            own.map((one) => one.id),
            chance,
          );
        if (order && tryOrder(game, order, id)) accepted.add(order.kind);
      }
      const before = game.truth;
      game.events = [];
      const { truth: after, time, map } = game.run(0.25).view;
      const { events } = game;
      for (const { incident } of events) seen.add(incident);
      const step = {
        ...{ before, after, events, time, map },
        moves: after.formations.flatMap((is) => {
          const was = byId(before.formations, is.id);
          return was && !was.destroyed && !is.destroyed ? { was, is } : [];
        }),
        happened: (kind, id) =>
          events.some(({ incident, subject, object }) => incident === kind && [subject, object].includes(id)),
      };
      for (const [law, faultsOf] of Object.entries(LAWS))
        expect(faultsOf(step), `${time}, ${law}`).toEqual([]);
    }
  });

  test("those games tried nearly every kind of order, and came to blows", () => {
    // These need a siege, a refuge, a battle or works that the commander knows of at just that moment.
    const rare = ["WAIT", "ASSAULT", "SORTIE", "LEAD", "DESTROY_DEPOT"];
    expect(Object.keys(FORMS).filter((kind) => !accepted.has(kind) && !rare.includes(kind))).toEqual([]);
    expect([...seen]).toEqual(
      expect.arrayContaining(["BATTLE_ENDED", "PURSUIT", "SHELTERED", "SURRENDERED"]),
    );
  });
});

test.each(SEEDS.slice(0, SEEDS.length / 2))(
  "CAM-C1: seed %i: 20 men, whatever they are told, change nothing for an army",
  async (seed) => {
    const outcome = async (isHandfulActive) => {
      const options = randomCampaign(chanceOf(seed));
      const blue = ["One", "Two"].map((id) => foot(id, "B", { infantry: 6000, cavalry: 500 }));
      const game = await Campaign.of({
        ...options,
        towns: { ...options.towns, Far: [90, 0] },
        roads: [...options.roads, "I Far"],
        blue,
        red: [foot("Reserve", "Far"), foot("Handful", isHandfulActive ? "H" : "Far", { infantry: 20 })].map(
          (one) => ({
            id: `${one.id}'s chief`,
            formations: [one],
          }),
        ),
        days: 2,
      });
      const [ours, theirs] = [chanceOf(`ours ${seed}`), chanceOf(`theirs ${seed}`)];
      for (; !game.result; game.run(2)) {
        if (ours.one(4)) tryOrder(game, randomOrder(game, ["One", "Two"], ours, ["MARCH"]), "Blue");
        if (isHandfulActive) tryOrder(game, randomOrder(game, ["Handful"], theirs), "Handful's chief");
      }
      const { formations, towns } = game.truth;
      return [
        formations.slice(0, 2).map(({ point, infantry, parties, fatigue, morale, supply }) => ({
          point,
          // CAM-D19: if they are taken, two men lead them away.
          infantry: parties.reduce((men, { guards }) => men + guards, infantry),
          fatigue,
          morale,
          supply,
        })),
        towns.map(({ owner, ruined }) => [owner, ruined]),
      ];
    };
    expect(await outcome(true)).toEqual(await outcome(false));
  },
);

test.each(["attacker", "defender"])(
  "CAM-C15, CAM-C24: more men never make the %s's result worse on average",
  async (role) => {
    const GAMES = 30;
    const leads = [];
    for (const men of [300, 1000, 3000, 6000, 12_000, 24_000]) {
      const sized = (isVaried) => ({
        infantry: isVaried ? men : 6000,
        cavalry: (isVaried ? men : 6000) / 10,
      });
      const opening = await Campaign.of({
        towns: { ...line(-30, 0), C: { at: [9, 0], owner: "red", points: 10 }, D: [40, 0] },
        blue: [foot("Attacker", "B", sized(role === "attacker"))],
        red: [foot("Defender", "C", { deployed: true, ...sized(role === "defender") })],
        calm: false,
        days: 3,
      });
      let lead = 0;
      for (let game = 0; game < GAMES; game++) {
        const [blue, red] = opening.fork(`dice ${game}`).march("Attacker", "C").run(72).truth.sides;
        lead += (role === "attacker" ? blue.points - red.points : red.points - blue.points) / GAMES;
      }
      leads.push(lead);
    }
    // Half a point is the noise of 30 games, where 20 separate the best result from the worst.
    expect(
      leads.slice(1).filter((lead, index) => lead < leads[index] - 0.5),
      String(leads),
    ).toEqual([]);
    expect(leads.at(-1)).toBeGreaterThan(leads[0] + 15);
  },
);
