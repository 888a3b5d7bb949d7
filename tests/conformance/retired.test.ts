import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { findRuleset, rulesets } from "../../src/catalogue/registry.js";
import { checkRetired } from "../../src/conformance/retired.js";
import { shortened } from "./scenarios.js";

const frozen = readdirSync("retired").map((file) => /^(.+)-(\d+)\.js$/.exec(file).slice(1));

// The check asserts for itself.
test.each(frozen)("today's %s shows the games of its frozen version %s", (id, version) =>
  checkRetired(findRuleset(id), Number(version), shortened, 3),
);

test("every rules version before today's is frozen", () => {
  const earlier = rulesets.flatMap(({ id, rulesVersion }) =>
    Array.from({ length: rulesVersion - 1 }, (_, index) => [id, String(index + 1)]),
  );
  expect(earlier.filter((version) => !frozen.some((kept) => String(kept) === String(version)))).toEqual([]);
});
