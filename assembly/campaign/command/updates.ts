// What an event has changed on a commander's desk, so that a client can follow it without weighing reports.

import { isAt, placeOf, travelLeg } from "../map/ways";
import { Desk, Sent, Subjects } from "../state/commander";
import { Event, EventKind, SentView, snapshot, Update } from "../state/events";
import { LONG_AGO, NONE } from "../state/measures";
import { PLACE_BYTES, Place } from "../state/place";
import { World } from "../state/world";

const walker = changetype<Place>(memory.data(PLACE_BYTES, 8));

/** The way that an order would take a formation, from where its commander believed it to be. */
function routeOf(sent: Sent): i32[] {
  if (sent.town === NONE) return [];
  const route = [walker.setTown(sent.from).x, walker.y];
  for (let stage = 0; stage <= sent.viaCount; stage++) {
    const goal = stage < sent.viaCount ? placeOf(sent.via(stage)) : placeOf(sent.town, sent.x, sent.y);
    while (!isAt(walker, goal)) {
      if (sent.crossCountry) walker.copy(goal);
      else travelLeg(walker, goal, i32.MAX_VALUE);
      route.push(walker.x);
      route.push(walker.y);
    }
  }
  return route;
}

export function sentView(desk: Desk, formation: i32): SentView {
  return { formation, sent: snapshot(desk.sent(formation)), route: routeOf(desk.sent(formation)) };
}

export function updateOnOrder(desk: Desk, formations: i32[]): Update {
  const update: Update = { desk: snapshot(desk) };
  for (let index = 0; index < formations.length; index++)
    if (desk.sent(formations[index]).time !== LONG_AGO) update.sent.push(sentView(desk, formations[index]));
  return update;
}

function updateOnNews(desk: Desk): Update {
  const update: Update = { desk: snapshot(desk) };
  for (let subject = 0; subject < Subjects.count; subject++) {
    const isFresh = desk.heard(subject).wakingAt === desk.clock || subject === Subjects.ofSeat(desk.seat);
    if (isFresh && desk.note(subject).time !== NONE) update.notes.push(snapshot(desk.note(subject)));
  }
  return update;
}

/** After a move. A desk changes only at a waking, where the clock stops, or by a rumour told to one who is awake. */
export function addUpdates(events: Event[], position: World): Event[] {
  let updated: u32 = 0;
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (event.kind !== EventKind.WOKE && event.kind !== EventKind.NEWS) continue;
    const seat: u32 = 1 << event.subject;
    if ((event.audience & seat & ~updated) === 0) continue;
    updated |= seat;
    event.update = updateOnNews(position.desk(event.subject));
  }
  return events;
}
