// Drives the example page as a player does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect } from "vitest";

export async function startExample(...flags) {
  const child = spawn(process.execPath, ["examples/web/serve.js", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const [page, url] = line.match(/http:[^\s)]+/g);
  return { page, url, stop: () => child.kill() && exited };
}

/** Starts a game from the lobby. `players` gives the first seats' players, and bots have the rest. */
export async function start(page, home, scenario, players = ["you"], isUmpire = false) {
  await page.goto(home);
  await page.check(`[value="${scenario}"]`);
  for (const [place, player] of players.entries())
    await page.locator(".seating select").nth(place).selectOption(player);
  if (isUmpire) await page.check(".seating [type=checkbox]");
  await page.click(".start");
  await page.waitForSelector("[data-part=board]");
  return new URLSearchParams(new URL(page.url()).hash.slice(1)).get("game");
}

export const logOf = async (page) => (await page.locator(".log li").allTextContents()).toReversed();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const says = (page, text) => page.locator(".words", { hasText: text }).waitFor();
export const logs = (page, text) => page.locator(".log li", { hasText: text }).first().waitFor();
export const acting = (page, unit) => page.waitForSelector(`.acting[data-unit="${unit}"]`);

export async function reaches(page, version) {
  await page.waitForSelector(`h1[data-version="${version}"]`);
  await page.waitForSelector('.side:not([aria-busy="true"])');
}

/** Where a point or a hex is on the screen, by the sums in docs/pictures.md. It must be in view. */
export async function pixelOf(page, { q, r, x = 1.5 * q, y = Math.sqrt(3) * (r + q / 2) }) {
  const { pixel, isInView } = await page.$eval(
    "[data-part=board]",
    (board, [x, y]) => {
      const { scale } = board.dataset;
      const pixel = new DOMPoint(scale * x, scale * y).matrixTransform(board.getScreenCTM());
      return {
        pixel: [pixel.x, pixel.y],
        isInView: board.ownerSVGElement.contains(document.elementFromPoint(pixel.x, pixel.y)),
      };
    },
    [x, y],
  );
  expect(isInView).toBe(true);
  return pixel;
}

export async function hover(page, place) {
  await page.mouse.move(...(await pixelOf(page, place)));
}

const hasTouch = (page) => page.evaluate(() => navigator.maxTouchPoints > 0);

/** Moves the mouse, or each finger, from its pixel in `from` to that in `to`. */
export async function drag(page, from, to) {
  if (await hasTouch(page)) {
    const screen = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of Object.entries({ touchStart: from, touchMove: to, touchEnd: [] }))
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    return;
  }
  await page.mouse.move(from[0].x, from[0].y);
  await page.mouse.down();
  await page.mouse.move(to[0].x, to[0].y);
  await page.mouse.up();
}

/** With a finger, on a phone. */
export async function click(page, place) {
  const pixel = await pixelOf(page, place);
  if (await hasTouch(page)) await page.touchscreen.tap(...pixel);
  else await page.mouse.click(...pixel);
}

/** Runs `gesture`, which must send one move that the server accepts. */
export async function plays(page, gesture) {
  const answered = page.waitForResponse((response) => response.request().postData()?.includes("submitMove"));
  await gesture();
  expect((await (await answered).json()).errors).toBeUndefined();
  await page.waitForSelector('.side:not([aria-busy="true"])');
}

/** One click chooses, and a second plays. */
export async function playAt(page, place, meanwhile = () => undefined) {
  await click(page, place);
  await page.waitForSelector(".verdict .primary");
  await meanwhile();
  await plays(page, () => click(page, place));
}

export const playListed = (page, text) =>
  plays(page, () => page.locator(".moves > button", { hasText: text }).first().dblclick());
