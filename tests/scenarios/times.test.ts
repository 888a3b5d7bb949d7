import { expect, test } from "vitest";
import { parseScenario } from "../../src/catalogue/parse.js";
import { bundledScenario, bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { timeSchema } from "../../src/rulesets/campaign/time.js";

test.each([
  ...[
    "1799-03-26 04:00",
    "1799-03-26T04:00:00",
    "1799-03-26T04:00:00.000Z",
    "1799-3-26T4:00",
    "1799-03-26T04h00",
    "1799/03/26 4h",
    "26/03/1799 04:00",
    "26.03.1799 04:00:00",
    "3/26/1799 4:00 AM",
    "26-Mar-1799 04:00",
    "Tuesday 26th March 1799, 4am",
    "March 26, 1799 at 4 a.m.",
    "04:00 26 March 1799",
    "le 26 mars 1799 à 4\u00A0h",
    "mardi 26 MARS 1799 à 4 heures",
  ].map((written) => [written, "1799-03-26T04:00"]),
  ["1er août 1799, 16 h 15", "1799-08-01T16:15"],
  ["4 févr. 1799 à midi", "1799-02-04T12:00"],
  ["26 March 1799 noon", "1799-03-26T12:00"],
  ["4 March 1799 12:30 am", "1799-03-04T00:30"],
  ["1799-04-03 4:45 PM", "1799-04-03T16:45"],
  ["04/04/1799 00:00", "1799-04-04T00:00"],
])("%s is %s", (written, time) => {
  expect(timeSchema.parse(written)).toBe(time);
});

test.each([
  ["04/03/1799 04:00", "could be 1799-03-04T04:00 or 1799-04-03T04:00"],
  ["04-03-1799 à 4h15", "could be 1799-03-04T04:15 or 1799-04-03T04:15"],
  ["26/03/99 04:00", "its year in full"],
  ["26 March 04:00", "its year in full"],
  ["tomorrow at 4am", "its year in full"],
  ["1799-02-30 04:00", "calendar"],
  ["1799-02-30T04:00", "calendar"],
  ["26 March 1799 4am or so", "calendar"],
  ["1799-03-26", "needs a time of day"],
  ["26 March 1799 morning", "needs a time of day"],
  ["1799-03-26 04:10", "quarter of an hour"],
  ["1799-03-26 04:00:30", "quarter of an hour"],
  ["1799-03-26T04:00+01:00", "no zone"],
  ["Monday 26 March 1799 04:00", "not that day of the week"],
])("%s is refused: %s", (written, cause) => {
  expect(timeSchema.safeParse(written).error.issues.map(({ message }) => message)).toEqual([
    expect.stringContaining(cause),
  ]);
});

test("a campaign's start, however it is spelt, gives the same scenario", () => {
  const text = bundledScenarioText("campaign/adige").replace(/start: .*/, "start: 26 mars 1799 à 04h00");
  expect(parseScenario(text).scenario).toEqual(bundledScenario("campaign/adige").scenario);
});
