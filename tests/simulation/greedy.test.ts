// Greedy weighs all its actions in one pass. The checksums are from builds that scored them one by one: release
// 9b09c09 and, for the objectives of Les Aigles, commit 85ad166.
import { expect, test } from "vitest";
import { findGenerated, generate } from "../../src/catalogue/generated.js";
import { checksumOf } from "../../src/conformance/golden.js";
import { checkedTable } from "../support/tables.js";

test.each([
  ["dogfight", "b695 3e27 35d5 6e30 201e 6ef6 7f4a ad6b 6318 9369 8542 4b17"],
  ["fleet", "781e 34dc 14a9 2343 9a11 a65c 7897 b376 f7fb f37d ef96 dcae"],
  ["airships", "3da1 172c 7026 08e7 5871 2074 288c d614 eb2c 5c1f ee8e 5fc7"],
  ["eagles", "415e b12c ee63 ba74 2846 d1c4 0015 086c 4dda e1e5 bbe0 a5ab"],
])("%s: greedy plays twelve generated scenarios as it always has", async (ruleset, expected) => {
  const checksums = [];
  for (let number = 1; number <= 12; number++) {
    const table = await checkedTable(generate(findGenerated(`${ruleset}/training-${number}`)));
    checksums.push(checksumOf(table, "greedy", 4).slice(0, 4));
  }
  expect(checksums.join(" ")).toBe(expected);
});
