// A newcomer's first game, with only the clicks and keys that its instructions name.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { FIRST_GAME } from "../../src/server/first-game.js";
import { spawnServer, temporaryFolder } from "../support/server.js";
import { look, useChromium } from "./chromium.js";

const LAPTOP = { viewport: { width: 1280, height: 720 }, locale: "en-GB" };
const SOON = { timeout: 30_000 };
const folder = temporaryFolder();
const open = useChromium();
let api;

beforeAll(async () => {
  api = await spawnServer(join(folder, "first.db"));
  return () => api.kill();
});

const plain = (text) => text.replaceAll("\u00a0", " ");
const shown = async (page, pane) => plain(await page.locator(`${pane} .view-lines:visible`).innerText());

async function arrive(server = api) {
  const page = await open(LAPTOP);
  await page.goto(server.url);
  await page.getByText("Your first game").waitFor();
  return page;
}

async function run(page, name) {
  const answered = page.waitForResponse((response) =>
    response.request().postData()?.includes(`"operationName":"${name}"`),
  );
  await page.click(".graphiql-execute-button[aria-haspopup]");
  await page.getByRole("menuitem", { name, exact: true }).click();
  const { data, errors } = await (await answered).json();
  expect(errors).toBeUndefined();
  await page.waitForSelector(".graphiql-spinner", { state: "detached" });
  return Object.values(data)[0];
}

async function typeAction(page, action) {
  await page.locator(".graphiql-editor-tool .view-line:visible", { hasText: '"action"' }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Control+Backspace");
  await page.keyboard.type(`${action}`);
  await page.keyboard.press("Escape");
}

it("shows its instructions whole, and no line is wider than the editor", async () => {
  const page = await arrive();
  const editor = await page
    .locator(".graphiql-query-editor .monaco-scrollable-element")
    .first()
    .boundingBox();
  const lines = FIRST_GAME.split("\n");
  const last = lines[lines.indexOf("") - 1];
  const box = await page.locator(".graphiql-query-editor .view-line > span", { hasText: last }).boundingBox();
  await look(page, "graphiql-opening");
  expect(box.y + box.height).toBeLessThan(editor.y + editor.height);
  const widest = (box.width / last.length) * Math.max(...lines.map((line) => line.length));
  expect(box.x + widest).toBeLessThan(editor.x + editor.width);
});

it("plays to the end with nothing pasted, across a reload, and then begins another game", async () => {
  const page = await arrive();
  const { game, seats } = await run(page, "NewGame");
  await expect.poll(() => shown(page, ".graphiql-editor-tool"), SOON).toContain(game.id);
  await look(page, "graphiql-new-game");

  const chosen = (await run(page, "Look")).legalMoves.find(({ action, fatal }) => action !== 24 && !fatal);
  await look(page, "graphiql-look");
  await typeAction(page, chosen.action);
  const [{ description }] = (await run(page, "Move")).events;
  expect(description).toContain(chosen.description.split(";")[0]);

  // GraphiQL saves its editors a moment after they change.
  await page.waitForFunction(
    (action) => localStorage["graphiql:variables"]?.includes(`: ${action}`),
    chosen.action,
  );
  await page.reload();
  for (let seen = await run(page, "Look"); seen.status !== "FINISHED"; seen = await run(page, "Look")) {
    if (seen.legalMoves.length === 0) continue;
    await typeAction(page, (seen.legalMoves.find(({ fatal }) => fatal) ?? seen.legalMoves[0]).action);
    await run(page, "Move");
  }
  await expect.poll(() => shown(page, ".graphiql-response"), SOON).toContain('"status": "FINISHED"');
  await look(page, "graphiql-finished");
  expect((await run(page, "Story")).events[0].description).toBe(description);

  const next = await run(page, "NewGame");
  expect(next.seats[0].token).not.toBe(seats[0].token);
  expect((await run(page, "Move")).game.status).not.toBe("FINISHED");
  await page.getByRole("button", { name: "Headers" }).click();
  await expect.poll(() => shown(page, ".graphiql-editor-tool"), SOON).toContain(next.seats[0].token);
  await look(page, "graphiql-headers");
});

it("keeps an API key that was put in Headers", async () => {
  const [keys, key] = [join(folder, "keys.yaml"), "a-key-for-this-test-alone"];
  writeFileSync(keys, `- { name: club, key: ${key} }`);
  const server = await spawnServer(join(folder, "keyed.db"), "--keys", keys);
  onTestFinished(() => server.kill());
  const page = await arrive(server);
  await page.getByRole("button", { name: "Headers" }).click();
  await page.locator(".graphiql-editor-tool .view-lines:visible").click();
  await page.keyboard.insertText(`{ "X-Api-Key": "${key}" }`);
  await run(page, "NewGame");
  expect((await run(page, "Move")).game.status).toBe("ACTIVE");
  expect(await shown(page, ".graphiql-editor-tool")).toContain(key);
});
