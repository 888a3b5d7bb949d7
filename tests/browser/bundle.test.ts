// What can be checked without a browser. `npm run test:browser` runs the rest.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as forBrowsers from "../../src/browser/index.js";

it("bundles no import and no global of Node", () => {
  const bundle = readFileSync("dist/browser/sandtable.js", "utf8");
  expect(bundle.match(/"node:[\w/]+"|\bBuffer\.\w+|\bprocess\.\w+/g)).toBeNull();
});

it("offers the five rulebooks to browsers by name", () => {
  expect(Object.keys(forBrowsers)).toEqual(
    expect.arrayContaining(["dogfight", "fleet", "airships", "eagles", "campaign"]),
  );
});
