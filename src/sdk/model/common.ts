// The types that rulesets share with each other and with the host.
import { type HexBoard, hexesOf } from "../hexes.js";
import { STEPS_AN_OUTCOME } from "../odds/budget.js";
import { type Chances, Distribution, USUAL_SHARES } from "../odds/distribution.js";
import type { Interval } from "../odds/intervals.js";
import { checkLimit } from "../odds/limits.js";
import { enumeration } from "./enums.js";
import { boolean, float, int, mapped } from "./fields.js";
import { record } from "./records.js";

const MAX_QUANTILES = 101;

const language = enumeration("Language", "A language of descriptions.", {
  en: "English.",
  fr: "French.",
});

/** The arguments of a field that is worded. */
export const inLanguage = {
  language: language(
    "By default the Accept-Language header decides, and failing that it is English.",
  ).optional(),
};

export const hexDirection = enumeration(
  "HexDirection",
  "A side of a flat-topped hex, with the step in q and r that crosses it.",
  {
    N: "(0, -1)",
    NE: "(1, -1)",
    SE: "(1, 0)",
    S: "(0, 1)",
    SW: "(-1, 1)",
    NW: "(-1, 0)",
  },
  "HexDirection",
);

export const hex = record(
  "Hex",
  "A flat-topped hex in axial coordinates. With a side of 1, its centre is at x = 1.5 q, y = √3 (r + q / 2), y down.",
  {
    q: int("The column, growing eastwards."),
    r: int("Grows southwards along a column."),
  },
);

export const hexBoard = record("HexBoard", "A hexagon or a rectangle of hexes, centred on (0, 0).", {})
  .backedBy<HexBoard>()
  .with((t) => ({
    radius: t(int("A hexagonal board holds the hexes this near (0, 0).").orNull(), (board) =>
      "radius" in board ? board.radius : null,
    ),
    width: t(int("A rectangular board's columns.").orNull(), (board) =>
      "width" in board ? board.width : null,
    ),
    height: t(int("The hexes in each column of a rectangular board.").orNull(), (board) =>
      "height" in board ? board.height : null,
    ),
    hexes: t(hex("Every hex, column by column.").list().price({ field: 5000, multiplier: 1000 }), hexesOf),
  }));

export const interval = record(
  "Interval",
  "A 95% confidence interval. An end that the data cannot give is open.",
  {},
)
  .backedBy<Interval>()
  .with((t) => ({
    // A Float cannot be infinite, and the largest one compares as infinity would.
    low: t(float("Its lower end; if that is open, the least Float, about -1.8e308."), ({ low }) =>
      Math.max(low, -Number.MAX_VALUE),
    ),
    high: t(float("Its upper end; if that is open, the greatest Float, about 1.8e308."), ({ high }) =>
      Math.min(high, Number.MAX_VALUE),
    ),
    isLowOpen: t(
      boolean("True if there is no lower bound, as for a winless entrant's rating."),
      ({ low }) => low === -Infinity,
    ),
    isHighOpen: t(
      boolean("True if there is no upper bound, as for an unbeaten entrant's rating."),
      ({ high }) => high === Infinity,
    ),
  }));

const Outcome = record("Outcome", "One value and its chance.", {
  value: int("The value."),
  probability: float("From 0 to 1."),
});
const atValue = {
  value: int("Any whole number."),
};

const Spread = record("Distribution", "The exact chances of each value of a whole number.", {
  mean: float("The average."),
  deviation: float("The standard deviation."),
  median: int("The quantile at 0.5."),
})
  .backedBy<Distribution>()
  .with((t) => ({
    outcomes: t(
      Outcome("Each value that can occur, lowest first. Tails below 1e-150 are left out.").list(),
      {},
      ({ outcomes }, _, { budget }) => {
        budget.spend(STEPS_AN_OUTCOME * outcomes.length);
        return outcomes;
      },
    ),
    atLeast: t(float("The chance of this value or more."), atValue, (odds, { value }) => odds.atLeast(value)),
    atMost: t(float("The chance of this value or less."), atValue, (odds, { value }) => odds.atMost(value)),
    exactly: t(float("The chance of this value."), atValue, (odds, { value }) => odds.exactly(value)),
    quantiles: t(
      int("For each share, the lowest value that at least that share of results do not exceed.").list(),
      {
        shares: float(`Each from 0 to 1; at most ${MAX_QUANTILES} of them.`)
          .list()
          .default(USUAL_SHARES, { isListed: true }),
      },
      (odds, { shares = USUAL_SHARES }) => {
        checkLimit("shares", shares.length, MAX_QUANTILES, "shares");
        return odds.quantiles(shares);
      },
    ),
  }));

/** A kernel gives its chances, or a bare list of them from 0 up. */
export const distribution = mapped(Spread, (chances: Chances | number[]) =>
  Array.isArray(chances) ? new Distribution(chances) : Distribution.of(chances),
);
