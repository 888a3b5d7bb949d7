// Figures of a played campaign, about blue unless their name says otherwise.
import { hoursBetween } from "./support.js";

const sum = (items, figure) => items.reduce((total, item) => total + figure(item), 0);
const blues = (game) => game.truth.formations.filter(({ side }) => side === "blue");
const total = (field) => (game) => sum(blues(game), (formation) => formation[field]);
const count = (pattern) => (game) => game.events.filter(({ incident = "" }) => pattern.test(incident)).length;
const notes = (game) =>
  game.events.flatMap((event) => (event.commander === "Blue" && event.formations) || []);
const sightings = (game) => notes(game).filter(({ side }) => side === "red");
const losses = (side) => (game) => sum(game.incidents("ROUND_FOUGHT"), (round) => round.losses[side].men);
const hoursTo = (game, event) => hoursBetween(game.table.scenario.start, event?.time ?? game.time);

const hoursIn = (pattern) => (game) =>
  sum(blues(game), ({ id }) => {
    const changes = game.incidents("STATE_CHANGED", id);
    return sum([...changes.entries()], ([index, change]) =>
      pattern.test(change.detail) ? hoursTo(game, changes[index + 1]) - hoursTo(game, change) : 0,
    );
  });

export const MEASURES = {
  km: total("marchedKm"),
  fatigue: total("fatigue"),
  morale: total("morale"),
  stragglers: total("stragglers"),
  missing: total("missing"),
  wounded: total("wounded"),
  captured: total("captured"),
  men: (game) => total("infantry")(game) + total("cavalry")(game),
  baseMorale: (game) => sum(game.truth.formations, ({ baseMorale }) => baseMorale),
  battleMorale: (game) => game.formation("Foot").morale,
  groundLost: (game) => -game.spot(game.formation("Foot").units[0].point)[0],
  groundLostByRed: (game) => game.spot(game.truth.formations.at(-1).units[0].point)[0],
  marching: hoursIn(/MARCHING/),
  regrouping: hoursIn(/REGROUPING/),
  underArms: hoursIn(/BATTLE_ORDER/),
  scattered: hoursIn(/DISPERSED|ROUTED/),
  routs: (game) => game.incidents("STATE_CHANGED").filter(({ detail }) => detail === "ROUTED").length,
  blueLosses: losses(0),
  redLosses: losses(1),
  sightings: (game) => sightings(game).length,
  firstSighting: (game) =>
    Math.min(...sightings(game).map(({ observedAt }) => hoursTo(game, { time: observedAt }))),
  error: (game) => sum(notes(game), ({ errorPercent }) => errorPercent),
  misplacement: (game) =>
    sum(sightings(game), ({ id, point }) =>
      Math.hypot(point.x - game.formation(id).point.x, point.y - game.formation(id).point.y),
    ),
  delivery: (game) => hoursTo(game, game.incidents("ORDER_RECEIVED")[0]),
  absence: (game) => game.truth.commanders.filter(({ presence }) => presence !== "AT_HEADQUARTERS").length,
  couriersLost: count(/COURIER/),
  couriersCaptured: count(/COURIER_CAPTURED/),
  referrals: count(/ORDER_REFERRED/),
  transfers: count(/TRANSFERRED/),
  falls: count(/COMMANDER_(WOUNDED|CAPTURED|KILLED|TAKEN)/),
  gunsLost: count(/GUNS_LOST/),
  siegeHours: (game) => hoursTo(game, game.incidents("SURRENDERED")[0]),
  weatherChanges: count(/WEATHER/),
};
