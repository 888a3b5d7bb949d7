import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { SandtableError } from "../../src/errors.js";
import { ApiKeys, readKeyFile } from "../../src/server/api-keys.js";
import { temporaryFolder } from "../support/server.js";

const file = join(temporaryFolder(), "keys.yaml");
const KEY = "Zq7".repeat(8);

/** The refusal's message, if there is one. It must be ours, which is printed with no stack, and hold none of the key. */
function refusalOf(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    expect(error).toBeInstanceOf(SandtableError);
    expect(inspect(error)).not.toContain("Zq7Zq7");
    return error.message;
  }
}

function read(text, encoding = "utf8") {
  writeFileSync(file, text, encoding);
  return readKeyFile(file);
}

test.each([
  [`- name: club\n  key: *${KEY}`, /line 2 .* starts with \*, which needs quotes/],
  [`- name: club\n  key: !${KEY}`, /keys\[0\].key: .* in quotes/],
  [`- name: club\n  key: &${KEY}`, /keys\[0\].key: .* in quotes/],
  [`- name: club\n  key: #${KEY}`, /keys\[0\].key: .* in quotes/],
  [`- name: club\n  key: |${KEY}`, /line 2 .* not valid YAML/],
  [`- name: club\n  key: 12345678901234567890`, /keys\[0\].key: .* looks like a number/],
  [`- { name: club, key: ${KEY}, key:${KEY} }`, /keys\[0\]: may hold only the fields name, key/],
  [`- { name: club, key: ${KEY}, [${KEY}]: 1 }`, /keys\[0\]: may hold only/],
  [`- { name: club, key: ${KEY}, ${KEY}: 1, ${KEY}: 2 }`, /line 1 .* repeats a field/],
  [`- ${KEY}: club`, /keys\[0\].name: must be text/],
  [`- ${KEY}`, /keys\[0\]: may hold only/],
  [`${KEY}: club`, /must be a list/],
  ["", /must be a list/],
  ["[]", /must list a key/],
  [`- name: club\n\tkey: ${KEY}`, /line 2 .* indent with spaces/],
  [`- { name: a, key: ${KEY} }\n---\n- { name: b, key: ${KEY}b }`, /line 2 .* second document/],
  [`%YAML 1.1\n---\n- { name: club, <<: ${KEY} }`, /merge/],
  [`- &${KEY} [x, x]\n- [${`*${KEY}, `.repeat(200)}]`, /too many aliases/],
  [`- { name: club, key: ${KEY}, storedGames: ${KEY} }`, /keys\[0\].storedGames: .*number/],
  [`${"[".repeat(5000)}${KEY}`, /not valid YAML/],
])("slip %# in a key file is refused by its cause", (text, cause) => {
  expect(refusalOf(() => read(text))).toMatch(cause);
});

test("no slip of one character prints a key, a stack or a warning", () => {
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  const clean = `- name: a\n  key: ${KEY}\n- { name: b, key: ${KEY}b }`;
  const places = [...clean].flatMap((character, at) => (/\w\w/.test(clean[at - 1] + character) ? [] : at));
  const slips = places.flatMap((at) => [
    clean.slice(0, at) + clean.slice(at + 1),
    ...[...'*&!?:,["\n'].map((sign) => clean.slice(0, at) + sign + clean.slice(at)),
  ]);
  expect(slips.filter((text) => refusalOf(() => read(text))).length).toBeGreaterThan(slips.length / 2);
  expect(warn).not.toHaveBeenCalled();
});

test("nor is a key printed when it is given as the path, or as a field's name to the library", () => {
  expect(refusalOf(() => readKeyFile(KEY))).toMatch(/cannot be read: no such file/);
  expect(refusalOf(() => new ApiKeys([{ name: "club", key: KEY, [KEY]: 1 }]))).toMatch(/may hold only/);
});

test.each(["utf8", "utf16le"])(
  "aliases, quotes, a byte order mark and Windows line ends are read in %s",
  (encoding) => {
    const keys = read(
      `\ufeff- { name: a, key: "*${KEY}", storedGames: &few 3 }\r\n- { name: b, key: ${KEY}, storedGames: *few }\r\n`,
      encoding,
    );
    expect(keys).toMatchObject([
      { key: `*${KEY}`, storedGames: 3 },
      { key: KEY, storedGames: 3 },
    ]);
  },
);
