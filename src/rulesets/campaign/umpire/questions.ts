import {
  badInput,
  type GameLog,
  id,
  type Position,
  parseInput,
  readWord,
  record,
  resolvers,
  type StoredGame,
  text,
  UMPIRE,
} from "../../../sdk/index.js";
import { Belief } from "../model/belief.js";
import { Truth } from "../model/truth.js";
import type { CampaignTypes } from "../model.js";
import { timeSchema } from "../time.js";
import { campaignAt } from "./hindsight.js";

type Log = GameLog<CampaignTypes>;

interface Moment {
  log: Log;
  seats: string[];
  position: Position;
  time: string;
}

/** The entry of the move during which the clock passed that time; the log's length if none has. */
async function entryPassing(log: Log, time: string): Promise<number> {
  let [low, high] = [0, log.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    // Only a move's events tell the time, so any other entry goes by the move before it.
    let move = middle;
    while (move >= 0 && !log.stepOf(move)) move--;
    const happened = move < 0 ? [] : await log.eventsOf(move);
    if (happened.some((event) => "time" in event && String(event.time) > time)) high = middle;
    else low = middle + 1;
  }
  return low;
}

async function momentOf(game: StoredGame<CampaignTypes>, written: string): Promise<Moment> {
  const { table } = game;
  if (table.ruleset.id !== "campaign")
    throw badInput("hindsight", "only a campaign has game times: use `at`");
  const log = game.log();
  const time = parseInput("time", timeSchema, written);
  const entry = await entryPassing(log, time);
  // Only that one move need be played again.
  const step = log.stepOf(entry);
  const position = await log.before(entry, (from) => campaignAt(table, step ? [step] : [], time, from));
  return { log, seats: table.seats.map(({ id }) => id), position, time };
}

/** The umpire always has a truth, and a seat a belief. */
function present<Part>(part: Part | null): Part {
  if (part === null) throw new Error("A campaign's view lacks the part that its viewer is owed");
  return part;
}

const Viewpoint = record("CampaignViewpoint", "One commander's side of a moment.", {
  commander: id("His seat."),
})
  .backedBy<Moment & { commander: string; seat: number }>()
  .with((t) => ({
    belief: t(Belief("What had reached him by then.").price({ field: 500 }), ({ log, position, seat }) =>
      present(log.view(position, seat).belief),
    ),
    svg: t(text("A picture of that, as an SVG document.").price({ field: 5000 }), ({ log, position, seat }) =>
      log.draw(position, seat),
    ),
  }));

const Hindsight = record(
  "CampaignHindsight",
  "A campaign at one game time, once every order of that time had been given.",
  {
    time: text("The game time."),
  },
)
  .backedBy<Moment>()
  .with((t) => ({
    truth: t(Truth("How things really stood.").price({ field: 500 }), ({ log, position }) =>
      present(log.view(position, UMPIRE).truth),
    ),
    svg: t(text("A picture of the truth, as an SVG document.").price({ field: 5000 }), ({ log, position }) =>
      log.draw(position, UMPIRE),
    ),
    commanders: t(
      Viewpoint("What each seat believed.").list(),
      {
        seat: id("Only this one.").optional(),
      },
      (moment, args) => {
        const only = args.seat === undefined ? null : readWord("seat", args.seat, moment.seats);
        return moment.seats.flatMap((commander, seat) =>
          only === null || only === commander ? { ...moment, commander, seat } : [],
        );
      },
    ),
  }));

export const game = resolvers<StoredGame<CampaignTypes>>((t) => ({
  hindsight: t(
    Hindsight(
      "In a campaign, what each commander believed beside the truth. For the umpire, and for anyone once the game is over.",
    ).price({ field: 20_000 }),
    {
      time: text("Any quarter of an hour that the game has reached, such as 1799-03-26T06:15."),
    },
    (stored, { time }) => momentOf(stored, time),
  ),
}));
