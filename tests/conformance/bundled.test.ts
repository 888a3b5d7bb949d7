// Every bundled scenario goes through src/conformance/, as `sandtable ruleset test` puts a designer's through it.
import { beforeAll, describe, expect, test } from "vitest";
import { bundledScenarioIds } from "../../src/catalogue/scenarios.js";
import { CHECKS } from "../../src/conformance/checks.js";
import { goldenGame } from "../../src/conformance/golden.js";
import { Subject } from "../../src/conformance/subject.js";
import { sourceOf } from "./scenarios.js";

describe.each(bundledScenarioIds())("%s", (id) => {
  let subject;
  beforeAll(async () => {
    subject = await Subject.open(sourceOf(id).scenarioText);
    return () => {
      subject = null;
    };
  });

  // Each check asserts for itself.
  test.each(Object.keys(CHECKS))("%s", (name) => CHECKS[name](subject));

  // A change to one of these files means that outcomes changed: raise the rules version if it is released.
  test("it plays its golden game", async () => {
    await expect(goldenGame(id, subject.table)).toMatchFileSnapshot(`golden/${id}.txt`);
  });
});
